"""One student's marks, and what in them needs the teacher's eye."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from examgen.checker.grading.scripts import Script
from examgen.checker.intake.submission import Problem, Submission, Typed
from examgen.checker.marking.by_hand import Entered, entered_mark
from examgen.checker.marking.marks import QUOTED, Mark, mark_question, pending
from examgen.checker.marking.totals import DECIMALS as DECIMALS
from examgen.checker.marking.totals import Total
from examgen.document import plain
from examgen.errors import Message, each_of
from examgen.exam import Paper, Part, Student, tidy
from examgen.wording import Wording, wording_for


class Extra(NamedTuple):
    """A bonus, as one student got it."""

    marks: float
    reason: str


class Graded(Struct, frozen=True):
    script: Script
    marks: list[Mark]
    """One for each part. That of a dropped part is 0, and its `part.points` are 0 too."""
    extras: list[Extra] = []
    sitting: str = ""
    """The name of the sitting, such as a make-up exam. The main one has none."""
    totals: list[Total] = []
    """What was entered for whole questions."""

    @property
    def submission(self) -> Submission:
        return self.script.submission

    @property
    def paper(self) -> Paper:
        return self.script.paper

    @property
    def student(self) -> Student | None:
        return self.script.student

    @property
    def bonus(self) -> float:
        return round(sum(extra.marks for extra in self.extras), DECIMALS)

    @property
    def score(self) -> float:
        """With the bonus, so it may be more than `out_of`."""
        return round(sum(mark.score for mark in self.marks) + self.bonus, DECIMALS)

    @property
    def out_of(self) -> float:
        return round(sum(mark.part.points for mark in self.marks), DECIMALS)

    @property
    def provisional(self) -> bool:
        return bool(self.pending) or bool(self.unsettled)

    @property
    def unsettled(self) -> list[Mark]:
        """Those whose answer or hand mark could not be read, or whose hand marks differ."""
        return list(filter(_is_unsettled, self.marks))

    @property
    def pending(self) -> list[str]:
        """The parts that wait for a person to mark them."""
        return [mark.part.id for mark in self.marks if mark.verdict == "pending" and mark.part.points]

    @property
    def unconfirmed(self) -> list[str]:
        """Those of them that need only a look at their scans."""
        by_hand = {mark.part.id for mark in self.marks if mark.part.marking == "by-hand"}
        return [id for id in self.pending if id not in by_hand] if self.submission.waiting else []

    @property
    def conflicts(self) -> list[str]:
        """The parts and questions that were given different marks by hand, and that no ruling has settled."""
        parts = [mark.part.id for mark in self.marks if _is_unsettled(mark) and len(self._scores(mark)) > 1]
        return parts + [total.whole.id for total in self._unsettled_totals() if total.is_disputed]

    def in_full(self, whole: Paper) -> "Graded":
        """With the prose of its paper, which grading does not keep."""
        marks = [
            replace(mark, part=replace(part, points=mark.part.points))
            for mark, part in zip(self.marks, whole.parts(), strict=True)
        ]
        script = copy(self.script)
        script.paper = whole
        return replace(self, script=script, marks=marks)

    def status(self, words: Wording) -> list[str]:
        """What a reader of the total should know."""
        script, conflicts = self.script, self.conflicts
        without_marks = set(script.unmarked)
        unmarked = [mark.part.id for mark in self.marks if mark.part.id in without_marks and _is_blank(mark)]
        holds = {
            "provisional": self.provisional,
            "lateness.late": script.lateness == "late",
            "status.other-answers": script.has_other_answers,
            "status.other-paper": script.has_other_paper,
        }
        lists = {"status.conflict": conflicts, "status.pending": self.pending, "status.unmarked": unmarked}
        labels = {mark.part.id: mark.part.label for mark in self.marks}
        return [
            *(words.plain(key) for key, true in holds.items() if true),
            *(words.plain(key, parts=", ".join(map(labels.get, ids, ids))) for key, ids in lists.items() if ids),
        ]

    def problems(self) -> Iterator[Problem]:
        for mark in self.unsettled:
            if cells := self.script.entered.get(mark.part.id):
                yield from self._with_marks(mark.part, cells, len(self._scores(mark)) > 1)
            elif not mark.shared:
                yield self._with_answer(mark)
        for total in self._unsettled_totals():
            yield from self._with_marks(total.whole, total.cells, total.is_disputed, total.contradicts_parts)
        known = {"", *(id for mark in self.marks for id in (mark.part.id, mark.part.number))}
        for each in self.script.merged:
            written = each.by_hand | (each.answers if each is self.submission else {})
            lines = dict.fromkeys(each.comments, each.line) | {id: it.line for id, it in written.items() if it.text}
            for id, line in lines.items():
                if id not in known:
                    yield Problem(
                        "unknown-part",
                        each.file,
                        line,
                        Message("paper {code} has no part {part}.", code=self.paper.code, part=id),
                    )

    def _unsettled_totals(self) -> list[Total]:
        open_questions = {mark.part.number for mark in self.marks if mark.shared and _is_unsettled(mark)}
        return [total for total in self.totals if total.whole.id in open_questions]

    def _scores(self, mark: Mark) -> set[float]:
        scores = (cell.score(mark.part) for cell in self.script.entered.get(mark.part.id, ()))
        return {score for score in scores if score is not None}

    def _with_answer(self, mark: Mark) -> Problem:
        typed = self.submission.answers[mark.part.id]
        advice = f" {wording_for(self.paper.lang, 'marks').plain('spoilt-advice')}" if typed.spoilt else ""
        return Problem(
            "unreadable-answer", self.submission.file, typed.line, _about(mark.part, plain(mark.feedback[0]) + advice)
        )

    def _with_marks(
        self, part: Part, cells: Sequence[Entered], is_disputed: bool, contradicts_parts: bool = False
    ) -> Iterator[Problem]:
        words, given = wording_for(self.paper.lang, "marks"), []
        for entered in cells:
            file, line = entered.file, entered.cell.line
            if (score := entered.score(part)) is None:
                yield Problem("unreadable-mark", file, line, _about(part, plain(entered.fault(part, words))))
            else:
                given.append(Message("{score} in {file}:{line}", score=tidy(score), file=file, line=line))
        if is_disputed:
            who = self.student or Message("paper {code}", code=self.paper.code)
            has = Message("{who} has {marks}", who=who, marks=each_of(given))
            if contradicts_parts:
                advice = Message(
                    "{has}, which the marks of its parts cannot add up to. Those count until the two agree.", has=has
                )
            else:
                advice = Message(
                    "{has}. The lowest counts until the tables agree, or a 'set' ruling gives the mark.", has=has
                )
            yield Problem("conflicting-marks", file, line, _about(part, advice))


def _about(part: Part, said: str) -> Message:
    return Message("{part}: {said}", part=part.id, said=said)


def check_answers(paper: Paper, answers: Mapping[str, Typed], markable: Paper | None = None) -> dict[str, Mark]:
    """The checker's mark under each part's id.

    If the paper is bare, this needs the markable one, but keeps nothing of it except the feedback.
    """
    words, marks = wording_for(paper.lang, "marks"), {}
    typed = {id: each.text for id, each in answers.items() if not each.spoilt}
    for question, bare in zip((markable or paper).questions, paper.questions, strict=True):
        for checked, part in zip(mark_question(question, typed, words), bare.parts, strict=True):
            marks[part.id] = replace(checked, part=part)
            if (answer := answers.get(part.id)) and answer.spoilt:
                said = (words("spoilt", typed=answer.text[:QUOTED]),)
                marks[part.id] = Mark(part, answer.text, 0, "unreadable", said, keyless=said)
    return marks


def mark_script(script: Script, checked: Mapping[str, Mark] | None = None) -> Graded:
    """The checker's marks for the sheet, and over them those that were entered by hand."""
    words, entered = wording_for(script.paper.lang, "marks"), script.entered
    checked = dict(checked or check_answers(script.paper, script.submission.answers))
    checked |= {id: pending(checked[id].part, "", words) for id in script.submission.waiting if id in checked}
    graded = Graded(script, [])
    for question in script.paper.questions:
        ids = [part.id for part in question.parts]
        marks = [entered_mark(checked[id], entered[id], words) if id in entered else checked[id] for id in ids]
        if cells := entered.get(str(question.number)):
            graded.totals.append(Total(marks, cells, set(entered)))
            marks = graded.totals[-1].shared_out(words)
        graded.marks.extend(marks)
    return graded


def _is_unsettled(mark: Mark) -> bool:
    return mark.verdict == "unreadable" and mark.part.points > 0


def _is_blank(mark: Mark) -> bool:
    return mark.verdict == "blank" and mark.part.points > 0
