"""The check `output`: what a program prints, when it is compiled as it stands."""

from collections.abc import Sequence

from examgen.verify.cases import Case, Finding
from examgen.verify.tools import fpc, gcc
from examgen.verify.tools.running import findings, in_groups

COMPILERS = {"pascal": fpc, "c": gcc}


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return in_groups(_compiled, cases, lambda case: case.input["notation"])


def _compiled(notation: str, cases: Sequence[Case]) -> list[Finding]:
    compiler = COMPILERS[notation]
    return findings(compiler.NAME, compiler.outputs([case.program for case in cases]))
