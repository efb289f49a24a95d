"""A teaching heap: a free list in address order, three ways to pick a block, splitting, coalescing and tags."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from examgen.model.language.packing import round_up

CELL = 4
"""In bytes. Every block has room for one."""


class Block(Struct, frozen=True, order=True, gc=False):
    start: int
    size: int
    """With its header and footer."""
    owner: str | None = None
    """The variable that points into it, or None if it is free."""

    @property
    def end(self) -> int:
        return self.start + self.size


Heap = tuple[Block, ...]
"""Every block, used or free, in address order."""


class Malloc(NamedTuple):
    name: str
    size: int

    def __str__(self) -> str:
        return f"{self.name} = malloc({self.size})"


class Free(NamedTuple):
    name: str

    def __str__(self) -> str:
        return f"free({self.name})"


Request = Malloc | Free


class Served(Struct, frozen=True, gc=False):
    """A request, and what it did to the heap."""

    request: Request
    before: Heap
    after: Heap
    block: Block
    """The one that `malloc` took, or that `free` released."""


class OutOfMemory(Exception):
    """No free block is large enough."""


POLICIES: dict[str, Callable[[Block], int]] = {
    "first-fit": attrgetter("start"),
    "best-fit": attrgetter("size"),
    "worst-fit": lambda block: -block.size,
}
"""Each takes the block for which this is least. A tie goes to the lowest address."""


def free_list(heap: Heap) -> list[Block]:
    return [block for block in heap if block.owner is None]


def block_of(heap: Heap, name: str) -> Block:
    for block in heap:
        if block.owner == name:
            return block
    raise LookupError(name)


def block_at(heap: Heap, address: int) -> Block:
    return next(block for block in heap if block.start <= address < block.end)


class Allocator:
    """A misconception overrides one method."""

    def __init__(self, policy: str, header: int, footer: int = 0, alignment: int = 1) -> None:
        """A block's size is a multiple of `alignment`."""
        self.policy, self.header, self.footer, self.alignment = policy, header, footer, alignment
        self.smallest = round_up(header + CELL + footer, alignment)

    def run(self, heap: Heap, requests: Iterable[Request]) -> list[Served]:
        """Raises `OutOfMemory`."""
        steps = []
        for request in requests:
            steps.append(self.malloc(heap, request) if isinstance(request, Malloc) else self.free(heap, request))
            heap = steps[-1].after
        return steps

    def needs(self, request: Malloc) -> int:
        return round_up(self.header + request.size + self.footer, self.alignment)

    def tag(self, block: Block) -> int:
        """The word in its header and its footer. The size is even, which leaves the lowest bit to mean "in use"."""
        return block.size + (block.owner is not None)

    def address(self, block: Block) -> int:
        """What `malloc` returns."""
        return block.start + self.header

    def choose(self, heap: Heap, size: int) -> Block:
        """The free block for a request that needs so many bytes."""
        fitting = [block for block in heap if block.owner is None and block.size >= size]
        if not fitting:
            raise OutOfMemory
        return min(fitting, key=POLICIES[self.policy])

    def splits_off(self, remainder: int) -> bool:
        return remainder >= self.smallest

    def malloc(self, heap: Heap, request: Malloc) -> Served:
        """The request takes the low end of its block, and the remainder too if that is too small to be a block."""
        size = self.needs(request)
        chosen = self.choose(heap, size)
        if self.splits_off(chosen.size - size):
            pieces = [Block(chosen.start, size, request.name), Block(chosen.start + size, chosen.size - size)]
        else:
            pieces = [Block(chosen.start, chosen.size, request.name)]
        at = heap.index(chosen)
        return Served(request, heap, (*heap[:at], *pieces, *heap[at + 1 :]), pieces[0])

    def neighbours(self, heap: Heap, freed: Block) -> list[Block]:
        """The free blocks that a freed one merges with."""
        at = heap.index(freed)
        return [block for block in heap[max(at - 1, 0) : at + 2] if block.owner is None]

    def free(self, heap: Heap, request: Free) -> Served:
        freed = block_of(heap, request.name)
        merging = sorted([freed, *self.neighbours(heap, freed)])
        at, start = heap.index(merging[0]), merging[0].start
        after = (*heap[:at], Block(start, merging[-1].end - start), *heap[at + len(merging) :])
        return Served(request, heap, after, freed)
