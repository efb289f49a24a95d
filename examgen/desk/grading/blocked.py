"""The ways out, when a stored file or another sitting keeps the class from being graded."""

from contextlib import suppress
from pathlib import Path

from flask import Blueprint as Routes
from flask import request
from werkzeug import Response

from examgen.checker.grading.adjustments import read_rulings
from examgen.checker.grading.stored import stamp
from examgen.desk.grading.marks import Blocked, other_sittings
from examgen.desk.pages import desk, explained, go, page, tell, this_exam, words
from examgen.desk.workspace import ExamFolder
from examgen.errors import ExamgenError
from examgen.files.store import ADJUSTMENTS, DEADLINE, OTHER_SITTINGS, RUBRIC_MARKS
from examgen.files.text import read_text
from examgen.files.transaction import digest, hold, write_alone
from examgen.files.yaml_file import YamlFile

routes = Routes("blocked", __name__, url_prefix="/exams/<exam>/grading/blocked")
FILES = {ADJUSTMENTS: "rulings", RUBRIC_MARKS: "rubric", OTHER_SITTINGS: "sittings", DEADLINE: "deadline"}
"""Those that grading can go on without, and their keys in the wording."""


@routes.app_errorhandler(Blocked)
def show(blocked: Blocked) -> Response:
    at_fault, file = blocked.location and blocked.location.file, None
    for exam, name in _files():
        if at_fault == str(exam.path / name):
            file = {"sort": FILES[name], "state": _state(exam, name), "text": _text(exam.path / name)}
    return page("grading/blocked", {"": explained(blocked.error)}, file=file, others=_others())


@routes.post("")
def mend() -> Response:
    """The form names the file by its state, so one that has changed since is left alone."""
    text, said = request.form.get("text") if "save" in request.form else None, words()
    named = (each for each in _files() if _state(*each) == request.form["state"])
    if not (found := next(named, None)):
        tell(said.plain("blocked.changed"), "warning")
        return (
            page("grading/blocked", {"": ""}, file=None, others=[], typed=text) if text else go("handing_in.overview")
        )
    exam, name = found
    path = exam.path / name
    if text is not None:
        try:
            read_rulings(YamlFile(text := text.replace("\r\n", "\n"), str(path), may_be_empty=True))
        except ExamgenError as error:
            return show(Blocked(error))
    with hold(exam.path):
        kept = desk().workspace.keep_copy(exam, path)
        if text is not None and name == ADJUSTMENTS:
            write_alone(path, text)
        else:
            path.unlink()
    tell(said.plain("blocked.kept", place=kept))
    return go("handing_in.overview")


def _others() -> list[ExamFolder]:
    with suppress(ExamgenError):
        return other_sittings(desk().workspace, this_exam())
    return []


def _files() -> list[tuple[ExamFolder, str]]:
    return [(exam, name) for exam in (this_exam(), *_others()) for name in FILES if (exam.path / name).is_file()]


def _state(exam: ExamFolder, name: str) -> str:
    return digest(repr(stamp(exam.path / name)))[:16]


def _text(path: Path) -> str | None:
    """That of the rulings, which alone are written by hand."""
    with suppress(ExamgenError):
        return read_text(desk().workspace.inside(path)) if path.match(ADJUSTMENTS) else None
    return None
