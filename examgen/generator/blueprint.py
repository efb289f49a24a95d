"""What an exam is to hold. It is stored with the exam, with its convention written out."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from examgen.exam import OWN, AnswerPlace, Cover, Difficulty, Exam, Language, Marking, Page, Size, Style, Syntax
from examgen.generator.banks.exercise import Exercise
from examgen.generator.concepts.item import Selection
from examgen.generator.kind import Setting
from examgen.generator.own import OwnQuestion
from examgen.generator.sheet.space import Space
from examgen.generator.topics import KindName, kinds_named, load_kind
from examgen.generator.translations import Localised, text_in
from examgen.model.stack.convention import STANDARD, Convention

SHORT_ITEMS = 2


class Entry(Struct, frozen=True):
    topic: str
    """`TOPIC:KIND`, or `TOPIC` to go through its kinds in order."""
    difficulty: Difficulty = "medium"
    count: int = 1
    points: float | None = None
    given: bool = True
    exercise: Exercise | None = None
    """From a bank. It has its own kind and difficulty."""
    concepts: Selection = Selection()
    parts: tuple[str, ...] = ()
    items: int | None = None
    marking: Marking = "telling"
    own: OwnQuestion | None = None
    shares: tuple[float, ...] = ()
    """The points of each of the `parts`, if the teacher gives them."""
    size: Size = "full"
    label: str = ""
    variant: int = 1

    @property
    def lettered_parts(self) -> int | None:
        """Those of a question on concepts, if not the kind's usual number."""
        return self.items or (SHORT_ITEMS if self.size == "short" else None)


class Origin(NamedTuple):
    """With the exam's seed, all that a question is drawn from."""

    place: str = ""
    items: tuple[str, ...] = ()
    """The ids of the concept items that were dealt to it."""


class Slot(NamedTuple):
    """One question of every paper."""

    name: KindName
    setting: Setting
    points: float | None
    exercise: Exercise | None = None
    marking: Marking = "telling"
    own: OwnQuestion | None = None
    number: int = 1
    shares: tuple[float, ...] = ()
    label: str = ""
    variant: int = 1

    def origin(self, version: int, position: int) -> Origin:
        """A label stands in for the position."""
        place = f"{version}/#{self.label}" if self.label else f"{version}/{position}"
        return Origin(place if self.variant == 1 else f"{place}/variant {self.variant}")

    def __str__(self) -> str:
        return str(self.exercise or self.name)


class Blueprint(Struct, frozen=True):
    questions: tuple[Entry, ...]
    lang: Language = "en"
    convention: Convention = STANDARD
    syntax: Syntax = "pascal"
    title: Localised = ""
    instructions: Localised = ""
    time: Localised = ""
    page: Page = "a4"
    avoid: tuple[str, ...] = ()
    """The fingerprints of the questions, and the ids of the concept items, that earlier exams used."""
    style: Style = "plain"
    first_question: int = 1
    discounts: bool = True
    """As in `Setting`."""
    answers: AnswerPlace = "inline"
    spaces: tuple[tuple[str, Space], ...] = ()
    """What each part has on the answer sheet, by its id. It is settled when the exam is made."""
    due: str = ""
    attempts: int = 1

    @property
    def length(self) -> int:
        return sum(entry.count for entry in self.questions)

    def avoiding(self, exams: Iterable[Exam]) -> "Blueprint":
        earlier = (paper for exam in exams for paper in exam.tickets + exam.retired)
        questions = (question for paper in earlier for question in paper.questions)
        used = (name for question in questions for name in (question.fingerprint, *question.items))
        return replace(self, avoid=tuple(sorted({*self.avoid, *used})))

    def slots(self) -> Iterator[Slot]:
        unnumbered = (
            slot._replace(label=entry.label and f"{entry.label}.{index}", variant=entry.variant)
            for entry in self.questions
            for index, slot in enumerate(self._slots_of(entry))
        )
        return (slot._replace(number=number) for number, slot in enumerate(unnumbered, self.first_question))

    def _slots_of(self, entry: Entry) -> Iterator[Slot]:
        if entry.own:
            yield Slot(KindName(OWN, OWN), Setting(), None, own=entry.own)
        elif exercise := entry.exercise:
            setting = replace(
                exercise.setting(self.convention, entry.given), parts=entry.parts, discounts=self.discounts
            )
            yield Slot(exercise.name, setting, entry.points, exercise, entry.marking, shares=entry.shares)
        else:
            chosen = Setting(convention=self.convention, syntax=self.syntax, given=entry.given, options=entry.concepts)
            chosen = replace(
                chosen, parts=entry.parts, items=entry.lettered_parts, size=entry.size, discounts=self.discounts
            )
            for name in islice(cycle(kinds_named(entry.topic)), entry.count):
                setting = replace(chosen, difficulty=load_kind(name).level(entry.difficulty, entry.size))
                yield Slot(name, setting, entry.points, marking=entry.marking, shares=entry.shares)

    def cover(self, lang: Language) -> Cover:
        texts = text_in(lang, self.title), text_in(lang, self.instructions, "\n"), text_in(lang, self.time)
        return Cover(*texts, self.page, self.style, self.answers, self.due, self.attempts)
