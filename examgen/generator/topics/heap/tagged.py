"""The problem that `tags` poses: a heap whose blocks have headers and footers, and a few calls."""

from functools import cached_property
from itertools import accumulate
from random import Random

from msgspec import Struct

from examgen.generator.kind import Setting, Unfit
from examgen.model.native.heap import Allocator, Block, Free, Heap, Malloc, Request, Served, free_list

LAYOUTS = (".a.b.c", "a.b.c.", ".a.bc.", ".ab.c.", "a.b.cd", "a.bc.d", "ab.c.d")
"""Used blocks by name, and free ones as dots."""
USED_SIZES, FREE_SIZES = range(16, 72, 8), range(16, 104, 8)


def tagging(rules: type[Allocator]) -> Allocator:
    return rules("first-fit", header=4, footer=4, alignment=8)


TRUE = tagging(Allocator)


class Problem(Struct, frozen=True, dict=True):
    heap: Heap
    requests: tuple[Request, ...]
    """A `malloc`, a `free` of a block that was there at the start, and perhaps more."""
    sought: Block | None = None
    """The free block that a request of unknown size gets."""

    @cached_property
    def steps(self) -> list[Served]:
        return TRUE.run(self.heap, self.requests)

    @cached_property
    def passed_over(self) -> int:
        """The size of the largest free block below the sought one."""
        return max((each.size for each in free_list(self.heap) if self.sought and each < self.sought), default=0)


def draw(random: Random, setting: Setting) -> Problem:
    is_easy, is_hard = setting.difficulty == "easy", setting.difficulty == "hard"
    heap = after = _heap(random, least_free=3 if is_hard else 2)
    requests: list[Request] = []
    for name in "p" if is_easy or setting.short else "pq":
        requests.append(_allocation(random, after, name, is_round=is_easy, leaves_sliver=is_hard and name == "p"))
        after = TRUE.run(after, requests[-1:])[0].after
        if name == "p" or is_hard:
            requests.append(_release(random, after, heap, on_both_sides=not is_easy and name == "p"))
            after = TRUE.run(after, requests[-1:])[0].after
    if is_easy:
        return Problem(heap, tuple(requests))
    free = free_list(heap)
    first_taken = TRUE.run(heap, requests[:1])[0].after
    larger = [each for at, each in enumerate(free) if at and each.size > max(other.size for other in free[:at])]
    if not (untaken := [each for each in larger if each in first_taken]):
        raise Unfit("no other request would pass over a free block")
    return Problem(heap, tuple(requests), random.choice(untaken))


def _heap(random: Random, least_free: int) -> Heap:
    """It starts one header short of an aligned address."""
    layout = random.choice([each for each in LAYOUTS if each.count(".") >= least_free])
    sizes = [random.choice(FREE_SIZES if each == "." else USED_SIZES) for each in layout]
    starts = accumulate(sizes, initial=random.randrange(104, 480, TRUE.alignment) - TRUE.header)
    return tuple(
        Block(start, size, None if name == "." else name)
        for name, size, start in zip(layout, sizes, starts, strict=False)
    )


def _allocation(random: Random, heap: Heap, name: str, is_round: bool, leaves_sliver: bool) -> Malloc:
    unit, sizes = TRUE.alignment, [each.size for each in free_list(heap)]
    if leaves_sliver:
        needs = [size - unit for size in sizes if size - unit >= TRUE.smallest]
    else:
        needs = list(range(TRUE.smallest, random.choice(sizes) - TRUE.smallest + 1, unit))
    if not (needs := [need for need in needs if (TRUE.choose(heap, need).size - need == unit) == leaves_sliver]):
        raise Unfit("no request leaves the right remainder")
    return Malloc(
        name, random.choice(needs) - TRUE.header - TRUE.footer - (0 if is_round else random.randrange(1, unit))
    )


def _release(random: Random, heap: Heap, at_first: Heap, on_both_sides: bool) -> Free:
    """Frees an inner block that has a free one below it and, by preference, one above it too."""
    inner = [
        (block.owner, above.owner is None)
        for below, block, above in zip(heap, heap[1:], heap[2:], strict=False)
        if block.owner and block in at_first and below.owner is None
    ]
    if not inner:
        raise Unfit("no block would merge with the one below it")
    return Free(random.choice([name for name, both in inner if both == on_both_sides] or [inner[0][0]]))
