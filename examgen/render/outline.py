"""What stands in a handout and in its solutions, in order. Every format prints these outlines."""

from collections.abc import Iterator
from typing import NamedTuple

from examgen.document import Block, Blocks, Paragraph, Text, code, join, strong
from examgen.exam import Paper, Part, Question, tidy
from examgen.wording import Wording, wording_for

MOST_ALTERNATIVES = 3


class Heading(NamedTuple):
    level: int
    text: Text


class Blanks(NamedTuple):
    """Spaces to write in, each with its label."""

    labels: tuple[Text, ...]
    part: Part | None = None

    @property
    def are_short(self) -> bool:
        """Whether each takes one number or name, so that a small box will do."""
        return bool(self.part and self.part.form.labels and self.part.form.entry != "formula")


class NewPage(NamedTuple):
    pass


Item = Block | Heading | Blanks | NewPage


def handout(paper: Paper) -> Iterator[Item]:
    words = wording_for(paper.lang, "paper")
    yield Heading(1, words("paper", code=paper.code))
    yield words.paragraph("total", points=str(tidy(paper.points)))
    yield Blanks((words("name"), words("id")))
    for question in paper.questions:
        yield from posed(question, words)


def posed(question: Question, words: Wording) -> Iterator[Item]:
    yield Heading(2, words("question", number=question.number, points=str(tidy(question.points))))
    yield from question.statement
    for part in question.parts:
        points = words("points", points=str(tidy(part.points)))
        yield from _led_by(join(" ", (strong(f"({part.letter})"), points)), part.prompt)
        yield Blanks(part.form.labels or (words("answer"),), part)


def solutions(paper: Paper) -> Iterator[Item]:
    words = wording_for(paper.lang, "paper")
    yield Heading(1, words("solutions", code=paper.code))
    for question in paper.questions:
        yield from solved(question, words)


def solved(question: Question, words: Wording) -> Iterator[Item]:
    yield Heading(2, words("solution", number=question.number))
    yield from question.solution
    for part in question.parts:
        key = code(part.key) if part.form.entry == "formula" else strong(part.key)
        yield from _led_by(join(" ", (strong(f"({part.letter})"), (*key, "."))), part.solution)
        if len(others := part.accept[1:]) > MOST_ALTERNATIVES:
            yield words.paragraph("also-many", count=len(part.accept))
        elif others:
            yield words.paragraph("also", answers=join("; ", (code(part.form.write(each)) for each in others)))


def whole(papers: tuple[Paper, ...]) -> Iterator[Item]:
    """All the handouts and then all the solutions, each from a new page."""
    for index, section in enumerate([*map(handout, papers), *map(solutions, papers)]):
        if index:
            yield NewPage()
        yield from section


def _led_by(lead: Text, blocks: Blocks) -> Blocks:
    if blocks and isinstance(first := blocks[0], Paragraph):
        return Paragraph((*lead, " ", *first.text)), *blocks[1:]
    return Paragraph(lead), *blocks
