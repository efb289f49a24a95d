import json
import re
from pathlib import Path

import pytest

from examgen.verify.tools.running import run_tool
from tests.render.own import ODD, write_blueprint

pytestmark = pytest.mark.needs("chromium")


def opened(examgen, page, *arguments):
    examgen("make", *arguments, "--seed", "a test of pages", "--format", "html", "-o", "exam")
    page.goto(next(Path("exam/handout").glob("*.html")).resolve().as_uri())


def test_parts_stand_beside_their_listing_and_under_it_on_a_phone(examgen, page):
    opened(examgen, page, "--topic", "scope")
    for width, are_beside in ((1200, True), (360, False)):
        page.set_viewport_size({"width": width, "height": 800})
        listing, box = (page.locator(each).first.bounding_box() for each in (".listing", "[data-part] input"))
        assert (box["y"] < listing["y"] + listing["height"]) == are_beside
        assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("style", ["plain", "zh-university"])
def test_a_free_answer_is_saved_as_one_answer(examgen, page, style):
    opened(examgen, page, write_blueprint(style=style))
    assert ODD in page.inner_text("main") and page.evaluate("document.images[0].naturalWidth") == 300
    page.fill("[name=student]", "007")
    page.fill("[name='1a']", "first\n2a: 9\n# third\npaper: OTHER\n")
    page.fill("[name='3a']", "with no lines on paper")
    page.reload()
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as("saved.txt")
    results = json.loads(examgen("grade", "exam", "saved.txt", "--format", "json", status=0).stdout)
    [graded] = results["papers"]
    answers = {part["id"]: part["typed"] for part in graded["parts"] if part["typed"]}
    assert answers == {"1a": "first ⏎ 2a: 9 ⏎ # third ⏎ paper: OTHER", "3a": "with no lines on paper"}
    assert graded["student"]["id"] == "007" and graded["parts"][0]["verdict"] == "pending"


@pytest.mark.needs("pdftotext")
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_midterm_prints_on_eight_pages_each_with_its_code(examgen, page, lang):
    opened(examgen, page, "midterm", "--lang", lang)
    page.pdf(path="paper.pdf", prefer_css_page_size=True)
    *pages, _ = run_tool(["pdftotext", "paper.pdf", "-"], Path()).split("\f")
    code = page.get_attribute("main", "data-code")
    assert len(pages) <= 8
    assert all(re.search(rf"{code}\W+{number}\W+{len(pages)}", text) for number, text in enumerate(pages, 1))
