"""Grading a pile of submissions against an exam. What cannot be graded is listed, and stops nothing else."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from examgen import codes
from examgen.checker.marking import Mark, mark_question
from examgen.checker.sheets import read_sheets
from examgen.checker.submission import Problem, Submission
from examgen.document import plain
from examgen.errors import ExamgenError, did_you_mean
from examgen.exam import Exam, Paper
from examgen.files.text import read_text
from examgen.wording import wording_for


class Graded(Struct, frozen=True):
    submission: Submission
    paper: Paper
    marks: list[Mark]

    @property
    def score(self) -> float:
        return sum(mark.score for mark in self.marks)

    @property
    def provisional(self) -> bool:
        return any(mark.verdict == "unreadable" for mark in self.marks)


class Results(Struct, frozen=True):
    papers: list[Graded]
    problems: list[Problem]


def grade_files(exam: Exam, paths: Iterable[Path]) -> Results:
    results, papers = Results([], []), {paper.code: paper for paper in exam.papers}
    for found in _read(paths):
        for outcome in (found,) if isinstance(found, Problem) else _grade(found, papers):
            if isinstance(outcome, Problem):
                results.problems.append(outcome)
            else:
                results.papers.append(outcome)
    return results


def _read(paths: Iterable[Path]) -> Iterator[Submission | Problem]:
    for path in paths:
        if path.is_dir():
            yield from _read(sorted(each for each in path.iterdir() if not each.name.startswith(".")))
            continue
        try:
            yield from read_sheets(read_text(path), str(path))
        except ExamgenError as error:
            yield Problem("unreadable-file", str(path), None, error.cause)


def _grade(submission: Submission, papers: dict[str, Paper]) -> Iterator[Graded | Problem]:
    file, code = submission.file, re.sub(r"[\W_]", "", submission.code).upper()
    paper = papers.get(code) if code or len(papers) > 1 else next(iter(papers.values()))
    if paper is None:
        yield Problem("unknown-paper", file, submission.line, _why_unknown(code, papers))
        return

    words, typed = wording_for(paper.lang, "marks"), {id: each.text for id, each in submission.answers.items()}
    marks = [mark for question in paper.questions for mark in mark_question(question, typed, words)]
    yield Graded(submission, paper, marks)
    for mark in marks:
        if mark.verdict == "unreadable":
            line = submission.answers[mark.part.id].line
            yield Problem("unreadable-answer", file, line, f"{mark.part.id}: {plain(mark.feedback[0])}")
    ids = {mark.part.id for mark in marks}
    for id, answer in submission.answers.items():
        if answer.text and id not in ids:
            yield Problem("unknown-part", file, answer.line, f"paper {paper.code} has no part {id}.")


def _why_unknown(code: str, papers: dict[str, Paper]) -> str:
    if not code:
        return "the sheet has no paper code. Add a line such as 'paper: K7M2QX'."
    if codes.is_well_formed(code):
        return f"paper {code} is not one of this exam's."
    return f"the paper code {code[:20]} is mistyped.{did_you_mean(code, papers)}"
