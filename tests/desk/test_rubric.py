"""Marking by rubric. Every expected mark is added up by hand from the blueprint here."""

import json
import re
from html import unescape

import pytest

from examgen.checker.grading.rubrics import editing_markbook
from examgen.files.store import load_exam
from tests.desk.grading import hand_in, hidden, said

OWN, GRADING = "/exams/quiz/grading/own", "/exams/quiz/grading"
BLUEPRINT = """
title: Quiz
questions:
  - text: Consider this grammar.
    parts:
      - text: Is it LL(1)?
        points: 6
        answer: It is.
        rubric: [{points: 2, text: {en: The verdict, zh: 结论}}, {points: 4, text: The table}]
      - {text: Why?, points: 5, rubric: [{points: 2, text: First}, Follow, Conflicts]}
"""


def make(examgen, folder, *options):
    (folder / "quiz.yaml").write_text(BLUEPRINT, "utf-8")
    examgen("make", "quiz.yaml", "-o", "quiz", "--format", "markdown", *options)
    return [each["code"] for each in json.loads((folder / "quiz/private/exam.json").read_text("utf-8"))["papers"]]


@pytest.fixture
def codes(examgen, folder):
    (folder / "roster.csv").write_text("id,name,lang\n1,Ann,en\n2,Bo,en\n3,陈一,zh\n", "utf-8")
    return make(examgen, folder, "--roster", "roster.csv")


@pytest.fixture
def typed(codes, teacher):
    hand_in(teacher, {f"{n}.txt": f"paper: {code}\n1a: <b>answer {n}</b>\n" for n, code in enumerate(codes, 1)})
    return codes


def form_at(teacher, position, part="1a"):
    """The fields that name the student at this place in the list."""
    keys = re.findall(r'student=(\w+)" title', teacher.get(OWN, part=part).text)
    page = teacher.get(OWN, part=part, student=keys[position]).text
    found = re.findall(r'type="hidden" name="(sitting|part|student|question)" value="([^"]*)"', page)
    return {name: unescape(value) for name, value in found}


def give(teacher, position, *changes, part="1a"):
    form = form_at(teacher, position, part)
    return [teacher.post(f"{OWN}/mark", form | change) for change in changes][-1]


def graded(examgen, status=0):
    return json.loads(examgen("grade", "quiz", "--format", "json", status=status).stdout)


def marks_of(examgen, part=0, status=0):
    parts = (paper["parts"][part] for paper in graded(examgen, status)["papers"])
    return [None if each["verdict"] == "pending" else each["score"] for each in parts]


def test_lines_adjustments_and_plain_marks_count_on_the_command_line(examgen, teacher, typed):
    assert "&lt;b&gt;answer 1" in teacher.get(OWN).text
    give(teacher, 0, {"apply": "0"}, {"apply": "1"}, {"lift": "0"}, {"adjustment": "－0.5"})
    give(teacher, 1, {"apply": "0"}, {"mark": "5"})
    assert marks_of(examgen) == [3.5, 5, None]
    give(teacher, 1, {"apply": "1"})
    give(teacher, 2, {"outright": "zero"})
    assert marks_of(examgen) == [3.5, 6, 0]
    give(teacher, 0, {"clear": "yes"})
    assert marks_of(examgen) == [None, 6, 0]


def test_lines_without_points_share_what_is_left(examgen, teacher, typed):
    give(teacher, 0, {"apply": "1"}, part="1b")
    assert marks_of(examgen, part=1) == [1.5, None, None]


