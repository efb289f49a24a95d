"""The check `struct-frame`: locals below a frame pointer, laid out by clang for an ABI's target.

A probe gives the `target`, the struct `definitions` and the `locals`, each as its name and its declaration. It wants
their offsets, unless it gives a `path` into a `variable`, a `boundary` for the stack pointer, or `stores` into a
`variable` and the `members` of the `struct` that they may change.
"""

from collections.abc import Sequence
from typing import Any

from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.tools import clang
from examgen.verify.tools.clang import Area, Query


def confirm(cases: Sequence[Case]) -> list[Finding]:
    found = clang.evaluate([_query(case.input) for case in cases])
    return answering(cases, found, lambda case, values: worked_out(_answer(case.input, values), clang.NAME))


def _query(probe: dict[str, Any]) -> Query:
    frame = Area([declaration for _, declaration in probe["locals"]], 0, downward=True)
    if "path" in probe:
        wanted = [frame.address(probe["variable"], probe["path"])]
    elif "stores" in probe:
        struct = probe["struct"]
        wanted = [frame.address(probe["variable"]), f"sizeof({struct})"]
        for name in probe["members"]:
            wanted += f"offsetof({struct}, {name})", f"sizeof((({struct} *) 0)->{name})"
    else:
        wanted = [frame.address(name) for name, _ in probe["locals"]]
    return Query(probe["target"], f"{probe['definitions']}\n{frame.definition()}", tuple(wanted))


def _answer(probe: dict[str, Any], values: list[int]) -> Sequence[int | str]:
    if "boundary" in probe:
        return [-(min(values) // probe["boundary"] * probe["boundary"])]
    if "stores" not in probe:
        return values
    start, stride, *extents = values
    holders = ["padding"] * stride
    for name, offset, size in zip(probe["members"], extents[::2], extents[1::2], strict=True):
        holders[offset : offset + size] = [name] * size
    return [holders[(address - start) % stride] for address in probe["stores"]]
