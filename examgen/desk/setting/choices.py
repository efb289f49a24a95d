"""The form for one question: what its kind lets a teacher choose, and how each choice is written down."""

import re
from contextlib import suppress
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from examgen.desk.drafts import Fields
from examgen.desk.setting.forms import Changes, put, scalar
from examgen.desk.setting.proof import Proof
from examgen.desk.setting.written import Data
from examgen.errors import ExamgenError
from examgen.exam import Size, tidy
from examgen.files.yaml_types import usual_spelling
from examgen.generator.banks.posing import posed
from examgen.generator.blueprint import Slot
from examgen.generator.concepts.deck import takes_items
from examgen.generator.concepts.item import PAIRS
from examgen.generator.concepts.stock import topic_names
from examgen.generator.engine import draw
from examgen.generator.kind import LEVELS
from examgen.generator.own_file import OWN_KEYS
from examgen.generator.topics import TOPICS, KindName, load_kind, parts_of

SIZES: tuple[Size, ...] = ("full", "short")
MOST_OFFERED = 10
"""Of questions for one entry, and of items for one question. A larger number that is written already stays."""
NAMING = ("topic", "kind", "bank", "id", "label")
SHARE = "share."
BANK = "bank.yaml"
"""The exam's own, which holds the programs that were pasted at the desk."""


def is_own(question: Data) -> bool:
    parts = question.get("parts")
    has_own_parts = isinstance(parts, list) and any(isinstance(each, dict) for each in parts)
    return has_own_parts or any(key in question for key in OWN_KEYS)


def is_from_bank(question: Data) -> bool:
    return scalar(question, "bank") == BANK and bool(scalar(question, "id"))


def named_kind(question: Data) -> str:
    """`TOPIC` or `TOPIC:KIND`, whether it is written under one key or two."""
    return ":".join(filter(None, [scalar(question, "topic"), scalar(question, "kind")]))


