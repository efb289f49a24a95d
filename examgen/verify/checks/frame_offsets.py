"""The check `frame-offsets`: offsets, sizes and addresses that follow from a program's declarations, measured by gcc.

A probe gives the `layout`, what it `reads`, and the things that the part names. A use is a place and a name.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from examgen.model.language import syntax as s
from examgen.verify.cases import Case, Finding
from examgen.verify.models.frame_structs import Structs
from examgen.verify.models.measuring import hole, measured
from examgen.verify.reading.programs import item_called, routine_called, use

Input = dict[str, Any]
Entries = Iterator[int | str]


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return measured(cases, lambda structs, case: list(READINGS[case.input["reads"]](structs, case.input)))


def _offsets(structs: Structs, given: Input) -> Entries:
    routine = routine_called(structs.names, given["routine"])
    for name in given["items"]:
        yield hole(structs.offset(routine, _member(structs, routine, name)))


def _sizes(structs: Structs, given: Input) -> Entries:
    for routine in _routines(structs, given["routines"]):
        yield hole(structs.size(routine) + ("" if given["below"] else f" - {structs.under_base(routine)}"))


def _element_offset(structs: Structs, given: Input) -> Entries:
    routine = routine_called(structs.names, given["routine"])
    yield hole(structs.offset(routine, _member(structs, routine, *given["element"])))


def _element_address(structs: Structs, given: Input) -> Entries:
    """The `calls` end with the one whose frame holds the element."""
    frames = _routines(structs, given["calls"])
    yield hole(structs.address(frames, _member(structs, frames[-1], *given["element"])))


def _frame_starts(structs: Structs, given: Input) -> Entries:
    frames = _routines(structs, given["order"])
    for count in range(2, len(frames) + 1):
        yield hole(structs.address(frames[:count]))
    yield hole(structs.end(frames))


def _static_addresses(structs: Structs, given: Input) -> Entries:
    for owner, name in given["variables"]:
        frames = _routines(structs, given["order"][: given["order"].index(owner) + 1])
        yield hole(structs.address(frames, _member(structs, frames[-1], name)))


def _links_and_offsets(structs: Structs, given: Input) -> Entries:
    for where, name in given["uses"]:
        user, item = use(structs.names, where, name)
        owner = structs.names.owner(item)
        yield len(structs.names.way_out(user, owner))
        yield hole(structs.offset(owner, structs.designator(item)))


def _entry_and_offset(structs: Structs, given: Input) -> Entries:
    user, item = use(structs.names, *given["use"])
    owner = structs.names.owner(item)
    yield hole(structs.offset(user, f"display[{structs.names.depth(owner)}]"))
    yield hole(structs.offset(owner, structs.designator(item)))


def _routines(structs: Structs, called: Sequence[str]) -> list[s.Routine]:
    return [routine_called(structs.names, name) for name in called]


def _member(structs: Structs, routine: s.Routine, name: str, subscripts: Sequence[int] = ()) -> str:
    return structs.designator(item_called(structs.names, routine, name), subscripts)


READINGS: dict[str, Callable[[Structs, Input], Entries]] = {
    "offsets": _offsets,
    "sizes": _sizes,
    "element-offset": _element_offset,
    "element-address": _element_address,
    "frame-starts": _frame_starts,
    "static-addresses": _static_addresses,
    "links-and-offsets": _links_and_offsets,
    "entry-and-offset": _entry_and_offset,
}
