"""Which items a paper gets."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from examgen.errors import Faults
from examgen.exam import Student
from examgen.files.roster import Enrolled
from examgen.files.store import load_exam
from examgen.generator.amending import add_students, swap_question
from examgen.generator.blueprint import Blueprint
from examgen.generator.warnings import warnings
from tests.generator.concepts.items import CHOICES, ITEMS, made
from tests.model.causes import has_chinese


def ids_on(paper):
    return [id for question in paper.questions for id in question.items]


def test_items_are_dealt_evenly_and_none_meets_one_that_gives_it_away():
    exam = made("{topic: concepts, count: 6}", 60)
    for paper in (*exam.papers, *swap_question(exam, 1).papers):
        for one, other in combinations(ids_on(paper), 2):
            assert one != other and one not in ITEMS[other].apart and other not in ITEMS[one].apart
    assert not [warning for warning in warnings(exam) if "items" in warning]
    dealt = Counter(id for paper in made("{topic: concepts}", 50).papers for id in ids_on(paper))
    assert len(dealt) == len(CHOICES) and max(dealt.values()) - min(dealt.values()) <= 1


def test_items_come_twice_only_when_none_is_left_and_the_teacher_is_told():
    exam = made("{topic: concepts:choice, count: 9}")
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
        ("{topic: concepts, only: [heap]}", "it takes 5, and has 3"),
        ("{topic: scope, exclude: [whom-to-call]}", "only the topic concepts"),
    ],
)
def test_a_faulty_selection_is_named(entry, message):
    with pytest.raises(Faults, match=f"exam.yaml:1.*{message}") as caught:
        made(entry)
    assert has_chinese(caught.value)


def test_an_exam_of_format_1_still_knows_its_items():
    exam = load_exam(Path(__file__).parents[2] / "stored" / "format-1" / "exam")
    (ticket,) = (each for each in exam.tickets + exam.retired if each.code == "J4LHK7")
    ids = ("pointer-argument-in-c", "next-in-row-major", "stack-and-tree", "enough-but-scattered", "save-before-moving")
    assert ticket.questions[5].items == exam.shelf.get(ticket).questions[5].items == ids
    assert set(ids) <= set(Blueprint(()).avoiding([exam]).avoid)
