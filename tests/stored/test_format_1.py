"""Files as release 0.1 stored them. They never change, and every later release must open them whole."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from examgen.files.store import load_exam
from examgen.practice.progress import Progress
from examgen.practice.tutor import Misconception, Standing
from tests.cli.exams import formats
from tests.stored.gradebooks import rows

FOLDER = Path(__file__).with_name("format-1")


@pytest.fixture(autouse=True)
def stored(examgen):
    shutil.copytree(FOLDER, ".", dirs_exist_ok=True)


def test_the_exam_grades_as_it_did(examgen):
    first, second = json.loads(examgen("grade", "exam", "sheets.txt", "--format", "json").stdout)["papers"]
    assert (first["score"], first["out_of"]) == (68, 68)
    # The swapped-out paper: 1b is raised to 2 of 6, 2a is accepted, 2b is set to 1 of 4.5, and 6a is dropped.
    assert (second["code"], second["student"]["name"], second["score"]) == ("Y7AM3X", "学生乙", 68 - 4 - 3.5)
    assert second["parts"][1]["mistakes"] == ["link-to-caller"]


def test_the_exam_prints_in_every_format(examgen):
    examgen("render", "exam", *formats("markdown", "latex", "html", "pdf", "docx", "json", "moodle", "canvas"))
    handout = Path("exam/handout/001-First_Student-A47WW9.md").read_text("utf-8")
    assert all(each in handout for each in ("Stored exam", "60 minutes", "activation record", "## Question 6"))
    papers = json.loads(Path("exam/private/summary.json").read_text("utf-8"))["papers"]
    assert [paper["code"] for paper in papers] == ["A47WW9", "J4LHK7"]


def test_the_chinese_exam_keeps_its_title_and_its_chinese_keys(examgen):
    examgen("render", "chinese-exam", "--format", "markdown")
    (handout,) = Path("chinese-exam/handout").glob("*.md")
    solution = Path("chinese-exam/private/solutions", handout.name).read_text("utf-8")
    assert "存储的试卷" in handout.read_text("utf-8")
    assert "被调用者 被调用者" in solution and "callee" not in solution


def test_the_exam_takes_a_late_student_without_its_bank_or_convention_file(examgen):
    for name in ("bank.yaml", "convention.yaml"):
        Path(name).unlink()
    Path("late.csv").write_text("id,name\n003,Third Student")
    examgen("add", "exam", "--roster", "late.csv")
    (handout,) = Path("exam/handout").glob("003-*.md")
    assert "activation record" in handout.read_text("utf-8")


def test_new_papers_and_questions_have_the_parts_points_and_rules_of_the_others(examgen):
    Path("late.csv").write_text("id,name\n003,Third Student")
    examgen("add", "exam", "--roster", "late.csv")
    examgen("swap", "exam", 1, "--paper", "J4LHK7")
    papers = list(load_exam(Path("exam")).papers)
    assert len(papers) == 3
    assert len({tuple((part.id, part.asks, part.points, part.chance) for part in each.parts()) for each in papers}) == 1


@pytest.mark.parametrize("name", ["blueprint.yaml", "bank.yaml", "convention.yaml", "exam/private/adjustments.yaml"])
def test_the_teachers_files_have_no_faults(examgen, name):
    assert "no faults" in examgen("check", name).stdout


def test_the_blueprint_still_makes_an_exam(examgen):
    (paper,) = json.loads(examgen("make", "blueprint.yaml", "--format", "json").stdout)["papers"]
    assert [part["answer"] for part in paper["questions"][1]["parts"]] == ["8", "14", "7"]


def test_the_practice_database():
    with closing(Progress(Path("practice"))) as progress:
        (outcome,) = progress.history("terminal")
    assert [each.verdict for each in outcome.first_tries] == ["wrong", "blank", "blank", "blank"]
    assert list(Standing([outcome]).open) == [Misconception("access-link", "link-to-caller")]


def test_results_that_have_no_checksums_are_kept_and_every_cell_is_written_again(examgen):
    before = rows("results/gradebook.csv")
    examgen("grade", "exam", "sheets.txt", "-o", "results")
    assert rows("results/kept-by-examgen/1/gradebook.csv") == before
    assert rows("results/gradebook.csv", like=before) == before
    assert Path("results/moodle-grades.csv").read_bytes() == (FOLDER / "results/moodle-grades.csv").read_bytes()


@pytest.mark.parametrize(("command", "format"), [("grade exam sheets.txt", 1), ("render exam", 2), ("swap exam 1", 2)])
def test_only_a_command_that_changes_the_exam_moves_it_to_format_2(examgen, command, format):
    examgen(*command.split())
    assert json.loads(Path("exam/private/exam.json").read_bytes())["format"] == format
    assert all(path.read_bytes() == Path(path.relative_to(FOLDER)).read_bytes() for path in FOLDER.glob("*/*/papers/*"))
