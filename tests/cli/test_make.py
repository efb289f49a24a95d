"""`make`, and the folder that it writes."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.exams import MAKE, contents


def test_a_kind_with_too_few_variants_is_named(examgen):
    Path("few.yaml").write_text("format: 1\nquestions: [{topic: call-sequence:order, parts: [return-order]}]")
    assert "call-sequence:order has too few" in examgen("make", "few.yaml", "--papers", 6).stderr


def test_make_prints_questions_then_solutions_and_names_the_seed(examgen):
    first, other = (examgen(*MAKE, seeded=False) for _ in range(2))
    assert 0 < first.stdout.index("## Question 1") < first.stdout.index("## Solution 1")
    assert examgen(*MAKE, "--seed", first.stderr.split()[-1]).stdout == first.stdout != other.stdout


def test_render_gives_what_make_would_have(examgen):
    examgen(*MAKE, "--seed", "a long enough seed", "--format", "latex", "--format", "markdown", "-o", "both")
    examgen(*MAKE, "--seed", "a long enough seed", "-o", "later")
    examgen("render", "later", "--format", "latex")
    assert contents("later") == contents("both")


def test_only_force_overwrites_an_exam(examgen, papers):
    before = contents("quiz")
    assert "--force" in examgen(*MAKE, "-o", "quiz", status=1).stderr
    assert contents("quiz") == before
    assert "seed is short" in examgen(*MAKE, "-o", "quiz", "--force", "--seed", 1).stderr
    assert len(list(Path("quiz/private/papers").iterdir())) == 1


@pytest.mark.parametrize(("content", "cause"), [('{"format": 3}', "newer examgen"), ('{"form', "damaged")])
def test_an_exam_that_cannot_be_opened(examgen, papers, content, cause):
    Path("quiz/private/exam.json").write_text(content)
    assert cause in examgen("render", "quiz", status=1).stderr


def test_making_a_question_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "examgen", *MAKE, "--seed", "1"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "msgspec" in imported
    assert imported.isdisjoint({"sympy", "lark", "jinja2", "chardet", "typst", "flask", "xlsxwriter", "docx"})


def test_force_never_removes_a_folder_that_is_no_exams(examgen):
    Path("course/private").mkdir(parents=True)
    Path("course/private/notes.txt").write_text("mine")
    assert "not part of an exam" in examgen(*MAKE, "-o", "course", "--force", status=1).stderr
    assert contents("course") == {Path("private/notes.txt"): b"mine"}


def test_the_kinds_of_call_sequence_can_share_a_paper(examgen):
    assert "Warning" not in examgen("make", "--topic", "call-sequence", "-n", 3).stderr
