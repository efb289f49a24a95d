"""Blueprints as teachers write them, in YAML."""

from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from examgen.errors import ExamgenError, Faults, unknown
from examgen.exam import Difficulty, Language, Page, Syntax
from examgen.files.yaml_file import YamlFile, find_yaml
from examgen.generator.banks.bank_file import Bank, is_bank, load_bank
from examgen.generator.banks.posing import posed
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.concepts.item import Item, Selection
from examgen.generator.concepts.stock import pool, unknown_name
from examgen.generator.engine import draw, present
from examgen.generator.topics import all_kinds, kinds_named
from examgen.generator.translations import Localised
from examgen.model.stack.convention import STANDARD, load_convention

FOLDER = Path(__file__).parents[1] / "problem_banks" / "blueprints"


class WrittenEntry(Struct):
    topic: str = ""
    kind: str = ""
    bank: str = ""
    id: str = ""
    difficulty: Difficulty | None = None
    count: Annotated[int, Meta(ge=1, le=5000)] = 1
    points: Annotated[float, Meta(ge=0.5, le=1000)] | None = None
    given: bool | None = None
    only: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()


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
    """A ready blueprint by name, or a teacher's own from a file. A bank's file stands for all its exercises."""
    file = find_yaml("blueprint", name, FOLDER)
    blueprint = whole_bank(Bank(file)) if is_bank(file) else read_blueprint(file)
    if not blueprint.questions:
        raise file.fault("a bank's concept items are asked through a blueprint: {topic: concepts, bank: FILE}.")
    return blueprint


def whole_bank(bank: Bank) -> Blueprint:
    """A question for each exercise. Raises `Faults` with all that is wrong with the bank."""
    bank.check(bank.exercises)
    return Blueprint(tuple(Entry(str(each.name), exercise=each) for each in bank.exercises), convention=bank.convention)


def read_blueprint(file: YamlFile) -> Blueprint:
    """Raises `Faults` with all that is wrong with it."""
    written, faults = file.convert_what_fits(Written)
    convention = STANDARD
    try:
        convention = load_convention(written.convention, Path(file.file).parent)
    except ExamgenError as error:
        faults.append(error if error.location and error.location.line else file.fault(str(error), "convention"))
    if not file.data.get("questions") and not faults:
        faults.append(file.fault("there are no questions.", "questions"))

    entries: list[Entry] = []
    banks = cache(partial(load_bank, folder=Path(file.file).parent))
    for index, each in enumerate(written.questions):
        try:
            if each is not None:
                asked = WrittenEntry(each) if isinstance(each, str) else each
                entry = _entry(asked, written)
                if _asks_concepts(entry):
                    own = banks(asked.bank).checked_concepts() if asked.bank else ()
                    new = [_with_concepts(entry, asked, own, file, index)]
                else:
                    new = _from_bank(banks(asked.bank), asked.id, entry, entries) if asked.bank else [entry]
                entries += new
                _try_out(Blueprint(tuple(new), convention=convention, syntax=written.syntax))
        except Faults as inner:
            faults += [fault for fault in inner.faults if str(fault) not in map(str, faults)]
        except ExamgenError as error:
            key = "points" if "points" in error.cause else "topic"
            faults.append(file.fault(str(error), "questions", index, key))
    if faults:
        raise Faults(faults)
    cover = written.title, written.instructions, written.time, written.page
    return Blueprint(tuple(entries), written.lang, convention, written.syntax, *cover)


def _entry(entry: WrittenEntry, blueprint: Written) -> Entry:
    if entry.points and entry.points % 0.5:
        raise ExamgenError(f"points go in halves, so there cannot be {entry.points:g}.")
    topic = f"{entry.topic}:{entry.kind}" if entry.kind else entry.topic
    if not (topic or entry.bank):
        raise ExamgenError("'topic' is missing.")
    if entry.id and not entry.bank:
        raise ExamgenError("'id' names a program in a bank, but 'bank' is missing.")
    if entry.bank and entry.difficulty:
        raise ExamgenError("a question from a bank has the difficulty that the bank gives it.")
    if topic:
        kinds_named(topic)
    given = blueprint.given if entry.given is None else entry.given
    made = Entry(topic, entry.difficulty or blueprint.difficulty, entry.count, entry.points, given)
    if (entry.only or entry.exclude) and not _asks_concepts(made):
        raise ExamgenError("only the topic concepts takes 'only' and 'exclude'.")
    return made


def _asks_concepts(entry: Entry) -> bool:
    return bool(entry.topic) and kinds_named(entry.topic)[0].topic == "concepts"


def _with_concepts(entry: Entry, asked: WrittenEntry, own: tuple[Item, ...], file: YamlFile, index: int) -> Entry:
    """The entry with the items that it may use."""
    faults = [
        file.fault(cause, "questions", index, key, position)
        for key, names in (("only", asked.only), ("exclude", asked.exclude))
        for position, name in enumerate(names)
        if name is not None and (cause := unknown_name(name, own))
    ]
    if asked.id:
        faults.append(file.fault("concept items are picked with 'only', not with 'id'.", "questions", index, "id"))
    if faults:
        raise Faults(faults)
    selection = Selection(own, asked.only, asked.exclude)
    for name in kinds_named(entry.topic)[: entry.count]:
        pool(name.kind, selection)
    return replace(entry, concepts=selection)


def _from_bank(bank: Bank, id: str, entry: Entry, earlier: list[Entry]) -> list[Entry]:
    """The bank's first exercises of that program and topic that no earlier question has taken."""
    bank.check([])
    ids = dict.fromkeys(exercise.id for exercise in bank.exercises)
    if id and id not in ids:
        raise unknown("program", id, ids)
    kinds, taken = kinds_named(entry.topic) if entry.topic else all_kinds(), {each.exercise for each in earlier}
    free = [each for each in bank.exercises if id in ("", each.id) and each.name in kinds and each not in taken]
    if len(free) < entry.count:
        raise ExamgenError(f"the bank has {len(free)} such exercises left, and this asks for {entry.count}.")
    bank.check(free[: entry.count])
    return [replace(entry, topic=str(each.name), count=1, exercise=each) for each in free[: entry.count]]


def _try_out(blueprint: Blueprint) -> None:
    """Makes one question of each kind that has points of its own, to see that they go round its parts.

    An exercise is always made, since it may not suit the blueprint's convention.
    """
    for slot in dict.fromkeys(blueprint.slots()):
        if slot.exercise:
            present(posed(slot.exercise, slot.setting), points=slot.points)
        elif slot.points and slot.points < 10:
            present(draw(slot.name, slot.setting, Random(0)), points=slot.points)
