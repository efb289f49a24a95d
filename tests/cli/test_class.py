"""From a roster to printed papers."""

import json
import re
import shlex
from pathlib import Path
from zipfile import ZipFile

import docx
import pikepdf
import pytest

from examgen import ExamgenError
from examgen.document import Paragraph, plain
from examgen.files.store import load_exam
from examgen.generator.blueprint_file import FOLDER
from examgen.render import pdf
from examgen.render.outline import Document, Heading
from examgen.verify.tools import run_tool

NASTY = r"=1+1 \input{x} #emph[y] <b> ../up"
SEED = "a-seed-that-must-stay-secret"
BLUEPRINT = """
title: {en: Midterm, zh: 期中考试}
time: 90
questions:
  - {topic: access-link, points: 20}
  - {topic: access-link:formula, given: no}
"""
MAKE = ("make", "exam.yaml", "--roster", "class.csv", "--seed", SEED, "-o", "exam")


@pytest.fixture(autouse=True)
def inputs(examgen):
    Path("exam.yaml").write_text(BLUEPRINT, "utf-8")
    Path("class.csv").write_text(f"id,name,lang\n001,{NASTY},\n002,学生乙,zh\n003,C,zh\n004,D,\n005,E,", "utf-8")


def stored():
    return load_exam(Path("exam"))


def programs(paper):
    return [question.program for question in paper.questions]


def contents(folder="exam"):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def text_of(path):
    """All that a file holds, its metadata too."""
    if path.suffix == ".pdf":
        return "".join(run_tool([*tool, path.resolve(), *out], Path()) for tool, out in POPPLER)
    if path.suffix == ".docx":
        with ZipFile(path) as word:
            return "".join(word.read(name).decode("utf-8", "replace") for name in word.namelist())
    return path.read_text("utf-8")


POPPLER = [(["pdftotext"], ["-"]), (["pdfinfo", "-meta"], []), (["pdfinfo"], [])]


def test_each_student_gets_their_own_paper_in_their_language(examgen):
    examgen(*MAKE)
    papers = stored().papers
    assert [(paper.student.id, paper.lang, paper.points) for paper in papers[:2]] == [
        ("001", "en", 30),
        ("002", "zh", 30),
    ]
    assert len({program for paper in papers for program in programs(paper)}) == 10
    handout = Path(f"exam/handout/002-学生乙-{papers[1].code}.md").read_text("utf-8")
    assert all(each in handout for each in ("期中考试", "学生乙", "002", papers[1].code, "90 分钟"))
    assert "return address" not in plain(papers[0].questions[1].statement[0].text)


def test_versions_go_round_the_class(examgen):
    examgen(*MAKE, "--papers", 2)
    papers = stored().papers
    assert (
        programs(papers[0]) == programs(papers[2]) == programs(papers[4]) != programs(papers[1]) == programs(papers[3])
    )
    assert len({paper.code for paper in papers}) == 5
    assert Path("exam/private/marking-key.md").read_text("utf-8").count("| 1a ") == 2


@pytest.mark.parametrize("versions", [(), ("--papers", 2)])
def test_a_late_student_changes_no_other_paper(examgen, versions):
    examgen(*MAKE, *versions)
    before = contents()
    Path("late.csv").write_text("id,name,lang\n004,D,\n006,F,both", "utf-8")
    assert "006 F" in examgen("add", "exam", "--roster", "late.csv").stdout
    changed = {path.name for path, content in before.items() if contents()[path] != content}
    assert changed == {"exam.json", "marking-key.md", "marks.csv"}
    *others, late = stored().papers
    assert [programs(late) == programs(paper) for paper in others] == [
        False,
        bool(versions),
        False,
        bool(versions),
        False,
    ]


def test_a_marks_table_that_has_been_filled_in_is_never_overwritten(examgen):
    examgen(*MAKE)
    filled = Path("exam/private/marks.csv").read_bytes().replace(b"D,,", b"D,4,")
    Path("exam/private/marks.csv").write_bytes(filled)
    examgen("render", "exam")
    examgen("swap", "exam", 1)
    assert Path("exam/private/marks.csv").read_bytes() == filled
    assert len(list(Path("exam/private").glob("marks-*.csv"))) == 1


