"""A heap and what a request does to it, in words."""

from collections.abc import Iterable

from examgen.document import Table, Text, code, table
from examgen.generator.kind import Facts
from examgen.model.native.heap import Allocator, Block, Free, Heap, Served, block_at, free_list
from examgen.wording import Wording


def blocks_table(heap: Heap, words: Wording) -> Table:
    return table(
        [words("blocks.start"), *(block.start for block in heap)],
        [words("blocks.size"), *(block.size for block in heap)],
        [words("blocks.owner"), *(code(block.owner) if block.owner else words("blocks.free") for block in heap)],
    )


def written(block: Block) -> str:
    return f"({block.start}, {block.size})"


def listed(blocks: Iterable[Block], words: Wording) -> Text:
    return words.commas(map(written, blocks))


def explain(allocator: Allocator, step: Served, words: Wording) -> Text:
    request, before = step.request, step.before
    if isinstance(request, Free):
        freed = step.block
        if not (neighbours := allocator.neighbours(before, freed)):
            return words("step.freed", call=str(request), freed=written(freed))
        merged = block_at(step.after, freed.start)
        beside = words.series(map(written, neighbours))
        return words("step.merged", call=str(request), freed=written(freed), neighbours=beside, merged=written(merged))

    need, header = allocator.needs(request), allocator.header
    chosen, taken = allocator.choose(before, need), step.block
    facts: Facts = {
        "call": str(request),
        "name": request.name,
        "need": f"{header} + {request.size} = {need}" if header else need,
        "free": listed(free_list(before), words),
        "chosen": written(chosen),
        "address": f"{taken.start} + {header} = {allocator.address(taken)}" if header else taken.start,
        "start": taken.end,
        "rest": chosen.size - need,
    }
    outcome = "split" if taken.size < chosen.size else "sliver" if chosen.size > need else "exact"
    choice = words("step.malloc", which=words(f"step.which.{allocator.policy}"), **facts)
    return words.prose(choice, words(f"step.{outcome}", **facts)).text
