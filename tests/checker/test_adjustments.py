import re

import pytest

from examgen.checker.grading.adjustments import Adjustments, read_rulings
from examgen.document import plain
from examgen.errors import Faults
from examgen.files.yaml_file import YamlFile
from examgen.publishing import TEMPLATES
from tests.checker.classes import OLD, A, B, C, exam, grade, paper, problems
from tests.model.causes import can_be_chinese

ANSWERS = {"f.csv": f'paper,1a,1b\n{A},0 1 2 1,five\n{B},0 1 2 1,5\n{C},"0,1,2,1",4'}
"""Without rulings they earn 2 + 0, 2 + 2 and 2 + 0."""


def totals(results):
    return [graded.score for graded in results.papers]


@pytest.mark.parametrize(
    ("section", "ruling", "expected", "changes"),
    [
        ("accept", f"part: 1a, paper: {A}, answer: '[0, 1, 2, 1]'", [4, 4, 4], 2),
        ("accept", "part: 1B, answer: Five, marks: 1.5", [3.5, 4, 2], 1),
        ("credit", "mistake: oldest-frame", [4, 6, 4], 3),
        ("credit", f"mistake: oldest-frame, paper: {B}, marks: 3", [2, 5, 2], 1),
        ("credit", "mistake: oldest-frame, marks: 1", [2, 4, 2], 0),
        ("set", "student: AB12, part: 1b, marks: 0", [2, 2, 2], 1),
        ("set", f"paper: {C}, part: 1b, marks: 2", [2, 4, 4], 1),
        ("give", "part: 1b", [4, 4, 4], 2),
        ("give", f"part: 1a, paper: {C}", [4, 4, 4], 2),
        ("give", "part: 1b, marks: 1", [3, 4, 3], 2),
        ("bonus", "marks: 2.5", [4.5, 6.5, 4.5], 3),
        ("bonus", "marks: 1, student: 7", [3, 4, 2], 1),
        ("bonus", f"marks: 1, paper: {C}", [2, 4, 3], 1),
        ("drop", "part: 1a", [0, 2, 0], 3),
        ("drop", f"part: 1a, paper: {B}", [2, 2, 2], 1),
    ],
)
def test_rulings(tmp_path, section, ruling, expected, changes):
    results = grade(tmp_path, ANSWERS, rulings=f"format: 1\n{section}: [{{{ruling}, reason: Why}}]")
    assert (totals(results), len(results.changes)) == (expected, changes)
    assert "unused-ruling" not in dict(problems(results))


@pytest.mark.parametrize(
    "ruling", ["drop: [{part: 1b,", "give: [{part: 1b,", "set: [{student: 007, part: 1b, marks: 0,"]
)
def test_a_ruling_settles_an_unreadable_answer(tmp_path, ruling):
    assert grade(tmp_path, ANSWERS).papers[0].provisional
    results = grade(tmp_path, ANSWERS, rulings=f"{ruling} reason: Why}}]")
    assert not results.papers[0].provisional and not results.problems
    assert results.papers[0].out_of == (4 if "drop" in ruling else 6)


def test_giving_some_of_the_points_leaves_an_unreadable_answer_to_be_read(tmp_path):
    results = grade(tmp_path, ANSWERS, rulings="give: [{part: 1b, marks: 1, reason: Why}]")
    assert (results.papers[0].provisional, problems(results)) == (True, [("unreadable-answer", 2)])


def test_who_handed_nothing_in_is_given_nothing(tmp_path):
    rulings = "give: [{part: 1a, reason: Why}]\nbonus: [{marks: 3, reason: Why}]"
    results = grade(tmp_path, {"a.txt": f"paper: {A}"}, rulings=rulings)
    assert (totals(results), results.papers[0].out_of, len(results.missing)) == ([7], 6, 2)


def test_a_bonus_with_an_empty_student_is_not_for_everyone():
    with pytest.raises(Faults, match="'student' is empty"):
        read_rulings(YamlFile("bonus:\n- student:\n  marks: 1\n  reason: Why", "a"))


def test_feedback_states_the_key_first_and_the_reason_in_the_papers_language(tmp_path):
    results = grade(tmp_path, ANSWERS, rulings="set: [{student: 陈一, part: 1b, marks: 1, reason: '**过程**'}]")
    feedback = list(map(plain, results.papers[2].marks[1].feedback))
    assert feedback == ["你的答案是 4，正确答案是 5。", "教师已将本题得分由 0 分改为 1 分：**过程**"]


@pytest.mark.parametrize(
    ("section", "ruling", "cause"),
    [
        ("drop", "part: 9z", "no part '9z'"),
        ("drop", f"part: 1a, paper: {OLD}", "no paper"),
        ("credit", "mistake: oldest-fame", "Did you mean 'oldest-frame'"),
        ("credit", "mistake: oldest-frame, marks: 5", "worth only 4"),
        ("accept", "part: 1a, answer: 0 1 2 1", "differs from paper to paper"),
        ("accept", "part: 1b, answer: 6", "no submission gives"),
        ("give", "part: 1b, marks: 3", "worth only 2"),
        ("bonus", "student: 8, marks: 1", "no student '8'"),
        ("bonus", f"paper: {OLD}, marks: 1", "no paper"),
        ("set", "student: 8, part: 1a, marks: 1", "no student '8'"),
        ("set", f"student: 007, paper: {B}, part: 1a, marks: 1", "no submission for 007"),
    ],
)
def test_a_ruling_that_fits_nothing_is_listed(tmp_path, section, ruling, cause):
    results = grade(tmp_path, ANSWERS, rulings=f"{section}:\n- {{{ruling}, reason: Why}}")
    [problem] = [each for each in results.problems if each.code == "unused-ruling"]
    assert (problem.line, totals(results)) == (2, [2, 4, 2])
    assert cause in problem.message
    assert can_be_chinese(problem.message)


def test_a_mark_is_set_for_one_submission_only(tmp_path):
    rulings = f"set: [{{paper: {A}, part: 1b, marks: 2, reason: Why}}]"
    results = grade(tmp_path, {"a.txt": f"paper: {A}\npaper: {A}"}, exam(paper(A)), rulings)
    assert (totals(results), problems(results)) == ([0, 0], [("unused-ruling", 1)])


def test_the_starter_is_empty_and_its_examples_are_sound():
    text = (TEMPLATES / "adjustments.yaml").read_text("utf-8")
    assert YamlFile(text, "a").keys_shared_with(Adjustments)
    assert len(read_rulings(YamlFile(text, "a"))) == 0
    assert len(read_rulings(YamlFile(re.sub(r"(?m)^# (?= )", "", text), "a"))) == 7


def test_every_fault_has_its_line():
    text = "drop:\n- {part: 1a}\n- {part: 1a, reason: ''}\nset:\n- {part: 1a, marks: 1, reason: x}\nacept: []"
    with pytest.raises(Faults) as caught:
        read_rulings(YamlFile(text, "a"))
    assert [fault.location.line for fault in caught.value.faults] == [2, 3, 5, 6]
    with pytest.raises(Faults, match="format 1, not 2"):
        read_rulings(YamlFile("format: 2", "a"))
