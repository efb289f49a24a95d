"""The formats. Each has a module, which is imported only when it is used."""

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module

from examgen.document import Figure
from examgen.exam import Exam, Paper
from examgen.files.transaction import File
from examgen.render import outline
from examgen.render.items import Document, Item, Masthead
from examgen.render.pictures import pictures, without_pictures
from examgen.wording import wording_for

SUFFIXES = {"markdown": "md", "latex": "tex", "html": "html", "pdf": "pdf", "docx": "docx"}
"""The formats of documents. Each has a module of its name, with a function `render(Document) -> str | bytes`."""
FRAGMENTS = {"latex-fragment": "latex", "docx-fragment": "docx"}
"""The questions alone, for a teacher to put into a paper of their own, each with the format of a whole document."""
QUIZZES = {"moodle": "moodle.xml", "canvas": "canvas.zip"}
"""The file of each LMS. Each has a module of its name in `lms`, with a function `render(Exam) -> str | bytes`."""
FORMATS = (*SUFFIXES, *FRAGMENTS, "homework", "json", *QUIZZES)
PRINTABLE = ("markdown", "latex", "json")
"""The formats that can go to standard output."""
PICTURES = ("svg", "png", "pdf")
"""The formats of a figure on its own."""
LINKING = ("markdown", "latex", "latex-fragment")
"""The formats that cannot hold a picture, and name a file beside them."""


def render(document: Document, format: str) -> str | bytes:
    module = import_module(f"examgen.render.{FRAGMENTS.get(format, format)}")
    rendered: str | bytes = module.fragment(document) if format == "latex-fragment" else module.render(document)
    return rendered


def fragment_files(paper: Paper, stem: str, formats: Sequence[str]) -> Iterator[File]:
    """The paper's questions and their solutions, in those of the formats that are fragments."""
    for format in filter(FRAGMENTS.__contains__, formats):
        name, questions = f"fragment-{stem}.{SUFFIXES[FRAGMENTS[format]]}", outline.fragment_document(paper)
        solutions = (item for item in outline.solutions(paper) if not isinstance(item, Masthead))
        yield f"handout/{name}", render(questions, format)
        yield f"private/solutions/{name}", render(questions._replace(items=solutions), format)


def picture_files(exam: Exam, formats: Sequence[str]) -> Iterator[File]:
    """Only a teacher's own questions have pictures, so every paper has the same."""
    if any(format in LINKING for format in formats):
        yield from ((f"handout/{name}", data) for name, data in pictures(outline.questions(exam.papers[0])).items())


def whole_formats(formats: Sequence[str]) -> list[str]:
    """The formats of the class's files. A fragment's marking key is a whole document."""
    return list(dict.fromkeys(FRAGMENTS.get(format, format) for format in formats))


def document(items: Iterable[Item], format: str) -> str:
    """Some blocks as a whole document, in plain text or in a format that is text."""
    from examgen.render.plain_text import PlainText

    return PlainText().document(items) if format == "text" else str(render(Document(items), format))


def figure_file(figure: Figure, format: str) -> str | bytes:
    """A figure alone, in one of `PICTURES`."""
    if format == "svg":
        from examgen.render.drawing.svg import svg_file

        return svg_file(figure)
    from examgen.render.typesetting import slide

    return slide(figure, format)


def whole_exam(exam: Exam, format: str) -> str:
    """One document: the questions, and then their solutions."""
    if format == "json":
        from examgen.render.summary import summary

        return summary(exam)
    first = exam.papers[0]
    items = outline.whole(exam.papers, outline.one_column) if format == "markdown" else outline.whole(exam.papers)
    if format in LINKING:
        items = without_pictures(items, wording_for(first.lang, "formats")("no-picture"))
    return str(render(Document(items, page=first.cover.page), format))
