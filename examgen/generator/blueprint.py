"""What an exam is to hold. It is stored with the exam, with its convention written out."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from msgspec import Struct

from examgen.exam import Cover, Difficulty, Language, Page, Syntax
from examgen.generator.banks.exercise import Exercise
from examgen.generator.concepts.item import Selection
from examgen.generator.kind import Setting
from examgen.generator.topics import KindName, kinds_named, load_kind
from examgen.generator.translations import Localised, text_in
from examgen.model.stack.convention import STANDARD, Convention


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


class Slot(NamedTuple):
    """One question of every paper."""

    name: KindName
    setting: Setting
    points: float | None
    exercise: Exercise | None = None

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
    """The fingerprints of questions that earlier exams used."""

    @property
    def length(self) -> int:
        return sum(entry.count for entry in self.questions)

    def slots(self) -> Iterator[Slot]:
        for entry in self.questions:
            if exercise := entry.exercise:
                yield Slot(exercise.name, exercise.setting(self.convention, entry.given), entry.points, exercise)
                continue
            for name in islice(cycle(kinds_named(entry.topic)), entry.count):
                level = load_kind(name).level(entry.difficulty)
                setting = Setting(level, self.convention, self.syntax, entry.given, concepts=entry.concepts)
                yield Slot(name, setting, entry.points)

    def cover(self, lang: Language) -> Cover:
        return Cover(
            text_in(lang, self.title), text_in(lang, self.instructions, "\n"), text_in(lang, self.time), self.page
        )
