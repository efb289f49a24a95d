"""The check `c-frame`: the addresses in one call of a program's only function, laid out by clang.

A probe gives the `top` of the stack before the call and the number of registers that are `saved`. It `reads` the
addresses of the `parameters`, the `links` or the `locals`, or the frame's `size`, or the address of an `array` at an
`index`, or the `return-slot` of a call in which the local `seen` lies `at` another address.
"""

from collections.abc import Sequence

from examgen.verify.cases import Case, Finding
from examgen.verify.reading import c_text
from examgen.verify.tools import clang
from examgen.verify.tools.clang import Area, Query

RETURN, FP = "examgen_return", "examgen_fp"


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return clang.laid_out(list(map(_query, cases)))


def _query(case: Case) -> Query:
    probe, (parameters,) = case.input, c_text.functions(case.program).values()
    locals_ = [each for each in c_text.variables(case.program) if not each.is_static]
    words = [RETURN, FP, *(f"examgen_register{number}" for number in range(probe["saved"]))]
    pushed = [*reversed(parameters), *(f"void *{each}" for each in words)]
    frame = Area([*pushed, *(each.declaration for each in locals_)], probe["top"], downward=True)
    match probe["reads"]:
        case "parameters":
            wanted = [frame.address(each.split()[-1].lstrip("*")) for each in parameters]
        case "links":
            wanted = [frame.address(RETURN), frame.address(FP)]
        case "locals":
            wanted = [frame.address(each.name) for each in locals_]
        case "size":
            wanted = [f"{probe['top']} - {frame.address(locals_[-1].name)}"]
        case "element":
            wanted = [frame.address(probe["array"], f"[{probe['index']}]")]
        case _:
            wanted = [f"{probe['at']} - {frame.address(probe['seen'])} + {frame.address(RETURN)}"]
    return Query(clang.MODEL, frame.definition(), tuple(wanted))
