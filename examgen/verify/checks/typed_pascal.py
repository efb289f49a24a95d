"""The check `typed-pascal`: the numbers that a teacher's Pascal program prints, when it is compiled as it was typed."""

from collections.abc import Sequence

from examgen.verify.cases import Case, Finding
from examgen.verify.tools import fpc
from examgen.verify.tools.running import findings


def confirm(cases: Sequence[Case]) -> list[Finding]:
    printed = {program: fpc.output_as_typed(program) for program in dict.fromkeys(case.program for case in cases)}
    return findings(fpc.NAME, [printed[case.program] for case in cases])
