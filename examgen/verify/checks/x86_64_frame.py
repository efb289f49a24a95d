"""The check `x86-64-frame`: gcc lays the frame out upside down, as a struct.

The struct starts at the caller's aligned `rsp`, and its members are what lies below that, the highest first. A size is
a multiple of its alignment, so a member ends as far above the start as its slot begins below it. A probe gives the
number of `pushes` after `mov rbp, rsp`, and `reads` the `locals`, how far `rsp` is `lowered`, or the N of a `leaf`.
"""

from collections.abc import Sequence

from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.reading import listings
from examgen.verify.tools import assembly

MACHINE = "x86-64"
RED_ZONE = 128


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, assembly.constants(MACHINE, list(map(_expressions, cases))), _finding)


def _finding(case: Case, values: list[int]) -> Finding:
    answer = [f"rbp-{each}" for each in values] if case.input["reads"] == "locals" else values
    return worked_out(answer, assembly.COMPILERS[MACHINE])


def _expressions(case: Case) -> list[str]:
    variables, callees = listings.outline(case)
    pushes = case.input["pushes"]

    def frame(locals_: Sequence[str], slots: int = 0, alignment: int = 16) -> str:
        above = f"_Alignas({alignment}) void *return_address_; void *rbp_; char base_[0]; long pushed_[{pushes}]"
        return f"struct {{ {'; '.join([above, *locals_])}; char end_[0]; long outgoing_[{slots}]; }}"

    base, pushed = f"offsetof({frame([])}, base_)", f"offsetof({frame([])}, end_)"
    match case.input["reads"]:
        case "locals":
            return [f"offsetof({frame(variables[: at + 1])}, end_) - {base}" for at in range(len(variables))]
        case "lowered":
            size = f"sizeof({frame(variables, max(map(_stack_slots, callees)))})"
            return [f"{size} - {base}", f"{size} - {pushed}"] if pushes else [f"{size} - {pushed}"]
        case "leaf":
            room = f"sizeof({frame(variables, alignment=8)}) - {pushed}"
            return [f"{room} > {RED_ZONE} ? {room} - {RED_ZONE} : 0"]
    raise LookupError(case.input["reads"])


def _stack_slots(parameters: Sequence[str]) -> int:
    """How many arguments find no register."""
    floats = [each for each in parameters if each.startswith(("float ", "double ")) and "*" not in each]
    integers = [each for each in parameters if each not in floats]
    return len(integers[6:] + floats[8:])
