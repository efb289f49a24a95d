"""Semi-dynamic arrays: on the stack behind their descriptors, and as a grid of elements."""

from collections.abc import Iterable
from itertools import product
from math import prod

from msgspec.structs import replace

from examgen.document import Box, Figure, Label, Text
from examgen.model.language.source import Notation
from examgen.model.stack.layout import Slot
from examgen.model.stack.memory import Bounds, Frame, elements_before, extents
from examgen.model.stack.state import State
from examgen.views.memory import Row, Section, frame_rows, sections_figure
from examgen.views.values import declared, subscripted
from examgen.wording import Wording

CELL, MARGIN, GAP = 5, 5, 2
"""In columns: an element, the subscripts to the left of a grid, and the space after it."""
PAGE = 84
MOST_ELEMENTS, LONGEST_SIDE = 100, 12


def signed(number: int) -> str:
    """A bound or a constant, as it is written after an operator."""
    return f"(−{-number})" if number < 0 else str(number)


def arrays_figure(state: State, notation: Notation, words: Wording) -> Figure:
    """The stack, with each frame's data above its fixed part, and each descriptor on one row."""
    sections = [section for frame in state.frames for section in _sections(state, frame, notation, words)]
    return sections_figure(sections, {"current": state.current, "free": state.free}, words("figure.caption"))


def descriptor_rows(state: State, frame: Frame, slot: Slot, words: Wording) -> list[Row]:
    """A row for each cell of a semi-dynamic array's descriptor."""
    start = frame.base + slot.offset
    return [row for row in _rows_with([slot], state, frame, words) if start <= row.address < start + slot.size]


def _rows_with(variables: Iterable[Slot], state: State, frame: Frame, words: Wording) -> list[Row]:
    """The frame's rows, with none for any other variable."""
    return frame_rows(state, replace(frame, layout=replace(frame.layout, variables=tuple(variables))), words)


def _sections(state: State, frame: Frame, notation: Notation, words: Wording) -> list[Section]:
    allocated = dict(state.semi_dynamic(frame))
    fixed = _rows_with([slot for slot in frame.layout.variables if slot not in allocated], state, frame, words)
    on_top = []
    for slot, data in allocated.items():
        start = frame.base + slot.offset
        cells = " ".join(map(str, state.D[start : start + slot.size]))
        fixed.append(Row(start, words.plain("fixed.descriptor", array=slot.name), cells, slot.size, data.address))
        size = words.plain("figure.cells", count=data.shape.size)
        on_top.append(Row(data.address, declared(slot.name, data.shape.bounds, notation), size, data.shape.size))
    title = words.plain("memory.title", number=frame.number, routine=frame.name)
    if not on_top:
        return [Section(title, fixed)]
    return [
        Section(words.plain("figure.fixed", title=title), sorted(fixed)),
        Section(words.plain("figure.data", title=title), on_top),
    ]


def grid_figure(
    name: str, bounds: Bounds, wanted: tuple[int, ...], by_rows: bool, notation: Notation, caption: Text
) -> Figure | None:
    """Each element with the number of those before it, shaded if it comes before the wanted one.

    Three dimensions give a grid for each value of the slowest subscript. A larger array gives None.
    """
    sides = extents(bounds)
    if len(sides) not in (2, 3) or prod(sides) > MOST_ELEMENTS or max(sides) > LONGEST_SIDE:
        return None
    ranges = [range(lower, upper + 1) for lower, upper in bounds]
    planes: list[tuple[tuple[int, ...], tuple[int, ...]]] = [((), ())]
    if len(ranges) == 3:
        planes = [((each,), ()) if by_rows else ((), (each,)) for each in ranges.pop(0 if by_rows else 2)]
    down, across = ranges
    wide, high = MARGIN + CELL * len(across) + GAP, 2 * len(down) + 4
    abreast, position = min(len(planes), PAGE // wide), elements_before(wanted, bounds, by_rows)

    boxes, labels = [], []
    for index, (ahead, behind) in enumerate(planes):
        left, top = index % abreast * wide + MARGIN, index // abreast * high + 2
        title = subscripted(name, (*ahead, "*", "*", *behind), notation)
        labels.append(Label(left, top - 2, title, strong=True))
        labels += [_centred(left + CELL * x, top - 1, str(column)) for x, column in enumerate(across)]
        labels += [Label(left - 1 - len(str(row)), top + 2 * y + 1, str(row)) for y, row in enumerate(down)]
        for (y, row), (x, column) in product(enumerate(down), enumerate(across)):
            before = elements_before((*ahead, row, column, *behind), bounds, by_rows)
            box = Box(left + CELL * x, top + 2 * y, left + CELL * (x + 1), top + 2 * y + 2, shaded=before < position)
            boxes.append(box)
            labels.append(_centred(box.left, box.top + 1, str(before), marked=before == position))
    rows = max(box.bottom for box in boxes) + 1
    return Figure(abreast * wide, rows, tuple(boxes), tuple(labels), (), caption)


def _centred(left: int, row: int, text: str, marked: bool = False) -> Label:
    text = f"[{text}]" if marked else text
    return Label(left + (CELL + 2 - len(text)) // 2, row, text, marked)
