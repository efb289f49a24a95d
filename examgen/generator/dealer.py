"""Dealing questions into papers, so that no two papers share one while others remain.

Each draw has a random generator of its own, made from the seed, the paper, the position and the attempt. Repeats are
settled in the order of the papers. So the papers depend on nothing else.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from os import urandom
from random import Random

from msgspec import to_builtins

from examgen import codes
from examgen.errors import ExamgenError
from examgen.exam import Exam, Paper
from examgen.generator.blueprint import Blueprint, Slot
from examgen.generator.engine import Solved, draw, present, solve
from examgen.generator.kind import Unfit
from examgen.generator.topics import load_kind

MAX_PAPERS, MAX_QUESTIONS, MAX_IN_ALL = 20_000, 5_000, 200_000
PATIENCE = 40
"""After this many repeats running, a kind counts as having no new variant."""
NEIGHBOURS = 4
"""A question shares no long answer with this many before it on its paper."""


def new_seed() -> str:
    """A seed that cannot be guessed."""
    return urandom(10).hex()


def make_exam(blueprint: Blueprint, seed: str, papers: int = 1) -> Exam:
    questions = sum(entry.count for entry in blueprint.questions)
    if not (0 < questions <= MAX_QUESTIONS and 0 < papers <= MAX_PAPERS and papers * questions <= MAX_IN_ALL):
        limits = f"1 to {MAX_PAPERS:,} papers of 1 to {MAX_QUESTIONS:,} questions, and {MAX_IN_ALL:,} questions in all"
        raise ExamgenError(f"an exam may have {limits}, not {papers:,} of {questions:,}.")
    dealer = Dealer(blueprint, seed)
    return Exam(seed, to_builtins(blueprint), tuple(dealer.paper(index) for index in range(papers)))


class Dealer:
    def __init__(self, blueprint: Blueprint, seed: str) -> None:
        self.blueprint, self.seed = blueprint, seed
        self.slots = list(blueprint.slots())
        self.dealt: Counter[str] = Counter()
        """How often each question has been dealt, by its fingerprint."""
        self.codes: set[str] = set()
        self._few: dict[Slot, list[Solved]] = {}

    def paper(self, index: int) -> Paper:
        hand: list[Solved] = []
        on_paper: set[str] = set()
        for position, slot in enumerate(self.slots):
            hand.append(self.pick(slot, f"{self.seed}/{index}/{position}", on_paper, hand[-NEIGHBOURS:]))
            on_paper.add(hand[-1].fingerprint)
        questions = tuple(
            present(solved, self.blueprint.lang, number, slot.points)
            for number, (solved, slot) in enumerate(zip(hand, self.slots, strict=True), 1)
        )
        return Paper(self.code(f"{index} {[each.fingerprint for each in hand]}"), self.blueprint.lang, questions)

    def pick(self, slot: Slot, seed: str, on_paper: set[str], neighbours: list[Solved]) -> Solved:
        """The first candidate that has not been dealt, or else the one that has been dealt least."""
        seen = []
        for candidate in self.candidates(slot, seed):
            seen.append(candidate)
            if not (self.dealt[candidate.fingerprint] or any(_echoes(candidate, each) for each in neighbours)):
                break
        chosen = min(reversed(seen), key=lambda each: (each.fingerprint in on_paper, self.dealt[each.fingerprint]))
        self.dealt[chosen.fingerprint] += 1
        return chosen

    def candidates(self, slot: Slot, seed: str) -> Iterator[Solved]:
        if few := self.few(slot):
            return iter(Random(seed).sample(few, len(few)))
        return (draw(slot.name, slot.setting, Random(f"{seed}/{attempt}")) for attempt in range(PATIENCE))

    def few(self, slot: Slot) -> list[Solved]:
        """All the variants of a kind that lists them."""
        kind = load_kind(slot.name)
        if slot not in self._few:
            self._few[slot] = []
            for problem in kind.every(slot.setting) if kind.every else ():
                with suppress(Unfit):
                    self._few[slot].append(
                        solve(slot.name, slot.setting, problem, kind.targets[slot.setting.difficulty])
                    )
        return self._few[slot]

    def code(self, contents: str) -> str:
        candidates = (codes.derive(f"{self.seed} {contents} {attempt}") for attempt in count())
        code = next(each for each in candidates if each not in self.codes)
        self.codes.add(code)
        return code


def _echoes(one: Solved, other: Solved) -> bool:
    regular = load_kind(one.name).regular
    return any(len(key) > 4 and other.key.get(asks) == key for asks, key in one.key.items() if asks not in regular)
