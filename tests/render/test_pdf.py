import re
from io import BytesIO

import pikepdf
import pytest
from msgspec.structs import replace
from PIL import Image

from examgen import ExamgenError
from examgen.document import Listing, Paragraph, Picture, code, table
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.blueprint_file import load_blueprint
from examgen.generator.dealer import make_exam
from examgen.generator.topics import all_kinds
from examgen.render import outline, pdf
from examgen.render.items import Document, Heading, NewPage, Together
from examgen.verify.tools.running import run_tool


def dealt(blueprint, count, **changes):
    return make_exam(replace(load_blueprint(blueprint), **changes), "tests", count).papers


def pages_of(data, folder, *options):
    (folder / "read.pdf").write_bytes(data)
    return run_tool(["pdftotext", *options, "read.pdf", "-"], folder).split("\f")[:-1]


def type_sizes(data):
    """The sizes at which each font is used."""
    with pikepdf.open(BytesIO(data)) as file:
        return {
            (str(page.Resources.Font[name].BaseFont), round(float(size), 2))
            for page in file.pages
            for (name, size), _ in pikepdf.parse_content_stream(page, "Tf")
        }


@pytest.mark.needs("pdftotext")
@pytest.mark.parametrize(("lang", "heading"), [("en", r"Question \d+ \("), ("zh", r"第 ?\d+ ?题 ?（10")])
def test_the_midterm_takes_eight_pages_of_readable_type_and_splits_no_question(lang, heading, tmp_path):
    for paper in dealt("midterm", 6, lang=lang):
        data = pdf.render(outline.handout_document(paper))
        pages = pages_of(data, tmp_path, "-layout")
        assert len(paper.questions) == 10 and len(pages) <= 8
        assert all(re.match(heading, page.strip()) for page in pages[1:])
        assert all(size >= (8.5 if "Mono" in font or "CJK" in font else 10) for font, size in type_sizes(data))


@pytest.mark.parametrize(("style", "lang"), [("plain", "en"), ("zh-university", "zh")])
def test_two_short_questions_take_at_most_two_pages_and_mostly_one(style, lang):
    kinds = [Entry(str(name), size="short") for name in all_kinds()]
    pages = []
    for pair in zip(kinds, kinds[1:] + kinds[:1], strict=True):
        (paper,) = make_exam(Blueprint(pair, lang, title="Quiz", time="15", style=style), "tests").papers
        with pikepdf.open(BytesIO(pdf.render(outline.handout_document(paper)))) as file:
            pages.append(len(file.pages))
    assert max(pages) <= 2 and pages.count(1) > 0.7 * len(pages)


@pytest.mark.needs("pdftotext")
def test_a_sealed_paper_has_the_particulars_on_the_front_of_each_sheet(tmp_path):
    [paper] = dealt("final-zh", 1)
    pages = ["".join(page.split()) for page in pages_of(pdf.render(outline.handout_document(paper)), tmp_path, "-raw")]
    for number, page in enumerate(pages, 1):
        assert f"第{number}页共{len(pages)}页" in page and "密封线内不要答题" in page
        assert ("学号" in page) == (number % 2 == 1)


@pytest.mark.needs("pdftotext")
def test_what_is_too_long_or_too_wide_for_a_page_is_printed_whole(tmp_path):
    listing = Listing("\n".join([*(f"line{number}" for number in range(200)), "Z" * 300]), numbered=True)
    rows = table(("a", "b"), *((f"row{number}", "cell " * 40) for number in range(90)))
    said = "".join(pages_of(pdf.render(Document([Together((listing, rows, Paragraph(("prose " * 3000,))))])), tmp_path))
    assert [said.count(word) for word in ("line", "Z", "row", "cell", "prose")] == [200, 300, 90, 3600, 3000]


@pytest.mark.needs("pdftotext")
def test_the_cells_of_a_row_are_level_whatever_their_fonts(tmp_path):
    rows = table(("a", "b"), *((f"row{number}", code(f"x{number}")) for number in range(30)))
    [page] = pages_of(pdf.render(Document([rows])), tmp_path, "-layout")
    assert re.findall(r"row(\d+) +x(\d+)", page) == [(str(number),) * 2 for number in range(30)]


@pytest.mark.parametrize("format", ["png", "jpeg"])
def test_a_picture_is_printed_with_all_its_pixels(format):
    Image.new("RGB", (300, 200), "red").save(image := BytesIO(), format)
    with pikepdf.open(BytesIO(pdf.render(Document([Picture(image.getvalue(), format, 150, 100)])))) as file:
        streams = [each for each in file.objects if isinstance(each, pikepdf.Stream)]
        assert [(each.Width, each.Height) for each in streams if each.get("/Subtype") == "/Image"] == [(300, 200)]


@pytest.mark.needs("pdftotext")
def test_the_printers_file_starts_each_handout_on_a_sheet_and_stores_equal_things_once(tmp_path):
    one, two = (
        pdf.render(Document(items))
        for items in ([Paragraph(("a",))], [Paragraph(("b",)), NewPage(), Paragraph(("c",))])
    )
    whole = b"".join(pdf.for_the_printer([one, two, *[one] * 20]))
    with pikepdf.open(BytesIO(whole), attempt_recovery=False) as file:
        assert file.check_pdf_syntax() == []
    assert [page.split("\n")[0] for page in pages_of(whole, tmp_path)] == ["a", "", "b", "c", *["a", ""] * 20]
    assert len(whole) < 3 * len(one) + len(two)


def test_a_character_that_no_font_has_is_an_error_that_names_the_font_to_install():
    with pytest.raises(ExamgenError, match="Noto Serif CJK SC"):
        pdf.render(Document([Paragraph(("\U000323af",))]))


@pytest.mark.needs("pdftotext")
def test_a_long_pdf_is_numbered_straight_through(tmp_path):
    items = [item for number in range(500) for item in (Heading(2, (f"Title {number}",)), Paragraph(("text",)))]
    (tmp_path / "long.pdf").write_bytes(pdf.render(Document(items)))
    *pages, _ = run_tool(["pdftotext", "long.pdf", "-"], tmp_path).split("\f")
    assert [int(page.split()[-1]) for page in pages] == list(range(1, len(pages) + 1))
    assert "".join(pages).count("Title") == 500
