"""A teacher's own question as its form holds it, and as a blueprint does."""

from typing import Any

from msgspec import Struct

from examgen.desk.authoring.drafting import move, scalar_field, text_field, without_blanks
from examgen.desk.setting.forms import as_number
from examgen.desk.setting.written import Data
from examgen.files.yaml_types import usual_spelling
from examgen.generator.translations import Localised, texts_in

NUMBERS = ("points", "lines", "minutes")


class RubricLine(Struct):
    points: str = ""
    text: Localised = ""


class OwnForm(Struct):
    """The whole question, or one of its parts."""

    text: Localised = ""
    code: str = ""
    language: str = "text"
    picture: str = ""
    points: str = ""
    lines: str = ""
    minutes: str = ""
    answer: Localised = ""
    rubric: list[RubricLine] = []
    parts: list["OwnForm"] = []

    @property
    def has_answer(self) -> bool:
        return bool(texts_in("both", self.answer) or self.rubric)

    @property
    def is_blank(self) -> bool:
        return not (texts_in("both", self.text) or self.code or self.picture or self.parts)


def form_of(written: Any, is_bilingual: bool) -> OwnForm:
    data = _mapping(written)
    rubric = map(_mapping, _listed(data.get("rubric")))
    return OwnForm(
        **{key: scalar_field(data.get(key)) for key in ("code", "picture", *NUMBERS)},
        text=text_field(data.get("text"), is_bilingual),
        language=usual_spelling(scalar_field(data.get("language"))) or "text",
        answer=text_field(data.get("answer"), is_bilingual),
        rubric=[
            RubricLine(scalar_field(each.get("points")), text_field(each.get("text"), is_bilingual)) for each in rubric
        ],
        parts=[form_of(each, is_bilingual) for each in _listed(data.get("parts"))],
    )


def data_of(form: OwnForm) -> Data:
    """Blank lines of a rubric are left out."""
    data: Data = without_blanks(form)
    data |= {key: as_number(data[key]) for key in NUMBERS if key in data}
    if form.language == "text" or not form.code:
        data.pop("language", None)
    rubric = [line | {"points": as_number(line.get("points", ""))} for line in data.get("rubric", ()) if line]
    whole: Data = without_blanks(data | {"rubric": rubric, "parts": list(map(data_of, form.parts))})
    return whole


def rearrange(form: OwnForm, verb: str, place: str, is_bilingual: bool) -> str:
    """Does what a button asks, and gives the field to go on at. The place is a field's name, such as `parts.1`."""
    owner, prefix, steps = form, "", place.split(".")
    if steps[0] == "parts" and len(steps) > 2:
        owner, prefix, steps = form.parts[int(steps[1])], f"parts.{steps[1]}.", steps[2:]
    blank, first = text_field("", is_bilingual), "text.en" if is_bilingual else "text"
    match verb, steps:
        case "add", ["parts"]:
            form.parts.append(OwnForm(text=blank, answer=blank))
            if len(form.parts) == 1 and form.has_answer:
                form.parts[0].answer, form.parts[0].rubric = form.answer, form.rubric
                form.answer, form.rubric = blank, []
            return f"parts.{len(form.parts) - 1}.{first}"
        case "remove", ["parts", index]:
            del form.parts[int(index)]
            form.answer = form.answer or blank
            return "add-part"
        case "up" | "down", ["parts", index]:
            return f"{verb}:parts.{move(form.parts, int(index), -1 if verb == 'up' else 1)}"
        case "add", ["rubric"]:
            owner.rubric.append(RubricLine(text=blank))
            return f"{prefix}rubric.{len(owner.rubric) - 1}.{first}"
        case "remove", ["rubric", index]:
            del owner.rubric[int(index)]
            return f"add:{prefix}rubric"
        case "remove", ["picture"]:
            owner.picture = ""
            return f"{prefix}code"
    raise ValueError(f"{verb}:{place}")


def _mapping(written: Any) -> Data:
    return (
        {usual_spelling(key): each for key, each in written.items()} if isinstance(written, dict) else {"text": written}
    )


def _listed(written: Any) -> list[Any]:
    return written if isinstance(written, list) else [written] if written else []
