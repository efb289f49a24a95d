"""The page on which an exam is set: its particulars and its questions, and beside them the one that is chosen."""

import re
from collections.abc import Iterator
from typing import Any

from flask import Blueprint as Routes
from flask import request, url_for
from werkzeug import Response

from examgen.desk.pages import go, language, page, tell, this_exam, words
from examgen.desk.setting import particulars
from examgen.desk.setting.arranging import removed
from examgen.desk.setting.choices import SHARE, Choices, is_from_bank
from examgen.desk.setting.forms import Changes, changes_to, changing, shown
from examgen.desk.setting.naming import rows, said, title_of
from examgen.desk.setting.preview import opening, pages_of, with_solutions
from examgen.desk.setting.proof import Proof, this_proof
from examgen.desk.setting.written import Gone
from examgen.files.store import load_exam
from examgen.titles import Titles

routes = Routes("setting", __name__, url_prefix="/exams/<exam>/setting")
PARTICULARS = "."
"""It stands for the particulars where an address has a question's label."""
REDRAWING = {"size", "difficulty", "count", "parts", "split", "lang"}
"""A change to one of these changes what else its form offers."""
POINTS = re.compile(r"(?!0*(\.0*)?$)\d{1,3}(\.[05]0*)?")


@routes.get("")
def questions() -> Response:
    if not this_exam().has_blueprint:
        paper = load_exam(this_exam().path).papers[0]
        return page("setting/made", paper=paper, shown=with_solutions(paper, paper.questions))
    return _shown("setting/questions")


@routes.get("/changed")
def changed() -> Response:
    """The pieces of the page that a change to its form can alter."""
    return _shown("setting/changed")


@routes.post("/particulars")
def save_particulars() -> Response:
    with changing() as written, changes_to(written.particulars) as changes:
        particulars.change(written.particulars, changes)
    return _saved(PARTICULARS, changes)


@routes.post("/questions/<label>")
def save_question(label: str) -> Response:
    try:
        with changing() as written, changes_to(written.question(label)) as changes:
            Choices(this_proof(written), label).change(changes)
    except Gone:
        if "live" not in request.args:
            raise
        tell(words().plain("setting.gone"), "warning")
        return page("setting/notices")
    if changes.get("parts") == []:
        tell(words().plain("setting.question.one-part"), "warning")
    return _saved(label, changes)


def _saved(chosen: str, changes: Changes) -> Response:
    if changes.is_stale:
        tell(words().plain("setting.stale"), "warning")
    if "live" not in request.args:
        return go(".questions", question=chosen)
    return go(".changed", question=chosen, form=changes.is_stale or bool(REDRAWING & changes.keys()) or None)


def _shown(template: str) -> Response:
    """A fault here is one of the file, and not of the request, which has succeeded."""
    proof = this_proof()
    listed, chosen = rows(proof), request.args.get("question", "")
    if chosen not in (PARTICULARS, *proof.written.labels):
        chosen = "" if listed else PARTICULARS
    response = page(
        template,
        proof=proof,
        rows=listed,
        chosen=chosen,
        pages=pages_of(proof.paper),
        removed={label: title_of(question) for label, (_, question) in reversed(removed(proof.written).items())},
        titles=Titles(language()),
        **(_particulars_form(proof) if chosen in ("", PARTICULARS) else _question_form(proof, chosen)),
    )
    response.status_code = 200
    return response


def _particulars_form(proof: Proof) -> dict[str, Any]:
    fields = particulars.fields(proof.written.particulars)
    faults = {key: said(each) for key, each in proof.faults.items()}
    if "first-question" in faults:
        faults["first-question"] = words().plain("setting.particulars.first-question-fault")
    return {
        "fields": fields,
        "faults": faults,
        "was": shown(fields, proof.written.particulars),
        "menus": particulars.MENUS,
        "shown": opening(proof.paper),
    }


def _question_form(proof: Proof, label: str) -> dict[str, Any]:
    choices = Choices(proof, label)
    fields = choices.fields()
    faults: dict[str, str] = {}
    for place, fault in proof.question_faults.get(label, {}).items():
        faults.setdefault(str(place[0]) if place else "", said(fault))
    if faults and (mistyped := list(_mistyped_points(fields))):
        faults.pop("parts", None)
        faults |= dict.fromkeys(mistyped, words().plain("setting.question.points-fault"))
    return {
        "choices": choices,
        "fields": fields,
        "faults": faults,
        "was": shown(fields, choices.question),
        "editor": _editor(choices, label),
        "shown": with_solutions(proof.paper, proof.questions.get(label, [])),
    }


def _mistyped_points(fields: dict[str, list[str]]) -> Iterator[str]:
    for name, values in fields.items():
        if (name.startswith(SHARE) or (name == "points" and values != [""])) and not POINTS.fullmatch(values[0]):
            yield "parts" if name.startswith(SHARE) else name


def _editor(choices: Choices, label: str) -> str:
    """The address of the page on which its text or its program is written, if it has one."""
    which = "own" if choices.is_own else "program" if is_from_bank(choices.question) else ""
    return which and f"{url_for('.questions')}/{which}/{label}"
