"""Part 1a is worth 4 and 1b is worth 2. Ann and Chen have the key 0 1 0 2, and Bo has 0 1 1 3. That of 1b is 5."""

import re

import pytest

import examgen as api
from examgen import codes
from examgen.desk.grading.marks import last_tally
from examgen.desk.workspace import Workspace
from examgen.files.archives import pack
from tests.checker.classes import ANN, BO, A, B, C, exam, paper
from tests.desk.grading import GRADING, hand_in, hidden, said, store

QUEUE, RULINGS = f"{GRADING}/queue", f"{GRADING}/rulings"


@pytest.fixture(autouse=True)
def quiz(folder):
    return store(folder / "quiz")


def sheet(code, first="", second="5", student=""):
    return f"paper: {code}\nid: {student}\n1a: {first}\n1b: {second}\n"


def totals(quiz):
    """As the command line has them."""
    return {each["student"]["name"]: each["score"] for each in api.grade(quiz)["papers"]}


def press(teacher, page, action, /, **fields):
    return teacher.post(f"{QUEUE}/{action}", hidden(page, action) | fields)


def test_what_is_handed_in_is_listed_and_can_be_removed_and_put_back(teacher, quiz):
    assert "0 / 3" in said(teacher.get(GRADING))
    hand_in(teacher, {"all.zip": pack({"ann.txt": sheet(A, "0 1 0 2"), "photo.jpg": b"\xff"})})
    page = said(hand_in(teacher, {"marks.csv": f"paper,1a marks,1b marks\n{B},3,1"}))
    for fact in ("2 / 3", "all.zip", "1 answer sheet 1 not read", "1 row of marks", "0031 陈一", "Look at 1 item"):
        assert fact in page
    assert totals(quiz) == {"Ann Lee": 6, "Bo": 4}
    assert "Put back" in said(teacher.post(f"{GRADING}/uploads/1/remove")) and totals(quiz) == {"Bo": 4}
    teacher.post(f"{GRADING}/uploads/1/restore")
    assert totals(quiz) == {"Ann Lee": 6, "Bo": 4}
    assert teacher.get(f"{GRADING}/uploads/2/0").text.endswith(",3,1")
    assert teacher.get(f"{GRADING}/uploads/2/1").status_code == 404


def test_an_empty_or_repeated_upload_adds_nothing(teacher):
    assert "No file came" in said(teacher.post(f"{GRADING}/uploads"))
    hand_in(teacher, {"a.txt": sheet(A)})
    assert "nothing new" in said(hand_in(teacher, {"a.txt": sheet(A)}))


def test_the_blank_marks_table_has_the_class(teacher):
    rows = teacher.get(re.search(r'href="([^"]+)" download', teacher.get(GRADING).text)[1]).text.splitlines()
    assert rows[0].endswith("1a marks (max 4),1b marks (max 2)") and rows[1] == f"{A},007,Ann Lee,,"


def test_equal_answers_are_ruled_on_together_and_undone(teacher, quiz):
    hand_in(teacher, {"a.txt": sheet(A, "The <b>usual"), "c.txt": sheet(C, "the  <b>usual")})
    page = teacher.get(QUEUE)
    assert "2 students wrote The <b>usual The key 0 1 0 2" in said(page) and "<b>usual" not in page.text
    for verdict, total in (("right", 6), ("half", 4), ("wrong", 2)):
        page = press(teacher, page, "answer", verdict=verdict)
        assert "Nothing to look at" in said(page) and totals(quiz) == {"Ann Lee": total, "陈一": total}
        page = press(teacher, page, "undo")
        assert "1 of 1 left" in said(page)


@pytest.mark.parametrize("typed", ["不会，\u200b抱歉\x07 ß", "'a': [b} # \u2028c", "no " * 5000], ids=len)
def test_any_text_can_be_ruled_on(teacher, quiz, typed):
    hand_in(teacher, {"form.csv": f'paper,1a,1b\n{A},"{typed}\nand more",5'})
    assert "Nothing to look at" in said(press(teacher, teacher.get(QUEUE), "answer", verdict="right"))
    assert totals(quiz) == {"Ann Lee": 6} and (quiz / "private/adjustments.yaml").stat().st_size < 2000


def test_right_is_given_key_by_key_and_no_marks_to_all(teacher, quiz):
    hand_in(teacher, {"a.txt": sheet(A, "see overleaf"), "b.txt": sheet(B, "see overleaf")})
    both = teacher.get(QUEUE)
    page = press(teacher, both, "answer", verdict="right")
    assert totals(quiz) == {"Ann Lee": 6, "Bo": 2} and "The key 0 1 1 3" in said(page)
    page = press(teacher, press(teacher, page, "undo"), "answer", verdict="none")
    assert totals(quiz) == {"Ann Lee": 2, "Bo": 2} and api.grade(quiz)["problems"] == []


