"""examgen makes and grades exam questions on run-time storage. `docs/api.md` describes the names exported here."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from examgen.errors import ExamgenError

if TYPE_CHECKING:
    from examgen.api import grade, make, run

__all__ = ["ExamgenError", "grade", "make", "run"]


def __getattr__(name: str) -> Any:
    """Imports the API when it is first used, so that the command starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'examgen' has no attribute '{name}'")
    return getattr(import_module("examgen.api"), name)
