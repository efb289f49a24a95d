"""What a cell holds, in a few characters."""

from collections.abc import Sequence
from typing import Any

from examgen.model.language.source import Notation
from examgen.model.stack.memory import Bounds, Closure, Place, Thunk

UNKNOWN = "-"
MOST_ELEMENTS = 8


def show(value: Any) -> str:
    """A reference shows the variable that it stands for, and a passed routine its name."""
    if type(value) is int:
        return str(value)
    match value:
        case bool():
            return str(value).lower()
        case list():
            more = ", ..." if len(value) > MOST_ELEMENTS else ""
            return f"[{', '.join(map(show, value[:MOST_ELEMENTS]))}{more}]"
        case Place():
            return f"&{value}" if value.frame else f"&({show(value.cells[0])})"
        case Closure():
            return value.layout.routine.name
        case Thunk():
            return "thunk"
    return UNKNOWN


def signed(number: int) -> str:
    """A bound or a constant, as it is written after an operator."""
    return f"(−{-number})" if number < 0 else str(number)


def subscripted(name: str, subscripts: Sequence[int | str], notation: Notation) -> str:
    """`a[i, j]` in Pascal, and `a[i][j]` in C. With no subscripts, it is the name alone."""
    if not subscripts:
        return name
    return f"{name}[{('][' if notation == 'c' else ', ').join(map(str, subscripts))}]"


def declared(name: str, bounds: Bounds, notation: Notation) -> str:
    return subscripted(name, [f"{lower}..{upper}" for lower, upper in bounds], notation)
