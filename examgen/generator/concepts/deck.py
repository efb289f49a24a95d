"""Dealing items evenly among papers, so that none comes twice on a paper or beside what gives its answer away."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from examgen.errors import Message
from examgen.exam import Exam, Question, Ticket
from examgen.generator.blueprint import Origin, Slot
from examgen.generator.concepts.giveaways import Giveaways
from examgen.generator.concepts.item import ITEMS_IN_A_QUESTION, Item, Selection, items_needed
from examgen.generator.concepts.stock import pool, ready_items


def takes_items(slot: Slot) -> bool:
    return slot.name.topic == "concepts"


def narrowed(slot: Slot, ids: tuple[str, ...]) -> Slot:
    """The slot with no items but those that were dealt to it."""
    selection = replace(slot.setting.options_as(Selection), only=ids)
    return slot._replace(setting=replace(slot.setting, options=selection))


def items_for(slot: Slot) -> list[Item]:
    return pool(slot.name.kind, slot.setting.options_as(Selection), slot.setting.items)


def clash(one: Item, other: Item) -> bool:
    return not ({one.id, one.topic}.isdisjoint(other.apart) and {other.id, other.topic}.isdisjoint(one.apart))


class Hand:
    """The items of one paper, and what its other questions tell a student."""

    def __init__(self, items: Iterable[Item] = (), told: Iterable[str] = ()) -> None:
        self.items, self.told = list(items), frozenset(told)

    def answers(self, item: Item) -> bool:
        return not self.told.isdisjoint(item.answered_by)

    @property
    def has_repeats(self) -> bool:
        return len({item.id for item in self.items}) < len(self.items)

    @property
    def has_clashes(self) -> bool:
        return any(clash(one, other) for one in self.items for other in self.items if one is not other)

    def take(
        self,
        items: Sequence[Item],
        parts: int | None,
        random: Random,
        dealt: Counter[str],
        avoided: Container[str] = (),
    ) -> list[Item]:
        """Adds a question's worth of the items that suit it best, and of those the least dealt."""
        left, taken = random.sample(items, len(items)), []
        times = Counter(item.id for item in self.items)
        flaws = {item.id: (times[item.id], self.answers(item), item.id in avoided) for item in left}
        clashes = Counter(item.id for other in set(self.items) for item in left if clash(item, other))
        for _ in range(items_needed(items[0].kind, parts)):
            left.sort(key=lambda item: (flaws[item.id], clashes[item.id], dealt[item.id]))
            taken.append(left.pop(0))
            clashes.update(item.id for item in left if clash(item, taken[-1]))
        self.items += taken
        return taken


class Deck:
    """The items of one exam, and how often each has been dealt."""

    def __init__(self, slots: Sequence[Slot], seed: str, avoided: Container[str] = ()) -> None:
        self._slots, self._seed, self._avoided = slots, seed, avoided
        self._dealt: Counter[str] = Counter()
        places = [position for position, slot in enumerate(slots) if takes_items(slot)]
        self._places = sorted(places, key=lambda at: list(ITEMS_IN_A_QUESTION).index(slots[at].name.kind))

    def recall(self, papers: Iterable[Ticket]) -> None:
        """Counts the items of papers that were dealt earlier."""
        drawn = {(question.origin, question.items) for paper in papers for question in paper.questions}
        self._dealt.update(id for _, ids in drawn for id in ids)

    def origins(self, version: int, others: Iterable[Question] = ()) -> dict[int, Origin]:
        """By position, the origin of each question on concepts for a new version that has these other questions."""
        hand = self._hand(others)
        return {at: self._with_items(self._slots[at].origin(version, at), at, hand) for at in self._places}

    def swapped(self, origin: Origin, position: int, questions: Iterable[Question]) -> Origin:
        """The origin of a question that is to replace one of these."""
        return self._with_items(origin, position, self._hand(questions)) if position in self._places else origin

    def is_spoilt_by(self, new: Question, questions: Sequence[Question]) -> bool:
        """Whether the new question answers an item of these which they do not answer themselves."""
        if not any(question.topic == "concepts" for question in questions):
            return False
        hand, told = self._hand(questions), self._giveaways.among([new])
        return any(told.intersection(item.answered_by) and not hand.answers(item) for item in hand.items)

    def warnings(self, exam: Exam) -> Iterator[Message]:
        versions = {ticket.version: ticket for ticket in exam.tickets}.values() if self._places else ()
        hands = [self._hand(exam.shelf.get(ticket).questions) for ticket in versions]
        if any(hand.has_repeats for hand in hands):
            yield Message("concepts has too few items: some come twice on a paper.")
        elif any(hand.has_clashes for hand in hands):
            yield Message("concepts has too few items: on some papers, one item helps to answer another.")
        if any(hand.answers(item) for hand in hands for item in hand.items):
            yield Message("concepts has too few items: on some papers, another question gives away an item's answer.")
        if repeats := {item.id for hand in hands for item in hand.items if item.id in self._avoided}:
            yield Message(
                "concepts has too few items: it repeats {repeats} of an exam that was to be avoided.",
                repeats=len(repeats),
            )

    def _with_items(self, origin: Origin, position: int, hand: Hand) -> Origin:
        slot, random = self._slots[position], Random(f"{self._seed}/{origin.place}")
        ids = tuple(
            item.id for item in hand.take(items_for(slot), slot.setting.items, random, self._dealt, self._avoided)
        )
        self._dealt.update(ids)
        return Origin(origin.place, ids)

    def _hand(self, questions: Iterable[Question]) -> Hand:
        if not self._places:
            return Hand()
        questions, items = list(questions), list[Item]()
        for question in questions:
            if question.topic == "concepts":
                known = self._known(self._slots[question.number - self._slots[0].number])
                items += (known[id] for id in question.items if id in known)
        return Hand(items, self._giveaways.among(questions))

    def _known(self, slot: Slot) -> dict[str, Item]:
        return ready_items() | {item.id: item for item in slot.setting.options_as(Selection).own}

    @cached_property
    def _giveaways(self) -> Giveaways:
        slots = [self._slots[position] for position in self._places]
        names = {name for slot in slots for item in self._known(slot).values() for name in item.answered_by}
        return Giveaways(names, slots[0].setting.convention)
