"""The scanned pages in an exam's folder: what the machine read and, apart from that, what a person decided.

A picture is named by its digest and never changes. So a record stays true for as long as anything refers to it.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct, field

from examgen.errors import ExamgenError, Location, Message
from examgen.files.store import SCANS
from examgen.files.stored import V, Versioned, load
from examgen.files.text import printable
from examgen.files.transaction import Change, File, changing, digest, settle

RECORDS, PICTURES, UPLOADS = f"{SCANS}/records", f"{SCANS}/pictures", f"{SCANS}/uploads"
PAGES, DECISIONS = f"{RECORDS}/pages.json", f"{RECORDS}/decisions.json"
FORMAT = 1
BATCH = 40
"""The pages of one transaction. Between two, the folder is free for others."""

State = Literal["accepted", "to-check", "blank"]
Holds = Literal["answer", "drawing"]
Digest = Annotated[str, Meta(pattern=r"^[0-9a-f]{8,64}$")]
Count = Annotated[int, Meta(ge=0)]


class Cut(NamedTuple):
    """A box as it comes from the scanner. `read` is empty where the machine has no reading to propose."""

    part: str
    entry: int | None
    holds: Holds
    read: str
    state: State
    jpeg: bytes


class Scanned(NamedTuple):
    """A page as it comes from the scanner. One with a fault counts for nothing until a person has assigned it."""

    digest: str
    """In hexadecimal."""
    file: str
    page: int
    jpeg: bytes
    code: str = ""
    side: int = 0
    student: str = ""
    """The id that is written on it, if its paper names no student."""
    fault: tuple[str, Message] | None = None
    """A problem's code and its message, whose values are text, numbers or messages."""
    cuts: Sequence[Cut] = ()


class Reading(Struct, frozen=True, array_like=True, gc=False):
    part: str
    entry: int | None
    holds: Holds
    read: str
    state: State
    start: Count
    size: Count
    """With `start`, the bytes of its cut-out among the page's."""
    width: Count
    height: Count


class Page(Struct, frozen=True):
    digest: Digest
    file: str
    page: int
    code: str
    side: int
    student: str
    fault: tuple[str, tuple[str, dict[str, Any]]] | None
    cut_outs: Digest
    """Of the file that holds them, one JPEG after another."""
    boxes: tuple[Reading, ...]

    @property
    def problem(self) -> tuple[str, Message] | None:
        return self.fault and (self.fault[0], Message.restored(list(self.fault[1])))


class Decision(Struct, frozen=True):
    """What a person decided at one stroke. A later step outweighs an earlier one."""

    id: str = field(default_factory=lambda: os.urandom(6).hex())
    written: dict[str, str | None] = {}
    """What each box holds, or None for one that is not as the machine read it, and has to be looked at by itself."""
    assigned: list[Page] = []
    """Each takes the place of the machine's record of that page."""
    aside: dict[str, bool] = {}
    """Under a page's digest, whether it is set aside."""
    blank: list[tuple[str, str, int]] = []
    """The code, the student and the number of each missing side that counts as blank."""


class Pages(Versioned):
    pages: list[Page]


class Decisions(Versioned):
    steps: list[Decision]


def load_pages(folder: Path) -> list[Page]:
    """As the machine read them, in the order in which they came."""
    settle(folder)
    return _checked(load(folder / PAGES, Pages), folder / PAGES).pages if (folder / PAGES).exists() else []


def load_steps(folder: Path) -> list[Decision]:
    settle(folder)
    path = folder / DECISIONS
    return _checked(load(path, Decisions), path).steps if path.exists() else []


def _checked(found: V, path: Path) -> V:
    if found.format != FORMAT:
        cause = Message("it has format {format}, from a newer examgen. Upgrade to read it.", format=found.format)
        raise ExamgenError(cause, Location(str(path)))
    return found


def picture_of(folder: Path, digest: str) -> Path:
    """The JPEG of a whole page."""
    return folder / _picture(digest)


def cut_outs_of(folder: Path, page: Page) -> str:
    return f"{folder}/{_cut_outs(page.cut_outs)}"


def store_pages(folder: Path, scanned: Iterable[Scanned]) -> None:
    """Adds them as they come. A page that is there already stays as it is, unless it had a fault."""
    coming = iter(scanned)
    while batch := list(islice(coming, BATCH)):
        with changing(folder) as change:
            pages = {page.digest: page for page in load_pages(folder)}
            for each in batch:
                if each.digest not in pages or pages[each.digest].fault:
                    pages[each.digest] = _stored(each, change)
                    change.write([(_picture(each.digest), each.jpeg)])
            change.write([(PAGES, msgspec.json.encode(Pages(FORMAT, list(pages.values()))))])


def store_assigned(folder: Path, scanned: Scanned) -> None:
    """A stored page, read again as the side that a person says it is. That is a decision, which can be undone."""
    with changing(folder) as change:
        step = Decision(assigned=[_stored(scanned, change)], aside={scanned.digest: False})
        change.write([_decisions([*load_steps(folder), step])])


@contextmanager
def deciding(folder: Path) -> Iterator[list[Decision]]:
    """The steps, which are stored if the block comes to its end. Nobody else changes the scans meanwhile."""
    with changing(folder) as change:
        before = load_steps(folder)
        yield (steps := list(before))
        if steps != before:
            change.write([_decisions(steps)])


def _decisions(steps: list[Decision]) -> File:
    return DECISIONS, msgspec.json.encode(Decisions(FORMAT, steps))


def _stored(page: Scanned, change: Change) -> Page:
    from PIL import Image

    boxes, packed, starts = [], b"", dict[bytes, int]()
    for cut in page.cuts:
        if cut.jpeg not in starts:
            starts[cut.jpeg] = len(packed)
            packed += cut.jpeg
        size = Image.open(BytesIO(cut.jpeg), formats=["JPEG"]).size
        boxes.append(
            Reading(cut.part, cut.entry, cut.holds, cut.read, cut.state, starts[cut.jpeg], len(cut.jpeg), *size)
        )
    change.write([(_cut_outs(name := digest(packed)[:32]), packed)])
    fault = page.fault and (page.fault[0], tuple(page.fault[1].stored()))
    return Page(
        page.digest, printable(page.file), page.page, page.code, page.side, page.student, fault, name, tuple(boxes)
    )


def _picture(digest: str) -> str:
    return f"{PICTURES}/{digest}.jpg"


def _cut_outs(digest: str) -> str:
    return f"{PICTURES}/{digest}.boxes"
