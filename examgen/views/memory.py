"""The stack cell by cell, with its addresses, links, descriptors and data."""

from collections.abc import Iterator, Sequence
from itertools import product

from examgen.document import Figure
from examgen.model.stack.layout import Slot
from examgen.model.stack.memory import Closure, Frame, Place, Shape, Thunk
from examgen.model.stack.passing import ByName, ByReference
from examgen.model.stack.state import State
from examgen.views.display import entry_name
from examgen.views.sections import Row, Section, sections_figure
from examgen.views.values import declared, show, subscripted
from examgen.wording import Wording

MOST_CELLS = 6
"""An array with more elements is drawn as one row."""


def memory_figure(state: State, words: Wording, frames: Sequence[Frame] | None = None) -> Figure:
    """All the frames, or just the given ones."""
    sections = [
        Section(words.plain("memory.title", number=frame.number, routine=frame.name), frame_rows(state, frame, words))
        for frame in frames or state.frames
    ]
    return sections_figure(sections, {"current": state.current, "free": state.free}, words("memory.caption"))


def frame_rows(state: State, frame: Frame, words: Wording) -> list[Row]:
    """Every cell of the frame, from its lowest address up."""
    layout, convention = frame.layout, state.layouts.convention
    rows = {row.address: row for row in _header(state, frame, words)}
    for slot in (*layout.slots, *filter(None, [layout.result])):
        rows |= {row.address: row for row in _slot(state, frame, slot, words)}
    if count := convention.temporaries:
        address = frame.base + layout.size - count
        rows[address] = Row(address, words.plain("memory.temporaries"), size=count)
    for _, data in state.semi_dynamic(frame):
        rows |= {row.address: row for row in _variable(state, data.address, data.name, data.shape)}
    return sorted(rows.values())


def _header(state: State, frame: Frame, words: Wording) -> Iterator[Row]:
    header, links = state.layouts.header, state.layouts.rules.links
    for address, cell in enumerate(header, frame.base):
        value = None if cell == "return-address" else state.D[address]
        target = value if cell.endswith("link") else None
        yield Row(address, words.term(cell), show(value), target=target, is_dynamic_link=cell == "dynamic-link")
    for depth in range(links.cells_after_header(frame.layout.depth)):
        address = frame.base + len(header) + depth
        yield Row(address, entry_name(state.layouts.convention, depth), show(state.D[address]))


def _slot(state: State, frame: Frame, slot: Slot, words: Wording) -> Iterator[Row]:
    address, name = frame.base + slot.offset, slot.name
    value = state.D[address]
    if slot is frame.layout.result:
        name = words.plain("memory.result")
    if slot.shape.is_semi_dynamic and not isinstance(slot.passing, ByReference):
        yield from _descriptor(state, address, slot, words)
    elif isinstance(slot.passing, ByName) or isinstance(value, Closure):
        yield Row(address, words.plain("memory.code", name=name), show(value))
        base = state.D[address + 1]
        yield Row(address + 1, words.plain("memory.environment", name=name), show(base), target=base)
    elif isinstance(slot.passing, ByReference):
        yield _pointer(address, words.plain("memory.reference", name=name), value)
    else:
        yield from _variable(state, address, name, slot.shape)
        if slot.passing.copies_back:
            address += slot.shape.size
            yield _pointer(address, words.plain("memory.reference", name=name), state.D[address])


def _pointer(address: int, holds: str, value: Place | Thunk) -> Row:
    if isinstance(value, Place) and value.frame:
        return Row(address, holds, str(value.address), target=value.address)
    return Row(address, holds, show(value))


def _descriptor(state: State, start: int, slot: Slot, words: Wording) -> Iterator[Row]:
    rank = slot.shape.rank
    bounds = product(range(1, rank + 1), ("lower", "upper"))
    for address, field in enumerate(state.layouts.convention.descriptor_cells(rank), start):
        dimension, key = next(bounds) if field == "bounds" else (0, field)
        key += "-of" if dimension and rank > 1 else ""
        value = state.D[address]
        holds = words.plain(f"descriptor.{key}", name=slot.name, dimension=dimension)
        yield Row(address, holds, show(value), target=value if field == "address" else None)


def _variable(state: State, start: int, name: str, shape: Shape) -> Iterator[Row]:
    notation = state.layouts.resolution.source.notation
    if not shape.rank:
        yield Row(start, name, show(state.D[start]), shape.width)
    elif shape.size > MOST_CELLS * shape.width or not state.layouts.rules.by_rows:
        yield Row(start, declared(name, shape.bounds, notation), "...", shape.size)
    else:
        for index, subscripts in enumerate(product(*(range(low, high + 1) for low, high in shape.bounds))):
            address = start + index * shape.width
            yield Row(address, subscripted(name, subscripts, notation), show(state.D[address]), shape.width)
