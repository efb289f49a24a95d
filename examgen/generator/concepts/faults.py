"""What can be wrong with the items of a bank, beyond their types."""

import re
from collections.abc import Iterator, Sequence

from examgen.errors import ExamgenError, Message, unknown
from examgen.files.yaml_file import YamlFile
from examgen.files.yaml_types import KeyPath
from examgen.generator.concepts.giveaways import unknown_giveaway
from examgen.generator.concepts.item import PAIRS, Item
from examgen.generator.concepts.stock import ready_items, topic_names, unknown_name
from examgen.generator.translations import Localised, text_in
from examgen.wording import LANGUAGES

Fault = tuple[Message, KeyPath]
NAME = re.compile(r"[\w.-]{1,60}")
MOST_DISTRACTORS = 5
NEEDS = {"choice": ("question", "right", "wrong", "why"), "true-false": ("why",), "match": ("question", "pairs")}
MAY_HAVE = {"true-false": ("truth", "falsehood", "mistake")}


def item_faults(items: Sequence[Item | None], file: YamlFile) -> Iterator[ExamgenError]:
    """Each fault of the list under `concepts`, with its line. An item that could not be read is None."""
    own, taken = [item for item in items if item], {*ready_items(), *topic_names()}
    for index, item in enumerate(items):
        if item is None:
            continue
        faults = list(faults_of(item))
        if item.id in taken:
            faults.append((Message("another item or a topic already has the name '{id}'.", id=item.id), ("id",)))
        taken.add(item.id)
        for position, name in enumerate(item.apart):
            if name and (cause := unknown_name(name, own)):
                faults.append((cause, ("apart", position)))
        yield from (file.fault(cause, "concepts", index, *path) for cause, path in faults)


def faults_of(item: Item) -> Iterator[Fault]:
    """Those that the item has by itself, each with its place in the item."""
    if not NAME.fullmatch(item.id):
        yield Message("an id is up to 60 letters, digits and hyphens, with no spaces."), ("id",)
    if item.topic not in topic_names():
        yield unknown(Message("topic"), item.topic, topic_names()).cause, ("topic",)
    for position, name in enumerate(item.answered_by):
        if name and (cause := unknown_giveaway(name)):
            yield cause, ("answered-by", position)
    allowed = ("id", "topic", "apart", "answered_by", *NEEDS[item.kind], *MAY_HAVE.get(item.kind, ()))
    for field in Item.__struct_fields__:
        if field in NEEDS[item.kind] and not getattr(item, field):
            yield Message("a {kind} item needs '{field}'.", kind=item.kind, field=field), (field,)
        elif field not in allowed and getattr(item, field):
            yield Message("a {kind} item has no '{field}'.", kind=item.kind, field=field), (field,)
    if item.wrong and not 2 <= len(item.wrong) <= MOST_DISTRACTORS:
        yield Message("give 2 to {most} wrong options.", most=MOST_DISTRACTORS), ("wrong",)
    if item.pairs and len(item.pairs) < PAIRS:
        yield Message("give at least {least} pairs.", least=PAIRS), ("pairs",)

    fields: dict[KeyPath, Localised] = {
        (field,): text for field in ("right", "truth", "falsehood") if (text := getattr(item, field))
    }
    yield from _text_faults(fields | _column(item, "wrong", "text"))
    yield from _text_faults(_column(item, "pairs", "term"))
    yield from _text_faults(_column(item, "pairs", "meaning"))
    prose = {(field,): text for field in ("question", "why") if (text := getattr(item, field))}
    yield from _blanks(_column(item, "wrong", "why") | prose)


def _column(item: Item, rows: str, field: str) -> dict[KeyPath, Localised]:
    return {(rows, index, field): getattr(row, field) for index, row in enumerate(getattr(item, rows)) if row}


def _blanks(texts: dict[KeyPath, Localised]) -> Iterator[Fault]:
    return (
        (Message("'{key}' is empty.", key=path[-1]), path) for path, text in texts.items() if not text_in("en", text)
    )


def _text_faults(alternatives: dict[KeyPath, Localised]) -> Iterator[Fault]:
    yield from _blanks(alternatives)
    seen: set[tuple[str, str]] = set()
    for path, text in alternatives.items():
        spellings = {(lang, text_in(lang, text)) for lang in LANGUAGES}
        if spellings & seen:
            yield Message("the item has this text twice, so it has no single answer."), path
        seen |= spellings
