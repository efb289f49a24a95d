"""How much space each part gets.

It is measured on sample questions, which are the same whatever the exam's seed. So a size tells nothing of any paper.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from statistics import median_high

from examgen.answer_sheet import BETWEEN_LANGUAGES, choices
from examgen.columns import width
from examgen.document import plain
from examgen.exam import Part, Question
from examgen.generator.blueprint import Blueprint, Origin, Slot
from examgen.generator.candidates import candidates, presented
from examgen.generator.concepts.deck import Deck, items_for, takes_items
from examgen.generator.engine import Solved
from examgen.generator.sheet.space import Space

SAMPLE, SEED = 20, "answer sheet"
MOST_CELLS = 29
"""A row of the narrower page holds this many."""
FEWEST_LINES = 2
MOST_BUBBLES, MOST_FOR_AN_ENTRY, LONGEST_NAME = 18, 6, 16
INTEGER = re.compile(r"-?[0-9]+")


def spaces_for(blueprint: Blueprint) -> dict[str, Space]:
    """By the ids of the parts, in their order."""
    if blueprint.answers == "inline":
        return {}
    return {
        f"{slot.number}{letter}": space
        for slot in blueprint.slots()
        for letter, space in _spaces(slot._replace(number=1, label="", variant=1)).items()
    }


@lru_cache(maxsize=512)
def _spaces(slot: Slot) -> dict[str, Space]:
    by_letter: dict[str, list[Part]] = defaultdict(list)
    for question in _sample(slot):
        for part in question.parts:
            by_letter[part.letter].append(part)
    if takes_items(slot):  # any item may come at any letter
        return dict.fromkeys(by_letter, space_for(list(chain(*by_letter.values()))))
    return {letter: space_for(parts) for letter, parts in by_letter.items()}


def _sample(slot: Slot) -> Iterator[Question]:
    """In both languages. An item on concepts cannot be drawn again, so the sample has every one."""
    if slot.own:
        yield slot.own.question(slot.number, "both")
        return
    drawn: Iterable[Solved] = islice(candidates(slot, SEED, Origin()), SAMPLE)
    if takes_items(slot):
        deck, items = Deck([slot], SEED), items_for(slot)
        origins = (deck.origins(version)[0] for version in range(max(SAMPLE, len(items))))
        drawn = (next(iter(candidates(slot, SEED, origin))) for origin in origins)
    yield from (presented(solved, slot, Origin(), "both") for solved in drawn)


def space_for(parts: Sequence[Part]) -> Space:
    """One that holds each of these, with something to spare."""
    room = max(part.room for part in parts)
    if parts[0].marking == "by-hand":
        return Space(lines=max(room, FEWEST_LINES))
    is_labelled = all(part.form.labels and part.form.shape == "sequence" for part in parts)
    entries = max(len(part.form.labels) for part in parts) if is_labelled else 0
    labels = [plain(label) for part in parts for label in part.form.labels] if is_labelled else []
    keys = [part.accept[0] if is_labelled else (part.key,) for part in parts]
    cells, bubbles = _cells(parts, keys, is_labelled), _bubbles(parts, is_labelled)
    texts = _names(parts) if bubbles else chain(*keys)
    bilingual_width = max(map(width, labels), default=0)
    return Space(entries, cells, bubbles, _widest(texts), _widest(labels), bilingual_width, drawing=room)


def _cells(parts: Sequence[Part], keys: Sequence[Sequence[str]], is_labelled: bool) -> int:
    """Enough for the longest key, and more than the usual one needs. A part that hardly varies gets a round number."""
    if not all(part.form.entry == "number" and all(map(INTEGER.fullmatch, part.accept[0])) for part in parts):
        return 0
    lengths = [max(map(len, key)) for key in keys]
    is_one_number = is_labelled or all(part.form.shape == "one" for part in parts)
    longest, usual = max(lengths), median_high(lengths)
    needed = max(longest, usual + 1) if is_one_number else max(longest + 3, usual + 5)
    if len(set(keys)) <= 2:
        step = 4 if is_one_number else 14
        needed += -needed % step
    return min(needed, MOST_CELLS) if longest <= MOST_CELLS else 0


def _bubbles(parts: Sequence[Part], is_labelled: bool) -> int:
    counts = [len(choices(part.form)) for part in parts]
    if not all(counts) or _widest(_names(parts)) > LONGEST_NAME:
        return 0
    return max(counts) if max(counts) <= (MOST_FOR_AN_ENTRY if is_labelled else MOST_BUBBLES) else 0


def _names(parts: Iterable[Part]) -> Iterator[str]:
    return (part.form.spelled.get(name, name) for part in parts for name in choices(part.form))


def _widest(texts: Iterable[str]) -> int:
    """In either language."""
    return max((width(half) for text in texts for half in text.split(BETWEEN_LANGUAGES)), default=0)
