"""The collectors that find the live objects by following pointers from the roots."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from examgen.model.native.garbage.graph import Graph, Pointer


class Marker:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.marked: list[str] = []

    def run(self) -> list[str]:
        """The objects in the order in which they are marked."""
        for name in self.roots():
            self.mark(name)
        return self.marked

    def mark(self, name: str) -> None:
        if name not in self.marked:
            self.marked.append(name)
            for target in self.successors(name):
                self.mark(target)

    def roots(self) -> list[str]:
        return self.graph.targets(None)

    def successors(self, name: str) -> list[str]:
        return self.graph.targets(name)


class FreeBlock(NamedTuple):
    start: int
    size: int
    objects: tuple[str, ...]
    """Those whose room it is."""


class Sweeper:
    def sweep(self, graph: Graph, marked: Collection[str]) -> list[FreeBlock]:
        """The free list, in address order."""
        free: list[FreeBlock] = []
        for name, address in graph.addresses().items():
            if name not in marked:
                block = free.pop() if free and self.merges(free[-1], address) else FreeBlock(address, 0, ())
                free.append(FreeBlock(block.start, block.size + graph.sizes[name], (*block.objects, name)))
        return free

    def merges(self, block: FreeBlock, address: int) -> bool:
        return block.start + block.size == address


class Compactor:
    """Slides the marked objects to the start of the heap."""

    def __init__(self, graph: Graph, marked: Sequence[str]) -> None:
        self.graph, self.free = graph, graph.start
        self.new_address: dict[str, int] = {}
        for name in self.in_order(marked):
            self.new_address[name] = self.free
            self.free += graph.sizes[name]

    def in_order(self, marked: Sequence[str]) -> Sequence[str]:
        return [name for name in self.graph.objects if name in marked]

    def updated(self, pointer: Pointer, target: str) -> int:
        """What the pointer holds afterwards."""
        return self.new_address[target]


class Round(NamedTuple):
    """The scanning of one copy, or of the roots, and where it leaves the two pointers."""

    scanned: str | None
    copied: list[str]
    scan: int
    free: int


class Cheney:
    """The copies between `scan` and `free` are its queue."""

    def __init__(self, graph: Graph, to_space: int) -> None:
        self.graph, self.scan, self.free = graph, to_space, to_space
        self.copies: list[str] = []
        self.forwarding: dict[str, int] = {}
        self.rounds: list[Round] = []
        self.scan_pointers(None)
        for name in self.copies:  # it grows meanwhile
            self.scan += graph.sizes[name]
            self.scan_pointers(name)

    def scan_pointers(self, holder: str | None) -> None:
        before = len(self.copies)
        for target in self.graph.targets(holder):
            if self.needs_copy(target):
                self.copy(target)
        self.rounds.append(Round(holder, self.copies[before:], self.scan, self.free))

    def needs_copy(self, name: str) -> bool:
        return name not in self.forwarding

    def copy(self, name: str) -> None:
        self.copies.append(name)
        self.forwarding.setdefault(name, self.free)
        self.free += self.graph.sizes[name]

    def scan_and_free(self, scanned: int) -> tuple[int, int]:
        """When this many copies have been scanned."""
        return self.rounds[scanned].scan, self.rounds[scanned].free

    def held(self, holder: str | None, target: str, scanned: int) -> int:
        """What a copy's pointer to the target holds when this many copies have been scanned."""
        return self.forwarding[target] if holder in self.copies[:scanned] else self.graph.addresses()[target]


class MinorCollector(Marker):
    """Marks only young objects. The remembered set stands in for all of the old generation."""

    def __init__(self, graph: Graph, old: Collection[str]) -> None:
        super().__init__(graph)
        self.old = old

    def remembered(self) -> list[str]:
        return [name for name in self.graph.objects if name in self.old and self.young_targets(name)]

    def roots(self) -> list[str]:
        return [target for holder in (None, *self.remembered()) for target in self.young_targets(holder)]

    def successors(self, name: str) -> list[str]:
        return self.young_targets(name)

    def young_targets(self, holder: str | None) -> list[str]:
        return [target for target in self.graph.fields(holder).values() if target and target not in self.old]

    def remembered_next(self, aged: Collection[str]) -> list[str]:
        """The remembered set once the collection has run, and has promoted the survivors among the aged objects."""
        return MinorCollector(self.graph, [*self.old, *(name for name in self.marked if name in aged)]).remembered()
