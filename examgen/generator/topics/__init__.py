"""The list of topics and kinds. Each kind is the `KIND` of its own module, which is imported when it is first used."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from examgen.errors import Location, unknown

if TYPE_CHECKING:
    from examgen.generator.kind import Kind

ON_THE_MACHINE: dict[str, tuple[str, ...]] = {
    "access-link": ("stack", "formula", "draw"),
    "call-sequence": ("trace", "complete", "order"),
    "frame-layout": ("offsets", "memory", "growth", "static"),
    "dynamic-array": ("allocate", "element", "formula"),
    "display": ("entries", "copied", "cost"),
    "scope": ("output", "visibility", "binding"),
    "parameter-passing": ("output", "identify", "jensen"),
    "closure": ("parameter", "binding", "escape"),
}
"""The topics whose programs run on the stack machine."""
TOPICS = ON_THE_MACHINE | {
    "storage-class": ("classify", "region", "lifetime"),
    "struct-layout": ("offsets", "reorder", "frame"),
    "c-memory": ("frame", "data", "static-local"),
    "x86-64": ("arguments", "frame", "saving", "spill", "steps"),
    "mips": ("arguments", "frame", "steps"),
    "object-layout": ("object", "vtable", "array"),
    "heap": ("fit",),
    "concepts": ("choice", "true-false", "match"),
}
"""Each topic's kinds, its default first."""


class KindName(NamedTuple):
    topic: str
    kind: str

    def __str__(self) -> str:
        return f"{self.topic}:{self.kind}"


def kinds_named(name: str, location: Location | None = None) -> list[KindName]:
    """The kind that `TOPIC:KIND` names, or all the kinds of `TOPIC`."""
    topic, _, kind = (piece.strip() for piece in name.lower().replace("_", "-").replace("：", ":").partition(":"))
    if topic not in TOPICS:
        raise unknown("topic", topic, TOPICS, location)
    if kind and kind not in TOPICS[topic]:
        raise unknown(f"kind of {topic} called", kind, TOPICS[topic], location)
    return [KindName(topic, each) for each in TOPICS[topic] if kind in ("", each)]


def all_kinds() -> list[KindName]:
    return [KindName(topic, kind) for topic, kinds in TOPICS.items() for kind in kinds]


@cache
def load_kind(name: KindName) -> "Kind[Any]":
    kind: Kind[Any] = import_module(f"{__name__}.{name.topic}.{name.kind}".replace("-", "_")).KIND
    return kind
