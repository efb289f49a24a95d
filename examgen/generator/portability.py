"""What a teacher's program may do that a generated one never does, and on which real compilers part ways."""

import re
from collections.abc import Iterator
from functools import lru_cache

from examgen.errors import ExamgenError
from examgen.model.language import syntax as s
from examgen.model.language.notations import print_program, read_program
from examgen.model.language.resolver import Resolution
from examgen.model.language.source import Source

LOOKS_LIKE_A_VALUE = re.compile(r"\d|true|false|-$", re.IGNORECASE)
WIDE_ENOUGH = 4
NOT_IN_PASCAL = (s.Block, s.Break, s.Choice, s.Continue, s.Fill, s.Loop, s.Return, s.Update)


def order_matters(resolution: Resolution) -> bool:
    """Whether a call that may change or print something is one of several operands or arguments."""
    acting = _acting(resolution)
    for node in s.walk(resolution.source.program):
        operands = [each for each in _operands(node) if not isinstance(each, s.Number | s.Truth | s.String)]
        if len(operands) > 1 and any(resolution.meaning(part) in acting for each in operands for part in s.walk(each)):
            return True
    return False


def _operands(node: s.Node) -> tuple[s.Node, ...]:
    match node:
        case s.Binary(_, left, right) | s.Assign(s.Element() as left, right) | s.For(_, left, right):
            return left, right
        case s.Update(left, _, right):
            return left, right
        case s.Call(_, operands) | s.Element(_, operands) | s.Write(operands):
            return operands
    return ()


def _acting(resolution: Resolution) -> set[s.Node]:
    """The functions, and the function parameters, whose call may print or may change more than its own locals."""
    nodes = list(s.walk(resolution.source.program))
    signatures = {node: resolution.type(node.type) for node in nodes if isinstance(node, s.Parameter | s.Variable)}
    passed = {node: type_ for node, type_ in signatures.items() if isinstance(type_, s.Signature)}
    results = {node: node.result for node in resolution.depth} | {node: each.result for node, each in passed.items()}
    acting: set[s.Node] = set(passed)

    def acts(routine: s.Routine) -> Iterator[bool]:
        for node in (each for statement in routine.body for each in s.walk(statement)):
            if isinstance(node, s.Assign | s.Update):
                target = node.target.array if isinstance(node.target, s.Element) else node.target
                yield resolution.meaning(target) not in (routine, *routine.variables)
            yield isinstance(node, s.Write) or resolution.meaning(node) in acting

    while more := {routine for routine in resolution.depth if routine not in acting and any(acts(routine))}:
        acting |= more
    return {node for node, result in results.items() if result and node in acting}


def is_typed(source: Source) -> bool:
    """Whether a person wrote the text, so that no compiler can be trusted to take it as it stands."""
    return any(column for _, column in source.positions.values())


@lru_cache(maxsize=16)
def standard_pascal(source: Source) -> Source | None:
    """The program for a real compiler, or None if it might mean something else there or its output be misread."""
    if not is_typed(source):
        return print_program(source.program)
    nodes = list(s.walk(source.program))
    names = {source.fold(name) for node in nodes if (name := getattr(node, "name", None))}
    if len(set(map(str.lower, names))) < len(names) or any(map(_is_foreign, nodes)):
        return None
    pascal = print_program(source.program)
    try:
        Resolution(read_program(pascal.text, notation="pascal"), dynamic=True)
    except ExamgenError:
        return None
    return None if order_matters(Resolution(source, dynamic=True)) else pascal


def _is_foreign(node: s.Node) -> bool:
    match node:
        case s.String(text):
            return bool(LOOKS_LIKE_A_VALUE.search(text))
        case s.Padded(_, width):
            return not (isinstance(width, s.Number) and width.value >= WIDE_ENOUGH)
        case s.Variable(name) | s.Parameter(name) | s.Routine(name) | s.Constant(name):
            return not (name.isascii() and name.isidentifier())
        case s.Binary("rem") | s.Number(s.UNBOUNDED):
            return True
    return isinstance(node, NOT_IN_PASCAL)
