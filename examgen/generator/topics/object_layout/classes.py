"""What the kinds share: the shapes of class hierarchies, the names in them, and their listing."""

from collections.abc import Iterable, Mapping
from random import Random

from examgen.exam import Difficulty
from examgen.model.native.objects import Class

FIELDS = ("age", "code", "count", "id", "key", "kind", "level", "mark", "rank", "score", "tag", "value", "x", "y")
METHODS = ("close", "copy", "draw", "init", "load", "move", "open", "reset", "save", "show", "start", "stop")
FORKED: list[Mapping[str, str | None]] = [
    {"A": None, "B": "A", "C": "B", "D": "A"},
    {"A": None, "B": "A", "C": "A", "D": "B"},
    {"A": None, "B": "A", "C": "A", "D": "C"},
    {"A": None, "B": "A", "C": "B", "D": "B"},
]


def parents(random: Random, difficulty: Difficulty) -> Mapping[str, str | None]:
    """Each class's parent, parents first. Above the easy level there are three generations."""
    return {"A": None, "B": "A", "C": "A"} if difficulty == "easy" else random.choice(FORKED)


def youngest_first(random: Random, classes: Iterable[Class]) -> list[Class]:
    """By generation, and at random within one."""
    return sorted(classes, key=lambda class_: (-len(class_.lineage()), random.random()))


def program(classes: Iterable[Class], statements: Iterable[str] = ()) -> str:
    return "\n\n".join(filter(None, ["\n".join(map(Class.definition, classes)), "\n".join(statements)]))
