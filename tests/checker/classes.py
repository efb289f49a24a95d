"""A small exam whose keys can be seen at a glance, and a short way to grade files against it."""

from examgen import codes
from examgen.checker.grading.pile import apply_rulings, mark_pile
from examgen.checker.grading.sittings import Sitting, typed_parts
from examgen.checker.intake.files import read_submissions
from examgen.exam import Form, Paper, Question, Student
from examgen.reports.class_report import IN_THE_PAPERS_LANGUAGE
from tests.checker.parts import make_part, numbers
from tests.model.causes import can_be_chinese
from tests.shelved import exam_of as exam

ANN, BO, CHEN = Student("007", "Ann Lee"), Student("ab12", "Bo"), Student("0031", "陈一")
A, B, C, OLD = map(codes.derive, "abcd")
KEYS = ("0 1 0 2", "0 1 1 3")
"""Of part 1a, worth 4, in each version. The key of 1b, worth 2, is 5."""


def paper(code, student=None, version=0, lang="en"):
    links = make_part(KEYS[version], numbers(4), mistakes=[("oldest-frame", "0 1 2 1")])
    parts = (links, make_part("5", Form(), points=2, id="1b"))
    return Paper(code, lang, (Question(1, "topic", "kind", "easy", f"v{version}", (), parts, ()),), student, version)


CLASS = exam(paper(A, ANN), paper(B, BO, 1), paper(C, CHEN, lang="zh"))


def grade(folder, files, exam=CLASS, rulings=None):
    for name, content in files.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    adjustments = folder / "adjustments.yaml"
    adjustments.write_text(rulings or "", "utf-8")
    return grade_files(exam, [folder / name for name in files], adjustments)


def grade_files(exam, paths, adjustments=None):
    return grade_submissions(exam, read_submissions(paths, typed_parts([Sitting(exam)])), adjustments)


def grade_submissions(exam, submissions, adjustments=None):
    """Against an exam that need not be stored."""
    sitting = Sitting(exam, adjustments)
    rulings = {sitting: sitting.rulings()}
    return apply_rulings(mark_pile(submissions, rulings), rulings)


def scores(results):
    return [(graded.student, graded.score) for graded in results.papers]


def problems(results):
    """Their codes and lines. Each must have its Chinese, unless it is what the student is told."""
    assert all(can_be_chinese(each.message) for each in results.problems if each.code not in IN_THE_PAPERS_LANGUAGE)
    return [(problem.code, problem.line) for problem in results.problems]
