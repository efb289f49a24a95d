"""Pasting a program, choosing where it stops, and picking a kind of question that suits it."""

from hashlib import sha256
from typing import Any

from flask import Blueprint as Routes
from flask import request
from werkzeug import Response
from werkzeug.datastructures import FileStorage

from examgen.desk.authoring.bench import MODES, Bench
from examgen.desk.authoring.context import Context, beside, plainly
from examgen.desk.authoring.drafting import Draft, action, text_field
from examgen.desk.authoring.program_form import (
    ProgramForm,
    bank_program,
    forget,
    form_of,
    saved_exercise,
    store,
)
from examgen.desk.pages import explained, go, language, page, tell, words
from examgen.desk.setting.choices import BANK, is_from_bank
from examgen.desk.setting.forms import changing
from examgen.desk.setting.written import Data, Written
from examgen.errors import ExamgenError, Message, excerpt
from examgen.files.text import MAX_BYTES, read_text
from examgen.files.transaction import write_alone
from examgen.generator.banks.exercise import Exercise
from examgen.generator.banks.suiting import SAMPLE, different_keys
from examgen.generator.blueprint import Entry
from examgen.generator.kind import LEVELS, USUAL_MODES
from examgen.model.language.abi import TARGETS
from examgen.titles import Titles

routes = Routes("program", __name__, url_prefix="/exams/<exam>/setting/program")
DROPPED = "dropped-programs"
MOST_LINES, MOST_OUTPUT = 2_000, 2_000
"""The lines that are numbered, and the characters of output that are shown."""


@routes.get("")
@routes.get("/<label>")
def show(label: str = "") -> Response:
    context = Context(label)
    draft = Draft.opened(f"program {label}", ProgramForm, lambda: _saved(context, context.written))
    return page("authoring/program", **_view(context, draft))


@routes.post("/~")
@routes.post("/<label>/~")
def preview(label: str = "") -> Response:
    return page("authoring/program-live", **_view(Context(label), Draft.sent(f"program {label}", ProgramForm)))


@routes.post("")
@routes.post("/<label>")
def change(label: str = "") -> Response:
    context, draft, (verb, kind) = Context(label), Draft.sent(f"program {label}", ProgramForm), action()
    if verb in ("save", "add"):
        draft.form.kind = kind or draft.form.kind
        return _save(context, draft, is_new=verb == "add")
    if verb == "discard":
        draft.form = draft.was
    elif verb == "unstop":
        draft.form.line, draft.form.hit = "", "1"
    elif upload := request.files.get("upload"):
        _take(upload, draft.form)
    return draft.go_on()


def _saved(context: Context, written: Written) -> ProgramForm:
    if context.label:
        return form_of(saved_exercise(written, context.label), context.is_bilingual)
    return ProgramForm(about=text_field("", context.is_bilingual), modes=list(USUAL_MODES))


def _take(upload: FileStorage, form: ProgramForm) -> None:
    content = upload.read()
    write_alone(path := beside(f"{DROPPED}/{sha256(content).hexdigest()[:12]}.txt"), content)
    try:
        form.program, form.line, form.lines = read_text(path).rstrip(), "", []
    except ExamgenError as error:
        tell(explained(error, with_file=False), "warning")


def _view(context: Context, draft: Draft[ProgramForm]) -> dict[str, Any]:
    bench = Bench(draft.form, context.convention)
    is_settled = draft.form.kind in bench.suited or (context.label and draft.form.kind)
    kind = draft.form.kind if is_settled else next(iter(bench.suited), "")
    return {
        "draft": draft,
        "label": context.label,
        "bench": bench,
        "stack": bench.stack(language()),
        "kind": kind,
        "wrong": {},
        **_question(context, bench, kind),
        "titles": Titles(language()),
        "said": _said,
        "excerpt": excerpt,
        "choices": {"modes": MODES, "levels": LEVELS, "targets": TARGETS},
        "most": {"lines": MOST_LINES, "output": MOST_OUTPUT, "megabytes": MAX_BYTES // 1_000_000, "sample": SAMPLE},
    }


def _question(context: Context, bench: Bench, kind: str) -> dict[str, Any]:
    """A question that is being changed keeps its kind, even while the program does not suit it."""
    if kind not in bench.suited:
        reasons = (_said(reason) for reason, names in bench.refusals.items() if kind in map(str, names))
        return {"shown": None, "refusal": next(reasons, "")}
    try:
        exercise = bench.exercise(kind)
        shown = context.shown(Entry(kind, exercise=exercise, label=context.label))
    except ExamgenError as error:
        return {"shown": None, "refusal": _said(error.cause)}
    different = different_keys(exercise, context.convention) if exercise.vary.lines else 0
    return {"shown": shown, "refusal": "", "different": different}


def _said(reason: Message) -> str:
    """As a whole sentence, which a kind's reason is not."""
    said = plainly(reason, "program-form.keys")
    return said if said[-1] in ".?。？" else words().plain("program-form.sentence", reason=said)


def _save(context: Context, draft: Draft[ProgramForm], is_new: bool) -> Response:
    with changing() as written:
        is_there = not is_new and context.label in written.labels and is_from_bank(written.question(context.label))
        if is_there and not draft.merge(_saved(context, written)):
            return draft.go_on()
        if not (exercise := _exercise(context, draft.form)):
            return draft.go_on()
        program, former = bank_program(exercise), written.question(context.label)["id"] if is_there else ""
        twins = [each["label"] for each in written.questions if is_from_bank(each) and each["id"] == program["id"]]
        if twins and twins != [context.label] * is_there:
            tell(words().plain("program-form.twin"), "warning")
            return draft.go_on()
        if is_there:
            _repoint(written.question(label := context.label), saved_exercise(written, label), exercise, program["id"])
        else:
            label = written.add({"bank": BANK, "id": program["id"]})
        store(program)
    with changing() as written:
        forget(former, written)
    if context.label and not (is_there or is_new):
        tell(words().plain("authoring.added-again"), "warning")
    if exercise.vary.lines and different_keys(exercise, context.convention) == 1:
        tell(words().plain("program-form.saved-alike"), "warning")
    draft.drop()
    return go("setting.questions", question=label)


def _exercise(context: Context, form: ProgramForm) -> Exercise | None:
    """If there is none, it tells why."""
    bench = Bench(form, context.convention)
    if not (question := _question(context, bench, form.kind))["shown"]:
        key = "program-form.unsaved" if question["refusal"] else "program-form.no-kind"
        tell(words().plain(key, reason=question["refusal"]), "warning")
        return None
    return bench.exercise(form.kind)


def _repoint(entry: Data, old: Exercise, new: Exercise, id: str) -> None:
    """The parts that were chosen stay only as long as the same ones are asked."""
    asks_the_same = (old.name, old.difficulty, old.modes) == (new.name, new.difficulty, new.modes)
    for key in ("topic", "kind", "count", *(() if asks_the_same else ("parts",))):
        entry.pop(key, None)
    entry["id"] = id
