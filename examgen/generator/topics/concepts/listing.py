"""Items with their answers, for a teacher to read."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from examgen.document import plain
from examgen.generator.concepts.item import Item
from examgen.generator.topics.concepts.lettered import said
from examgen.generator.translations import Translations
from examgen.wording import Wording

SIGNS = {"question": "", "right": "+ ", "truth": "+ ", "falsehood": "- ", "why": "    "}


def described(item: Item, words: Wording) -> dict[str, Any]:
    """The item's kind, and the fields that it has, as plain text in one language."""

    def worded(value: Any) -> Any:
        if isinstance(value, str | Translations):
            return plain(said(item, value, words))
        if isinstance(value, Struct):
            return {field: worded(each) for field, each in asdict(value).items() if each}
        return list(map(worded, value))

    return {"id": item.id, "kind": item.kind, **worded(item)}


def as_lines(item: dict[str, Any]) -> Iterator[str]:
    """A described item, with + before what is right and - before what is wrong."""
    yield f"{item['id']} ({item['topic']}, {item['kind']})"
    yield from (f"  {sign}{item[field]}" for field, sign in SIGNS.items() if field in item)
    yield from (f"  - {each['text']}\n      {each['why']}" for each in item.get("wrong", ()))
    yield from (f"  + {each['term']}: {each['meaning']}" for each in item.get("pairs", ()))
