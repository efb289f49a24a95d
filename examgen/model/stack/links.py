"""The ways of reaching the frame of an enclosing routine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from examgen.model.stack.memory import Frame

if TYPE_CHECKING:
    from examgen.model.stack.machine import Machine


class StaticChain:
    """Each frame holds a static link, and a non-local access follows the links."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.static_link = machine.header.get("static-link", 0)

    @staticmethod
    def cells_after_header(depth: int) -> int:
        return 0

    def f(self, k: int) -> int:
        """The base of the frame k levels out: f(0) = current, and f(k) = D[f(k - 1) + static link]."""
        D, base = self.machine.D, self.machine.current
        for _ in range(k):
            base = D[base + self.static_link]
        return base

    def link(self, frame: Frame) -> None:
        """Ties a new frame to the one that encloses it."""
        self.machine.D[frame.base + self.static_link] = frame.parent and frame.parent.base

    def unlink(self, frame: Frame) -> None:
        """Undoes `link`, as the frame's routine returns."""

    def borrow(self, frame: Frame) -> None:
        """Prepares for a thunk to run in an older frame."""

    def give_back(self) -> None:
        """Undoes the last `borrow`."""


class GlobalDisplay(StaticChain):
    """One array has an entry for each depth. A frame saves the entry that it replaces, in the static link's cell."""

    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        self.display: dict[int, int | None] = {}
        self.replaced: list[dict[int, int | None]] = []

    def f(self, k: int) -> int:
        base = self.display[self.machine.frame.layout.depth - k]
        assert base is not None
        return base

    def link(self, frame: Frame) -> None:
        self.borrow(frame.parent)
        self.machine.D[frame.base + self.static_link] = self.display.get(frame.layout.depth)
        self.display[frame.layout.depth] = frame.base

    def unlink(self, frame: Frame) -> None:
        self.display[frame.layout.depth] = self.machine.D[frame.base + self.static_link]
        self.give_back()

    def borrow(self, frame: Frame | None) -> None:
        """Rebuilds the entries up to the frame's depth. Only a thunk or a passed routine finds any of them wrong."""
        wanted = {each.layout.depth: each.base for each in frame.chain()} if frame else {}
        self.replaced.append({depth: self.display.get(depth) for depth in wanted})
        self.display.update(wanted)

    def give_back(self) -> None:
        self.display.update(self.replaced.pop())


class CopiedDisplay(StaticChain):
    """After its header, a frame holds the display of the frame that encloses it, and then its own base."""

    @staticmethod
    def cells_after_header(depth: int) -> int:
        return depth + 1

    def f(self, k: int) -> int:
        machine = self.machine
        base: int = machine.D[machine.current + len(machine.header) + machine.frame.layout.depth - k]
        return base

    def link(self, frame: Frame) -> None:
        super().link(frame)
        D, start, depth = self.machine.D, len(self.machine.header), frame.layout.depth
        if frame.parent:
            for entry in range(start, start + depth):
                D[frame.base + entry] = D[frame.parent.base + entry]
        D[frame.base + start + depth] = frame.base


class NoLinks(StaticChain):
    """Without nesting, or with fixed frames, the compiler knows where every non-local variable is."""

    def f(self, k: int) -> int:
        return self.machine.frame.chain()[k].base

    def link(self, frame: Frame) -> None:
        pass
