"""The check `stack`: frames and links at a question's stop, read off a run compiled by Free Pascal."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from examgen.verify.cases import Answered, Case, Finding, answering, worked_out
from examgen.verify.models.tracing import Trace, read_trace, traced, traced_calls
from examgen.verify.reading.programs import said_of, source_of
from examgen.verify.tools import fpc

Input = dict[str, Any]
DERIVED = ("dynamic-links", "display", "saved-entries", "entries-copied")
"""The readings that the run does not show by itself. Free Pascal has no display, so that is built from its chains."""
_traced, _traced_calls = lru_cache(maxsize=16)(traced), lru_cache(maxsize=16)(traced_calls)


def confirm(cases: Sequence[Case]) -> list[Finding]:
    """A question that shows only an outline gives the `calls` in progress."""
    on_variables = {id(case.question) for case in cases if case.input["reads"] == "visited-frames"}
    programs = [_program(case, id(case.question) in on_variables) for case in cases]
    return answering(cases, fpc.outputs(programs), _finding)


def _finding(case: Case, output: str) -> Finding:
    stop, reads = case.question.stop, case.input["reads"]
    trace = read_trace(output, stop.hit if stop else 1)
    answer = READINGS[reads](trace, case.input) if trace.stack or not stop else []
    return worked_out(answer, fpc.NAME) if reads in DERIVED else said_of(Answered(fpc.NAME, answer), case)


def _program(case: Case, holders: bool) -> str:
    if "calls" in case.input:
        return _traced_calls(source_of(case), tuple(case.input["calls"]), holders)
    stop = case.question.stop
    last_hit = stop.hit if stop and case.input.get("endless") else None
    return _traced(source_of(case), case.input.get("line", stop and stop.line), last_hit, holders)


def chains(trace: Trace) -> list[list[int]]:
    """The static chain of each frame on the stack, as frame numbers."""
    frame = {activation.chain[0]: number for number, activation in enumerate(trace.stack)}
    return [[frame[each] for each in activation.chain] for activation in trace.stack]


def _call_hops(trace: Trace, given: Input) -> list[int]:
    found = chains(trace)
    return [found[frame - 1].index(found[frame][1]) for frame in given["frames"]]


def _depths(trace: Trace, given: Input) -> list[int]:
    depth = {activation.name: len(activation.chain) - 1 for activation in trace.calls}
    return [depth.get(name, -1) + given["main"] for name in given["routines"]]


def _visited(trace: Trace, given: Input) -> list[int]:
    return chains(trace)[-1][: trace.stack[-1].chain.index(trace.holders[given["name"].lower()]) + 1]


def _saved_entries(trace: Trace, given: Input) -> list[int]:
    """For each frame, the entry at its depth in the latest static chain under it that was long enough to have one."""
    found = chains(trace)
    return [
        next((chain[-len(found[frame])] for chain in reversed(found[:frame]) if len(chain) >= len(found[frame])), -1)
        for frame in given["frames"]
    ]


READINGS: dict[str, Callable[[Trace, Input], Sequence[int | str]]] = {
    "frames": lambda trace, _: [activation.name for activation in trace.stack],
    "static-links": lambda trace, _: [chain[1] for chain in chains(trace)[1:]],
    "dynamic-links": lambda trace, _: range(len(trace.stack) - 1),
    "display": lambda trace, given: chains(trace)[given.get("frame", -1)][::-1],
    "saved-entries": _saved_entries,
    "entries-copied": lambda trace, given: [len(trace.stack[frame].chain) - 1 for frame in given["frames"]],
    "call-hops": _call_hops,
    "depths": _depths,
    "visited-frames": _visited,
}
