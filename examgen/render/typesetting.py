"""Typst, which needs no TeX. One fixed template is given each document as JSON, so nothing has to be escaped."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import msgspec
import typst

from examgen.columns import width
from examgen.document import Bullets, Figure, Label, Listing, Paragraph, Span, Table, Text, plain
from examgen.errors import ExamgenError
from examgen.render.drawing.geometry import Geometry, Position
from examgen.render.keywords import split_at_keywords
from examgen.render.outline import Blanks, Document, Heading, Item, leading
from examgen.render.templating import FOLDER

CHINESE_FONTS = (
    *("Noto Serif CJK SC", "Source Han Serif SC", "Noto Serif SC", "SimSun", "Songti SC", "FandolSong"),
    *("Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC", "WenQuanYi Micro Hei"),
)
"""By name, since a font that typst picks by itself may have the Japanese forms of the characters."""
NO_FONT = (
    "no font on this machine has {what}. For Chinese, install Noto Serif CJK SC (on Debian or Ubuntu, the package "
    "fonts-noto-cjk), and run this again."
)
FIGURE_POINTS, PAGE_WIDTH, PAGE_HEIGHT = 8.6, 480, 620
UNBROKEN_LINES, UNBROKEN_ROWS, UNBROKEN_CHARACTERS = 66, 36, 1500
TABLE_COLUMNS = 92
"""A table of no more characters than this fits across the page."""
BLANK = ("\u00a0",)
PICTURE = {"page": "picture", "lang": "en"}
PICTURE_PPI = 200
CACHE_AGE = 10
"""Typst keeps the layout of this many past documents, 15 MB each for an exam. Empty ones push them out."""
Json = dict[str, Any]


def typeset(document: Document, first_page: int | None = None) -> bytes:
    """A PDF, with the same bytes each time. With a `first_page` it is one batch of a longer document."""
    data = [_item(item, leads) for item, leads in leading(document.items)]
    page = {"page": document.page, "lang": "zh" if document.lang == "zh" else "en", "footer": document.footer}
    # PDF/A makes a missing glyph an error. Otherwise it would be printed as an empty box.
    pdf = _compile({"items": data, "first": first_page, **page}, pdf_standards="a-2b", pdf_tags=False, timestamp=0)
    for _ in range(CACHE_AGE):
        _compile({"items": [], **PICTURE}, format="svg")
    return pdf


def picture(figure: Figure) -> bytes:
    """A PNG of the figure, without its caption."""
    if not _chinese_fonts() and any(re.search("[\u4e00-\u9fff]", label.text) for label in figure.labels):
        raise ExamgenError(NO_FONT.format(what="Chinese characters"))
    return _compile({"items": [{**_figure(figure), "type": "picture"}], **PICTURE}, format="png", ppi=PICTURE_PPI)


def _compile(document: Json, **options: Any) -> bytes:
    data = {**document, "fonts": _chinese_fonts()}
    try:
        made = _compiler().compile(sys_inputs={"document": msgspec.json.encode(data).decode()}, **options)
    except typst.TypstError as error:
        if missing := re.search(r'text `?(".*?")`? could not be displayed', error.message):
            raise ExamgenError(NO_FONT.format(what=missing[1])) from None
        raise
    assert isinstance(made, bytes)
    return made


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts()


@cache
def _chinese_fonts() -> list[str]:
    installed = set(_fonts().families())
    return [family for family in CHINESE_FONTS if family in installed][:1]


@cache
def _compiler() -> typst.Compiler:
    return typst.Compiler(FOLDER / "document.typ", font_paths=_fonts())


def _item(item: Item, leads: bool) -> Json:
    match item:
        case Paragraph(text):
            breakable = len(plain(text)) > UNBROKEN_CHARACTERS
            return {"type": "paragraph", "text": text, "sticky": leads, "breakable": breakable}
        case Heading(level, text):
            return {"type": "heading", "level": level, "text": text}
        case Bullets(items):
            return {"type": "bullets", "items": items}
        case Table(rows):
            return _table(rows)
        case Listing():
            return _listing(item)
        case Figure():
            return _figure(item)
        case Blanks(labels, part):
            return {"type": "blanks", "labels": labels, "short": item.are_short, "beside": part is None}
    return {"type": type(item).__name__.lower()}


def _table(rows: Sequence[Sequence[Text]]) -> Json:
    """Where no cell needs to wrap, each column goes as one cell of many lines, which is several times quicker."""
    head, *body = rows
    across = sum(max(width(plain(cell)) for cell in column) + 2 for column in zip(*rows, strict=True))
    wraps = across > TABLE_COLUMNS
    cells = [cell for row in body for cell in row] if wraps else list(map(_lines, zip(*body, strict=True)))
    return {"type": "table", "head": head, "body": cells, "breakable": len(rows) * (1 + 2 * wraps) > UNBROKEN_ROWS}


def _lines(cells: Sequence[Text]) -> Text:
    """One under another, in as few spans as their styles allow."""
    spans: list[Span] = []
    for span in [span for cell in cells for span in ("\n", *(cell or BLANK))][1:]:
        if isinstance(span, str) and spans and isinstance(spans[-1], str):
            spans[-1] += span
        else:
            spans.append(span)
    return tuple(spans)


def _listing(listing: Listing) -> Json:
    lines = listing.code.count("\n") + 1
    return {
        "type": "listing",
        "numbers": "\n".join(map(str, range(1, lines + 1))) if listing.numbered else "",
        "runs": split_at_keywords(listing.code.expandtabs(4).replace(" ", "\u00a0"), listing.language),
        "breakable": lines > UNBROKEN_LINES,
    }


def _figure(figure: Figure) -> Json:
    natural = Geometry(figure)
    geometry = Geometry(figure, min(FIGURE_POINTS, PAGE_WIDTH / natural.width, PAGE_HEIGHT / natural.height))
    paths: dict[str, list[Sequence[Position]]] = {pen: [] for pen in ("shade", "hair", "solid", "dashed", "head")}
    for pen, path in _paths(figure, geometry):
        paths[pen].append(path)
    return {
        "type": "figure",
        "em": geometry.em,
        "width": geometry.width,
        "height": geometry.height,
        "paths": paths,
        "labels": [(*geometry.baseline(each), each.text.replace(" ", "\u00a0"), each.strong) for each in _runs(figure)],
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


def _paths(figure: Figure, geometry: Geometry) -> Iterator[tuple[str, Sequence[Position]]]:
    for box in figure.boxes:
        left, top, right, bottom = geometry.corners(box)
        edge = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
        yield "solid", edge
        if box.shaded:
            yield "shade", edge
        yield from (("hair", ((left, y), (right, y))) for y in geometry.hairlines(box))
    for line in figure.lines:
        yield "dashed" if line.dashed else "solid", list(map(geometry.middle, line.points))
        if line.arrow:
            yield "head", geometry.head(line)
