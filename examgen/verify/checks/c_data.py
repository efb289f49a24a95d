"""The check `c-data`: the addresses of a program's functions, string literals and static variables, laid out by clang.

A probe gives where `.text` starts and the `sizes` of the functions, and `reads` the addresses of the `functions` or of
the `strings`. Or it gives where `.data` starts, and `reads` those of the `variables`.
"""

from collections.abc import Sequence

from examgen.verify.cases import Case, Finding
from examgen.verify.reading import c_text
from examgen.verify.tools import clang
from examgen.verify.tools.clang import Area, Query


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return clang.laid_out(list(map(_query, cases)))


def _query(case: Case) -> Query:
    area, names = _variables(case) if case.input["reads"] == "variables" else _read_only(case)
    return Query(clang.MODEL, area.definition(), tuple(map(area.address, names)))


def _variables(case: Case) -> tuple[Area, list[str]]:
    """`.data` and then `.bss`."""
    statics = [each for each in c_text.variables(case.program) if each.is_static]
    data = [each.declaration for each in statics if each.has_initialiser]
    bss = [each.declaration for each in statics if not each.has_initialiser]
    return Area(data + bss, case.input["start"]), [each.name for each in statics]


def _read_only(case: Case) -> tuple[Area, list[str]]:
    """`.text` and then `.rodata`."""
    sizes, literals = dict(case.input["sizes"]), c_text.LITERAL.findall(case.program)
    copies = {literal: f"examgen_literal{literals.index(literal)}" for literal in literals}
    text = [f"char {name}[{sizes[name]}]" for name in c_text.functions(case.program)]
    rodata = [f"char {name}[sizeof {literal}]" for literal, name in copies.items()]
    names = list(sizes) if case.input["reads"] == "functions" else [copies[each] for each in literals]
    return Area(text + rodata, case.input["start"]), names
