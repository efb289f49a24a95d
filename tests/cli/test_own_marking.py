"""The teacher's own questions in what is printed for marking, and after it."""

import re
from pathlib import Path

import pytest

from examgen.checker.grading.rubrics import Line, Rubric, editing_markbook
from tests.render.own import write_blueprint


@pytest.fixture(autouse=True)
def made(examgen):
    """Question 1 has no parts and is worth 7. Question 3 has two."""
    examgen("make", write_blueprint(), "--seed", "tests", "-o", "exam")


def test_a_question_without_parts_goes_by_its_number(examgen):
    marks = Path("exam/private/marks.csv")
    heading, row = marks.read_text("utf-8-sig").splitlines()
    assert heading.startswith("paper,id,name,1 marks (max 7),2a marks")
    assert heading.endswith("3a marks (max 2),3b marks (max 3)")
    marks.write_text(f"{heading}\n{row}2", "utf-8")
    said = examgen("grade", "exam", marks, "-o", "results").stdout
    assert re.search(r"^1 +0 / 7", said, re.MULTILINE) and re.search(r"^3b +2 / 3", said, re.MULTILINE)
    assert "1, 3a" in said
    assert Path("results/gradebook.csv").read_text("utf-8-sig").startswith("ID,Name,Paper,1,2a,")
    for name in ("gradebook.csv", "report.html"):
        assert not re.search(r"\b1a\b", Path("results", name).read_text("utf-8"))


def test_a_rubric_that_was_changed_is_printed_as_it_stands(examgen):
    lines = [Line(7, "One for each phase.", removed=True), Line(-2, "Leaves out the parser.")]
    with editing_markbook(Path("exam")) as book:
        book.rubrics["1a"] = Rubric(7, lines, from_full=True)
    examgen("render", "exam", "--jobs", 2)
    for file in (Path("exam/private/marking-key.md"), *Path("exam/private/solutions").iterdir()):
        text = file.read_text("utf-8")
        assert "(7 points) Start from full marks." in text and "(-2 points) Leaves out the parser." in text
        assert "One for each phase." not in text
