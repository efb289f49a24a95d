"""The tables that the class report's web page and Word file both have."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from examgen.checker.grading.graded import Graded
from examgen.checker.grading.pile import Results
from examgen.checker.marking.marks import Mark
from examgen.columns import width
from examgen.document import Blocks, Paragraph, Table, Text, Value, join, plain, table
from examgen.exam import OWN, tidy
from examgen.render.items import Heading, Item
from examgen.reports import statistics
from examgen.reports.plots import Bar
from examgen.reports.statistics import BANDS, PASS, Difficulty, Misconception, rounded, scores
from examgen.titles import Titles
from examgen.wording import wording_for

MOST_MISCONCEPTIONS = 12
EASY, HARD = 0.7, 0.4
"""A question is easy if its facility is above the one, and hard if it is below the other."""
FIGURES = ("high", "low", "mean", "deviation", "pass-rate")
NOTHING = "-"
OPENING = 160
"""The most columns that the first words of an own question take."""


class Analysis:
    """A graded class, worked out once and worded in one language."""

    def __init__(self, results: Results, lang: str) -> None:
        self.results, self.papers = results, results.papers
        self.words, self.titles = wording_for(lang, "report"), Titles(lang)
        self.lang, self.full = lang, max(each.out_of for each in self.papers)
        self.scores = scores(self.papers, self.full)
        self.sittings = _grouped([*self.papers, *results.superseded], lambda each: each.sitting)
        self.questions = {name: statistics.question_statistics(some) for name, some in self.sittings.items()}
        self.parts = {name: statistics.part_statistics(some) for name, some in self.sittings.items()}
        self.misconceptions = statistics.misconceptions(self.papers)[:MOST_MISCONCEPTIONS]
        self.comparisons = dict(self._comparisons())
        self.cautions = list(self._cautions())

    def heads(self, *names: str) -> list[Text]:
        return [self.words(f"column.{name}") for name in names]

    def overview(self) -> Iterator[Item]:
        words, bands = self.words, self.scores.bands
        figures = [_number(self.full), _number(self.scores.median), *_figures(self.scores)]
        yield table(self.heads("full", "median", *FIGURES), figures)
        yield words.prose(self.pass_mark(), *self.cautions)
        yield table(
            [*self.heads("band"), *(words(f"band.{least}") for least in BANDS)],
            [*self.heads("students"), *bands],
            [*self.heads("share"), *(_percent(count / len(self.papers)) for count in bands)],
        )

    def pass_mark(self) -> Text:
        return self.words("scores.pass", share=PASS, mark=_number(self.full * PASS / 100))

    def bands(self) -> list[Bar]:
        labels = [f"{BANDS[0]}%+", *(f"{least}-{least + 9}%" for least in BANDS[1:-1]), f"<{PASS}%"]
        return [Bar(label, count) for label, count in zip(labels, self.scores.bands, strict=True)]

    def by_question(self) -> Iterator[Item]:
        for sitting, questions in self.questions.items():
            yield from self._difficulties(sitting, "question", questions, self.titles.kind)
        yield self.words.paragraph("questions.how", easy=str(EASY), hard=str(HARD))

    def by_part(self) -> Iterator[Item]:
        for sitting, parts in self.parts.items():
            yield from self._difficulties(sitting, "part", parts, self._part_title)
        yield self.words.paragraph("parts.how")

    def mistakes(self, with_examples: bool) -> Item:
        if not self.misconceptions:
            return self.words.paragraph("misconceptions.none")
        heads = self.heads("mistake", "topic", "parts", "students", "share", "example")
        rows: list[Sequence[Value]] = [heads, *map(self._mistake, self.misconceptions)]
        return table(*(row if with_examples else row[:-1] for row in rows))

    def _cautions(self) -> Iterator[Text]:
        waiting = [count for each in self.papers if (count := len(each.pending))]
        if waiting:
            yield self.words("scores.pending", parts=sum(waiting), papers=len(waiting))
        if doubtful := sum(any(map(_is_in_doubt, each.marks)) for each in self.papers):
            yield self.words("scores.provisional", count=doubtful)
        if scaled := sum(each.out_of != self.full for each in self.papers):
            yield self.words("scores.scaled", count=scaled, full=tidy(self.full))

    def _comparisons(self) -> Iterator[tuple[str, Table]]:
        """A table for each way in which the class falls into several groups."""
        classes = _grouped(self.papers, lambda each: each.student.group if each.student else "")
        versions = [
            (join(" ", filter(None, [sitting, self.words("version", letter=letter) if letter else NOTHING])), some)
            for sitting, papers in self.sittings.items()
            if len(lettered := _grouped(papers, lambda each: each.paper.letter)) > 1
            for letter, some in lettered.items()
        ]
        ways: dict[str, Sequence[tuple[Value, list[Graded]]]] = {
            "class": [(name or self.words("no-class"), some) for name, some in classes.items()],
            "version": versions,
            "sitting": [(self._sitting(name), some) for name, some in self.sittings.items()],
        }
        for way, groups in ways.items():
            if len(groups) > 1:
                rows = ([name, len(some), *_figures(scores(some, self.full))] for name, some in groups)
                yield way, table(self.heads(way, "students", *FIGURES), *rows)

    def _sitting(self, name: str) -> Text:
        return (name,) if name else self.words("main-sitting")

    def _openings(self, sitting: str) -> dict[str, str]:
        """The first words of each own question and part, which have no titles, if a paper has them in this language."""
        openings = {}
        paper = next((each.paper for each in self.sittings[sitting] if each.paper.lang == self.lang), None)
        if paper and (source := next((each for each in self.results.sittings if each.name == sitting), None)):
            paper = source.whole_paper(paper.code)
        for question in paper.questions if paper else ():
            if question.topic == OWN:
                openings[str(question.number)] = _opening(question.statement)
                openings |= {part.label: _opening(part.prompt or question.statement) for part in question.parts}
        return openings

    def _part_title(self, topic: str, asks: str) -> str:
        return self.titles.part(topic, asks) or self.titles.topic(topic)

    def _difficulties(
        self, sitting: str, unit: str, found: Sequence[Difficulty], title: Callable[[str, str], str]
    ) -> Iterator[Item]:
        if len(self.sittings) > 1:
            yield Heading(3, self._sitting(sitting))
        openings = self._openings(sitting)
        discrimination = "discrimination" if unit == "question" else "correlation"
        rows: list[Sequence[Value]] = [
            self.heads(unit, "subject", "full", "mean", "facility", "difficulty", discrimination, "pending")
        ]
        for each in found:
            subject = openings.get(each.id) or self.words.commas(title(*subject) for subject in each.subjects)
            told = NOTHING if each.discrimination is None else f"{rounded(each.discrimination, 2):z.2f}"
            rows.append([each.id, subject, _number(each.points), *self._ease(each), told, each.pending])
        yield table(*(row if any(each.pending for each in found) else row[:-1] for row in rows))

    def _ease(self, found: Difficulty) -> list[Value]:
        if found.facility is None:
            return [NOTHING] * 3
        facility = rounded(found.facility, 3)
        level = "easy" if facility > EASY else "hard" if facility < HARD else "moderate"
        return [_number(found.facility * found.points), _percent(found.facility), self.words(f"level.{level}")]

    def _mistake(self, found: Misconception) -> list[Value]:
        return [
            self.titles.mistake(found.topic, found.name),
            self.titles.topic(found.topic),
            self.words.commas(" ".join(place).strip() for place in found.parts),
            found.students,
            _percent(found.students / len(self.papers)),
            found.examples.get(self.lang, NOTHING),
        ]


def _opening(blocks: Blocks) -> str:
    text = next((plain(block.text) for block in blocks if isinstance(block, Paragraph)), "")
    fitting = next(text[:length] for length in range(OPENING, -1, -1) if width(text[:length]) <= OPENING)
    return text if fitting == text else f"{fitting.rstrip()}…"


def _is_in_doubt(mark: Mark) -> bool:
    return mark.verdict == "unreadable" and mark.part.points > 0


def _grouped(papers: Iterable[Graded], name: Callable[[Graded], str]) -> dict[str, list[Graded]]:
    """In the order of the names, with class 2 before class 10."""
    groups = defaultdict(list)
    for each in papers:
        groups[name(each)].append(each)
    return dict(sorted(groups.items(), key=lambda group: re.sub(r"\d+", lambda run: run[0].zfill(20), group[0])))


def _figures(found: statistics.Scores) -> list[str]:
    return [*map(_number, (found.high, found.low, found.mean, found.deviation)), _percent(found.pass_rate)]


def _number(value: float) -> str:
    return str(tidy(rounded(value, 2)))


def _percent(share: float) -> str:
    return f"{rounded(100 * share, 1):.1f}%"
