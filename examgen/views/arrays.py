"""Semi-dynamic arrays on the stack, behind their descriptors."""

from collections.abc import Iterable

from msgspec.structs import replace

from examgen.document import Figure
from examgen.model.language.source import Notation
from examgen.model.stack.layout import Slot
from examgen.model.stack.memory import Frame
from examgen.model.stack.state import State
from examgen.views.memory import frame_rows
from examgen.views.sections import Row, Section, sections_figure
from examgen.views.values import declared
from examgen.wording import Wording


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
