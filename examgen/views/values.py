"""What a cell holds, in a few characters."""

from typing import Any

from examgen.model.stack.memory import Closure, Place, Thunk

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
