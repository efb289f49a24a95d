"""Divide and conquer: the sum of part of an array, or of a range of squares, half by half."""

from random import Random

from examgen.generator.algorithms.recurrence import DATA, Recurrence
from examgen.generator.programs import building as b


def halving(random: Random, fewest: int = 3) -> Recurrence:
    """Of `fewest` to six numbers."""
    first, count, of_array = random.randint(1, 5), random.randint(fewest, 6), random.random() < 0.6
    halves: list[list[b.Operand]] = [["first", "mid"], [b.binary("mid", "+", 1), "last"]]
    return Recurrence(
        "Sum" if of_array else "Squares",
        {"first": first, "last": first + count - 1},
        goes_on=b.binary("first", "<", "last"),
        smaller=random.sample(halves, 2),
        combine=lambda left, right: b.binary(left, "+", right),
        base=b.element(DATA, "first") if of_array else b.binary("first", "*", "first"),
        term=("mid", b.binary(b.binary("first", "+", "last"), "div", 2)),
        reads=range(first, first + count * of_array),
        lesser=(first, first + random.randint(0, 2)),
        base_cases=count,
        is_large=b.binary(b.binary("last", "-", "first"), ">", 1),
    )
