"""Names, in any of the spellings that a form knows."""

import re
from collections.abc import Iterator
from functools import lru_cache

from examgen.checker.reading.typed import Scanner, normalised
from examgen.exam import Answer

ARGUMENTS = re.compile(r"\((?:(?:\w+ ?= ?)?-?\d[\w, =-]*)?\)")
THROUGH = re.compile(r" ?(?:\.\.|~|to\b|到|至) ?", re.IGNORECASE)
MAIN = ("main program", "主程序", "主函数", "主过程")


@lru_cache(maxsize=1_000)
def name_scanner(names: tuple[str, ...], aliases: tuple[tuple[str, str], ...]) -> Scanner:
    """The longest spelling wins, so letters may be run together. One with a space in it may also be two names."""
    spellings = {spelling: name for name in names if name.lower() == "main" for spelling in MAIN}
    spellings |= {normalised(spelling): name for spelling, name in aliases} | {name: name for name in names}
    loosely = {_loose(spelling): name for spelling, name in spellings.items()}
    known = re.compile("|".join(map(_pattern, sorted(spellings, key=len, reverse=True))), re.IGNORECASE)

    def meaning(found: re.Match[str]) -> str | None:
        return spellings.get(found[0]) or loosely.get(_loose(found[0]))

    def scan(text: str, at: int) -> Iterator[tuple[Answer, int]]:
        limit = len(text)
        while limit > at and (found := known.match(text, at, limit)) and (name := meaning(found)):
            yield (name,), found.end()
            if arguments := ARGUMENTS.match(text, found.end()):
                yield (name,), arguments.end()
            if (through := THROUGH.match(text, found.end())) and (last := known.match(text, through.end())):
                yield from ((run, last.end()) for run in [letters_between(name, meaning(last) or "", names)] if run)
            limit = text.rfind(" ", at, found.end())

    return scan


def letters_between(first: str, last: str, names: tuple[str, ...]) -> Answer:
    """The names from one letter to a later one, or none if they are not such letters."""
    letters = sorted(name for name in names if len(name) == 1 and first <= name <= last)
    return tuple(letters) if first < last and {first, last} <= {*letters} else ()


def _pattern(spelling: str) -> str:
    return r"[-_ ]?".join(map(re.escape, re.split("[-_ ]", spelling)))


def _loose(spelling: str) -> str:
    return re.sub("[-_ ]", "", spelling).casefold()