def test_what_was_meant_is_marked_with_its_mistake(teacher, quiz):
    hand_in(teacher, {"a.txt": sheet(A, "nought and so on")})
    page = press(teacher, teacher.get(QUEUE), "answer", verdict="meant", meant="no clearer")
    assert page.status_code == 422 and 'value="no clearer"' in page.text and "cannot be read as" in said(page)
    press(teacher, page, "answer", verdict="meant", meant="0 1 2 1")
    part = api.grade(quiz)["papers"][0]["parts"][0]
    assert (part["typed"], part["mistakes"]) == ("nought and so on", ["oldest-frame"])


def test_a_stale_tab_rules_on_nothing_else(teacher, quiz):
    hand_in(teacher, {"a.txt": sheet(A, "one thing", "another thing")})
    stale = teacher.get(QUEUE)
    press(teacher, stale, "answer", verdict="wrong")
    assert "You had typed: 0 1 0 2" in said(press(teacher, stale, "answer", verdict="meant", meant="0 1 0 2"))
    assert "nothing was done" in said(press(teacher, stale, "answer", verdict="right"))
    assert totals(quiz) == {"Ann Lee": 0}


def test_no_marks_for_all_does_not_reach_a_key_that_the_tab_did_not_show(teacher):
    hand_in(teacher, {"a.txt": sheet(A, "so so")})
    stale = teacher.get(QUEUE)
    hand_in(teacher, {"b.txt": sheet(B, "so so")})
    assert "nothing was done" in said(press(teacher, stale, "answer", verdict="none", keys=A))


def test_the_student_is_picked_for_a_sheet_that_names_nobody(teacher, quiz):
    hand_in(teacher, {"who.txt": "id: nobody\n1a: 0 1 1 3\n1b: 5"})
    page = teacher.get(QUEUE)
    assert "Upload 1 · who.txt" in said(page) and "Not graded" in said(page)
    assert "Choose one" in said(press(teacher, page, "trouble", action="assign", paper=""))
    page = press(teacher, page, "trouble", action="assign", paper=B)
    assert totals(quiz) == {"Bo": 6} and "belongs to ab12 Bo" in said(page)


@pytest.mark.parametrize(("action", "total"), [("seen", 2), ("prefer", 6)])
def test_either_of_two_sheets_can_count(teacher, quiz, action, total):
    hand_in(teacher, {"a.txt": sheet(A, "0 1 0 2")})
    hand_in(teacher, {"a.txt": sheet(A)})
    page = teacher.get(QUEUE)
    assert "Another counts: Upload 2 · a.txt" in said(page)
    assert "Nothing to look at" in said(press(teacher, page, "trouble", action=action))
    assert totals(quiz) == {"Ann Lee": total} and api.grade(quiz)["problems"] == []


def test_a_file_is_left_out_and_the_ruling_is_withdrawn_once_it_fits_nothing(teacher, quiz):
    hand_in(teacher, {"all.zip": pack({"a.txt": sheet(A), "photo.jpg": b"\xff"})})
    page = teacher.get(QUEUE)
    assert "all.zip/photo.jpg" in said(page) and str(quiz) not in page.text
    assert teacher.get(page.text.split('</b> <a href="')[1].split('"')[0]).data == b"\xff"
    assert "Nothing to look at" in said(press(teacher, page, "trouble", action="ignore"))
    teacher.post(f"{GRADING}/uploads/1/remove")
    page = teacher.get(QUEUE)
    assert "A ruling fits nothing" in said(page)
    assert "Nothing to look at" in said(press(teacher, page, "trouble", action="withdraw"))


@pytest.mark.parametrize(
    ("column", "cells", "fields", "total"),
    [("1a", (1, 3), {"choice": 1}, 3), ("1", (1, 4.5), {"choice": 1}, 4.5), ("1a", ("good",), {"mark-1a": "2,5"}, 2.5)],
)
def test_a_mark_is_chosen_or_given(teacher, quiz, column, cells, fields, total):
    hand_in(teacher, {f"{at}.csv": f"paper,{column} marks\n{A},{cell}" for at, cell in enumerate(cells)})
    page = teacher.get(QUEUE)
    assert "from 0 to 4" in said(press(teacher, page, "mark", **{"mark-1a": "9", "mark-1b": "1"}))
    assert "Nothing to look at" in said(press(teacher, page, "mark", **fields))
    assert totals(quiz) == {"Ann Lee": total}


