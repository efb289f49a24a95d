"""The check `nesting`: depths, links and memory reads, counted one by one in the nesting that a question shows.

A probe says what it `reads`, and gives the things that the part names. A use is a place and a name.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from examgen.model.language import syntax as s
from examgen.verify.cases import Case, Finding, Sample, worked_out
from examgen.verify.models.frame_structs import Item, Untranslatable
from examgen.verify.models.memory_reads import SCHEMES, call_reads, fetch_reads
from examgen.verify.reading.names import Names
from examgen.verify.reading.programs import UNTRANSLATED, names_in, routine_called, use

Input = dict[str, Any]


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    for case in cases:
        try:
            yield READINGS[case.input["reads"]](names_in(case.question), case.input)
        except Untranslatable:
            yield UNTRANSLATED


def _depths(names: Names, given: Input) -> Finding:
    return worked_out([given["main"] + names.depth(routine) for routine in names.routines[1:]])


def _hop_formula(names: Names, given: Input) -> Finding:
    """`d` for every call that the nesting allows, if the caller stores `f(d + added)`."""
    samples = [
        Sample(
            {"na": given["main"] + names.depth(caller), "nb": given["main"] + names.depth(callee)},
            len(names.way_out(caller, names.owner(callee))) - given["added"],
        )
        for caller in names.routines
        for callee in names.visible_in(caller).values()
        if isinstance(callee, s.Routine)
    ]
    return worked_out(())._replace(samples=[samples])


def _fetches(names: Names, given: Input) -> Finding:
    return worked_out([fetch_reads(names, *use(names, *each), given["scheme"]) for each in given["uses"]])


def _totals(names: Names, given: Input) -> Finding:
    """The question says how many `times` each fetch is made."""
    made = [use(names, *each) for each, times in zip(given["uses"], given["times"], strict=True) for _ in range(times)]
    return worked_out([sum(fetch_reads(names, *each, scheme) for each in made) for scheme in SCHEMES])


def _calls(names: Names, given: Input) -> Finding:
    calls = [(routine_called(names, caller), routine_called(names, callee)) for caller, callee in given["calls"]]
    return worked_out([reads for call in calls for reads in call_reads(names, *call, given["display"])])


def _fetched(names: Names, given: Input) -> Finding:
    user = routine_called(names, given["routine"])
    visible = (each for each in names.visible_in(user).values() if isinstance(each, Item))
    integers = (each for each in visible if isinstance(names.type(each.type), s.Scalar))
    return worked_out([each.name for each in integers if fetch_reads(names, user, each, "chain") == given["count"]])


READINGS: dict[str, Callable[[Names, Input], Finding]] = {
    "depths": _depths,
    "hop-formula": _hop_formula,
    "fetches": _fetches,
    "totals": _totals,
    "calls": _calls,
    "fetched": _fetched,
}
