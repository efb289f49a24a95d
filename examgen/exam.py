"""Exams, papers, questions and parts: plain data that holds all that printing and marking need."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_uppercase
from typing import Any, Literal, overload

from msgspec import Struct, convert, field, json

from examgen.document import Blocks, Tagged, Text

FORMAT = 1
"""The version of every JSON document that the commands print."""
OWN = "own"
"""The topic of a question that the teacher wrote."""

Difficulty = Literal["easy", "medium", "hard"]
Size = Literal["full", "short"]
Language = Literal["en", "zh", "both"]
Syntax = Literal["pascal", "c"]
Page = Literal["a4", "letter"]
Style = Literal["plain", "zh-university"]
AnswerPlace = Literal["inline", "sheet"]
"""Where students write: on the paper, or on an answer sheet."""
Marking = Literal["telling", "per-entry", "by-hand", "by-running"]
"""By the rule for partial credit, by so much for each entry, by a person, or by whether the answer works."""
Linking = Literal["chain", "display", "copied", "none"]
"""How an enclosing routine's frame is reached: by static links, a global display, one in each frame, or not at all."""
Answer = tuple[str, ...]
"""The entries of an answer, each in its usual spelling."""


class Data(Struct, frozen=True, gc=False):
    """The base of all that is stored. Defaults are written out too, so that changing one changes no stored exam."""


class Form(Data, frozen=True):
    """What an answer looks like. It tells a student nothing about the key."""

    entry: Literal["number", "address", "name", "location", "formula", "code"] = "number"
    """An address is a number that is usually written in hexadecimal. A location is a register or a stack slot."""
    shape: Literal["one", "sequence", "set"] = "one"
    labels: tuple[Text, ...] = ()
    """One for each entry of a sequence, or none where its length would give the answer away."""
    names: tuple[str, ...] = ()
    """The names to choose from, or a formula's symbols, with `D[]` for an array and `f()` for a function."""
    aliases: dict[str, str] = {}
    """Other spellings of those names."""
    spelled: dict[str, str] = {}
    """The alias that the paper prints for each name, where the paper is not in English."""
    alternatives: bool = False
    """Whether a set lists what something could be, so that `or` joins its names and does not hedge."""

    @property
    def length(self) -> int | None:
        """The number of entries, if the student is told it."""
        return 1 if self.shape == "one" else len(self.labels) or None

    @property
    def is_free(self) -> bool:
        """Whether an entry is a line of writing, with spaces in it."""
        return self.entry in ("formula", "code")

    @property
    def separator(self) -> str:
        return "; " if self.is_free else " "

    def write(self, answer: Answer) -> str:
        """The answer as a student would type it."""
        return self.separator.join(answer) if answer else "none"

    def show(self, answer: Answer) -> str:
        """The same in the paper's language."""
        return self.write(tuple([self.spelled.get(entry, entry) for entry in answer]))


class WrongAnswer(Data, frozen=True):
    """What a named mistake answers, and what to tell a student who answers the same."""

    name: str
    answer: Answer
    feedback: Text
    hint: Text


class Term(Data, frozen=True, array_like=True):
    """Entry `entry` moves by `weight` for each 1 by which entry `source` of the part that asks `asks` is off."""

    entry: int
    asks: str
    source: int
    weight: int = 1


class Linear(Tagged, frozen=True):
    """The answer is a linear function of earlier answers."""

    terms: tuple[Term, ...]


class Aligned(Tagged, frozen=True):
    """Each entry is the one before it, or else 0, plus its step, and then rounded to a multiple of its boundary."""

    steps: tuple[int, ...]
    boundaries: tuple[int, ...]
    terms: tuple[Term, ...]
    """They move the steps."""
    downward: bool = False
    """Whether it rounds down and not up."""


class FromChain(Tagged, frozen=True):
    """The answer is read off the call chain that the student gave in the part that asks `asks`."""

    asks: str
    parents: dict[str, str]
    """The routine that directly encloses each routine."""
    gives: Literal["static-links", "dynamic-links"] = "static-links"


class FromOrder(Tagged, frozen=True):
    """The answer is a struct's size, with its members in the student's order from the part that asks `asks`."""

    asks: str
    members: tuple[tuple[str, int, int], ...]
    """The name, size and alignment of each, as they are declared."""


Follows = Linear | Aligned | FromChain | FromOrder


class Probe(Data, frozen=True):
    """How a real tool can confirm a key: the name of a check in `examgen.verify.checks`, and its input."""

    check: str
    input: dict[str, Any] = {}


class Trial(Data, frozen=True):
    """All that decides whether an answer works: a judge in `examgen.judges`, its version, and its `Task`."""

    judge: str
    version: int
    task: dict[str, Any]
    decoys: tuple[Answer, ...] = ()
    """Answers that were run and do not work, for formats that can only offer a choice."""


