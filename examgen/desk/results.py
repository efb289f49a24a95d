"""The report on the class, and the files of `examgen grade -o` to download."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from flask import Blueprint as Routes
from flask import abort, request, url_for
from msgspec.structs import replace
from werkzeug import Response

from examgen.checker.gradebooks.canvas import fill_export, read_export
from examgen.checker.grading.stored import sources_in, stamp
from examgen.checker.intake.submission import Problem
from examgen.desk.grading.marks import Marks, marks, other_sittings
from examgen.desk.grading.places import with_places
from examgen.desk.jobs import Job
from examgen.desk.pages import desk, explained, go, in_background, language, page, this_exam, words
from examgen.desk.sending import attached, zipped
from examgen.desk.workspace import RESULTS
from examgen.errors import ExamgenError
from examgen.files.own import CANVAS_FEEDBACK, CANVAS_GRADES, FEEDBACK, MOODLE_FEEDBACK, is_feedback
from examgen.files.store import ADJUSTMENTS, CANVAS_EXPORT, DEADLINE, INDEX
from examgen.files.tables import MAX_BYTES, SPREADSHEETS
from examgen.files.transaction import changing
from examgen.reports.analysis import Analysis
from examgen.reports.class_report import details
from examgen.reports.folder import jobs_for, write_results
from examgen.reports.returning import ways_back
from examgen.reports.statistics import BANDS, rounded
from examgen.reports.written import NOTE, find_written, note_written

routes = Routes("results", __name__, url_prefix="/exams/<exam>/results")
routes.add_app_template_filter(rounded)
PAGES = "feedback.zip"
KEYLESS = {name.replace(".zip", "-no-keys.zip"): name for name in (PAGES, MOODLE_FEEDBACK, CANVAS_FEEDBACK)}
"""Each zip of feedback, under its name when it has no keys."""
DOWNLOADS = (
    *("gradebook.xlsx", "gradebook.csv", "report.docx", "moodle-grades.csv", CANVAS_GRADES),
    *KEYLESS,
    *KEYLESS.values(),
)


class Canvas(NamedTuple):
    """What became of the export that was dropped in last."""

    filled: str | None = None
    problems: Sequence[Problem] = ()
    fault: str = ""


@routes.get("")
def show() -> Response:
    return _page(marks())


def _page(now: Marks, faults: Mapping[str, str] = {}) -> Response:
    analysis, canvas = Analysis(now.results, language()) if now.results.papers else None, _canvas(now)
    return page(
        "results/results",
        faults,
        now=now,
        analysis=analysis,
        report=list(details(analysis)) if analysis else [],
        provisional=sum(graded.provisional for graded in now.results.papers),
        bands=BANDS,
        canvas=canvas,
        ways_back=ways_back(now.results.papers),
        unmatched=[with_places(each.message) for each in canvas.problems],
        ready=name if (name := request.args.get("ready")) in DOWNLOADS and _is_fresh(name) else None,
        megabytes=MAX_BYTES // 1_000_000,
    )


@routes.post("/files")
def prepare() -> Response:
    name = request.form["file"] if request.form["file"] in DOWNLOADS else abort(404)
    return go(".download", name=name) if _is_fresh(name) else _write(name)


@routes.post("/canvas")
def drop_export() -> Response:
    if not (upload := request.files.get("export")):
        return _page(marks(), {"export": words().plain("grading.no-files")})
    if len(data := upload.read(MAX_BYTES + 1)) > MAX_BYTES:
        return _page(marks(), {"export": words().plain("results.canvas.too-large", megabytes=MAX_BYTES // 1_000_000)})
    folder, suffix = this_exam().path if this_exam().is_made else abort(404), PurePath(upload.filename or "").suffix
    with changing(folder) as change:
        change.stale.update(path.relative_to(folder).as_posix() for path in _exports())
        change.write([(CANVAS_EXPORT + (suffix.lower() if suffix.lower() in SPREADSHEETS else ".csv"), data)])
    return _write(CANVAS_GRADES)


@routes.get("/files/<name>")
def download(name: str) -> Response:
    """A file that is out of date is never given."""
    if name not in DOWNLOADS:
        abort(404)
    if not _is_fresh(name):
        return go(".show")
    if (file := KEYLESS.get(name, name)) == PAGES:
        return attached(zipped(filter(is_feedback, sorted((_folder() / FEEDBACK).glob("*")))), download_title(name))
    return attached(_folder() / file, download_title(name))


@routes.app_template_global()
def download_title(name: str) -> str:
    """The file's name in the teacher's language."""
    key = f"results.files.{PurePath(name).stem}"
    return words().plain(key) + PurePath(name).suffix if key in words() else name


def _write(name: str) -> Response:
    """The sources are noted before they are graded, so that what changes meanwhile leaves the files out of date."""
    sources, folder = _sources(), _folder()
    now, with_keys, stage = marks(), name not in KEYLESS, "results.writing"
    canvas = _canvas(now)
    if name == CANVAS_GRADES and not canvas.filled:
        return _page(now, {"export": canvas.fault or words().plain("grading.no-files")})
    if not now.results.papers:
        return go(".show")

    def work(job: Job) -> None:
        results = replace(now.results, problems=[*now.results.problems, *canvas.problems])
        write_results(now.exam, results, folder, with_keys, job.progress(stage), canvas.filled, jobs_for(results))
        note_written(folder, sources, with_keys)

    return in_background(work, stage, url_for(".show", ready=name))


def _is_fresh(name: str) -> bool:
    written = find_written(folder := _folder(), _sources())
    file = KEYLESS.get(name, name)
    if written is None or (file in KEYLESS.values() and written.with_keys == (name in KEYLESS)):
        return False
    return file == PAGES or (folder / file).is_file()


def _sources() -> str:
    """The state of every file that the results are made from."""
    paths = _exports()
    for exam in (this_exam(), *other_sittings(desk().workspace, this_exam())):
        paths += [exam.path / name for name in (INDEX, ADJUSTMENTS, DEADLINE)]
        paths += [source.path for source in sources_in(exam.path)]
    return repr(list(map(stamp, paths)))


def _folder() -> Path:
    desk().workspace.inside((folder := this_exam().path / RESULTS) / NOTE)
    return desk().workspace.inside(folder)


def _exports() -> list[Path]:
    return list(map(desk().workspace.inside, sorted(this_exam().path.glob(f"{CANVAS_EXPORT}.*"))))


def _canvas(now: Marks) -> Canvas:
    if not (exports := _exports()):
        return Canvas()
    try:
        return Canvas(*fill_export(read_export(exports[0]), now.exam, now.results))
    except ExamgenError as error:
        return Canvas(fault=explained(error, with_file=False))
