"""The check `free-list`: an allocator that keeps no list, but a map with the owner of every byte.

A probe gives the `start` of the heap, the size and owner of its `blocks`, the size of a `header` and the `calls`. It
`reads` the `addresses` or the free blocks under a `policy`, or the later addresses from the first, which is `told`.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from examgen.verify.cases import Case, Finding, worked_out

FREE = "."
LEAST_PAYLOAD = 4


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    return (worked_out(_read(case.input)) for case in cases)


def _read(probe: dict[str, Any]) -> list[int]:
    if probe["reads"] == "unknown-policy":
        runs = [_run(probe, policy)[0] for policy in ("first-fit", "best-fit", "worst-fit")]
        return [address for first, *later in runs if first == probe["told"] for address in later]
    addresses, memory = _run(probe, probe["policy"])
    return {
        "addresses": addresses,
        "free-starts": [probe["start"] + hole.start for hole in _holes(memory)],
        "free-sizes": list(map(len, _holes(memory))),
    }[probe["reads"]]


def _holes(memory: str) -> list[range]:
    return [range(*found.span()) for found in re.finditer(f"[{FREE}]+", memory)]


def _run(probe: dict[str, Any], policy: str) -> tuple[list[int], str]:
    """What each `malloc` returns, which is 0 if nothing fits, and the map at the end. Names are single letters."""
    memory = "".join((owner or FREE) * size for size, owner in probe["blocks"])
    header, addresses = probe["header"], []
    for call in probe["calls"]:
        match re.findall(r"\w+", call):
            case ["free", name]:
                memory = memory.replace(name, FREE)
            case [name, "malloc", size]:
                need = header + int(size)
                fitting = [hole for hole in _holes(memory) if len(hole) >= need]
                if not fitting:
                    addresses.append(0)
                    continue
                by_policy = {
                    "first-fit": fitting[0],
                    "best-fit": min(fitting, key=len),
                    "worst-fit": max(fitting, key=len),
                }
                hole = by_policy[policy]
                taken = len(hole) if header and len(hole) - need < header + LEAST_PAYLOAD else need
                memory = memory[: hole.start] + name * taken + memory[hole.start + taken :]
                addresses.append(probe["start"] + hole.start + header)
            case _:
                raise ValueError(call)
    return addresses, memory
