"""`closure:parameter`: the environment that travels with a passed routine, and the static links that follow."""

from collections.abc import Callable
from itertools import groupby
from random import Random
from typing import NamedTuple

from msgspec import Struct

from examgen.document import Block, Bullets, Text, arrows, code, join
from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Earlier,
    Facts,
    Kind,
    Mistake,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs import telling
from examgen.generator.programs.building import printed_with_stop
from examgen.generator.programs.frame_probes import run_probe
from examgen.generator.programs.running import Run, observe, output_answer
from examgen.generator.topics.closure.callbacks import bare_descent, double_loop, handed_down
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.memory import Closure, Frame
from examgen.model.stack.rules import Rules, named_rules
from examgen.views.stack import stack_figure
from examgen.wording import Wording

MOST_FRAMES = {"easy": 9, "medium": 9, "hard": 10}
MOST_CALLS, LARGEST = 30, 400


class Held(NamedTuple):
    """A routine that a call gave to a parameter."""

    entry: Called
    parameter: str
    closure: Closure


class Problem(Struct, frozen=True):
    setting: Setting
    run: Run
    entries: list[Called]
    """The call that made each frame at the stop, from frame 1 up."""
    held: list[Held]


def draw(random: Random, setting: Setting) -> Problem:
    """Easy has one frame of the passed routine's parent, medium has several, and in hard one closure calls another."""
    if setting.short:
        built = bare_descent(random)
    else:
        built = (
            double_loop(random) if setting.difficulty == "easy" else handed_down(random, setting.difficulty == "hard")
        )
    source, stop = printed_with_stop(built.program, built.stop, setting.syntax, built.hit, compact=setting.short)
    problem = study(source, stop, setting, random)
    if len(problem.run.state.frames) > MOST_FRAMES[setting.difficulty]:
        raise Unfit("the stack is too deep")
    if len(problem.run.events(Called)) > MOST_CALLS or not all(0 < each <= LARGEST for each in problem.run.output):
        raise Unfit("the run is too long, or its numbers are too large")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    run = observe(source, setting.convention.linked(), stop)
    entries = run.entries
    held = [
        Held(entry, slot.name, value)
        for entry in entries
        for slot, value in zip(entry.frame.layout.parameters, entry.arguments, strict=True)
        if isinstance(value, Closure)
    ]
    if all(entry.hops is not None for entry in entries):
        raise Unfit(Message("no routine that was called through a parameter is running at the stop"))
    return Problem(setting, run, entries, held)


Belief = Callable[[Problem, Frame, Frame], int]
"""The environment of a routine that is given to a frame, or that runs in it, from that frame and the true one."""


def newest_frame(problem: Problem, frame: Frame, environment: Frame) -> int:
    return max(each.number for each in problem.run.state.frames[: frame.number] if each.layout is environment.layout)


def caller_frame(problem: Problem, frame: Frame, environment: Frame) -> int:
    return frame.number - 1


def solve(problem: Problem) -> Answers:
    return {
        "environments": [each.closure.environment.number for each in problem.held],
        "static-links": [parent_of(entry).number for entry in problem.entries],
        **output_answer(problem.run.output),
    }


def believing(problem: Problem, belief: Belief, rules: Rules) -> Answers:
    """A routine that is called by its name still gets its link by following those before it."""
    links = [0]
    for entry in problem.entries:
        link = entry.frame.number - 1 if entry.hops is not None else belief(problem, entry.frame, parent_of(entry))
        for _ in range(entry.hops or 0):
            link = links[link]
        links.append(link)
    return {
        "environments": [belief(problem, each.entry.frame, each.closure.environment) for each in problem.held],
        "static-links": links[1:],
        **output_answer(problem.run.output_under(rules)),
    }


def parent_of(entry: Called) -> Frame:
    assert entry.frame.parent
    return entry.frame.parent


def state(problem: Problem, words: Wording) -> Draft:
    run, given = problem.run, words("rules.environment") if problem.setting.given else ()
    rules: list[Block] = [words.rule("static-scope"), words.rule("deep", words("rules.deep"), given)]
    return Draft(
        [*rules, run.listing(), *telling.moment(run, words)], (), run.source.text, run.stop, switches=run.switches
    )


