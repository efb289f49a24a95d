"""The check `perl`: what a program prints under dynamic scope with shallow binding."""

from collections.abc import Sequence

from examgen.verify.cases import Case, Finding
from examgen.verify.models import perl
from examgen.verify.tools.running import findings


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return findings(perl.NAME, perl.outputs([case.program for case in cases]))
