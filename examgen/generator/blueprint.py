"""What an exam is to hold. It is stored with the exam, whole."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from msgspec import Struct

from examgen.exam import Difficulty, Language, Syntax
from examgen.generator.kind import Setting
from examgen.generator.topics import KindName, kinds_named, load_kind
from examgen.model.stack.convention import STANDARD, Convention


class Entry(Struct, frozen=True):
    topic: str
    """`TOPIC:KIND`, or `TOPIC` to go through its kinds in order."""
    difficulty: Difficulty = "medium"
    count: int = 1
    points: float | None = None
    given: bool = True


class Slot(NamedTuple):
    """One question of every paper."""

    name: KindName
    setting: Setting
    points: float | None


class Blueprint(Struct, frozen=True):
    questions: tuple[Entry, ...]
    lang: Language = "en"
    convention: Convention = STANDARD
    syntax: Syntax = "pascal"

    def slots(self) -> Iterator[Slot]:
        for entry in self.questions:
            for name in islice(cycle(kinds_named(entry.topic)), entry.count):
                setting = Setting(load_kind(name).level(entry.difficulty), self.convention, self.syntax, entry.given)
                yield Slot(name, setting, entry.points)
