"""Graded papers as text for people and as JSON for scripts."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from msgspec import json
from msgspec.structs import asdict

from examgen.checker.grading.graded import Graded
from examgen.checker.grading.pile import Results
from examgen.checker.grading.regrading import Change
from examgen.checker.marking.marks import Mark
from examgen.columns import pad
from examgen.document import Text, plain
from examgen.exam import json_text, tidy
from examgen.files.text import printable
from examgen.wording import Wording, wording_for

MARGIN, WIDTH = 16, 84
LINES = re.compile(rf"\S.{{0,{WIDTH - 1}}}(?= |$)|\S{{{WIDTH}}}")
"""As many words as fit, or a piece of a longer one. For a class, `textwrap` would take as long as the marking."""


def results_text(results: Results) -> Iterator[str]:
    """Each paper's marks and feedback, then who handed nothing in and what the rulings changed, piece by piece."""
    words = wording_for(results.sittings[0].exam.lang, "marks")
    lists = {"missing": list(map(str, results.missing)), "changes": [_change(each, words) for each in results.changes]}
    ends = [
        _lines([words.plain(f"listed.{name}", count=len(items)), *(f"  {each}" for each in items)])
        for name, items in lists.items()
        if items
    ]
    for at, piece in enumerate(chain(map(_paper_text, results.papers), ends)):
        yield "\n" + piece if at else piece


def _change(change: Change, words: Wording) -> str:
    part = words.plain("listed.bonus") if change.part == "bonus" else change.part
    after = words.plain("gradebook.dropped") if change.dropped else tidy(change.after)
    return f"{change.who}  {part}: {tidy(change.before)} -> {after}  ({change.reason})"


def _lines(lines: list[str]) -> str:
    return "".join(f"{printable(line)}\n" for line in lines)


def _paper_text(graded: Graded) -> str:
    words, submission = wording_for(graded.paper.lang, "marks"), graded.submission
    who = "  ".join(
        filter(
            None,
            [words.plain("paper", code=graded.paper.code), graded.sitting, str(graded.student or ""), submission.file],
        )
    )
    total = f"{tidy(graded.score)} / {tidy(graded.out_of)}"
    status = graded.status(words) + [words.plain("lateness.unknown")] * (graded.script.lateness == "unknown")
    lines, comments = [", ".join([f"{pad(who, 54)}  {total}", *status]), ""], graded.script.comments
    for mark in graded.marks:
        head = f"{mark.part.label:<4}{tidy(mark.score)} / {tidy(mark.part.points)}"
        lines += _beside(head, [*mark.feedback, *(words("comment", text=it) for it in comments.get(mark.part.id, ()))])
    closing = [words("bonus", marks=tidy(marks), reason=reason) for marks, reason in graded.extras]
    return _lines(lines + _beside("", [*closing, *(words("comment", text=it) for it in comments.get("", ()))]))


def _beside(head: str, sentences: list[Text]) -> list[str]:
    lines = [line for text in sentences for line in _wrapped(plain(text))]
    return [pad(head if index == 0 else "", MARGIN) + line for index, line in enumerate(lines)]


def _wrapped(sentence: str) -> list[str]:
    return LINES.findall(" ".join(sentence.split()))


def results_json(results: Results) -> Iterator[str]:
    """The document piece by piece, so that only one paper's is held at a time."""
    before, _, after = _without_papers(results).partition("[]")
    yield before + "["
    for at, graded in enumerate(results.papers):
        entry = json.format(json.encode(_paper(graded)), indent=1).decode()
        yield "," * bool(at) + f"\n{entry}".replace("\n", "\n  ")
    yield "\n " * bool(results.papers) + "]" + after


def _without_papers(results: Results) -> str:
    data = {
        "papers": [],
        "problems": [
            asdict(each) | {"file": printable(each.file), "message": printable(str(each.message))}
            for each in results.problems
        ],
        "missing": results.missing,
        "changes": [
            asdict(each) | {"before": tidy(each.before), "after": tidy(each.after)} for each in results.changes
        ],
        "superseded": list(map(_paper, results.superseded)),
    }
    return json_text(data)


def _paper(graded: Graded) -> dict[str, Any]:
    submission, comments = graded.submission, graded.script.comments
    return {
        "code": graded.paper.code,
        "student": graded.student,
        "sitting": graded.sitting,
        "file": submission.file,
        "line": submission.line,
        "score": tidy(graded.score),
        "out_of": tidy(graded.out_of),
        "provisional": graded.provisional,
        "lateness": graded.script.lateness,
        "bonus": tidy(graded.bonus),
        "conflicts": graded.conflicts,
        "comments": comments.get("", []),
        "parts": [_part(mark, comments.get(mark.part.id, [])) for mark in graded.marks],
    }


def _part(mark: Mark, comments: list[str]) -> dict[str, Any]:
    return {
        "id": mark.part.id,
        "typed": mark.typed,
        "score": tidy(mark.score),
        "out_of": tidy(mark.part.points),
        "verdict": mark.verdict,
        "mistakes": [wrong.name for wrong in mark.mistakes],
        "feedback": [plain(text) for text in mark.feedback],
        "comments": comments,
    }
