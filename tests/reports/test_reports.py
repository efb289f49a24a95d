import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from lxml import etree

from examgen.files.store import load_exam
from examgen.reports.statistics import misconceptions, part_statistics, rounded, scores
from tests.checker.classes import grade_files


@pytest.fixture
def exam(examgen):
    """Five students. The nth answers the first n parts rightly, and the rest by their first mistake or not at all."""
    Path("class.csv").write_text("id,name\n" + "".join(f"{n},<i>{n}</i>\n" for n in range(6)))
    examgen("make", "--topic", "access-link", "--roster", "class.csv", "--seed", "reports", "-o", "exam")
    exam = load_exam(Path("exam"))
    Path("in").mkdir()
    for n, paper in enumerate(exam.papers[:5]):
        answers = {part.id: part.key for part in list(paper.parts())[:n]}
        answers.setdefault("1a", " ".join(map(str, range(paper.questions[0].parts[0].form.length))))
        Path(f"in/{n}.txt").write_text(f"paper: {paper.code}\n" + "".join(f"{id}: {a}\n" for id, a in answers.items()))
    return exam


def test_statistics(exam):
    papers = grade_files(exam, [Path("in")]).papers
    assert [each.score for each in papers] == [0, 4, 6, 8, 10]
    assert scores(papers, 10).bands == [1, 1, 0, 1, 2]
    parts = part_statistics(papers)
    assert [part.facility for part in parts] == pytest.approx([0.8, 0.6, 0.4, 0.2])
    # 1a is 0 1 1 1 1 against the rests 0 0 2 4 6, so r = 2.4 / sqrt(0.8 * 27.2).
    assert parts[0].discrimination == pytest.approx(0.5145, abs=1e-4)
    assert [(each.name, each.students, each.parts) for each in misconceptions(papers)] == [
        ("link-to-caller", 1, [("", "1a")])
    ]


def test_the_report_and_the_feedback_pages(examgen, exam):
    examgen("grade", "exam", "in", "-o", "results")
    report = Path("results/report.html").read_text("utf-8")
    assert report.count("<svg") == 1
    assert "<td>5.6</td>" in report
    assert "Pointing the static link at the caller" in report and "link-to-caller" not in report
    assert re.search(r"Not handed in</h2>\s*<ul><li>5 &lt;i&gt;5", report)
    pages = sorted(Path("results/feedback").iterdir())
    keys = [f"<code>{part.key}</code>" for part in exam.papers[0].parts()]
    assert len(pages) == 5
    assert all(key in pages[0].read_text("utf-8") for key in keys)

    examgen("grade", "exam", "in/0.txt", "-o", "results", "--no-keys")
    (page,) = [path.read_text("utf-8") for path in Path("results/feedback").iterdir()]
    assert not any(key in page for key in keys)
    assert "<svg" not in page and "so its static link is frame" not in page
    assert "where a routine is declared, not on who calls it" in page


def text_of(path):
    if path.endswith(".docx"):
        with ZipFile(path) as word:
            return " ".join(etree.fromstring(word.read("word/document.xml")).itertext("{*}t"))
    return re.sub(r"<style.*?</style>|<.*?>", " ", Path(path).read_text("utf-8"), flags=re.DOTALL)


@pytest.mark.parametrize(
    ("lang", "other", "foreign"), [("en", "zh", r"[\u4e00-\u9fff]"), ("zh", "en", r"[a-z]+ [a-z]+")]
)
def test_the_report_is_wholly_in_the_exams_language(examgen, lang, other, foreign):
    Path("class.csv").write_text(f"id,name,lang,class\n1,A,{other},K10\n2,B,{lang},K2\n3,C,{lang},K2\n")
    examgen("make", "--topic", "access-link", "--roster", "class.csv", "--lang", lang, "--seed", "1", "-o", "exam")
    first, second, _ = load_exam(Path("exam")).papers
    Path("1.txt").write_text(f"paper: {first.code}\n1a: {' '.join(next(first.parts()).mistakes[0].answer)}\n1b: x y")
    Path("2.txt").write_text(f"paper: {second.code}\n1a: {next(second.parts()).key}\n9z: 1")
    examgen("grade", "exam", "1.txt", "2.txt", "-o", "results", status=3)
    page, form = (text_of(f"results/report.{suffix}").replace("examgen grade", "") for suffix in ("html", "docx"))
    for text in (page, form):
        assert not re.search(foreign, text)
        assert {"en": "Pointing the static link at the caller", "zh": "把静态链指向调用者"}[lang] in text
        assert text.index("K2") < text.index("K10")
    assert re.search(r"1\.txt:3\W+1b", page) and "2.txt:3" in page
    assert re.search(
        {"en": "Enrolled +3 +Present +2 +Absent +1", "zh": "应考人数 +3 +实考人数 +2 +缺考人数 +1"}[lang], form
    )


def test_own_questions_of_a_stored_exam_are_listed_and_awaited(examgen):
    own = "{text: Define the handle of a sentence in a grammar., answer: So., points: 4}"
    Path("own.yaml").write_text(f"questions:\n  - {own}\n  - {{topic: heap}}")
    examgen("make", "own.yaml", "-o", "exam")
    Path("1.txt").write_text(f"paper: {load_exam(Path('exam')).papers[0].code}\n2a: 1 2 3")
    examgen("grade", "exam", "1.txt", "-o", "results")
    for text in map(text_of, ("results/report.html", "results/report.docx")):
        assert "Define the handle of a sentence in a grammar." in text and "1 answer on 1 paper" in text
    (page,) = Path("results/feedback").iterdir()
    assert "<strong>? / 4</strong>" in page.read_text("utf-8")


def test_a_half_is_rounded_up():
    assert [rounded(each, 2) for each in (1.125, 1.005, 2.675, 1.124)] == [1.13, 1.01, 2.68, 1.12]
