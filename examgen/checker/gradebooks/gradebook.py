"""The class's marks as CSV and as a workbook."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from examgen.checker.grading.graded import DECIMALS, Graded
from examgen.checker.grading.pile import Results
from examgen.checker.grading.places import Places
from examgen.checker.marking.marks import Mark
from examgen.exam import Exam, Student, tidy
from examgen.files.store import File
from examgen.files.tables import csv_text
from examgen.files.workbook import Rows, workbook
from examgen.wording import Wording, translated, wording_for


def gradebook_files(exam: Exam, results: Results) -> Iterator[File]:
    """`gradebook.csv`, `gradebook.xlsx` and `moodle-grades.csv`, headed in the language of most papers."""
    [(lang, _)] = Counter(ticket.lang for ticket in exam.tickets).most_common(1)
    words = wording_for(lang, "marks")
    sheets = {
        "marks": _MarksSheet(exam, results, words).rows(),
        "problems": _problems(results, words),
        "changes": _changes(results, words),
    }
    yield "gradebook.csv", csv_text(sheets["marks"])
    yield "gradebook.xlsx", workbook({words.plain(f"gradebook.sheet.{name}"): rows for name, rows in sheets.items()})
    yield "moodle-grades.csv", csv_text(_totals(exam, results, words))


def grade_item(exam: Exam) -> str:
    """What the exam's column is called in an LMS's gradebook."""
    return " ".join(exam.papers[0].cover.title.split()) or "Exam"


def full_marks(exam: Exam, results: Results) -> float:
    """What that column is out of: the main sitting's total, less what was dropped."""
    totals = [graded.out_of for graded in results.papers + results.superseded if not graded.sitting]
    return max(totals, default=exam.papers[0].points)


def lms_score(graded: Graded, out_of: float) -> float:
    """The column has one maximum, so a score from a sitting with another is scaled to it."""
    is_scaled = graded.sitting and graded.out_of not in (0, out_of)
    return tidy(round(graded.score * out_of / graded.out_of, 2) if is_scaled else graded.score)


def _totals(exam: Exam, results: Results, words: Wording) -> Rows:
    """Those with an id and a mark. Moodle cannot place a row with no id, and a blank wipes a mark."""
    out_of = full_marks(exam, results)
    rows: Rows = [
        [student.id, student.name, lms_score(graded, out_of)]
        for graded in results.papers
        if (student := graded.student) and student.id
    ]
    return [[*_headings(words, "id", "name"), grade_item(exam)], *rows]


def _headings(words: Wording, *names: str) -> list[str | float]:
    return [words.plain(f"gradebook.{name}") for name in names]


