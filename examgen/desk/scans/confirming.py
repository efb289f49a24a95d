"""Confirming boxes: a screenful that was read alike, one answer beside its key, or a sample of what was accepted."""

from collections.abc import Mapping
from random import Random

from flask import Blueprint as Routes
from flask import abort, request
from werkzeug import Response

from examgen.checker.grading.confirming import Worklist, label_width, on_screen
from examgen.checker.grading.register import question_of
from examgen.desk.grading.entering import one_line
from examgen.desk.pages import go, language, page, tell, words
from examgen.desk.scans.stored import PREFIX, deciding_on, folder, worklist
from examgen.files.scanned_sheets import Box
from examgen.files.scans import Decision, deciding
from examgen.files.transaction import digest
from examgen.titles import Titles

LONGEST_ANSWER = 500
routes = Routes("confirming", __name__, url_prefix=PREFIX)
routes.add_app_template_global(label_width)
routes.add_app_template_filter(on_screen)


@routes.get("/confirm")
def show() -> Response:
    """The screenfuls come first, since their strays join the rest."""
    work = worklist()
    if screenfuls := list(work.screenfuls()):
        return page("scans/screenful", work=work, scans=work.scans, rows=screenfuls[0], left=len(screenfuls))
    if singles := work.singles():
        at = request.args.get("at", 0, int) % len(singles)
        return _answer(work, singles[at], at=at, left=len(singles))
    return go("scans.overview")


@routes.get("/spot-check")
def spot_check() -> Response:
    work = worklist()
    if not (rows := work.sample(Random())):
        return go("scans.overview")
    return page("scans/screenful", work=work, scans=work.scans, rows=rows, left=0)


@routes.post("/confirm")
def confirm() -> Response:
    """It reaches only the boxes that the form showed."""
    form = request.form
    shown = {id: value for id, _, value in (each.partition("=") for each in form.getlist("shown"))}
    with deciding_on() as (work, steps):
        if decided := work.confirmed(shown, set(form.getlist("stray"))):
            steps.append(Decision(written=decided))
    if passed := len(shown) - len(decided):
        tell(words().plain("scans.passed-over", count=passed), "warning")
    if "sample" in form and "stray" not in form:
        tell(words().plain("scans.sample.fine", count=len(decided)))
        return go("scans.overview")
    return go(".show")


@routes.get("/answers/<code>/<part>")
def answer(code: str, part: str) -> Response:
    """One that may have been decided long ago, for an appeal."""
    work = worklist()
    return _answer(work, _first_box(work, code, part))


@routes.post("/answers/<code>/<part>")
def decide(code: str, part: str) -> Response:
    form = request.form
    at, left = form.get("at", 0, int), form.get("left", 0, int)
    with deciding_on() as (work, steps):
        boxes = work.answer_with(first := _first_box(work, code, part))
        typed = {box.id: one_line(form[box.id]) for box in boxes if box.id in form}
        changed = {box.id: typed[box.id] for box in boxes if typed.get(box.id) not in (None, work.scans.text_in(box))}
        too_long = [id for id, text in typed.items() if len(text) > LONGEST_ANSWER]
        faults = dict.fromkeys(too_long, words().plain("marking.too-long", most=LONGEST_ANSWER))
        if form["state"] != _state(work, boxes) and (changed or len(typed) < len(boxes)):
            faults[""] = words().plain("scans.answer.stale")
        if changed and not faults:
            steps.append(Decision(written={**changed}))
    if faults:
        return _answer(work, first, faults, at, left)
    if left:
        return go(".show", at=at or None)
    tell(words().plain("scans.answer.saved"))
    return go(".answer", code=code, part=part, student=first.page.student or None)


@routes.post("/undo")
def undo() -> Response:
    """Only the latest step, since a later one may build on it."""
    with deciding(folder()) as steps:
        if not steps or steps[-1].id != request.form["step"]:
            tell(words().plain("scans.stale"), "warning")
            return go("scans.overview")
        undone = steps.pop()
    if not undone.written:
        return go("placing.show")
    work = worklist()
    reopened = {box.answer for box in work.open if box.id in undone.written}
    return go(".show", at=next((at for at, box in enumerate(work.singles()) if box.answer in reopened), 0) or None)


def _first_box(work: Worklist, code: str, part: str) -> Box:
    wanted = (code, request.args.get("student", ""), part)
    return next((box for box in work.boxes.values() if box.answer == wanted), None) or abort(404)


def _answer(work: Worklist, first: Box, faults: Mapping[str, str] = {}, at: int = 0, left: int = 0) -> Response:
    boxes, part = work.answer_with(first), work.part_of(first)
    topic = question_of(work.register.papers[first.page.code], part).topic
    values = {"boxes": boxes, "part": part, "title": Titles(language()).part(topic, part.asks)}
    return page(
        "scans/answer", faults, work=work, scans=work.scans, state=_state(work, boxes), at=at, left=left, **values
    )


def _state(work: Worklist, boxes: list[Box]) -> str:
    """What a form says of the answer as it showed it."""
    return digest(repr([(box.id, work.scans.text_in(box)) for box in boxes]))[:16]
