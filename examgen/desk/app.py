"""The desk as one application, and its server."""

import logging
import secrets
import socket
from pathlib import Path
from typing import Any

from flask import Flask, abort, g, redirect, request
from jinja2 import StrictUndefined
from waitress.server import create_server as server_for
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from examgen.desk import home, pages, results, starting
from examgen.desk.authoring import screens as authoring
from examgen.desk.grading import blocked, handing_in, own, queue, rubric, rulings, students
from examgen.desk.grading.marks import Blocked
from examgen.desk.guards import HEADERS, Gate
from examgen.desk.pages import Desk, desk, explained, go, page, tell_notes, this_exam, words
from examgen.desk.papers import screens as papers
from examgen.desk.scans import screens as scans
from examgen.desk.setting import screens as setting
from examgen.desk.standing import title_of
from examgen.desk.workspace import Workspace
from examgen.errors import ExamgenError
from examgen.exam import tidy
from examgen.practice.pages import remember_language
from examgen.render.html import html_items, html_text
from examgen.render.templating import FOLDER

SCREENS = (
    home.routes,
    starting.routes,
    *papers.ROUTES,
    *setting.ROUTES,
    handing_in.routes,
    *scans.ROUTES,
    blocked.routes,
    queue.routes,
    rulings.routes,
    own.routes,
    rubric.routes,
    students.routes,
    results.routes,
    *authoring.ROUTES,
)
MAX_UPLOAD, MAX_FILES, MAX_TYPED = 200_000_000, 5_000, 1_000_000
"""The bytes of one request, the files in it, and the bytes of a field that is typed."""


def create_app(folder: Path, secret: str) -> Flask:
    app = Flask(__name__, template_folder=FOLDER, static_folder=FOLDER / "desk" / "static")
    app.extensions["desk"] = Desk(Workspace(folder))
    app.config.update(MAX_CONTENT_LENGTH=MAX_UPLOAD, MAX_FORM_PARTS=MAX_FILES, MAX_FORM_MEMORY_SIZE=MAX_TYPED)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        say=pages.say, keep=pages.keep, told=pages.told, language=pages.language, in_language=pages.in_language
    )
    app.jinja_env.globals["exam_title"] = lambda: title_of(desk().workspace, this_exam(), pages.language())
    app.jinja_env.filters.update(text=html_text, blocks=html_items, tidy=tidy, sentence=pages.sentence)
    app.url_value_preprocessor(_find_exam)
    app.url_defaults(lambda endpoint, values: _name_exam(app, endpoint, values))
    for routes in SCREENS:
        app.register_blueprint(routes)
    app.post("/draft")(draft)
    app.get("/exams/<exam>/progress")(progress)
    app.after_request(remember_language)
    app.after_request(_finish)
    app.register_error_handler(ExamgenError, lambda error: page("error", {"": explained(error)}))
    app.register_error_handler(HTTPException, _refusal)
    app.wsgi_app = Gate(app.wsgi_app, secret)  # type: ignore[method-assign, assignment]
    return app


def create_server(folder: Path, port: int) -> tuple[Any, str]:
    """A server that is listening on loopback, and its address with the secret."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    listening, secret = socket.create_server(("127.0.0.1", port)), secrets.token_hex(16)
    server = server_for(create_app(folder, secret), sockets=[listening], threads=6, ident="examgen")
    return server, f"http://127.0.0.1:{listening.getsockname()[1]}/{secret}/"


def draft() -> tuple[str, int]:
    """With no fields, it drops the draft."""
    if fields := request.form.to_dict(flat=False):
        desk().drafts.put(request.args["name"], fields)
    else:
        desk().drafts.drop(request.args["name"])
    return "", 204


def progress() -> Response:
    if not (job := desk().jobs.of(this_exam().name)):
        return go("home.exams")
    if job.is_running:
        return page("progress", job=job)
    tell_notes(job)
    if isinstance(job.error, Blocked):
        return blocked.show(job.error)
    return page("error", {"": explained(job.error)}) if job.error else redirect(job.then, 303)


def _find_exam(_: str | None, values: dict[str, Any] | None) -> None:
    if values and "exam" in values:
        g.exam = desk().workspace.exam(values.pop("exam")) or abort(404)


def _name_exam(app: Flask, endpoint: str, values: dict[str, Any]) -> None:
    if g.get("exam") and app.url_map.is_endpoint_expecting(endpoint, "exam"):
        values.setdefault("exam", this_exam().name)


def _finish(response: Response) -> Response:
    """A form that leads on to another page has been dealt with, and needs its draft no more."""
    if request.method == "POST" and response.status_code == 303 and (name := request.form.get("kept-as")):
        desk().drafts.drop(name)
    for header, value in HEADERS.items():
        if header == "Cache-Control" or header not in response.headers:
            response.headers[header] = value
    return response


def _refusal(error: HTTPException) -> Response:
    key, limits = f"refused.{error.code}", {"megabytes": str(MAX_UPLOAD // 1_000_000), "files": f"{MAX_FILES:,}"}
    response = page("error", {"": words().plain(key if key in words() else "refused.other", **limits)})
    response.status_code = error.code or 500
    return response
