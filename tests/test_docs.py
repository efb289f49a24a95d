import re
import shlex
from pathlib import Path

import pytest

from docs.__main__ import overviews, topic_pages
from examgen.cli import main
from examgen.files.store import load_exam
from examgen.generator.topics import TOPICS
from tests.support import zipped

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("docs/topics/*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r'(?:\]\(|src=")([^)"#:]*)(?:#([^)]*))?[)"]', re.sub(r"`.*?`", "", prose(page))):
        path = page.parent / (target or page.name)
        assert path.exists() and (not anchor or anchor in anchors(path)), f"{target}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_and_options_exist(page):
    for name, rest in re.findall(r"(?:^|`)examgen ([a-z]+)\b([^`#\n]*)", commands_in(page), re.MULTILINE):
        known = {option for parameter in main.commands[name].params for option in parameter.opts}
        assert set(re.findall(r" (--?[a-z][a-z-]*)", rest)) <= {*known, "--help"}, name + rest


def commands_in(page):
    return "\n".join(re.findall(r"```.*?```|`[^`\n]*`", page.read_text("utf-8"), re.DOTALL))


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topics_page_and_sample_are_current(topic):
    for path, text in topic_pages(topic):
        assert path.read_text("utf-8") == text, "run python -m docs"
    assert re.findall("made: (.*) -->", (ROOT / f"docs/topics/{topic}.md").read_text("utf-8")) == ["kinds", "mistakes"]


def test_the_lists_and_counts_are_current():
    for path, text in overviews():
        assert path.read_text("utf-8") == text, "run python -m docs"


def test_the_chinese_quick_start_runs(examgen):
    page = (ROOT / "docs/quick-start.zh.md").read_text("utf-8")
    Path("class.csv").write_text(re.search(r"```csv\n(.*?)```", page, re.DOTALL)[1], "gbk")
    commands = re.findall(r"^examgen (.*)", "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL)), re.MULTILINE)
    for command in commands:
        if command.startswith("grade"):
            marks, parts = Path("midterm/private/marks.csv"), len(list(load_exam(Path("midterm")).papers[0].parts()))
            marks.write_text(marks.read_text("utf-8").replace("学生甲" + "," * parts, "学生甲" + ",1" * parts), "utf-8")
        examgen(*shlex.split(command))
    assert "已评阅 1 份，未交卷 1 人" in Path("results/report.html").read_text("utf-8")


def test_the_commands_of_the_teachers_page_run(examgen):
    page = (ROOT / "docs/teachers.md").read_text("utf-8")
    for name, content in re.findall(r"`([\w./]+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        Path(Path(name).name).write_text(content, "utf-8")
    for command in re.findall(r"^examgen (.*?)(?:  #.*)?$", page, re.MULTILINE):
        if command.startswith("grade") and not Path("submissions.zip").exists():
            paper = load_exam(Path("midterm")).papers[0]
            sheet = f"paper: {paper.code}\n1a: {paper.questions[0].parts[0].key}"
            Path("submissions.zip").write_bytes(zipped({"a.txt": sheet}))
        examgen(*shlex.split(command))
    assert {path.name for path in Path("results").glob("[!.]*")} == {
        "feedback",
        "gradebook.csv",
        "gradebook.xlsx",
        "moodle-grades.csv",
        "report.docx",
        "report.html",
    }
    assert Path("make-up/handout/all-papers.pdf").exists()
