"""The one way to a problem that is fit to ask: solve it, run the mistakes, and reject it if it is dull."""

from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from examgen.errors import ExamgenError, Message, listed, unknown
from examgen.exam import Answer, needs_no_reading
from examgen.generator.kind import Answers, Entries, Kind, Setting, Unfit
from examgen.generator.topics import KindName, load_kind

MAX_DRAWS = 2_000
SAMPLE, OFTEN = 32, 3
"""Some parts can show a set of mistakes if they do so in `OFTEN` out of a sample of problems."""


class NotPosed(ExamgenError):
    """The teacher named a part that this problem lacks."""


class Solved(Struct, frozen=True):
    """A problem that is fit to ask, before it is put into words."""

    name: KindName
    setting: Setting
    problem: Any
    answers: Answers
    """To all the kind's parts, since the working of one may quote another."""
    key: Answers
    """The answers to the parts that are kept."""
    wrong: dict[str, dict[str, Answer]]
    """For each part, the mistakes that answer it otherwise."""
    traps: Sequence[str]
    fingerprint: str


def draw(name: KindName, setting: Setting, random: Random) -> Solved:
    """The first random problem that is fit to ask."""
    kind = load_kind(name)
    traps, reason = kind.traps(setting), ""
    for _ in range(MAX_DRAWS * (SAMPLE if setting.parts else 1)):
        try:
            solved = solve(name, setting, kind.draw(random, setting), traps)
            _reject_guessable(kind, solved.key)
            return solved
        except Unfit as unfit:
            reason = str(unfit)  # The exception itself would hold this frame, and so the whole problem, in a cycle.
        except NotPosed:
            if not _is_ever_posed(name, setting):
                raise
    raise ExamgenError(
        Message(
            "no {difficulty} question of {kind} could be made under these settings: {detail}.",
            difficulty=setting.difficulty,
            kind=name,
            detail=reason,
        )
    )


def solve(name: KindName, setting: Setting, problem: Any, traps: Sequence[str]) -> Solved:
    """Raises `Unfit` if a trap would get every part right that is asked, unless the teacher's parts cannot show it."""
    kind = load_kind(name)
    answers = kind.solve(problem)
    strays = answers.keys() - (part.asks for part in kind.parts)
    assert not strays, f"the `solve` of {name} answers {strays}, which its KIND does not list among the parts"
    key = _asked(name, setting, answers)
    right = {asks: spelled(entries) for asks, entries in key.items()}
    wrong: dict[str, dict[str, Answer]] = {asks: {} for asks in key}
    needed = _showable(name, setting) if traps and setting.parts else traps
    for mistake in kind.mistakes:
        told_apart = False
        for asks, entries in mistake.solve(problem).items():
            if asks in right and (answer := spelled(entries)) != right[asks]:
                wrong[asks][mistake.name] = answer
                told_apart = True
        if mistake.name in needed and not told_apart:
            raise Unfit(f"the mistake {mistake.name} gives the right answer")
    identity = _identity(kind, problem, key, is_whole=not setting.parts or key == _usual(kind, setting, answers))
    fingerprint = sha256(f"{name} {identity}".encode()).hexdigest()[:16]
    return Solved(name, setting, problem, answers, key, wrong, traps, fingerprint)


def _asked(name: KindName, setting: Setting, answers: Answers) -> Answers:
    """The answers to the parts that the teacher named, or else to the usual ones, in the kind's order."""
    kind = load_kind(name)
    if not setting.parts:
        return _usual(kind, setting, answers)
    known = [part.asks for part in kind.parts]
    there = [asks for asks in known if asks in answers]
    for asks in setting.parts:
        if asks not in known:
            raise unknown(Message("part of {kind} called", kind=name), asks, there, key="parts")
        if asks not in there:
            raise NotPosed(
                Message(
                    "with these settings, {kind} has no part '{part}'. Choose from: {parts}.",
                    kind=name,
                    part=asks,
                    parts=listed(there),
                ),
                key="parts",
            )
    return {asks: answers[asks] for asks in there if asks in setting.parts}


def _usual(kind: Kind[Any], setting: Setting, answers: Answers) -> Answers:
    return {asks: answers[asks] for asks in kind.usual_parts(setting) if asks in answers}


def _sample(name: KindName, setting: Setting) -> Iterator[Any]:
    """Of some problems that are drawn for the usual parts, those that pose all of the teacher's."""
    drawn = (draw(name, replace(setting, parts=()), Random(seed)) for seed in range(SAMPLE))
    return (each.problem for each in drawn if each.answers.keys() >= set(setting.parts))


@cache
def _is_ever_posed(name: KindName, setting: Setting) -> bool:
    return any(True for _ in _sample(name, setting))


@cache
def _showable(name: KindName, setting: Setting) -> set[str]:
    """As many of the traps as the teacher's parts can tell from the truth together, the commonest first."""
    kind, chosen = load_kind(name), set[str]()
    shown = [set[str]().union(*solve(name, setting, problem, ()).wrong.values()) for problem in _sample(name, setting)]
    for trap in sorted(kind.traps(setting), key=lambda trap: -sum(trap in each for each in shown)):
        if sum(chosen | {trap} <= each for each in shown) >= OFTEN:
            chosen.add(trap)
    return chosen


def _identity(kind: Kind[Any], problem: Any, key: Answers, is_whole: bool) -> str:
    """What makes the question another one, leaving out what only its dropped parts show."""
    if not kind.identity:
        return str(key)
    if is_whole:
        return kind.identity(problem)
    posed = [kind.part_identity(problem, asks) for asks in key] if kind.part_identity else kind.identity(problem)
    return f"{posed} {key}"


def _reject_guessable(kind: Kind[Any], key: Answers) -> None:
    for part in kind.parts:
        entries = key.get(part.asks, ())
        if len(entries) > 2 and not part.regular and needs_no_reading(spelled(entries)):
            raise Unfit(f"the answer to {part.asks} can be guessed")


def spelled(entries: Entries) -> Answer:
    return tuple(map(str, entries))
