"""Reading a stored paper without its prose, so that a whole class's can be kept while it is graded."""

from functools import cache
from sys import intern
from typing import Any

from msgspec import Raw, Struct, json

from examgen.document import Blocks, Text
from examgen.exam import Answer, Cover, Difficulty, Form, Marking, Paper, Part, Question, Ticket, WrongAnswer
from examgen.files.stored import Versioned

TYPES: dict[str, Any] = {"prompt": Blocks, "brief": Text, "form": Form, "accept": tuple[Answer, ...]}
"""Of the fields that are decoded only the first time that their bytes are met."""


class Named(Struct, gc=False):
    name: str


class PartFields(Struct, gc=False):
    id: str
    asks: str
    points: float
    prompt: Raw
    brief: Raw
    form: Raw
    accept: Raw
    mistakes: list[Named]
    marking: Marking = "telling"


class QuestionFields(Struct, gc=False):
    number: int
    topic: str
    kind: str
    difficulty: Difficulty
    fingerprint: str
    parts: list[PartFields]


class PaperFields(Struct, gc=False):
    questions: list[QuestionFields]
    cover: Cover = Cover()


class StoredFields(Versioned):
    """The decoder passes over every other field of the file."""

    paper: PaperFields


class Barer:
    """Makes bare papers, which share whatever is equal in them. An own part keeps its prompt, for its label."""

    def __init__(self) -> None:
        self._decoded, self._mistakes = cache(_decoded), cache(_only_named)

    def paper(self, fields: PaperFields, ticket: Ticket) -> Paper:
        questions = tuple(map(self._question, fields.questions))
        return Paper(ticket.code, ticket.lang, questions, ticket.student, ticket.version, fields.cover, ticket.letter)

    def _question(self, it: QuestionFields) -> Question:
        parts = tuple(map(self._part, it.parts))
        return Question(it.number, intern(it.topic), intern(it.kind), it.difficulty, it.fingerprint, (), parts, ())

    def _part(self, it: PartFields) -> Part:
        return Part(
            intern(it.id),
            intern(it.asks),
            it.points,
            prompt=self._decoded(bytes(it.prompt), "prompt") if it.marking == "by-hand" else (),
            brief=self._decoded(bytes(it.brief), "brief"),
            form=self._decoded(bytes(it.form), "form"),
            accept=self._decoded(bytes(it.accept), "accept"),
            telling=(),
            mistakes=self._mistakes(*[wrong.name for wrong in it.mistakes]),
            solution=(),
            marking=it.marking,
        )


def _decoded(data: bytes, field: str) -> Any:
    return json.decode(data, type=TYPES[field])


def _only_named(*names: str) -> tuple[WrongAnswer, ...]:
    return tuple(WrongAnswer(name, (), (), ()) for name in names)
