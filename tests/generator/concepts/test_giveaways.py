"""Items that a paper's other questions answer, and those that an earlier exam has used."""

from collections import defaultdict
from pathlib import Path

import pytest

from examgen.document import plain
from examgen.exam import Student
from examgen.files.roster import Enrolled
from examgen.files.store import load_exam
from examgen.files.yaml_file import YamlFile
from examgen.generator.amending import add_students, swap_question
from examgen.generator.blueprint_file import read_blueprint
from examgen.generator.concepts.giveaways import unknown_giveaway
from examgen.generator.dealer import make_exam
from examgen.generator.topics import TOPICS
from examgen.generator.warnings import warnings
from examgen.wording import LANGUAGES, sentences
from tests.generator.concepts.items import CHOICES, ITEMS, made

FORMAT_1 = Path(__file__).parents[2] / "stored" / "format-1" / "exam"
MODES = "{topic: parameter-passing:identify, size: short}"
"""Some of these questions define passing by name, and some do not."""
ON_BY_NAME = "{topic: concepts:choice, items: 1, only: [subscript-changes, why-save-ra, whom-to-call]}"
STRUCTS = "{topic: concepts:choice, items: 2, only: [struct-layout, mips, scope]}, struct-layout:offsets"


def blueprint(entries, lang="en"):
    return read_blueprint(YamlFile(f"{{lang: {lang}, questions: [{entries}]}}", "exam.yaml"))


def ids_of(*papers):
    return {id for paper in papers for question in paper.questions for id in question.items}


def defines_by_name(paper):
    return any("passed by name is" in plain(getattr(block, "text", ())) for block in paper.questions[0].statement)


def shortages(exam):
    found = [warning for warning in warnings(exam) if "too few items" in warning]
    return [str(warning).partition(": ")[2] for warning in found]


def test_each_name_is_a_kind_or_a_rule_whose_title_no_other_rule_has():
    names = {name for item in ITEMS.values() for name in item.answered_by}
    assert len(names) > 40 and not list(filter(unknown_giveaway, names))
    assert unknown_giveaway("heap.best") and unknown_giveaway("heap:best-fit") and unknown_giveaway("heap")
    for lang in LANGUAGES:
        rules = defaultdict(set)
        for file in ("stack", *TOPICS):
            for key, title in sentences(lang, file).items():
                if key.startswith("rule-titles."):
                    rules[title].add(key.replace("rule-titles", file))
        assert not [same for same in rules.values() if len(same) > 1 and same & names]


@pytest.mark.parametrize("lang", ["en", "zh", "both"])
def test_no_paper_has_an_item_that_its_rule_answers_even_after_add_and_swap(lang):
    exam = make_exam(blueprint(STRUCTS, lang), "tests", roster=[Enrolled(Student(id, ""), None) for id in "123"])
    exam = swap_question(add_students(exam, [Enrolled(Student("4", ""), "zh")]), 1)
    assert {ITEMS[id].topic for id in ids_of(*exam.tickets, *exam.retired)} == {"mips", "scope"}
    assert not shortages(exam)


def test_a_kind_can_give_an_item_away():
    items = "{topic: concepts:choice, items: 1, only: [closure]}"
    assert ids_of(*made(f"{items}, closure:escape", 4).tickets) == {"what-travels"}


def test_only_the_rules_that_a_paper_prints_count_and_a_swap_brings_in_no_new_one():
    exam = made(f"{MODES}, {ON_BY_NAME}", 24)
    for each in (exam, swap_question(exam, 1), swap_question(exam, 2)):
        seen = {(defines_by_name(paper), "subscript-changes" in ids_of(paper)) for paper in each.papers}
        assert (True, True) not in seen and (True, False) in seen
    assert "subscript-changes" in ids_of(*exam.tickets)


def test_the_items_are_the_same_for_any_number_of_processes():
    asked = blueprint(f"{ON_BY_NAME}, {MODES}, concepts:true-false")
    assert make_exam(asked, "tests", 6, jobs=2).tickets == make_exam(asked, "tests", 6).tickets


def test_an_item_is_given_away_only_when_none_is_left_and_the_teacher_is_told():
    exam = made("struct-layout:offsets, {topic: concepts:choice, items: 3, only: [struct-layout, mips]}")
    assert ids_of(*exam.tickets) > {"why-save-ra", "fifth-word"}
    assert shortages(exam) == ["on some papers, another question gives away an item's answer."]


@pytest.mark.parametrize("earlier", [lambda: made("concepts:choice", 2), lambda: load_exam(FORMAT_1)])
def test_a_make_up_exam_repeats_no_item(earlier):
    used = ids_of(*earlier().tickets)
    asked = blueprint("concepts:choice").avoiding([earlier()])
    exam = make_exam(asked, "tests", roster=[Enrolled(Student(str(id), ""), None) for id in range(12)])
    exam = swap_question(add_students(exam, [Enrolled(Student("late", ""), None)]), 1)
    assert len(used) == 10 and ids_of(*exam.tickets, *exam.retired) == {item.id for item in CHOICES} - used
    assert not shortages(exam)


def test_a_make_up_exam_repeats_as_few_items_as_it_must_and_the_teacher_is_told():
    entry = "{topic: concepts:choice, items: 4, only: [mips, scope, display]}"
    first = made(entry)
    second = make_exam(blueprint(entry).avoiding([first]), "tests")
    assert len(ids_of(*first.tickets) & ids_of(*second.tickets)) == 2
    assert shortages(second) == ["it repeats 2 of an exam that was to be avoided."]
