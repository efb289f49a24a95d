"""Sheets and tables of marks, merged part by part."""

import json

import pytest

from examgen.checker.gradebooks.gradebook import gradebook_files
from examgen.checker.gradebooks.results import results_json, results_text
from examgen.checker.intake.submission import Submission, Typed
from examgen.document import plain
from examgen.exam import Student
from tests.checker.classes import (
    ANN,
    BO,
    CHEN,
    CLASS,
    OLD,
    A,
    B,
    exam,
    grade,
    grade_submissions,
    paper,
    problems,
    scores,
)

SHEET = f"paper: {A}\n1a: 0 1 0 2\n1b: about half of them\n"
"""It earns 4, and its 1b is unreadable."""
NO_ROSTER = exam(paper(A), paper(B))


def table(*rows):
    return "\n".join(["paper,id,1a marks,1b marks", *rows])


def status(results, exam=CLASS):
    return dict(gradebook_files(exam, results))["gradebook.csv"].splitlines()[1].split(",", 7)[-1].strip('"')


def grade_as_read(*submissions):
    return grade_submissions(CLASS, submissions)


@pytest.mark.parametrize("order", [("a.txt", "marks.csv"), ("marks.csv", "a.txt")])
@pytest.mark.parametrize(("row", "total"), [(f"{A},007,,1.5", 5.5), (",7,,1.5", 5.5), (f"{A},,3,0", 3)])
def test_a_hand_mark_wins_for_its_part_only(tmp_path, order, row, total):
    files = {"a.txt": SHEET, "marks.csv": table(row)}
    results = grade(tmp_path, {name: files[name] for name in order})
    assert (scores(results), results.problems, status(results)) == ([(ANN, total)], [], "")
    assert results.papers[0].marks[1].typed == "about half of them"


def test_two_markers_split_the_questions(tmp_path):
    results = grade(tmp_path, {"x.csv": "id,1a marks\n007,3\nab12,1", "y.csv": "id,1b marks\nab12,2\n007,0.5"})
    assert (scores(results), results.problems) == ([(ANN, 3.5), (BO, 3)], [])


def test_a_part_with_no_sheet_and_no_mark_counts_as_blank_and_the_row_says_so(tmp_path):
    results = grade(tmp_path, {"x.csv": table(",007,3,")})
    assert (scores(results), results.problems, status(results)) == ([(ANN, 3)], [], "no answer or mark for 1b")
    assert status(grade(tmp_path, {"x.csv": "id,1a marks\n007,3"})) == "no answer or mark for 1b"


MARKERS = {"x.csv": table(",007,3,2"), "y.csv": table(",ab12,1,1", ",007,3.0,1")}


def test_different_hand_marks_are_a_conflict_and_equal_ones_are_none(tmp_path):
    results = grade(tmp_path, MARKERS)
    assert (scores(results)[0], problems(results)) == ((ANN, 4), [("conflicting-marks", 3)])
    assert f"2 in {tmp_path / 'x.csv'}:2 and 1 in {tmp_path / 'y.csv'}:3" in results.problems[0].message
    assert status(results) == "provisional; conflicting marks for 1b"
    assert json.loads("".join(results_json(results)))["papers"][0]["conflicts"] == ["1b"]


@pytest.mark.parametrize(("marks", "total"), [(0, 3), (1, 4), (2, 5)])
def test_a_set_ruling_settles_a_conflict(tmp_path, marks, total):
    results = grade(tmp_path, MARKERS, rulings=f"set: [{{student: 007, part: 1b, marks: {marks}, reason: Why}}]")
    assert (scores(results)[0], results.problems, status(results)) == ((ANN, total), [], "")


def test_an_unreadable_mark_is_listed_where_it_stands(tmp_path):
    results = grade(tmp_path, {"a.txt": SHEET, "x.csv": table(",007,,1"), "y.csv": table(",007,,one")})
    assert (scores(results), problems(results)) == ([(ANN, 5)], [("unreadable-mark", 2)])
    assert results.problems[0].file.endswith("y.csv") and results.papers[0].provisional


def test_accept_reaches_an_answer_under_a_hand_mark(tmp_path):
    rulings = "accept: [{part: 1b, answer: about half of them, reason: Why}]"
    assert scores(grade(tmp_path, {"a.txt": SHEET, "x.csv": table(",007,,1")}, rulings=rulings)) == [(ANN, 6)]


def test_markers_may_each_add_marks_to_a_copy_of_the_form(tmp_path):
    copies = {
        "form.csv": "id,1a,1b\n007,0 1 0 2,4",
        "x.csv": "id,1a,1b,1a marks\n007,0 1 0 2,4,3",
        "y.csv": "id,1a,1b,1b marks\n007,0 1 0 2,4,1",
    }
    results = grade(tmp_path, copies)
    assert (scores(results), results.problems) == ([(ANN, 4)], [])


