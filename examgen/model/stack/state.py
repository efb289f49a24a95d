"""The machine at one moment, and what can be read off it."""

from typing import Any

from msgspec import Struct

from examgen.model.stack.layout import Layouts, Slot
from examgen.model.stack.memory import Cells, Frame, Place


class State(Struct, frozen=True, eq=False):
    layouts: Layouts
    frames: tuple[Frame, ...]
    """Bottom first."""
    running: Frame
    """The top frame, unless a thunk is running in an older one."""
    D: Cells
    free: int
    output: tuple[int, ...]

    @property
    def current(self) -> int:
        return self.running.base

    def size(self, frame: Frame) -> int:
        """The number of cells from the frame's base up: its fixed part and the data of its semi-dynamic arrays."""
        return frame.layout.size + sum(data.shape.size for _, data in self.semi_dynamic(frame))

    def semi_dynamic(self, frame: Frame) -> list[tuple[Slot, Place]]:
        """The frame's semi-dynamic arrays that have been allocated, each with its data."""
        arrays = [slot for slot in frame.layout.variables if slot.shape.is_semi_dynamic]
        return [(slot, data) for slot in arrays if (data := slot.data(self.D, frame, self.layouts.convention))]

    def value(self, frame: Frame, slot: Slot) -> Any:
        """What a parameter or a variable holds. An array gives the list of its elements."""
        if slot.shape.is_semi_dynamic:
            data = slot.data(self.D, frame, self.layouts.convention)
            return data and data.contents()[:: slot.shape.width]
        return slot.value_in(self.D, frame.base + slot.offset)

    def display(self) -> list[Frame]:
        """The display's entries from the outermost depth to the running one."""
        return self.running.chain()[::-1]

    def saved_display(self) -> list[Frame | None]:
        """For each frame, the entry of a global display that it replaced."""
        entries: dict[int, Frame] = {}
        saved = []
        for frame in self.frames:
            saved.append(entries.get(frame.layout.depth))
            entries.update({each.layout.depth: each for each in frame.chain()})
        return saved
