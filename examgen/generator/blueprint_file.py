"""Blueprints as teachers write them, in YAML."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from examgen.errors import ExamgenError, unknown
from examgen.exam import Difficulty, Language, Page, Syntax
from examgen.files.yaml_file import Faults, YamlFile, find_yaml
from examgen.generator.blueprint import Blueprint, Entry, Localised
from examgen.generator.engine import draw, present
from examgen.generator.topics import kinds_named
from examgen.model.stack.convention import STANDARD, load_convention

FOLDER = Path(__file__).parents[1] / "problem_banks" / "blueprints"


class WrittenEntry(Struct):
    topic: str
    kind: str = ""
    difficulty: Difficulty | None = None
    count: Annotated[int, Meta(ge=1, le=5000)] = 1
    points: Annotated[float, Meta(ge=0.5, le=1000)] | None = None
    given: bool | None = None


class Written(Struct):
    questions: list[WrittenEntry | str]
    format: Annotated[int, Meta(ge=1, le=1)] = 1
    title: Localised = ""
    instructions: Localised = ""
    time: Localised = ""
    lang: Language = "en"
    convention: str = "standard"
    syntax: Syntax = "pascal"
    page: Page = "a4"
    difficulty: Difficulty = "medium"
    given: bool = True


def load_blueprint(name: str) -> Blueprint:
    """A ready blueprint by name, or a teacher's own from a file."""
    return read_blueprint(find_yaml("blueprint", name, FOLDER))


def read_blueprint(file: YamlFile) -> Blueprint:
    """Raises `Faults` with all that is wrong with it."""
    written, faults = file.convert_what_fits(Written)
    convention = STANDARD
    try:
        convention = load_convention(written.convention, Path(file.file).parent)
    except ExamgenError as error:
        faults.append(error if error.location and error.location.line else file.fault(str(error), "convention"))
    faults += _language_faults(written, file)
    if not file.data.get("questions") and not faults:
        faults.append(file.fault("there are no questions.", "questions"))

    entries = []
    for index, each in enumerate(written.questions):
        try:
            if each is not None:
                entries.append(_entry(WrittenEntry(each) if isinstance(each, str) else each, written))
                _try_out(Blueprint((entries[-1],), convention=convention, syntax=written.syntax))
        except ExamgenError as error:
            key = "points" if "points" in error.cause else "topic"
            faults.append(file.fault(error.cause, "questions", index, key))
    if faults:
        raise Faults(faults)
    cover = written.title, written.instructions, written.time, written.page
    return Blueprint(tuple(entries), written.lang, convention, written.syntax, *cover)


def _entry(entry: WrittenEntry, blueprint: Written) -> Entry:
    if entry.points and entry.points % 0.5:
        raise ExamgenError(f"points go in halves, so there cannot be {entry.points:g}.")
    topic = f"{entry.topic}:{entry.kind}" if entry.kind else entry.topic
    kinds_named(topic)
    given = blueprint.given if entry.given is None else entry.given
    return Entry(topic, entry.difficulty or blueprint.difficulty, entry.count, entry.points, given)


def _try_out(blueprint: Blueprint) -> None:
    """Makes one question of each kind that has points of its own, to see that they go round its parts."""
    for slot in dict.fromkeys(blueprint.slots()):
        if slot.points and slot.points < 10:
            present(draw(slot.name, slot.setting, Random(0)), points=slot.points)


def _language_faults(written: Written, file: YamlFile) -> Iterator[ExamgenError]:
    for key in ("title", "instructions", "time"):
        if isinstance(texts := getattr(written, key), dict):
            strays = (lang for lang in texts if lang not in ("en", "zh"))
            yield from (unknown("language", lang, ("en", "zh"), file.locate(key, lang)) for lang in strays)
