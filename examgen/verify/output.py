"""The check `output`: what a program prints, when it is compiled as it stands."""

from collections.abc import Iterator, Sequence

from examgen.verify import fpc, gcc
from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.tools import values_in

COMPILERS = {"pascal": (fpc.NAME, fpc.outputs), "c": (gcc.NAME, gcc.outputs)}


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    printed = {
        notation: iter(outputs([case.program for case in cases if case.input["notation"] == notation]))
        for notation, (_, outputs) in COMPILERS.items()
    }
    for case in cases:
        notation = case.input["notation"]
        output = next(printed[notation])
        yield output if isinstance(output, Unchecked) else Answered(COMPILERS[notation][0], values_in(output))