def test_a_swapped_paper_gets_a_new_code_and_the_old_one_still_grades(examgen):
    examgen(*MAKE)
    before = stored().papers
    examgen("swap", "exam", 2, "--paper", before[1].code.lower())
    after = stored().papers
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True, True, True]
    assert [old == new for old, new in zip(programs(before[1]), programs(after[1]), strict=True)] == [True, False]
    assert not list(Path("exam/handout").glob(f"*{before[1].code}*"))
    Path("old.txt").write_text(f"paper: {before[1].code}\n" + "".join(f"{p.id}: {p.key}\n" for p in before[1].parts()))
    assert json.loads(examgen("grade", "exam", "old.txt", "--format", "json").stdout)["papers"][0]["score"] == 30
    assert "no question 3" in examgen("swap", "exam", 3, status=1).stderr


def test_a_make_up_exam_repeats_nothing_even_with_the_same_seed(examgen):
    examgen(*MAKE)
    examgen(*MAKE[:-1], "again", "--avoid", "exam")
    first, second = (
        {each for paper in load_exam(Path(name)).papers for each in programs(paper)} for name in ("exam", "again")
    )
    assert first.isdisjoint(second)


def test_a_kind_with_too_few_variants_is_named(examgen):
    assert (
        "call-sequence:order has too few" in examgen("make", "--topic", "call-sequence:order", "--papers", 200).stderr
    )


def test_the_number_of_processes_changes_nothing(examgen):
    more = ("--topic", "call-sequence:order", "--format", "docx", "--format", "pdf", "--format", "json")
    examgen(*MAKE, *more, "--jobs", 1)
    examgen(*MAKE[:-1], "other", *more, "--jobs", 2)
    assert contents() == contents("other")


@pytest.mark.needs("pdftotext")
def test_the_handout_holds_no_key_and_no_seed_and_names_stay_text(examgen):
    formats = [word for each in ("markdown", "latex", "html", "pdf", "docx", "json") for word in ("--format", each)]
    examgen(*MAKE, *formats)
    papers = stored().papers
    secrets = [SEED, *(part.key for paper in papers for part in paper.parts() if len(part.key) > 10)]
    secrets += [wrong.name for paper in papers for part in paper.parts() for wrong in part.mistakes]
    handed_out = list(Path("exam/handout").iterdir())
    assert len(handed_out) == 5 * 6 + 1
    for path in handed_out:
        text = re.sub(r"\s+", " ", text_of(path))
        assert [secret for secret in secrets if secret in text] == [], path
    solutions = [text_of(path) for path in Path("exam/private/solutions").glob("001*")]
    assert all(papers[0].questions[0].parts[0].key in text for text in solutions)

    own = {path.suffix: path for path in handed_out if path.name.startswith("001-1_1_input_x_emph_y_b_up-")}
    assert NASTY in text_of(own[".pdf"])
    assert any(NASTY in paragraph.text for paragraph in docx.Document(str(own[".docx"])).paragraphs)
    assert "#emph[y] &lt;b&gt;" in text_of(own[".html"])
    assert r"\input{x}" not in text_of(own[".tex"])
    assert ",'=1+1" in Path("exam/private/marks.csv").read_text("utf-8")


@pytest.mark.needs("pdftotext")
def test_in_the_printers_file_each_paper_starts_a_sheet_and_no_listing_is_split(examgen):
    examgen(*MAKE, "--format", "pdf", "--page", "letter")
    Path("late.csv").write_text("id,name\n006,F")
    examgen("add", "exam", "--roster", "late.csv")
    pages = run_tool(["pdftotext", "exam/handout/all-papers.pdf", "-"], Path()).split("\f")
    starts = [next(index for index, page in enumerate(pages) if paper.code in page) for paper in stored().papers]
    assert len(starts) == 6 and starts == sorted(starts) and all(start % 2 == 0 for start in starts)
    assert all(("Main(output)" in page) == ("end." in page.replace("to end.", "")) for page in pages)
    with pikepdf.open("exam/handout/all-papers.pdf") as joined:
        assert {tuple(map(float, page.mediabox[2:])) for page in joined.pages} == {(612, 792)}


def test_a_character_that_no_font_has_is_an_error_that_names_the_font_to_install():
    with pytest.raises(ExamgenError, match="Noto Serif CJK SC"):
        pdf.render(Document([Paragraph(("\U000323af",))]))


