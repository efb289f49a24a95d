"""Markdown that reads as well in a terminal as on GitHub, and the plain text that it is a step away from."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from examgen.columns import pad, width
from examgen.document import Block, Bullets, Figure, Listing, Paragraph, Styled, Table, Text, plain
from examgen.render.drawing.text import draw_text
from examgen.render.outline import Blanks, Document, Heading, Item, NewPage, Room

LINE = 100
LINES = re.compile(rf"(.{{1,{LINE}}}$|.{{1,{LINE}}}(?= [A-Za-z])|.+?(?= [A-Za-z]|$)) ?")
"""A line breaks only before a letter, where Markdown cannot see the start of a list or a heading."""
WIDE = re.compile("[\u3000-\U0003ffff]")
MARKUP = re.compile(r"[\\`*$|~]|(?<![^\W_])_|_(?![^\W_])|<(?![ =])|&(?=#?\w+;)|\](?=[(\[:])")
BLOCK_START = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)(?:[#>]|[-+=](?=[ =-]|$)))")


def render(document: Document) -> str:
    return Markdown().document(document.items)


class PlainText:
    def __init__(self, text: Callable[[Text], str] = plain) -> None:
        self.text = text

    def document(self, items: Iterable[Item]) -> str:
        return "\n\n".join([self.item(item) for item in items if not isinstance(item, Room)]) + "\n"

    def item(self, item: Block | Heading | Blanks | NewPage) -> str:
        match item:
            case Paragraph(text):
                return self.paragraph(text)
            case Table(rows):
                return self.table([list(map(self.text, row)) for row in rows])
            case Blanks(labels):
                return self.blanks([self.text(label) for label in labels], item.are_short)
            case Heading(level, text):
                return f"{'#' * level} {self.text(text)}"
            case Listing(language=language):
                return self.verbatim("\n".join(item.lines()), language)
            case Figure(caption=caption):
                drawing = self.verbatim(draw_text(item), "text")
                return f"{drawing}\n\n{self.paragraph(caption)}" if caption else drawing
            case Bullets(items):
                return "\n".join(["- " + self.paragraph(each).replace("\n", "\n  ") for each in items])
            case NewPage():
                return "---"

    def paragraph(self, text: Text) -> str:
        return _wrapped(self.text(text))

    def verbatim(self, lines: str, language: str) -> str:
        return lines

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        columns = []
        for cells in zip(*rows, strict=True):
            if "".join(cells).isascii():
                widest = max(1, *map(len, cells))
                columns.append([cell.ljust(widest) for cell in cells])
            else:
                widest = max(map(width, cells))
                columns.append([pad(cell, widest) for cell in cells])
        lines = [f"| {' | '.join(cells)} |" for cells in zip(*columns, strict=True)]
        lines.insert(1, "|" + "|".join(["-" * (width(cells[0]) + 2) for cells in columns]) + "|")
        return "\n".join(lines)

    def blanks(self, labels: Sequence[str], short: bool) -> str:
        if not short:
            return "\n\n".join([f"{label}: {'_' * 30}" for label in labels])
        if sum(width(label) + 3 for label in labels) <= LINE:
            return self.table([labels, ["   "] * len(labels)])
        return "\n".join(f"- {label}: {'_' * 10}" for label in labels)


class Markdown(PlainText):
    def __init__(self) -> None:
        super().__init__(_markdown)

    def paragraph(self, text: Text) -> str:
        lines = super().paragraph(text)
        return BLOCK_START.sub(r"\1\\\2", lines, count=1) if BLOCK_START.match(lines) else lines

    def verbatim(self, lines: str, language: str) -> str:
        fence = _backticks(lines, 3)
        return f"{fence}{language}\n{lines}\n{fence}"

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        """In a table, a bar is escaped even inside code."""
        if any("|" in "".join(row) for row in rows):
            rows = [[re.sub(r"(?<!\\)\|", r"\|", cell) for cell in row] for row in rows]
        return super().table(rows)


@lru_cache(maxsize=8_192)
def _markdown(text: Text) -> str:
    """Most of a paper's sentences and cells have been met before."""
    return "".join([_escape(span) if isinstance(span, str) else _styled(span) for span in text])


@lru_cache(maxsize=2_048)
def _wrapped(line: str) -> str:
    # A line break would put a space between two Chinese characters.
    return "\n".join(LINES.findall(line)) if len(line) > LINE and not WIDE.search(line) else line


def _escape(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", text).replace("\n", " ") if MARKUP.search(text) or "\n" in text else text


def _styled(span: Styled) -> str:
    """Variables and subscripts are left plain: `na` is what a terminal can show, and what a student types."""
    match span.style:
        case "code":
            fence = _backticks(span.text, 1)
            return f"`{span.text}`" if fence == "`" else f"{fence} {span.text} {fence}"
        case "strong" | "underline":
            # Markdown ignores the stars if a space or a Chinese mark stands just inside them.
            inner = span.text.rstrip(" ：，。；")
            return f"**{_escape(inner)}**{span.text[len(inner) :]}"
    return _escape(plain((span,)))


def _backticks(inside: str, least: int) -> str:
    """More backticks in a row than the text has."""
    return "`" * (max(least, 1 + max(map(len, re.findall("`+", inside)))) if "`" in inside else least)
