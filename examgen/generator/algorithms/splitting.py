"""Recurrences that divide their argument: the comparisons of merge sort, and the worth of a coin that is changed."""

from random import Random

from examgen.generator.algorithms.recurrence import Recurrence
from examgen.generator.programs import building as b


def comparisons(random: Random) -> Recurrence:
    """Runs up to some length are taken to be sorted already."""
    run = random.randint(1, 6)
    halves: list[list[b.Operand]] = [["half"], [b.binary("n", "-", "half")]]
    return Recurrence(
        "Cost",
        {"n": random.randint(2 * run + 1, 6 * run)},
        goes_on=b.binary("n", ">", run),
        smaller=random.sample(halves, 2),
        combine=lambda left, right: b.binary(b.binary(left, "+", right), "+", "n"),
        base=0,
        term=("half", b.binary("n", "div", 2)),
        subscript="n",
    )


def coins(random: Random) -> Recurrence:
    least = random.randint(3, 9)
    shares = random.sample((2, random.randint(3, 5)), 2)
    return Recurrence(
        "Change",
        {"n": random.randint(2 * least + 2, 8 * least)},
        goes_on=b.binary("n", ">", least),
        smaller=[[b.binary("n", "div", share)] for share in shares],
        combine=lambda left, right: b.binary(left, "+", right),
        base="n",
    )