@pytest.mark.parametrize(("other", "said"), [("5", ""), ("4", "another submission differs")])
def test_a_duplicate_shows_in_the_row_if_it_differs(tmp_path, other, said):
    results = grade(tmp_path, {"a.txt": f"paper: {A}\n1b: {other}", "b.txt": f"paper: {A}\n1b: 5"})
    assert (scores(results), problems(results), status(results)) == ([(ANN, 2)], [("duplicate", 1)], said)


def test_marks_under_the_new_code_join_the_sheet_of_a_swapped_paper(tmp_path):
    swapped = exam(paper(OLD, ANN, 1), retired=(paper(A, ANN),))
    results = grade(tmp_path, {"a.txt": SHEET, "x.csv": table(f"{OLD},007,,1")}, swapped)
    assert (scores(results), problems(results)) == ([(ANN, 5)], [("wrong-paper", 2)])
    assert status(results, swapped) == "marks entered under another paper"
    results = grade(tmp_path, {"a.txt": SHEET, "x.csv": table(",007,,1")}, swapped)
    assert (scores(results), results.problems) == ([(ANN, 5)], [])


def test_a_slip_in_a_rows_id_never_changes_a_classmates_mark(tmp_path):
    results = grade(tmp_path, {"a.txt": f"paper: {A}\n1b: 5", "x.csv": table(f"{B},007,,0")})
    assert (scores(results), problems(results)) == ([(ANN, 2)], [("wrong-paper", 2)] * 2)


@pytest.mark.parametrize(
    ("head", "row", "student"),
    [
        ("", f"{A},", None),
        ("student: 007", f"{A},", Student("007", "")),
        ("student: 007", ",7", Student("007", "")),
        ("", f"{A},007", Student("007", "")),
    ],
)
def test_without_a_roster_a_code_or_an_id_finds_the_one_sheet(tmp_path, head, row, student):
    results = grade(tmp_path, {"a.txt": f"{head}\n{SHEET}", "x.csv": table(f"{row},,1")}, NO_ROSTER)
    assert (scores(results), results.problems) == ([(student, 5)], [])


def test_without_a_roster_a_code_that_several_have_is_not_guessed(tmp_path):
    sheets = f"paper: {A}\n1b: 5\npaper: {A}\n1b: 4"
    results = grade(tmp_path, {"a.txt": sheets, "x.csv": table(f"{A},,,1")}, NO_ROSTER)
    assert (scores(results), problems(results)) == ([(None, 2), (None, 0), (None, 1)], [("ambiguous-student", 2)])


def test_without_a_roster_rows_of_one_table_are_students_and_rows_of_two_are_markers(tmp_path):
    results = grade(
        tmp_path, {"x.csv": table(f"{A},,1,", f"{A},,2,", f"{B},,3,"), "y.csv": table(f"{B},,,1")}, NO_ROSTER
    )
    assert (scores(results), results.problems) == ([(None, 1), (None, 2), (None, 4)], [])


def test_comments_come_from_every_marker():
    results = grade_as_read(
        Submission("a.txt", 1, A, answers={"1b": Typed("5", 2)}),
        Submission("x.csv", 2, A, comments={"": "Good.", "1b": "Neat."}),
        Submission("y.csv", 2, A, comments={"": "See me.", "1b": "Neat.", "9z": "Lost?"}),
    )
    (data,) = json.loads("".join(results_json(results)))["papers"]
    assert (data["score"], data["comments"]) == (2, ["Good.", "See me."])
    assert [part["comments"] for part in data["parts"]] == [[], ["Neat."]]
    assert all(f"Comment: {text}" in "".join(results_text(results)) for text in ("Good.", "See me.", "Neat."))
    assert problems(results) == [("unknown-part", 2)]


def test_a_comment_alone_is_not_a_total_of_nothing():
    results = grade_as_read(Submission("x.csv", 2, A, comments={"": "Absent."}))
    assert (results.papers, results.missing, problems(results)) == ([], [ANN, BO, CHEN], [("unused-feedback", 2)])


def test_a_cell_that_a_spreadsheet_spoilt_is_never_marked():
    results = grade_as_read(
        Submission("f.xlsx", 2, A, "", "", {"1b": Typed("5", 2, True)}, {"1a": Typed("3", 2, True)})
    )
    assert (scores(results), problems(results)) == ([(ANN, 0)], [("unreadable-mark", 2), ("unreadable-answer", 2)])
    assert all("A spreadsheet turned" in each.message for each in results.problems)
    assert "formatted as text" in results.problems[1].message


def test_a_hand_mark_does_not_say_that_there_was_no_answer(tmp_path):
    mark = grade(tmp_path, {"x.csv": table(",007,3,")}).papers[0].marks[0]
    assert list(map(plain, mark.feedback)) == ["The answer is 0 1 0 2.", "Marked by hand."]
    assert list(map(plain, mark.keyless)) == ["Marked by hand."]
