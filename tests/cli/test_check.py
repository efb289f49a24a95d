import re
from pathlib import Path

import pytest

from examgen.generator.blueprint_file import FOLDER


@pytest.mark.parametrize("name", [path.stem for path in FOLDER.iterdir()])
def test_ready_blueprints(examgen, name):
    checked = examgen("check", name)
    assert "no faults" in checked.stdout and not checked.stderr
    third = "## 三、" if name == "final-zh" else "## 第 3 题"
    assert third in examgen("make", name, "--lang", "zh").stdout


def test_check_names_each_fault_with_its_line(examgen):
    lines = [
        "titel: x",
        "convention: dragn",
        "questions:",
        "  - {topic: acess-link}",
        "  - {topic: access-link, count: many}",
        "  - {topic: access-link, points: 1}",
        "  - {topic: access-link, difficulty: Hard, points: 2.25}",
        "  - access-link:draw",
        "  - {points: 3}",
    ]
    Path("exam.yaml").write_text("\n".join(lines))
    said = examgen("check", "exam.yaml", status=1).stderr
    assert re.findall(r"exam.yaml:(\d+)", said) == ["1", "2", "4", "5", "6", "7", "9"]
    assert all(each in said for each in ("'title'?", "'dragon'?", "'access-link'?", "at least 2 points", "in halves"))


@pytest.mark.parametrize(
    ("time", "warning"),
    [
        ("89", "take about 90 minutes, and the time allowed is 89."),
        ("90", ""),
        ("1 hour", "allowed is 60."),
        ("1.5 Hours", ""),
        ("1h 20min", "allowed is 80."),
        ("８０ 分钟", "allowed is 80."),
        ("{en: 45 minutes, zh: 45分钟}\nlang: both", "allowed is 45."),
        ("9:00 to 10:00", "is not a number of minutes"),
    ],
)
def test_check_warns_of_a_paper_that_does_not_fit_its_time(examgen, time, warning):
    own = "[{text: Discuss., points: 20}, {text: Prove it., points: 5, minutes: 70}]"
    Path("exam.yaml").write_text(f"time: {time}\nquestions: {own}", "utf-8")
    checked = examgen("check", "exam.yaml")
    assert "about 90 minutes" in checked.stdout
    assert warning in checked.stderr and bool(warning) == bool(checked.stderr)


def test_make_warns_too(examgen):
    Path("exam.yaml").write_text("time: 5\nquestions: [{topic: access-link, count: 3}]")
    assert "the time allowed is 5." in examgen("make", "exam.yaml").stderr


def test_a_convention_is_known_by_one_key_and_one_question_is_singular(examgen):
    Path("ours.yaml").write_text("main-depth: 1\ndescripter: [start]\n")
    assert "Did you mean 'descriptor'?" in examgen("check", "ours.yaml", status=1).stderr
    Path("exam.yaml").write_text("questions: [heap]\n")
    assert "It makes 1 question a paper." in examgen("check", "exam.yaml").stdout
