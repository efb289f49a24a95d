"""The check `call-counts`: how often each routine is called in a run compiled by Free Pascal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from examgen.errors import Message
from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.models.tracing import read_trace, traced
from examgen.verify.reading.programs import said_of, source_of
from examgen.verify.tools import fpc


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    outputs = fpc.outputs([traced(source_of(case), None) for case in cases])
    for case, output in zip(cases, outputs, strict=True):
        names = case.input["routines"]
        if isinstance(output, Unchecked):
            yield output
        elif len(set(names)) < len(names):
            yield Unchecked(Message("two routines have the same name"))
        else:
            made = Counter(activation.name for activation in read_trace(output, 1).calls[1:])
            yield said_of(Answered(fpc.NAME, [made[name] for name in names]), case)
