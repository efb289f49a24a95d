"""A real machine's frame, with high addresses at the top and each slot's offset from a register."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from examgen.columns import width
from examgen.document import Box, Figure, Label, Line
from examgen.model.native.arguments import Passed, slot
from examgen.model.native.call_frames import O32Frame, SystemVFrame
from examgen.model.native.x86 import Instruction, Pointers, Processor
from examgen.wording import Wording

ARROW = 5


class Cell(NamedTuple):
    offset: int
    size: int
    holds: str
    shaded: bool = False


def frame_figure(cells: Iterable[Cell], base: str, pointers: Mapping[int, str], words: Wording) -> Figure:
    """The gaps between cells, and down to the lowest pointer, are padding. `pointers` names registers by offset."""
    rows = sorted(cells)
    bounds = [Cell(min(rows[0].offset, *pointers), 0, ""), *rows]
    gaps = [(low.offset + low.size, high.offset) for low, high in pairwise(bounds)]
    rows += [Cell(start, end - start, words.plain("figure.padding"), True) for start, end in gaps if start < end]
    rows.sort(reverse=True)

    left = max(len(slot(base, row.offset)) for row in rows) + 1
    right = left + max(width(row.holds) for row in rows) + 9
    boxes, labels, lines = [], [], []
    for index, row in enumerate(rows):
        line, address, size = 2 * index + 1, slot(base, row.offset), str(row.size)
        boxes.append(Box(left, line - 1, right, line + 1, row.shaded))
        labels.append(Label(left - 1 - len(address), line, address))
        labels += [Label(left + 2, line, row.holds), Label(right - 1 - len(size), line, size)]
        if row.offset in pointers:
            lines.append(Line(((right + ARROW, line), (right, line))))
            labels.append(Label(right + ARROW + 2, line, pointers[row.offset], strong=True))
    columns = right + ARROW + 3 + max(map(width, pointers.values()))
    return Figure(columns, 2 * len(rows) + 1, tuple(boxes), tuple(labels), tuple(lines), words("figure.caption"))


def system_v_figure(frame: SystemVFrame, words: Wording, rsp: int | None = None) -> Figure:
    """From the stack arguments down. rsp is shown if its offset from rbp is given."""
    cells = [Cell(frame.first_argument + each.offset, each.size, each.parameter.name) for each in frame.on_stack]
    cells.append(Cell(frame.return_address, 8, words.term("return-address")))
    for index, register in enumerate(("rbp", *frame.function.saved)):
        cells.append(Cell(-8 * index, 8, words.plain("figure.saved", register=register)))
    cells += [Cell(each.address, each.size, each.member.name) for each in frame.variables]
    if rsp is not None and frame.outgoing:
        cells.append(Cell(rsp, frame.outgoing, words.plain("figure.outgoing")))
    return frame_figure(cells, "rbp", {0: "rbp"} if rsp is None else {0: "rbp", rsp: "rsp"}, words)


def entry_figure(start: Pointers, entry: Sequence[Instruction], words: Wording) -> Figure:
    """What a call and a prologue have put on the stack. The last instruction makes room for the locals."""
    after = list(Processor(start).run(entry))
    rsp, rbp = after[-1]
    cells = [Cell(rsp - rbp, after[-2].rsp - rsp, words.plain("figure.locals"))]
    for (operation, target, _), now in zip(entry, after, strict=True):
        if operation == "call":
            cells.append(Cell(now.rsp - rbp, 8, words.term("return-address")))
        elif operation == "push":
            holds = words.plain("figure.saved" if isinstance(target, str) else "figure.argument", register=str(target))
            cells.append(Cell(now.rsp - rbp, 8, holds))
    return frame_figure(cells, "rbp", {0: f"rbp = 0x{rbp:X}", rsp - rbp: f"rsp = 0x{rsp:X}"}, words)


def o32_arguments_figure(passed: Sequence[Passed], words: Wording) -> Figure:
    cells = []
    for parameter, registers, offset, size in passed:
        kept = words.plain("figure.reserved", name=parameter.name, registers=":".join(registers))
        cells.append(Cell(offset, size, kept if registers else parameter.name))
    return frame_figure(cells, "$sp", {0: "$sp"}, words)


def o32_figure(frame: O32Frame, words: Wording) -> Figure:
    cells = [Cell(0, frame.outgoing, words.plain("figure.outgoing"))]
    cells += [Cell(each.address, each.size, each.member.name) for each in frame.variables]
    cells += [Cell(at, 4, words.plain("figure.saved", register=register)) for register, at in frame.saved().items()]
    return frame_figure(cells, "$sp", {0: "$sp"}, words)
