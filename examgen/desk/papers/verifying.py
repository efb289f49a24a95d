"""A second opinion on an exam's keys."""

import msgspec
from flask import Blueprint as Routes
from flask import url_for
from werkzeug import Response

from examgen.desk.jobs import Job
from examgen.desk.pages import in_background, page
from examgen.desk.papers.made import edition, made_exam, own_file
from examgen.files.stored import Versioned, load
from examgen.files.transaction import write_alone
from examgen.verify.report import verify_papers
from examgen.wording import LANGUAGES, translated

routes = Routes("verifying", __name__, url_prefix="/exams/<exam>/papers/verify")
FILE, FORMAT, STAGE = "private/.examgen-verified.json", 1, "papers.jobs.verifying"


class Outcome(Versioned):
    edition: str
    confirmed: int = 0
    unchecked: int = 0
    differences: list[tuple[str, str, dict[str, str]]] = msgspec.field(default_factory=list)
    """The code of the paper, the part, and what the check gave, in each language."""
    separately: int = 0
    """How many of the confirmed keys a separate implementation answered."""


@routes.get("")
def outcome() -> Response:
    exam, path = made_exam(), own_file(FILE)
    last = load(path, Outcome) if path.exists() else None
    return page("papers/verify", outcome=last if last and last.edition == edition(exam) else None)


@routes.post("")
def verify() -> Response:
    exam, path = made_exam(), own_file(FILE)

    def work(job: Job) -> None:
        found = Outcome(FORMAT, edition(exam))
        verdicts = verify_papers(exam.papers)
        parts = len(exam.tickets) * len(list(exam.papers[0].parts()))
        for paper, part, status, detail, real in job.progress(STAGE)(verdicts, parts):
            found.confirmed += status == "confirmed"
            found.separately += status == "confirmed" and not real
            found.unchecked += status == "not checked"
            if status == "differs":
                found.differences.append((paper.code, part.id, {lang: translated(detail, lang) for lang in LANGUAGES}))
        write_alone(path, msgspec.json.encode(found))

    return in_background(work, STAGE, url_for("verifying.outcome"))
