"""The blank table in which a teacher enters marks by hand."""

from collections.abc import Iterable

from examgen.exam import Paper, Student, Ticket, tidy


def marks_rows(paper: Paper, holders: Iterable[Ticket]) -> list[list[str]]:
    """The heading, from any paper, and the blank rows. The word `marks` tells `grade` that they are not answers."""
    parts = [f"{part.label} marks (max {tidy(part.points)})" for part in paper.parts()]
    students = ((each.code, each.student or Student("", "")) for each in holders)
    rows = [[code, student.id, student.name, *[""] * len(parts)] for code, student in students]
    return [["paper", "id", "name", *parts], *rows]
