"""Choosing a reader for a text, and a printer for a tree."""

from examgen.model.language.braces.javascript import print_javascript
from examgen.model.language.braces.printer import print_c
from examgen.model.language.pascal.printer import print_pascal
from examgen.model.language.source import Notation, Source
from examgen.model.language.syntax import Routine


def read_program(text: str, file: str = "program", notation: Notation | None = None) -> Source:
    from examgen.model.language.pascal.reader import read_pascal

    return read_pascal(text, file)


def print_program(program: Routine, notation: Notation = "pascal") -> Source:
    return {"pascal": print_pascal, "c": print_c, "javascript": print_javascript}[notation](program)
