"""The check `output`: what a program prints, when it is compiled as it stands."""

from collections.abc import Iterator, Sequence

from examgen.verify import fpc
from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.tools import values_in


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    for output in fpc.outputs([case.program for case in cases]):
        yield output if isinstance(output, Unchecked) else Answered(fpc.NAME, values_in(output))
