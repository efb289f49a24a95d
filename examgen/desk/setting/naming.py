"""Questions and their faults in the words that a teacher sees."""

from contextlib import suppress
from typing import NamedTuple

from examgen.desk.pages import explained, language, words
from examgen.desk.setting.choices import is_own, named_kind
from examgen.desk.setting.forms import scalar
from examgen.desk.setting.proof import Proof
from examgen.desk.setting.written import Data
from examgen.errors import ExamgenError
from examgen.exam import OWN, Question, tidy
from examgen.generator.topics import KindName, kinds_named, load_kind
from examgen.titles import Titles

OPENING = 90
"""How many characters of an own question name it."""


class Row(NamedTuple):
    """One entry of the list."""

    label: str
    numbers: str
    title: str
    about: str
    points: float
    minutes: int
    is_faulty: bool


def rows(proof: Proof) -> list[Row]:
    return [_row(proof, question) for question in proof.written.questions]


def _row(proof: Proof, question: Data) -> Row:
    label = question["label"]
    dealt, (first, *others) = proof.questions.get(label, []), proof.numbers[label]
    numbers = f"{first}–{others[-1]}" if others else str(first)
    points, minutes = sum(each.points for each in dealt), sum(each.minutes for each in dealt)
    is_one_kind = len({(each.topic, each.kind) for each in dealt}) == 1 and dealt[0].topic != OWN
    title = Titles(language()).kind(dealt[0].topic, dealt[0].kind) if is_one_kind else title_of(question)
    about = about_question(dealt[0], "bank" in question) if dealt else ""
    return Row(label, numbers, title, about, tidy(points), minutes, label in proof.question_faults)


def title_of(question: Data) -> str:
    """From what is written alone, which may be faulty."""
    titles = Titles(language())
    if is_own(question):
        parts = question.get("parts")
        texts = (_text(each) for each in (question, *(parts if isinstance(parts, list) else ())))
        return next(filter(None, texts), "")[:OPENING] or words().plain("setting.list.own")
    with suppress(ExamgenError):
        kinds = kinds_named(named_kind(question))
        return titles.kind(*kinds[0]) if len(kinds) == 1 else titles.topic(kinds[0].topic)
    return words().plain("setting.list.program" if "bank" in question else "setting.list.unknown")


def _text(written: Data | str) -> str:
    text = written.get("text", "") if isinstance(written, dict) else written
    if isinstance(text, dict):
        text = scalar(text, language()) or scalar(text, "en") or scalar(text, "zh")
    return " ".join(text.split()) if isinstance(text, str) else ""


def about_question(question: Question, is_from_bank: bool = False) -> str:
    if question.topic == OWN:
        return words().plain("setting.list.own")
    facts = [Titles(language()).topic(question.topic)]
    if question.topic == "concepts":
        facts.append(words().plain("setting.list.items", count=len(question.parts)))
    elif is_from_bank:
        facts.append(words().plain("setting.list.program"))
    else:
        facts += [words().plain("setting.sizes.short")] * (question.size == "short")
        if len(load_kind(KindName(question.topic, question.kind)).levels(question.size)) > 1:
            facts.append(words().plain(f"setting.levels.{question.difficulty}"))
    return " · ".join(facts)


def said(fault: ExamgenError) -> str:
    return explained(fault, with_file=bool(fault.location and fault.location.line))
