"""A concept item, as it is written in a bank and stored with an exam."""

from string import ascii_lowercase

from msgspec import Struct, field

from examgen.errors import ExamgenError, Message
from examgen.generator.translations import Localised

ITEMS_IN_A_QUESTION = {"match": 1, "choice": 5, "true-false": 8}
"""For each kind, in the order of dealing. A match item touches the most facts, so it is the hardest to place."""
PAIRS = 5
"""How many meanings a match question offers. It asks for all but one, so that the last is no gift."""


def items_needed(kind: str, parts: int | None) -> int:
    """How many items make a question of so many parts: one each, two statements each, or one set of terms in all."""
    most = PAIRS - 1 if kind == "match" else len(ascii_lowercase)
    if parts is not None and not 1 <= parts <= most:
        raise ExamgenError(
            Message(
                "concepts:{kind} takes 1 to {most} items, not {count}. For more, ask several questions.",
                kind=kind,
                most=most,
                count=parts,
            ),
            key="items",
        )
    if parts is None or kind == "match":
        return ITEMS_IN_A_QUESTION[kind]
    return 2 * parts if kind == "true-false" else parts


class Distractor(Struct, frozen=True):
    text: Localised
    why: Localised
    mistake: str = ""


class Pair(Struct, frozen=True):
    term: Localised
    meaning: Localised


class Item(Struct, frozen=True):
    """It has the fields of one kind only."""

    id: str
    topic: str = "concepts"
    apart: tuple[str, ...] = ()
    """The items that give its answer away, or whose answer it gives away."""
    question: Localised = ""
    right: Localised = ""
    wrong: tuple[Distractor, ...] = ()
    truth: Localised = ""
    falsehood: Localised = ""
    why: Localised = ""
    mistake: str = ""
    """The misconception of a student who misjudges the truth or the falsehood."""
    pairs: tuple[Pair, ...] = ()
    answered_by: tuple[str, ...] = field(default=(), name="answered-by")
    """The rules and kinds that give its answer away, as `giveaways.py` names them."""

    @property
    def kind(self) -> str:
        return "match" if self.pairs else "true-false" if self.truth or self.falsehood else "choice"


class Selection(Struct, frozen=True):
    """The items that a question may use. `only` and `exclude` hold ids and topics."""

    own: tuple[Item, ...] = ()
    only: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()

    def admits(self, item: Item) -> bool:
        names = {item.id, item.topic}
        return names.isdisjoint(self.exclude) and not (self.only and names.isdisjoint(self.only))
