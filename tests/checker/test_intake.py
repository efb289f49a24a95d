import json

import pytest

from examgen.checker.gradebooks.results import results_json, results_text
from examgen.exam import Student
from examgen.files.tables import csv_text
from examgen.render.marks_table import marks_rows
from tests.checker.classes import ANN, BO, CHEN, CLASS, OLD, A, B, C, exam, grade, grade_files, paper, problems, scores
from tests.support import zipped

RIGHT = "1a: 0 1 0 2\n1b: 5\n"


@pytest.mark.parametrize(
    "head", [f"paper: {A.lower()}", "student: 007", "student: 7", "name: ann lee", "学号：００７ Ann", "id: 7.0"]
)
def test_a_code_an_id_or_a_name_finds_the_paper(tmp_path, head):
    results = grade(tmp_path, {"a.txt": f"{head}\n{RIGHT}"})
    assert (scores(results), results.problems, results.missing) == ([(ANN, 6)], [], [BO, CHEN])


def test_dropped_zeros_are_not_guessed(tmp_path):
    twins = exam(paper(A, ANN), paper(B, Student("07", "Bo")))
    assert problems(grade(tmp_path, {"a.txt": f"id: 7\n{RIGHT}"}, twins)) == [("unknown-student", 1)]
    assert problems(grade(tmp_path, {"a.txt": f"id: 7\npaper: {A}\n{RIGHT}"}, twins)) == []


@pytest.mark.parametrize(
    ("head", "graded", "problem"),
    [
        (f"paper: {A}\nid: AB12", [(BO, 6)], "wrong-paper"),
        (f"paper: {A}\nid: AB12\nname: Ann Lee", [(ANN, 6)], "wrong-paper"),
        (f"paper: {A}\nid: 999", [(ANN, 6)], "unknown-student"),
        (f"paper: {A[:5]}\nid: 007", [(ANN, 6)], "unknown-paper"),
        (f"paper: {OLD}\nid: 007", [], "unknown-paper"),
        ("id: 999", [], "unknown-student"),
        ("", [], "unknown-paper"),
    ],
)
def test_a_code_and_an_id_that_disagree_are_listed(tmp_path, head, graded, problem):
    results = grade(tmp_path, {"a.txt": f"{head}\n{RIGHT}"})
    assert (scores(results), problems(results)) == (graded, [(problem, 1)])


def test_a_retired_paper_needs_its_code(tmp_path):
    swapped = exam(paper(A, ANN, 1), retired=(paper(OLD, ANN),))
    assert scores(grade(tmp_path, {"a.txt": f"paper: {OLD}\n{RIGHT}"}, swapped)) == [(ANN, 6)]
    assert problems(grade(tmp_path, {"a.txt": f"id: 007\n{RIGHT}"}, swapped)) == [("ambiguous-paper", 1)]


def test_a_slip_in_an_id_never_displaces_a_classmates_work(tmp_path):
    results = grade(tmp_path, {"a.txt": f"paper: {B}\n1b: 5", "b.txt": f"paper: {A}\nid: ab12\n{RIGHT}"})
    assert (scores(results), results.missing) == ([(BO, 2)], [ANN, CHEN])
    assert "a.txt:1 counts" in results.problems[1].message


def test_without_a_roster_only_the_same_student_is_a_duplicate(tmp_path):
    sheets = "".join(
        f"paper: {A}\nstudent: {who}\n1b: {answer}\n" for who, answer in [("", 5), ("", 5), ("x", 4), ("X", 5)]
    )
    results = grade(tmp_path, {"a.txt": sheets}, exam(paper(A)))
    assert (scores(results), problems(results)) == ([(None, 2), (None, 2), (Student("X", ""), 2)], [("duplicate", 7)])


