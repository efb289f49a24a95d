"""Changing a stored exam: a paper for a late student, or another question in place of one."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from examgen.errors import ExamgenError, Message, did_you_mean
from examgen.exam import Exam, Language, Paper, Question, Student, Ticket
from examgen.files.roster import Enrolled
from examgen.files.student_columns import bare_id
from examgen.generator.blueprint import Origin
from examgen.generator.dealer import Dealer, OtherRelease, Questions, check_size

log = logging.getLogger(__name__)


def add_students(exam: Exam, roster: Sequence[Enrolled]) -> Exam:
    """The exam with a paper for each student who has none. No other paper changes."""
    late = list(newcomers(roster, [ticket.student for ticket in exam.tickets if ticket.student]))
    dealer, tickets = Dealer.resuming(exam), list(exam.tickets)
    check_size(len(tickets) + len(late), len(dealer.slots))
    sitting = Counter(each.version for each in tickets if not exam.versions or each.version < exam.versions)
    for student, own_lang in late:
        lang = own_lang or dealer.blueprint.lang
        if exam.versions and len(sitting) >= exam.versions:
            version = min(sitting, key=sitting.__getitem__)
            model = max((each for each in tickets if each.version == version), key=lambda each: each.lang == lang)
            questions = exam.shelf.get(model).questions
            try:
                questions = questions if model.lang == lang else dealer.translated(questions, lang)
                sitting[version] += 1
            except OtherRelease:
                why = Message("an earlier examgen made this exam, so its versions cannot be put into another language")
                log.warning(Message("{why}. {student} gets new questions of the same kinds.", why=why, student=student))
                version = max(each.version for each in tickets) + 1
                questions = dealer.questions(version, lang, {})
        else:
            version = max(sitting) + 1
            questions = dealer.questions(version, lang, {})
            sitting[version] += 1
        tickets.append(exam.shelf.put(dealer.paper(version, student, lang, questions)))
    return replace(exam, tickets=tuple(tickets))


def newcomers(roster: Sequence[Enrolled], known: Sequence[Student]) -> Iterator[Enrolled]:
    """A spreadsheet may have dropped an id's leading zeros since, and a list may have only ids or only names."""
    by_id = {student.identity: student for student in known if student.id}
    names = {student.name.casefold() for student in known}
    loosely = {(bare_id(student.id), name) for student in known for name in (student.name.casefold(), "")}
    for each in roster:
        id, name = each.student.id.casefold(), each.student.name.casefold()
        if holder := by_id.get(id):
            if name and holder.name and name != holder.name.casefold():
                raise ExamgenError(
                    Message(
                        "the id {id} is {holder}'s, but here it is {student}'s.",
                        id=holder.id,
                        holder=holder.name,
                        student=each.student.name,
                    )
                )
        elif not ((bare_id(id), name) in loosely or (name and ("", name) in loosely) if id else name in names):
            yield each


def swap_question(exam: Exam, number: int, code: str | None = None) -> Exam:
    """The exam with a new question of the same kind, on every paper or on one. The old papers are kept for grading."""
    dealer, numbers = Dealer.resuming(exam), [question.number for question in exam.papers[0].questions]
    if number not in numbers:
        held = len(numbers) if numbers[0] == 1 else Message("{first} to {last}", first=numbers[0], last=numbers[-1])
        raise ExamgenError(Message("there is no question {number}: the papers have {held}.", number=number, held=held))
    position = numbers.index(number)
    if dealer.slots[position].own:
        raise ExamgenError(
            Message(
                "question {number} is your own, so there is no other of its kind to put in its place.", number=number
            )
        )
    current = [ticket.code for ticket in exam.tickets]
    if code is not None and code.upper() not in current:
        raise ExamgenError(
            Message("no current paper has the code {code}.{advice}", code=code, advice=did_you_mean(code, current))
        )

    changed = [ticket for ticket in exam.tickets if code is None or ticket.code == code.upper()]
    by_version: dict[int, list[Ticket]] = defaultdict(list)
    for ticket in changed:
        by_version[ticket.version].append(ticket)
    successors = {}
    for version, tickets in by_version.items():
        before = exam.shelf.get(tickets[0]).questions
        origin = dealer.deck.swapped(Origin(f"{version}/{position}/swap {len(exam.retired)}"), position, before)
        renumbered = _version_after(exam, version) if code else version
        for old, questions in _swapped(dealer, exam.shelf.papers(tickets), position, origin):
            successors[old.code] = exam.shelf.put(dealer.paper(renumbered, old.student, old.lang, questions))
    after = tuple(successors.get(ticket.code, ticket) for ticket in exam.tickets)
    return replace(exam, tickets=after, retired=(*exam.retired, *changed))


def _swapped(
    dealer: Dealer, papers: Iterable[Paper], position: int, origin: Origin
) -> Iterator[tuple[Paper, Questions]]:
    """Each paper of one version with its questions, of which one is new, and the same in every language."""
    wordings: dict[Language, Question] = {}
    for paper in papers:
        if not wordings:
            wordings[paper.lang] = dealer.question(position, origin, paper.lang, paper.questions)
        elif paper.lang not in wordings:
            (wordings[paper.lang],) = dealer.translated((next(iter(wordings.values())),), paper.lang)
        old, new = paper.questions[position], wordings[paper.lang]
        if new.fingerprint == old.fingerprint:
            raise ExamgenError(Message("{kind} has no other variant to put in its place.", kind=dealer.slots[position]))
        yield paper, tuple(new if each is old else each for each in paper.questions)


def _version_after(exam: Exam, version: int) -> int:
    """A paper that is changed alone no longer shares its version, and gets a number beyond those that are dealt."""
    versions = [each.version for each in exam.tickets]
    return max(exam.versions or 0, max(versions) + 1) if versions.count(version) > 1 else version
