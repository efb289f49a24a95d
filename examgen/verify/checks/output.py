"""The check `output`: what a program prints, when it is compiled as it stands."""

from collections.abc import Sequence

from examgen.verify.cases import Case, Finding
from examgen.verify.tools import fpc, gcc
from examgen.verify.tools.running import findings

COMPILERS = {"pascal": fpc, "c": gcc}


def confirm(cases: Sequence[Case]) -> list[Finding]:
    found = {}
    for notation, compiler in COMPILERS.items():
        programs = [case.program for case in cases if case.input["notation"] == notation]
        found[notation] = iter(findings(compiler.NAME, compiler.outputs(programs)))
    return [next(found[case.input["notation"]]) for case in cases]
