"""An exam's folder: its index, `private/exam.json`, and how the exam is made, changed and read as a whole."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from examgen import codes
from examgen.errors import ExamgenError, Location, Message
from examgen.exam import Exam, Language, Ticket, version_letter
from examgen.files.shelves import FolderShelf, OpenShelf, StoredTicket, paper_file, with_items_of_format_1
from examgen.files.stored import MAX_BYTES, STORED_FORMAT, Versioned, damaged, decoded, load
from examgen.files.text import read_bytes
from examgen.files.transaction import WORK, Change, changing, is_changing, settle
from examgen.files.transaction import File as File

INDEX = "private/exam.json"
ADJUSTMENTS = "private/adjustments.yaml"
HANDED_IN = "private/handed-in"
SCANS = "private/scans"
RUBRIC_MARKS = "private/rubric-marks.json"
CANVAS_EXPORT = "private/canvas-export"
OTHER_SITTINGS = "private/other-sittings.json"
DEADLINE = "private/deadline.json"
HOMEWORK = "handout/homework.html"
TEMPLATE = "private/template.docx"
HALVES = ("handout", "private")


class Index(Versioned):
    seed: str
    blueprint: dict[str, Any]
    lang: Language
    versions: int | None
    formats: tuple[str, ...]
    papers: tuple[Ticket, ...]
    retired: tuple[Ticket, ...]


class FirstIndex(Versioned):
    """That of format 1, which has only the codes of the papers."""

    seed: str
    blueprint: dict[str, Any]
    papers: tuple[str, ...]
    versions: int | None = None
    retired: tuple[str, ...] = ()
    formats: tuple[str, ...] = ()


def check_vacant(folder: Path, force: bool) -> None:
    """Even `force` replaces only an exam, and never someone's own folder that happens to have the name of a half."""
    settle(folder)
    if (folder / INDEX).exists():
        if not force:
            raise ExamgenError(
                Message("it already holds an exam. Choose another, or add --force."), Location(str(folder))
            )
    elif taken := [half for half in HALVES if (folder / half).is_file() or any(files_in(folder, half))]:
        raise ExamgenError(
            Message("its '{taken}' is not part of an exam. Choose another folder.", taken=taken[0]),
            Location(str(folder)),
        )


def files_in(folder: Path, half: str) -> Iterator[str]:
    for path in (folder / half).rglob("*"):
        if path.is_symlink() or not path.is_dir():
            yield path.relative_to(folder).as_posix()


def write_index(exam: Exam, change: Change) -> None:
    blueprint, formats = OpenShelf(change).packed(exam.blueprint), tuple(sorted(set(exam.formats)))
    index = Index(STORED_FORMAT, exam.seed, blueprint, exam.lang, exam.versions, formats, exam.tickets, exam.retired)
    change.write([(INDEX, msgspec.json.format(msgspec.json.encode(index), indent=1))])


@contextmanager
def creating(folder: Path, force: bool = False) -> Iterator[tuple[OpenShelf, Change]]:
    """The shelf of a new exam, which takes the place of any old one when the block ends."""
    is_new = not folder.exists()
    try:
        with changing(folder) as change:
            check_vacant(folder, force)
            yield OpenShelf(change), change
            change.stale.update(name for half in HALVES for name in files_in(folder, half))
            for work in (HANDED_IN, SCANS):  # students' work cannot be made again
                change.stale.difference_update(files_in(folder, work))
    except ExamgenError:
        if is_new and list(folder.rglob("*")) == [folder / WORK, folder / WORK / "lock"]:
            shutil.rmtree(folder, ignore_errors=True)
        raise


@contextmanager
def editing(folder: Path) -> Iterator[tuple[Exam, Change]]:
    """The exam, which no other command can change until the block ends."""
    if not (folder / WORK).is_dir():
        _check_present(folder)
    with changing(folder) as change:
        yield _read_exam(folder, OpenShelf(change)), change


def load_exam(folder: Path) -> Exam:
    """Takes no lock, so that the folder may be read-only. If a writer got in between, it reads again.

    Only the index is read. The papers that it lists stay as they are, unless the whole exam is replaced.
    """
    while True:
        stamp = _stamp(folder)
        settle(folder)
        try:
            exam = _read_exam(folder, FolderShelf(folder))
        except ExamgenError:
            if _is_unchanged(folder, stamp):
                raise
        else:
            if _is_unchanged(folder, stamp):
                return exam


def _stamp(folder: Path) -> tuple[int, ...]:
    """What tells one index from the next. Every change to an exam replaces its index."""
    with suppress(OSError):
        status = (folder / INDEX).stat()
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns
    return ()


def _is_unchanged(folder: Path, stamp: tuple[int, ...]) -> bool:
    return not is_changing(folder) and _stamp(folder) == stamp


def _check_present(folder: Path) -> None:
    if not (folder / INDEX).is_file():
        raise ExamgenError(Message("there is no exam here: {index} is missing.", index=INDEX), Location(str(folder)))


def _read_exam(folder: Path, shelf: FolderShelf) -> Exam:
    _check_present(folder)
    data = read_bytes(path := folder / INDEX, MAX_BYTES)
    if decoded(data, Versioned, path).format == 1:
        return _from_format_1(decoded(data, FirstIndex, path), folder, shelf)
    index = decoded(data, Index, path)
    _check_codes([each.code for each in index.papers], [each.code for each in index.retired], path)
    blueprint = shelf.unpacked(index.blueprint)
    return Exam(index.seed, blueprint, shelf, index.papers, index.lang, index.versions, index.retired, index.formats)


def _from_format_1(index: FirstIndex, folder: Path, shelf: FolderShelf) -> Exam:
    """The tickets are read off the papers, and lettered."""
    _check_codes(index.papers, index.retired, folder / INDEX)
    current, retired = (
        tuple(with_items_of_format_1(load(folder / paper_file(code), StoredTicket).paper) for code in listed)
        for listed in (index.papers, index.retired)
    )
    lang = index.blueprint.get("lang", "en")
    exam = Exam(index.seed, index.blueprint, shelf, current, lang, index.versions, retired, index.formats)
    asked_for = exam.asked_for
    current, retired = (
        tuple(replace(ticket, letter=version_letter(ticket.version, asked_for)) for ticket in tickets)
        for tickets in (current, retired)
    )
    return replace(exam, tickets=current, retired=retired)


def _check_codes(current: Sequence[str], retired: Sequence[str], path: Path) -> None:
    if not current or not all(map(codes.is_well_formed, [*current, *retired])):
        raise damaged(path, Message("its list of papers is not valid"))


def template_in(folder: Path) -> bytes | None:
    return read_bytes(folder / TEMPLATE, MAX_BYTES) if (folder / TEMPLATE).exists() else None