def test_a_change_to_the_rubric_reaches_the_marks_given_and_says_how_many(examgen, teacher, typed):
    give(teacher, 0, {"apply": "0"})
    give(teacher, 1, {"apply": "0"}, {"apply": "1"})
    give(teacher, 2, {"mark": "1"})
    form = form_at(teacher, 0)
    changed = teacher.post(f"{OWN}/rubric/line", form | {"line": "0", "was": "2", "points": "3"})
    assert "moved 1 mark." in said(changed)
    assert marks_of(examgen) == [3, 6, 1]
    added = teacher.post(f"{OWN}/rubric", form | {"points": "-4", "text": "Untidy", "for-all": "yes"})
    assert "moved 2 marks" in said(added)
    assert marks_of(examgen) == [0, 3, 1]
    teacher.post(f"{OWN}/rubric", form | {"remove": "2"})
    teacher.post(f"{OWN}/rubric", form | {"remove": "0"})
    assert marks_of(examgen) == [0, 4, 1]
    teacher.post(f"{OWN}/rubric", form | {"restore": "0"})
    assert marks_of(examgen) == [3, 6, 1]
    teacher.post(f"{OWN}/rubric", form | {"restore": "2"})
    teacher.post(f"{OWN}/rubric", form | {"start": "full"})
    assert marks_of(examgen) == [5, 6, 1]


def test_feedback_lists_the_lines_that_applied_in_the_students_language(examgen, teacher, folder, typed):
    give(teacher, 0, {"apply": "1"}, {"comment": "Say <why>."})
    give(teacher, 2, {"apply": "0"})
    examgen("grade", "quiz", "-o", "out", "--no-keys")
    ann, chen = (next((folder / "out/feedback").glob(f"*{typed[at]}*")).read_text("utf-8") for at in (0, 2))
    assert "<strong>+4</strong> The table" in ann
    assert "Say &lt;why&gt;." in ann
    assert "The verdict" not in ann
    assert "<strong>+2</strong> 结论" in chen


def test_an_exam_on_paper_needs_nothing_handed_in(examgen, teacher, codes):
    assert "3 to go" in said(teacher.get(OWN))
    give(teacher, 1, {"outright": "full"})
    assert "2 to go" in said(teacher.get(OWN, part="1a"))
    results = graded(examgen)
    assert [(each["code"], each["score"]) for each in results["papers"]] == [(codes[1], 6)]
    assert len(results["missing"]) == 2


def test_a_student_who_missed_an_exam_on_paper_is_marked_absent(examgen, teacher, codes):
    give(teacher, 0, {"mark": "4"})
    assert "1 to go" in said(give(teacher, 1, {"absent": "yes"}))
    assert "All of question 1a is marked" in said(give(teacher, 2, {"mark": "6"}))
    assert "2 to go" in said(teacher.get(OWN, part="1b")) and marks_of(examgen) == [4, 6]
    assert "1 to go" in said(give(teacher, 1, {"absent": "no"}))
    assert 'id="absent"' not in give(teacher, 1, {"absent": "yes"}, {"mark": "1"}, {"absent": "yes"}).text
    assert marks_of(examgen) == [4, 1, 6]


def test_a_conflict_names_the_rubric_and_no_file(teacher, typed):
    give(teacher, 0, {"mark": "4"})
    hand_in(teacher, {"marks.csv": f"paper,1a marks\n{typed[0]},3\n"})
    page = said(teacher.get(f"{GRADING}/queue"))
    assert "Upload 2 · marks.csv · line 2" in page and "4 / 6 Marked by rubric Take" in page


def test_the_next_unmarked_passes_over_the_absent_and_what_a_table_has_marked(teacher, codes):
    hand_in(teacher, {"a.txt": f"paper: {codes[2]}\n1a: mine\n", "m.csv": f"paper,1a marks\n{codes[1]},3\n"})
    page = teacher.get(OWN, **form_at(teacher, 0), go="unmarked")
    assert "<h1>3 陈一</h1>" in page.text
    assert "1 to go" in said(page)


def test_a_mark_that_differs_from_a_table_is_a_conflict(examgen, teacher, typed):
    hand_in(teacher, {"m.csv": f"paper,1a marks\n{typed[0]},3\n"})
    assert "Another marker entered 3" in said(give(teacher, 0, {"apply": "0"}))
    assert [each["code"] for each in graded(examgen, 3)["problems"]] == ["conflicting-marks"]


