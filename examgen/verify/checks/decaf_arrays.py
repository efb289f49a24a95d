"""The check `decaf-arrays`: the blocks that a Decaf program's `new`s allocate, written out cell by cell.

A probe gives the `start` of the heap. It `reads` the `sizes` of the blocks or the `references` to them, or the address
of the `length` of an `array`, or that of its `element` at an `index`.
"""

import re
from collections.abc import Sequence

from examgen.verify.cases import Case, Finding, worked_out

BYTES_A_CELL = 4
NEW = re.compile(r"(\S+) = new \S+\[(\d+)\];")


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return [worked_out(_answer(case)) for case in cases]


def _answer(case: Case) -> list[int]:
    probe, arrays = case.input, dict(NEW.findall(case.program))
    cells = [(name, holds) for name, length in arrays.items() for holds in ("length", *range(int(length)))]
    if probe["reads"] == "sizes":
        return [sum(BYTES_A_CELL for owner, _ in cells if owner == name) for name in arrays]
    holds = "length" if probe["reads"] == "length" else probe.get("index", 0)
    names = arrays if probe["reads"] == "references" else [probe["array"]]
    return [probe["start"] + BYTES_A_CELL * cells.index((name, holds)) for name in names]
