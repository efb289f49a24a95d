"""An exam in format 2, with own questions, a picture, rules, letters and a template. It never changes."""

import json
import re
import shutil
from base64 import b64encode
from pathlib import Path
from zipfile import ZipFile

import pytest

from examgen.document import Picture, Rule
from examgen.files.store import load_exam
from tests.cli.exams import formats, stored


@pytest.fixture(autouse=True)
def picture(examgen):
    shutil.copytree(Path(__file__).with_name("format-2"), ".", dirs_exist_ok=True)
    (path,) = Path("exam/private/pictures").iterdir()
    return path


def test_the_exam_opens_whole(picture):
    first, second = stored().papers
    assert [(each.code, each.letter, each.student.group) for each in (first, second)] == [
        ("M2RM6L", "A", "One"),
        ("D2HLKJ", "B", "Two"),
    ]
    own, drawn, _ = second.questions
    assert [block.data for block in own.statement if isinstance(block, Picture)] == [picture.read_bytes()]
    assert [criterion.points for criterion in own.parts[1].rubric] == [3, 1]
    assert any(isinstance(block, Rule) for block in drawn.statement)


def test_the_current_and_the_swapped_paper_grade(examgen):
    Path("sheets.txt").write_text("paper: M2RM6L\n4a: 0 1 0 3 4\npaper: F4LMAD\n5d: D[D[D[current+2]+2]+2]+4\n")
    papers = json.loads(examgen("grade", "exam", "sheets.txt", "--format", "json").stdout)["papers"]
    assert [(paper["score"], paper["out_of"], paper["provisional"]) for paper in papers] == [
        (3.5, 20, True),
        (2, 20, True),
    ]
    Path("marks.csv").write_text("paper,3a marks,3b marks\nM2RM6L,2,3")
    first, _ = json.loads(examgen("grade", "exam", "sheets.txt", "marks.csv", "--format", "json").stdout)["papers"]
    assert (first["score"], first["provisional"]) == (8.5, False)


@pytest.mark.needs("fpc")
def test_the_keys_are_confirmed_and_a_changed_one_differs(examgen):
    lines = examgen("verify", "exam").stdout.splitlines()
    confirmed = {tuple(line.split()[:2]) for line in lines if " confirmed by " in line}
    assert confirmed >= {(code, part) for code in ("M2RM6L", "D2HLKJ") for part in ("4a", "4b", "4d")}
    assert " 0 differ" in lines[-1]
    path = Path("exam/private/papers/M2RM6L.json")
    data = json.loads(path.read_bytes())
    data["paper"]["questions"][1]["parts"][0]["accept"][0][-1] = "1"
    path.write_text(json.dumps(data), "utf-8")
    assert re.search("M2RM6L 4a +differs", examgen("verify", "exam", status=3).stdout)


def test_the_exam_prints_in_every_format(examgen):
    examgen("render", "exam", *formats("markdown", "latex", "html", "pdf", "docx", "json", "moodle", "canvas"))
    assert "black square" in Path("exam/handout/001-First_Student-M2RM6L.md").read_text("utf-8")
    with ZipFile("exam/handout/001-First_Student-M2RM6L.docx") as word:
        assert b"Stored department" in word.read("word/document.xml")


def test_add_and_swap_keep_one_copy_of_the_picture(examgen, picture):
    Path("late.csv").write_text("id,name,lang\n003,Third Student,both")
    assert "Third Student gets new questions" in examgen("add", "exam", "--roster", "late.csv").stderr
    examgen("swap", "exam", 4)
    late, data = stored().papers[2], picture.read_bytes()
    assert late.letter == "C" and late.questions[0].statement[-1].data == data
    assert list(picture.parent.iterdir()) == [picture]
    assert not any(b64encode(data) in path.read_bytes() for path in Path("exam/private").rglob("*.json"))


def test_a_picture_that_has_been_changed_is_refused(examgen, picture):
    picture.write_bytes(b"something else")
    assert "damaged" in examgen("render", "exam", status=1).stderr


def test_the_blueprint_still_makes_an_exam(examgen):
    examgen("make", "blueprint.yaml", "-o", "again")
    assert load_exam(Path("again")).papers[0].points == 20
