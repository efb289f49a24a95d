"""What can be fetched from an exam's folder. The names of the files come from its index, and never from a request."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from examgen.exam import Ticket
from examgen.files.layouts import SHEETS
from examgen.files.store import HOMEWORK
from examgen.publishing import FOR_THE_PRINTER
from examgen.render.exam_files import file_stem
from examgen.render.formats import FRAGMENTS, LINKING, QUIZZES, SUFFIXES

SHEET = "sheet"
"""Stands for the blank answer sheets, which come with every format."""
DOCUMENTS = tuple(sorted(SUFFIXES, key=lambda format: (format != "pdf", format)))
OFFERED = {
    "printer": ("pdf",),
    "sheets": ("pdf",),
    "papers": (*DOCUMENTS, *FRAGMENTS, SHEET),
    "homework": ("homework",),
    "key": DOCUMENTS,
    "solutions": (*DOCUMENTS, *FRAGMENTS),
    "export": (*QUIZZES, "json"),
}
"""The formats of each thing. Only the first four are for students."""


class Parcel(NamedTuple):
    what: str
    format: str
    tickets: Sequence[Ticket]
    is_for_all: bool
    has_sheets: bool

    @property
    def names(self) -> list[str]:
        """Its files, within the exam's folder."""
        if self.what == "export":
            return [f"private/{QUIZZES.get(self.format, 'summary.json')}"]
        if self.what == "homework":
            return [HOMEWORK]
        if self.what == "sheets":
            return [SHEETS]
        if self.what == "printer" and self.is_for_all:
            return [FOR_THE_PRINTER]
        suffix = "txt" if self.format == SHEET else SUFFIXES[FRAGMENTS.get(self.format, self.format)]
        if self.what == "key":
            return [f"private/marking-key.{suffix}"]
        folder = "private/solutions" if self.what == "solutions" else "handout"
        start = f"{folder}/fragment-" if self.format in FRAGMENTS else f"{folder}/"
        return [f"{start}{file_stem(ticket)}.{suffix}" for ticket in self.tickets]

    def is_in(self, folder: Path) -> bool:
        sheets = [SHEETS] if self.what == "printer" and self.has_sheets else []
        return all((folder / name).is_file() for name in self.names + sheets)

    def paths(self, folder: Path) -> list[Path]:
        """With the pictures, where the format cannot hold them."""
        needs_pictures = self.format in LINKING and self.what != "key"
        pictures = sorted(folder.glob("handout/picture-????????????.*")) if needs_pictures else []
        return [*(folder / name for name in self.names), *pictures]
