"""Making an exam's papers at the desk, fetching them, and changing them."""

import json
import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from pikepdf import Pdf

from examgen.checker.grading.rubrics import Given, Rubric, Whose, editing_markbook
from examgen.checker.grading.uploads import store_upload
from examgen.desk.papers.parcels import OFFERED
from examgen.desk.papers.rosters import as_table
from examgen.desk.setting.proof import Proof
from examgen.desk.setting.written import read, seed_of
from examgen.desk.workspace import Workspace
from examgen.files.roster import read_roster
from examgen.files.store import load_exam
from examgen.render.formats import FORMATS
from examgen.titles import Titles

PAPERS = "/exams/small/papers"
SMALL = """
title: Small <quiz>
size: short
questions: [{topic: "scope:output", points: 4}, {topic: "parameter-passing:output"}]
"""
CLASS = "学号,姓名,班级,语言\n001,<b>Ann,一班,\n002,张三,二班,中文\n003,Cy,二班,\n"


def started(folder, blueprint=SMALL, name="small"):
    (folder / name).mkdir(exist_ok=True)
    (folder / name / "blueprint.yaml").write_text(blueprint, "utf-8")
    return folder / name


def said(response):
    return " ".join(unescape(re.sub("<[^>]*>", " ", response.text)).split())


def hidden(response):
    return dict(re.findall(r'<input type="hidden" name="(list|replaces|edition)" value="(.*?)"', response.text))


def make(teacher, name="small", **fields):
    form = hidden(teacher.get(path := f"/exams/{name}/papers/make"))
    return teacher.post(path, form | {"formats": "markdown", "versions": "2"} | fields)


def drop(teacher, path, content, name="class.csv", field="roster"):
    return teacher.post(
        PAPERS + path, {field: (BytesIO(content if isinstance(content, bytes) else content.encode()), name)}
    )


def fetch(teacher, what, format, whose=""):
    response = teacher.post(f"{PAPERS}/fetch", what=what, format=format, whose=whose)
    if "Content-Disposition" not in response.headers:
        response = teacher.get(unescape(re.search(r'href="([^"]*)" data-start', response.text)[1]))
    with response:
        return response.data


def hand_in(exam, paper):
    sheet = f"paper: {paper.code}\n" + "".join(f"{part.id}: {part.key}\n" for part in paper.parts())
    store_upload(exam, [("sheet.txt", BytesIO(sheet.encode()))])


def students(exam):
    return [str(ticket.student) for ticket in load_exam(exam).tickets]


@pytest.fixture
def exam(folder):
    return started(folder)


@pytest.fixture
def made(teacher, exam):
    drop(teacher, "/roster", CLASS)
    make(teacher)
    return exam


def test_a_roster_is_shown_as_it_was_read(teacher, exam):
    response = drop(teacher, "/roster", CLASS.encode("gb18030"), "../../名单.CSV")
    assert all(each in said(response) for each in ("3 students", "二班: 2", "Chinese: 1", "002 张三 二班 Chinese"))
    assert "<b>Ann" not in response.text
    assert (exam / "roster.csv").read_bytes() == CLASS.encode("gb18030")


def test_a_faulty_roster_is_kept_and_stops_the_making(teacher, exam):
    drop(teacher, "/roster", CLASS)
    assert "line 3: 1 is already on line 2" in said(drop(teacher, "/roster", "id,name\n1,A\n1,B\n"))
    assert make(teacher).status_code == 422 and not (exam / "private").exists()
    assert (exam / "roster.csv").exists() and (exam / "kept-by-examgen/1/roster.csv").read_text("utf-8") == CLASS


@pytest.mark.parametrize(
    ("pasted", "students"),
    [
        ("1001 Ada Lovelace\r\n1002 Bo", ["1001|Ada Lovelace|", "1002|Bo|"]),
        ("张三\t2023001\n李四\t2023002", ["2023001|张三|", "2023002|李四|"]),
        ("学号 姓名 班级\n01 张三 1班\n02 李四 2班", ["01|张三|1班", "02|李四|2班"]),
        ("id name\n7 Ada Lovelace", ["7|Ada Lovelace|"]),
        ("Ada Lovelace\nBo", ["|Ada Lovelace|", "|Bo|"]),
        ("Student Name\nAda Lovelace", ["|Ada Lovelace|"]),
        ("007\n008", ["007||", "008||"]),
        ("1，张三\n\n2，李四", ["1|张三|", "2|李四|"]),
        ("name,id\nAda,5", ["5|Ada|"]),
    ],
)
def test_a_pasted_list(pasted, students, tmp_path):
    (path := tmp_path / "roster.txt").write_text(as_table(pasted), "utf-8")
    assert [f"{each.id}|{each.name}|{each.group}" for each, _ in read_roster(path)] == students


