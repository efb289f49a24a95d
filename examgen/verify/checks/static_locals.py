"""The check `static-locals`: what a C file prints or, given `watched`, what those static locals hold at its end.

A probe that `reads` the `output` may give `watched` too, so that one compilation serves both parts.
"""

from collections.abc import Sequence

from examgen.verify.cases import Answered, Case, Finding, Unchecked, answering
from examgen.verify.tools import gcc
from examgen.verify.tools.gcc import with_lines
from examgen.verify.tools.running import values_in

PRELUDE = "int *examgen_watched[8];"
REPORT = "examgen watched:"


def confirm(cases: Sequence[Case]) -> list[Finding]:
    generated = [_watching(case) if case.input else case.program for case in cases if not case.is_typed]
    together = iter(gcc.outputs(generated, PRELUDE, options=()))
    return answering(cases, [_alone(case) if case.is_typed else next(together) for case in cases], _finding)


def _finding(case: Case, printed: str) -> Finding:
    wants_output = case.input.get("reads") == "output"
    return Answered(gcc.NAME, values_in(printed.split(REPORT)[0 if wants_output else -1]))


def _alone(case: Case) -> str | Unchecked:
    """A teacher's program. Each watched variable is given as its name and the offset of the end of its declaration."""
    if not (watched := case.input.get("watched")):
        return gcc.own_output(case.program)
    program = case.program
    for index, (name, end) in reversed(list(enumerate(watched))):
        program = f"{program[:end]} examgen_watched[{index}] = &{name};{program[end:]}"
    at_exit = f"__attribute__((destructor)) void examgen_report(void) {{ {_report(len(watched))} }}"
    return gcc.own_output(program, f"int *examgen_watched[{len(watched)}];\n{at_exit}")


def _watching(case: Case) -> str:
    """The program with a report on the variables, each given as its name and the line that declares it."""
    watched = case.input["watched"]
    added = {line + 1: f"examgen_watched[{index}] = &{name};" for index, (name, line) in enumerate(watched)}
    return with_lines(case.program, added | {case.input["end"]: _report(len(watched))})


def _report(count: int) -> str:
    return " ".join([f'puts("{REPORT}");', *(f'printf("%d ", *examgen_watched[{index}]);' for index in range(count))])
