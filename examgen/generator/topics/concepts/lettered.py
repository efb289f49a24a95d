"""What the three kinds share: parts that are answered with a letter, where each wrong letter explains itself."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from string import ascii_uppercase

from examgen.document import Bullets, Styled, Text, Value
from examgen.exam import Form, WrongAnswer
from examgen.generator.concepts.deck import Hand
from examgen.generator.concepts.item import Item, Selection
from examgen.generator.concepts.stock import pool, ready_items
from examgen.generator.kind import LEVELS, Answers, Ask, P, Part, Setting
from examgen.generator.translations import Localised, text_in
from examgen.wording import Wording

TERM = re.compile(r"\{(\w+)\}")
GREATEST_LEAD = 2


def drawn_items(kind: str, random: Random, setting: Setting) -> list[Item]:
    return Hand().take(pool(kind, setting.options_as(Selection), setting.items), setting.items, random, Counter())


def said(item: Item, written: Localised, words: Wording) -> Text:
    """A text of the item. The ready items mark their code and the convention's terms. A teacher's stay as typed."""
    text = text_in(words.lang, written)
    if ready_items().get(item.id) is not item:
        return (text,)
    pieces = TERM.sub(lambda gap: words.term(gap[1]), text).split("`")
    return tuple(Styled("code", piece) if index % 2 else piece for index, piece in enumerate(pieces) if piece)


def spread(choices: Iterable[Sequence[int]], random: Random) -> list[int]:
    """One place from each choice, so that no letter is right much more often than another.

    An exactly even spread would let a student find the last answers by elimination.
    """
    places: list[int] = []
    for choice in choices:
        least = min(map(places.count, choice))
        places.append(random.choice([place for place in choice if places.count(place) < least + GREATEST_LEAD]))
    return places


def keyed(asks: str, places: Iterable[int]) -> Answers:
    """The letter of each place, for parts that ask `ASKS-1`, `ASKS-2` and so on."""
    return {f"{asks}-{number}": [ascii_uppercase[place]] for number, place in enumerate(places, 1)}


def numbered(asks: str, usual: int, ask: Callable[[int, P, Wording], Ask]) -> list[Part[P]]:
    """The parts `ASKS-1`, `ASKS-2` and so on, of which a question has as many as it has items for."""
    places = range(len(ascii_uppercase))
    return [Part(f"{asks}-{at + 1}", 1, partial(ask, at), short=LEVELS, listed=at < usual) for at in places]


def place_of(asks: str) -> int:
    """Where such a part comes, counting from 0."""
    return int(asks.rpartition("-")[2]) - 1


def options(texts: Iterable[Value], words: Wording) -> Bullets:
    return Bullets(tuple(words("option", letter=ascii_uppercase[place], text=text) for place, text in enumerate(texts)))


def letter_form(count: int, aliases: dict[str, str] | None = None) -> Form:
    return Form("name", names=tuple(ascii_uppercase[:count]), aliases=aliases or {})


def wrong_letter(letter: str, feedback: Text, item: Item, mistake: str, words: Wording) -> WrongAnswer:
    """It is named after its misconception, or else after its item."""
    hint = f"hints.{mistake}"
    return WrongAnswer(
        mistake or item.id, (letter,), feedback, words(hint if hint in words else f"revise.{item.topic}")
    )
