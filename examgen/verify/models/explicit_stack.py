"""What gcc reports of a run on an explicit stack: its calls and returns, and the cells at its stop."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from examgen.verify.cases import Case, Unchecked
from examgen.verify.models.frame_structs import FrameRule, Untranslatable
from examgen.verify.models.frames_in_c import PRELUDE, Translator
from examgen.verify.reading.programs import UNTRANSLATED, names_in
from examgen.verify.tools import gcc


class Reported(NamedTuple):
    event: str
    """`call` or `return`."""
    routine: str
    arguments: list[int]
    base: int
    free: int
    """While the routine is running."""


class Report(NamedTuple):
    events: list[Reported]
    current: int
    cells: list[str]
    """Those below `free` at the stop, if there is one. A return address is the line of its call."""

    def stacks(self) -> list[list[Reported]]:
        """The calls in progress after each event."""
        after = accumulate(self.events, _after, initial=list[Reported]())
        return list(after)[1:]


def _after(stack: list[Reported], event: Reported) -> list[Reported]:
    return [*stack, event] if event.event == "call" else stack[:-1]


def reports(cases: Sequence[Case]) -> list[Report | Unchecked]:
    """A probe may give the `layout`, as a `FrameRule`."""
    keys = [(id(case.question), FrameRule.of(case.input)) for case in cases]
    programs = {key: _in_c(case) for key, case in dict(zip(keys, cases, strict=True)).items()}
    different = list(dict.fromkeys(filter(None, programs.values())))
    outputs = zip(different, gcc.outputs(different, PRELUDE, ()), strict=True)
    found = {program: each if isinstance(each, Unchecked) else _report(each) for program, each in outputs}
    return [found.get(programs[key], UNTRANSLATED) for key in keys]


def _in_c(case: Case) -> str:
    try:
        return "\n".join(Translator(names_in(case.question), FrameRule.of(case.input), case.question.stop).program())
    except Untranslatable:
        return ""


def _report(output: str) -> Report:
    events: list[Reported] = []
    for event, first, *rest in map(str.split, filter(None, output.split("\n"))):
        if event == "stop":
            return Report(events, int(first), rest)
        base, free, *arguments = map(int, rest)
        events.append(Reported(event, first, arguments, base, free))
    return Report(events, 0, [])
