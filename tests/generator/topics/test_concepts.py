import json
import re
from collections import Counter
from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest

from examgen.document import plain
from examgen.errors import Faults
from examgen.exam import Student
from examgen.files.roster import Enrolled
from examgen.files.yaml_file import YamlFile
from examgen.generator.amending import add_students, swap_question
from examgen.generator.blueprint_file import read_blueprint
from examgen.generator.concepts.deck import ids_in
from examgen.generator.concepts.faults import faults_of
from examgen.generator.concepts.stock import FOLDER, ready_items
from examgen.generator.dealer import make_exam
from examgen.generator.topics import TOPICS
from examgen.generator.translations import Translations, text_in
from examgen.generator.warnings import warnings
from examgen.render.formats import document
from examgen.wording import sentences
from tests.support import marks, questions

ITEMS = ready_items()
CHOICES = [item for item in ITEMS.values() if item.kind == "choice"]
TWINS = [item for item in ITEMS.values() if item.kind == "true-false"]
ABSOLUTE = re.compile(r"\b(?:always|never|only|all|every|must|none)\b|总是|一定|必须|必定|绝不|只|所有", re.IGNORECASE)
CUES = {"length": len, "absolutes": lambda text: len(ABSOLUTE.findall(text))}
BANK = """\
format: 1
concepts:
  - id: mine
    topic: heap
    question: What does `free` take, in {frame} **C**?
    right: {en: A pointer, zh: 指针}
    why: It names the block.
    wrong:
      - {text: A size, why: The header has it., mistake: size-needed}
      - {text: A type, why: Blocks have no type.}
"""
FOUR_OTHERS = "fifth-word, why-save-ra, whom-to-call, static-local-counts"


def made(entries, papers=1, roster=()):
    return make_exam(read_blueprint(YamlFile(f"questions: [{entries}]", "exam.yaml")), "tests", papers, roster)


def ids_on(paper):
    return [id for question in paper.questions for id in ids_in(question.origin)]


def printed(part):
    return dict(plain(line).split(". ", 1) for line in part.prompt[-1].items)


def part_saying(question, words):
    return next(part for part in question.parts if words in document(part.prompt, "text"))


def test_the_ready_items_are_sound_and_cover_every_topic():
    assert len(ITEMS) == sum(path.read_text("utf-8").count("- id: ") for path in FOLDER.glob("*.yaml")) >= 64
    topics = Counter(item.topic for item in ITEMS.values())
    assert len(topics) == 15 and min(topics.values()) >= 3 and set(TOPICS) - set(topics) == {"concepts"}
    for item in ITEMS.values():
        assert not list(faults_of(item)) and set(item.apart) <= set(ITEMS)
        for text in filter(None, (item.question, item.why, item.truth, *(each.why for each in item.wrong))):
            assert isinstance(text, Translations) and text.en.isascii() and not text.zh.isascii()
    named = {each.mistake for item in ITEMS.values() for each in (item, *item.wrong)} - {""}
    assert {f"hints.{name}" for name in named} == {key for key in sentences("en", "concepts") if "hints." in key}


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("cue", CUES)
@pytest.mark.parametrize("pick", [min, max])
def test_going_by_the_look_of_the_text_is_no_better_than_chance(lang, cue, pick):
    def success(right, *wrong):
        scores = [CUES[cue](text_in(lang, text)) for text in (right, *wrong)]
        return (scores[0] == pick(scores)) / scores.count(pick(scores))

    assert 0.12 < mean(success(item.right, *(each.text for each in item.wrong)) for item in CHOICES) < 0.34
    assert 0.38 < mean(success(item.truth, item.falsehood) for item in TWINS) < 0.62


@pytest.mark.parametrize(("kind", "letters"), [("choice", "ABCD"), ("true-false", "ABCD"), ("match", "ABCDE")])
def test_each_letter_is_as_often_right_and_each_wrong_one_is_explained(kind, letters):
    parts = [part for question in questions(f"concepts:{kind}", 300) for part in question.parts]
    for letter in letters:
        assert mean(part.key == letter for part in parts) == pytest.approx(1 / len(letters), abs=0.04)
    for part in parts:
        assert sorted([part.key, *(wrong.answer[0] for wrong in part.mistakes)]) == list(letters)
        assert len({wrong.feedback for wrong in part.mistakes}) == len(letters) - 1


def test_the_key_and_the_feedback_follow_the_shuffled_option():
    for paper in made(f"{{topic: concepts, only: [block-for-best-fit, {FOUR_OTHERS}]}}", 8).papers:
        (question,) = paper.questions
        part = part_saying(question, "static int n = 5")
        letter = {text: letter for letter, text in printed(part).items()}
        assert part.key == letter["8"]
        assert marks(question, **{part.asks: "8"})[part.asks].score == 2
        mark = marks(question, **{part.asks: f"({letter['6'].lower()})"})[part.asks]
        assert (mark.score, mark.mistakes[0].name) == (0, "static-local-on-stack")
        assert "not repeated at each call" in plain(mark.feedback[-1])


