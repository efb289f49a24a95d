"""A desk's folder of release 0.2, with one of each file that the desk, `scan` and `grade` store. It never changes.

`quiz` has the parts 1a (4 points), 2a (1, key 8), 2b (3, key 14) and the teacher's own 3a (6).

- 001 sent a form twice before the desk's deadline, which is later than the blueprint's. The first row is the better:
  all is right, once a ruling has read 2a. 3a has a rubric line of 4, less 0.5.
- 002 was scanned. A person confirmed a box of 1a and changed 2a to 9. 3a has a plain 5, and there is a bonus of 1.
- 003 came late. Their first upload was removed, and a ruling assigns them a sheet on which only 2a is right.
- 004 sat `resit`, and has 9 in a marks table.
"""

import json
import re
import shutil
from base64 import b64encode
from html import unescape
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from examgen.desk.app import create_app
from examgen.desk.setting.written import seed_of
from examgen.desk.workspace import Workspace
from examgen.files.store import load_exam
from tests.desk.clients import SECRET, Teacher
from tests.desk.grading import said
from tests.stored.gradebooks import rows

FOLDER, QUIZ = Path(__file__).with_name("desk"), "/exams/quiz"
MARKS = [[4, 1, 3, 3.5], [4, 0, 3, 5], [0, 1, 0, 0], [9]]


@pytest.fixture(autouse=True)
def stored(examgen):
    shutil.copytree(FOLDER, ".", dirs_exist_ok=True)


@pytest.fixture
def teacher():
    app = create_app(Path.cwd(), SECRET)
    app.testing = True
    return Teacher(app)


def test_all_that_was_handed_in_scanned_marked_and_ruled_on_counts(examgen):
    graded = json.loads(examgen("grade", "quiz", "--also", "resit", "--format", "json", status=3).stdout)
    papers = sorted(graded["papers"], key=lambda paper: paper["student"]["id"])
    assert [[part["score"] for part in paper["parts"]] for paper in papers] == MARKS
    assert [paper["score"] for paper in papers] == [11.5, 13, 1, 9]
    assert [paper["provisional"] for paper in papers] == [False, False, True, False]
    assert (papers[0]["lateness"], papers[0]["parts"][3]["comments"]) == ("on-time", ["Say why."])
    assert [problem["code"] for problem in graded["problems"]] == ["duplicate"]


@pytest.mark.parametrize("name", ["gradebook.csv", "moodle-grades.csv", "canvas-grades.csv"])
def test_the_desk_writes_every_cell_of_the_results_again(teacher, name):
    before = rows(FOLDER / "quiz/results" / name)
    Path("quiz/results", name).unlink()
    teacher.post(f"{QUIZ}/results/files", file=name)
    assert rows(f"quiz/results/{name}", like=before) == before


def test_checksums_tell_edited_results_and_handouts_from_the_others(examgen):
    for edited in ("results/moodle-grades.csv", "private/marking-key.md"):
        Path("quiz", edited).write_text("edited")
    examgen("grade", "quiz", "-o", "quiz/results", status=3)
    examgen("swap", "quiz", 1)
    kept = [path.name for path in Path("quiz").glob("**/kept-by-examgen/**/*") if path.is_file()]
    assert sorted(kept) == ["marking-key.md", "moodle-grades.csv"]


def test_the_desk_is_as_it_was_left(teacher):
    assert "Stored quiz" in said(teacher.get("/"))
    assert "Why have a stack?" in said(teacher.get(f"{QUIZ}/setting"))
    assert "withdrawn.txt" in said(teacher.get(f"{QUIZ}/grading"))
    assert "Fifth Stu" in teacher.get(f"{QUIZ}/papers/late").text
    assert re.search(r"\b9\b", said(teacher.get(f"{QUIZ}/papers/verify")))
    assert teacher.get(f"{QUIZ}/papers/download", what="papers", format="markdown", whose="new").data == (
        (FOLDER / "quiz/handout/003-Third_Student-G3PD2M.md").read_bytes()
    )
    workspace = Workspace(Path.cwd())
    assert seed_of(workspace, workspace.exam("quiz")) == load_exam(Path("quiz")).seed


def test_the_scanned_page_and_its_boxes_are_shown(teacher):
    (page,) = json.loads(Path("quiz/private/scans/records/pages.json").read_bytes())["pages"]
    assert Image.open(BytesIO(teacher.get(f"{QUIZ}/grading/scans/pages/{page['digest']}/picture").data)).width > 1000
    (_, _, _, _, _, start, length, *_) = page["boxes"][8]
    cut_out = Path(f"quiz/private/scans/pictures/{page['cut_outs']}.boxes").read_bytes()[start : start + length]
    assert b64encode(cut_out).decode() in unescape(teacher.get(f"{QUIZ}/grading/scans/answers/B34L96/2b").text)


def test_sheets_are_printed_and_read_by_the_stored_layout(examgen):
    (photo,) = Path("quiz/private/scans/pictures").glob("*.jpg")
    shutil.copy(photo, "page.jpg")
    shutil.rmtree("quiz/private/scans")
    examgen("render", "quiz")
    assert Path("quiz/handout/answer-sheets.pdf").exists()
    assert (
        Path("quiz/private/answer-sheet.json").read_bytes() == (FOLDER / "quiz/private/answer-sheet.json").read_bytes()
    )
    (paper,) = json.loads(examgen("scan", "quiz", "page.jpg", "--format", "json").stdout)["papers"]
    assert (paper["code"], [box["read"] for box in paper["boxes"] if box["part"][0] == "2"]) == ("B34L96", ["8", "14"])


@pytest.mark.parametrize("name", ["blueprint.yaml", "bank.yaml", "convention.yaml", "private/adjustments.yaml"])
def test_the_teachers_files_have_no_faults(examgen, name):
    assert "no faults" in examgen("check", f"quiz/{name}").stdout


def test_a_blank_sheet_that_was_handed_out_is_read(examgen):
    blank = Path("quiz/handout/003-Third_Student-G3PD2M.txt").read_text("utf-8")
    Path("sheet.txt").write_text(blank.replace("\n2b:", "\n2b: 14"), "utf-8")
    papers = json.loads(examgen("grade", "quiz", "sheet.txt", "--format", "json", status=3).stdout)["papers"]
    assert [(paper["file"], paper["score"]) for paper in papers if paper["code"] == "G3PD2M"] == [("sheet.txt", 3)]
