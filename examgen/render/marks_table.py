"""The blank table in which a teacher enters marks by hand."""

from collections.abc import Sequence

from examgen.exam import Paper, tidy


def marks_rows(papers: Sequence[Paper]) -> list[list[str]]:
    """The heading and the blank rows of the marks table. The word `marks` tells `grade` that they are not answers."""
    parts = [f"{part.id} marks (max {tidy(part.points)})" for part in papers[0].parts()]
    students = [[paper.student.id, paper.student.name] if paper.student else ["", ""] for paper in papers]
    rows = [[paper.code, *student, *[""] * len(parts)] for paper, student in zip(papers, students, strict=True)]
    return [["paper", "id", "name", *parts], *rows]
