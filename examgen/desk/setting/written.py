"""An exam's `blueprint.yaml` as data that forms edit. A wrong value is saved as it was typed, and has a fault."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from os import urandom
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock

from examgen.desk.setting.banks import loaded_bank
from examgen.desk.setting.outside import strays
from examgen.desk.setting.tidy import as_text, tidy_yaml
from examgen.desk.workspace import BLUEPRINT, ExamFolder, Workspace
from examgen.errors import ExamgenError, Faults, Location, Message
from examgen.files.stored import Versioned, load
from examgen.files.text import read_text
from examgen.files.transaction import WORK, write_alone
from examgen.files.yaml_file import YamlFile
from examgen.files.yaml_types import KeyPath, usual_spelling
from examgen.generator.blueprint import Blueprint
from examgen.generator.blueprint_file import read_blueprint
from examgen.generator.dealer import new_seed

SEED, SEED_FORMAT = ".examgen-seed.json", 1
Data = dict[str, Any]
"""Its scalars are text when it is read. Numbers and Booleans may be put in, and a value of None is left out."""


class Gone(ExamgenError):
    def __init__(self) -> None:
        super().__init__(Message("this question has been removed or rewritten since the page was opened."))


class Written:
    """Each question has a `label` of its own, by which forms name it, and which it keeps when it is moved or edited."""

    def __init__(self, workspace: Workspace, exam: ExamFolder, data: Any) -> None:
        self.workspace, self.exam = workspace, exam
        data = _respelt(as_text(data)) if isinstance(data, dict) else {"questions": data}
        listed = data.pop("questions", "") or []
        if not isinstance(listed, list) or any(isinstance(each, list) for each in listed):
            raise ExamgenError(Message("this is not a blueprint with a list of questions."), Location(str(self.path)))
        self.particulars: Data = data
        """Every key but `questions`."""
        self.questions: list[Data] = [_respelt(each) if isinstance(each, dict) else {"topic": each} for each in listed]
        self.kept = ""
        """Where saving put the file as a person had written it."""
        _label(self.questions)

    @property
    def path(self) -> Path:
        return self.exam.path / BLUEPRINT

    @property
    def text(self) -> str:
        return tidy_yaml({"format": 1, **self.particulars, "questions": self.questions})

    @property
    def labels(self) -> list[str]:
        return [question["label"] for question in self.questions]

    def with_questions(self, questions: list[Data]) -> "Written":
        """A copy with the same particulars, to try something out."""
        return Written(self.workspace, self.exam, self.particulars | {"questions": questions})

    def index(self, label: str) -> int:
        """Raises `Gone` if no question has the label."""
        if label not in self.labels:
            raise Gone
        return self.labels.index(label)

    def question(self, label: str) -> Data:
        return self.questions[self.index(label)]

    def add(self, question: Mapping[str, Any], at: int | None = None) -> str:
        """Puts a copy at that index or at the end, and gives its new label."""
        label = urandom(3).hex()
        self.questions.insert(len(self.questions) if at is None else at, as_text({**question, "label": label}))
        return label

    def blueprint(self) -> Blueprint:
        """Raises `Faults` with all that is wrong."""
        file = _Tracked(self.text, str(self.path))
        if faults := strays(file, self.workspace):
            raise Faults(faults)
        return read_blueprint(file, loaded_bank)

    def faults(self, label: str | None = None) -> dict[KeyPath, ExamgenError]:
        """The first fault at each place: `("time",)`, `("questions", 2, "points")`, or `()` for one in another file.

        With a label, only those of that question, at places within it: `("points",)`, `("parts", 0, "text")` or `()`.
        """
        if label is not None:
            convention = {key: self.particulars[key] for key in ("convention", "syntax") if key in self.particulars}
            alone = Written(self.workspace, self.exam, convention | {"questions": [self.question(label)]})
            return {place[2:]: fault for place, fault in alone.faults().items()}
        try:
            self.blueprint()
        except ExamgenError as error:
            return faults_by_place(error)
        return {}


def read(workspace: Workspace, exam: ExamFolder) -> Written:
    """An exam with no blueprint has an empty one."""
    return _parsed(workspace, exam, _text(workspace, exam))


@contextmanager
def editing(workspace: Workspace, exam: ExamFolder) -> Iterator[Written]:
    """Saves what the block has changed. A file that a person wrote is first copied aside, comments and all."""
    with _lock(workspace, exam):
        written = _parsed(workspace, exam, original := _text(workspace, exam))
        before = written.text
        yield written
        if (after := written.text) != before or not original:
            if original and original != before:
                written.kept = workspace.keep_copy(exam, written.path)
            write_alone(written.path, after)


def create(workspace: Workspace, exam: ExamFolder, data: Data) -> None:
    """Gives a new exam its blueprint."""
    with editing(workspace, exam) as written:
        given = Written(workspace, exam, data)
        written.particulars, written.questions = given.particulars, given.questions


def blueprint_and_seed(workspace: Workspace, exam: ExamFolder) -> tuple[Blueprint, str]:
    """What to make the papers from, so that the first is the one that was previewed."""
    return read(workspace, exam).blueprint(), seed_of(workspace, exam)


class Seed(Versioned):
    seed: str


def seed_of(workspace: Workspace, exam: ExamFolder) -> str:
    """It is drawn when it is first needed, and stands apart from the blueprint, which may be passed around."""
    if not (path := workspace.inside(exam.path / SEED)).exists():
        with _lock(workspace, exam):
            if not path.exists():
                write_alone(path, msgspec.json.encode(Seed(SEED_FORMAT, new_seed())))
    return load(path, Seed).seed


def faults_by_place(error: ExamgenError) -> dict[KeyPath, ExamgenError]:
    """A blueprint's faults in order, under the keys that lead to their values. Each place has only its first."""
    found: dict[KeyPath, ExamgenError] = {}
    for fault in error.faults if isinstance(error, Faults) else [error]:
        found.setdefault(fault.location.keys if isinstance(fault.location, _Place) else (), fault)
    return found


class _Place(Location):
    keys: KeyPath


class _Tracked(YamlFile):
    def locate(self, *path: str | int) -> Location:
        place = _Place(self.file)
        place.keys = path
        return place


def _lock(workspace: Workspace, exam: ExamFolder) -> FileLock:
    """Not the exam's own lock, which is held for as long as papers are being made."""
    workspace.inside(exam.path / WORK).mkdir(exist_ok=True)
    return FileLock(workspace.inside(exam.path / WORK / "blueprint.lock"))


def _text(workspace: Workspace, exam: ExamFolder) -> str:
    path = workspace.inside(exam.path / BLUEPRINT)
    return read_text(path) if path.exists() else ""


def _parsed(workspace: Workspace, exam: ExamFolder, text: str) -> Written:
    return Written(workspace, exam, YamlFile(text, str(exam.path / BLUEPRINT), may_be_empty=True).data)


def _respelt(data: Data) -> Data:
    """With its keys in their usual spelling, unless two would then be one."""
    respelt = {usual_spelling(key): value for key, value in data.items()}
    return respelt if len(respelt) == len(data) else data


def _label(questions: list[Data]) -> None:
    """A question that was written by hand is labelled after its content, so that every reading agrees."""
    taken: set[str] = set()
    for question in questions:
        label = usual_spelling(str(question.get("label", "")))
        if not label.replace("-", "").isalnum() or label in taken:
            labels = (sha256(f"{question} {attempt}".encode()).hexdigest()[:6] for attempt in count())
            label = next(each for each in labels if each not in taken)
        question["label"] = label
        taken.add(label)