def test_without_a_roster_nameless_sheets_of_one_paper_keep_their_own_marks(examgen, teacher, folder):
    [code] = make(examgen, folder, "--papers", "1")
    hand_in(teacher, {f"{n}.txt": f"paper: {code}\n1a: answer {n}\n" for n in (1, 2)})
    give(teacher, 1, {"apply": "1"})
    give(teacher, 0, {"apply": "0"})
    added = teacher.post(f"{OWN}/students", part="1a", paper=code, id="9", name="Di")
    assert "<h1>9 Di</h1>" in added.text
    assert "in the list already" in said(teacher.post(f"{OWN}/students", part="1a", paper=code, id="9", name=""))
    give(teacher, 2, {"mark": "1"})
    papers = graded(examgen, 3)["papers"]
    assert [(each["parts"][0]["typed"], each["score"]) for each in papers] == [
        ("answer 1", 2),
        ("answer 2", 4),
        ("", 1),
    ]


def test_marks_outlast_the_removal_of_their_sheet(examgen, teacher, typed):
    give(teacher, 0, {"apply": "1"})
    teacher.post(f"{GRADING}/uploads/1/remove")
    assert [(each["code"], each["score"]) for each in graded(examgen)["papers"]] == [(typed[0], 4)]


def test_a_students_paper_leads_to_their_answer_beside_the_rubric(teacher, typed):
    paper = re.search(r'href="([^"]+)">Bo<', teacher.get(f"{GRADING}/students").text)[1]
    link = re.search(r'href="([^"]+)">Open it beside', teacher.get(paper).text)[1]
    assert "answer 2" in teacher.get(unescape(link)).text


def test_a_make_up_sheet_is_marked_in_its_own_sitting(examgen, teacher, folder, typed):
    examgen("make", "quiz.yaml", "-o", "resit", "--format", "markdown", "--roster", "roster.csv", "--seed", "another")
    code = json.loads((folder / "resit/private/exam.json").read_text("utf-8"))["papers"][0]["code"]
    teacher.post(f"{GRADING}/sittings", name="resit", add="yes")
    hand_in(teacher, {"late.txt": f"paper: {code}\n1a: second try\n"})
    page = teacher.get(OWN, sitting="resit")
    assert "second try" in page.text
    teacher.post(f"{OWN}/mark", hidden(page, "mark") | {"apply": "1"})
    results = json.loads(examgen("grade", "quiz", "--also", "resit", "--format", "json", status=3).stdout)
    assert [(each["sitting"], each["score"]) for each in results["papers"]] == [("resit", 4), ("", 0), ("", 0)]


def test_a_generated_part_can_be_marked_here_too(examgen, teacher):
    examgen("make", "quiz", "-o", "quiz", "--format", "markdown", "--papers", "2")
    assert "no question that is marked by hand" in said(teacher.get(OWN))
    give(teacher, 1, {"mark": "1"})
    assert marks_of(examgen) == [1]


def test_a_bad_number_is_refused_and_its_first_digits_do_not_stay(examgen, teacher, typed):
    refused = give(teacher, 0, {"mark": "5"}, {"mark": "1", "was": "5"}, {"mark": "12", "was": "5", "go": "unmarked"})
    assert refused.status_code == 422
    assert 'id="mark-fault" role="alert">Enter a number from 0 to 6.' in refused.text
    assert marks_of(examgen) == [5, None, None]
    line = teacher.post(f"{OWN}/rubric", form_at(teacher, 0) | {"points": "nan", "text": "Kept"})
    assert "from −6 to 6" in line.text
    assert 'value="Kept"' in line.text


@pytest.mark.parametrize("stale", [{"student": "0" * 12}, {"question": "another"}, {"part": "9z"}])
def test_a_stale_form_lands_on_nobody(teacher, folder, typed, stale):
    assert "was not saved" in said(teacher.post(f"{OWN}/mark", form_at(teacher, 0) | stale | {"apply": "0"}))
    assert not (folder / "quiz/private/rubric-marks.json").exists()


def test_a_key_press_grades_nothing(teacher, typed, monkeypatch):
    form = form_at(teacher, 0)
    monkeypatch.setattr("examgen.desk.grading.cache.Cache.grading", lambda *_: pytest.fail("it graded"))
    assert "<b>4</b> / 6" in teacher.post(f"{OWN}/mark", form | {"apply": "1"}).text
    assert "<h1>2 Bo</h1>" in teacher.get(OWN, **form, go="unmarked", piece="").text


