"""Fetching the papers and what goes with them. A file that is not there yet is rendered first."""

from io import BytesIO
from typing import IO, Any

from flask import Blueprint as Routes
from flask import abort, request, url_for
from werkzeug import Response

from examgen.desk.pages import desk, explained, go, in_background, tell, this_exam, words
from examgen.desk.papers import overview, reprints
from examgen.desk.papers.made import Outdated, made_exam, own_file
from examgen.desk.papers.parcels import OFFERED, SHEET, Parcel
from examgen.desk.papers.uploads import WORD_TEMPLATE, store
from examgen.desk.sending import attached, built, zipped
from examgen.errors import ExamgenError
from examgen.publishing import blank_marks, has_sheets, printers_file, read_template, render_again
from examgen.render.exam_files import file_stem

routes = Routes("downloads", __name__, url_prefix="/exams/<exam>/papers")
STAGE = "papers.jobs.writing"


@routes.post("/fetch")
def fetch() -> Response:
    parcel = _parcel()
    asked: dict[str, Any] = {"what": parcel.what, "format": parcel.format, "whose": request.form.get("whose", "")}
    if parcel.is_in(this_exam().path):
        return go("downloads.download", **asked)
    comes_with_any = parcel.format == SHEET or parcel.what == "sheets"
    return _render_and_fetch(asked, [] if comes_with_any else [parcel.format])


@routes.get("/download")
def download() -> Response:
    if not (parcel := _parcel()).is_in(this_exam().path):
        abort(404)
    paths = parcel.paths(this_exam().path)
    name = words().plain(f"papers.files.{parcel.format if parcel.what == 'export' else parcel.what}")
    if len(parcel.tickets) == 1 and not parcel.is_for_all:
        name += f"-{file_stem(parcel.tickets[0])}"
    if len(paths) == 1 and (parcel.what != "printer" or parcel.is_for_all):
        return attached(paths[0], name + paths[0].suffix)
    if parcel.what == "printer":
        return attached(built(lambda file: _join(parcel, file)), f"{name}-{words().plain('papers.files.new')}.pdf")
    return attached(zipped(paths, name), f"{name}-{parcel.format}.zip")


@routes.post("/print-again")
def print_again() -> Response:
    """In the formats that the exam has, and with any rubric as it now stands. Then the new key is fetched."""
    formats = made_exam().formats
    format = next((each for each in OFFERED["key"] if each in formats), "")
    return _render_and_fetch({"what": "key", "format": format}, [])


@routes.get("/marks-table")
def marks_table() -> Response:
    """It is written anew, since the one in the folder may be filled in, and may lack the late students."""
    return attached(BytesIO(blank_marks(made_exam()).encode()), words().plain("papers.files.marks") + ".csv")


@routes.post("/word-template")
def word_template() -> Response:
    made_exam()
    file = request.files.get("template") or abort(400)
    try:
        template = read_template(store(desk().workspace, this_exam(), WORD_TEMPLATE, ".docx", file.read()))
    except ExamgenError as error:
        return overview.overview({"template": explained(error, with_file=False)})
    return _render_and_fetch({"what": "papers", "format": "docx"}, [], template)


def _render_and_fetch(asked: dict[str, Any], formats: list[str], template: bytes | None = None) -> Response:
    """Once the files are written, the page of downloads fetches what was asked for."""
    folder, then = this_exam().path, url_for("papers.overview", **asked)
    return in_background(lambda job: render_again(folder, formats, template, progress=job.progress(STAGE)), STAGE, then)


def _parcel() -> Parcel:
    """`whose` is a paper's code, `new` for those that are yet to be printed, or empty for all."""
    what, format, whose = (request.values.get(name, "") for name in ("what", "format", "whose"))
    if format not in OFFERED.get(what, ()):
        abort(404)
    exam = made_exam()
    if what == "sheets" and (whose or not has_sheets(exam)):
        abort(404)
    if whose == "new":
        tickets = [ticket for ticket, _ in reprints.to_print(own_file(reprints.FILE), exam)]
    else:
        tickets = [ticket for ticket in exam.tickets if whose in ("", ticket.code)]
    if not tickets:
        tell(Outdated().cause, "warning")
        abort(go("papers.overview"))
    return Parcel(what, format, tickets, not whose, has_sheets(exam))


def _join(parcel: Parcel, file: IO[bytes]) -> None:
    folder, workspace = this_exam().path, desk().workspace
    file.writelines(printers_file(made_exam(), parcel.tickets, lambda name: workspace.inside(folder / name)))
