"""Whether an exam's papers are out of date, and whether making them again would lose anything."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePath

from msgspec.structs import replace

from examgen.desk.grading.marks import other_sittings
from examgen.desk.setting.written import read
from examgen.desk.workspace import RESULTS, ExamFolder, Workspace
from examgen.errors import ExamgenError
from examgen.exam import Exam
from examgen.files.archives import is_litter
from examgen.files.own import is_form, is_output
from examgen.files.roster import Enrolled
from examgen.files.store import ADJUSTMENTS, INDEX, OTHER_SITTINGS, RUBRIC_MARKS, files_in
from examgen.files.tables import MAX_BYTES, read_tabs
from examgen.files.text import read_bytes, read_text
from examgen.files.yaml_file import YamlFile
from examgen.generator.amending import newcomers
from examgen.generator.blueprint import Blueprint
from examgen.generator.blueprint_writing import stored_blueprint

AROUND = {PurePath(INDEX)}
NAMING_COLUMNS = 3
"""Those of a marks table that examgen fills in."""
UNFILLED = re.compile(rb"#.*|(paper|student):.*|(\w+:)?\s*")
"""A line of a blank answer sheet."""


def is_outdated(workspace: Workspace, folder: ExamFolder, exam: Exam) -> bool:
    """Whether the blueprint says something else than when the papers were made."""
    if not folder.has_blueprint:
        return False
    try:
        return _asked(read(workspace, folder).blueprint(), exam) != _asked(stored_blueprint(exam), exam)
    except ExamgenError:
        return True


def _asked(blueprint: Blueprint, exam: Exam) -> Blueprint:
    """Without what changes by itself. The desk labels a question that was written without a label."""
    is_labelled = all(each.label for each in stored_blueprint(exam).questions)
    questions = tuple(each if is_labelled else replace(each, label="") for each in blueprint.questions)
    return replace(blueprint, questions=questions, avoid=(), spaces=())


def has_work(workspace: Workspace, exam: ExamFolder) -> bool:
    """Whether anything has been handed in, ruled or marked. A file that is unknown or unreadable may be that.

    A make-up's sheets are handed in with those of its main sitting.
    """
    mains = (each.path for each in workspace.exams() if _counts(workspace, each, exam))
    try:
        return any(sign for folder in (exam.path, *mains) for sign in _signs_of_work(folder))
    except ExamgenError:
        return True


def _counts(workspace: Workspace, main: ExamFolder, make_up: ExamFolder) -> bool:
    try:
        return make_up in other_sittings(workspace, main)
    except ExamgenError:
        return False  # a damaged exam grades nothing


def _signs_of_work(folder: Path) -> Iterator[object]:
    yield any(files_in(folder, RESULTS))
    for name in files_in(folder, "private"):
        path = PurePath(name)
        if name == ADJUSTMENTS:
            data = YamlFile(read_text(folder / name), name, may_be_empty=True).data
            yield not isinstance(data, dict) or any(value for key, value in data.items() if key != "format")
        elif name == RUBRIC_MARKS:
            yield True  # even a rubric alone, which would not fit other questions
        elif is_form(path, AROUND):
            rows = [row for tab in read_tabs(read_bytes(folder / name, MAX_BYTES), name) for row in tab.rows[1:]]
            yield any(any(row.cells[NAMING_COLUMNS:]) for row in rows)
        elif name != OTHER_SITTINGS and not any(map(is_litter, path.parts)):
            yield not is_output(path, AROUND)
    for sheet in folder.glob("handout/*.txt"):
        yield not all(map(UNFILLED.fullmatch, read_bytes(sheet).splitlines()))


def not_on_the_list(exam: Exam, listed: tuple[Enrolled, ...]) -> list[Enrolled]:
    """Those who have a paper, such as late students, and would lose it if only the list were used."""
    ids = {each.student.identity for each in listed}
    holders = [
        Enrolled(ticket.student, None if ticket.lang == exam.lang else ticket.lang)
        for ticket in exam.tickets
        if ticket.student and ticket.student.identity not in ids
    ]
    return list(newcomers(holders, [each.student for each in listed]))
