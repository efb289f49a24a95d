"""The problems that may fill one place on a paper, in the order in which they are tried."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from examgen.exam import Language, Question
from examgen.generator.blueprint import Origin, Slot
from examgen.generator.concepts.deck import narrowed, takes_items
from examgen.generator.engine import Solved, draw
from examgen.generator.presenting import present

PATIENCE = 40
"""After this many repeats running, a kind counts as having no new variant."""


def candidates(slot: Slot, seed: str, origin: Origin) -> Iterable[Solved]:
    seed = f"{seed}/{origin.place}"
    if origin.items:
        slot = narrowed(slot, origin.items)
    if slot.exercise:
        from examgen.generator.banks.posing import variants

        return variants(slot.exercise, slot.setting, seed, PATIENCE)
    return (draw(slot.name, slot.setting, Random(f"{seed}/{attempt}")) for attempt in range(PATIENCE))


def presented(solved: Solved, slot: Slot, origin: Origin, lang: Language) -> Question:
    if slot.exercise:
        from examgen.generator.banks.posing import worded

        question = worded(slot.exercise, solved, lang, slot.number, slot.points)
    else:
        question = present(solved, lang, slot.number, slot.points)
    shares = dict(zip(slot.setting.parts, slot.shares, strict=False))
    parts = [
        replace(part, points=shares.get(part.asks, part.points), marking=part.marking if part.trial else slot.marking)
        for part in question.parts
    ]
    return replace(question, origin=origin.place, items=origin.items, parts=tuple(parts))


def first_draws(slots: list[Slot], seed: str, place: tuple[int, Language]) -> dict[int, Question]:
    version, lang = place
    drawn = {}
    for position, slot in enumerate(slots):
        if not (slot.own or takes_items(slot)):
            origin = slot.origin(version, position)
            first = next(iter(candidates(slot, seed, origin)))
            drawn[position] = presented(first, slot, origin, lang)
    return drawn