class Choices:
    """An empty list of options means that there is no such choice."""

    def __init__(self, proof: Proof, label: str) -> None:
        self._proof, self._label = proof, label
        self.question = proof.written.question(label)
        self.is_own = is_own(self.question)
        self._slots = [] if self.is_own else proof.slots.get(label) or self._slots_despite_faults()
        self.kinds = list(dict.fromkeys(slot.name for slot in self._slots))
        self._is_drawn = bool(self._slots) and not self._slots[0].exercise
        self._takes_items = self._is_drawn and takes_items(self._slots[0])

    @property
    def kind(self) -> KindName | None:
        return self.kinds[0] if len(self.kinds) == 1 else None

    @property
    def sizes(self) -> list[Size]:
        has_short = self._is_drawn and not self._takes_items and all(load_kind(name).short for name in self.kinds)
        return list(SIZES) if has_short else []

    @property
    def levels(self) -> list[str]:
        slots = self._slots if self._is_drawn else []
        had = {level for slot in slots for level in load_kind(slot.name).levels(slot.setting.size)}
        return [level for level in LEVELS if level in had] if len(had) > 1 else []

    @property
    def counts(self) -> list[str]:
        return self._numbers("count", MOST_OFFERED) if self._is_drawn or "count" in self.question else []

    @property
    def item_counts(self) -> list[str]:
        most = PAIRS - 1 if any(name.kind == "match" for name in self.kinds) else MOST_OFFERED
        return self._numbers("items", most) if self._takes_items else []

    @property
    def item_topics(self) -> list[str]:
        return [topic for topic in TOPICS if topic in topic_names()] if self._takes_items else []

    @property
    def parts(self) -> list[str]:
        return _parts(self._slots[0])[0] if self.kind and not self._takes_items else []

    @property
    def shares(self) -> dict[str, str]:
        """The points of each part that is kept, as the teacher gave them or else as they are dealt."""
        if isinstance(named := self.question.get("parts"), dict):
            return {usual_spelling(asks): scalar(named, asks) for asks in named}
        dealt = self._proof.questions.get(self._label)
        return {part.asks: str(tidy(part.points)) for part in dealt[0].parts} if dealt else {}

    def fields(self) -> Fields:
        question, found = self.question, Fields()
        if self.sizes:
            found["size"] = [self._slots[0].setting.size]
        if self.levels:
            wanted = scalar(question, "difficulty") or scalar(self._proof.sound.particulars, "difficulty", "medium")
            found["difficulty"] = [wanted if wanted in self.levels else self._slots[0].setting.difficulty]
        if self.counts:
            found["count"] = [scalar(question, "count", "1")]
        if self.item_counts:
            found["items"] = [scalar(question, "items")]
            found["only"] = [topic for topic in self.item_topics if topic in _listed(question, "only")]
        has_shares = isinstance(question.get("parts"), dict)
        if self.parts:
            named = _listed(question, "parts") or _parts(self._slots[0])[1]
            found["parts"] = [asks for asks in self.parts if asks in named]
            found["split"] = ["yes"] if has_shares else []
        if self.parts and has_shares:
            found |= {SHARE + asks: [self.shares[asks]] for asks in found["parts"]}
        elif not (self.is_own and question.get("parts")):
            found["points"] = [scalar(question, "points")]
        return found

    def change(self, changes: Changes) -> None:
        for key in changes.keys() & {"size", "difficulty", "count", "items", "points"}:
            put(self.question, key, changes.number(key))
        if "only" in changes:
            single_items = [name for name in _listed(self.question, "only") if name not in self.item_topics]
            put(self.question, "only", changes["only"] + single_items)
        if self.parts:
            self._change_parts(changes)

    def _change_parts(self, changes: Changes) -> None:
        """Parts that were chosen stay through a change of size or difficulty, as far as the new one has them."""
        question, had_shares = self.question, isinstance(self.question.get("parts"), dict)
        typed = {name.removeprefix(SHARE): changes.number(name) for name in changes if name.startswith(SHARE)}
        if not (typed or changes.keys() & {"size", "difficulty", "parts", "split"}):
            return
        slot = next(iter(self._slots_despite_faults()), self._slots[0]) if self._is_drawn else self._slots[0]
        offered, usual = _parts(slot)
        named, shares = changes.get("parts") or _listed(question, "parts"), self.shares | typed
        kept = [asks for asks in offered if asks in named] or usual
        if changes.get("split", had_shares):
            question["parts"] = {asks: shares.get(asks, "1") for asks in kept}
            question.pop("points", None)
            return
        put(question, "parts", kept != usual and kept)
        if had_shares:
            with suppress(ValueError):
                question["points"] = f"{sum(float(shares[asks]) for asks in kept if asks in shares):g}"

    def _numbers(self, key: str, most: int) -> list[str]:
        return list(filter(None, dict.fromkeys([*map(str, range(1, most + 1)), scalar(self.question, key)])))

    def _slots_despite_faults(self) -> list[Slot]:
        for keys in ((*NAMING, "size", "difficulty", "given"), NAMING):
            bare = {key: value for key, value in self.question.items() if key in keys}
            with suppress(ExamgenError):
                return list(self._proof.sound.with_questions([bare]).blueprint().slots())
        return []


def _listed(question: Data, key: str) -> list[str]:
    named = question.get(key, ())
    names = re.split(r"[\s,，、]+", named) if isinstance(named, str) else named
    return [usual_spelling(each) for each in names if each and isinstance(each, str)]


def _parts(slot: Slot) -> tuple[list[str], list[str]]:
    """The parts that can be asked at the slot's size and difficulty, and those that usually are."""
    return _parts_drawn(Slot(slot.name, replace(slot.setting, parts=()), None, slot.exercise))


@lru_cache(maxsize=256)
def _parts_drawn(slot: Slot) -> tuple[list[str], list[str]]:
    try:
        solved = posed(slot.exercise, slot.setting) if slot.exercise else draw(slot.name, slot.setting, Random(0))
    except ExamgenError:
        return [], []
    return [asks for asks in parts_of(slot.name) if asks in solved.answers], list(solved.key)
