"""The check `mips-frame`: the cross compiler lays the frame out as a struct, and the arguments of each call as another.

A probe gives the number of `$s` registers that are `changed`, and `reads` the `locals`, the `size`, where those
registers are `saved`, or the `array-length` that fits a frame that has `grown`.
"""

import re
from collections.abc import Sequence

from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.reading import listings
from examgen.verify.tools import assembly

MACHINE = "mips"
LENGTH = re.compile(r"(?<=\[)\d+")


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, assembly.constants(MACHINE, list(map(_expressions, cases))), _finding)


def _finding(case: Case, values: list[int]) -> Finding:
    answer = [f"{each}($sp)" for each in values] if case.input["reads"] in ("locals", "saved") else values
    return worked_out(answer, assembly.COMPILERS[MACHINE])


def _expressions(case: Case) -> list[str]:
    variables, callees = listings.outline(case)
    changed, declared = case.input["changed"], "; ".join(variables)
    areas = " ".join(f"char call{number}[{_area(each)}];" for number, each in enumerate(callees))

    def frame(locals_: str) -> str:
        """The padding is at its end, which leaves its size the same."""
        outgoing = f"_Alignas(8) union {{ char reserved[16]; {areas} }} outgoing_"
        return f"struct {{ {outgoing}; {locals_}; int s_[{changed}]; void *ra_; }}"

    match case.input["reads"]:
        case "locals":
            return [f"offsetof({frame(declared)}, {listings.name_in(each)})" for each in variables]
        case "size":
            return [f"sizeof({frame(declared)})"]
        case "saved":
            return [f"sizeof({frame(declared)}) - sizeof(void *) - sizeof(int[{n}])" for n in range(changed, 0, -1)]
        case "array-length":
            grown, (length,) = case.input["grown"], LENGTH.findall(declared)
            longer = [frame(LENGTH.sub(str(each), declared)) for each in range(int(length) + 1, grown // 4)]
            return [" + ".join([length, *(f"(sizeof({each}) <= {grown})" for each in longer)])]
    raise LookupError(case.input["reads"])


def _area(parameters: Sequence[str]) -> str:
    """The bytes up to the end of the last argument."""
    widened = [re.sub(r"^(char|short) (?!\*)", "int ", each) for each in parameters]
    return f"offsetof(struct {{ {'; '.join(widened)}; char end_; }}, end_)"
