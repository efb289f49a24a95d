"""Choosing the next exercise from a learner's history. `docs/practice.md` states the rule. Only first tries count."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from examgen.exam import Difficulty, Size
from examgen.generator.kind import LEVELS, Setting
from examgen.generator.topics import KindName, load_kind
from examgen.practice.exercise import Exercise
from examgen.practice.progress import Outcome

RIGHT_RUNNING = 2
"""A misconception is closed after this many right answers running, in questions that test it."""
REVIEW_EVERY = 4


class Misconception(NamedTuple):
    topic: str
    name: str


class Trouble(NamedTuple):
    """A misconception that is still open."""

    seen_in: Outcome
    right_since: int = 0


class Evidence(NamedTuple):
    """What one question showed of one misconception."""

    order: int
    """That of the answer which settled it."""
    misconception: Misconception
    outcome: Outcome
    made: bool
    right: bool


def _evidence(outcome: Outcome) -> Iterator[Evidence]:
    tries = outcome.first_tries
    for name in dict.fromkeys(name for each in tries for name in each.tested):
        telling = [each for each in tries if name in each.tested]
        made, right = [each for each in telling if name in each.made], all(each.verdict == "right" for each in telling)
        yield Evidence((made or telling)[-1].order, Misconception(outcome.name.topic, name), outcome, bool(made), right)


class Standing:
    """What a history says of a learner."""

    def __init__(self, history: Sequence[Outcome]) -> None:
        self.history = history
        self.open: dict[Misconception, Trouble] = {}
        self.tested: set[Misconception] = set()
        self.made: set[Misconception] = set()
        self.levels: dict[str, int] = {}
        """For each topic, a position in `LEVELS`."""
        self.last_seen = {outcome.name: index for index, outcome in enumerate(history)}
        self.latest = {outcome.name: outcome for outcome in history if outcome.finished}
        self.warmed_up = {outcome.name for outcome in history if outcome.is_flawless}
        for evidence in sorted((each for it in history for each in _evidence(it)), key=lambda each: each.order):
            self._weigh(evidence)
        for outcome in history:
            if outcome.finished and outcome.size == "full":
                self._move_level(outcome)

    def _weigh(self, evidence: Evidence) -> None:
        misconception = evidence.misconception
        self.tested.add(misconception)
        if evidence.made:
            self.made.add(misconception)
            self.open[misconception] = Trouble(evidence.outcome)
        elif trouble := self.open.get(misconception):
            running = trouble.right_since + 1 if evidence.right else 0
            self.open[misconception] = trouble._replace(right_since=running)
            if running == RIGHT_RUNNING:
                del self.open[misconception]

    def _move_level(self, outcome: Outcome) -> None:
        right = sum(each.verdict == "right" for each in outcome.first_tries) / len(outcome.first_tries)
        level = self.levels.get(outcome.name.topic, 0) + (right == 1) - (right < 0.5)
        self.levels[outcome.name.topic] = min(max(level, 0), len(LEVELS) - 1)

    @property
    def cleared(self) -> set[Misconception]:
        return self.made - self.open.keys()

    def size(self, name: KindName) -> Size:
        return "full" if name in self.warmed_up else "short"

    def level(self, name: KindName) -> Difficulty:
        return load_kind(name).level(LEVELS[self.levels.get(name.topic, 0)], self.size(name))

    def untested(self, name: KindName) -> tuple[int, int]:
        """How many mistakes this kind's next question is sure to test for the first time, and how many any might."""
        kind = load_kind(name)
        unmet = {each.name for each in kind.mistakes if Misconception(name.topic, each.name) not in self.tested}
        return len(unmet.intersection(kind.traps(Setting(self.level(name), size=self.size(name))))), len(unmet)

    def is_troubled_by(self, name: KindName) -> bool:
        return any(trouble.seen_in.name == name for trouble in self.open.values())

    def has_mastered(self, name: KindName) -> bool:
        """Its latest question was full, at the hardest level and wholly right, and no misconception from it is open."""
        latest = self.latest.get(name)
        if latest is None or self.is_troubled_by(name):
            return False
        return latest.is_flawless and (latest.size, latest.level) == ("full", load_kind(name).level("hard"))

    def half_done(self) -> list[Outcome]:
        """The latest first. Of several at one address, only the last is the question that stands there today."""
        current = {outcome.address: outcome for outcome in self.history}
        return [each for each in reversed(self.history) if not each.finished and current[each.address] is each]


def next_exercise(history: Sequence[Outcome], kinds: Sequence[KindName], random: Random) -> Exercise:
    standing, seed = Standing(history), f"{random.getrandbits(48):012x}"
    reviewing = len(history) % REVIEW_EVERY == REVIEW_EVERY - 1
    troubles = [(each, trouble.seen_in) for each, trouble in standing.open.items() if trouble.seen_in.name in kinds]
    if troubles and not (reviewing and len(kinds) > 1):
        misconception, seen_in = troubles[0]
        level = load_kind(seen_in.name).level(seen_in.level, seen_in.size)
        return Exercise(seen_in.name, level, seed, misconception.name, seen_in.size)

    def longest_unseen(name: KindName) -> int:
        return standing.last_seen.get(name, -1)

    shuffled = random.sample(kinds, len(kinds))
    if troubles or (reviewing and len(history) > 2 * REVIEW_EVERY):
        others = [name for name in shuffled if name != history[-1].name] or shuffled
        name = min([name for name in others if name in standing.last_seen] or others, key=longest_unseen)
    else:
        name = max(shuffled, key=lambda name: (standing.untested(name), -longest_unseen(name)))
    return Exercise(name, standing.level(name), seed, size=standing.size(name))
