"""A stored exam's papers and pictures: a file for each, which is written once and read when it is needed."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from examgen.document import Blocks, Picture
from examgen.errors import ExamgenError, Location, Message
from examgen.exam import OWN, OnDemand, Paper, Question, Shelf, Ticket
from examgen.files.bare import Barer, StoredFields
from examgen.files.markable import PaperRules, StoredRules
from examgen.files.stored import MAX_BYTES, STORED_FORMAT, Versioned, damaged, load, undecodable
from examgen.files.text import read_bytes
from examgen.files.transaction import Change, Staging, digest, settle

REMADE = Message("If the exam has just been made anew, run this again.")
PAPERS, PICTURES = "private/papers", "private/pictures"
PaperOrTicket = TypeVar("PaperOrTicket", Paper, Ticket)
Exchange = Callable[[bytes, str], bytes]
"""From a picture's data and its format, what stands in the data's place."""


class StoredPaper(Versioned):
    paper: Paper
    """The data of each picture is the digest that names its file."""


class StoredTicket(Versioned):
    paper: Ticket


def paper_file(code: str) -> str:
    return f"{PAPERS}/{code}.json"


def with_items_of_format_1(paper: PaperOrTicket) -> PaperOrTicket:
    """That format has the ids of a question's concept items only at the end of its origin."""
    questions = [replace(each, items=tuple(each.origin.partition(" items ")[2].split())) for each in paper.questions]
    return replace(paper, questions=tuple(questions))


class FolderShelf(Shelf):
    """The papers in a folder, with those of a change that is under way."""

    def __init__(self, folder: Path, staging: Staging | None = None) -> None:
        self._folder, self._staging = folder, staging
        self._pictures: dict[str, bytes] = {}
        self._barer = Barer()

    def __reduce__(self) -> tuple[type, tuple[Path, Staging | None]]:
        """Another process is told only where to read."""
        return FolderShelf, (self._folder, self._staging)

    def put(self, paper: Paper) -> Ticket:
        raise TypeError("this exam is open only for reading")

    def get(self, ticket: Ticket) -> Paper:
        stored = load(path := self._paper_path(ticket), StoredPaper)
        paper = with_items_of_format_1(stored.paper) if stored.format == 1 else stored.paper
        _check_listed(paper, ticket, path)
        return _with_pictures(replace(paper, letter=ticket.letter), self._picture)

    def bare(self, ticket: Ticket) -> Paper:
        path = self._paper_path(ticket)
        try:
            return self._barer.paper(load(path, StoredFields).paper, ticket)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise undecodable(path, error) from None

    def markable(self, ticket: Ticket, bare: Paper) -> Paper:
        rules = load(path := self._paper_path(ticket), StoredRules).paper
        _check_listed(rules, ticket, path)
        return rules.added_to(bare)

    def papers(self, tickets: Sequence[Ticket]) -> Sequence[Paper]:
        return OnDemand(self, tickets)

    def unpacked(self, blueprint: dict[str, Any]) -> dict[str, Any]:
        """A stored blueprint with its pictures."""
        return dict(_exchanged(blueprint, self._picture))

    def _paper_path(self, ticket: Ticket) -> Path:
        if not (path := self._path(paper_file(ticket.code))).exists():
            settle(self._folder)
            if not path.exists():
                raise ExamgenError(
                    Message("this paper's file is missing. {advice}", advice=REMADE), Location(str(path))
                )
        return path

    def _picture(self, reference: bytes, format: str) -> bytes:
        name = _picture_file(reference, format)
        if name not in self._pictures:
            data = read_bytes(self._path(name), MAX_BYTES)
            if _reference(data) != reference:
                raise damaged(self._path(name), Message("it is not the picture that was stored"))
            self._pictures[name] = data
        return self._pictures[name]

    def _path(self, name: str) -> Path:
        return self._staging.latest(name) if self._staging else self._folder / name


class OpenShelf(FolderShelf):
    """One that takes new papers, as part of a change."""

    def __init__(self, change: Change) -> None:
        super().__init__(change.folder, change.staging)
        self._change = change

    def put(self, paper: Paper) -> Ticket:
        stored = StoredPaper(STORED_FORMAT, _with_pictures(paper, self._put_picture))
        self._change.write([(paper_file(paper.code), msgspec.json.encode(stored))])
        return Ticket.of(paper)

    def packed(self, blueprint: dict[str, Any]) -> dict[str, Any]:
        """The blueprint as it is stored."""
        return dict(_exchanged(blueprint, self._put_picture))

    def _put_picture(self, data: bytes, format: str) -> bytes:
        reference = _reference(data)
        if (name := _picture_file(reference, format)) not in self._pictures:
            self._pictures[name] = data
            self._change.write([(name, data)])
        return reference


def _check_listed(paper: Paper | PaperRules, ticket: Ticket, path: Path) -> None:
    if (paper.code, paper.student, paper.lang) != (ticket.code, ticket.student, ticket.lang):
        raise ExamgenError(
            Message("this is not the paper that the exam lists. {advice}", advice=REMADE), Location(str(path))
        )


@lru_cache(maxsize=32)
def _reference(data: bytes) -> bytes:
    return bytes.fromhex(digest(data))


def _picture_file(reference: bytes, format: str) -> str:
    return f"{PICTURES}/{reference.hex()}.{format}"


def _with_pictures(paper: Paper, exchange: Exchange) -> Paper:
    """Only the teacher's own questions have any."""

    def blocks(given: Blocks) -> Blocks:
        return tuple(replace(it, data=exchange(it.data, it.format)) if isinstance(it, Picture) else it for it in given)

    def question(own: Question) -> Question:
        parts = tuple(replace(part, prompt=blocks(part.prompt), solution=blocks(part.solution)) for part in own.parts)
        return replace(own, statement=blocks(own.statement), parts=parts, solution=blocks(own.solution))

    return replace(paper, questions=tuple(question(each) if each.topic == OWN else each for each in paper.questions))


def _exchanged(value: Any, exchange: Exchange) -> Any:
    """The same for data as JSON has it, in which bytes are in base 64."""
    match value:
        case {"type": "picture", "data": str(data), "format": "png" | "jpeg" as format}:
            return {**value, "data": b64encode(exchange(b64decode(data), format)).decode()}
        case dict():
            return {key: _exchanged(each, exchange) for key, each in value.items()}
        case list() | tuple():
            return [_exchanged(each, exchange) for each in value]
    return value
