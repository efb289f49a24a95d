"""Grading again, and among examgen's own files."""

import json
import shutil
from pathlib import Path

import pytest

from examgen.reports.folder import write_results
from tests.checker.classes import grade_files
from tests.cli.exams import MAKE_CLASS, contents, stored
from tests.support import zipped


@pytest.fixture(autouse=True)
def sheet(examgen, class_files):
    """One student's, with the first part right, which is worth 8."""
    examgen(*MAKE_CLASS)
    paper = stored().papers[0]
    Path("sub").mkdir()
    Path("sub/a.txt").write_text(f"paper: {paper.code}\n1a: {paper.questions[0].parts[0].key}")


def scores(examgen, *arguments):
    return [
        each["score"] for each in json.loads(examgen("grade", "exam", *arguments, "--format", "json").stdout)["papers"]
    ]


@pytest.mark.parametrize(("given", "out"), [("sub", "sub/results"), ("sub", "sub"), (".", "results"), (".", ".")])
def test_results_and_the_exam_among_the_submissions_are_passed_over(examgen, given, out):
    Path("class.csv").unlink()
    Path("exam.yaml").unlink()
    assert scores(examgen, given, "-o", out) == [8]
    Path(out, "report.html").write_text("edited")
    assert scores(examgen, given, "-o", out) == scores(examgen, given) == [8]
    Path("all.zip").write_bytes(zipped({path.as_posix(): data for path, data in contents(given).items()}))
    assert scores(examgen, "all.zip") == [8]


def test_marks_in_an_exam_among_the_submissions_count(examgen):
    marks = Path("exam/private/marks.csv")
    marks.write_bytes(marks.read_bytes().replace(b"D,,", b"D,4,"))
    assert sorted(scores(examgen, "exam", "sub")) == [4, 8]


def test_results_that_are_named_are_refused_with_the_cause(examgen):
    scores(examgen, "sub", "-o", "out")
    shutil.copy("out/gradebook.xlsx", "final.xlsx")
    for name in ("out/gradebook.csv", "final.xlsx", "out"):
        assert "examgen wrote" in examgen("grade", "exam", "sub", name, status=3).stderr


def test_nothing_stale_stays_and_an_edit_is_kept(examgen):

    both = [Path("sub"), *Path("exam/handout").glob("004*.txt")]
    write_results(stored(), grade_files(stored(), both), Path("out"), True, canvas="an export")
    Path("out/gradebook.csv").write_text("edited")
    Path("out/notes.txt").write_text("mine")
    assert "gradebook.csv had been edited" in examgen("grade", "exam", "sub", "-o", "out").stderr
    assert contents("out/kept-by-examgen") == {Path("1/gradebook.csv"): b"edited"}
    assert len(contents("out/feedback")) == 1
    assert Path("out/notes.txt").exists() and not Path("out/canvas-grades.csv").exists()
    assert "edited" not in examgen("grade", "exam", "sub", "-o", "out").stderr


def test_results_without_a_manifest_are_kept_where_they_differ(examgen):
    scores(examgen, "sub", "-o", "out")
    Path("out/.examgen-results.json").unlink()
    Path("out/canvas-grades.csv").write_text("old")
    assert "may have been edited" in examgen("grade", "exam", "sub", "-o", "out").stderr
    assert {path.name for path in contents("out/kept-by-examgen")} - {"gradebook.xlsx"} == {"canvas-grades.csv"}
    assert not Path("out/canvas-grades.csv").exists()


def test_the_lists_after_the_marks_are_in_the_language_of_the_class(examgen):
    Path("two.csv").write_text("id,name\n1,Ann\n2,Bo")
    examgen("make", "--topic", "access-link", "--lang", "zh", "--roster", "two.csv", "-o", "zh")
    Path("ann.txt").write_text("student: 1\n1a:")
    Path("zh/private/adjustments.yaml").write_text("drop: [{part: 1a, reason: 有误}]", "utf-8")
    said = examgen("grade", "zh", "ann.txt", "-o", "out")
    assert all(each in said.stdout for each in ("未交卷（1 人）：", "分数调整（1 处）：", "1a: 0 -> 不计分"))
    assert "report.html and report.docx" in said.stderr