@pytest.mark.needs("chromium")
def test_the_html_paper_is_filled_in_saved_and_graded(examgen, page):
    examgen(*MAKE, "--format", "html")
    paper = stored().papers[1]
    page.goto(next(Path("exam/handout").glob("002*.html")).resolve().as_uri())
    for part in paper.parts():
        boxes = page.locator(f'input[name="{part.id}"]').all()
        for box, entry in zip(boxes, part.accept[0] if part.form.labels else [part.key], strict=True):
            box.fill(entry)
    page.locator('input[name="1c"]').first.fill("")
    page.reload()
    with page.expect_download() as download:
        page.get_by_role("button").click()
    download.value.save_as("saved.txt")
    (graded,) = json.loads(examgen("grade", "exam", "saved.txt", "--format", "json").stdout)["papers"]
    assert graded["student"]["id"] == "002"
    assert [part["id"] for part in graded["parts"] if part["verdict"] != "right"] == ["1c"]


@pytest.mark.parametrize("name", [path.stem for path in FOLDER.iterdir()])
def test_ready_blueprints(examgen, name):
    assert "no faults" in examgen("check", name).stdout
    assert "## 第 3 题" in examgen("make", name, "--lang", "zh").stdout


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


def test_the_commands_of_the_teachers_page_run(examgen):
    page = (Path(__file__).parents[2] / "docs/teachers.md").read_text("utf-8")
    for name, content in re.findall(r"`([\w./]+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        Path(Path(name).name).write_text(content, "utf-8")
    for command in re.findall(r"^examgen (.*?)(?:  #.*)?$", page, re.MULTILINE):
        if command.startswith("grade") and not Path("submissions.zip").exists():
            with ZipFile("submissions.zip", "w") as archive:
                paper = load_exam(Path("midterm")).papers[0]
                archive.writestr("a.txt", f"paper: {paper.code}\n1a: {paper.questions[0].parts[0].key}")
        examgen(*shlex.split(command))
    assert {path.name for path in Path("results").iterdir()} == {
        "feedback",
        "gradebook.csv",
        "gradebook.xlsx",
        "moodle-grades.csv",
        "report.html",
    }
    assert Path("make-up/handout/all-papers.pdf").exists()


@pytest.mark.needs("pdftotext")
def test_a_long_pdf_is_numbered_straight_through():
    items = [item for number in range(500) for item in (Heading(2, (f"Title {number}",)), Paragraph(("text",)))]
    Path("long.pdf").write_bytes(pdf.render(Document(items)))
    *pages, _ = run_tool(["pdftotext", "long.pdf", "-"], Path()).split("\f")
    assert [int(page.split()[-1]) for page in pages] == list(range(1, len(pages) + 1))
    assert "".join(pages).count("Title") == 500


def test_add_knows_a_student_whose_zeros_were_dropped_and_refuses_a_taken_id(examgen):
    examgen(*MAKE)
    for roster in ("id,name\n3,C\n4,D", "name\nC", "id\n3"):
        Path("late.csv").write_text(roster)
        assert "already has a paper" in examgen("add", "exam", "--roster", "late.csv").stderr
    Path("late.csv").write_text("id,name\n003,Another")
    assert "the id 003 is C's" in examgen("add", "exam", "--roster", "late.csv", status=1).stderr


def test_a_late_student_gets_the_shared_version_and_not_one_students_replacement(examgen):
    examgen(*MAKE, "--papers", 1)
    examgen("swap", "exam", 1, "--paper", stored().papers[0].code)
    Path("late.csv").write_text("id,name\n006,F")
    examgen("add", "exam", "--roster", "late.csv")
    swapped, other, *_, late = stored().papers
    assert programs(late) == programs(other) != programs(swapped)


def test_a_make_up_exam_in_another_notation_has_other_answers(examgen):
    examgen(*MAKE)
    examgen(*MAKE[:-1], "again", "--avoid", "exam", "--syntax", "c")
    first, second = (load_exam(Path(name)).papers[0].questions[0].parts[-1].key for name in ("exam", "again"))
    assert first != second


def test_grading_nothing_or_a_question_paper_spoils_no_results(examgen):
    examgen(*MAKE)
    paper = stored().papers[0]
    Path("a.txt").write_text(f"paper: {paper.code}\n1a: {paper.questions[0].parts[0].key}")
    (handout,) = Path("exam/handout").glob("001*.md")
    graded = json.loads(examgen("grade", "exam", "a.txt", handout, "-o", "out", "--format", "json", status=3).stdout)
    assert [each["score"] for each in graded["papers"]] == [8]
    before = contents("out")
    assert "nothing was written" in examgen("grade", "exam", "typo.zip", "-o", "out", status=3).stderr
    assert contents("out") == before
    assert "hold keys" in examgen("grade", "exam", "a.txt", "-o", "exam/handout", status=2).stderr
