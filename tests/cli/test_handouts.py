"""What students are handed, in each format."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

import docx
import pikepdf
import pytest

from examgen.verify.tools.running import run_tool
from tests.cli.exams import MAKE_CLASS, NASTY, SEED, formats, stored

pytestmark = pytest.mark.usefixtures("class_files")
POPPLER = [(["pdftotext"], ["-"]), (["pdfinfo", "-meta"], []), (["pdfinfo"], [])]


def text_of(path):
    """All that a file holds, its metadata too."""
    if path.suffix == ".pdf":
        return "".join(run_tool([*tool, path.resolve(), *out], Path()) for tool, out in POPPLER)
    if path.suffix == ".docx":
        with ZipFile(path) as word:
            return "".join(word.read(name).decode("utf-8", "replace") for name in word.namelist())
    return path.read_text("utf-8")


@pytest.mark.needs("pdftotext")
def test_the_handout_holds_no_key_and_no_seed_and_names_stay_text(examgen):
    examgen(*MAKE_CLASS, *formats("markdown", "latex", "html", "pdf", "docx", "json"))
    papers = stored().papers
    secrets = [SEED, *(part.key for paper in papers for part in paper.parts() if len(part.key) > 10)]
    secrets += [wrong.name for paper in papers for part in paper.parts() for wrong in part.mistakes]
    handed_out = list(Path("exam/handout").iterdir())
    assert len(handed_out) == 5 * 6 + 1
    for path in handed_out:
        text = re.sub(r"\s+", " ", text_of(path))
        assert [secret for secret in secrets if secret in text] == [], path
    solutions = [text_of(path) for path in Path("exam/private/solutions").glob("001*")]
    assert solutions and all(papers[0].questions[0].parts[0].key in text for text in solutions)

    own = {path.suffix: path for path in handed_out if path.name.startswith("001-1_1_input_x_emph_y_b_up-")}
    assert NASTY in text_of(own[".pdf"])
    assert any(NASTY in paragraph.text for paragraph in docx.Document(str(own[".docx"])).paragraphs)
    assert "#emph[y] &lt;b&gt;" in text_of(own[".html"])
    assert r"\input{x}" not in text_of(own[".tex"])
    assert ",'=1+1" in Path("exam/private/marks.csv").read_text("utf-8")


@pytest.mark.needs("pdftotext")
def test_in_the_printers_file_each_paper_starts_a_sheet_and_no_listing_is_split(examgen):
    examgen(*MAKE_CLASS, "--format", "pdf", "--page", "letter")
    Path("late.csv").write_text("id,name\n006,F")
    examgen("add", "exam", "--roster", "late.csv")
    pages = run_tool(["pdftotext", "exam/handout/all-papers.pdf", "-"], Path()).split("\f")
    starts = [next(index for index, page in enumerate(pages) if paper.code in page) for paper in stored().papers]
    assert len(starts) == 6 and starts == sorted(starts) and all(start % 2 == 0 for start in starts)
    assert all(("Main(output)" in page) == ("end." in page.replace("to end.", "")) for page in pages)
    with pikepdf.open("exam/handout/all-papers.pdf") as joined:
        assert {tuple(map(float, page.mediabox[2:])) for page in joined.pages} == {(612, 792)}


@pytest.mark.needs("chromium")
def test_the_html_paper_is_filled_in_saved_and_graded(examgen, page):
    examgen(*MAKE_CLASS, "--format", "html")
    paper = stored().papers[1]
    page.goto(next(Path("exam/handout").glob("002*.html")).resolve().as_uri())
    for part in paper.parts():
        boxes = page.locator(f'input[name="{part.id}"]').all()
        for box, entry in zip(boxes, part.accept[0] if part.form.labels else [part.key], strict=True):
            box.fill(entry)
    page.locator('input[name="1c"]').first.fill("")
    page.reload()
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as("saved.txt")
    (graded,) = json.loads(examgen("grade", "exam", "saved.txt", "--format", "json").stdout)["papers"]
    assert graded["student"]["id"] == "002"
    assert [part["id"] for part in graded["parts"] if part["verdict"] != "right"] == ["1c"]
