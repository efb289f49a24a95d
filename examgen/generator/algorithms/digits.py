"""Recursion on the digits of a number: their sum, their product, or their value in another base."""

from collections.abc import Callable
from random import Random

from examgen.generator.algorithms.recurrence import Recurrence, remainder
from examgen.generator.programs import building as b
from examgen.model.language.source import Notation


def digits(random: Random, depth: int, notation: Notation) -> Recurrence:
    """It makes `depth` calls, one for each digit. A longer number has a smaller radix, to keep its value small."""
    radix = random.choice([each for each in range(4, 9) if each**depth < 3200] or [3])
    ways: list[tuple[str, dict[str, int], int, Callable[[b.Operand], b.Operand]]] = [
        ("DigitSum", {}, 9, lambda rest: b.binary(rest, "+", "digit")),
        ("DigitProduct", {}, 5, lambda rest: b.binary(rest, "*", "digit")),
        ("FromBase", {"radix": radix}, radix - 1, lambda rest: b.binary(b.binary(rest, "*", "radix"), "+", "digit")),
    ]
    name, others, greatest, combine = random.choice(ways)
    return Recurrence(
        name,
        {"n": sum(random.randint(1, greatest) * 10**place for place in range(depth)), **others},
        goes_on=b.binary("n", ">", 9),
        smaller=[[b.binary("n", "div", 10), *others]],
        combine=combine,
        base="digit",
        term=("digit", remainder("n", 10, notation)),
    )
