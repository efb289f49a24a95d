"""The program that a question shows, read back from its text, and the things in it that a part points at."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import cast

from examgen.document import Listing
from examgen.errors import Message
from examgen.exam import Question
from examgen.model.language import syntax as s
from examgen.model.language.notations import read_program
from examgen.model.language.source import Notation, Source
from examgen.verify.cases import Answered, Case, Unchecked
from examgen.verify.models.frame_structs import Item, Untranslatable
from examgen.verify.reading.names import Names

UNTRANSLATED = Unchecked(Message("the program has a form that this check cannot translate"))
HEADING = re.compile(r" *(?:program|procedure|function) (\w+)(?:\((.*)\))?")
VARIABLES = re.compile(r" *(?:var|int) (.*)")
Where = int | str
"""A line or, in an outline, the name of a routine."""


def names_in(question: Question) -> Names:
    """Those of its program, or of a listing that shows only declarations."""
    return _names(_shown(question))


def source_of(case: Case) -> Source:
    """The program in the probe, which is in Pascal, or else the one that the question shows."""
    return read(case.input["program"], "pascal") if "program" in case.input else _shown(case.question)


def said_of(finding: Answered, case: Case) -> Answered:
    """The finding of a check that has printed the question's own program in Pascal."""
    return finding.of_translation() if case.question.program and source_of(case).notation != "pascal" else finding


def _shown(question: Question) -> Source:
    listing = next((each for each in question.statement if isinstance(each, Listing)), None)
    if not listing:
        raise Untranslatable
    return read(question.program or listing.code, listing.language)


@lru_cache(maxsize=2048)
def read(text: str, language: str) -> Source:
    """Reading takes longer than compiling, so all the checks of a batch share it. An outline is plain `text`."""
    if language == "text":
        return Source(_outlined(text.split("\n")), text, "c", {}, {})
    return read_program(text, notation=cast(Notation, language))


_names = lru_cache(maxsize=1024)(Names)


def _outlined(lines: Sequence[str]) -> s.Routine:
    """The routine whose heading is the first line. What is indented below it is declared in it."""
    if not (heading := HEADING.fullmatch(lines[0])):
        raise Untranslatable
    parameters = tuple(map(s.Parameter, re.findall(r"\w+", heading[2] or "")))
    return s.Routine(heading[1], parameters, tuple(_declarations(lines[1:])))


def _declarations(lines: Sequence[str]) -> Iterator[s.Declaration]:
    starts = [number for number, line in enumerate(lines) if _indent(line) == _indent(lines[0])]
    for start, end in pairwise([*starts, len(lines)]):
        if variables := VARIABLES.fullmatch(lines[start]):
            yield from map(s.Variable, variables[1].split(", "))
        else:
            yield _outlined(lines[start:end])


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def routine_called(names: Names, name: str) -> s.Routine:
    """The only one of that name."""
    match [each for each in names.routines if each.name == name]:
        case [routine]:
            return routine
    raise Untranslatable


def item_called(names: Names, routine: s.Routine, name: str) -> Item:
    """The variable or parameter that the name means in the routine's body."""
    item = names.visible_in(routine).get(names.source.fold(name))
    if not isinstance(item, Item):
        raise Untranslatable
    return item


def mentions(names: Names, line: int, name: str) -> list[s.Name]:
    source = names.source
    spelled = (node for node in names.users if source.fold(node.name) == source.fold(name))
    return [node for node in spelled if source.positions.get(node, (0, 0))[0] == line]


def use(names: Names, where: Where, name: str) -> tuple[s.Routine, Item]:
    """The routine that uses the name there, and what it means."""
    if isinstance(where, str):
        user = routine_called(names, where)
        return user, item_called(names, user, name)
    match list({(names.users[node], names.meaning(node)) for node in mentions(names, where, name)}):
        case [(user, s.Variable() | s.Parameter() as item)]:
            return user, item
    raise Untranslatable
