"""`grade --also`: a make-up sitting in the same gradebook."""

import csv
import json
from pathlib import Path

import pytest

import examgen as api
from examgen.files.store import load_exam

BOTH = ("grade", "main", "in", "--also", "resit")


@pytest.fixture(autouse=True)
def sittings(examgen):
    """The main sitting is out of 20 and has four students. The resit is out of 10, for two of them and a newcomer."""
    for name, roster, questions in (
        ("main", "001,Ann\n002,Bo\n003,Cy\n004,Di", "{topic: access-link:stack, points: 20}"),
        ("resit", "2,Bo\n003,Cy\n005,Ed", "{topic: mips:frame, points: 6}, {text: Why?, points: 4}"),
    ):
        Path("class.csv").write_text(f"id,name\n{roster}")
        Path("exam.yaml").write_text(f"questions: [{questions}]")
        examgen("make", "exam.yaml", "--roster", "class.csv", "--seed", f"the seed of {name}", "-o", name)
    Path("in").mkdir()


def hand_in(folder, name, head=None, blank=False):
    """A sheet with every key."""
    (paper,) = (paper for paper in load_exam(Path(folder)).papers if paper.student.name == name)
    answers = "".join(f"{part.id}: {'' if blank else part.key}\n" for part in paper.parts() if part.asks != "own")
    Path("in", f"{folder}-{name}.txt").write_text(f"{head or f'paper: {paper.code}'}\n{answers}", "utf-8")


def table(name):
    return list(csv.DictReader(Path("out", name).read_text("utf-8-sig").splitlines()))


def graded(examgen, status=0):
    return json.loads(examgen(*BOTH, "--format", "json", "-o", "out", status=status).stdout)


def test_each_student_has_one_row_that_names_its_sitting(examgen):
    hand_in("main", "Ann")
    hand_in("resit", "Bo")
    hand_in("main", "Cy")
    hand_in("resit", "Ed", head="student: 005")
    results = graded(examgen)
    assert results["missing"] == [{"id": "004", "name": "Di"}]
    assert results == api.grade("main", "in", also=["resit"])
    assert [(row["Name"], row["Sitting"], row["2"], row["Total"], row["Out of"]) for row in table("gradebook.csv")] == [
        ("Ann", "main", "", "20", "20"),
        ("Bo", "resit", "", "6", "10"),
        ("Cy", "main", "", "20", "20"),
        ("Di", "main", "", "", ""),
        ("Ed", "resit", "", "6", "10"),
    ]
    assert {row["Name"]: row["Exam"] for row in table("moodle-grades.csv")} == {
        "Ann": "20",
        "Bo": "12",
        "Cy": "20",
        "Ed": "12",
    }
    assert "12 / 20 in the LMS files" in table("gradebook.csv")[1]["Status"]
    assert len(list(Path("out/feedback").iterdir())) == 4


@pytest.mark.parametrize(
    "blank, counts, other", [(False, ("resit", 6), "20 / 20 in main"), (True, ("", 20), "0 / 10 in resit")]
)
def test_of_two_sittings_the_later_counts_unless_it_is_blank(examgen, blank, counts, other):
    hand_in("main", "Bo")
    hand_in("resit", "Bo", blank=blank)
    results = graded(examgen, status=3)
    assert [(paper["sitting"], paper["score"]) for paper in results["papers"]] == [counts]
    assert [problem["code"] for problem in results["problems"]] == ["sat-twice"]
    assert len(results["superseded"]) == 1
    assert other in table("gradebook.csv")[1]["Status"]


def test_a_sheet_that_fits_two_sittings_is_not_guessed_at(examgen):
    hand_in("resit", "Cy", head="student: 003")
    results = graded(examgen, status=3)
    assert (results["papers"], [problem["code"] for problem in results["problems"]]) == ([], ["ambiguous-paper"])


def test_marks_follow_the_sheet_and_rulings_stay_in_their_sitting(examgen):
    hand_in("main", "Ann")
    hand_in("resit", "Cy")
    Path("in/marks.csv").write_text("id,2a marks\n003,3")
    Path("resit/private/adjustments.yaml").write_text("bonus: [{marks: 0.5, reason: noise}]")
    assert [paper["score"] for paper in graded(examgen)["papers"]] == [20, 6 + 3 + 0.5]


def test_a_table_of_answers_needs_only_the_columns_of_its_own_sitting(examgen):
    paper = load_exam(Path("resit")).papers[0]
    parts = paper.questions[0].parts
    with Path("in/form.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["paper", *(p.id for p in parts)], [paper.code, *(p.key for p in parts)]])
    assert [paper["score"] for paper in graded(examgen)["papers"]] == [6]


def test_an_exam_is_no_other_sitting_of_itself(examgen):
    assert "not another sitting" in examgen("grade", "main", "in", "--also", "main", status=1).stderr


def test_an_id_with_another_name_on_a_later_roster_is_one_student_and_is_reported(examgen):
    Path("class.csv").write_text("id,name\n002,Bob\n003,CY")
    examgen("make", "exam.yaml", "--roster", "class.csv", "-o", "resit", "--force")
    hand_in("resit", "Bob")
    results = graded(examgen, status=3)
    [problem] = results["problems"]
    assert (problem["code"], problem["file"]) == ("other-name", "resit") and "Bob" in problem["message"]
    assert [(row["Name"], row["Total"]) for row in table("gradebook.csv")] == [
        ("Ann", ""),
        ("Bo", "6"),
        ("Cy", ""),
        ("Di", ""),
    ]


def test_canvas_gets_every_sitting_out_of_the_main_total(examgen):
    """Bo and Ed have 6 of 10, which is 12 of 20."""
    hand_in("main", "Ann")
    hand_in("resit", "Bo")
    hand_in("resit", "Ed")
    rows = (f"{name},50{n},00{n},S1\n" for n, name in enumerate(("Ann", "Bo", "Cy", "Di", "Ed"), 1))
    Path("export.csv").write_text("Student,ID,SIS User ID,Section\n" + "".join(rows))
    examgen(*BOTH, "-o", "out", "--canvas", "export.csv")
    assert {row["Student"]: row["Exam"] for row in table("canvas-grades.csv")} == {
        "Points Possible": "20",
        "Ann": "20",
        "Bo": "12",
        "Cy": "",
        "Di": "",
        "Ed": "12",
    }
