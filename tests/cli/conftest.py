import json
from pathlib import Path

import pytest

from tests.cli.exams import BLUEPRINT, MAKE, NASTY


@pytest.fixture
def papers(examgen):
    """Three papers of three questions, stored in `quiz`."""
    examgen(*MAKE, "-n", 3, "--papers", 3, "--format", "json", "--format", "markdown", "-o", "quiz")
    return json.loads(Path("quiz/private/summary.json").read_text("utf-8"))["papers"]


@pytest.fixture
def class_files(examgen):
    """A blueprint, and a roster of five."""
    Path("exam.yaml").write_text(BLUEPRINT, "utf-8")
    Path("class.csv").write_text(f"id,name,lang\n001,{NASTY},\n002,学生乙,zh\n003,C,zh\n004,D,\n005,E,", "utf-8")
