"""A heap that is partly in use, and requests on which the three policies disagree."""

from itertools import accumulate
from operator import ne
from random import Random
from typing import NamedTuple

from examgen.generator.kind import Setting, Unfit
from examgen.model.native.heap import (
    CELL,
    POLICIES,
    Allocator,
    Block,
    Free,
    Heap,
    Malloc,
    OutOfMemory,
    Request,
    Step,
    block_of,
    free_list,
)

MOST_BYTES = 176
"""A larger heap, drawn to scale, would not fit the page."""
LAYOUTS = (".a.b.c.d", "a.b.c.d.", ".a.bc.d.", ".ab.c.d.", ".a.b.cd.")
"""Used blocks by name, and free ones as dots."""
ORDERS = ("mfmfm", "mffmm", "mmffm", "mfmmf", "mmfmf")
"""The order of the calls of `malloc` and `free`."""
SIZES = range(8, 32, CELL)
"""What a request may ask for, in bytes."""


class Problem(NamedTuple):
    heap: Heap
    header: int
    requests: tuple[Request, ...]
    listed: str
    """The policy whose free list is asked for."""

    def steps(self, allocator: Allocator) -> list[Step]:
        return allocator.run(self.heap, self.requests)


def addresses(allocator: Allocator, steps: list[Step]) -> list[int]:
    """What each `malloc` returns."""
    return [
        allocator.address(block_of(after, request.name)) for request, _, after in steps if isinstance(request, Malloc)
    ]


def draw(random: Random, setting: Setting) -> Problem:
    header = random.choice((4, 8)) if setting.difficulty == "hard" else 0
    order = "mmmm" if setting.difficulty == "easy" else random.choice(ORDERS)
    heap = draw_heap(random, header)
    requests = draw_requests(random, order, draw_first_size(random, heap, header))
    seen: list[list[int]] = []
    listable = []
    for policy in POLICIES:
        allocator = Allocator(policy, header)
        try:
            steps = allocator.run(heap, requests)
        except OutOfMemory:
            raise Unfit("a request cannot be met") from None
        returned = addresses(allocator, steps)
        if any(sum(map(ne, returned, other)) < 2 for other in seen):
            raise Unfit("two policies differ in fewer than two addresses")
        seen.append(returned)
        if is_worth_listing(allocator, steps):
            listable.append(policy)
    if not listable:
        raise Unfit("no policy leaves a free list that is worth asking for")
    return Problem(heap, header, requests, random.choice(listable))


def is_worth_listing(allocator: Allocator, steps: list[Step]) -> bool:
    """Whether two to four blocks end up free and, with headers, a remainder is too small to split off."""
    if not 2 <= len(free_list(steps[-1].after)) <= 4:
        return False
    return not allocator.header or any(
        isinstance(request, Malloc) and block_of(after, request.name).size > allocator.needs(request)
        for request, _, after in steps
    )


def draw_heap(random: Random, header: int) -> Heap:
    layout, free, used = random.choice(LAYOUTS), range(12 + header, 44, CELL), range(max(8, header + CELL), 20, CELL)
    sizes = [random.choice(free if name == "." else used) for name in layout]
    if sum(sizes) > MOST_BYTES:
        raise Unfit("the heap is too large to draw")
    starts = accumulate(sizes, initial=random.randrange(100, 900, 100))
    return tuple(map(Block, starts, sizes, [None if name == "." else name for name in layout]))


def draw_first_size(random: Random, heap: Heap, header: int) -> int:
    """A size for which each policy picks a different block. Most dull heaps are refused here, before any run."""
    free = free_list(heap)
    for size in random.sample(SIZES, len(SIZES)):
        fitting = [block for block in free if block.size >= header + size]
        if len(fitting) >= len(POLICIES) == len({min(fitting, key=rank) for rank in POLICIES.values()}):
            return size
    raise Unfit("two policies agree on any first request")


def draw_requests(random: Random, order: str, first_size: int) -> tuple[Request, ...]:
    later_sizes = random.sample([size for size in SIZES if size != first_size], 3)
    names, sizes = iter("pqrs"), iter([first_size, *later_sizes])
    live = list("abcd")
    requests: list[Request] = []
    for call in order:
        if call == "m":
            requests.append(Malloc(next(names), next(sizes)))
            live.append(requests[-1].name)
        else:
            # Freeing the block that was made just before would only undo that step.
            just_made = requests[-1].name
            requests.append(Free(random.choice([name for name in live if name != just_made])))
            live.remove(requests[-1].name)
    return tuple(requests)
