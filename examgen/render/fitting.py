"""What stands beside what. It goes by estimates in points, for text of 10 pt and listings of 8.5 pt."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import ceil

from examgen.columns import width
from examgen.document import Bullets, Figure, Listing, Paragraph, Picture, Span, Table, Text, plain
from examgen.exam import Form
from examgen.render.drawing.geometry import Geometry
from examgen.render.folding import characters_across, columns_of
from examgen.render.items import Beside, Blanks, Grid, Heading, Item, Room, Together

PAGE_WIDTH, SEALED_WIDTH, GUTTER, NARROWEST = 510, 473, 14, 160
PAGE_HEIGHT = 700
"""On the shorter of the two sizes of paper."""
EM, LETTER, CAPITAL, CODE_LETTER, FIGURE_EM = 10, 4.8, 6.8, 5.12, 8.5
LETTERS = dict.fromkeys(" .,:;|()[]fijlrt", 2.9) | dict.fromkeys("mw", 7.7) | dict.fromkeys("+=−×", 5.5)
BOLDER, RAGGED = 1.1, 12
LINE, CODE_LINE, WRITING_LINE, ROW_OF_BOXES, GAP = 13, 9.3, 22.7, 34, 5
BOX, WIDE_BOX, HANDWRITTEN_LETTER = 32, 68, 7
SHORT_LINE, CELL_PADDING, EMPTY_LINE = 80, 8, 3.7
OVERHANG = 0.5
"""The share of an item's height that may hang below the listing that it stands beside."""


def side_by_side(items: Iterable[Item], across: float) -> Iterator[Item]:
    """The items in the same order, each listing or figure having beside it as many of the next ones as fit there."""
    waiting = deque(items)
    while waiting:
        item = waiting.popleft()
        if isinstance(item, Listing | Figure) and (right := _taken_beside(item, waiting, across)):
            yield Beside(item, right)
        else:
            yield item


def _taken_beside(left: Listing | Figure, waiting: deque[Item], across: float) -> tuple[Item, ...]:
    column, free = column_beside(left, across), height(left, across)
    taken: list[Item] = []
    while waiting and column >= NARROWEST and least_width(waiting[0]) <= column:
        if isinstance(left, Listing) and _begins_with_a_listing(waiting):
            break
        needed = height(waiting[0], column)
        if needed - free > max(OVERHANG * needed, height(waiting[0], across)):
            break
        taken.append(waiting.popleft())
        free -= needed
        if free <= 0:
            break
    if len(taken) > 1 and isinstance(taken[-1], Paragraph) and waiting and isinstance(waiting[0], Table | Bullets):
        waiting.appendleft(taken.pop())  # it introduces what did not fit
    return tuple(taken)


def _begins_with_a_listing(items: deque[Item]) -> bool:
    """Or with the sentence that introduces one. Two listings side by side would read as one."""
    at = int(isinstance(items[0], Paragraph) and len(items) > 1)
    return isinstance(items[at], Listing)


def column_beside(left: Listing | Figure, across: float) -> float:
    return across - least_width(left) - GUTTER


def least_width(item: Item) -> float:
    """Ruled lines and headings take the whole page."""
    match item:
        case Listing() | Figure():
            return _size(item)[0]
        case Picture():
            return item.width
        case Table(rows):
            return sum(column_widths(rows))
        case Blanks(labels):
            return max(map(text_width, labels))
        case Together(items):
            return max(map(least_width, items), default=0)
        case Room(ruled=True) | Heading():
            return PAGE_WIDTH
    return 0


def height(item: Item, across: float) -> float:
    match item:
        case Paragraph(text):
            return _lines(text, across) * LINE + GAP
        case Bullets(items):
            return sum(_lines(each, across - LINE) for each in items) * LINE + GAP
        case Listing():
            wide, tall = _size(item)
            return tall * ceil(wide / across) + GAP
        case Figure():
            wide, tall = _size(item)
            return tall + _lines(item.caption, max(wide, NARROWEST)) * LINE + GAP
        case Picture():
            return item.height + _lines(item.caption, across) * LINE + GAP
        case Table(rows):
            return len(rows) * LINE * ceil(least_width(item) / across) + 2 * GAP
        case Blanks() if item.are_short:
            return ceil(sum(boxes(item)[1]) / across) * ROW_OF_BOXES
        case Blanks(lines) | Grid(lines):
            return len(lines) * WRITING_LINE
        case Room(count):
            return count * WRITING_LINE
        case Together((Paragraph(text), Blanks((label,)) as blanks)) if ends_its_prompt(blanks):
            return ceil((text_width(text + label) + SHORT_LINE) / (across - RAGGED)) * LINE + 2 * GAP
        case Together(items):
            return sum(height(each, across) for each in items)
        case Beside(left, right):
            return max(height(left, across), height(Together(right), column_beside(left, across)))
    return 2 * LINE


@lru_cache(maxsize=64)
def _size(item: Listing | Figure) -> tuple[float, float]:
    if isinstance(item, Figure):
        return Geometry(item).size(FIGURE_EM)
    columns = columns_of(item)
    wide = sum(CODE_LETTER * characters_across(column) + GUTTER for column in columns) - GUTTER
    return wide, max(sum(CODE_LINE if row.code else EMPTY_LINE for row in column) for column in columns)


def ends_its_prompt(blanks: Blanks) -> bool:
    """Whether it takes one number or name, for which a short line after the prompt's last word will do."""
    return bool(blanks.part and blanks.part.form.shape == "one" and not blanks.part.form.is_free)


@lru_cache(maxsize=64)
def column_widths(rows: tuple[tuple[Text, ...], ...]) -> tuple[float, ...]:
    return tuple(max(map(text_width, column)) + CELL_PADDING for column in zip(*rows, strict=True))


def boxes(blanks: Blanks) -> tuple[float, list[float]]:
    """The width of a box, which holds any entry of its kind, and the room that each takes with its label."""
    form = blanks.part.form if blanks.part else Form()
    box = WIDE_BOX if form.entry in ("address", "location") else BOX
    if form.entry == "name":
        longest = max((width(form.spelled.get(name, name)) for name in form.names), default=0)
        box = min(max(BOX, HANDWRITTEN_LETTER * longest), WIDE_BOX)
    return box, [max(box + GAP - 1, text_width(label) + CELL_PADDING) for label in blanks.labels]


@lru_cache(maxsize=4_096)
def text_width(text: Text) -> float:
    return sum(map(span_width, text))


@lru_cache(maxsize=4_096)
def span_width(span: Span) -> float:
    if not isinstance(span, str):
        return CODE_LETTER * width(span.text) if span.style == "code" else BOLDER * span_width(span.text)
    return sum(map(_letter_width, span))


@cache
def _letter_width(letter: str) -> float:
    return LETTERS.get(letter) or (CAPITAL if letter.isupper() else EM if letter > "\u2000" else LETTER)


def _lines(text: Text, across: float) -> int:
    return ceil(text_width(text) / (across - RAGGED)) + _line_breaks(text)


@lru_cache(maxsize=4_096)
def _line_breaks(text: Text) -> int:
    return plain(text).count("\n")
