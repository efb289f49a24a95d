"""Frames as the compiler lays them out: a row for each item, with no values."""

from collections.abc import Sequence

from examgen.document import Figure, Text
from examgen.model.stack.layout import Layout, Layouts
from examgen.model.stack.passing import ByReference
from examgen.views.sections import Row, Section, sections_figure
from examgen.wording import Wording


def offsets_figure(layouts: Layouts, layout: Layout, words: Wording) -> Figure:
    """One frame, with each item's offset."""
    return layouts_figure(layouts, [(layout, 0)], words("layout.caption", routine=layout.routine.name), words)


def layouts_figure(layouts: Layouts, placed: Sequence[tuple[Layout, int]], caption: Text, words: Wording) -> Figure:
    """Frames at the given bases, lowest first."""
    sections = [Section(layout.routine.name, _rows(layouts, layout, base, words)) for layout, base in placed]
    return sections_figure(sections, {}, caption)


def _rows(layouts: Layouts, layout: Layout, base: int, words: Wording) -> list[Row]:
    held = {offset: (words.term(cell), 1) for offset, cell in enumerate(layouts.header)}
    for slot in layout.slots:
        is_address = isinstance(slot.passing, ByReference)
        held[slot.offset] = words.plain("memory.reference", name=slot.name) if is_address else slot.name, slot.size
    if layout.result:
        held.setdefault(layout.result.offset, (words.plain("memory.result"), layout.result.size))
    if count := layouts.convention.temporaries:
        held[layout.size - count] = words.plain("memory.temporaries"), count
    return [
        Row(base + offset, holds, words.plain("layout.cells", count=size) if size > 1 else "", size)
        for offset, (holds, size) in sorted(held.items())
    ]