@pytest.mark.parametrize("pasted", ["1 2023001 张三", "1001,Lovelace,Ada", "1001 Ada\nBo"])
def test_columns_that_are_in_doubt_are_not_guessed(teacher, exam, pasted):
    response = teacher.post(f"{PAPERS}/roster", pasted=pasted)
    assert "no row names the columns" in said(response).lower() and pasted.split()[-1] in response.text


def test_the_first_paper_is_the_one_that_was_previewed(teacher, exam):
    place = (workspace := Workspace(exam.parent)), workspace.exam("small")
    previewed = Proof(read(*place), seed_of(*place)).paper
    make(teacher, versions="２")
    first, second = load_exam(exam).papers
    assert first.questions == previewed.questions != second.questions


def test_versions_go_round_the_class(teacher, exam):
    drop(teacher, "/roster", CLASS)
    assert "3 papers · 2 versions" in said(make(teacher, dealing="versions"))
    assert [(each.letter, each.lang) for each in load_exam(exam).tickets] == [("A", "en"), ("B", "zh"), ("A", "en")]


@pytest.mark.parametrize(
    "fields", [{"versions": "0"}, {"versions": "two"}, {"versions": "9" * 5000}, {"formats": "exe"}]
)
def test_a_bad_choice_is_told_beside_its_field(teacher, exam, fields):
    response = make(teacher, **fields)
    assert response.status_code == 422 and re.search(
        f'id="{next(iter(fields))}-fault" role="alert">[^<]', response.text
    )
    assert not (exam / "private").exists()


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_warnings_name_no_code_and_no_setting(teacher, folder, lang):
    exam = started(folder, "{time: 1, questions: [{bank: bank.yaml}]}")
    program = 'int g;\nvoid f(int x) { x = 2; g = g + x; }\nint main(void) { g = 1; f(g); printf("%d", g); }'
    (exam / "bank.yaml").write_text(
        json.dumps({"programs": [{"id": "p", "program": program, "ask": ["parameter-passing"]}]})
    )
    teacher.get("/", lang=lang)
    notes = re.findall('<p class="note warning" role="status">(.*?)</p>', make(teacher).text)
    assert len(notes) == 2 and not re.search("parameter-passing|size", " ".join(notes))
    assert all(bool(re.search("[a-z]{3}", note)) == (lang == "en") for note in notes)


def test_a_stale_form_makes_nothing(teacher, exam):
    form = hidden(teacher.get(PAPERS)) | {"formats": "markdown", "versions": "1"}
    make(teacher)
    index = (exam / "private/exam.json").read_bytes()
    assert "have changed since this page was opened" in said(teacher.post(f"{PAPERS}/make", form))
    form = hidden(teacher.get(f"{PAPERS}/make")) | {"formats": "markdown", "versions": "1"}
    drop(teacher, "/roster", CLASS)
    assert "changed in another window" in said(teacher.post(f"{PAPERS}/make", form))
    assert (exam / "private/exam.json").read_bytes() == index


def test_a_word_template(teacher, exam):
    assert "is no Word document" in said(drop(teacher, "/template", "text", "a.docx", "template"))
    (word := docx.Document()).add_paragraph("Our department")
    word.save(file := BytesIO())
    drop(teacher, "/template", file.getvalue(), "a.docx", "template")
    make(teacher, versions="1")
    assert docx.Document(BytesIO(fetch(teacher, "papers", "docx"))).paragraphs[0].text == "Our department"

    word.paragraphs[0].text = "Another"
    word.save(file := BytesIO())
    drop(teacher, "/word-template", file.getvalue(), "b.docx", "template")
    assert docx.Document(BytesIO(fetch(teacher, "papers", "docx"))).paragraphs[0].text == "Another"


def test_making_again_keeps_late_students_and_edited_files(teacher, made):
    assert "have changed since" not in said(teacher.get(PAPERS))
    teacher.post(f"{PAPERS}/late", id="004", name="Di")
    next(made.glob("handout/003*.md")).write_text("touched up")
    started(made.parent, SMALL.replace("points: 4", "points: 6"))
    assert "have changed since these papers were made" in said(teacher.get(PAPERS))
    assert "16 points" in (text := said(make(teacher))) and "have changed since" not in text
    assert students(made) == ["001 <b>Ann", "002 张三", "003 Cy", "004 Di"]
    assert [each.read_text() for each in made.glob("kept-by-examgen/*/handout/*")] == ["touched up"]
    make(teacher, **{"without-others": "yes"})
    assert len(students(made)) == 3


