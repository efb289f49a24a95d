from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from examgen.model.native.heap import CELL, POLICIES, Allocator, Block, Free, Malloc, OutOfMemory, block_of

START, SIZE = 100, 240
EMPTY = (Block(START, SIZE),)


@st.composite
def histories(draw):
    """An allocator, each heap that random requests lead it through, and the requests that are still live."""
    allocator = Allocator(draw(st.sampled_from(list(POLICIES))), draw(st.sampled_from([0, 4, 8])))
    heaps, live = [EMPTY], {}
    for number in range(draw(st.integers(1, 30))):
        if live and draw(st.integers(0, 2)) == 0:
            name = draw(st.sampled_from(list(live)))
            heaps.append(allocator.free(heaps[-1], Free(name)).after)
            del live[name]
        else:
            request = Malloc(f"p{number}", CELL * draw(st.integers(1, 12)))
            with suppress(OutOfMemory):
                heaps.append(allocator.malloc(heaps[-1], request).after)
                live[request.name] = request.size
    return allocator, heaps, live


@given(histories())
def test_blocks_never_overlap(history):
    for heap in history[1]:
        assert all(lower.start < lower.end <= upper.start for lower, upper in pairwise(heap))


@given(histories())
def test_no_byte_is_lost(history):
    for heap in history[1]:
        assert [byte for block in heap for byte in range(block.start, block.end)] == list(range(START, START + SIZE))


@given(histories(), st.data())
def test_freeing_everything_leaves_one_block(history, data):
    allocator, heaps, live = history
    frees = map(Free, data.draw(st.permutations(list(live))))
    assert [heaps[-1], *(step.after for step in allocator.run(heaps[-1], frees))][-1] == EMPTY


@given(histories())
def test_a_live_block_holds_its_request_and_wastes_less_than_a_block(history):
    allocator, heaps, live = history
    for name, size in live.items():
        block = block_of(heaps[-1], name)
        assert 0 <= block.end - allocator.address(block) - size < allocator.header + CELL


@pytest.mark.parametrize(("policy", "start"), [("first-fit", 0), ("best-fit", 20), ("worst-fit", 32)])
def test_a_tie_goes_to_the_lowest_address(policy, start):
    holes = [Block(0, 16), Block(20, 8), Block(32, 24), Block(60, 8), Block(72, 24)]
    heap = tuple(sorted([*holes, *(Block(hole.end, 4, f"u{hole.end}") for hole in holes)]))
    assert Allocator(policy, 0).malloc(heap, Malloc("p", 8)).block.start == start


def test_a_request_needs_room_for_its_header():
    with pytest.raises(OutOfMemory):
        Allocator("first-fit", 4).malloc(EMPTY, Malloc("p", SIZE))
