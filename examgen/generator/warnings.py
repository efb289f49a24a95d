"""What a teacher should know of a dealt exam: its length, and what is repeated in it."""

from collections.abc import Iterator

from msgspec import convert

from examgen.errors import Message
from examgen.exam import Exam
from examgen.generator.blueprint import Blueprint, Slot
from examgen.generator.concepts.deck import Deck
from examgen.generator.timing import timing


def warnings(exam: Exam) -> Iterator[Message]:
    if (timed := timing(exam)).is_over:
        yield timed.warning
    blueprint = convert(exam.blueprint, Blueprint)
    slots, avoided = list(blueprint.slots()), set(blueprint.avoid)
    yield from _shortages(exam, slots, avoided)
    yield from Deck(slots, exam.seed, avoided).warnings(exam)


def _shortages(exam: Exam, slots: list[Slot], avoided: set[str]) -> Iterator[Message]:
    """The kinds that had too few variants to give every version its own, or to avoid earlier exams."""
    places: dict[str, list[str]] = {}
    for paper in {paper.version: paper for paper in exam.tickets}.values():
        for slot, question in zip(slots, paper.questions, strict=True):
            if not slot.own:
                places.setdefault(str(slot), []).append(question.fingerprint)
    for kind, fingerprints in places.items():
        if (variants := len(set(fingerprints))) == 1 < len(fingerprints):
            yield Message("{kind} has too few variants: every paper has the same one.", kind=kind)
        elif variants < len(fingerprints):
            yield Message(
                "{kind} has too few variants: {variants} were dealt evenly to {count} places.",
                kind=kind,
                variants=variants,
                count=len(fingerprints),
            )
        if repeats := len(avoided.intersection(fingerprints)):
            yield Message(
                "{kind} has too few variants: {repeats} of its questions repeat an exam that was to be avoided.",
                kind=kind,
                repeats=repeats,
            )
