"""The check `overrun`: stores through an array, in a frame that gcc lays out.

A frame that is filled downward is the mirror image of a struct with the same members. So gcc places the members, and
the stores are made in bytes that are laid out the other way round.

A probe gives the `declarations` and the `array`, and perhaps a variable that is to be declared `last`. Then it lists
the slots whose `first` index it wants, or `indices` whose slots it wants, or gives a `store`.
"""

import re
from collections.abc import Sequence
from itertools import count, takewhile
from typing import Any

from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.tools import gcc
from examgen.verify.tools.running import values_in

PRELUDE = """
#include <stddef.h>
#define MEMBER(name) ((struct mirror *) 0)->name
#define END(name) offsetof(struct mirror, name) + sizeof MEMBER(name)
#define EXTENT(name) END(name), sizeof MEMBER(name)
"""
NAME = re.compile(r"\w+ (\w+)")
LINKS = {"return": "int examgen_return", "fp": "int fp"}


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, gcc.outputs([_measuring(case.input) for case in cases], PRELUDE, ()), _finding)


def _finding(case: Case, printed: str) -> Finding:
    return worked_out(_answer(case.input, *map(int, values_in(printed))), gcc.NAME)


def _slots(probe: dict[str, Any]) -> dict[str, str]:
    """The declaration of each, from the highest address down."""
    slots = LINKS | {NAME.findall(each)[0]: each for each in probe["declarations"]}
    if last := probe.get("last"):
        slots[last] = slots.pop(last)
    return slots


def _measuring(probe: dict[str, Any]) -> str:
    """A program that prints the size of an element, and then each slot's distance from the top and its size."""
    members = "".join(f"{each}; " for each in _slots(probe).values())
    extents = [f"EXTENT({name})" for name in NAME.findall(members)]
    values = ", ".join([f"sizeof MEMBER({probe['array']})[0]", *extents])
    formats = "%zu " * (1 + 2 * len(extents))
    return f'int main(void) {{ struct mirror {{ {members}}}; printf("{formats}", {values}); }}'


def _answer(probe: dict[str, Any], width: int, *extents: int) -> Sequence[int | str]:
    pairs = zip(_slots(probe), extents[::2], extents[1::2], strict=True)
    slots = {name: range(-distance, size - distance) for name, distance, size in pairs}

    def element(index: int) -> range:
        start = slots[probe["array"]].start + index * width
        return range(start, start + width)

    def overwritten(index: int) -> list[str]:
        return [name for name, slot in slots.items() if any(byte in slot for byte in element(index))] or ["padding"]

    if store := probe.get("store"):
        variable = slots[store["variable"]]
        memory = dict(zip(variable, store["old"].to_bytes(len(variable), "little"), strict=True))
        memory.update(zip(element(store["at"]), store["value"].to_bytes(width, "little"), strict=True))
        return [int.from_bytes([memory[byte] for byte in variable], "little", signed=True)]
    if "indices" in probe:
        return [name for index in probe["indices"] for name in overwritten(index)]
    reached = [overwritten(index) for index in takewhile(lambda index: element(index).start < 0, count())]
    return [[name in each for each in reached].index(True) for name in probe["first"]]
