"""The heap's blocks after each step: to scale, or with their tags."""

from collections.abc import Sequence

from examgen.document import Box, Figure, Label, centred
from examgen.model.native.heap import Allocator, Block, Served
from examgen.wording import Wording

BYTES_A_COLUMN = 2
COLUMNS_A_FIELD = 4
ROWS_A_STRIP = 6
"""A title, the three rows of the blocks, their addresses, and a gap."""


def heap_figure(steps: Sequence[Served], words: Wording) -> Figure:
    """A strip for the heap at the start, and one after each step. Blocks in use are shaded.

    A block has its address below it if it is wide enough.
    """
    strips = [(words.plain("figure.start"), steps[0].before), *((str(step.request), step.after) for step in steps)]
    boxes: list[Box] = []
    labels: list[Label] = []
    origin, end = steps[0].before[0].start, steps[0].before[-1].end
    for index, (title, heap) in enumerate(strips):
        top, right = index * ROWS_A_STRIP + 1, 0
        labels.append(Label(0, top - 1, title, strong=True))
        for block in heap:
            left, right, address = right, (block.end - origin) // BYTES_A_COLUMN, str(block.start)
            boxes.append(Box(left, top, right, top + 2, shaded=block.owner is not None))
            labels.append(centred(_inscription(block, right - left - 1), left, right, top + 1))
            if right - left > len(address):
                labels.append(Label(left, top + 3, address))
        labels.append(Label(right, top + 3, str(end)))
    columns = right + len(str(end))
    return Figure(columns, len(strips) * ROWS_A_STRIP - 1, tuple(boxes), tuple(labels), (), words("figure.caption"))


def tags_figure(allocator: Allocator, steps: Sequence[Served], words: Wording) -> Figure:
    """A strip after each step. A block is its header, its inside and its footer, over the address of the header."""
    boxes: list[Box] = []
    labels: list[Label] = []
    for index, step in enumerate(steps):
        top, left = index * ROWS_A_STRIP + 1, 0
        labels.append(Label(0, top - 1, str(step.request), strong=True))
        for block in step.after:
            labels.append(Label(left, top + 3, str(block.start)))
            tag = str(allocator.tag(block))
            for text in (tag, block.owner or "", tag):
                boxes.append(Box(left, top, left + COLUMNS_A_FIELD, top + 2, shaded=block.owner is not None))
                labels += [centred(text, left, left + COLUMNS_A_FIELD, top + 1)] if text else []
                left += COLUMNS_A_FIELD
    columns, rows = max(box.right for box in boxes) + 1, len(steps) * ROWS_A_STRIP - 1
    return Figure(columns, rows, tuple(boxes), tuple(labels), (), words("tags.caption"))


def _inscription(block: Block, room: int) -> str:
    if block.owner is None:
        return str(block.size)
    both = f"{block.owner}:{block.size}"
    return both if len(both) <= room else block.owner
