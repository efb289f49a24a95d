"""Graded papers as text for people and as JSON for scripts."""

import json
import textwrap
from typing import Any

from msgspec import to_builtins

from examgen.checker.grading import Graded, Results
from examgen.checker.marking import Mark
from examgen.columns import pad
from examgen.document import plain
from examgen.exam import FORMAT, tidy
from examgen.wording import wording_for

MARGIN, LINE = 16, 100


def results_text(results: Results) -> str:
    return "\n".join(map(_paper_text, results.papers))


def _paper_text(graded: Graded) -> str:
    words, submission = wording_for(graded.paper.lang, "marks"), graded.submission
    who = "  ".join(filter(None, [words.plain("paper", code=graded.paper.code), submission.student, submission.file]))
    total = f"{tidy(graded.score)} / {tidy(graded.paper.points)}"
    lines = [f"{pad(who, 54)}  {total}" + (f", {words.plain('provisional')}" if graded.provisional else ""), ""]
    for mark in graded.marks:
        head = f"{mark.part.id:<4}{tidy(mark.score)} / {tidy(mark.part.points)}"
        feedback = [line for text in mark.feedback for line in textwrap.wrap(plain(text), LINE - MARGIN)]
        lines += [pad(head if index == 0 else "", MARGIN) + line for index, line in enumerate(feedback)]
    return "".join(char if char.isprintable() or char == "\n" else " " for char in "\n".join(lines)) + "\n"


def results_json(results: Results) -> str:
    data = {"format": FORMAT, "papers": list(map(_paper, results.papers)), "problems": to_builtins(results.problems)}
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def _paper(graded: Graded) -> dict[str, Any]:
    submission = graded.submission
    return {
        "code": graded.paper.code,
        "student": {"id": submission.student, "name": ""} if submission.student else None,
        "file": submission.file,
        "line": submission.line,
        "score": tidy(graded.score),
        "out_of": tidy(graded.paper.points),
        "provisional": graded.provisional,
        "parts": list(map(_part, graded.marks)),
    }


def _part(mark: Mark) -> dict[str, Any]:
    return {
        "id": mark.part.id,
        "typed": mark.typed,
        "score": tidy(mark.score),
        "out_of": tidy(mark.part.points),
        "verdict": mark.verdict,
        "mistakes": [wrong.name for wrong in mark.mistakes],
        "feedback": [plain(text) for text in mark.feedback],
    }
