from collections import Counter

import pytest

from examgen import ExamgenError
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.concepts.item import Selection
from examgen.generator.concepts.stock import pool
from examgen.generator.dealer import make_exam
from tests.generator.checks import check_marks


def papers(kind, items, count=1, versions=1, **entry):
    return make_exam(Blueprint((Entry(f"concepts:{kind}", count=count, items=items, **entry),)), "t", versions).papers


@pytest.mark.parametrize(
    ("kind", "items"), [("choice", 1), ("choice", 12), ("true-false", 1), ("true-false", 7), ("match", 1), ("match", 3)]
)
def test_there_is_a_part_for_each_item(kind, items):
    (paper,) = papers(kind, items)
    assert (len(paper.questions[0].parts), paper.points) == (items, 10)
    check_marks(paper)


def test_items_are_dealt_evenly_and_never_twice_on_a_paper():
    dealt = papers("choice", 2, count=3, versions=5)
    hands = [[id for question in paper.questions for id in question.items] for paper in dealt]
    assert [len(set(hand)) for hand in hands] == [6] * 5
    assert max(Counter(id for hand in hands for id in hand).values()) == 1


def test_a_pool_needs_only_as_many_as_are_asked_for():
    two = Selection(only=tuple(item.id for item in pool("choice", Selection())[:2]))
    assert set(papers("choice", 2, concepts=two)[0].questions[0].items) == set(two.only)
    with pytest.raises(ExamgenError, match="it takes 3, and has 2"):
        papers("choice", 3, concepts=two)


@pytest.mark.parametrize(("kind", "items", "most"), [("choice", 27, 26), ("true-false", 27, 26), ("match", 5, 4)])
def test_too_many_for_the_letters(kind, items, most):
    with pytest.raises(ExamgenError, match=f"takes 1 to {most} items, not {items}"):
        papers(kind, items)
