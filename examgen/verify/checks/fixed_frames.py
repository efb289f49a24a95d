"""The check `fixed-frames`: what a program prints when each routine has only one set of variables.

Every local becomes a global. So does every value parameter, which its routine sets from the argument on entry.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import astuple, replace

from examgen.model.language import syntax as s
from examgen.model.language.notations import print_program
from examgen.model.language.source import Source
from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.reading.names import Names
from examgen.verify.reading.programs import source_of
from examgen.verify.tools import fpc
from examgen.verify.tools.running import values_in


def confirm(cases: Sequence[Case]) -> list[Finding]:
    outputs = fpc.outputs([with_globals(source_of(case)) for case in cases])
    return answering(cases, outputs, lambda _, output: worked_out(values_in(output), fpc.NAME))


def with_globals(source: Source) -> str:
    declared, main = Names(source), source.program
    moved: list[s.Parameter | s.Variable] = []
    for routine in declared.routines[1:]:
        moved += [*(each for each in routine.parameters if each.mode != "reference"), *routine.variables]
    names: dict[s.Node | None, str] = {each: f"examgen_static{index}" for index, each in enumerate(moved)}

    def rewritten(node: Any) -> Any:
        if isinstance(node, tuple):
            return tuple(map(rewritten, node))
        if isinstance(node, s.Name):
            return s.Name(names.get(declared.meaning(node), node.name))
        if isinstance(node, s.Routine):
            copies = [s.Assign(s.Name(names[each]), s.Name(each.name)) for each in node.parameters if each in names]
            kept = tuple(each for each in node.declarations if each not in names)
            return replace(node, declarations=rewritten(kept), body=(*copies, *rewritten(node.body)))
        return type(node)(*rewritten(astuple(node))) if isinstance(node, s.Node) else node

    main = rewritten(main)
    data = [each for each in main.declarations if not isinstance(each, s.Routine | s.Forward)]
    added = [s.Variable(names[each], each.type) for each in moved]
    routines = [each for each in main.declarations if each not in data]
    return print_program(replace(main, declarations=(*data, *added, *routines))).text
