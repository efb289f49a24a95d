"""The check `pascal-output`: what a generated program prints, when it is put into Pascal for its `&` parameters."""

from collections.abc import Sequence

from examgen.model.language.pascal.printer import print_pascal
from examgen.verify.cases import Case, Finding
from examgen.verify.reading.programs import source_of
from examgen.verify.tools import fpc
from examgen.verify.tools.running import findings


def confirm(cases: Sequence[Case]) -> list[Finding]:
    outputs = fpc.outputs([print_pascal(source_of(case).program).text for case in cases])
    return findings(fpc.NAME, outputs, translated=True)
