"""A heap that is partly in use, and requests on which the three policies disagree."""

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
    problem = Problem(draw_heap(random, header), header, draw_requests(random, order), random.choice(list(POLICIES)))
    seen = []
    for policy in POLICIES:
        allocator = Allocator(policy, header)
        try:
            steps = problem.steps(allocator)
        except OutOfMemory:
            raise Unfit("a request cannot be met") from None
        if (returned := addresses(allocator, steps)) in seen:
            raise Unfit("two policies give the same addresses")
        if policy == problem.listed and not 2 <= len(free_list(steps[-1].after)) <= 4:
            raise Unfit("the free list is too short or too long")
        seen.append(returned)
    return problem


def draw_heap(random: Random, header: int) -> Heap:
    blocks, start = [], random.randrange(100, 900, 100)
    for name in random.choice(LAYOUTS):
        if name == ".":
            blocks.append(Block(start, random.randrange(12 + header, 44, CELL)))
        else:
            blocks.append(Block(start, random.randrange(max(8, header + CELL), 20, CELL), name))
        start = blocks[-1].end
    if start - blocks[0].start > MOST_BYTES:
        raise Unfit("the heap is too large to draw")
    return tuple(blocks)


def draw_requests(random: Random, order: str) -> tuple[Request, ...]:
    names, sizes = iter("pqrs"), iter(random.sample(range(8, 32, CELL), 4))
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
