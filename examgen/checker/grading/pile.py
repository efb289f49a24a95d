"""Grading a pile of submissions against an exam. What cannot be graded is listed, and stops nothing else.

There are two steps. `mark_pile` is the slow one. `apply_rulings` leaves its pile as it is, so it can be done again.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from examgen.checker.grading.adjustments import Filing, Rulings
from examgen.checker.grading.deadlines import Keep
from examgen.checker.grading.filing import Clerk
from examgen.checker.grading.graded import Graded, mark_script
from examgen.checker.grading.regrading import Change, Regrader
from examgen.checker.grading.scripts import Script
from examgen.checker.grading.sittings import Cohort, Sitting, Usher, check_distinct, load_sittings, typed_parts
from examgen.checker.grading.sorting import sort_into_scripts
from examgen.checker.grading.stored import Found, Stored
from examgen.checker.grading.uploads import Uploaded
from examgen.checker.intake.files import read_submissions
from examgen.checker.intake.submission import Problem, Submission
from examgen.errors import ExamgenError, Location, Message
from examgen.exam import Student
from examgen.parallel import Progress, quietly

T = TypeVar("T")


class Results(Struct, frozen=True):
    papers: list[Graded]
    """One for each student."""
    problems: list[Problem]
    missing: list[Student] = []
    """Those on the roster for whom nothing was graded."""
    changes: list[Change] = []
    superseded: list[Graded] = []
    """The papers that do not count, because their students have one in another sitting."""
    sittings: list[Sitting] = []
    """The main one first."""
    roster: dict[Student, tuple[str, str]] = {}
    """Everyone who was given a paper, with its sitting's name and its code."""


class Pile(NamedTuple):
    """The marks before any ruling on them."""

    papers: dict[Sitting, list[Graded]]
    problems: list[Problem]


def grade_folder(
    folder: Path,
    paths: Sequence[Path] = (),
    also: Sequence[Path] = (),
    progress: Progress[Script] = quietly,
    due: str | None = None,
    keep: Keep | None = None,
) -> Results:
    """Grades what the exam's folder and those of the other sittings have stored, and then the files that are named.

    `due` is the main sitting's, since a make-up has its own.
    """
    sittings, folders = load_sittings(folder, also), [folder, *also]
    for sitting in sittings:
        sitting.deadline = sitting.deadline_with(None if sitting.name else due, keep)
    rulings, parts = {sitting: sitting.rulings() for sitting in sittings}, typed_parts(sittings)
    stored = [each for found in Stored(folders, parts).read().values() for each in found]
    if not (stored or paths):
        cause = Message("there is nothing to grade: no submission is named, and none is stored in this exam's folder.")
        raise ExamgenError(cause, Location(str(folder)))
    named = read_submissions(paths, parts, Uploaded(folders).has)
    return apply_rulings(mark_pile(chain(stored, named), rulings, progress), rulings)


def mark_pile(found: Iterable[Found], rulings: Mapping[Sitting, Rulings], progress: Progress[Script] = quietly) -> Pile:
    """`rulings` has every sitting, the main one first. Only those on whose a submission is play a part."""
    check_distinct(sittings := list(rulings))
    pile = Pile({}, [])
    submissions = list(_sifted(Clerk(rulings).filed(found), pile.problems))
    for sitting, own in _by_sitting(submissions, sittings, pile.problems).items():
        scripts = list(_sifted(sort_into_scripts(own, sitting), pile.problems))
        pile.papers[sitting] = [
            replace(mark_script(script, sitting.checked(script.paper, script.submission.answers)), sitting=sitting.name)
            for script in progress(scripts, len(scripts))
        ]
    return pile


def apply_rulings(pile: Pile, rulings: Mapping[Sitting, Rulings]) -> Results:
    problems, changes, cohort = list(pile.problems), list[Change](), Cohort()
    for sitting, marked in pile.papers.items():
        regrader = Regrader(sitting, marked)
        changes += _sifted(_regraded(regrader, sitting, rulings[sitting]), problems)
        problems += (problem for graded in regrader.papers for problem in graded.problems())
        cohort.add(sitting, regrader.papers)

    problems = sorted(Clerk(rulings).unseen(problems + cohort.problems), key=lambda each: (each.file, each.line or 0))
    present = {graded.student for graded in cohort.papers}
    missing = [student for student in cohort.roster if student not in present]
    return Results(cohort.papers, problems, missing, changes, cohort.superseded, list(pile.papers), cohort.roster)


def _by_sitting(
    submissions: list[Submission], sittings: list[Sitting], problems: list[Problem]
) -> dict[Sitting, list[Submission]]:
    piles: dict[Sitting, list[Submission]] = {sitting: [] for sitting in sittings}
    usher = Usher(sittings, submissions)
    for submission in submissions:
        if isinstance(found := usher.sitting_of(submission), Problem):
            problems.append(found)
        else:
            piles[found].append(submission)
    return piles


def _regraded(regrader: Regrader, sitting: Sitting, rulings: Rulings) -> Iterator[Change | Problem]:
    for ruling, line in rulings:
        try:
            yield from () if isinstance(ruling, Filing) else regrader.apply(ruling)
        except ExamgenError as error:
            yield sitting.unused(line, error.cause)


def _sifted(found: Iterable[T | Problem], problems: list[Problem]) -> Iterator[T]:
    """All but the problems, which are added to the list."""
    for each in found:
        if isinstance(each, Problem):
            problems.append(each)
        else:
            yield each