def append(path, text):
    path.write_bytes(path.read_bytes() + text.encode())


def mark_by_rubric(exam):
    with editing_markbook(exam) as book:
        book.rubrics["1a"] = Rubric(4)
        book.record(Whose(load_exam(exam).tickets[0].code)).parts["1a"] = Given(mark=3)


WORK = {
    "an upload": lambda exam: hand_in(exam, load_exam(exam).papers[0]),
    "a ruling": lambda exam: (exam / "private/adjustments.yaml").write_text("give: [{part: 1a, reason: x}]"),
    "torn rulings": lambda exam: (exam / "private/adjustments.yaml").write_text("give: ["),
    "a rubric mark": mark_by_rubric,
    "a mark": lambda exam: append(exam / "private/marks.csv", "CODE,1,A,3\n"),
    "a filled sheet": lambda exam: append(next(exam.glob("handout/*.txt")), "12\n"),
    "an unknown file": lambda exam: (exam / "private/notes.txt").write_text("x"),
}


@pytest.mark.parametrize("work", WORK)
def test_making_again_destroys_no_work(teacher, made, work):
    form = hidden(teacher.get(f"{PAPERS}/make")) | {"formats": "html"}
    WORK[work](made)
    before = {path: path.read_bytes() for path in made.rglob("*") if path.is_file()}
    for response in (teacher.get(f"{PAPERS}/make"), teacher.post(f"{PAPERS}/make", form)):
        assert "start=exam:small" in response.text
    assert {path: path.read_bytes() for path in made.rglob("*") if path.is_file()} == before


def test_a_make_up_is_not_made_again_once_its_main_sitting_has_work(teacher, made):
    started(made.parent, name="resit")
    make(teacher, "resit")
    (made / "private/other-sittings.json").write_text('{"format": 1, "also": ["resit"]}')
    assert "start=exam" not in teacher.get("/exams/resit/papers/make").text
    hand_in(made, load_exam(made.parent / "resit").papers[0])
    assert "start=exam:resit" in teacher.get("/exams/resit/papers/make").text


def test_every_format_can_be_fetched(teacher, exam):
    make(teacher, versions="1")
    assert {format for formats in OFFERED.values() for format in formats} >= set(FORMATS)
    starts = {"pdf": b"%PDF", "docx": b"PK", "docx-fragment": b"PK", "canvas": b"PK", "moodle": b"<?xml", "json": b"{"}
    for what in OFFERED.keys() - {"sheets"}:  # this exam is answered on its papers
        for format in OFFERED[what]:
            assert len(data := fetch(teacher, what, format)) > 100 and data.startswith(starts.get(format, b""))
    assert set(load_exam(exam).formats) == set(FORMATS)


def test_what_is_for_students_comes_only_from_the_handouts(teacher, made):
    with ZipFile(BytesIO(fetch(teacher, "papers", "markdown"))) as archive:
        assert [archive.read(name) for name in archive.namelist()] == [
            each.read_bytes() for each in sorted(made.glob("handout/*.md"))
        ]
    code = load_exam(made).tickets[1].code
    assert fetch(teacher, "papers", "markdown", code) == next(made.glob("handout/002*.md")).read_bytes()
    assert fetch(teacher, "solutions", "markdown", code) == next(made.glob("private/solutions/002*")).read_bytes()


def test_the_marks_table_is_blank_and_whole(teacher, made):
    append(made / "private/marks.csv", "CODE,1,A,3\n")
    teacher.post(f"{PAPERS}/late", id="004", name="Di")
    rows = teacher.get(f"{PAPERS}/marks-table").text.splitlines()[1:]
    assert [row.split(",")[1] for row in rows] == ["001", "002", "003", "004"]


def test_nothing_is_fetched_from_outside(teacher, made, tmp_path_factory):
    for query in ({"what": "../x", "format": "pdf"}, {"what": "key", "format": "../exam.json"}):
        assert teacher.get(f"{PAPERS}/download", **query).status_code == 404
    (secret := tmp_path_factory.mktemp("outside") / "secret").write_text("not ours")
    (made / "private/marking-key.md").unlink()
    (made / "private/marking-key.md").symlink_to(secret)
    assert "lies outside" in said(teacher.get(f"{PAPERS}/download", what="key", format="markdown"))


