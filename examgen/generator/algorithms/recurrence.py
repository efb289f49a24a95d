"""A recursive algorithm, apart from the way in which a program writes it down."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from examgen.generator.programs.building import Operand, binary
from examgen.model.language import syntax as s
from examgen.model.language.source import Notation

DATA = "data"
"""The array that an algorithm may read."""


def remainder(left: Operand, right: Operand, notation: Notation) -> s.Binary:
    """Of numbers that are not negative, on which Pascal's operator and C's agree."""
    return binary(left, "mod" if notation == "pascal" else "rem", right)


class Recurrence(NamedTuple):
    """Its nodes can stand in one program only."""

    name: str
    arguments: dict[str, int]
    """Each parameter, and its value in the first call."""
    goes_on: s.Expression
    """When it calls itself."""
    smaller: Sequence[Sequence[Operand]]
    """The arguments of each inner call."""
    combine: Callable[..., Operand]
    """Its value, from those of the inner calls. For a procedure, what it reports after the first of them."""
    base: Operand
    """Its value where it does not go on."""
    term: tuple[str, s.Expression] | None = None
    """A local variable that it works out first."""
    reads: range = range(0)
    """The subscripts at which it reads `DATA`."""
    subscript: str = ""
    """The parameter by which its values can be tabulated, if there is one. It is small, and never negative."""
    is_large: s.Expression | None = None
    """Holds only in calls that are two levels or more above some other call."""
    lesser: tuple[int, ...] = ()
    """The arguments of a smaller problem, if it calls itself twice."""
    base_cases: int = 1
    """How many leaves its tree of calls has, if it has `lesser` arguments."""
    is_procedure: bool = False
