"""Rows of memory in titled boxes, with their addresses and an arrow from each pointer."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from examgen.columns import width
from examgen.document import Box, Figure, Label, Text
from examgen.views.lanes import Lanes
from examgen.views.values import UNKNOWN


class Row(NamedTuple):
    """A cell, or `size` cells that belong together."""

    address: int
    holds: str
    value: str = UNKNOWN
    size: int = 1
    target: int | None = None
    """The address that it points at."""
    is_dynamic_link: bool = False


class Section(NamedTuple):
    title: str
    rows: Sequence[Row]


def sections_figure(sections: Sequence[Section], registers: dict[str, Any], caption: Text) -> Figure:
    """The sections from the bottom up, each under its title. A register is named beside the address that it holds."""
    pointing = {address: f"{name} = " for name, address in registers.items()}
    rows = [row for section in sections for row in section.rows]
    beyond = [f"{name} = {at}" for name, at in registers.items() if at == rows[-1].address + rows[-1].size]

    lines: dict[int, Row] = {}
    edges = [len(beyond)]
    for section in reversed(sections):
        lines |= dict(enumerate(reversed(section.rows), edges[-1] + 2))
        edges.append(edges[-1] + len(section.rows) + 2)

    def line_of(address: int | None) -> int | None:
        held = (line for line, row in lines.items() if row.address <= (address or 0) < row.address + row.size)
        return None if address is None else next(held, None)

    pointers = [
        (line, to, row.is_dynamic_link) for line, row in lines.items() if (to := line_of(row.target)) is not None
    ]
    dynamic = Lanes((line, to) for line, to, dashed in pointers if dashed)
    solid = Lanes((line, to) for line, to, dashed in pointers if not dashed)

    addresses = {line: pointing.get(row.address, "") + _addresses(row) for line, row in lines.items()}
    left = dynamic.width
    after_address = left + 2 + max(map(len, [*addresses.values(), *beyond]))
    before_value = after_address + 4 + max(width(row.holds) for row in rows)
    right = before_value + 1 + max(width(row.value) for row in rows)
    right = max(right, *(left + 3 + width(section.title) for section in sections))

    labels = [Label(after_address - len(text), 0, text) for text in beyond]
    boxes = []
    for section, top, bottom in zip(reversed(sections), edges, edges[1:], strict=False):
        boxes.append(Box(left, top, right, bottom, ruled=True))
        labels.append(Label(left + 2, top + 1, section.title, strong=True))
    for line, row in lines.items():
        labels.append(Label(after_address - len(addresses[line]), line, addresses[line]))
        labels.append(Label(after_address + 2, line, row.holds))
        labels.append(Label(right - 1 - width(row.value), line, row.value))
    strokes = dynamic.lines(left, -1, dashed=True) + solid.lines(right, 1)
    return Figure(right + solid.width + 1, edges[-1] + 1, tuple(boxes), tuple(labels), tuple(strokes), caption)


def _addresses(row: Row) -> str:
    return str(row.address) if row.size == 1 else f"{row.address}..{row.address + row.size - 1}"
