"""What stands in a handout and in its solutions, in order. Every format prints these outlines."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from examgen.credit import MANY
from examgen.document import Block, Blocks, Bullets, Paragraph, Text, code, join, plain, strong
from examgen.exam import OWN, Criterion, Paper, Part, Question, tidy
from examgen.render import cover
from examgen.render.fitting import PAGE_WIDTH, SEALED_WIDTH, side_by_side
from examgen.render.items import Blanks, Document, Heading, Item, Masthead, NewPage, Room, Together
from examgen.render.shared_rules import SharedRules
from examgen.wording import Wording

MOST_ALTERNATIVES = 3
Arrangement = Callable[[Iterable[Item], float], Iterable[Item]]
"""Sets some items on a page of a given width."""


def one_column(items: Iterable[Item], across: float) -> Iterable[Item]:
    """For a format that can set nothing side by side, and so need measure nothing."""
    return items


def handout_document(paper: Paper) -> Document:
    return cover.document(paper, handout(paper), _footer(paper))._replace(handout=paper, seal=cover.seal(paper))


def solutions_document(paper: Paper) -> Document:
    return cover.document(paper, solutions(paper), _footer(paper))


def fragment_document(paper: Paper) -> Document:
    """For pasting into a paper that has its own head."""
    return cover.document(paper, questions(paper))._replace(numbering="")


def _footer(paper: Paper) -> str:
    return plain(cover.dotted(cover.version(paper), paper.code))


def handout(paper: Paper, arranged: Arrangement = side_by_side) -> Iterator[Item]:
    yield from cover.head(paper)
    yield from questions(paper, arranged)


def questions(paper: Paper, arranged: Arrangement = side_by_side) -> Iterator[Item]:
    """The rules that the questions share, and then the questions."""
    words, rules = cover.words_of(paper), SharedRules(paper)
    across = SEALED_WIDTH if cover.is_sealed(paper) else PAGE_WIDTH
    posed = _with_space
    if paper.cover.answers == "sheet":
        posed = _for_the_sheet
        yield words.paragraph("sheet.use-it")
    yield from rules.head()
    for question in paper.questions:
        parts = [Together(tuple(posed(part, words))) for part in question.parts]
        body = arranged([*rules.statement(question), *parts], across)
        yield Together((Heading(2, timed_title(question, words), cover.score_box(paper)), *body))


def question_title(question: Question, words: Wording) -> Text:
    return words("question", points=tidy(question.points), **cover.numbered(question.number))


def timed_title(question: Question, words: Wording) -> Text:
    if question.topic == OWN or not question.minutes:
        return question_title(question, words)
    return words("timed", points=tidy(question.points), minutes=question.minutes, **cover.numbered(question.number))


def _with_space(part: Part, words: Wording) -> Iterator[Item]:
    yield from asked(part, words)
    if part.room or part.marking == "by-hand":
        yield Room(part.room, ruled=part.marking == "by-hand", part=part)
    if part.marking != "by-hand":
        yield Blanks(part.form.labels or (words("answer"),), part)


def _for_the_sheet(part: Part, words: Wording) -> Iterator[Item]:
    """The labels may say what the prompt does not, and on the sheet they are small."""
    yield from asked(part, words)
    named = set(
        re.findall(r"\w+", " ".join(plain(it.text) for it in part.prompt if isinstance(it, Paragraph)), re.ASCII)
    )
    if part.marking != "by-hand" and not named.issuperset(map(plain, part.form.labels)):
        yield Paragraph((*words("sheet.in-order"), " ", *join(" · ", part.form.labels)))


def asked(part: Part, words: Wording) -> Blocks:
    """The part's prompt, behind its letter and its points."""
    return _lettered(part, part.prompt, words)


def _lettered(part: Part, blocks: Blocks, words: Wording) -> Blocks:
    """The only part of a teacher's question has no prompt, and needs no letter."""
    if part.marking == "by-hand" and not part.prompt:
        return blocks
    return led_by(join(" ", (strong(f"({part.letter})"), _worth(part, words))), blocks)


def _worth(part: Part, words: Wording) -> Text:
    """What each blank earns is printed only where the student sees the blanks, and it is a round figure."""
    blanks = len(part.form.labels)
    if part.marking == "per-entry" and blanks > 1 and len(part.accept) <= MANY and part.points * 4 % blanks == 0:
        return words("points-each", points=tidy(part.points), each=tidy(part.points / blanks))
    return words("points", points=tidy(part.points))


def solutions(paper: Paper, arranged: Arrangement = side_by_side) -> Iterator[Item]:
    words = cover.words_of(paper)
    facts = cover.dotted(paper.cover.title, cover.version(paper), str(paper.student or ""))
    yield Masthead(words("solutions", code=paper.code), (facts,) if facts else ())
    for question in paper.questions:
        items = solved(question, words)
        yield from items if question.topic == OWN else arranged(items, PAGE_WIDTH)


def solved(question: Question, words: Wording) -> Iterator[Heading | Block]:
    yield Heading(2, words("solution", points=tidy(question.points), **cover.numbered(question.number)))
    yield from question.solution
    for part in question.parts:
        yield from model_answer(part, words) if part.marking == "by-hand" else _worked(part, words)


def _worked(part: Part, words: Wording) -> Iterator[Block]:
    key = code(part.shown_key) if part.form.is_free else strong(part.shown_key)
    yield from led_by(join(" ", (strong(f"({part.letter})"), words.stopped(key))), part.solution)
    if part.trial:
        yield words.paragraph("also-working")
    elif len(others := part.accept[1:]) > MOST_ALTERNATIVES:
        yield words.paragraph("also-many", count=len(part.accept))
    elif others:
        yield words.paragraph("also", answers=join("; ", (code(part.form.show(each)) for each in others)))


def model_answer(part: Part, words: Wording) -> Iterator[Block]:
    """The answer to a part that is marked by hand, and its rubric."""
    yield from _lettered(part, part.solution, words)
    if part.rubric:
        yield words.paragraph("rubric")
        yield Bullets(tuple(_criterion(each, words) for each in part.rubric))


def _criterion(line: Criterion, words: Wording) -> Text:
    return join(" ", (words("points", points=tidy(line.points)), line.text)) if line.points else line.text


def whole(papers: Sequence[Paper], arranged: Arrangement = side_by_side) -> Iterator[Item]:
    """All the handouts and then all the solutions, each from a new page."""
    for index, section in enumerate(each(paper, arranged) for each in (handout, solutions) for paper in papers):
        if index:
            yield NewPage()
        yield from section


def led_by(lead: Text, blocks: Blocks) -> Blocks:
    if blocks and isinstance(first := blocks[0], Paragraph):
        return Paragraph((*lead, " ", *first.text)), *blocks[1:]
    return Paragraph(lead), *blocks
