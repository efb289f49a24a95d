"""A question on a teacher's program as its form holds it, and as the exam's bank does."""

import re
from hashlib import sha256
from typing import Literal

from msgspec import Struct, to_builtins

from examgen.desk.authoring.context import alone, beside, save_beside
from examgen.desk.authoring.drafting import text_field, without_blanks
from examgen.desk.pages import desk
from examgen.desk.setting.choices import BANK, is_from_bank, named_kind
from examgen.desk.setting.outside import strays
from examgen.desk.setting.tidy import as_text, tidy_yaml
from examgen.desk.setting.written import Data, Gone, Written
from examgen.errors import ExamgenError, Faults, Location, Message
from examgen.exam import Difficulty, Stop
from examgen.files.text import read_text
from examgen.files.yaml_file import YamlFile
from examgen.generator.banks.bank_file import Bank
from examgen.generator.banks.exercise import Exercise
from examgen.generator.kind import USUAL_MODES
from examgen.generator.topics import all_kinds, kinds_named
from examgen.generator.translations import Localised
from examgen.model.language.recognising import recognise
from examgen.model.language.source import Notation
from examgen.model.language.syntax import Mode

DESKS_ID = re.compile(r"program-[0-9a-f]{8}")


class ProgramForm(Struct):
    program: str = ""
    syntax: Literal["", Notation] = ""
    line: str = ""
    hit: str = "1"
    kind: str = ""
    difficulty: Difficulty = "medium"
    about: Localised = ""
    names: str = ""
    lines: list[str] = []
    modes: list[Mode] = []
    target: str = ""
    struct: str = ""

    @property
    def stop(self) -> Stop | None:
        return Stop.read(f"{self.line}:{self.hit}")


def form_of(exercise: Exercise, is_bilingual: bool) -> ProgramForm:
    return ProgramForm(
        exercise.text,
        "" if recognise(exercise.text) == exercise.syntax else exercise.syntax,
        str(exercise.stop.line) if exercise.stop else "",
        str(exercise.stop.hit) if exercise.stop else "1",
        str(exercise.name),
        exercise.difficulty,
        text_field(to_builtins(exercise.about), is_bilingual),
        "yes" * exercise.vary.names,
        list(map(str, exercise.vary.lines)),
        list(exercise.modes or USUAL_MODES),
        exercise.target,
        exercise.struct,
    )


def bank_program(exercise: Exercise) -> Data:
    """It is named after its content. So a change adds a program, and the blueprint never points at a half-made one."""
    stop = exercise.stop and f"{exercise.stop.line}:{exercise.stop.hit}".removesuffix(":1")
    ask = {"topic": str(exercise.name), "difficulty": exercise.difficulty, "stop": stop, "modes": exercise.modes}
    ask |= {"target": exercise.target, "struct": exercise.struct}
    written = {"about": exercise.about, "syntax": exercise.syntax, "program": f"{exercise.text}\n"}
    data = as_text(without_blanks(written | {"vary": exercise.vary, "ask": [ask]}))
    return {"id": f"program-{sha256(tidy_yaml(data).encode()).hexdigest()[:8]}", **data}


def read_back(exercise: Exercise) -> Exercise:
    """The exercise as the bank will give it, once it has passed the bank's checks."""
    bank = Bank(YamlFile(tidy_yaml({"programs": [bank_program(exercise)]}), BANK))
    bank.check(bank.exercises)
    return bank.exercises[0]


def saved_exercise(written: Written, label: str) -> Exercise:
    """The one that the entry takes. It is not run, so that a question which has a fault can still be opened."""
    if not is_from_bank(question := written.question(label)):
        raise Gone
    if faults := strays(YamlFile(alone(question).text, str(written.path)), desk().workspace):
        raise Faults(faults)
    bank = Bank(_bank_file())
    free, taken = [each for each in bank.exercises if each.id == question["id"]], None
    for entry in written.questions[: written.index(label) + 1]:
        if is_from_bank(entry) and entry["id"] == question["id"]:
            topic = named_kind(entry)
            taken = next((each for each in free if each.name in (kinds_named(topic) if topic else all_kinds())), None)
            free = [each for each in free if each != taken]
    if not taken:
        bank.check([])
        raise Gone
    return taken


def store(program: Data) -> None:
    data, programs = _bank_data()
    if program not in programs:
        others = [each for each in programs if each.get("id") != program["id"]]
        save_beside(BANK, data | {"programs": [*others, program]})


def forget(id: str, written: Written) -> None:
    """Takes out a program that the desk wrote, unless a question still has it."""
    if DESKS_ID.fullmatch(id) and all(question.get("id") != id for question in written.questions):
        data, programs = _bank_data()
        save_beside(BANK, data | {"programs": [each for each in programs if each.get("id") != id]})


def _bank_file() -> YamlFile:
    return YamlFile(read_text(path := beside(BANK)), str(path), may_be_empty=True)


def _bank_data() -> tuple[Data, list[Data]]:
    data = as_text(_bank_file().data) if beside(BANK).exists() else {"format": "1"}
    programs = (data.get("programs") or []) if isinstance(data, dict) else None
    if not (isinstance(programs, list) and all(isinstance(each, dict) for each in programs)):
        raise ExamgenError(Message("this is not a bank with a list of programs."), Location(str(beside(BANK))))
    return data, programs
