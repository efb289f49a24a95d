"""An exam's folder: `private/exam.json`, one file for each paper, and whatever has been rendered from them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import msgspec

from examgen import codes
from examgen.errors import ExamgenError, Location
from examgen.exam import FORMAT, Exam, Paper
from examgen.files.text import read_bytes

T = TypeVar("T")
File = tuple[str, str | bytes]
"""A path inside a folder, and what it holds."""
INDEX = "private/exam.json"
ADJUSTMENTS = "private/adjustments.yaml"
HALVES = ("handout", "private")
MAX_BYTES = 100_000_000


class Versioned(msgspec.Struct):
    format: int


class Index(Versioned):
    seed: str
    blueprint: dict[str, Any]
    papers: list[str]
    versions: int | None = None
    retired: list[str] = []
    formats: list[str] = []


class StoredPaper(Versioned):
    paper: Paper


def check_vacant(folder: Path, force: bool) -> None:
    """Even `force` replaces only an exam, and never someone's own folder that happens to have the name of a half."""
    if (folder / INDEX).exists():
        if not force:
            raise ExamgenError("it already holds an exam. Choose another, or add --force.", Location(str(folder)))
    elif taken := [half for half in HALVES if (folder / half).exists()]:
        raise ExamgenError(f"its '{taken[0]}' is not part of an exam. Choose another folder.", Location(str(folder)))


def save_exam(exam: Exam, folder: Path, rendered: Iterable[File], force: bool = False) -> None:
    """Writes all of it aside and then moves it into place, so that an interrupted run leaves no half of an exam."""
    check_vacant(folder, force)
    with _writing(folder), TemporaryDirectory(dir=folder, prefix=".examgen-") as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        write_files(new, chain(paper_files(exam.papers + exam.retired), [(INDEX, _index(exam))], rendered))
        old.mkdir()
        # `private` goes first and comes last, since it is what makes a folder an exam.
        moves = [(folder / half, old / half) for half in reversed(HALVES) if (folder / half).exists()]
        moves += [(new / half, folder / half) for half in HALVES]
        done = []
        try:
            for source, target in moves:
                source.rename(target)
                done.append((target, source))
        except BaseException:
            for source, target in reversed(done):
                source.rename(target)
            raise


def paper_files(papers: Iterable[Paper]) -> Iterator[File]:
    for paper in papers:
        yield f"private/papers/{paper.code}.json", msgspec.json.encode(StoredPaper(FORMAT, paper))


def _index(exam: Exam) -> bytes:
    current, retired = ([paper.code for paper in papers] for papers in (exam.papers, exam.retired))
    index = Index(FORMAT, exam.seed, exam.blueprint, current, exam.versions, retired, sorted(set(exam.formats)))
    return msgspec.json.format(msgspec.json.encode(index))


def save_index(exam: Exam, folder: Path) -> None:
    """Replaces the index in one step."""
    write_files(folder, [(f"{INDEX}.new", _index(exam))])
    with _writing(folder):
        (folder / f"{INDEX}.new").replace(folder / INDEX)


def withdraw(folder: Path, retired: set[str]) -> None:
    """Takes retired papers out of the handout, so that nobody prints one by mistake. Their solutions stay."""
    with _writing(folder):
        for path in (folder / "handout").glob("*"):
            if path.stem.rpartition("-")[2] in retired:
                path.unlink()


def write_files(folder: Path, files: Iterable[File]) -> None:
    with _writing(folder):
        for name, content in files:
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise ExamgenError(f"cannot write there: {error.strerror}.", Location(str(error.filename or folder))) from None


def load_exam(folder: Path) -> Exam:
    if not (folder / INDEX).is_file():
        raise ExamgenError(f"there is no exam here: {INDEX} is missing.", Location(str(folder)))
    index = _load(folder / INDEX, Index)
    if not index.papers or not all(map(codes.is_well_formed, index.papers + index.retired)):
        raise ExamgenError("the file is damaged: its list of papers is not valid.", Location(str(folder / INDEX)))
    current, retired = (
        tuple(_load(folder / "private" / "papers" / f"{code}.json", StoredPaper).paper for code in listed)
        for listed in (index.papers, index.retired)
    )
    return Exam(index.seed, index.blueprint, current, index.versions, retired, tuple(index.formats))


def adjustments_in(folder: Path) -> Path | None:
    return folder / ADJUSTMENTS if (folder / ADJUSTMENTS).exists() else None


def _load(path: Path, into: type[T]) -> T:
    data = read_bytes(path, MAX_BYTES)
    try:
        version = msgspec.json.decode(data, type=Versioned).format
        if version > FORMAT:
            raise ExamgenError(
                f"it has format {version}, from a newer examgen. Upgrade to read it.", Location(str(path))
            )
        return msgspec.json.decode(data, type=into)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise ExamgenError(f"the file is damaged: {error}.", Location(str(path))) from None
