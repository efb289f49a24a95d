"""The check `static-locals`: what a C file prints or, given `watched`, what those static locals hold at its end."""

from collections.abc import Sequence

from examgen.verify import gcc
from examgen.verify.cases import Case, Finding
from examgen.verify.gcc import silenced, with_lines
from examgen.verify.tools import findings

PRELUDE = "int *examgen_watched[8];"


def confirm(cases: Sequence[Case]) -> list[Finding]:
    programs = [_watching(case) if case.input else case.program for case in cases]
    return findings(gcc.NAME, gcc.outputs(programs, PRELUDE, options=()))


def _watching(case: Case) -> str:
    """The program silenced, but for the variables, each given as its name and the line that declares it."""
    watched = case.input["watched"]
    added = {line + 1: f"examgen_watched[{index}] = &{name};" for index, (name, line) in enumerate(watched)}
    report = [f'(printf)("%d ", *examgen_watched[{index}]);' for index in range(len(watched))]
    added[case.input["end"]] = " ".join(report)
    return silenced(with_lines(case.program, added))
