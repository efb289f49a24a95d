"""The check `declarations`: whose variable a use means, read off a traced run in Free Pascal or in Perl.

Its input has the `uses`, each as a line, a run of that line and a name, and what it `reads` of each.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from examgen.errors import Message
from examgen.verify import fpc, perl
from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.shown_program import read
from examgen.verify.tracing import Trace, read_trace, traced


def _routine(trace: Trace, holder: int) -> str:
    return trace.calls[holder].name


def _frames_searched(trace: Trace, holder: int) -> int:
    return [activation.chain[0] for activation in reversed(trace.stack)].index(holder) + 1


TOOLS = {fpc.NAME: fpc.outputs, perl.NAME: perl.outputs}
READINGS: dict[str, tuple[str, Callable[[Trace, int], int | str]]] = {
    "static-declarations": (fpc.NAME, _routine),
    "dynamic-declarations": (perl.NAME, _routine),
    "searched-frames": (perl.NAME, _frames_searched),
}


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    printed: dict[str, dict[str, str | Unchecked]] = {}
    for tool, outputs in TOOLS.items():
        its_cases = [case for case in cases if READINGS[case.input["reads"]][0] == tool]
        programs = list({_traced(case.program, line) for case in its_cases for line, _, _ in case.input["uses"]})
        printed[tool] = dict(zip(programs, outputs(programs), strict=True))
    for case in cases:
        yield _finding(case, printed)


def _finding(case: Case, printed: dict[str, dict[str, str | Unchecked]]) -> Finding:
    tool, reading = READINGS[case.input["reads"]]
    answer = []
    for line, hit, name in case.input["uses"]:
        output = printed[tool][_traced(case.program, line)]
        if isinstance(output, Unchecked):
            return output
        trace = read_trace(output, hit)
        if not trace.stack:
            return Unchecked(Message("under {tool}, a line that is asked about does not run often enough", tool=tool))
        answer.append(reading(trace, trace.holders[name.lower()]))
    return Answered(tool, answer)


@lru_cache(maxsize=1024)
def _traced(program: str, line: int) -> str:
    return traced(read(program, "pascal"), line)
