"""The class list, the choices, and the making of the papers, for the first time or again."""

from flask import Blueprint as Routes
from flask import abort, request, url_for
from werkzeug import Response

from examgen.desk.jobs import Job
from examgen.desk.pages import desk, explained, go, in_background, language, page, this_exam, words
from examgen.desk.papers.again import has_work, not_on_the_list
from examgen.desk.papers.made import Outdated, edition, for_the_teacher, made_exam, own_file
from examgen.desk.papers.rosters import change_list, class_list
from examgen.desk.papers.uploads import ROSTER, WORD_TEMPLATE, store, uploaded
from examgen.desk.setting.forms import as_number, changing
from examgen.desk.setting.outside import files_named
from examgen.desk.setting.written import blueprint_and_seed, faults_by_place, read
from examgen.desk.standing import measures, standing
from examgen.desk.workspace import ExamFolder, Workspace
from examgen.errors import ExamgenError, Message
from examgen.files.store import TEMPLATE, creating, load_exam
from examgen.generator.dealer import MAX_PAPERS, check_size
from examgen.generator.warnings import warnings
from examgen.publishing import Order, Publisher, read_template, wanted_formats

routes = Routes("making", __name__, url_prefix="/exams/<exam>/papers")
FORMATS = ("pdf", "docx", "html", "homework", "latex", "markdown")
"""Those that are offered here. Any other can be fetched afterwards."""


@routes.get("/make")
def form(faults: dict[str, str] | None = None) -> Response:
    exam = made_exam() if this_exam().is_made else None
    if exam and (not this_exam().has_blueprint or has_work(desk().workspace, this_exam())):
        return page("papers/copy", faults or {})
    roster, (template, template_fault) = class_list(ROSTER), _template()
    standing_faults = {name: fault for name, fault in (("roster", roster.fault), ("template", template_fault)) if fault}
    response = page(
        "papers/make",
        standing_faults | (faults or {}),
        exam=exam,
        replaces=edition(exam) if exam else "",
        roster=roster,
        others=not_on_the_list(exam, roster.students) if exam else [],
        has_template=bool(template),
        formats=FORMATS,
        **_questions(),
    )
    response.status_code = 422 if faults else 200
    return response


def _questions() -> dict[str, object]:
    """How the blueprint stands, and the exams that it avoids."""
    workspace = desk().workspace
    written = read(workspace, this_exam())
    paths = {(this_exam().path / name).resolve() for _, key, name in files_named(written.particulars) if key == "avoid"}
    avoided = [standing(workspace, each, language()).title for each in workspace.exams() if each.path in paths]
    try:
        return {"avoided": avoided, "measures": measures(written.blueprint()), "obstacle": ""}
    except ExamgenError as error:
        places = {place[:1] for place in faults_by_place(error)}
        obstacle = "empty" if not written.questions else "avoid" if ("avoid",) in places else "faulty"
        return {"avoided": avoided, "measures": None, "obstacle": obstacle}


def _template() -> tuple[bytes | None, str]:
    """The one that was dropped in, or else the one that the papers have, and why it cannot be used."""
    path = uploaded(desk().workspace, this_exam(), WORD_TEMPLATE) or own_file(TEMPLATE)
    try:
        return read_template(path) if path.exists() else None, ""
    except ExamgenError as error:
        return None, explained(error, with_file=False)


@routes.post("/roster")
def roster() -> Response:
    return form(faults) if (faults := change_list(ROSTER)) else go("making.form")


@routes.post("/template")
def template() -> Response:
    file = request.files.get("template") or abort(400)
    store(desk().workspace, this_exam(), WORD_TEMPLATE, ".docx", file.read())
    return go("making.form")


@routes.post("/avoid-nothing")
def avoid_nothing() -> Response:
    with changing() as written:
        written.particulars.pop("avoid", None)
    return go("making.form")


@routes.post("/make")
def make() -> Response:
    workspace, folder = desk().workspace, this_exam()
    replaces, roster = request.form.get("replaces", ""), class_list(ROSTER)
    exam = made_exam() if this_exam().is_made else None
    if roster.fault or request.form.get("list") != roster.mark:
        return form({"make": words().plain("papers.roster.mend" if roster.fault else "papers.roster.changed")})
    others = not_on_the_list(exam, roster.students) if exam and "without-others" not in request.form else []
    students = [*roster.students, *others]

    versions = None
    if not students or request.form.get("dealing") == "versions":
        typed = as_number(request.form.get("versions", ""))
        if not (typed.isdecimal() and len(typed) < 9 and 0 < (versions := int(typed)) <= (len(students) or MAX_PAPERS)):
            return form({"versions": words().plain("papers.make.versions-fault", most=len(students) or MAX_PAPERS)})
    word_file = None if "without-template" in request.form else _template()[0]
    if not (formats := [each for each in FORMATS if each in request.form.getlist("formats")]) and not word_file:
        return form({"formats": words().plain("papers.make.formats-fault")})
    try:
        _check_replaceable(workspace, folder, replaces)
        order = Order(*blueprint_and_seed(workspace, folder), versions, students)
        check_size(len(students) or versions or 1, order.blueprint.length)
    except ExamgenError as error:
        return form({"make": explained(error, with_file=False)})

    def work(job: Job) -> None:
        with creating(folder.path, force=True) as (shelf, change):
            dealt = order.deal(order.usual_jobs, job.progress("papers.jobs.dealing"), shelf)
            publisher = Publisher(change, order.usual_jobs, job.progress("papers.jobs.writing"))
            publisher.publish(dealt, wanted_formats(formats, bool(word_file)), word_file)
            # Again, now that no other command can write, and after the slow work, during which marks may be saved.
            _check_replaceable(workspace, folder, replaces)
            publisher.keep_edits()
            job.notes += for_the_teacher(warnings(dealt), dealt)

    return in_background(work, "papers.jobs.dealing", url_for("papers.overview"))


def _check_replaceable(workspace: Workspace, folder: ExamFolder, replaces: str) -> None:
    if folder.is_made:
        if edition(load_exam(folder.path)) != replaces:
            raise Outdated
        if has_work(workspace, folder):
            raise ExamgenError(
                Message("work has been handed in or marked on these papers, so they are not made again.")
            )
