"""What a kind of question gives the engine. `P` is the topic's own type of problem."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar, get_args

from msgspec import Struct

from examgen.document import Block, Value
from examgen.errors import Message
from examgen.exam import (
    Aligned,
    Difficulty,
    Form,
    FromChain,
    FromOrder,
    Probe,
    Size,
    Stop,
    Switches,
    Syntax,
    Trial,
    WrongAnswer,
)
from examgen.model.language.source import Source
from examgen.model.language.syntax import Mode
from examgen.model.stack.convention import STANDARD, Convention
from examgen.wording import Wording

P = TypeVar("P")
T = TypeVar("T")
Entries = Sequence[int | str]
Answers = Mapping[str, Entries]
"""The answer to each part, under what the part asks."""
Facts = Mapping[str, Value]
"""Values for the gaps of sentences."""

Levels = tuple[Difficulty, ...]
LEVELS: Levels = get_args(Difficulty)
EASY, MEDIUM, HARD = LEVELS[:1], LEVELS[1:2], LEVELS[2:]
NEVER: Levels = ()

NUMBER, NUMBERS = Form(), Form("number", "sequence")

BY_MODE: dict[str | None, Message] = {
    "value": Message("by value"),
    "reference": Message("by reference"),
    "result": Message("by result"),
    "value-result": Message("by value-result"),
    "name": Message("by name"),
    "need": Message("by need"),
}
"""How a message says that a parameter is passed."""
USUAL_MODES: tuple[Mode, ...] = ("value", "reference", "value-result", "name")


class Unfit(Exception):
    """This problem would make a poor question, for the reason given. Draw another.

    The reason is a `Message` if a teacher's program can meet it. Plain text does for one that only a draw meets.
    """

    @property
    def reason(self) -> Message:
        return said if isinstance(said := self.args[0], Message) else Message("{detail}", detail=said)


class Setting(Struct, frozen=True):
    """What the teacher chose."""

    difficulty: Difficulty = "medium"
    convention: Convention = STANDARD
    syntax: Syntax = "pascal"
    given: bool = True
    """Whether the question states what a course expects its students to remember."""
    modes: tuple[Mode, ...] = ()
    """The ways of passing parameters to ask about, if the teacher names them."""
    options: Hashable = None
    """Choices of a type that only the question's topic knows."""
    parts: tuple[str, ...] = ()
    """What the parts to keep ask, if not all are wanted."""
    items: int | None = None
    """How many lettered parts are wanted, of a kind that can have any number."""
    target: str = ""
    """The ABI for a teacher's own struct, by its name in `TARGETS`."""
    struct: str = ""
    """Which struct of a teacher's program to ask about, if the teacher names one."""
    size: Size = "full"
    discounts: bool = True
    """Whether entries that need no reading earn nothing. An exam from before that rule goes on without it."""

    @property
    def short(self) -> bool:
        return self.size == "short"

    def options_as(self, type_: type[T]) -> T:
        """The options, or the type's defaults if there are none of that type."""
        return self.options if isinstance(self.options, type_) else type_()

    def is_among(self, full: Levels, short: Levels) -> bool:
        return self.difficulty in (short if self.short else full)


class Mistake(Struct, Generic[P], frozen=True):
    """A misconception, as another way to solve the problem. It answers only the parts on which it bears.

    Its feedback is the sentence `mistakes.NAME.ASKS`, or else `mistakes.NAME.feedback`, and its hint is
    `mistakes.NAME.hint`. Feedback is given `wrong`, `right` and `label` for the first entry that differs from the key,
    and the facts of the question, the part and that entry.
    """

    name: str
    solve: Callable[[P], Answers]
    full: Levels = NEVER
    short: Levels = NEVER
    """The levels at which a question of each size sets it as a trap: there, it must not give the key."""


class Earlier(NamedTuple):
    """An entry of an earlier part, and how far a later one moves for each 1 by which a student has it wrong."""

    asks: str
    name: Hashable = None
    """None for a part's only entry."""
    weight: int = 1


class Blank(Struct, frozen=True):
    """One entry of an answer."""

    name: Hashable = None
    """What later parts call it."""
    label: Value = ()
    """A part has no labels where their number would give its answer away."""
    facts: Facts = {}
    moves_with: Sequence[Earlier] = ()
    """Credit is carried forward along these."""
    obvious: bool = False
    """Whether a student can get it right without reading this question. Then it earns no partial credit."""


