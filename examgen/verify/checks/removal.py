"""The check `removal`: what the question's program prints if a `routine` does not declare a `variable`."""

from collections.abc import Sequence

from msgspec.structs import replace

from examgen.model.language import syntax as s
from examgen.model.language.notations import print_program
from examgen.verify.cases import Case, Finding
from examgen.verify.reading.programs import read
from examgen.verify.tools import fpc
from examgen.verify.tools.running import findings


def confirm(cases: Sequence[Case]) -> list[Finding]:
    programs = [_edited(read(case.program, case.input["notation"]).program, case) for case in cases]
    return findings(fpc.NAME, fpc.outputs([print_program(each).text for each in programs]), translated=True)


def _edited(routine: s.Routine, case: Case) -> s.Routine:
    removed = case.input["variable"] if routine.name == case.input["routine"] else None
    kept = [each for each in routine.declarations if each.name != removed]
    return replace(routine, declarations=tuple(_edited(x, case) if isinstance(x, s.Routine) else x for x in kept))
