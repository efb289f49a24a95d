"""What holds for every kind of question. A kind is tested here just by being listed in its topic's wording.

EXAMGEN_SAMPLE sets how many questions of each kind and level are drawn, and EXAMGEN_TOPIC keeps to one topic or kind.
"""

import os
import re
from collections import Counter
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from examgen.document import Listing, plain
from examgen.exam import Paper
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam
from examgen.generator.kind import Setting
from examgen.generator.topics import ON_THE_MACHINE, all_kinds, kinds_named, load_kind
from examgen.model.stack.convention import STANDARD, convention_names, load_convention
from examgen.render import outline
from examgen.render.formats import document, whole_exam
from examgen.wording import sentences
from tests.conventions import OURS
from tests.generator.checks import CHECKS, check_marks, keys_by_id, marked
from tests.support import exam, questions

SAMPLE = int(os.environ.get("EXAMGEN_SAMPLE", "12"))
FEW = 2
"""The questions that are drawn for each other language, convention or notation."""
KINDS = kinds_named(os.environ["EXAMGEN_TOPIC"]) if "EXAMGEN_TOPIC" in os.environ else all_kinds()
SIZES = ("full", "short")
LEVELS = [(name, level, size) for name in KINDS for size in SIZES for level in load_kind(name).levels(size)]
every_level = pytest.mark.parametrize(("name", "level", "size"), LEVELS, ids=str)
every_kind = pytest.mark.parametrize("name", KINDS, ids=str)
CHINESE = re.compile("[\u4e00-\u9fff]")


def levels_of(name):
    return [(level, size) for each, level, size in LEVELS if each == name]


def handout(paper):
    return document(outline.handout(paper), "text")


@every_level
@pytest.mark.parametrize(("lang", "count"), [("en", SAMPLE), ("zh", FEW)])
def test_each_question(name, level, size, lang, count):
    for paper in exam(name, count, level, lang, size=size).papers:
        for check in CHECKS:
            check(paper)


@every_kind
def test_each_listed_mistake_comes_up(name):
    unseen = {mistake.name for mistake in load_kind(name).mistakes}
    for count, (level, size) in product((SAMPLE, 25), levels_of(name)):
        for question in questions(name, count, level, size=size) if unseen else ():
            unseen -= {wrong.name for part in question.parts for wrong in part.mistakes}
    assert not unseen


@every_level
def test_variants_have_the_same_parts_and_points(name, level, size):
    made = questions(name, SAMPLE, level, size=size)
    assert len({tuple((part.asks, part.points) for part in question.parts) for question in made}) == 1
    assert made[0].points == 10


@every_level
def test_no_question_repeats_while_others_remain(name, level, size):
    dealt = Counter(question.fingerprint for question in questions(name, SAMPLE, level, size=size))
    assert len(dealt) == SAMPLE
    assert len({tuple(keys_by_id(question).values()) for question in questions(name, SAMPLE, level, size=size)}) > 3


@pytest.mark.parametrize(("name", "level", "size"), [each for each in LEVELS if "short" in each], ids=str)
@pytest.mark.parametrize("syntax", ["pascal", "c"])
def test_a_short_question_is_short_and_still_sets_a_trap(name, level, size, syntax):
    for question in questions(name, SAMPLE, level, syntax=syntax, size=size):
        blocks = [*question.statement, *(block for part in question.parts for block in part.prompt)]
        assert sum(len(block.lines()) for block in blocks if isinstance(block, Listing)) <= 20
        assert len((question.program or "").splitlines()) <= 20
        assert len(question.parts) <= 2 and question.minutes <= 7
    assert name.topic == "concepts" or load_kind(name).traps(Setting(level, size=size))


@every_level
def test_a_blind_guess_earns_little(name, level, size):
    def guess(part):
        return (
            " ".join(["0"] * (part.form.length or len(part.accept[0])))
            if part.form.entry in ("number", "address")
            else ""
        )

    made = questions(name, SAMPLE, level, size=size)
    earned = sum(mark.score for each in made for mark in marked(each, {part.id: guess(part) for part in each.parts}))
    assert earned < 0.1 * sum(question.points for question in made)


