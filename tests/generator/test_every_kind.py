"""What holds for every kind of question. A kind is tested here just by being listed in `TOPICS`.

EXAMGEN_SAMPLE sets how many questions of each kind and level are drawn, and EXAMGEN_TOPIC keeps to one topic.
"""

import os
import re
from collections import Counter
from itertools import pairwise

import msgspec
import pytest

from examgen.checker.marking import mark_question
from examgen.columns import width
from examgen.document import Figure, Listing, Table, plain
from examgen.exam import Paper
from examgen.generator.kind import Setting
from examgen.generator.topics import all_kinds, load_kind
from examgen.model.stack.convention import convention_names, load_convention
from examgen.render import outline
from examgen.render.formats import document, whole_exam
from examgen.wording import sentences, wording_for
from tests.support import exam, questions

SAMPLE = int(os.environ.get("EXAMGEN_SAMPLE", "25"))
KINDS = [name for name in all_kinds() if name.topic == os.environ.get("EXAMGEN_TOPIC", name.topic)]
LEVELS = [(name, level) for name in KINDS for level in load_kind(name).targets]
every_level = pytest.mark.parametrize(("name", "level"), LEVELS, ids=str)
every_kind = pytest.mark.parametrize("name", KINDS, ids=str)
CHINESE = re.compile("[\u4e00-\u9fff]")


def marked(question, typed, lang="en"):
    return mark_question(question, typed, wording_for(lang, "marks"))


def keys(question):
    return {part.id: part.key for part in question.parts}


def handout(paper):
    return document(outline.handout(paper), "text")


def check_marks(question, lang="en"):
    """Every right answer earns everything, and every mistake is named and earns at most half."""
    assert {mark.verdict for mark in marked(question, keys(question), lang)} == {"right"}
    for index, part in enumerate(question.parts):
        for answer in part.accept[1:8]:
            assert marked(question, {part.id: part.form.write(answer)}, lang)[index].score == part.points
        for wrong in part.mistakes:
            mark = marked(question, {**keys(question), part.id: part.form.write(wrong.answer)}, lang)[index]
            assert wrong in mark.mistakes, (part.asks, wrong.name, mark.verdict)
            assert mark.score <= part.points / 2
            assert plain(wrong.feedback).strip() and plain(wrong.hint).strip()


@every_level
def test_keys_earn_everything_and_mistakes_are_named(name, level):
    for question in questions(name, SAMPLE, level):
        check_marks(question)


@every_level
def test_each_targeted_mistake_differs_from_the_key(name, level):
    for question in questions(name, SAMPLE, level):
        assert set(load_kind(name).targets[level]) <= {wrong.name for part in question.parts for wrong in part.mistakes}


@every_kind
def test_each_listed_mistake_comes_up(name):
    made = [question for level in load_kind(name).targets for question in questions(name, SAMPLE, level)]
    seen = {wrong.name for question in made for part in question.parts for wrong in part.mistakes}
    assert {mistake.name for mistake in load_kind(name).mistakes} <= seen


@every_level
def test_variants_have_the_same_parts_and_points(name, level):
    made = questions(name, SAMPLE, level)
    assert len({tuple((part.asks, part.points) for part in question.parts) for question in made}) == 1
    assert made[0].points == 10


@every_level
def test_no_question_repeats_while_others_remain(name, level):
    dealt = Counter(question.fingerprint for question in questions(name, SAMPLE, level))
    if every := load_kind(name).every:
        assert max(dealt.values()) - min(dealt.values()) <= 1
        assert len(dealt) > 1 or len(every(Setting(level))) == 1
    else:
        assert len(dealt) == SAMPLE
        assert len({tuple(keys(question).values()) for question in questions(name, SAMPLE, level)}) > 3


@every_level
def test_a_blind_guess_earns_little(name, level):
    def guess(part):
        return (
            " ".join(["0"] * (part.form.length or len(part.accept[0])))
            if part.form.entry in ("number", "address")
            else ""
        )

    made = questions(name, SAMPLE, level)
    earned = sum(mark.score for each in made for mark in marked(each, {part.id: guess(part) for part in each.parts}))
    assert earned < 0.1 * sum(question.points for question in made)


@every_level
def test_programs_read_as_if_a_teacher_wrote_them(name, level):
    for question in questions(name, SAMPLE, level):
        for listing in (block for block in question.statement if isinstance(block, Listing)):
            assert len(listing.lines()) <= 50
            assert max(map(len, listing.lines())) <= 84
        assert not re.search(r"\b(\w+) :?= \1;?$|[-+] 0\b|\* 1\b|\b1 \*|[-+] -", question.program or "", re.MULTILINE)
        for part in question.parts:
            if "output" in part.asks:
                assert all(abs(int(entry)) < 1000 for entry in part.accept[0] if entry.lstrip("-").isdigit())


