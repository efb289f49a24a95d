"""What `storage-class` and `c-memory` require of a teacher's own C, and how gcc is asked about it."""

import re
from typing import Any

from examgen.errors import Message
from examgen.exam import Probe, Stop
from examgen.generator.kind import BY_MODE, Unfit
from examgen.generator.programs.portability import order_matters
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.native.c_file import CFile
from examgen.model.stack.machine import Limits

LIMITS = Limits(steps=50_000)
PLACING = re.compile(r"\b(extern|register|volatile)\b")


def own_file(source: Source) -> CFile:
    """Raises `Unfit` unless the program is a file of plain C, whose declarations alone say where each variable lies."""
    if source.notation != "c":
        raise Unfit(Message("the program must be in C"))
    file = CFile(source)
    if found := PLACING.search(file.code):
        line = file.code.count("\n", 0, found.start()) + 1
        raise Unfit(
            Message(
                "the question does not say what '{word}' does to a variable. Take it out of line {line}",
                word=found[0],
                line=line,
            )
        )
    for routine in file.resolution.depth:
        if routine not in file.resolution.blocks and routine is not source.program and not file.defines(routine):
            raise Unfit(
                Message("{routine} is declared inside another function, which C does not allow", routine=routine.name)
            )
    for node in s.walk(source.program):
        if isinstance(node, s.Cast) and isinstance(node.operand, s.Listed):
            raise Unfit(
                Message(
                    "the question has no place for the compound literal on line {line}. Use a variable",
                    line=file.line(node),
                )
            )
    for variable in file.variables:
        is_array = isinstance(file.resolution.type(variable.type), s.ArrayType)
        if isinstance(variable, s.Parameter) and variable.mode not in (None, "value") and not is_array:
            raise Unfit(
                Message(
                    "{variable} is passed {mode}, which C does not have. Pass a pointer",
                    variable=variable.name,
                    mode=BY_MODE[variable.mode],
                )
            )
    return file


def require_main(file: CFile) -> None:
    if "main" not in file.functions:
        raise Unfit(Message("the program has no main"))


def probe(file: CFile, check: str, stop: Stop | None = None, **input: Any) -> Probe | None:
    """None for a teacher's program on which compilers may differ."""
    where = {"line": stop.line} if stop else {}
    if not file.source.is_typed:
        return Probe(check, where | input)
    when = {"hit": stop.hit} if stop else {}
    return None if order_matters(file.resolution) else Probe(check, {"typed": True} | where | when | input)
