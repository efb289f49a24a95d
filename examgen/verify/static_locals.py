"""The check `static-locals`: what a C file prints or, given `watched`, what those static locals hold at its end."""

from collections.abc import Iterator, Sequence

from examgen.verify.c_files import findings, silenced, with_lines
from examgen.verify.cases import Case, Finding

PRELUDE = "int *examgen_watched[8];"


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    return findings([_watching(case) if case.input else case.program for case in cases], PRELUDE)


def _watching(case: Case) -> str:
    """The program silenced, but for the variables, each given as its name and the line that declares it."""
    watched = case.input["watched"]
    added = {line + 1: f"examgen_watched[{index}] = &{name};" for index, (name, line) in enumerate(watched)}
    report = [f'(printf)("%d ", *examgen_watched[{index}]);' for index in range(len(watched))]
    added[case.input["end"]] = " ".join(report)
    return silenced(with_lines(case.program, added))
