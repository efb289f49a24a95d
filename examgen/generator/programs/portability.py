"""What a teacher's program may do that a generated one never does, and on which real compilers part ways."""

import re
from collections.abc import Iterator
from functools import lru_cache

from examgen.errors import ExamgenError, Message
from examgen.model.language import syntax as s
from examgen.model.language.notations import print_program, read_program
from examgen.model.language.printing import Unprintable
from examgen.model.language.resolver import Resolution
from examgen.model.language.source import Source
from examgen.model.language.subset import beyond_integers

LOOKS_LIKE_A_VALUE = re.compile(r"\d|true|false|-$", re.IGNORECASE)
CHANGES_MEMORY = re.compile(r"strn?c(py|at)|mem(set|cpy|move)|free|realloc|dispose|new|put|insert|delete|str$")
WIDE_ENOUGH = 4
ORDER = Message("the order of evaluation may matter, and compilers differ on it")


def order_matters(resolution: Resolution) -> bool:
    """Whether one of several operands or arguments may print, or may change what another one uses."""
    acting, source = _acting(resolution), resolution.source
    for node in s.walk(source.program):
        if source.notation == "c" and isinstance(node, s.Binary) and node.operator in ("and", "or", ","):
            continue
        operands = [
            list(s.walk(each)) for each in _operands(node) if not isinstance(each, s.Number | s.Truth | s.String)
        ]
        if len(operands) > 1 and any(resolution.meaning(part) in acting for parts in operands for part in parts):
            return True
        updating, calling = (
            {at for at, parts in enumerate(operands) if kind in map(type, parts)} for kind in (s.Update, s.Call)
        )
        if updating and calling and len(updating | calling) > 1:
            return True
    return False


def _operands(node: s.Node) -> tuple[s.Node, ...]:
    match node:
        case s.Binary(_, left, right) | s.For(_, left, right):
            return left, right
        case s.Assign(left, right) if not isinstance(left, s.Name):
            return left, right
        case s.Update(left, _, right):
            return left, right
        case s.Call(_, operands) | s.Element(_, operands) | s.Write(operands) | s.Listed(operands):
            return operands
    return ()


def _acting(resolution: Resolution) -> set[s.Node]:
    """The functions, and the function parameters, whose call may print or may change more than its own locals."""
    nodes = list(s.walk(resolution.source.program))
    signatures = {node: resolution.type(node.type) for node in nodes if isinstance(node, s.Parameter | s.Variable)}
    passed = {node: type_ for node, type_ in signatures.items() if isinstance(type_, s.Signature)}
    results = {node: node.result for node in resolution.depth} | {node: each.result for node, each in passed.items()}
    acting: set[s.Node] = set(passed)
    changing = {node for node, name in resolution.library.items() if CHANGES_MEMORY.match(name)}

    def acts(routine: s.Routine) -> Iterator[bool]:
        inside = [each for statement in routine.body for each in s.walk(statement)]
        variables = [each for each in (*routine.variables, *inside) if isinstance(each, s.Variable) and not each.static]
        own = {routine, *(each for each in variables if not isinstance(resolution.type(each.type), s.PointerType))}
        for node in inside:
            if isinstance(node, s.Assign | s.Update):
                target = node.target.array if isinstance(node.target, s.Element) else node.target
                yield resolution.meaning(target) not in own
            yield isinstance(node, s.Write) or node in changing or resolution.meaning(node) in acting

    while more := {routine for routine in resolution.depth if routine not in acting and any(acts(routine))}:
        acting |= more
    return {node for node, result in results.items() if result and node in acting}


@lru_cache(maxsize=16)
def standard_pascal(source: Source) -> Source | None:
    """The program for a real compiler, or None if it might mean something else there or its output be misread."""
    return None if source.is_typed and why_not_pascal(source) else print_program(source.program)


@lru_cache(maxsize=16)
def why_not_pascal(source: Source) -> Message | None:
    """Why a Pascal compiler cannot speak for a teacher's program, or nothing if it can."""
    resolution = Resolution(source, dynamic=True)
    if order_matters(resolution):
        return ORDER
    if what := beyond_integers(source) or next(iter(resolution.library.values()), ""):
        return Message("the program uses {what}, which this check cannot translate", what=what)
    if resolution.statics:
        return Message("standard Pascal has no static locals")
    nodes = list(s.walk(source.program))
    names = {source.fold(name) for node in nodes if isinstance(name := getattr(node, "name", None), str)}
    if len(set(map(str.lower, names))) < len(names):
        return Message("two names differ only in case, which Pascal ignores")
    try:
        pascal = print_program(source.program)
    except Unprintable as error:
        return Message("{cause:clause}", cause=error.cause)
    if foreign := next(filter(None, map(_foreign, nodes)), None):
        return foreign
    try:
        Resolution(read_program(pascal.text, notation="pascal"), dynamic=True)
    except ExamgenError as error:
        return Message("in standard Pascal, {cause:clause}", cause=error.cause)
    return None


def prints_plainly(source: Source) -> bool:
    """Whether the numbers in what a Pascal compiler has it print are the values that it writes, one by one."""
    return not any(
        _foreign(node) if isinstance(node, s.String | s.Padded) else _is_doubtful(node)
        for node in s.walk(source.program)
    )


def _is_doubtful(node: s.Node) -> bool:
    if isinstance(node, s.Character):
        return bool(LOOKS_LIKE_A_VALUE.search(chr(node.code)))
    return isinstance(node, s.Binary) and node.operator == "/"


def _foreign(node: s.Node) -> Message | None:
    """What is wrong with a node that can be printed in Pascal but not relied on there."""
    match node:
        case s.String(text) if LOOKS_LIKE_A_VALUE.search(text):
            return Message("the program writes text that could be taken for a value")
        case s.Padded(_, width) if not (isinstance(width, s.Number) and width.value >= WIDE_ENOUGH):
            return Message("the program writes in fields so narrow that numbers could run together")
        case s.Variable(name) | s.Parameter(name) | s.Routine(name) | s.Constant(name):
            return None if name.isascii() else Message("{name} is not a name in standard Pascal", name=name)
        case s.Number(s.UNBOUNDED):
            return Message("standard Pascal has no arrays without bounds")
    return None
