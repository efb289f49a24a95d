"""Items as the JSON that `document.typ` sets."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, groupby, zip_longest
from typing import Any, TypeVar

from examgen.columns import width
from examgen.document import Bullets, Figure, Label, Listing, Paragraph, Picture, Span, Styled, Table, Text
from examgen.render import fitting
from examgen.render.drawing.geometry import EM, Geometry
from examgen.render.drawing.svg import printed_strokes
from examgen.render.folding import Row, characters_across, columns_of
from examgen.render.items import Beside, Blanks, Grid, Heading, Item, Masthead, Room, Together, leading
from examgen.render.keywords import split_at_keywords
from examgen.render.wrapping import wrapped_rows

SURELY_FITS = 0.85 * fitting.PAGE_HEIGHT
TALLEST_FIGURE = 620
TABLE_LINES, LISTING_LINES = 50, 72
"""The most that are sure to fit on a page."""
UNBROKEN_CODE = 24
"""Code in a sentence is kept on one line if it has fewer characters than this."""
SPACE = "\u00a0"
BLANK = (SPACE,)
Json = dict[str, Any]
T = TypeVar("T")


def items_data(items: Iterable[Item], across: float, is_held: bool = False) -> list[Json]:
    """For a column `across` points wide. Items that are held on one page already need nothing more to keep them so."""
    data: list[Json] = []
    for item, leads in leading(items):
        match item:
            case Together((Paragraph(text), Blanks((label,)) as blanks)) if fitting.ends_its_prompt(blanks):
                data.append({"type": "prompt", "text": _unbroken(text), "label": label})
            case Together(inner) if is_held:
                data += items_data(inner, across, is_held)
            case Together(inner):
                data.append(_together(inner, across))
            case Beside(left, right) if fitting.height(item, across) > fitting.PAGE_HEIGHT:
                data += items_data((left, *right), across, is_held)
            case Beside():
                data.append(_beside(item, across))
            case Table():
                data += _table(item, across)
            case Listing():
                data += _listing(item, across)
            case Paragraph(text):
                data.append({"type": "paragraph", "text": _unbroken(text), "sticky": leads and not is_held})
            case _:
                data.append(_item_data(item, across))
    return data


def _together(items: Sequence[Item], across: float) -> Json:
    fits = fitting.height(Together(tuple(items)), across) < SURELY_FITS
    headed = any(isinstance(item, Heading) for item in items[:1])
    return {"type": "together", "items": items_data(items, across, fits), "fits": fits, "headed": headed}


def _beside(item: Beside, across: float) -> Json:
    left, right = fitting.least_width(item.left), fitting.column_beside(item.left, across)
    columns = [(left, items_data([item.left], across)), (right, items_data(item.right, right, is_held=True))]
    return {"type": "beside", "columns": columns, "gutter": fitting.GUTTER}


def _item_data(item: Item, across: float) -> Json:
    match item:
        case Heading() | Masthead() | Grid():
            return {"type": type(item).__name__.lower(), **item._asdict()}
        case Bullets(items):
            return {"type": "bullets", "items": list(map(_unbroken, items))}
        case Figure():
            return figure_data(item, across)
        case Picture():
            return _picture(item, across)
        case Blanks(labels) if item.are_short:
            box, widths = fitting.boxes(item)
            return {"type": "boxes", "box": box, "labels": list(zip(labels, widths, strict=True))}
        case Blanks(labels, part):
            return {"type": "lines", "labels": labels, "in_a_row": part is None}
        case Room(lines, ruled):
            return {"type": "room", "lines": lines, "ruled": ruled}
    return {"type": "newpage"}


def _unbroken(text: Text) -> list[Span]:
    return [
        Styled("code", span.text.replace(" ", SPACE))
        if isinstance(span, Styled) and span.style == "code" and len(span.text) < UNBROKEN_CODE
        else span
        for span in text
    ]


def _table(table: Table, across: float) -> Iterator[Json]:
    """Each column is one paragraph, broken into lines here. A long table comes in pieces, each with the heading."""
    head, *body = wrapped_rows(table.rows, across)
    for piece in _pieces(body, [len(row[0]) for row in body], TABLE_LINES):
        rows = [head, *piece]
        ends = list(accumulate(len(row[0]) for row in rows))
        columns = [_lines(list(chain(*cells))) for cells in zip(*rows, strict=True)]
        yield {"type": "table", "columns": columns, "rules": ends[:-1] if ends[-1] > len(rows) + 1 else ends[:1]}


def _pieces(rows: Sequence[T], heights: Sequence[int], most: int) -> list[list[T]]:
    """The rows in order, in pieces of about `most` lines each."""
    placed = zip(accumulate(heights), rows, strict=True)
    return [[row for _, row in run] for _, run in groupby(placed, lambda each: (each[0] - 1) // most)] or [[]]


def _lines(cells: Sequence[Text]) -> Text:
    """One under another, in as few spans as their styles allow."""
    spans: list[Span] = []
    for span in [span for cell in cells for span in ("\n", *(cell or BLANK))][1:]:
        if isinstance(span, str) and spans and isinstance(spans[-1], str):
            spans[-1] += span
        else:
            spans.append(span)
    return tuple(spans)


def _listing(listing: Listing, across: float) -> Iterator[Json]:
    """One that is too long for a page comes in pieces."""
    columns = columns_of(listing)
    if len(columns) > 1:
        halves = [(fitting.CODE_LETTER * characters_across(each), [_code(each, listing.language)]) for each in columns]
        yield {"type": "beside", "columns": halves, "gutter": fitting.GUTTER}
        return
    rows = [piece for row in columns[0] for piece in _cut(row, int(across / fitting.CODE_LETTER))]
    yield from (_code(piece, listing.language) for piece in _pieces(rows, [1] * len(rows), LISTING_LINES))


def _cut(row: Row, characters: int) -> Iterator[Row]:
    """A row that is wider than the page goes on in others."""
    (number, code), room = row, characters - len(row.number) - 2
    while width(code[: room + 1]) > room:
        cut = next(at for at in range(room, 0, -1) if width(code[:at]) <= room)
        yield Row(number, code[:cut])
        number, code = " " * len(number), code[cut:]
    yield Row(number, code)


def _code(rows: Sequence[Row], language: str) -> Json:
    """The stretches between empty lines, each as pairs of a plain run and the keyword after it."""
    stretches = [list(run) for is_code, run in groupby(rows, lambda row: bool(row.code)) if is_code]
    numbers = ["\n".join(row.number for row in stretch).replace(" ", SPACE) for stretch in stretches]
    codes = ["\n".join(row.code for row in stretch).replace(" ", SPACE) for stretch in stretches]
    runs = [split_at_keywords(code, language) for code in codes]
    digits = len(rows[0].number)
    return {
        "type": "listing",
        "numbers": numbers if digits else [],
        "indent": digits and fitting.CODE_LETTER * (digits + 1.5),
        "stretches": [list(zip_longest(each[::2], each[1::2], fillvalue="")) for each in runs],
    }


def _picture(picture: Picture, across: float) -> Json:
    """Inside an SVG, since only text can be passed to typst."""
    size = f'width="{picture.width}" height="{picture.height}"'
    address = f"data:image/{picture.format};base64,{b64encode(picture.data).decode()}"
    image = f'<image {size} preserveAspectRatio="none" href="{address}"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{image}</svg>'
    return {"type": "picture", "svg": svg, "width": min(picture.width, across), "caption": picture.caption}


def figure_data(figure: Figure, across: float = fitting.SEALED_WIDTH, down: float = TALLEST_FIGURE) -> Json:
    geometry = Geometry(figure)
    em = min(fitting.FIGURE_EM, EM * across / geometry.width, EM * down / geometry.height)
    wide, tall = geometry.size(em)
    return {
        "type": "figure",
        "em": em,
        "unit": em / EM,
        "width": wide,
        "height": tall,
        "strokes": printed_strokes(figure, geometry),
        "labels": [(*geometry.baseline(each), each.text.replace(" ", SPACE), each.strong) for each in _runs(figure)],
        "caption": figure.caption,
    }


def _runs(figure: Figure) -> list[Label]:
    """The labels, with neighbours in a row made one where the font keeps to the grid. Each costs typst time."""
    runs: list[Label] = []
    for label in sorted(figure.labels, key=lambda each: (each.row, each.column)):
        last = runs[-1] if runs else None
        if last and (last.row, last.strong) == (label.row, label.strong) and last.text.isascii():
            runs[-1] = Label(
                last.column, last.row, last.text.ljust(label.column - last.column) + label.text, last.strong
            )
        else:
            runs.append(label)
    return runs
