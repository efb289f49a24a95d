"""Short ways to get questions, runs and marks in tests."""

from functools import cache

from examgen.checker.marking import mark_question
from examgen.exam import Stop
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam
from examgen.model.language.notations import read_program
from examgen.model.stack.convention import load_convention
from examgen.model.stack.execute import execute
from examgen.model.stack.rules import USUAL
from examgen.verify.report import verify_papers
from examgen.wording import wording_for


@cache
def exam(topic, count=1, difficulty="medium", lang="en", convention="standard", syntax="pascal", given=True):
    """`count` papers of one question each."""
    entry = Entry(str(topic), difficulty, given=given)
    return make_exam(Blueprint((entry,), lang, load_convention(convention), syntax), "tests", count)


def questions(*arguments, **options):
    return [paper.questions[0] for paper in exam(*arguments, **options).papers]


def part(question, asks):
    return next(each for each in question.parts if each.asks == asks)


def marks(question, lang="en", **typed):
    """The marks, by what each part asks, for answers given under those names with underscores for hyphens."""
    by_id = {part(question, asks.replace("_", "-")).id: text for asks, text in typed.items()}
    return {mark.part.asks: mark for mark in mark_question(question, by_id, wording_for(lang, "marks"))}


def run(text, rules=USUAL, stop=None, convention="standard", watch=None):
    """The machine after running a program's text, to the end or to a (line, hit)."""
    return execute(read_program(text), load_convention(convention), rules, stop and Stop(*stop), watch)


def statuses(papers):
    """What `verify` says of the parts that have a probe, as a set. All is well if it is {"confirmed"}."""
    verdicts = [each for each in verify_papers(papers) if each.part.probe]
    return {each.status if each.status != "not checked" else f"not checked: {each.detail}" for each in verdicts}