@every_level
@pytest.mark.parametrize("lang", ["zh", "both"])
def test_the_language_changes_only_the_words(name, level, size, lang):
    for english, other in zip(
        exam(name, SAMPLE, level, size=size).papers, exam(name, FEW, level, lang, size=size).papers, strict=False
    ):
        assert other.code == english.code
        assert keys_by_id(other.questions[0]) == keys_by_id(english.questions[0])
        check_marks(other)
        assert not CHINESE.search(document(outline.whole((english,)), "text"))
        for part in other.parts():
            said = [document(part.prompt, "text"), *(plain(wrong.feedback) for wrong in part.mistakes)]
            assert all(map(CHINESE.search, said))


@every_level
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_it_renders_and_is_stored_whole(name, level, size, lang):
    made = exam(name, FEW, level, lang, size=size)
    for format in ("markdown", "latex", "json"):
        assert made.papers[-1].code in whole_exam(made, format)
    for paper in made.papers:
        stored = msgspec.json.decode(msgspec.json.encode(paper), type=Paper)
        assert document(outline.whole((stored,)), "latex") == document(outline.whole((paper,)), "latex")
        check_marks(stored)


def conventions_for(name):
    """Away from the stack machine a convention changes only terms, so one is enough."""
    return [each for each in convention_names() if each != "standard"] if name.topic in ON_THE_MACHINE else ["dragon"]


@pytest.mark.parametrize(
    ("name", "level", "size", "convention"),
    [(*each, it) for each in LEVELS for it in conventions_for(each[0])],
    ids=str,
)
def test_the_wording_follows_the_convention(name, level, size, convention):
    """A convention that changes a key must change the handout, and the terms that it replaces must not appear."""
    made = exam(name, FEW, level, "en", convention, size=size)
    for paper, usual in zip(made.papers, exam(name, SAMPLE, level, size=size).papers, strict=False):
        check_marks(paper)
        if keys_by_id(paper.questions[0]) != keys_by_id(usual.questions[0]):
            assert handout(paper).replace(paper.code, "") != handout(usual).replace(usual.code, "")
    said = re.sub(r"\s+", " ", document(outline.whole(made.papers), "text")).lower()
    for term in {"static-link", "dynamic-link"} & set(load_convention(convention).terms.get("en", ())):
        assert sentences("en", "terms")[term] not in said


@every_level
def test_a_convention_that_changes_every_key(name, level, size):
    blueprint = Blueprint((Entry(str(name), level, size=size),), convention=OURS)
    for paper in make_exam(blueprint, "tests", FEW).papers:
        check_marks(paper)
        assert not re.search(r"\b(a activation|an displacement)", document(outline.whole((paper,)), "text").lower())


def other_conventions():
    """The ready ones, and the standard one with each choice changed alone. All have the standard terms."""
    choices = [field for field in OURS.__struct_fields__ if field not in ("format", "name", "terms")]
    yield from (replace(STANDARD, name=field, **{field: getattr(OURS, field)}) for field in choices)
    yield from (replace(load_convention(name), terms={}) for name in convention_names())


@every_kind
def test_a_closed_book_question_states_each_convention_that_its_key_depends_on(name):
    def keys_and_handout(level, size, convention):
        blueprint = Blueprint((Entry(str(name), level, given=False, size=size),), convention=convention)
        (paper,) = make_exam(blueprint, "tests", 1).papers
        return keys_by_id(paper.questions[0]), handout(paper).replace(paper.code, "")

    for level, size in levels_of(name):
        usual_keys, usual_handout = keys_and_handout(level, size, STANDARD)
        for convention in other_conventions():
            keys, text = keys_and_handout(level, size, convention)
            assert keys == usual_keys or text != usual_handout, (level, convention.name)


@every_level
def test_the_c_notation_shows_no_pascal(name, level, size):
    for paper in exam(name, FEW, level, syntax="c", size=size).papers:
        check_marks(paper)
        assert not re.search(
            r"writeln|\bprocedure \w+[(;]|: integer|\bMain\b|Pascal", document(outline.whole((paper,)), "text")
        )


@every_level
def test_a_closed_book_question_has_the_same_keys_and_says_no_more(name, level, size):
    for closed, open_ in zip(
        exam(name, FEW, level, given=False, size=size).papers, exam(name, SAMPLE, level, size=size).papers, strict=False
    ):
        assert keys_by_id(closed.questions[0]) == keys_by_id(open_.questions[0])
        assert len(handout(closed)) <= len(handout(open_))
