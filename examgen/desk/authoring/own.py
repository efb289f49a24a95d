"""Writing a question of one's own, beside its preview."""

from hashlib import sha256
from pathlib import PurePath
from string import ascii_lowercase
from typing import Any

from flask import Blueprint as Routes
from flask import abort, request
from werkzeug import Response
from werkzeug.datastructures import FileStorage

from examgen.desk.authoring.context import Context, alone, beside, plainly
from examgen.desk.authoring.drafting import Draft, action
from examgen.desk.authoring.own_form import OwnForm, data_of, form_of, rearrange
from examgen.desk.pages import go, page, sentence, tell, this_exam, words
from examgen.desk.setting.choices import is_own
from examgen.desk.setting.forms import changing
from examgen.desk.setting.written import Gone, Written, faults_by_place
from examgen.errors import ExamgenError
from examgen.files.pictures import MAX_BYTES
from examgen.files.transaction import write_alone
from examgen.files.yaml_types import KeyPath
from examgen.generator.blueprint import Entry
from examgen.generator.own import rubric_warning

routes = Routes("own_question", __name__, url_prefix="/exams/<exam>/setting/own")
PICTURES = "pictures"
SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp")


@routes.get("")
@routes.get("/<label>")
def show(label: str = "") -> Response:
    context = Context(label)
    draft = Draft.opened(f"own {label}", OwnForm, lambda: _saved(context, context.written))
    return page("authoring/own", **_view(context, draft))


@routes.post("/~")
@routes.post("/<label>/~")
def preview(label: str = "") -> Response:
    return page("authoring/own-live", **_view(Context(label), Draft.sent(f"own {label}", OwnForm)))


@routes.post("")
@routes.post("/<label>")
def change(label: str = "") -> Response:
    context, draft, (verb, place) = Context(label), Draft.sent(f"own {label}", OwnForm), action()
    field = _take_pictures(draft.form)
    if verb == "save":
        return _save(context, draft)
    if verb == "discard":
        draft.form = draft.was
    elif verb:
        try:
            field = rearrange(draft.form, verb, place, context.is_bilingual)
        except (ValueError, IndexError):
            abort(400)
    return draft.go_on(field)


def _saved(context: Context, written: Written) -> OwnForm:
    if context.label and not is_own(written.question(context.label)):
        raise Gone
    return form_of(written.question(context.label) if context.label else {}, context.is_bilingual)


def _view(context: Context, draft: Draft[OwnForm]) -> dict[str, Any]:
    entry, faults = _checked(draft.form)
    return {
        "draft": draft,
        "label": context.label,
        "wrong": faults if draft.is_changed or context.label or "typing" in request.args else {},
        "uneven": _uneven_rubrics(draft.form, entry),
        "shown": entry and context.shown(entry),
        "letters": ascii_lowercase,
        "megabytes": MAX_BYTES // 1_000_000,
        "suffixes": ",".join(SUFFIXES),
    }


def _checked(form: OwnForm) -> tuple[Entry | None, dict[str, str]]:
    """The question, or else its faults by field."""
    if form.is_blank:
        return None, {"text": words().plain("own-form.blank")}
    try:
        return alone(data_of(form)).blueprint().questions[0], {}
    except ExamgenError as error:
        faults: dict[str, str] = {}
        for place, fault in faults_by_place(error).items():
            faults.setdefault(_field(place[2:]), _said(fault))
        return None, faults


def _uneven_rubrics(form: OwnForm, entry: Entry | None) -> dict[str, str]:
    """A warning under the field of each rubric that does not add up."""
    parts = entry.own.question(1, "en").parts if entry and entry.own else ()
    return {
        f"parts.{index}.rubric" if form.parts else "rubric": sentence(warning)
        for index, part in enumerate(parts)
        if (warning := rubric_warning(part))
    }


def _field(place: KeyPath) -> str:
    """A rubric has one place for its faults, and a fault of a whole part stands by its text."""
    owner, within = (place[:2], place[2:]) if place[:1] == ("parts",) and len(place) > 1 else ((), place)
    key = within[0] if within and within[0] in OwnForm.__struct_fields__ else "text"
    return ".".join(map(str, (*owner, key)))


def _said(fault: ExamgenError) -> str:
    """A picture's fault opens with the place where it was put, which the teacher has never seen."""
    said = plainly(fault.cause, "own-form.keys")
    if not fault.cause.startswith(str(this_exam().path)):
        return said
    cause = said.removeprefix(this_exam().name).split(": ", 1)[-1]
    return cause[:1].upper() + cause[1:]


def _take_pictures(form: OwnForm) -> str:
    """Gives the field of the last one."""
    field = ""
    for prefix, owner in (("", form), *((f"parts.{index}.", part) for index, part in enumerate(form.parts))):
        if upload := request.files.get(f"{prefix}upload"):
            owner.picture, field = _stored(upload), f"remove:{prefix}picture"
    return field


def _stored(upload: FileStorage) -> str:
    """Its name follows from its content, so it never replaces another picture."""
    content, suffix = upload.read(), PurePath(upload.filename or "").suffix.lower()
    name = f"{PICTURES}/{sha256(content).hexdigest()[:12]}{suffix if suffix in SUFFIXES else ''}"
    write_alone(beside(name), content)
    return name


def _save(context: Context, draft: Draft[OwnForm]) -> Response:
    with changing() as written:
        is_there = context.label in written.labels and is_own(written.question(context.label))
        if is_there and not draft.merge(_saved(context, written)):
            return draft.go_on()
        entry, faults = _checked(draft.form)
        if faults:
            tell(words().plain("authoring.faulty"), "warning")
            return draft.go_on(f"{next(iter(faults))}-fault")
        question = data_of(draft.form)
        if is_there:
            label = context.label
            written.questions[written.index(label)] = question | {"label": label}
        else:
            twins = (each["label"] for each in written.questions if each == question | {"label": each["label"]})
            label = next(twins, "") or written.add(question)
    if context.label and not is_there:
        tell(words().plain("authoring.added-again"), "warning")
    for warning in _uneven_rubrics(draft.form, entry).values():
        tell(warning, "warning")
    draft.drop()
    return go("setting.questions", question=label)
