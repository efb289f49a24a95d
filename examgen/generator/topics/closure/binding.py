"""`closure:binding`: the output of one program as a passed routine's environment is bound in different ways."""

from collections.abc import Iterator
from functools import partial
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import Block, Bullets, Text, Value, code
from examgen.errors import ExamgenError, Message
from examgen.exam import Form, Probe, Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NEVER,
    NUMBERS,
    Answers,
    Ask,
    Draft,
    Kind,
    Levels,
    Mistake,
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.building import printed_with_stop
from examgen.generator.programs.frame_probes import run_probe
from examgen.generator.programs.running import Run, observe, output_answer
from examgen.generator.topics.closure.parameter import declared_names
from examgen.generator.topics.closure.passing import binding_program
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Called, Found, Read
from examgen.model.stack.rules import Rules, named_rules
from examgen.model.stack.switches import switches_of
from examgen.views.stack import stack_figure
from examgen.views.trace import trace_table
from examgen.wording import Wording


class Way(NamedTuple):
    """One choice of scope and binding, and the mistake of using it where another is asked for."""

    name: str
    rules: Rules
    mistake: str
    full: Levels
    short: Levels = NEVER
    """The levels at which it is asked."""

    @property
    def asks(self) -> str:
        return f"{self.name}-output"


DECLARED = Way("static-deep", named_rules("static", "deep"), "declaring-frame", MEDIUM + HARD)
NEWEST = Way("static-shallow", named_rules("static", "shallow"), "newest-frame", HARD)
PASSED = Way("dynamic-deep", named_rules("dynamic", "deep"), "passing-frame", LEVELS, MEDIUM)
CALLED = Way("dynamic-shallow", named_rules("dynamic", "shallow"), "caller-frame", LEVELS, MEDIUM)
WAYS = DECLARED, NEWEST, PASSED, CALLED


class Clue(NamedTuple):
    """What a program prints under one way, if it is made to print the product of what its stop reads."""

    way: Way
    factors: dict[Way, tuple[Read, Read]]
    """Under each way, in the first run of the stop."""

    def product(self, way: Way) -> int:
        one, other = self.factors[way]
        return int(one.value * other.value)

    def letter(self, way: Way) -> str:
        return ascii_uppercase[list(self.factors).index(way)]


class Problem(Struct, frozen=True):
    setting: Setting
    runs: dict[Way, Run]
    """Under each way that is asked about, and under static scope with deep binding in any case."""
    clue: Clue | None = None


def draw(random: Random, setting: Setting) -> Problem:
    program, stop = binding_program(random, setting)
    problem = study(*printed_with_stop(program, stop, setting.syntax, compact=setting.short), setting, random)
    return replace(problem, clue=draw_clue(problem, stop, random)) if setting.difficulty == "medium" else problem


def draw_clue(problem: Problem, stop: s.Statement, random: Random) -> Clue:
    nodes, factors = set(s.walk(stop)), {}
    for way, run in problem.runs.items():
        one, other, *_ = [read for read in run.events(Read) if read.node in nodes]
        factors[way] = one, other
    clue = Clue(random.choice(list(factors)), factors)
    if len(set(map(clue.product, factors))) < len(factors):
        raise Unfit("the product does not tell the rules apart")
    return clue


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """The stop, if there is one, is the moment that the solution draws."""
    convention, asked = setting.convention.linked(), [way for way in WAYS if setting.is_among(way.full, way.short)]
    runs = {DECLARED: observe(source, convention, stop)}
    if not runs[DECLARED].ends:
        raise Unfit(Message("every part asks what the program prints, and it does not end"))
    if not any(event.frame.caller and event.hops is None for event in runs[DECLARED].events(Called)):
        raise Unfit(Message("the program calls no routine through a parameter"))
    try:
        runs |= {way: runs[DECLARED].scoped(way.rules) for way in asked if way is not DECLARED}
    except ExamgenError as error:
        raise Unfit(Message("the program does not run under every binding: {cause}", cause=error.cause)) from None
    if len({runs[way].output for way in asked} - {()}) < len(asked):
        raise Unfit(Message("the program does not print something different under each binding"))
    return Problem(setting, runs)


def solve(problem: Problem) -> Answers:
    outputs = {
        asks: key for way, run in problem.runs.items() for asks, key in output_answer(run.output, way.asks).items()
    }
    return {**outputs, "rules-used": [problem.clue.letter(problem.clue.way)]} if problem.clue else outputs


