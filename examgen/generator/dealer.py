"""Dealing questions into papers, so that no two papers share one while others remain.

Each draw has a random generator of its own, made from the seed and the question's origin: its version, its label or
position, its variant and how often it has been swapped. Repeats are settled in the order of the papers. So the papers
depend on nothing else, and the first draw for each place can be made ahead of time, in another process.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from hashlib import sha256
from itertools import chain, count, takewhile
from os import urandom
from typing import get_args

from msgspec import convert, to_builtins
from msgspec.structs import replace

from examgen import codes
from examgen.errors import ExamgenError, Message
from examgen.exam import Exam, Language, Paper, Part, Question, Shelf, Student, needs_no_reading, version_letter
from examgen.files.roster import Enrolled
from examgen.generator.blueprint import Blueprint, Origin, Slot
from examgen.generator.candidates import candidates, first_draws, presented
from examgen.generator.concepts.deck import Deck, takes_items
from examgen.generator.engine import Solved
from examgen.generator.kind import Answers
from examgen.generator.sheet.sizing import spaces_for
from examgen.generator.sheet.space import Space, fits
from examgen.parallel import Progress, ordered_map, quietly

MAX_PAPERS, MAX_QUESTIONS, MAX_IN_ALL = 20_000, 5_000, 200_000
NEIGHBOURS = 4
"""A question shares no long answer with this many before it on its paper."""
Questions = tuple[Question, ...]
Seat = tuple[Student | None, Language]


class OtherRelease(Exception):
    """The question cannot be drawn again, since its kind has changed since it was stored."""


def new_seed() -> str:
    """A seed that cannot be guessed."""
    return urandom(10).hex()


def make_exam(
    blueprint: Blueprint,
    seed: str,
    versions: int | None = None,
    roster: Sequence[Enrolled] = (),
    jobs: int = 1,
    progress: Progress[Paper] = quietly,
    shelf: Shelf | None = None,
) -> Exam:
    """A paper for each student, or with no roster for each version. With both, the versions go round the class.

    Each goes on the shelf as it is dealt. Unless one is given, that is in memory.
    """
    size = len(roster) or versions or 1
    check_size(size, blueprint.length)
    seats: list[Seat] = [(each.student, each.lang or blueprint.lang) for each in roster]
    seats = seats or [(None, blueprint.lang)] * size
    blueprint = replace(blueprint, spaces=tuple(spaces_for(blueprint).items()))
    papers = Dealer(blueprint, seed, versions or 0).deal(seats, min(versions or size, size), jobs)
    shelf = shelf or Shelf()
    tickets = tuple(map(shelf.put, progress(papers, size)))
    return Exam(seed, to_builtins(blueprint), shelf, tickets, blueprint.lang, versions if roster else None)


def check_size(papers: int, questions: int) -> None:
    if not (0 < questions <= MAX_QUESTIONS and 0 < papers <= MAX_PAPERS and papers * questions <= MAX_IN_ALL):
        limits = Message(
            "1 to {papers:,} papers of 1 to {questions:,} questions, and {total:,} questions in all",
            papers=MAX_PAPERS,
            questions=MAX_QUESTIONS,
            total=MAX_IN_ALL,
        )
        raise ExamgenError(
            Message(
                "an exam may have {limits}, not {papers:,} of {questions:,}.",
                limits=limits,
                papers=papers,
                questions=questions,
            )
        )


class Dealer:
    def __init__(self, blueprint: Blueprint, seed: str, asked_for: int) -> None:
        # A make-up exam with the old seed would draw the old problems, which another notation would disguise.
        seed += f" avoiding {sha256(' '.join(blueprint.avoid).encode()).hexdigest()}" if blueprint.avoid else ""
        self.blueprint, self.seed, self.asked_for = blueprint, seed, asked_for
        self.slots = list(blueprint.slots())
        self.avoided = frozenset(blueprint.avoid)
        self.deck = Deck(self.slots, seed, self.avoided)
        self.dealt: Counter[str] = Counter()
        """How many versions hold each question, by its fingerprint."""
        self.codes: set[str] = set()

    @cached_property
    def spaces(self) -> dict[str, Space]:
        """A stored exam keeps its own, since its sheets may have been printed."""
        return dict(self.blueprint.spaces) or spaces_for(self.blueprint)

    @classmethod
    def resuming(cls, exam: Exam) -> "Dealer":
        """A dealer that knows what a stored exam has used, and goes on under the rules of credit that it has."""
        dealer = cls(convert({"discounts": False} | exam.blueprint, Blueprint), exam.seed, exam.asked_for)
        dealer.slots = list(map(_held_to, dealer.slots, exam.papers[0].questions))
        papers = exam.tickets + exam.retired
        used = {(paper.version, question.fingerprint) for paper in papers for question in paper.questions}
        dealer.dealt.update(fingerprint for _, fingerprint in used)
        dealer.codes.update(paper.code for paper in papers)
        dealer.deck.recall(papers)
        return dealer

    def deal(self, seats: Sequence[Seat], versions: int, jobs: int) -> Iterator[Paper]:
        places = [(version, lang) for version, (_, lang) in enumerate(seats[:versions])]
        ahead = partial(first_draws, self.slots, self.seed)
        proposals = ordered_map(ahead, places, jobs) if jobs > 1 else ({} for _ in places)
        made: dict[tuple[int, Language], Questions] = {}  # until a version's last paper is dealt
        for index, (student, lang) in enumerate(seats):
            version = index % versions
            if index < versions:
                made[version, lang] = self.questions(version, lang, next(proposals))
            elif (version, lang) not in made:
                made[version, lang] = self.translated(made[places[version]], lang)
            yield self.paper(version, student, lang, made[version, lang])
            if index + versions >= len(seats):
                for each in get_args(Language):
                    made.pop((version, each), None)

    def paper(self, version: int, student: Student | None, lang: Language, questions: Questions) -> Paper:
        """Its code depends on its keys, so that a sheet is never graded against a remade exam with other ones."""
        contents = [(each.fingerprint, [_essence(part) for part in each.parts]) for each in questions]
        secret = f"{self.seed} {version} {student and student.id} {contents}"
        code = next(code for attempt in count() if (code := codes.derive(f"{secret} {attempt}")) not in self.codes)
        self.codes.add(code)
        letter = version_letter(version, self.asked_for)
        return Paper(code, lang, questions, student, version, self.blueprint.cover(lang), letter)

    def questions(self, version: int, lang: Language, proposals: Mapping[int, Question]) -> Questions:
        """The questions of a new version. A proposal is the first draw for its position, and stands if it is fresh.

        Concept items are dealt last, when it is known which rules the paper states.
        """
        hand: list[Question] = []
        for position, slot in enumerate(self.slots):
            question = proposals.get(position)
            if question and self.is_fresh(question.fingerprint, _keys(question), hand) and fits(question, self.spaces):
                self.dealt[question.fingerprint] += 1
                hand.append(question)
            elif not takes_items(slot):
                hand.append(self.question(position, slot.origin(version, position), lang, hand))
        for position, origin in sorted(self.deck.origins(version, hand).items()):
            hand.insert(position, self.question(position, origin, lang, hand))
        return tuple(hand)

    def question(self, position: int, origin: Origin, lang: Language, others: Sequence[Question]) -> Question:
        """The best candidate that fits on the answer sheet, and if possible gives away no item of the others."""
        slot = self.slots[position]
        if slot.own:
            return slot.own.question(slot.number, lang)
        drawn = self._best_first(candidates(slot, self.seed, origin), others)
        fitting = (each for solved in drawn if fits(each := presented(solved, slot, origin, lang), self.spaces))
        if not (first := next(fitting, None)):
            raise ExamgenError(Message("no question of {kind} fits the boxes on this exam's answer sheet.", kind=slot))
        rest = takewhile(lambda each: all(each.fingerprint != other.fingerprint for other in others), fitting)
        best = next((each for each in chain([first], rest) if not self.deck.is_spoilt_by(each, others)), first)
        self.dealt[best.fingerprint] += 1
        return best

    def _best_first(self, drawn: Iterable[Solved], others: Sequence[Question]) -> Iterator[Solved]:
        """Those that are fresh, and then the rest from the least used."""
        seen = []
        for each in drawn:
            if self.is_fresh(each.fingerprint, _long_keys(each.key), others):
                yield each
            else:
                seen.append(each)
        beside = {question.fingerprint for question in others}
        yield from sorted(seen, key=lambda each: self.wear(each.fingerprint, beside))

    def is_fresh(self, fingerprint: str, keys: set[tuple[str, ...]], others: Sequence[Question]) -> bool:
        unused = not self.dealt[fingerprint] and fingerprint not in self.avoided
        return unused and all(keys.isdisjoint(_keys(question)) for question in others[-NEIGHBOURS:])

    def wear(self, fingerprint: str, beside: set[str]) -> tuple[bool, bool, int]:
        return fingerprint in beside, fingerprint in self.avoided, self.dealt[fingerprint]

    def translated(self, questions: Questions, lang: Language) -> Questions:
        """The same questions, drawn again and worded in another language."""
        return tuple(self._translated(question, lang) for question in questions)

    def _translated(self, question: Question, lang: Language) -> Question:
        slot = self.slots[question.number - self.blueprint.first_question]
        if slot.own:
            return slot.own.question(slot.number, lang)
        origin = Origin(question.origin, question.items)
        for solved in candidates(slot, self.seed, origin):
            if solved.fingerprint == question.fingerprint:
                return presented(solved, slot, origin, lang)
        raise OtherRelease


def _held_to(slot: Slot, stored: Question) -> Slot:
    """The slot with the parts and points that it had when the exam was made, in case its kind has changed since."""
    if slot.own or takes_items(slot):
        return slot
    now = presented(next(iter(candidates(slot, "", Origin()))), slot, Origin(), "en")
    if [(part.asks, part.points) for part in now.parts] == [(part.asks, part.points) for part in stored.parts]:
        return slot
    parts, shares = zip(*((part.asks, part.points) for part in stored.parts), strict=True)
    return slot._replace(setting=replace(slot.setting, parts=parts), shares=shares)


def _essence(part: Part) -> tuple[str, float]:
    """What a paper's code depends on. A model answer is left out, since it changes with the language."""
    return "" if part.marking == "by-hand" else part.key, float(part.points)


def _keys(question: Question) -> set[tuple[str, ...]]:
    return _long_keys({part.asks: part.accept[0] for part in question.parts})


def _long_keys(answers: Answers) -> set[tuple[str, ...]]:
    spelled = ((asks, *map(str, entries)) for asks, entries in answers.items() if len(entries) > 4)
    return {key for key in spelled if not needs_no_reading(key[1:])}