class Ask(Struct, frozen=True):
    """One part of one question. Its sentences are `prompt`, `solution` and `brief`, under `parts.ASKS`."""

    form: Form
    blanks: Sequence[Blank] = ()
    """One for each entry, or none if there is nothing to say of them."""
    facts: Facts = {}
    working: Sequence[Block] = ()
    """What follows the solution's sentence, if there is one."""
    shows: Sequence[Block] = ()
    """What follows the prompt's."""
    variant: str = ""
    """Picks `prompt.VARIANT` where there is such a sentence, and likewise the other two."""
    facts_at: Callable[[int], Facts] | None = None
    """Facts on the entry at an index that are worked out only if feedback needs them. It is never past the key."""
    also: Sequence[Entries] = ()
    """Right answers other than the key."""
    follows: Aligned | FromChain | FromOrder | None = None
    """How credit is carried forward, if not by a plain sum. The terms of an `Aligned` come from the blanks."""
    builds_on: Collection[str] = ()
    """The earlier parts whose working its solution goes on from, beside those whose answers it follows."""
    probe: Probe | None = None
    wrong: Sequence[WrongAnswer] = ()
    """Wrong answers that come with their own explanation, and not from a `Mistake`."""
    room: int = 0
    """The lines, of 8 mm, that a drawing needs, if the part asks for one."""
    trial: Trial | None = None
    """How to tell whether an answer works, if it is marked by running it."""


class Part(Struct, Generic[P], frozen=True):
    """Something that a kind can ask. It is asked of each problem for which `Kind.solve` answers it."""

    asks: str
    weight: float
    """A question's points are shared among its parts in these proportions."""
    ask: Callable[[P, Wording], Ask]
    """In its wording, a key with a leading dot is one of the part's own: `.label` is `parts.ASKS.label`."""
    full: Levels = LEVELS
    short: Levels = NEVER
    """The levels at which a question of each size has it, unless the teacher names the parts."""
    regular: bool = False
    """Whether its key may be all equal or count up by one. Elsewhere such a key is too easy to guess."""
    listed: bool = True
    """Whether teachers are offered it by name."""


class Needed(Struct, frozen=True):
    """A block of the statement that goes if none of the parts that need it is kept."""

    block: Block
    by: Sequence[str]


class Draft(Struct, frozen=True):
    """What stands before the parts: the statement, and the opening of the solution."""

    statement: Sequence[Block | Needed]
    solution: Sequence[Block] = ()
    program: str | None = None
    stop: Stop | None = None
    switches: Switches | None = None


class Kind(Struct, Generic[P], frozen=True):
    draw: Callable[[Random, Setting], P]
    """May raise `Unfit`."""
    solve: Callable[[P], Answers]
    state: Callable[[P, Wording], Draft]
    parts: Sequence[Part[P]]
    mistakes: Sequence[Mistake[P]] = ()
    facts: Callable[[P, Wording], Facts] | None = None
    """What every sentence of the question may use."""
    study: Callable[[Source, Stop | None, Setting, Random], P] | None = None
    """The problem that a teacher's own program poses. Raises `Unfit` with a reason that the teacher can act on."""
    identity: Callable[[P], str] | None = None
    """Equal for two problems only if a student could copy the one's answers to the other. If None, the answers."""
    part_identity: Callable[[P, str], str] | None = None
    """What sets one part apart, beside its answer, where `identity` holds something that only other parts show."""
    full: Levels = LEVELS
    short: Levels = MEDIUM
    """The levels that it has at each size."""

    def levels(self, size: Size = "full") -> Levels:
        return self.short if size == "short" else self.full

    def level(self, wanted: Difficulty, size: Size = "full") -> Difficulty:
        """The kind's nearest level."""
        return min(self.levels(size), key=lambda level: abs(LEVELS.index(level) - LEVELS.index(wanted)))

    def traps(self, setting: Setting) -> list[str]:
        return [each.name for each in self.mistakes if setting.is_among(each.full, each.short)]

    def usual_parts(self, setting: Setting) -> list[str]:
        return [each.asks for each in self.parts if setting.is_among(each.full, each.short)]
