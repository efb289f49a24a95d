"""What gcc reports of a run on an explicit stack: its calls and returns, and the cells at its stop."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from examgen.errors import Message
from examgen.exam import Stop
from examgen.model.language.notations import read_program
from examgen.model.language.source import Notation
from examgen.verify import gcc
from examgen.verify.cases import Case, Unchecked
from examgen.verify.frames_in_c import PRELUDE, FrameRule, Translator, Untranslatable
from examgen.verify.names import Names

UNTRANSLATED = Unchecked(Message("the program has a form that this check cannot translate"))


class Reported(NamedTuple):
    event: str
    """`call` or `return`."""
    routine: str
    arguments: list[int]


class Report(NamedTuple):
    events: list[Reported]
    current: int
    cells: list[str]
    """Those below `free` at the stop, if there is one. A return address is the line of its call."""


def reports(cases: Sequence[Case]) -> list[Report | Unchecked]:
    """A probe names the `notation` of the question's program, and may give the `layout`, as a `FrameRule`."""
    programs = list(map(_in_c, cases))
    different = list(dict.fromkeys(filter(None, programs)))
    outputs = dict(zip(different, gcc.outputs(different, PRELUDE, ()), strict=True))
    found = (outputs.get(program, UNTRANSLATED) for program in programs)
    return [each if isinstance(each, Unchecked) else _report(each) for each in found]


def _in_c(case: Case) -> str:
    rule = FrameRule(**case.input.get("layout", {}))
    return _translated(case.program, case.input["notation"], rule._replace(header=(*rule.header,)), case.question.stop)


@lru_cache(maxsize=16)
def _translated(text: str, notation: Notation, rule: FrameRule, stop: Stop | None) -> str:
    source = read_program(text, notation=notation)
    try:
        return "\n".join(Translator(Names(source), rule, stop).program())
    except Untranslatable:
        return ""


def _report(output: str) -> Report:
    events: list[Reported] = []
    for event, first, *rest in map(str.split, filter(None, output.split("\n"))):
        if event == "stop":
            return Report(events, int(first), rest)
        events.append(Reported(event, first, list(map(int, rest))))
    return Report(events, 0, [])
