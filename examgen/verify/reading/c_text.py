"""The declarations of a generated C program, found in its text. Each declares one name, and no type has a name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

LITERAL = re.compile(r'"(?:\\.|[^"\\])*"')
DECLARATION = re.compile(
    r"(?:^|(?<=[;{}]))\s*(?P<static>static )?"
    r"(?P<text>(?:char|short|int|float|double) \**(?P<name>\w+)(?:\[\d+\])?)(?P<value> = [^;]*)?;",
    re.MULTILINE,
)
DEFINITION = re.compile(r"^\w+ \**(\w+)\((.*?)\) \{", re.MULTILINE)


class Variable(NamedTuple):
    name: str
    declaration: str
    """With neither `static` nor an initialiser."""
    is_static: bool
    """Whether it lasts for the whole run, as a global does too."""
    has_initialiser: bool


def variables(program: str) -> Iterator[Variable]:
    """The globals and the locals of every block, in the order of the text."""
    code = LITERAL.sub("0", program)
    for found in DECLARATION.finditer(code):
        is_global = code.count("{", 0, found.start()) == code.count("}", 0, found.start())
        yield Variable(found["name"], found["text"], is_global or bool(found["static"]), bool(found["value"]))


def functions(program: str) -> dict[str, list[str]]:
    """Those that are defined, in their order, each with the declarations of its parameters."""
    return {name: [] if listed == "void" else listed.split(", ") for name, listed in DEFINITION.findall(program)}