class Criterion(Data, frozen=True):
    """One line of a rubric. Its points are 0 where the teacher gave none."""

    points: float
    text: Text


class Part(Data, frozen=True):
    id: str
    asks: str
    points: float
    prompt: Blocks
    brief: Text
    """What to write, in one line, for the answer sheet."""
    form: Form
    accept: tuple[Answer, ...]
    """Every right answer, the key first."""
    telling: tuple[int, ...]
    """The entries that count for partial credit. For a set, they are positions in `form.names`."""
    mistakes: tuple[WrongAnswer, ...]
    solution: Blocks
    follows: Follows | None = None
    probe: Probe | None = None
    marking: Marking = "telling"
    """A part that is marked by hand has its model answer as its solution, and in plain text as its key's one entry."""
    rubric: tuple[Criterion, ...] = ()
    room: int = 0
    """The lines of space that a printed paper leaves, for a drawing or for an answer that is marked by hand."""
    chance: int = 0
    """How many of the telling entries a sheet gets right without reading. Only those beyond them earn credit."""
    trial: Trial | None = None
    """That of a part that is marked by running. Its key is then only one of the answers that work."""

    @property
    def key(self) -> str:
        return self.form.write(self.accept[0])

    @property
    def shown_key(self) -> str:
        return self.form.show(self.accept[0])

    @property
    def label(self) -> str:
        """Its id, but the only part of a teacher's question goes by the number alone. It needs the prompt."""
        return self.number if self.marking == "by-hand" and not self.prompt else self.id

    @property
    def letter(self) -> str:
        return self.id.lstrip("0123456789")

    @property
    def number(self) -> str:
        """That of its question."""
        return self.id.removesuffix(self.letter)


class Stop(Data, frozen=True):
    """The moment just before the statement on a line runs for the `hit`-th time."""

    line: int
    hit: int = 1

    @classmethod
    def read(cls, text: str) -> "Stop | None":
        """The stop that `LINE` or `LINE:HIT` names, or None if the text is neither."""
        found = re.fullmatch(r"([1-9]\d{0,8})(?: *[:：] *([1-9]\d{0,8}))?", text)
        return cls(int(found[1]), int(found[2] or 1)) if found else None


class Switches(Data, frozen=True):
    """How the stack machine is set for a question's program. If the parts differ in that, it is as for the first."""

    links: Linking = "chain"
    storage: Literal["stack", "static"] = "stack"
    scope: Literal["static", "dynamic"] = "static"
    binding: Literal["deep", "shallow"] = "deep"
    passing: Literal["value", "reference", "result", "value-result", "name", "need"] = "value"
    copy_order: Literal["left-to-right", "right-to-left"] = "left-to-right"
    arrays: Literal["by-rows", "by-columns"] = "by-rows"
    target: str = "x86-64"
    result_of: str = ""
    """A routine whose last parameter is the only one that passing by result applies to."""


class Question(Data, frozen=True):
    number: int
    topic: str
    kind: str
    difficulty: Difficulty
    fingerprint: str
    """The same for two questions that pose the same problem, in whatever language."""
    statement: Blocks
    parts: tuple[Part, ...]
    solution: Blocks
    """What the solution says before it turns to the parts."""
    program: str | None = None
    stop: Stop | None = None
    origin: str = ""
    """With the exam's seed, what it was drawn from."""
    size: Size = "full"
    minutes: int = 0
    """How long it should take, or 0 if that was not estimated."""
    switches: Switches | None = None
    """None if it has no program for the stack machine, or was stored without them."""
    items: tuple[str, ...] = ()
    """The ids of the concept items that were dealt to it."""

    @property
    def points(self) -> float:
        return sum(part.points for part in self.parts)


class Student(Data, frozen=True, omit_defaults=True):
    id: str
    name: str
    group: str = field(default="", name="class")
    """Their class or section, if the roster gives one."""

    @property
    def identity(self) -> str:
        return (self.id or self.name).casefold()

    def __str__(self) -> str:
        return f"{self.id} {self.name}".strip()


class Cover(Data, frozen=True):
    """What the teacher put at the head of a paper."""

    title: str = ""
    instructions: str = ""
    time: str = ""
    """A number of minutes, or any text."""
    page: Page = "a4"
    style: Style = "plain"
    answers: AnswerPlace = "inline"
    due: str = ""
    """As the teacher wrote it. Neither this nor the attempts are printed."""
    attempts: int = 1


