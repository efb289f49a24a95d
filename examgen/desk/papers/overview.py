"""The page of an exam's papers: the way to make them, or once they are made, all that can be fetched."""

from flask import Blueprint as Routes
from flask import request
from werkzeug import Response

from examgen.checker.grading.rubrics import Rubric, load_markbook, revised_rubrics
from examgen.desk.pages import desk, explained, go, page, tell, tell_notes, this_exam
from examgen.desk.papers import making, reprints
from examgen.desk.papers.again import is_outdated
from examgen.desk.papers.made import made_exam, own_file
from examgen.desk.papers.parcels import OFFERED
from examgen.errors import ExamgenError
from examgen.exam import Paper, Part
from examgen.files.store import RUBRIC_MARKS, TEMPLATE

routes = Routes("papers", __name__, url_prefix="/exams/<exam>/papers")


@routes.get("")
def overview(faults: dict[str, str] | None = None) -> Response:
    if (job := desk().jobs.of(this_exam().name)) and job.stage.startswith("papers."):
        if job.is_running and not faults:
            return go("progress")
        # The teacher may have left the page of progress, which would have said these.
        tell_notes(job)
        if job.error:
            tell(explained(job.error), "bad")
            job.error = None
    if not this_exam().is_made:
        return making.form()
    exam = made_exam()
    asked = {name: request.args.get(name, "") for name in ("what", "format", "whose")}
    return page(
        "papers/overview",
        faults or {},
        exam=exam,
        first=exam.papers[0],
        offered=OFFERED,
        ready=asked if asked["format"] in OFFERED.get(asked["what"], ()) else None,
        to_print=reprints.to_print(own_file(reprints.FILE), exam),
        is_outdated=is_outdated(desk().workspace, this_exam(), exam),
        revised=_revised_rubrics(exam.papers[0]),
        has_template=own_file(TEMPLATE).exists(),
    )


def _revised_rubrics(paper: Paper) -> list[tuple[Part, Rubric]]:
    """Rubric marks that cannot be read must not hold up the papers. The grading pages say what is wrong with them."""
    try:
        return list(revised_rubrics(load_markbook(own_file(RUBRIC_MARKS)), paper))
    except ExamgenError:
        return []


@routes.post("/printed")
def printed() -> Response:
    made_exam()
    reprints.forget(own_file(reprints.FILE), set(request.form.get("codes", "").split()))
    return go("papers.overview")