def ask_environments(problem: Problem, words: Wording) -> Ask:
    held, blanks, steps = problem.held, [], []
    is_one_each = len({each.entry.frame for each in held}) == len(held)
    for index, (entry, parameter, closure) in enumerate(held):
        facts: Facts = {
            "parameter": code(parameter),
            "number": entry.frame.number,
            "line": problem.run.source.line(entry.call),
            "routine": closure.layout.routine.name,
            "parent": closure.environment.name,
            "home": closure.environment.number,
            "passer": closure.passed_in.number,
        }
        label = words("frame" if is_one_each else ".label", **facts)
        blanks.append(Blank(held[index], label, facts, obvious=not closure.environment.number))
        steps.append(
            words(".handed-on" if any(each.closure is closure for each in held[:index]) else ".named", **facts)
        )
    groups = [(name, [each.entry.frame.number for each in run]) for name, run in groupby(held, lambda it: it.parameter)]
    listed = [words(".group", name=code(name), numbers=words.series(at), count=len(at)) for name, at in groups]
    known: Facts = {"parameters": join(words.plain(".between"), listed), "count": len(held)}
    frames = [each.entry.frame.number for each in held]
    asked = [(number, frames[: at + 1].count(number)) for at, number in enumerate(frames)]
    return Ask(
        NUMBERS, blanks, known, [Bullets(tuple(steps))], probe=run_probe("environments", problem.run, asked=asked)
    )


def link_facts(entry: Called, run: Run) -> Facts:
    return {
        "number": entry.frame.number,
        "routine": entry.frame.name,
        "parent": parent_of(entry).name,
        "home": parent_of(entry).number,
        "line": run.source.line(entry.call),
    }


def ask_static_links(problem: Problem, words: Wording) -> Ask:
    run, copies = problem.run, _copied_links(problem)

    def blank(entry: Called) -> Blank:
        facts, sources = link_facts(entry, run), [copies[entry.frame]] if entry.frame in copies else []
        earlier = [Earlier("environments", each) for each in sources]
        return Blank(entry.frame, words("frame", **facts), facts, earlier, obvious=not parent_of(entry).number)

    def step(entry: Called) -> Text:
        if entry.hops is None:
            return words(".passed", **link_facts(entry, run))
        path = run.state.frames[entry.frame.number - 1].chain()[: entry.hops + 1]
        how = ".named" if entry.hops else ".child"
        return words(how, path=arrows(frame.number for frame in path), **link_facts(entry, run))

    return Ask(
        NUMBERS,
        list(map(blank, problem.entries)),
        {"last": len(problem.entries)},
        [Bullets(tuple(map(step, problem.entries))), stack_figure(run.state, words, declared_names)],
        builds_on=["environments"],
        probe=run_probe("stack", run, reads="static-links"),
    )


def declared_names(frame: Frame) -> str:
    """What a figure says of a frame, where its values would give away the output."""
    return ", ".join([slot.name for slot in frame.layout.named.values()])


def _copied_links(problem: Problem) -> dict[Frame, Held]:
    """The links that are copies of an environment: that of a passed routine, and those of the calls that reach it."""
    copies: dict[Frame, Held] = {}
    for entry, caller in zip(problem.entries, problem.run.state.frames, strict=False):
        if entry.hops is None:
            holders = {each.entry.frame: each for each in problem.held if _runs(each.closure, entry.frame)}
            source = next((holders[each] for each in caller.chain() if each in holders), None)
        else:
            source = copies.get(caller.chain()[entry.hops - 1]) if entry.hops else None
        if source:
            copies[entry.frame] = source
    return copies


def _runs(closure: Closure, frame: Frame) -> bool:
    return closure.layout is frame.layout and closure.environment is frame.parent


def ask_output(problem: Problem, words: Wording) -> Ask:
    passed = [entry for entry in problem.entries if entry.hops is None]
    entry = max(passed, key=lambda each: parent_of(each).number)
    return telling.ask_output(problem.run, words, link_facts(entry, problem.run))


NEWEST, CALLERS = named_rules("static", "shallow"), named_rules("dynamic", "shallow")
KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("environments", 3, ask_environments, short=MEDIUM),
        Part("static-links", 4, ask_static_links),
        Part("output", 3, ask_output, short=MEDIUM),
    ],
    mistakes=[
        Mistake("newest-frame", lambda it: believing(it, newest_frame, NEWEST), full=MEDIUM + HARD, short=MEDIUM),
        Mistake("caller-frame", lambda it: believing(it, caller_frame, CALLERS), full=LEVELS, short=MEDIUM),
    ],
    study=study,
    identity=lambda problem: problem.run.identity,
)