class Paper(Data, frozen=True):
    code: str
    lang: Language
    questions: tuple[Question, ...]
    student: Student | None = None
    version: int = 0
    """Papers that were dealt the same questions have the same version."""
    cover: Cover = Cover()
    letter: str = ""
    """The version as it is printed, such as B. There is none unless the teacher asked for a few versions."""

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions)

    def parts(self) -> Iterator[Part]:
        for question in self.questions:
            yield from question.parts


class Draw(Data, frozen=True):
    """What the dealer has to remember of a question."""

    fingerprint: str
    origin: str = ""
    items: tuple[str, ...] = ()


class Ticket(Data, frozen=True):
    """What an exam's index says of a paper. Each field has the meaning that it has there."""

    code: str
    lang: Language
    questions: tuple[Draw, ...]
    student: Student | None = None
    version: int = 0
    letter: str = ""

    @classmethod
    def of(cls, paper: Paper) -> "Ticket":
        return convert(paper, cls, from_attributes=True)


class Shelf:
    """Where an exam's papers are. This one holds them in memory, and that of a stored exam reads them on demand."""

    def __init__(self) -> None:
        self._papers: dict[Ticket, Paper] = {}

    def put(self, paper: Paper) -> Ticket:
        self._papers[ticket := Ticket.of(paper)] = paper
        return ticket

    def get(self, ticket: Ticket) -> Paper:
        return self._papers[ticket]

    def bare(self, ticket: Ticket) -> Paper:
        """The paper in a form that is cheap to keep. It has its keys and its mistakes, but may lack all its prose."""
        return self.get(ticket)

    def markable(self, ticket: Ticket, bare: Paper) -> Paper:
        """The bare paper with all that marking needs. It may still lack its statements and solutions."""
        return self.get(ticket)

    def papers(self, tickets: Sequence[Ticket]) -> Sequence[Paper]:
        return tuple(map(self.get, tickets))


class OnDemand(Sequence[Paper]):
    """Papers that are fetched each time that they are asked for."""

    def __init__(self, shelf: Shelf, tickets: Sequence[Ticket]) -> None:
        self._shelf, self._tickets = shelf, tickets

    def __len__(self) -> int:
        return len(self._tickets)

    @overload
    def __getitem__(self, at: int) -> Paper: ...
    @overload
    def __getitem__(self, at: slice) -> "OnDemand": ...
    def __getitem__(self, at: int | slice) -> "Paper | OnDemand":
        if isinstance(at, slice):
            return OnDemand(self._shelf, self._tickets[at])
        return self._shelf.get(self._tickets[at])


class Exam(Struct, frozen=True):
    seed: str
    blueprint: dict[str, Any]
    """What was asked for, with its convention written out. Only the generator reads it."""
    shelf: Shelf
    tickets: tuple[Ticket, ...]
    lang: Language = "en"
    """The teacher's language, which a student's paper need not have."""
    versions: int | None = None
    """How many versions are dealt among a roster. If None, each paper is its own."""
    retired: tuple[Ticket, ...] = ()
    """Of the papers that a swap replaced. They may have been printed, so they can still be graded."""
    formats: tuple[str, ...] = ()
    """Those that its folder holds."""

    @property
    def papers(self) -> Sequence[Paper]:
        """A whole class's would fill the memory, so go through them and keep none."""
        return self.shelf.papers(self.tickets)

    @property
    def asked_for(self) -> int:
        """The number of versions that the teacher asked for, or 0 if each student was to have their own."""
        return self.versions or sum(not ticket.student for ticket in self.tickets)

    @property
    def size(self) -> int:
        """The number of questions on all the papers."""
        return len(self.tickets) * len(self.tickets[0].questions)


def version_letter(version: int, asked_for: int) -> str:
    """A for the first version, if a few were asked for. One that is added later goes on through the alphabet."""
    return ascii_uppercase[version : version + 1] if 1 < asked_for <= len(ascii_uppercase) else ""


def positions(form: Form, answer: Answer) -> Answer:
    """The answer as entries to compare one by one. A set has an entry for each name, filled if it holds the name."""
    return tuple(["in" if name in answer else "out" for name in form.names]) if form.shape == "set" else answer


def needs_no_reading(answer: Sequence[str]) -> bool:
    """Whether the entries are all equal, or count up by one."""
    if len(set(answer)) == 1:
        return True
    try:
        return all(int(second) - int(first) == 1 for first, second in pairwise(answer))
    except ValueError:
        return False


def json_text(data: dict[str, Any]) -> str:
    """A document for scripts, with the format's version at its head."""
    return json.format(json.encode({"format": FORMAT, **data}), indent=1).decode() + "\n"


def tidy(points: float) -> int | float:
    """Points as people write them: 4 and 2.5, never 4.0."""
    return int(points) if points == int(points) else points