@pytest.mark.parametrize(
    ("late", "early"),
    [
        ("2025/3/10 9:00:00", "2025/3/9 21:00:00"),
        ("3/10/2025 1:05 PM", "3/10/2025 11:30 AM"),
        ("01/04/2025 08:00", "31/03/2025 09:00"),
        ("2025-03-10T10:00:00", "2025-03-10T09:00:00"),
        ("2025/03/10 下午1:00:00 GMT+8", "2025/03/10 上午9:00:00 GMT+8"),
        ("45730.41", "45729.625"),
        ("2 April 2025 8:00", "30 March 2025 9:00"),
    ],
)
def test_the_latest_row_of_a_form_counts(tmp_path, late, early):
    heading = "期中考试\n\n序号,提交答卷时间,来源,1、您的学号：,2、1a 静态链,3、1b 层数"
    results = grade(
        tmp_path, {"f.csv": f"{heading}\n1,{late},微信,31,0 1 0 2,(空)\n2,{early},微信,31,,5".encode("gbk")}
    )
    assert (scores(results), problems(results)) == ([(CHEN, 4)], [("duplicate", 5)])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("f.txt", "Student ID\tQ1a\t1(b)\n007\t0 1 0 2\t5"),
        ("f.csv", f"ID,Start time,Paper code,1a Mark the links,Points - 1a,1b,1b [Score]\n1,,{A},0 1 0 2,,5,0"),
    ],
)
def test_other_forms(tmp_path, name, text):
    results = grade(tmp_path, {name: text})
    assert (scores(results), results.problems) == ([(ANN, 6)], [])


def test_a_table_that_would_be_misread_is_listed(tmp_path):
    results = grade(tmp_path, {"f.csv": "id,1a,second\n007,0,1,0,2,5\nab12,0 1 1 3,5"})
    assert (scores(results), problems(results)) == ([(BO, 4)], [("missing-column", 1), ("unreadable-line", 2)])


def test_the_marks_table(tmp_path):
    rows = marks_rows(CLASS.papers[0], CLASS.tickets)
    rows[1][3:], rows[3][3:] = ["3,5", "2.0E+00"], ["5", "two"]
    results = grade(tmp_path, {"marks.csv": csv_text(rows)})
    assert (scores(results), results.missing) == ([(ANN, 5.5), (CHEN, 0)], [BO])
    assert problems(results) == [("unreadable-mark", 4)] * 2
    assert [graded.provisional for graded in results.papers] == [False, True]
    assert [(mark.typed, mark.verdict) for mark in results.papers[0].marks] == [("", "partial"), ("", "right")]


def test_a_zip_from_moodle(tmp_path):
    files = {
        f"Ann Lee_1_assignsubmission_file/{A}-answers.txt": f"paper: {A}\n{RIGHT}",
        "Bo_2_assignsubmission_onlinetext/onlinetext.html": f"<p>paper:&nbsp;{B}<br>1b: <b>5</b></p>",
        "陈一_3_assignsubmission_file/photo.jpg": f"paper: {C}",
    }
    results = grade(tmp_path, {"all.zip": zipped(files)})
    assert (scores(results), problems(results)) == ([(ANN, 6), (BO, 2)], [("unreadable-file", None)])
    assert results.problems[0].file.endswith("all.zip/陈一_3_assignsubmission_file/photo.jpg")


def test_a_file_is_read_once_and_a_missing_one_is_listed(tmp_path):
    (tmp_path / "a.txt").write_text(f"paper: {A}\n{RIGHT}")
    (tmp_path / "loop").symlink_to(tmp_path)
    results = grade_files(CLASS, [tmp_path, tmp_path / "a.txt", tmp_path / "gone.txt"])
    assert (scores(results), problems(results)) == ([(ANN, 6)], [("unreadable-file", None)])


def test_results_show_the_missing_and_the_changed(tmp_path):
    results = grade(tmp_path, {"a.txt": f"paper: {A}"}, rulings="set: [{student: 7, part: 1b, marks: 1, reason: Oral}]")
    data = json.loads("".join(results_json(results)))
    assert data["papers"][0]["student"] == {"id": "007", "name": "Ann Lee"}
    assert [student["id"] for student in data["missing"]] == ["ab12", "0031"]
    assert [(each["before"], each["after"]) for each in data["changes"]] == [(0, 1)]
    assert "  ab12 Bo\n" in "".join(results_text(results))
    assert "  007 Ann Lee  1b: 0 -> 1  (Oral)\n" in "".join(results_text(results))


def test_a_sheet_needs_no_code_if_the_exam_has_one_paper(tmp_path):
    results = grade(tmp_path, {"a.txt": "1b: 5"}, exam(paper(A)))
    assert (scores(results), problems(results)) == ([(None, 2)], [])
