import json
import subprocess
import sys
from pathlib import Path

import pytest

import examgen as api
from examgen.files import store

MAKE = ("make", "--topic", "access-link")


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def keys(paper):
    parts = [part for question in paper["questions"] for part in question["parts"]]
    return f"paper: {paper['code']}\n" + "".join(f"{part['id']}: {part['answer']}\n" for part in parts)


@pytest.fixture
def papers(examgen):
    examgen(*MAKE, "-n", 3, "--papers", 3, "--format", "json", "--format", "markdown", "-o", "quiz")
    return json.loads(Path("quiz/private/summary.json").read_text("utf-8"))["papers"]


def test_make_prints_questions_then_solutions_and_names_the_seed(examgen):
    first = examgen(*MAKE)
    assert 0 < first.stdout.index("## Question 1") < first.stdout.index("## Solution 1")
    assert examgen(*MAKE, "--seed", first.stderr.split()[-1]).stdout == first.stdout != examgen(*MAKE).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_the_keys_earn_everything_in_any_encoding(examgen, papers, encoding):
    Path("a.txt").write_text("# 我的答案，请老师批改\n" + keys(papers[1]).lower(), encoding, newline="\r\n")
    (graded,) = json.loads(examgen("grade", "quiz", "a.txt", "--format", "json").stdout)["papers"]
    assert (graded["code"], graded["score"], graded["out_of"]) == (papers[1]["code"], 30, 30)


def test_a_blank_sheet_is_no_fault(examgen, papers):
    assert "0 / 30" in examgen("grade", "quiz", f"quiz/handout/{papers[0]['code']}.txt").stdout


def test_one_bad_sheet_does_not_stop_the_others(examgen, papers):
    code = papers[0]["code"]
    Path("binary.txt").write_bytes(bytes(range(256)))
    Path("typo.txt").write_text(f"paper: {code[:5]}0\n1a: 1")
    Path("good.txt").write_text(f"paper: {code}\n1a: up one\n9z: 1")
    names = ["binary.txt", "missing.txt", "typo.txt", "good.txt"]
    result = json.loads(examgen("grade", "quiz", *names, "--format", "json", status=3).stdout)
    assert [paper["file"] for paper in result["papers"]] == ["good.txt"]
    assert [(each["code"], each["file"], each["line"]) for each in result["problems"]] == [
        ("unreadable-file", "binary.txt", None),
        ("unreadable-answer", "good.txt", 2),
        ("unknown-part", "good.txt", 3),
        ("unreadable-file", "missing.txt", None),
        ("unknown-paper", "typo.txt", 1),
    ]
    assert f"Did you mean '{code}'?" in result["problems"][-1]["message"]


def test_render_gives_what_make_would_have(examgen):
    examgen(*MAKE, "--seed", "a long enough seed", "--format", "latex", "--format", "markdown", "-o", "both")
    examgen(*MAKE, "--seed", "a long enough seed", "-o", "later")
    examgen("render", "later", "--format", "latex")
    assert files("later") == files("both")


def test_only_force_overwrites_an_exam(examgen, papers):
    before = files("quiz")
    assert "--force" in examgen(*MAKE, "-o", "quiz", status=1).stderr
    assert files("quiz") == before
    assert "seed is short" in examgen(*MAKE, "-o", "quiz", "--force", "--seed", 1).stderr
    assert len(list(Path("quiz/private/papers").iterdir())) == 1


def test_an_interrupted_run_leaves_the_old_exam_whole(examgen, papers):
    def interrupted():
        yield "handout/x.md", "x"
        raise KeyboardInterrupt

    before = files("quiz")
    with pytest.raises(KeyboardInterrupt):
        store.save_exam(store.load_exam(Path("quiz")), Path("quiz"), interrupted(), force=True)
    assert files("quiz") == before


@pytest.mark.parametrize(("content", "cause"), [('{"format": 2}', "newer examgen"), ('{"form', "damaged")])
def test_an_exam_that_cannot_be_opened(examgen, papers, content, cause):
    Path("quiz/private/exam.json").write_text(content)
    assert cause in examgen("render", "quiz", status=1).stderr


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["make", "--topic", "acess-link"], 1, "Did you mean 'access-link'?"),
        (["make", "--topic", "access-link:stak"], 1, "Did you mean 'stack'?"),
        ([*MAKE, "--papers", "1000000"], 1, "20,000 papers"),
        ([*MAKE, "--format", "json", "--format", "latex"], 2, "-o"),
        ([*MAKE, "-o", "x" * 300], 1, "too long"),
        ([*MAKE, "--seed", "\udcd6"], 2, "cannot be printed"),
        (["make"], 2, "--topic"),
        (["grade", "nowhere", "a.txt"], 1, "no exam here"),
        (["run", "nothing.pas"], 1, "nothing.pas: cannot read it"),
        (["run", "a.pas", "--stop", "x"], 2, "9:2"),
    ],
)
def test_bad_input(examgen, arguments, status, said):
    assert said in examgen(*arguments, status=status).stderr


def test_topics(examgen):
    listed = json.loads(examgen("topics", "--format", "json").stdout)
    assert listed["topics"][0] == {"name": "access-link", "kinds": ["stack", "formula", "draw"]}
    assert all(topic["name"] in examgen("topics").stdout for topic in listed["topics"])


def test_the_python_api(tmp_path):
    (paper,) = api.make("access-link", seed=1, folder=tmp_path)["papers"]
    (tmp_path / "a.txt").write_text(keys(paper))
    assert api.grade(tmp_path, tmp_path / "a.txt")["papers"][0]["score"] == 10
    assert api.run("program T; begin writeln(6 * 7) end.")["output"] == [42]
    with pytest.raises(api.ExamgenError, match="Did you mean 'hard'"):
        api.make("access-link", difficulty="harder")


def test_making_a_question_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "examgen", *MAKE]
    imported = {
        line.split("|")[-1].strip()
        for line in subprocess.run(command, capture_output=True, text=True).stderr.split("\n")
    }
    assert "msgspec" in imported
    assert imported.isdisjoint({"sympy", "lark", "jinja2", "charset_normalizer", "typst", "flask", "openpyxl", "docx"})


def test_force_never_removes_a_folder_that_is_no_exams(examgen):
    Path("course/private").mkdir(parents=True)
    Path("course/private/notes.txt").write_text("mine")
    assert "not part of an exam" in examgen(*MAKE, "-o", "course", "--force", status=1).stderr
    assert files("course") == {"private/notes.txt": b"mine"}


def test_papers_with_other_keys_have_other_codes():
    made = (api.make("access-link:formula", seed=1, convention=name) for name in ("standard", "pl0"))
    assert len({exam["papers"][0]["code"] for exam in made}) == 2
