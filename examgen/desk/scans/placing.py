"""The pages that need a person: those without an owner, the doubles, and the sheets that lack a side."""

from collections.abc import Mapping

from flask import Blueprint as Routes
from flask import abort, request, send_file
from werkzeug import Response

from examgen.checker.reading.typed import normalised
from examgen.desk.grading.entering import one_line
from examgen.desk.pages import desk, explained, go, page, tell, words
from examgen.desk.scans.stored import PREFIX, deciding_on, folder, register, worklist
from examgen.errors import ExamgenError
from examgen.files.scanned_sheets import PageProblem, Scans
from examgen.files.scans import Decision, Page, picture_of
from examgen.files.transaction import digest
from examgen.scan.extra import require

LONGEST_ID = 40
routes = Routes("placing", __name__, url_prefix=f"{PREFIX}/pages")


@routes.get("")
def show() -> Response:
    scans = (work := worklist()).scans
    if not (problems := list(scans.problems())):
        return go("scans.overview")
    at = request.args.get("at", 0, int) % len(problems)
    problem = problems[at]
    if not problem.side:
        return _page(scans, problem.pages[0], at=at, left=len(problems))
    values = {"problem": problem, "owner": work.owner(problem.pages[0]), "state": _state(scans, problem)}
    return page("scans/side", {}, scans=scans, at=at, left=len(problems), **values)


@routes.get("/<name>")
def one(name: str) -> Response:
    return _page(scans := Scans(folder()), scans.pages.get(name) or abort(404))


def _page(scans: Scans, shown: Page, faults: Mapping[str, str] = {}, at: int = 0, left: int = 0) -> Response:
    """The sheets that lack a side are offered first."""
    lacking = {sheet.code for sheet in scans.sheets if not all(sheet.sides.values())}
    tickets = sorted(register().tickets.values(), key=lambda ticket: ticket.code not in lacking)
    values = {"shown": shown, "tickets": tickets, "lacking": lacking, "state": _state(scans, shown)}
    return page("scans/page", faults, scans=scans, at=at, left=left, **values)


@routes.get("/<name>/picture")
def picture(name: str) -> Response:
    path = picture_of(folder(), name) if name in Scans(folder()).pages else abort(404)
    return send_file(desk().workspace.inside(path), "image/jpeg") if path.is_file() else abort(404)


@routes.post("/<name>/assign")
def assign(name: str) -> Response:
    scans, form = Scans(folder()), request.form
    shown, ticket = scans.pages.get(name) or abort(404), register().tickets.get(form.get("paper", ""))
    side, student = form.get("side", 0, int), one_line(normalised(form.get("student", "")))
    if form["state"] != _state(scans, shown):
        return _page(scans, shown, {"paper": words().plain("scans.stale")})
    if not ticket:
        return _page(scans, shown, {"paper": words().plain("scans.page.pick-paper")})
    if side not in scans.sides:
        return _page(scans, shown, {"side": words().plain("scans.page.pick-side")})
    if not (ticket.student or 0 < len(student) <= LONGEST_ID):
        return _page(scans, shown, {"student": words().plain("scans.page.type-id", most=LONGEST_ID)})
    try:
        require()
        from examgen.scan.batch import assign_page

        desk().workspace.inside(picture_of(folder(), name))
        assign_page(folder(), name, ticket.code, side, "" if ticket.student else student)
    except ExamgenError as error:
        return _page(scans, shown, {"side": explained(error, with_file=False)})
    return _onward()


@routes.post("/<name>/aside")
def set_aside(name: str) -> Response:
    """Or with `back`, it puts the page back."""
    with deciding_on() as (work, steps):
        if request.form["state"] != _state(work.scans, work.scans.pages.get(name) or abort(404)):
            return _too_late()
        steps.append(Decision(aside={name: "back" not in request.form}))
    return _onward()


@routes.post("/settle")
def settle() -> Response:
    """Of doubles, it keeps the one that is chosen. A missing side counts as blank."""
    with deciding_on() as (work, steps):
        scans, chosen = work.scans, request.form.get("chosen")
        problem = next((each for each in scans.problems() if _state(scans, each) == request.form["state"]), None)
        if not problem:
            return _too_late()
        names, first = [each.digest for each in problem.pages], problem.pages[0]
        if problem.code == "missing-page":
            steps.append(Decision(blank=[(first.code, first.student, problem.side)]))
        else:
            steps.append(
                Decision(aside={name: True for name in names if name != chosen}) if chosen in names else abort(400)
            )
    return _onward()


def _state(scans: Scans, shown: Page | PageProblem) -> str:
    """What a form says of the case that it was made for."""
    pages, side = ([shown], 0) if isinstance(shown, Page) else (shown.pages, shown.side)
    return digest(repr((side, [(each, each.digest in scans.aside) for each in pages])))[:16]


def _too_late() -> Response:
    tell(words().plain("scans.stale"), "warning")
    return _onward()


def _onward() -> Response:
    return go(".show", at=request.form.get("at", 0, int) or None)
