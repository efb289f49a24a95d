from itertools import combinations
from operator import ne

import pytest

from examgen.document import Figure, plain
from examgen.generator.kind import LEVELS
from examgen.generator.topics.heap.problem import Problem
from examgen.model.native.heap import POLICIES, Block, Free, Malloc
from tests.generator.worked import asked, keys, wrong_answers
from tests.support import part, questions

HEAP = (Block(100, 24), Block(124, 12, "a"), Block(136, 20), Block(156, 12, "b"), Block(168, 40), Block(208, 8, "c"))
REQUESTS = (Malloc("p", 12), Free("b"), Malloc("q", 16), Malloc("r", 4))
WORKED = asked("heap:fit", Problem(HEAP, 4, REQUESTS, "best-fit"))


def test_keys_of_the_worked_problem():
    assert keys(WORKED) == {
        "first-fit": "104 140 120",
        "best-fit": "140 104 160",
        "worst-fit": "172 140 104",
        "free-starts": "164",
        "free-sizes": "44",
    }


@pytest.mark.parametrize(
    ("asks", "name", "answer"),
    [
        ("best-fit", "first-fit-instead", "104 140 120"),
        ("free-starts", "no-splitting", ""),
        ("free-sizes", "no-coalescing", "40"),
        ("worst-fit", "merged-only-upward", "172 104 188"),
        ("first-fit", "header-forgotten", "100 136 112"),
        ("first-fit", "header-not-counted", "104 140 116"),
        ("first-fit", "header-returned", "100 136 116"),
        ("free-starts", "sliver-kept", "120 160"),
    ],
)
def test_mistakes_of_the_worked_problem(asks, name, answer):
    assert wrong_answers(WORKED, asks)[name] == answer


def test_feedback_explains_the_first_request_that_went_wrong():
    (wrong,) = (each for each in part(WORKED, "best-fit").mistakes if each.name == "first-fit-instead")
    assert "best fit takes (136, 20), so p = 136 + 4 = 140" in plain(wrong.feedback)


def test_the_figure_is_to_scale():
    figure = next(block for block in part(WORKED, "first-fit").solution if isinstance(block, Figure))
    first = figure.boxes[: len(HEAP)]
    assert [box.right - box.left for box in first] == [12, 6, 10, 6, 20, 4]
    assert [box.shaded for box in first] == [False, True] * 3


@pytest.mark.parametrize("level", LEVELS)
def test_any_two_policies_differ_in_two_addresses(level):
    for question in questions("heap:fit", 60, level):
        for one, other in combinations([part(question, policy).accept[0] for policy in POLICIES], 2):
            assert sum(map(ne, one, other)) >= 2
