"""The check `sequence-trace`: the header and the registers after a call and its return, from what those are for.

It runs no instructions. The probe gives the `frames` before the call as the paper shows them, with `free`, the `callee`
and its `start`, and the `first` address and the `length` of the sequence. It gives a `size` only if the paper does.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from examgen.model.language import syntax as s
from examgen.verify.cases import Answered, Case, worked_out
from examgen.verify.models.frame_structs import FrameRule
from examgen.verify.reading.names import Names
from examgen.verify.reading.programs import mentions, names_in, routine_called

Input = dict[str, Any]


class Frame(NamedTuple):
    name: str
    base: int
    header: dict[str, int]


def confirm(cases: Sequence[Case]) -> Iterator[Answered]:
    for case in cases:
        yield worked_out(_answers(case)[case.input["reads"]])


def _answers(case: Case) -> dict[str, list[int]]:
    given, rule, names = case.input, FrameRule.of(case.input), names_in(case.question)
    frames = [Frame(name, base, dict(zip(rule.header, cells, strict=False))) for name, base, *cells in given["frames"]]
    caller, base, resumed = frames[-1], given["free"], given["first"] + given["length"]
    calling, callee = _call(names, caller.name, given)
    header = {"return-address": resumed, "dynamic-link": caller.base, "parameter-count": len(callee.parameters)}
    if "static-link" in rule.header:
        header["static-link"] = _static_link(frames, names.ancestors(calling), names.owner(callee))
    return {
        "header": [header[cell] for cell in rule.header if cell in header],
        "after-call": [base, base + (given.get("size") or _size(callee, rule)), given["start"]],
        "after-return": [caller.base, base, resumed],
        "after-second-return": [
            caller.header.get("dynamic-link", -1),
            caller.base,
            caller.header.get("return-address", -1),
        ],
    }


def _call(names: Names, caller: str, given: Input) -> tuple[s.Routine, s.Routine]:
    """The caller and the callee. Only in a whole program, which has lines, can two routines have one name."""
    if not names.source.positions:
        return routine_called(names, caller), routine_called(names, given["callee"])
    calls = [(names.users[name], names.meaning(name)) for name in mentions(names, given["line"], given["callee"])]
    (call,) = {(user, callee) for user, callee in calls if user.name == caller and isinstance(callee, s.Routine)}
    return call


def _static_link(frames: Sequence[Frame], around: Sequence[s.Routine], parent: s.Routine) -> int:
    """Along the links that the figure shows. A sketch has none, and passes no routine: it is the newest frame."""
    if not frames[-1].header:
        return [frame.base for frame in frames if frame.name == parent.name][-1]
    link, headers = frames[-1].base, {frame.base: frame.header for frame in frames}
    for _ in range(around.index(parent)):
        link = headers[link]["static-link"]
    return link


def _size(callee: s.Routine, rule: FrameRule) -> int:
    parameters = len(callee.parameters) if rule.parameters == "in-frame" else 0
    return len(rule.header) + parameters + sum(not each.static for each in callee.variables) + rule.temporaries
