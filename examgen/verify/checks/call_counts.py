"""The check `call-counts`: how often each routine is called in a run compiled by Free Pascal."""

from collections import Counter
from collections.abc import Sequence

from examgen.errors import Message
from examgen.verify.cases import Answered, Case, Finding, Unchecked, answering
from examgen.verify.models.tracing import read_trace, traced
from examgen.verify.reading.programs import said_of, source_of
from examgen.verify.tools import fpc


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, fpc.outputs([traced(source_of(case), None) for case in cases]), _finding)


def _finding(case: Case, output: str) -> Finding:
    names = case.input["routines"]
    if len(set(names)) < len(names):
        return Unchecked(Message("two routines have the same name"))
    made = Counter(activation.name for activation in read_trace(output, 1).calls[1:])
    return said_of(Answered(fpc.NAME, [made[name] for name in names]), case)
