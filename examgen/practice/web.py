"""Practice in a browser. Pages are plain forms, so they work on any phone and with the keyboard alone."""

import logging
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from flask import Flask, abort, g, redirect, request, send_file
from waitress.server import create_server as server_for
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from examgen.document import code
from examgen.errors import ExamgenError
from examgen.exam import Part
from examgen.generator.blueprint import Blueprint
from examgen.generator.topics import all_kinds, kinds_named, load_kind
from examgen.model.stack.convention import Convention
from examgen.practice import playground
from examgen.practice.boxes import written
from examgen.practice.exercise import exercise_at, question_of, unseen
from examgen.practice.guards import guard
from examgen.practice.mock_pages import MockPages
from examgen.practice.mocks import Mocks
from examgen.practice.pages import (
    ENTRY,
    error_page,
    language,
    page,
    question_page,
    refusal,
    remember_language,
    shown,
    try_name,
)
from examgen.practice.progress import OutOfReach, Progress
from examgen.practice.sitting import NotCounted, Overtaken, Sitting
from examgen.practice.summary import chapter_map, misconceptions, totals
from examgen.practice.tutor import Standing, next_exercise
from examgen.render.templating import FOLDER
from examgen.wording import sentences, translated, wording_for

MAX_REQUEST = 500_000
SERVING: dict[str, Any] = {"threads": 5, "channel_timeout": 10, "cleanup_interval": 2, "ident": "examgen"}
MOST_CONNECTIONS = 480
"""Windows can watch at most 512 sockets at once."""
OTHER_FILES = 48
"""How many open files are left for the database, templates and modules."""
RESUMED = 3
"""How many half-done questions the home page offers."""
Page = str | Response | tuple[str, int]


class Site:
    def __init__(self, progress: Progress, convention: Convention) -> None:
        self.progress, self.convention = progress, convention

    def home(self) -> str:
        standing = Standing(self.progress.history(g.learner))
        chapter, words = chapter_map(standing), wording_for(language(), "practice")
        return page(
            "home",
            chapter=chapter,
            about={topic: sentences(language(), topic)["about"] for topic in chapter},
            half_done=standing.half_done()[:RESUMED],
            running=Mocks(self.progress, g.learner).running(),
            totals=shown(totals(standing, words)),
            troubles=len(standing.open),
            misconceptions=shown(misconceptions(standing, words)),
        )

    def next(self) -> Response:
        topic = request.args.get("topic", "")
        kinds = kinds_named(topic) if topic else all_kinds()
        chosen = next_exercise(self.progress.history(g.learner), kinds, Random())
        exercise = unseen(chosen, self.progress.seen(g.learner), self.convention, language())
        kept_to = kinds[0] if ":" in topic else kinds[0].topic
        return redirect(f"/q/{exercise}" + (f"?topic={kept_to}" if topic else ""), 303)

    def sitting(self, address: str) -> Sitting:
        exercise = exercise_at(address)
        question = question_of(exercise, self.convention, language())
        return Sitting(self.progress, g.learner, exercise, question, language())

    def question(self, address: str) -> Page:
        sitting = self.sitting(address)
        if request.method != "POST":
            return question_page(sitting)
        part, entries = sitting.part, request.form.getlist(ENTRY)
        if not part or request.form.get("try") != try_name(sitting, part):
            return self.stale(sitting, entries)
        try:
            if "skip" in request.form:
                sitting.give_up(part)
            else:
                sitting.answer(part, written(part.form, entries))
        except NotCounted as refused:
            return question_page(sitting, refused.said, entries)
        except OutOfReach:
            return question_page(sitting, [sitting.words.paragraph("web.not-stored")], entries), 503
        except Overtaken:
            return self.stale(self.sitting(address), entries)
        return _back_to(part)

    def stale(self, sitting: Sitting, entries: list[str]) -> Page:
        """The reply to a form for a try that has been made. If it is that very try, sent twice, all is well."""
        asks, _, attempt = request.form.get("try", "").partition(" ")
        part = next((each for each in sitting.question.parts if each.asks == asks), None)
        typed = "" if "skip" in request.form else written(part.form, entries) if part else " ".join(entries)
        if part and (attempt, typed) in ((str(at), mark.typed) for at, mark in enumerate(sitting.tries[asks])):
            return _back_to(part)
        said = sitting.words.prose(
            sitting.words("web.stale"), sitting.words("web.you-typed", typed=code(typed)) if typed else ()
        )
        return question_page(sitting, [said], entries if part is sitting.part else None), 409

    def steps(self, address: str) -> Response:
        """A run shows the answers, so it waits until they are all in."""
        sitting = self.sitting(address)
        if sitting.part or not playground.can_step(sitting.question):
            abort(403)
        return playground.question_stepper(sitting.question, request.args, self.convention, language())

    def run(self) -> str | Response:
        if request.method == "GET":
            switches = playground.controls(playground.course_switches(self.convention), language())
            return page("run", example=playground.EXAMPLE, switches=switches, most=playground.MAX_CHARACTERS)
        return playground.own_stepper(request.form, self.convention, language())


def _back_to(part: Part) -> Response:
    return redirect(f"{request.full_path.rstrip('?')}#part-{part.letter}", 303)


def _script(name: str) -> Response:
    return send_file(FOLDER / "web" / f"{name}.js", "text/javascript")


def _out_of_reach(_: OutOfReach) -> tuple[str, int]:
    return error_page(wording_for(language(), "practice").plain("web.error.503")), 503


def create_app(
    progress: Progress, convention: Convention, host: str = "127.0.0.1", blueprints: Mapping[str, Blueprint] = {}
) -> Flask:
    """The blueprints are offered as mock exams, beside the ready ones."""
    app, site = Flask(__name__, static_folder=None), Site(progress, convention)
    mocks = MockPages(progress, convention, blueprints)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST
    guard(app, host)
    app.get("/")(site.home)
    app.get("/next")(site.next)
    app.route("/q/<path:address>", methods=["GET", "POST"])(site.question)
    app.get("/steps/<path:address>")(site.steps)
    app.route("/run", methods=["GET", "POST"])(site.run)
    app.get("/mock")(mocks.choose)
    app.post("/mock")(mocks.start)
    app.get("/mock/<int:id>")(mocks.show)
    app.post("/mock/<int:id>")(mocks.write)
    app.post("/mock/<int:id>/marks")(mocks.mark)
    app.get("/<any(site, run):name>.js")(_script)
    app.after_request(remember_language)
    app.register_error_handler(ExamgenError, lambda error: (error_page(translated(error.cause, language())), 404))
    app.register_error_handler(OutOfReach, _out_of_reach)
    app.register_error_handler(HTTPException, refusal)
    return app


def connection_limit() -> int:
    """As many as the system lets this process have open, after asking it for more. Further ones wait their turn."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted = MOST_CONNECTIONS + OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return MOST_CONNECTIONS
    with suppress(OSError, ValueError):
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return max(soft - OTHER_FILES, soft // 2)


def create_server(
    progress: Progress, convention: Convention, host: str, port: int, blueprints: Mapping[str, Blueprint] = {}
) -> tuple[Any, str]:
    """A server that is listening, and its address. Every kind is loaded first, so that no student waits for one."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    for kind in all_kinds():
        load_kind(kind)
    listening = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    app = create_app(progress, convention, host, blueprints)
    server = server_for(
        app, sockets=[listening], max_request_body_size=MAX_REQUEST, connection_limit=connection_limit(), **SERVING
    )
    name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return server, f"http://{name}:{listening.getsockname()[1]}/"
