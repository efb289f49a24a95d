"""What every page of the desk uses: the desk's state, the teacher's language, and ways to answer a request."""

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, cast
from urllib.parse import parse_qsl, urlencode, urlsplit

from flask import current_app, g, redirect, render_template, request, url_for
from markupsafe import Markup
from werkzeug import Response

from examgen.desk.drafts import Drafts
from examgen.desk.jobs import Job, Jobs
from examgen.desk.workspace import ExamFolder, Workspace
from examgen.document import Value
from examgen.errors import ExamgenError, Faults, Location, Message, excerpt
from examgen.generator.topics import TOPICS
from examgen.practice.pages import language as language
from examgen.render.html import html_text
from examgen.titles import Titles
from examgen.wording import FOLDER, Wording, translated, wording_for

WORDING = tuple(sorted(path.stem for path in (FOLDER / "en").glob("desk*.yaml")))
KIND = re.compile(rf"\b({'|'.join(TOPICS)}):([a-z-]*[a-z])", re.ASCII)
PASTED = re.compile(r"\bprogram-[0-9a-f]{8}\b(?: \((\S+)\) ?)?", re.ASCII)
"""The id that the desk gives a program in the exam's bank, and the kind that is asked of it."""


class Desk:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.drafts, self.jobs = workspace, Drafts(workspace), Jobs()
        self.notes: list[tuple[str, str]] = []


def desk() -> Desk:
    return cast(Desk, current_app.extensions["desk"])


def this_exam() -> ExamFolder:
    """The one that the address names, for a route that has `<exam>`. `url_for` fills that in by itself."""
    return cast(ExamFolder, g.exam)


def words() -> Wording:
    return wording_for(language(), *WORDING)


def in_language(lang: str) -> str:
    """The address of this page in a language. For the answer to a form, it is that of the page with the form."""
    form_page = request.referrer if (request.referrer or "").startswith(request.url_root) else request.url_root
    address = urlsplit(request.url if request.method == "GET" else form_page or "")
    return f"{address.path}?{urlencode(dict(parse_qsl(address.query), lang=lang))}"


def say(key: str, /, **values: Value) -> Markup:
    return html_text(words()(key, **values))


def page(name: str, faults: Mapping[str, str] = {}, **values: Any) -> Response:
    """The template `desk/NAME.html`. Each of the `faults` is shown beside the field of its name."""
    html = render_template(f"desk/{name}.html", faults=faults, **values)
    return current_app.response_class(html, 422 if faults else 200)


def go(endpoint: str, **values: Any) -> Response:
    """The answer to a form that has been dealt with."""
    return redirect(url_for(endpoint, **values), 303)


def tell(text: str, tone: str = "good") -> None:
    """Shows a line at the head of the next page. The tone is `good`, `warning` or `bad`."""
    desk().notes.append((tone, sentence(text)))


def tell_notes(job: Job) -> None:
    while job.notes:
        tell(job.notes.pop(0), "warning")


def told() -> Iterator[tuple[str, str]]:
    while desk().notes:
        yield desk().notes.pop(0)


def sentence(text: str, named: Callable[[str], str] = str) -> str:
    """One of the library's messages in the teacher's language, as a sentence of its own. `named` names its files."""
    said = _without_code_names(named(translated(text, language())))
    opens_with_a_value = not isinstance(text, Message) or text.template.startswith("{")
    return said if opens_with_a_value and not PASTED.match(text) else said[0].upper() + said[1:]


def _without_code_names(text: str) -> str:
    """With titles for kinds, no id for a pasted program, and paths from the desk's folder."""
    titles = Titles(language())
    pasted, space = words().plain("pasted-program"), " " * (language() == "en")
    text = PASTED.sub(lambda found: space.join([pasted, found[1], ""]) if found[1] else pasted, text)
    text = KIND.sub(lambda name: f"“{titles.kind(name[1], name[2])}”", text)
    return text.replace(f"{desk().workspace.root}{os.sep}", "")


def explained(error: ExamgenError, with_file: bool = True) -> str:
    """Each of the error's faults, with its place, on a line of its own."""
    if isinstance(error, Faults):
        return "\n".join(explained(each, with_file) for each in error.faults)
    where = error.location or Location("")
    file = where.file.removeprefix(str(desk().workspace.root)).lstrip("/\\") if with_file else ""
    place = words().commas(filter(None, [file, where.line and words().plain("line", line=where.line)]))
    said = words().plain("placed", place=place, cause=_without_code_names(translated(error.cause, language())))
    return (said if place else sentence(error.cause)) + excerpt(where)


def in_background(work: Callable[[Job], object], stage: str, then: str) -> Response:
    """Starts a job on this exam, and leads to its progress and from there to the address `then`."""
    if not desk().jobs.start(this_exam().name, Job(work, stage, then)) and request.method == "POST":
        tell(words().plain("busy"), "warning")
    return go("progress")


def keep(name: str = "") -> Markup:
    """The attributes of a form whose typing is kept until it is sent. The name tells it from the page's other forms."""
    whole = f"{request.path} {name}"
    draft = desk().drafts.get(whole) if request.method == "GET" else {}
    return Markup('data-keep="{}" data-draft="{}"').format(whole, json.dumps(draft) if draft else "")
