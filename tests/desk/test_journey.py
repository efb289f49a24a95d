"""A teacher goes from an empty folder to a gradebook in Chromium, by what the pages show.

With EXAMGEN_PICTURES naming a folder, each screen on the way is saved there as a picture.
"""

import csv
import os
import re
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import expect

from examgen.desk.pages import WORDING
from examgen.desk.setting import written
from examgen.errors import HAN
from examgen.files.store import load_exam
from examgen.generator.topics import all_kinds
from examgen.titles import Titles
from examgen.wording import wording_for

pytestmark = pytest.mark.needs("chromium")
PROGRAM = """program Main(output);
var g: integer;
  procedure Grow(x: integer);
  begin
    x := x + 3;
    g := g * 2
  end;
begin
  g := 4;
  Grow(g);
  writeln(g)
end."""
"""By value it prints 8, and by reference 14."""
TYPED = {
    "en": {
        "title": "Compilers, week 9",
        "question": "Why can a frame not always be freed on return?",
        "answer": "A closure may still refer to it.",
        "line": "Names closures",
        "reason": "The working is on the back.",
        "garbled": "see the margin",
        "roster": "id,name",
        "names": ["Student A", "Student B", "Student C", "Student D"],
    },
    "zh": {
        "title": "编译原理第九周测验",
        "question": "为什么过程返回时不一定能释放其活动记录？",
        "answer": "闭包可能仍在引用它。",
        "line": "提到闭包",
        "reason": "解题过程写在背面。",
        "garbled": "见草稿纸",
        "roster": "学号,姓名",
        "names": ["学生甲", "学生乙", "学生丙", "学生丁"],
    },
}
PROSE = """() => {
  const copy = document.body.cloneNode(true);
  const apart = "pre, code, svg, textarea, kbd, .mono, .language, .whereabouts, .terms input";
  copy.querySelectorAll(apart).forEach((each) => each.remove());
  const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT), found = [document.title];
  while (texts.nextNode()) found.push(texts.currentNode.data);
  for (const name of ["placeholder", "aria-label", "alt", "data-confirm"])
    copy.querySelectorAll(`[${name}]`).forEach((each) => found.push(each.getAttribute(name)));
  return found.join("\\n");
}"""
"""All that the page says, but for programs, the link to the other language, and the course's terms in both."""
FOREIGN = {"en": HAN, "zh": re.compile(r"(?:\b[A-Za-z][a-z]+,? ){2}[a-z]{2,}")}


@cache
def code_names():
    return re.compile("|".join([*map(str, all_kinds()), "program-[0-9a-f]{8}", r"\.yaml", r"\.json", "private/"]))


class Journey:
    """Finds each control by its words, and checks the language of each screen."""

    def __init__(self, page, lang, outside):
        self.page, self.lang, self.outside, self.seen = page, lang, outside, 0
        self.say, self.typed, self.titles = wording_for(lang, *WORDING).plain, TYPED[lang], Titles(lang)
        page.set_viewport_size({"width": 1280, "height": 720})
        page.on("dialog", lambda dialog: dialog.accept())

    def press(self, key, **values):
        self.click(self.say(key, **values))

    def click(self, text):
        self.page.locator("a, button, summary").filter(has_text=text, visible=True).first.click()

    def fill(self, key, text):
        self.page.get_by_label(self.say(key), exact=True).filter(visible=True).first.fill(text)

    def drop(self, key, files):
        for name, text in files.items():
            (self.outside / name).write_text(text, "utf-8")
        self.page.get_by_label(self.say(key)).set_input_files([self.outside / name for name in files])

    def download(self, control):
        with self.page.expect_download() as started:
            control.click()
        started.value.save_as(path := self.outside / started.value.suggested_filename)
        return path

    def sees(self, text):
        try:
            self.page.locator("main").get_by_text(text).filter(visible=True).first.wait_for()
        except PageTimeout:
            pytest.fail(f"{self.page.url} lacks {text!r}. It says:\n{self.page.locator('main').inner_text()}")
        self.page.wait_for_load_state()
        self.seen += 1
        if folder := os.environ.get("EXAMGEN_PICTURES"):
            self.page.screenshot(path=Path(folder, f"{self.lang}-{self.seen:02}.png"))
        prose = self.page.evaluate(PROSE).splitlines()
        assert [line for line in prose if FOREIGN[self.lang].search(line) or code_names().search(line)] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def reads(self, key, **values):
        self.sees(self.say(key, **values))


def set_questions(at):
    """Question 1 is generated and worth 4, question 2 is the teacher's and worth 6, and the program 2.5 + 7.5."""
    page, typed = at.page, at.typed
    at.reads("home.welcome.title")
    at.press("home.welcome.start")
    page.get_by_text(at.say("starting.nothing.title"), exact=True).click()
    at.fill("starting.name", typed["title"])
    at.reads("starting.from-ready")
    at.press("starting.create")
    at.reads("setting.list.empty")

    at.press("setting.add.first")
    at.click(at.titles.kind("scope", "output"))
    at.press("setting.sizes.short")
    at.reads("setting.topics.another")
    at.press("setting.topics.add")
    at.press("setting.back")
    at.fill("setting.question.points", "4")
    at.reads("setting.list.points", points=4)

    at.press("setting.add.own")
    at.fill("own-form.keys.text", typed["question"])
    at.fill("own-form.keys.points", "6")
    at.fill("own-form.keys.answer", typed["answer"])
    expect(page.locator("#preview")).to_contain_text(typed["answer"])
    at.reads("own-form.same")
    at.press("authoring.add")
    at.reads("setting.list.points", points=6)

    at.press("setting.add.program")
    at.fill("program-form.program", PROGRAM)
    page.get_by_role("radio", name=at.titles.kind("parameter-passing", "output")).check()
    for mode in ("value-result", "name"):
        page.get_by_label(at.say(f"program-form.modes.{mode}"), exact=True).uncheck()
    at.reads("program-form.suited")
    at.press("authoring.add")
    at.reads("setting.question.edit-program")

    at.press("setting.particulars.about")
    at.press("setting.particulars.convention")
    at.press("convention-form.ready.dragon.title")
    at.reads("convention-form.stated")
    at.press("convention-form.save")
    at.press("setting.preview.whole")
    at.reads("setting.preview.printed")


