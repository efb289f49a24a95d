"""The check `declarations`: whose variable a use means, read off a traced run in Free Pascal or in Perl.

Its input has the `uses`, each as a line, a run of that line and a name, and what it `reads` of each.
"""

from collections.abc import Callable, Iterator, Sequence

from examgen.errors import Message
from examgen.model.language.source import Source
from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.models import perl
from examgen.verify.models.tracing import Trace, read_trace, traced_source
from examgen.verify.reading.names import Names
from examgen.verify.reading.programs import read
from examgen.verify.tools import fpc
from examgen.verify.tools.running import in_batches

Watched = tuple[str, int]
"""A program, and the line on which it reports."""


def _routine(trace: Trace, holder: int) -> str:
    return trace.calls[holder].name


def _frames_searched(trace: Trace, holder: int) -> int:
    return [activation.chain[0] for activation in reversed(trace.stack)].index(holder) + 1


def _statically(programs: Sequence[Source]) -> list[str | Unchecked]:
    return fpc.outputs([each.text for each in programs])


def _dynamically(programs: Sequence[Source]) -> list[str | Unchecked]:
    return in_batches(lambda batch: perl.printed([perl.Translation(Names(each)) for each in batch]), programs)


TOOLS = {fpc.NAME: _statically, perl.NAME: _dynamically}
READINGS: dict[str, tuple[str, Callable[[Trace, int], int | str]]] = {
    "static-declarations": (fpc.NAME, _routine),
    "dynamic-declarations": (perl.NAME, _routine),
    "searched-frames": (perl.NAME, _frames_searched),
}


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    printed: dict[str, dict[Watched, str | Unchecked]] = {}
    for tool, outputs in TOOLS.items():
        its_cases = [case for case in cases if READINGS[case.input["reads"]][0] == tool]
        watched = list(dict.fromkeys((case.program, line) for case in its_cases for line, _, _ in case.input["uses"]))
        programs = [traced_source(read(program, "pascal"), line) for program, line in watched]
        printed[tool] = dict(zip(watched, outputs(programs), strict=True))
    for case in cases:
        yield _finding(case, printed)


def _finding(case: Case, printed: dict[str, dict[Watched, str | Unchecked]]) -> Finding:
    tool, reading = READINGS[case.input["reads"]]
    answer = []
    for line, hit, name in case.input["uses"]:
        output = printed[tool][case.program, line]
        if isinstance(output, Unchecked):
            return output
        trace = read_trace(output, hit)
        if not trace.stack:
            return Unchecked(Message("under {tool}, a line that is asked about does not run often enough", tool=tool))
        answer.append(reading(trace, trace.holders[name.lower()]))
    return Answered(tool, answer)
