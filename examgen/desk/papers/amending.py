"""Papers for late students, and another question in place of one."""

from collections.abc import Callable, Sequence
from typing import get_args

from flask import Blueprint as Routes
from flask import request, url_for
from werkzeug import Response

from examgen.desk.jobs import Job
from examgen.desk.pages import explained, go, in_background, language, page, this_exam, words
from examgen.desk.papers import reprints
from examgen.desk.papers.made import Outdated, edition, for_the_teacher, made_exam, own_file
from examgen.desk.papers.rosters import change_list, class_list
from examgen.desk.papers.uploads import LATE
from examgen.errors import ExamgenError
from examgen.exam import OWN, Exam, Language, Student
from examgen.files.roster import MAX_TEXT, Enrolled
from examgen.files.student_columns import cleaned
from examgen.generator.amending import add_students, newcomers, swap_question
from examgen.publishing import amend
from examgen.titles import Titles

routes = Routes("amending", __name__, url_prefix="/exams/<exam>/papers")
STAGE = "papers.jobs.writing"


@routes.get("/late")
def late(faults: dict[str, str] | None = None) -> Response:
    exam, roster = made_exam(), class_list(LATE)
    try:
        new = _without_papers(roster.students, exam)
    except ExamgenError as error:
        new, roster = [], roster._replace(fault=explained(error))
    groups = sorted({ticket.student.group for ticket in exam.tickets if ticket.student} - {""})
    standing = {"roster": roster.fault} if roster.fault else {}
    response = page("papers/late", standing | (faults or {}), exam=exam, roster=roster, new=new, groups=groups)
    response.status_code = 422 if faults else 200
    return response


@routes.post("/late")
def add_one() -> Response:
    exam = made_exam()
    typed = {name: cleaned(request.form.get(name, "")) for name in ("id", "name", "group")}
    if field := next((name for name, text in typed.items() if len(text) > MAX_TEXT), None):
        return late({field: words().plain("starting.too-long", most=MAX_TEXT)})
    has_ids = any(ticket.student and ticket.student.id for ticket in exam.tickets)
    if not typed["id"] and (has_ids or not typed["name"]):
        return late({"id": words().plain("papers.late.no-id")})
    lang = next((each for each in get_args(Language) if each == request.form.get("paper-lang")), None)
    student = Enrolled(Student(typed["id"], typed["name"], typed["group"]), lang)
    try:
        if not _without_papers([student], exam):
            return late({"id": words().plain("papers.late.has-one")})
    except ExamgenError as error:
        return late({"id": explained(error)})
    return _amending(lambda exam: add_students(exam, [student]))


@routes.post("/late/roster")
def late_roster() -> Response:
    made_exam()
    return late(faults) if (faults := change_list(LATE)) else go("amending.late")


@routes.post("/late/listed")
def add_listed() -> Response:
    made_exam()
    if request.form.get("list") != (roster := class_list(LATE)).mark:
        return late({"roster": words().plain("papers.roster.changed")})
    return _amending(lambda exam: add_students(exam, roster.students))


def _without_papers(students: Sequence[Enrolled], exam: Exam) -> list[Enrolled]:
    return list(newcomers(students, [ticket.student for ticket in exam.tickets if ticket.student]))


@routes.get("/swap")
def swapping(faults: dict[str, str] | None = None) -> Response:
    exam, titles = made_exam(), Titles(language())
    questions = [(each, each.topic != OWN and titles.kind(each.topic, each.kind)) for each in exam.papers[0].questions]
    return page("papers/swap", faults or {}, exam=exam, edition=edition(exam), questions=questions)


@routes.post("/swap")
def swap() -> Response:
    exam, shown, code = made_exam(), request.form.get("edition"), request.form.get("whose") or None
    numbers = {str(each.number): each.number for each in exam.papers[0].questions if each.topic != OWN}
    if shown != edition(exam):
        return swapping({"question": explained(Outdated())})
    if not (number := numbers.get(request.form.get("question", ""))):
        return swapping({"question": words().plain("papers.swap.choose")})

    def swapped(exam: Exam) -> Exam:
        if edition(exam) != shown:
            raise Outdated
        return swap_question(exam, number, code)

    return _amending(swapped)


def _amending(amended: Callable[[Exam], Exam]) -> Response:
    folder, noted = this_exam().path, own_file(reprints.FILE)

    def work(job: Job) -> None:
        reprints.note(noted, amendment := amend(folder, amended, job.progress(STAGE)))
        job.notes += for_the_teacher(amendment.warnings, amendment.exam)

    return in_background(work, STAGE, url_for("papers.overview"))