class _MarksSheet:
    def __init__(self, exam: Exam, results: Results, words: Wording) -> None:
        self._results, self._words, self._out_of = results, words, full_marks(exam, results)
        papers = (*(each.exam.papers[0] for each in results.sittings), *(each.paper for each in results.papers))
        parts = {part.label: (int(part.number), part.letter) for paper in papers for part in paper.parts()}
        self._columns = sorted(parts, key=parts.__getitem__)
        numbers = sorted({number for number, _ in parts.values()})
        self._questions = [str(number) for number in numbers] if 1 < len(numbers) < len(parts) else []
        """Each has a total, unless that would only repeat other columns."""
        self._has_classes = any(student.group for student in results.roster)
        if any(graded.extras for graded in results.papers):
            self._columns.append(words.plain("gradebook.bonus"))
        self._has_lateness = any(graded.script.lateness for graded in results.papers)
        self._places = Places.of(results.sittings, words.lang)
        self._superseded: dict[Student | None, list[Graded]] = defaultdict(list)
        for graded in results.superseded:
            self._superseded[graded.student].append(graded)

    def rows(self) -> Rows:
        """The roster in its order, then anyone else. Who handed nothing in has no total, which is not a total of 0."""
        roster, papers, words = self._results.roster, self._results.papers, self._words
        enrolled = {graded.student: graded for graded in papers if graded.student in roster}
        whose = _headings(words, "id", "name", "paper", *(["sitting"] if len(self._results.sittings) > 1 else []))
        summing_up = _headings(
            words, "total", "out-of", "status", *["lateness"] * self._has_lateness, *["class"] * self._has_classes
        )
        questions = [words.plain("gradebook.question", number=number) for number in self._questions]
        return [
            [*whose, *self._columns, *summing_up, *questions],
            *(self._row(enrolled[student]) if student in enrolled else self._absent(student) for student in roster),
            *(self._row(graded) for graded in papers if graded.student not in roster),
        ]

    def _absent(self, student: Student) -> list[str | float]:
        sitting, code = self._results.roster[student]
        blanks = [""] * (len(self._columns) + 2)
        return [
            *self._whose(student, code, sitting),
            *blanks,
            *_headings(self._words, "missing"),
            *[""] * self._has_lateness,
            *self._ending(student, []),
        ]

    def _row(self, graded: Graded) -> list[str | float]:
        """A part that is dropped, or that nobody has marked yet, has an empty cell."""
        marked = [mark for mark in graded.marks if mark.part.points and (mark.score or mark.verdict != "pending")]
        scores = {mark.part.label: tidy(mark.score) for mark in marked}
        if graded.extras:
            scores[self._words.plain("gradebook.bonus")] = tidy(graded.bonus)
        student = graded.student or Student("", self._places.within(graded.submission.place))
        whose = self._whose(student, graded.paper.code, graded.sitting)
        marks: list[str | float] = [scores.get(column, "") for column in self._columns]
        when = self._words.plain(f"lateness.{graded.script.lateness}") if graded.script.lateness else ""
        lateness = [when] * self._has_lateness
        status = "; ".join(self._status(graded))
        return [
            *whose,
            *marks,
            tidy(graded.score),
            tidy(graded.out_of),
            status,
            *lateness,
            *self._ending(student, marked),
        ]

    def _ending(self, student: Student, marked: list[Mark]) -> Iterator[str | float]:
        """The class, and the total of each question in which anything is marked."""
        if self._has_classes:
            yield student.group
        for number in self._questions:
            scores = [mark.score for mark in marked if mark.part.number == number]
            yield tidy(round(sum(scores), DECIMALS)) if scores else ""

    def _whose(self, student: Student, code: str, sitting: str) -> list[str]:
        return [student.id, student.name, code, *([self._sitting(sitting)] if len(self._results.sittings) > 1 else [])]

    def _sitting(self, name: str) -> str:
        return name or self._words.plain("gradebook.main-sitting")

    def _status(self, graded: Graded) -> Iterator[str]:
        yield from graded.status(self._words)
        for other in self._superseded[graded.student]:
            sitting, score, out_of = self._sitting(other.sitting), tidy(other.score), tidy(other.out_of)
            yield self._words.plain("status.sat-twice", sitting=sitting, score=score, full=out_of)
        if (scaled := lms_score(graded, self._out_of)) != graded.score:
            yield self._words.plain("status.scaled", score=scaled, full=tidy(self._out_of))


def _problems(results: Results, words: Wording) -> Rows:
    places = Places.of(results.sittings, words.lang)
    rows: Rows = [
        [
            places.within(each.file),
            places.line(each.file, each.line) or "",
            each.code,
            places.within(translated(each.message, words.lang)),
        ]
        for each in results.problems
    ]
    return [_headings(words, "file", "line", "code", "message"), *rows]


def _changes(results: Results, words: Wording) -> Rows:
    dropped, places = words.plain("gradebook.dropped"), Places.of(results.sittings, words.lang)
    rows: Rows = [
        [places.within(each.who), each.part, each.before, dropped if each.dropped else each.after, each.reason]
        for each in results.changes
    ]
    return [_headings(words, "who", "part", "before", "after", "reason"), *rows]
