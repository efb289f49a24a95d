"""How a class scored, how hard each question was, how well it told strong from weak, and what went wrong."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from statistics import correlation, fmean, median, pstdev
from typing import NamedTuple

from examgen.checker.grading.graded import DECIMALS, Graded
from examgen.checker.marking.marks import Mark
from examgen.document import Text
from examgen.exam import Question

PASS = 60
BANDS = (90, 80, 70, PASS, 0)
"""The least percentage of each."""
EXTREME = 0.27
"""The share of the class that is in the top group, and in the bottom one."""
FEWEST_TO_COMPARE = 5


class Scores(NamedTuple):
    students: int
    mean: float
    median: float
    deviation: float
    low: float
    high: float
    pass_rate: float
    bands: list[int]


class Difficulty(NamedTuple):
    """How the class did on one question or one part."""

    id: str
    subjects: list[tuple[str, str]]
    """A question's topics and kinds, of which papers may have several, or a part's topic and what it asks."""
    points: float
    facility: float | None
    """The mean share of the points that was earned. None if nobody has a mark for it."""
    discrimination: float | None
    pending: int
    """How many students' answers are still to be marked."""


class Misconception(NamedTuple):
    topic: str
    name: str
    students: int
    parts: list[tuple[str, str]]
    """Each with its sitting."""
    examples: dict[str, Text]
    """In each language in which the mistake was made, what one student was told."""


def scores(papers: Sequence[Graded], full: float) -> Scores:
    """Each total is scaled to `full`. A paper that is out of nothing is left out, unless all are."""
    totals = [(each.score, each.out_of) for each in papers]
    scaled = [score * full / out_of for score, out_of in totals if out_of] or [score for score, _ in totals]
    percentages = [round(100 * score / out_of, DECIMALS) for score, out_of in totals if out_of]
    bands = [next((least for least in BANDS if each >= least), 0) for each in percentages]
    return Scores(
        len(papers),
        fmean(scaled),
        median(scaled),
        pstdev(scaled),
        min(scaled),
        max(scaled),
        sum(each >= PASS for each in percentages) / len(scaled),
        [bands.count(least) for least in BANDS],
    )


class _Tally:
    """The marks for one question or part, each beside a measure of its student."""

    def __init__(self) -> None:
        self.subjects: dict[tuple[str, str], None] = {}
        self.shares: list[float] = []
        self.abilities: list[float] = []
        self.points, self.pending = 0.0, 0

    def describe(self, subject: tuple[str, str], points: float) -> None:
        self.subjects[subject], self.points = None, max(self.points, points)

    def add(self, share: float, ability: float) -> None:
        self.shares.append(round(share, 2 * DECIMALS))
        self.abilities.append(round(ability, DECIMALS))

    def difficulty(self, id: str, discrimination: float | None) -> Difficulty:
        facility = fmean(self.shares) if self.shares else None
        return Difficulty(id, list(self.subjects), self.points, facility, discrimination, self.pending)

    def correlation(self) -> float | None:
        return correlation(self.shares, self.abilities) if self._can_compare() and len(set(self.shares)) > 1 else None

    def top_less_bottom(self) -> float | None:
        """Students who tie at the edge of a group share its remaining places, so their order does not matter."""
        if not self._can_compare():
            return None
        ranked, size, difference = sorted(self.abilities), round(EXTREME * len(self.shares)), 0.0
        for share, ability in zip(self.shares, self.abilities, strict=True):
            first, end = bisect_left(ranked, ability), bisect_right(ranked, ability)
            in_top, in_bottom = max(0, end - max(first, len(ranked) - size)), max(0, min(end, size) - first)
            difference += share * (in_top - in_bottom) / (end - first)
        return difference / size

    def _can_compare(self) -> bool:
        return len(self.shares) >= FEWEST_TO_COMPARE and len(set(self.abilities)) > 1


def question_statistics(papers: Sequence[Graded]) -> list[Difficulty]:
    """For one sitting. Discrimination is the facility among the top students less that among the bottom ones."""
    tallies: dict[int, _Tally] = defaultdict(_Tally)
    for graded in papers:
        total, out_of = _marked(graded.marks)
        for question, marks in _by_question(graded):
            tally = tallies[question.number]
            tally.describe((question.topic, question.kind), sum(mark.part.points for mark in marks))
            if any(mark.verdict == "pending" for mark in marks):
                tally.pending += 1
            else:
                score, points = _marked(marks)
                tally.add(score / points, total / out_of)
    return [tally.difficulty(str(number), tally.top_less_bottom()) for number, tally in sorted(tallies.items())]


def part_statistics(papers: Sequence[Graded]) -> list[Difficulty]:
    """For one sitting. Discrimination is the correlation of a part's marks with the share earned of the rest."""
    tallies: dict[tuple[int, str, str, str, str], _Tally] = defaultdict(_Tally)
    for graded in papers:
        total, out_of = _marked(graded.marks)
        for question, marks in _by_question(graded):
            for mark in marks:
                part = mark.part
                tally = tallies[question.number, part.id, part.label, question.topic, part.asks]
                tally.describe((question.topic, part.asks), part.points)
                if mark.verdict == "pending":
                    tally.pending += 1
                elif not mark.shared:
                    tally.add(mark.score / part.points, (total - mark.score) / (out_of - part.points or 1))
    return [tally.difficulty(key[2], tally.correlation()) for key, tally in sorted(tallies.items())]


def _marked(marks: Sequence[Mark]) -> tuple[float, float]:
    """The score on the parts that have been marked, and what it is out of."""
    done = [mark for mark in marks if mark.verdict != "pending"]
    return sum([mark.score for mark in done]), sum([mark.part.points for mark in done])


def _by_question(graded: Graded) -> Iterator[tuple[Question, list[Mark]]]:
    """Without what has been dropped."""
    counting = {mark.part.id: mark for mark in graded.marks if mark.part.points}
    for question in graded.paper.questions:
        if marks := [counting[part.id] for part in question.parts if part.id in counting]:
            yield question, marks


def misconceptions(papers: Sequence[Graded]) -> list[Misconception]:
    """The commonest first. A student counts once for each, however often they made it."""
    students: dict[tuple[str, str], set[int]] = defaultdict(set)
    parts: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
    examples: dict[tuple[str, str], dict[str, Text]] = defaultdict(dict)
    for index, graded in enumerate(papers):
        topics = {part.id: question.topic for question in graded.paper.questions for part in question.parts}
        for mark in graded.marks:
            for wrong in mark.mistakes:
                key = topics[mark.part.id], wrong.name
                students[key].add(index)
                parts[key].add((graded.sitting, mark.part.id))
                examples[key].setdefault(graded.paper.lang, wrong.feedback)
    found = [
        Misconception(*key, len(who), sorted(parts[key], key=lambda at: (at[0], len(at[1]), at[1])), examples[key])
        for key, who in students.items()
    ]
    return sorted(found, key=lambda each: -each.students)


def rounded(value: float, places: int) -> float:
    """A half goes up, as on paper, even where a float holds it as a shade less."""
    return float(Decimal(f"{value:.9f}").quantize(Decimal(10) ** -places, ROUND_HALF_UP))
