"""Fibonacci's numbers, and sequences that look back in the same way."""

from random import Random

from examgen.generator.algorithms.recurrence import Recurrence
from examgen.generator.programs import building as b

Numbers = tuple[str, tuple[int, int], b.Operand, tuple[int, ...]]
SEQUENCES: list[Numbers] = [
    ("Fib", (1, 2), "n", (3, 4, 4)),
    ("Stairs", (1, 2), 1, (3, 4, 4)),
    ("Cows", (1, 3), 1, (4, 5, 6)),
    ("Padovan", (2, 3), 1, (6, 7, 8)),
]
"""A name, how far back the two terms lie, the first terms, and the values of n that a student can trace."""


def fibonacci(random: Random, sequences: list[Numbers] = SEQUENCES) -> Recurrence:
    name, steps, base, sizes = random.choice(sequences)
    n = random.choice(sizes)
    return Recurrence(
        name,
        {"n": n},
        goes_on=b.binary("n", ">", max(steps) - 1),
        smaller=[[b.binary("n", "-", step)] for step in random.sample(steps, 2)],
        combine=lambda left, right: b.binary(left, "+", right),
        base=base,
        subscript="n",
        lesser=(max(steps) + random.randint(-1, 1),),
        base_cases=_base_cases(n, steps),
        is_large=b.binary("n", ">", sum(steps) - random.randint(0, 1)),
    )


def _base_cases(n: int, steps: tuple[int, int]) -> int:
    return sum(_base_cases(n - step, steps) for step in steps) if n >= max(steps) else 1