@pytest.mark.parametrize(
    ("fields", "total"),
    [
        ({"sort": "give", "part": "1a"}, 6),
        ({"sort": "drop", "part": "1b"}, 2),
        ({"sort": "credit", "mistake": "1a oldest-frame", "marks": "3"}, 5),
        ({"sort": "bonus", "marks": "1.5"}, 5.5),
    ],
)
def test_a_ruling_for_the_class_is_made_listed_and_undone(teacher, quiz, fields, total):
    """Half of Ann's entries in 1a are right, so she starts with 2 + 2."""
    hand_in(teacher, {"a.txt": sheet(A, "0 1 2 1")})
    assert "Give a reason" in said(teacher.post(RULINGS, fields))
    page = teacher.post(RULINGS, fields | {"reason": "A: misprint"})
    assert totals(quiz) == {"Ann Lee": total} and "changed 1 total" in said(page)
    undo = {"sitting": "", "ruling": page.text.split('name="ruling" value="')[1][:16]}
    assert "no rulings yet" in said(teacher.post(f"{RULINGS}/undo", undo)) and totals(quiz) == {"Ann Lee": 4}
    assert "undone already" in said(teacher.post(f"{RULINGS}/undo", undo))


def test_a_ruling_that_is_written_by_hand_shows_at_the_next_request(teacher, quiz, folder):
    hand_in(teacher, {"a.txt": sheet(A, "so so")})
    workspace = Workspace(folder)
    assert last_tally(workspace, workspace.exam("quiz")).to_look_at == 1
    (quiz / "private/adjustments.yaml").write_text("drop: [{part: 1a, reason: Too hard}]")
    assert last_tally(workspace, workspace.exam("quiz")) is None
    assert "Nothing to look at" in said(teacher.get(QUEUE))


def test_a_make_up_sitting_joins_the_class_and_keeps_its_own_rulings(teacher, quiz, folder):
    code = codes.derive("resit")
    resit = store(folder / "resit", exam(paper(code, BO)))
    store(folder / "copy", exam(paper(A, ANN)))
    hand_in(teacher, {"b.txt": sheet(code, "so so")})
    assert "not another sitting" in said(teacher.post(f"{GRADING}/sittings", name="copy", add="yes"))
    assert "1 / 3" in said(teacher.post(f"{GRADING}/sittings", name="resit", add="yes"))
    press(teacher, teacher.get(QUEUE), "answer", verdict="right")
    assert "so so" in (resit / "private/adjustments.yaml").read_text()
    assert api.grade(quiz, also=resit)["papers"][0]["score"] == 6
    assert "0 / 3" in said(teacher.post(f"{GRADING}/sittings", name="resit"))


@pytest.mark.parametrize("link", ["private/adjustments.yaml", "private/handed-in", "private/handed-in/0001/b.txt"])
def test_a_link_that_leads_out_is_refused(teacher, quiz, tmp_path_factory, link):
    outside = tmp_path_factory.mktemp("outside")
    (outside / "secret").write_text("format: 1")
    (quiz / link).parent.mkdir(parents=True, exist_ok=True)
    (quiz / link).symlink_to(outside if link.endswith("in") else outside / "secret")
    assert "outside the desk's folder" in said(hand_in(teacher, {"a.txt": sheet(A)}))
    assert "format: 1" not in teacher.get(f"{GRADING}/uploads/1/0").text
    assert [each.name for each in outside.iterdir()] == ["secret"]


@pytest.mark.needs("chromium")
def test_the_queue_is_worked_by_keyboard(page, address, quiz, folder):
    (folder / "in/day 1").mkdir(parents=True)
    (folder / "in/day 1/a.txt").write_text(sheet(A, "one thing", "another thing"))
    page.goto(address + GRADING[1:])
    page.set_input_files("[webkitdirectory]", folder / "in")
    page.get_by_text("Look at 2 items").click()
    for key, then in (("s", "2 of 2 left"), ("h", "1 of 1 left"), ("u", "2 of 2 left"), ("r", "1 of 1 left")):
        page.wait_for_load_state()
        page.keyboard.press(key)
        page.get_by_text(then).wait_for()
    assert totals(quiz) == {"Ann Lee": 2}


@pytest.mark.needs("chromium")
def test_a_dropped_folder_is_handed_in_whole(page, address, quiz, folder):
    (folder / "in/day 1").mkdir(parents=True)
    (folder / "in/day 1/a.txt").write_text(sheet(A, "0 1 0 2"))
    (folder / "in/b.txt").write_text(sheet(B, "one thing"))
    page.goto(address + GRADING[1:])
    box, browser = page.locator(".drop input").bounding_box(), page.context.new_cdp_session(page)
    dragged = {"items": [], "files": [str(folder / "in")], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": box["x"] + 9, "y": box["y"] + 9, "data": dragged})
    page.get_by_text("Look at 1 item").wait_for()
    assert totals(quiz) == {"Ann Lee": 6, BO.name: 2}