def test_the_letter_of_two_statements_says_which_are_true():
    truths = {text_in("en", item.truth)[-28:].replace("`", "") for item in TWINS}
    falsehoods = {text_in("en", item.falsehood).replace("`", "") for item in TWINS}
    checked = Counter()
    for question in questions("concepts:true-false", 40):
        for part in question.parts:
            said = [
                "F" if text in falsehoods else "T" * text.endswith(tuple(truths)) for text in printed(part).values()
            ]
            if all(said):
                assert part.key == {"TT": "A", "TF": "B", "FT": "C", "FF": "D"}["".join(said)]
                assert marks(question, **{part.asks: ", ".join(said)})[part.asks].score == 2.5
                checked[part.key] += 1
    assert len(checked) == 4


def test_a_term_is_matched_with_its_own_meaning():
    places = {
        "instructions": "code area",
        "global": "static data",
        "array": "stack",
        "malloc": "heap",
        "top": "register",
    }
    for paper in made("{topic: concepts:match, only: [areas-of-memory]}", 6).papers:
        (question,) = paper.questions
        for part in question.parts:
            (place,) = (place for word, place in places.items() if word in plain(part.prompt[0].text))
            assert place in plain(question.statement[1].items["ABCDE".index(part.key)])


def test_items_are_dealt_evenly_and_none_meets_one_that_gives_it_away():
    exam = made("{topic: concepts, count: 6}", 60)
    for paper in (*exam.papers, *swap_question(exam, 1).papers):
        for one, other in combinations(ids_on(paper), 2):
            assert one != other and one not in ITEMS[other].apart and other not in ITEMS[one].apart
    assert not [warning for warning in warnings(exam) if "items" in warning]
    dealt = Counter(id for paper in made("{topic: concepts}", 50).papers for id in ids_on(paper))
    assert len(dealt) == len(CHOICES) and max(dealt.values()) - min(dealt.values()) <= 1


def test_items_come_twice_only_when_none_is_left_and_the_teacher_is_told():
    exam = made("{topic: concepts:choice, count: 7}")
    assert len(set(ids_on(exam.papers[0]))) == len(CHOICES)
    assert "concepts has too few items: some come twice on a paper." in warnings(exam)


def test_a_late_student_gets_the_same_version_in_another_language():
    exam = made("{topic: concepts, count: 3}", roster=[Enrolled(Student("1", "A"), None)])
    first, late = add_students(exam, [Enrolled(Student("2", "B"), "zh")]).papers
    assert late.lang == "zh" and [part.key for part in late.parts()] == [part.key for part in first.parts()]


def test_excluded_ids_and_topics_are_never_dealt():
    exam = made("{topic: concepts:choice, exclude: [whom-to-call, mips]}", 20)
    dealt = {id for paper in exam.papers for id in ids_on(paper)}
    assert {item.id for item in CHOICES} - dealt == {"whom-to-call", "why-save-ra", "fifth-word"}


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{topic: concepts, exclude: [whom-to-cal]}", "Did you mean 'whom-to-call'"),
        ("{topic: concepts, only: [heap]}", "it takes 5, and has 2"),
        ("{topic: scope, exclude: [whom-to-call]}", "only the topic concepts"),
    ],
)
def test_a_faulty_selection_is_named(entry, message):
    with pytest.raises(Faults, match=f"exam.yaml:1.*{message}"):
        made(entry)


def test_a_teachers_item_is_asked_as_typed_and_stored_with_the_exam(examgen):
    Path("mine.yaml").write_text(BANK, "utf-8")
    Path("exam.yaml").write_text(
        f"lang: zh\nquestions: [{{topic: concepts, bank: mine.yaml, only: [mine, {FOUR_OTHERS}]}}]"
    )
    assert "1 concept items" in examgen("check", "mine.yaml").stdout
    assert "What does `free` take, in {frame} **C**?" in examgen("concepts", "--bank", "mine.yaml").stdout
    examgen("make", "exam.yaml", "-o", "quiz")
    Path("mine.yaml").unlink()
    examgen("swap", "quiz", 1)
    handouts = [path.read_text("utf-8") for path in Path("quiz").rglob("*.md")]
    assert any("指针" in text and "A size" in text for text in handouts)


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("id: mine", "id: fifth-word", 3, "already has the name"),
        ("id: mine", "id: my item", 3, "no spaces"),
        ("topic: heap", "topic: haep", 4, "Did you mean 'heap'"),
        ("topic: heap", "apart: [fifth-wrd]", 4, "Did you mean 'fifth-word'"),
        ("topic: heap", "mistake: slip", 4, "a choice item has no 'mistake'"),
        ("    why: It names the block.\n", "", 3, "needs 'why'"),
        ("text: A type", "text: A pointer", 10, "this text twice"),
        ("why: Blocks have no type.", "why: ''", 10, "'why' is empty"),
        (", why: Blocks have no type.", "", 10, "'why' is missing"),
        ("      - {text: A type, why: Blocks have no type.}\n", "", 8, "2 to 5 wrong options"),
    ],
)
def test_check_names_each_fault_of_an_item_with_its_line(examgen, old, new, line, message):
    Path("mine.yaml").write_text(BANK.replace(old, new), "utf-8")
    assert re.search(f"mine.yaml:{line}:.*{message}", examgen("check", "mine.yaml", status=1).output)


def test_the_command_lists_a_topic(examgen):
    listed = json.loads(examgen("concepts", "--topic", "mips", "--lang", "zh", "--format", "json").stdout)["concepts"]
    assert {item["topic"] for item in listed} == {"mips"}
    assert next(item["right"] for item in listed if item["id"] == "fifth-word") == "16($sp)"
    assert "Did you mean 'mips'" in examgen("concepts", "--topic", "mps", status=1).output