def always(way: Way, problem: Problem) -> Answers:
    """Every output worked out in one way."""
    output = problem.runs[way].output if way in problem.runs else None
    return {asks: entries for each in problem.runs for asks, entries in output_answer(output, each.asks).items()}


def state(problem: Problem, words: Wording) -> Draft:
    run, defined = problem.runs[DECLARED], problem.runs if problem.setting.given else ()
    rules = [Needed(words.rule(way.name), [way.asks, "rules-used"]) for way in defined]
    solution: list[Block] = [words.paragraph("trace.legend")]
    if run.stop:
        figure = stack_figure(run.state, words, declared_names)
        solution[:0] = words.paragraph("binding.figure", line=run.stop.line), figure
    first = next(way for way in WAYS if problem.setting.is_among(way.full, way.short))
    switches = switches_of(run.convention, first.rules)
    return Draft([*rules, words.rule("shared"), run.listing()], solution, run.source.text, switches=switches)


def ask_output(way: Way, problem: Problem, words: Wording) -> Ask:
    run = problem.runs[way]
    facts: dict[str, Value] = {"way": words(f"binding.name.{way.name}")}
    for other, its_run in problem.runs.items():
        if other is not way:
            facts[other.name.replace("-", "_")] = _parting(run, its_run, words)
    meanings = dict.fromkeys(words("binding.means", **_use(run, found)) for found in _non_local(run))
    facts["meanings"] = words.prose(*meanings).text
    return Ask(NUMBERS, (), facts, [trace_table(run.source, run.trace, words)], probe=_probe(run, way))


def ask_rules_used(problem: Problem, words: Wording) -> Ask:
    clue = problem.clue
    assert clue
    options, steps = [], []
    for way, reads in clue.factors.items():
        named: dict[str, Value] = {"letter": clue.letter(way), "way": words(f"binding.name.{way.name}")}
        owned = [(each, each.place.frame.name) for each in reads if each.place.frame]
        found = [words(".found", name=code(it.place.name), owner=owner, value=it.value) for it, owner in owned]
        options.append(words(".option", **named))
        steps.append(words(".step", found=words.series(found), product=clue.product(way), **named))
    reads = clue.factors[clue.way]
    routine, factors, value = reads[0].frame.name, [each.place.name for each in reads], clue.product(clue.way)
    ways = [way.name for way in clue.factors]
    return Ask(
        Form("name", names=tuple(map(clue.letter, clue.factors))),
        facts={"routine": routine, "product": code(" * ".join(factors)), "value": value, "key": clue.letter(clue.way)},
        working=[Bullets(tuple(steps))],
        shows=[Bullets(tuple(options))],
        probe=Probe("bindings", {"ways": ways, "routine": routine, "factors": factors, "value": value}),
    )


def _probe(run: Run, way: Way) -> Probe:
    return run.output_probe() if way is DECLARED else run_probe("bindings", run, way=way.name)


def _non_local(run: Run) -> Iterator[Found]:
    """The first use of each non-local variable in each call of a passed routine."""
    passed = {event.frame for event in run.events(Called) if event.hops is None}
    seen = set()
    for found in run.events(Found):
        if found.frame in passed and found.holder is not found.frame and (found.frame, found.slot) not in seen:
            seen.add((found.frame, found.slot))
            yield found


def _use(run: Run, found: Found) -> dict[str, Value]:
    return {
        "name": code(found.name.name),
        "line": run.source.line(found.name),
        "owner": found.holder.name,
        "number": found.holder.number,
    }


def _parting(right: Run, wrong: Run, words: Wording) -> Text:
    """The first use of a name that the two runs trace to different frames."""
    for one, other in zip(right.events(Found), wrong.events(Found), strict=False):
        if one.holder.number != other.holder.number:
            return words("binding.parting", other=other.holder.name, at=other.holder.number, **_use(right, one))
    return ()


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        *(Part(way.asks, 3, partial(ask_output, way), way.full, way.short) for way in WAYS),
        Part("rules-used", 1, ask_rules_used, full=MEDIUM),
    ],
    mistakes=[
        Mistake(DECLARED.mistake, partial(always, DECLARED), full=LEVELS, short=MEDIUM),
        *(Mistake(way.mistake, partial(always, way), way.full, way.short) for way in WAYS[1:]),
    ],
    study=study,
    identity=lambda problem: problem.runs[DECLARED].source.text,
)
