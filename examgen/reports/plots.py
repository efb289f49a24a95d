"""Bar charts, as figures."""

from collections.abc import Sequence
from typing import NamedTuple

from examgen.columns import width
from examgen.document import Box, Figure, Label, Line, Text

LONGEST_BAR = 50


class Bar(NamedTuple):
    label: str
    value: float
    written: str


def bar_chart(bars: Sequence[Bar], full: float, caption: Text) -> Figure:
    """Horizontal bars from one axis, to its left if they are negative. `full` is the value of the longest possible."""
    lengths = [round(LONGEST_BAR * bar.value / full) if full else 0 for bar in bars]
    names = max(width(bar.label) for bar in bars)
    axis = names + 1 - min(0, *lengths)
    boxes: list[Box] = []
    labels: list[Label] = []
    for index, (bar, length) in enumerate(zip(bars, lengths, strict=True)):
        row = 2 * index + 1
        if length:
            boxes.append(Box(axis + min(length, 0), row - 1, axis + max(length, 0), row + 1, shaded=True))
        else:
            boxes.append(Box(axis, row - 1, axis, row + 1))
        labels += Label(names - width(bar.label), row, bar.label), Label(axis + max(length, 0) + 2, row, bar.written)
    columns = axis + LONGEST_BAR + 3 + max(width(bar.written) for bar in bars)
    spine = Line(((axis, 0), (axis, 2 * len(bars))), arrow=False)
    return Figure(columns, 2 * len(bars) + 1, tuple(boxes), tuple(labels), (spine,), caption)
