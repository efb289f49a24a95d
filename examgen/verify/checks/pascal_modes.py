"""The check `pascal-modes`: the output by value or by reference, from Free Pascal's own plain and `var` parameters."""

from collections.abc import Sequence

from examgen.model.language.pascal.printer import print_pascal
from examgen.verify.cases import Case, Finding
from examgen.verify.models.rewriting import with_modes
from examgen.verify.tools import fpc
from examgen.verify.tools.running import findings


def confirm(cases: Sequence[Case]) -> list[Finding]:
    programs = [
        case.program if case.input["mode"] == "value" else print_pascal(with_modes(case)).text for case in cases
    ]
    return findings(fpc.NAME, fpc.outputs(programs))
