"""A QTI 1.2 package for Canvas: a group for each pool, and a question with blanks for each variant.

A question has blanks or menus but never both, so a choice is a list of options and a blank for the letter.
"""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from examgen.document import Bullets, Paragraph, join
from examgen.errors import ExamgenError
from examgen.exam import Exam, Part, Question
from examgen.files.archives import pack
from examgen.render.lms import markup
from examgen.render.lms.boxes import boxes, choice, how_to_type, is_choice, most_boxes, right_spellings
from examgen.render.lms.pools import quizzes
from examgen.wording import Wording

MOST_TEXT = 16_384
"""Canvas throws away a longer question's text."""
LIKE_A_BLANK = re.compile(r"\[(?=[\w.-]+\])")
NEAR_ENOUGH = 0.05
"""The share of a question's points that may move between its parts for the sake of more blanks."""


class Item(NamedTuple):
    text: str
    blanks: dict[str, list[str]]
    """What each accepts, under its name."""
    solution: str


def render(exam: Exam) -> bytes:
    made = quizzes(exam)
    files = {"imsmanifest.xml": markup.xml("canvas-manifest", quizzes=made)}
    for quiz in made:
        lines = [Paragraph((line,)) for line in quiz.cover.instructions.splitlines() if line.strip()]
        files[f"{quiz.ident}/{quiz.ident}.xml"] = markup.xml("canvas-quiz", quiz=quiz, item_of=_item)
        files[f"{quiz.ident}/assessment_meta.xml"] = markup.xml("canvas-meta", quiz=quiz, about=markup.markup(lines))
    return pack(files)


def _item(question: Question, words: Wording) -> Item:
    counts = dict(zip((part.id for part in question.parts), _blank_counts(question.parts), strict=True))
    blanks: dict[str, list[str]] = {}

    def answer(part: Part) -> str:
        if is_choice(part):
            lettered = dict(zip(ascii_uppercase, choice(part, question.fingerprint, words), strict=False))
            listed = Bullets(tuple(join(". ", (letter, option.text)) for letter, option in lettered.items()))
            lead = markup.note([words("type.letter")], words) + markup.markup([listed])
            fields = [(words("answer"), [letter for letter, option in lettered.items() if option.is_right])]
        else:
            lead = markup.note(how_to_type(part, counts[part.id], words), words)
            fields = [(box.label, right_spellings(part.form, box)) for box in boxes(part, counts[part.id], words)]
        rows = []
        for label, accepted in fields:
            name = f"blank{len(blanks) + 1}"
            blanks[name] = accepted
            rows.append((_protected(markup.inline(label)), f"[{name}]"))
        return _protected(lead) + markup.labelled(rows)

    text = markup.posed(question, words, _protected, answer)
    if len(text) > MOST_TEXT:
        raise ExamgenError(f"question {question.number} is over Canvas's limit of {MOST_TEXT:,} characters of HTML.")
    return Item(text, blanks, markup.solved(question, words))


def _blank_counts(parts: Sequence[Part]) -> list[int]:
    """Blanks weigh the same, so each part gets a number of them that is as nearly as can be in line with its points."""
    most = [most_boxes(part) for part in parts]
    # One notation for all the registers in a blank is too much to ask, so these never share one.
    least = [
        top if part.form.entry == "location" and part.form.labels else 1 for part, top in zip(parts, most, strict=True)
    ]
    total = sum(part.points for part in parts) or 1
    shares = [part.points / total for part in parts]

    def moved(counts: list[int]) -> float:
        return sum(abs(count / sum(counts) - share) for count, share in zip(counts, shares, strict=True)) / 2

    ways = [
        [min(max(round(share * blanks), low), high) for share, low, high in zip(shares, least, most, strict=True)]
        for blanks in range(1, 4 * sum(most))
    ]
    best = min(map(moved, ways))
    return max((counts for counts in ways if moved(counts) <= best + NEAR_ENOUGH), key=sum)


def _protected(html: str) -> str:
    """A tag parts `[` from `i]`. An entity would not do, since Canvas decodes them as it cleans."""
    return LIKE_A_BLANK.sub("<span>[</span>", html)
