from itertools import combinations
from operator import ne
from random import Random

import pytest

from examgen.document import Figure, plain
from examgen.generator.engine import draw
from examgen.generator.kind import LEVELS, Setting
from examgen.generator.topics import KindName, parts_of
from examgen.generator.topics.heap.problem import Problem
from examgen.model.native.heap import POLICIES, Block, Free, Malloc
from examgen.render.formats import document
from tests.generator.worked import asked, keys, statuses_of_mistakes, verdicts, wrong_answers
from tests.support import part

HEAP = (Block(100, 24), Block(124, 12, "a"), Block(136, 20), Block(156, 12, "b"), Block(168, 40), Block(208, 8, "c"))
REQUESTS = (Malloc("p", 12), Free("b"), Malloc("q", 16), Malloc("r", 4))
TRIAL = (Malloc("x", 16), Malloc("y", 8), Malloc("z", 12))
PROBLEM = Problem(HEAP, 4, REQUESTS, "best-fit", Free("r"), "worst-fit", TRIAL)
WORKED = asked("heap:fit", PROBLEM, Setting(parts=tuple(parts_of(KindName("heap", "fit")))))


def test_keys_of_the_worked_problem():
    """Best fit leaves p in 136..155, q in 100..123 and r in 156..163, below the free (164, 44)."""
    assert keys(WORKED) == {
        "first-fit": "104 140 120",
        "best-fit": "140 104 160",
        "worst-fit": "172 140 104",
        "free-starts": "156",
        "free-sizes": "52",
        "unknown-policy": "104 140",
    }


def test_a_short_question_compares_two_policies():
    short = asked("heap:fit", PROBLEM, Setting(size="short"))
    assert keys(short) == {"first-fit": "104 140 120", "best-fit": "140 104 160"}


@pytest.mark.parametrize(
    ("asks", "name", "answer"),
    [
        ("best-fit", "first-fit-instead", "104 140 120"),
        ("unknown-policy", "best-fit-instead", "104 172"),
        ("free-sizes", "no-coalescing", "12 40"),
        ("worst-fit", "merged-only-upward", "172 104 188"),
        ("first-fit", "header-forgotten", "100 136 112"),
        ("first-fit", "header-not-counted", "104 140 116"),
        ("first-fit", "header-returned", "100 136 116"),
        ("free-starts", "sliver-kept", "120 152"),
    ],
)
def test_mistakes_of_the_worked_problem(asks, name, answer):
    assert wrong_answers(WORKED, asks)[name] == answer


def test_a_map_of_the_bytes_confirms_the_keys_and_refuses_the_mistakes():
    assert set(verdicts(WORKED).values()) == {"confirmed"}
    for asks in keys(WORKED):
        assert statuses_of_mistakes(WORKED, asks) == {"differs"}


def test_feedback_explains_the_first_request_that_went_wrong():
    (wrong,) = (each for each in part(WORKED, "best-fit").mistakes if each.name == "first-fit-instead")
    assert "the smallest that is large enough is (136, 20), so p = 136 + 4 = 140" in plain(wrong.feedback)


def test_the_figure_is_to_scale():
    figure = next(block for block in part(WORKED, "first-fit").solution if isinstance(block, Figure))
    first = figure.boxes[: len(HEAP)]
    assert [box.right - box.left for box in first] == [12, 6, 10, 6, 20, 4]
    assert [box.shaded for box in first] == [False, True] * 3


def test_the_starts_are_explained_without_the_sizes():
    assert "52" not in document(part(WORKED, "free-starts").solution, "text")


def test_a_closed_book_question_leaves_the_policies_to_memory():
    said = [document(asked("heap:fit", PROBLEM._replace(given=each)).statement, "text") for each in (True, False)]
    assert ["smallest" in each for each in said] == [True, False]


@pytest.mark.parametrize("level", LEVELS)
def test_the_policies_can_be_told_apart(level):
    for seed in range(40):
        solved = draw(KindName("heap", "fit"), Setting(level), Random(seed))
        for one, other in combinations([solved.answers[policy] for policy in POLICIES], 2):
            assert sum(map(ne, one, other)) >= 2
        problem = solved.problem
        fitting = [
            each for each in problem.heap if not each.owner and each.size >= problem.header + problem.trial[0].size
        ]
        by_size = sorted(fitting, key=lambda each: each.size), sorted(fitting, key=lambda each: -each.size)
        taken = dict(zip(POLICIES, (each[0] for each in (fitting, *by_size)), strict=True))
        assert taken.pop(problem.hidden) not in taken.values()
