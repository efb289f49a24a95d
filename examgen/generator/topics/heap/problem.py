"""A heap that is partly in use, and requests on which the three policies disagree."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, pairwise
from operator import eq, ne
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
    Served,
    free_list,
)

MOST_BYTES = 176
"""A larger heap, drawn to scale, would not fit the page."""
LAYOUTS = (".a.b.c.d", "a.b.c.d.", ".a.bc.d.", ".ab.c.d.", ".a.b.cd.")
"""Used blocks by name, and free ones as dots."""
HOLES = LAYOUTS[0].count(".")
ORDERS = {"easy": ("mmmm",), "short": ("mfmm", "mmfm"), "usual": ("mfmfm", "mffmm", "mmffm")}
"""The order of the calls of `malloc` and `free`."""
SIZES = range(8, 32, CELL)
"""What a request may ask for, in bytes."""


class Problem(NamedTuple):
    heap: Heap
    header: int
    requests: tuple[Request, ...]
    listed: str
    """The policy whose free list is asked for."""
    last: Request
    """It runs after the requests and before that list is read, so that working out the addresses does not show it."""
    hidden: str
    """The policy to be inferred."""
    trial: tuple[Malloc, ...]
    """Other requests to the same heap. What the first returns is told, and fits no other policy."""
    given: bool = True

    @property
    def frees(self) -> bool:
        return any(isinstance(request, Free) for request in (*self.requests, self.last))


def addresses(allocator: Allocator, steps: list[Served]) -> list[int]:
    """What each `malloc` returns."""
    return [allocator.address(step.block) for step in steps if isinstance(step.request, Malloc)]


def draw(random: Random, setting: Setting) -> Problem:
    is_easy, header = setting.difficulty == "easy", random.choice((4, 8)) if setting.difficulty == "hard" else 0
    order = random.choice(ORDERS["easy" if is_easy else "short" if setting.short else "usual"])
    holes, first_size = draw_holes(random, header)
    heap = draw_heap(random, holes, header)
    requests = draw_requests(random, order, first_size)
    runs: dict[str, list[Served]] = {}
    seen: list[list[int]] = []
    for policy in POLICIES:
        allocator = Allocator(policy, header)
        runs[policy] = served(allocator, heap, requests)
        returned = addresses(allocator, runs[policy])
        if any(sum(map(ne, returned, other)) < 2 for other in seen):
            raise Unfit("two policies differ in fewer than two addresses")
        if setting.short and policy == "best-fit" and any(map(eq, returned, seen[0])):
            raise Unfit("first and best fit agree on an address")
        seen.append(returned)
    listable = [each for each in ("first-fit", "best-fit") if not header or has_sliver(runs[each], header)]
    if not listable:
        raise Unfit("no remainder is too small to split off")
    listed = random.choice(listable)
    last = draw_last(random, Allocator(listed, header), runs[listed][-1], is_easy)
    return Problem(heap, header, requests, listed, last, *draw_trial(random, heap, header, first_size), setting.given)


def served(allocator: Allocator, heap: Heap, requests: Sequence[Request]) -> list[Served]:
    try:
        return allocator.run(heap, requests)
    except OutOfMemory:
        raise Unfit("a request cannot be met") from None


def has_sliver(steps: list[Served], header: int) -> bool:
    return any(isinstance(step.request, Malloc) and step.block.size > header + step.request.size for step in steps)


def draw_last(random: Random, allocator: Allocator, previous: Served, is_easy: bool) -> Request:
    """An easy question only allocates. Any other frees a block below a free one, so that some start changes."""
    heap = previous.after
    merging = [Free(block.owner) for block, above in pairwise(heap) if block.owner and not above.owner]
    choices: Sequence[Request] = [Malloc("t", size) for size in SIZES] if is_easy else merging
    for last in random.sample(choices, len(choices)):
        with suppress(OutOfMemory):
            if last.name != previous.request.name and 2 <= len(free_list(allocator.run(heap, [last])[0].after)) <= 4:
                return last
    raise Unfit("no free list is worth asking for")


def draw_trial(random: Random, heap: Heap, header: int, taken: int) -> tuple[str, tuple[Malloc, ...]]:
    """A policy and three requests. No other policy agrees with it on the first, or on the rest.

    The first is not of the size that is `taken`, since its address would then be part of another answer.
    """
    allocators = [Allocator(policy, header) for policy in random.sample(list(POLICIES), len(POLICIES))]
    for size in random.sample([size for size in SIZES if size != taken], len(SIZES) - 1):
        trial = tuple(map(Malloc, "xyz", [size, *random.sample(SIZES[:4], 2)]))
        with suppress(OutOfMemory):
            firsts = [each.choose(heap, header + size) for each in allocators]
            if telling := [index for index, block in enumerate(firsts) if firsts.count(block) == 1]:
                rests = [addresses(each, each.run(heap, trial))[1:] for each in allocators]
                if rests.count(rests[telling[0]]) == 1:
                    return allocators[telling[0]].policy, trial
    raise Unfit("no address tells the policy")


def draw_holes(random: Random, header: int) -> tuple[list[int], int]:
    """The sizes of the free blocks, and that of a request for which each policy picks another of them."""
    holes = random.choices(range(12 + header, 44, CELL), k=HOLES)
    fitting = {size: [hole for hole in holes if hole >= header + size] for size in SIZES}
    if not (telling := [size for size, fit in fitting.items() if fit and min(fit) < fit[0] < max(fit)]):
        raise Unfit("two policies agree on any first request")
    return holes, random.choice(telling)


def draw_heap(random: Random, holes: Sequence[int], header: int) -> Heap:
    layout, free, used = random.choice(LAYOUTS), iter(holes), range(max(8, header + CELL), 20, CELL)
    sizes = [next(free) if name == "." else random.choice(used) for name in layout]
    if sum(sizes) > MOST_BYTES:
        raise Unfit("the heap is too large to draw")
    starts = accumulate(sizes, initial=random.randrange(100, 800, 20))
    return tuple(map(Block, starts, sizes, [None if name == "." else name for name in layout]))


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