def test_a_link_out_of_the_folder_is_not_written_through(teacher, folder, typed, tmp_path_factory):
    form, outside = form_at(teacher, 0), tmp_path_factory.mktemp("outside") / "marks.json"
    (folder / "quiz/private/rubric-marks.json").symlink_to(outside)
    assert "lies outside" in said(teacher.post(f"{OWN}/mark", form | {"apply": "0"}))
    assert not outside.exists()


@pytest.mark.parametrize(("text", "cause"), [("{", "damaged"), ('{"format": 2}', "format 2")])
def test_a_file_that_cannot_be_read_stops_grading_and_is_left_alone(examgen, teacher, folder, typed, text, cause):
    form = form_at(teacher, 0)
    (path := folder / "quiz/private/rubric-marks.json").write_text(text)
    assert cause in examgen("grade", "quiz", status=1).stderr
    assert cause in said(teacher.post(f"{OWN}/mark", form | {"apply": "0"}))
    assert path.read_text() == text


@pytest.mark.needs("chromium")
def test_keys_pressed_faster_than_the_desk_answers_land_on_the_right_students(examgen, typed, address, page):
    page.goto(address + OWN[1:])
    page.wait_for_selector("#lines")
    page.keyboard.type("121\nfcWell done 1")
    page.keyboard.press("Control+Enter")
    page.keyboard.type("m2.5\n")
    page.get_by_text("All of question 1a is marked").wait_for()
    page.wait_for_function("() => underWay === 0")
    assert marks_of(examgen) == [4, 6, 2.5]
    assert graded(examgen)["papers"][1]["parts"][0]["comments"] == ["Well done 1"]


@pytest.mark.needs("chromium")
def test_a_mark_that_is_typed_while_an_adjustment_is_being_saved_stays_whole(examgen, typed, address, page):
    page.goto(address + OWN[1:])
    page.wait_for_selector("#lines")
    held = []
    page.route("**/mark", lambda route: held.append(route), times=1)
    with page.expect_request("**/mark"):
        page.fill("#adjustment", "+1")
    page.fill("#mark", "2")
    held[0].continue_()
    page.wait_for_function("() => underWay === 0 && waiting.size === 0")
    page.keyboard.type(".5\n")
    page.wait_for_function("() => underWay === 0")
    assert marks_of(examgen)[0] == 2.5


def test_the_page_of_downloads_offers_to_put_a_changed_rubric_in_the_key(teacher, typed, folder):
    give(teacher, 0, {"apply": "0"})
    assert "changed during marking" not in said(teacher.get("/exams/quiz/papers"))
    with editing_markbook(folder / "quiz") as book:
        book.rubrics["1a"].lines[1].text = "The parsing table"
    page = said(teacher.get("/exams/quiz/papers"))
    assert "changed during marking" in page and "+2 The verdict +4 The parsing table" in page
    key = folder / "quiz/private/marking-key.md"
    assert "The parsing table" not in key.read_text("utf-8")
    assert "data-start" in teacher.post("/exams/quiz/papers/print-again").text
    assert "The parsing table" in key.read_text("utf-8")


def test_a_ruling_on_another_part_is_not_said_to_be_on_this_one(examgen, teacher, folder):
    text = "questions: [{text: Why?, points: 4}, {topic: access-link, kind: stack}]"
    (folder / "quiz.yaml").write_text(text, "utf-8")
    examgen("make", "quiz.yaml", "-o", "quiz", "--format", "markdown")
    paper = load_exam(folder / "quiz").papers[0]
    hand_in(teacher, {"a.txt": f"paper: {paper.code}\n1a: one ⏎ two\n2a: see overleaf\n"})
    ruling = f"read: [{{part: 2a, answer: see overleaf, meant: '{paper.questions[1].parts[0].key}', reason: Read.}}]"
    (folder / "quiz/private/adjustments.yaml").write_text(ruling, "utf-8")
    assert [each["part"] for each in graded(examgen)["changes"]] == ["2a"]
    page = teacher.get(OWN)
    assert "A ruling has a say" not in said(page) and "1 to go" in said(page)
    assert "one\ntwo" in page.text and "1a" not in said(page).split()
