"""The formats, and the files that each makes of an exam. A format's library is imported only when it is used."""

from collections.abc import Iterable, Iterator

from examgen.exam import Exam
from examgen.files.store import File
from examgen.render import outline
from examgen.render.outline import Item
from examgen.render.sheet import answer_sheet

SUFFIXES = {"markdown": "md", "latex": "tex"}
FORMATS = (*SUFFIXES, "json")


def document(items: Iterable[Item], format: str) -> str:
    if format == "latex":
        from examgen.render.latex import latex_document

        return latex_document(items)
    from examgen.render.markdown import Markdown, PlainText

    return (Markdown() if format == "markdown" else PlainText()).document(items)


def whole_exam(exam: Exam, format: str) -> str:
    """One document: the questions, and then their solutions."""
    if format == "json":
        from examgen.render.summary import summary

        return summary(exam)
    return document(outline.whole(exam.papers), format)


def exam_files(exam: Exam, formats: Iterable[str]) -> Iterator[File]:
    for paper in exam.papers:
        yield f"handout/{paper.code}.txt", answer_sheet(paper)
    for format in formats:
        if format == "json":
            yield "private/summary.json", whole_exam(exam, format)
            continue
        for paper in exam.papers:
            name = f"{paper.code}.{SUFFIXES[format]}"
            yield f"handout/{name}", document(outline.handout(paper), format)
            yield f"private/solutions/{name}", document(outline.solutions(paper), format)
