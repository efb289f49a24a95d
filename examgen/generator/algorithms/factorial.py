"""The factorial, and the product or the sum of the squares of a range."""

from random import Random

from examgen.generator.algorithms.recurrence import Recurrence
from examgen.generator.programs import building as b


def factorial(random: Random, depth: int) -> Recurrence:
    """It makes `depth` calls, one for each factor or term. A long product starts low, to keep its value small."""
    name = random.choice(("Factorial", "Product", "Squares"))
    greatest_first = 6 if name == "Squares" else 4 if depth <= 4 else 2
    first = 1 if name == "Factorial" else random.randint(2, greatest_first)
    others = {} if name == "Factorial" else {"first": first}
    squares = name == "Squares"
    return Recurrence(
        name,
        {**others, "n": first + depth - 1},
        goes_on=b.binary("n", ">", "first" if others else 1),
        smaller=[[*others, b.binary("n", "-", 1)]],
        combine=lambda rest: b.binary(rest, "+", "square") if squares else b.binary(rest, "*", "n"),
        base="square" if squares else "n" if others else 1,
        term=("square", b.binary("n", "*", "n")) if squares else None,
        subscript="n",
    )