def make_papers(at):
    page, names = at.page, at.typed["names"]
    at.press("setting.to-papers")
    rows = [at.typed["roster"], *(f"{number},{name}" for number, name in enumerate(names[:3], 1))]
    at.drop("papers.roster.drop", {"class.csv": "\n".join(rows)})
    at.reads("papers.roster.count", count=3)
    page.get_by_role("button", name=at.say("papers.make.title")).click()
    at.reads("papers.for-students")
    printer = page.locator("form", has_text=at.say("papers.parcels.printer.title"))
    assert at.download(printer.get_by_role("button")).read_bytes().startswith(b"%PDF")

    at.press("papers.tabs.amending.late")
    at.fill("papers.roster.id", "4")
    at.fill("papers.roster.name", names[3])
    at.reads("papers.late.one")
    at.press("papers.late.add", count=1)
    at.reads("papers.reprint.title", count=1)

    at.press("papers.tabs.amending.swapping")
    page.get_by_role("radio", name=at.titles.kind("scope", "output")).check()
    page.get_by_label(at.say("papers.swap.whose")).select_option(index=1)
    at.reads("papers.swap.about")
    page.get_by_role("button", name=at.say("papers.swap.go")).click()
    at.reads("papers.reprint.title", count=2)


def sheets(exam, typed):
    """All have question 1 right. The second garbles 3a, the third gives 8 for 3b, and the fourth hands nothing in."""
    for paper, (by_value, by_reference) in zip(exam.papers, [(8, 14), (typed["garbled"], 14), (8, 8)], strict=False):
        answers = {part.id: part.key for part in paper.questions[0].parts}
        answers |= {"paper": paper.code, "2a": typed["answer"], "3a": by_value, "3b": by_reference}
        lines = (f"{id}: {answers[id]}\n" for id in sorted(answers, key=lambda id: id != "paper"))
        yield f"{paper.student.id}.txt", "".join(lines)


def grade(at, exam):
    page, typed = at.page, at.typed
    at.press("home.next.grading")
    at.drop("grading.drop", dict(sheets(exam, typed)))
    at.reads("grading.sheets", count=3)
    at.press("grading.next.queue", count=1)
    at.sees(typed["garbled"])
    page.keyboard.press("r")
    at.reads("queue.clear")
    page.keyboard.press("u")
    at.reads("queue.unread", part="3a")
    page.keyboard.press("w")
    at.press("grading.next.own")

    at.press("marking.rubric.write")
    at.fill("marking.rubric.points", "4")
    at.fill("marking.rubric.text", typed["line"])
    page.keyboard.press("Enter")
    at.reads("marking.rubric.none-moved")
    at.press("marking.rubric.close")
    at.reads("marking.waiting", count=3)
    page.keyboard.type("f\n1\n0")
    at.reads("marking.part-done", part="2")

    at.press("grading.tabs.students")
    at.reads("appeal.states.missing")
    at.click(typed["names"][2])
    part = page.locator("#part-3b")
    part.get_by_text(at.say("appeal.change")).click()
    at.fill("appeal.new-mark", "1")
    at.fill("rulings.reason", typed["reason"])
    page.keyboard.press("Enter")
    at.reads("appeal.done", before=6.5, after=7.5)
    at.press("grading.tabs.rulings")
    at.sees(typed["reason"])


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(written, "new_seed", lambda: "the journey's seed")
    monkeypatch.setattr(written, "urandom", Random(1).randbytes)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_from_an_empty_folder_to_a_gradebook(examgen, folder, address, page, lang, tmp_path_factory):
    at = Journey(page, lang, tmp_path_factory.mktemp("outside"))
    page.goto(address)
    if lang == "zh":
        at.click("中文")
    set_questions(at)
    make_papers(at)
    (exam,) = folder.glob("[!.]*")
    grade(at, load_exam(exam))

    at.press("steps.results")
    at.reads("results.downloads")
    labels = ["CSV", "Excel", "Word", at.say("results.with-keys"), at.say("results.grades-file")]
    book, *zips, moodle = (at.download(page.get_by_role("button", name=each, exact=True)) for each in labels)
    workbook, report, feedback = (ZipFile(BytesIO(each.read_bytes())) for each in zips)
    assert "xl/workbook.xml" in workbook.namelist() and "word/document.xml" in report.namelist()
    assert len(feedback.namelist()) == 3
    heading, *rows = csv.reader(book.read_text("utf-8-sig").splitlines())
    total = heading.index({"en": "Total", "zh": "总分"}[lang])
    # 4 + 6 + 2.5 + 7.5, then 4 + 4 + 0 + 7.5, then 4 + 0 + 2.5 + 1.
    assert [(row[1], row[total]) for row in rows] == list(
        zip(at.typed["names"], ["20", "15.5", "7.5", ""], strict=True)
    )
    examgen("grade", exam, "-o", out := at.outside / "results")
    assert book.read_bytes() == (out / "gradebook.csv").read_bytes()
    assert moodle.read_bytes() == (out / "moodle-grades.csv").read_bytes()
    at.click("examgen")
    at.reads("home.next.results")
