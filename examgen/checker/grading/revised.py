"""Papers with their rubrics as they were changed during marking, for printing the key again."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from examgen.checker.grading.rubrics import FORMAT, Markbook, Rubric, load_markbook, revised_rubrics
from examgen.exam import Criterion, Exam, OnDemand, Paper, Question, Shelf, Ticket
from examgen.files.store import RUBRIC_MARKS
from examgen.wording import wording_for


def with_revised_rubrics(exam: Exam, folder: Path) -> Exam:
    rubrics = load_markbook(folder / RUBRIC_MARKS).rubrics
    return replace(exam, shelf=RevisedShelf(exam.shelf, Markbook(FORMAT, rubrics))) if rubrics else exam


class RevisedShelf(Shelf):
    def __init__(self, shelf: Shelf, book: Markbook) -> None:
        self._shelf, self._book = shelf, book

    def get(self, ticket: Ticket) -> Paper:
        paper = self._shelf.get(ticket)
        revised = {part.id: _criteria(rubric, paper) for part, rubric in revised_rubrics(self._book, paper)}

        def revise(question: Question) -> Question:
            parts = (replace(part, rubric=revised.get(part.id, part.rubric)) for part in question.parts)
            return replace(question, parts=tuple(parts))

        return replace(paper, questions=tuple(map(revise, paper.questions)))

    def papers(self, tickets: Sequence[Ticket]) -> Sequence[Paper]:
        return OnDemand(self, tickets)


def _criteria(rubric: Rubric, paper: Paper) -> tuple[Criterion, ...]:
    start = [Criterion(rubric.points, wording_for(paper.lang, "paper")("rubric-start"))] * rubric.from_full
    return *start, *(Criterion(line.points, (line.text_in(paper.lang),)) for line in rubric.standing().values())
