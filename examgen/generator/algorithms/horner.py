"""The value of a polynomial by Horner's rule. Its coefficients lie in an array, the lowest power first."""

from random import Random

from examgen.generator.algorithms.recurrence import DATA, Recurrence
from examgen.generator.programs import building as b


def horner(random: Random, depth: int) -> Recurrence:
    """It makes `depth` calls, one for each coefficient. With many of those, x is 2, to keep the value small."""
    bound = {"last": depth} if random.random() < 0.5 else {}
    return Recurrence(
        "Horner",
        {"x": random.randint(2, 3) if depth <= 4 else 2, "k": 1, **bound},
        goes_on=b.binary("k", "<", "last" if bound else depth),
        smaller=[["x", b.binary("k", "+", 1), *bound]],
        combine=lambda rest: b.binary(b.binary(rest, "*", "x"), "+", b.element(DATA, "k")),
        base=b.element(DATA, "k"),
        reads=range(1, depth + 1),
    )