@every_level
def test_every_part_has_a_prompt_and_a_worked_solution(name, level):
    for question in questions(name, SAMPLE, level):
        for part in question.parts:
            assert part.prompt and part.solution and part.brief
            assert part.form.length in (None, len(part.accept[0]))
            assert part.form.shape == "sequence" or not part.form.labels


@every_level
@pytest.mark.parametrize("lang", ["zh", "both"])
def test_the_language_changes_only_the_words(name, level, lang):
    for english, other in zip(exam(name, SAMPLE, level).papers, exam(name, 4, level, lang).papers, strict=False):
        assert other.code == english.code
        assert keys(other.questions[0]) == keys(english.questions[0])
        check_marks(other.questions[0], lang)
        assert not CHINESE.search(document(outline.whole((english,)), "text"))
        for part in other.parts():
            said = [document(part.prompt, "text"), *(plain(wrong.feedback) for wrong in part.mistakes)]
            assert all(map(CHINESE.search, said))


@every_level
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_it_renders_and_is_stored_whole(name, level, lang):
    made = exam(name, 4, level, lang)
    for format in ("markdown", "latex", "json"):
        assert made.papers[-1].code in whole_exam(made, format)
    prose = [item for item in outline.whole(made.papers) if not isinstance(item, Listing | Figure)]
    assert not re.search(r"\{\w+[}|:]|\*\*|`|\bNone\b|Styled\(", document(prose, "text"))
    for paper in made.papers:
        stored = msgspec.json.decode(msgspec.json.encode(paper), type=Paper)
        assert document(outline.whole((stored,)), "latex") == document(outline.whole((paper,)), "latex")
        check_marks(stored.questions[0], lang)


@every_level
def test_figures_fit_the_page_and_no_arrow_crosses_a_label(name, level):
    for item in outline.whole(exam(name, SAMPLE, level).papers + exam(name, 4, level, "zh").papers):
        if isinstance(item, Table):
            assert len(set(map(len, item.rows))) == 1
        if isinstance(item, Figure):
            assert item.columns <= 100 and item.rows <= 72
            text = [(x, each.row) for each in item.labels for x in range(each.column, each.column + width(each.text))]
            strokes = {
                (x, y)
                for line in item.lines
                for (x1, y1), (x2, y2) in pairwise(line.points)
                for x in range(min(x1, x2), max(x1, x2) + 1)
                for y in range(min(y1, y2), max(y1, y2) + 1)
            }
            assert len(set(text)) == len(text) and strokes.isdisjoint(text)
            assert all(0 <= x < item.columns and 0 <= y < item.rows for x, y in [*text, *strokes])


@every_level
@pytest.mark.parametrize("convention", [each for each in convention_names() if each != "standard"])
def test_the_wording_follows_the_convention(name, level, convention):
    """A convention that changes a key must change the handout, and the terms that it replaces must not appear."""
    made = exam(name, 3, level, "en", convention)
    for paper, usual in zip(made.papers, exam(name, SAMPLE, level).papers, strict=False):
        check_marks(paper.questions[0])
        if keys(paper.questions[0]) != keys(usual.questions[0]):
            assert handout(paper).replace(paper.code, "") != handout(usual).replace(usual.code, "")
    said = re.sub(r"\s+", " ", document(outline.whole(made.papers), "text")).lower()
    for term in {"static-link", "dynamic-link"} & set(load_convention(convention).terms.get("en", ())):
        assert sentences("en", "terms")[term] not in said


@every_level
def test_the_c_notation_shows_no_pascal(name, level):
    for paper in exam(name, 4, level, syntax="c").papers:
        check_marks(paper.questions[0])
        assert not re.search(
            r"writeln|\bprocedure \w+[(;]|: integer|\bMain\b|Pascal", document(outline.whole((paper,)), "text")
        )


@every_level
def test_a_closed_book_question_has_the_same_keys_and_says_no_more(name, level):
    for closed, open_ in zip(exam(name, 3, level, given=False).papers, exam(name, SAMPLE, level).papers, strict=False):
        assert keys(closed.questions[0]) == keys(open_.questions[0])
        assert len(handout(closed)) <= len(handout(open_))


@pytest.mark.parametrize("topic", dict.fromkeys(name.topic for name in KINDS))
def test_both_languages_have_the_same_sentences(topic):
    assert sentences("en", topic).keys() == sentences("zh", topic).keys()
