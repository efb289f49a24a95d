"""Binomial coefficients, by Pascal's rule."""

from math import comb
from random import Random

from examgen.generator.algorithms.recurrence import Recurrence
from examgen.generator.programs import building as b


def binomial(random: Random) -> Recurrence:
    n, k = random.choice([(3, 1), (3, 2), (4, 1), (4, 2), (4, 2), (4, 3), (5, 1), (5, 4)])
    smaller: list[list[b.Operand]] = [[b.binary("n", "-", 1), b.binary("k", "-", 1)], [b.binary("n", "-", 1), "k"]]
    return Recurrence(
        "Choose",
        {"n": n, "k": k},
        goes_on=b.binary(b.binary("k", ">", 0), "and", b.binary("k", "<", "n")),
        smaller=random.sample(smaller, 2),
        combine=lambda left, right: b.binary(left, "+", right),
        base=1,
        lesser=random.choice([(2, 1), (2, 1), (2, 2), (3, 1), (3, 2)]),
        base_cases=comb(n, k),
        is_large=b.binary("n", ">", random.randint(2, 3)),
    )
