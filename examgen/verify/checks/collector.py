"""The check `collector`: marking, sweeping, sliding and Cheney's copying, by the collectors in `collector.c`."""

import json
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.tools import gcc
from examgen.verify.tools.running import in_batches, run_tool, scratch

SOURCE = Path(__file__).with_suffix(".c")
Probe = dict[str, Any]


def confirm(cases: Sequence[Case]) -> list[Finding]:
    """A probe has a `heap` and `stores`, and `reads` the answer to one part."""
    runs = in_batches(_together, cases, size=len(cases))
    return answering(cases, runs, lambda case, done: worked_out(_read(case.input, done), gcc.NAME))


def _together(cases: Sequence[Case]) -> list[dict[str, Any]]:
    heaps = "\n".join(" ".join(map(str, _numbers(case.input))) for case in cases)
    with scratch({}) as folder:
        run_tool([*gcc.COMMAND, SOURCE], folder)
        return list(map(json.loads, run_tool([folder / "batch"], folder, heaps).splitlines()))


def _numbers(probe: Probe) -> Iterator[int]:
    """The heap as the C program reads it."""
    heap = probe["heap"]
    roots, objects, sizes = heap["roots"], heap["objects"], heap["sizes"]
    starts = accumulate((sizes[name] for name in objects), initial=heap["start"])
    address = {None: -1, **dict(zip(objects, starts, strict=False))}
    tags = [field for fields in objects.values() for field in fields]
    yield from (heap["start"], probe["to-space"], len(roots), len(objects), len(probe["stores"]))
    yield from (address[target] for target in roots.values())
    for name, fields in objects.items():
        yield from (sizes[name], len(fields))
        for field, target in fields.items():
            yield from (tags.index(field), address[target])
    for place, value, _ in probe["stores"]:
        for path in (place, value):
            yield from (len(path), *map(list(roots).index, path[:1]), *map(tags.index, path[1:]))


def _read(probe: Probe, done: dict[str, Any]) -> list[int | str]:
    objects = probe["heap"]["objects"]
    names = list(objects)

    def addresses(space: list[list[int]]) -> dict[str, int]:
        return {names[number]: address for number, address, *_ in space}

    def held(space: list[list[int]]) -> list[int | str]:
        cells = {names[id]: dict(zip(objects[names[id]], fields, strict=True)) for id, _, *fields in space}
        roots = dict(zip(probe["heap"]["roots"], done["roots"], strict=True))
        return [(cells[holder] if holder else roots)[name] for holder, name in probe["pointers"]]

    scan, free, to_space = done["copying"][probe.get("scanned", -1)]
    match probe["reads"]:
        case "mark-order":
            return [names[number] for number in done["marked"]]
        case "free-starts":
            return [start for start, _ in done["free-list"]]
        case "free-sizes":
            return [size for _, size in done["free-list"]]
        case "new-addresses":
            return [addresses(done["compacted"])[name] for name in probe["objects"]]
        case "new-pointers":
            return held(done["compacted"])
        case "heap-end":
            return [done["end"]]
        case "copy-order":
            return list(addresses(to_space))
        case "scan-free":
            return [scan, free]
        case "midway-pointers":
            return held(to_space)
        case "forwarding":
            return [addresses(to_space)[name] for name in probe["objects"]]
    raise LookupError(probe["reads"])