def test_a_late_student_is_typed_in(teacher, made):
    for fields, fault in [
        ({"name": "Di"}, "Give the student"),
        ({"id": "3"}, "already has"),
        ({"id": "003", "name": "Di"}, "is Cy's"),
    ]:
        response = teacher.post(f"{PAPERS}/late", fields)
        assert response.status_code == 422 and fault in said(response)
    assert "1 paper is new" in said(teacher.post(f"{PAPERS}/late", {"id": "004", "name": "Di", "paper-lang": "zh"}))
    assert (students(made)[3:], load_exam(made).tickets[3].lang) == (["004 Di"], "zh")


def test_a_list_of_late_students_is_shown_before_they_are_added(teacher, made):
    response = drop(teacher, "/late/roster", CLASS + "004,Di,,\n005,Ed,,\n")
    assert "2 of the 5 on this list have no paper" in said(response) and len(students(made)) == 3
    assert teacher.post(f"{PAPERS}/late/listed", list="another").status_code == 422
    teacher.post(f"{PAPERS}/late/listed", list=re.search('name="list" value="(.*?)"', response.text)[1])
    assert students(made)[3:] == ["004 Di", "005 Ed"]


def test_a_swap_shows_what_to_print_again(teacher, made):
    before, form = load_exam(made).tickets, hidden(teacher.get(f"{PAPERS}/swap"))
    teacher.post(f"{PAPERS}/swap", form | {"question": "2", "whose": before[2].code})
    after = load_exam(made).tickets
    assert after[:2] == before[:2] and f"003 Cy {after[2].code} {before[2].code}" in said(teacher.get(PAPERS))
    with (
        Pdf.open(BytesIO(fetch(teacher, "printer", "pdf", "new"))) as new,
        Pdf.open(made / "handout/all-papers.pdf") as whole,
    ):
        assert 0 < len(new.pages) < len(whole.pages) / 2

    assert teacher.post(f"{PAPERS}/swap", form | {"question": "1"}).status_code == 422
    assert "have changed" in said(teacher.get(f"{PAPERS}/download", what="papers", format="pdf", whose=before[2].code))
    assert load_exam(made).tickets == after
    assert "must be printed" not in said(teacher.post(f"{PAPERS}/printed", codes=after[2].code))
    assert "3 papers are new" in said(
        teacher.post(f"{PAPERS}/swap", hidden(teacher.get(f"{PAPERS}/swap")) | {"question": "1"})
    )


def test_an_exam_that_the_command_made(teacher, examgen):
    examgen("make", "quiz", "-o", "small")
    for lang in ("zh", "en"):
        assert {
            teacher.get(PAPERS + page, lang=lang).status_code for page in ("", "/late", "/swap", "/verify", "/make")
        } == {200}
    assert "was not set at the desk" in said(teacher.get(f"{PAPERS}/make"))


@pytest.mark.needs("fpc")
def test_verifying_tells_of_a_key_that_differs(teacher, folder):
    exam = started(folder, 'questions: [{topic: "scope:output", parts: [static-output]}]')
    make(teacher, versions="1")
    told = said(teacher.post(f"{PAPERS}/verify"))
    assert "The key is confirmed" in told and "Real compilers answered 1, and separate implementations 0" in told
    (path,) = exam.glob("private/papers/*")
    path.write_text(path.read_text("utf-8").replace('"accept":[["', '"accept":[["9'), "utf-8")
    assert all(each in said(teacher.post(f"{PAPERS}/verify")) for each in ("1 key differs", "the key is 9"))
    assert "the key is" not in said(teacher.get(f"{PAPERS}/verify", lang="zh"))


@pytest.mark.needs("chromium")
def test_a_file_that_is_rendered_first_downloads_by_itself(examgen, page, address):
    examgen("make", "quiz", "-o", "small")
    page.goto(address + PAPERS[1:])
    with page.expect_download() as download:
        page.locator("form:has([value=export]) button").click()
    assert download.value.suggested_filename == "small-moodle.xml" and page.url.endswith("/papers")


def test_a_warning_has_no_code_names(teacher, folder):
    (started(folder, "questions: [{bank: bank.yaml, id: program-0123abcd}]") / "bank.yaml").write_text(
        "programs: [{id: program-0123abcd, ask: ['parameter-passing:output'], program: '"
        "program M; var g: integer; procedure P(x: integer); begin x := x + 1; g := g * 2 end; "
        "begin g := 4; P(g); writeln(g) end.'}]"
    )
    page = said(make(teacher))
    assert f"Your own program “{Titles('en').kind('parameter-passing', 'output')}” has too few variants" in page
