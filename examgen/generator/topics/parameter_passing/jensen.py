"""`parameter-passing:jensen`: a sum whose term is passed by name, and the same call by value."""

from functools import cached_property, partial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import Table, Value, code, plain, table
from examgen.errors import ExamgenError, Message
from examgen.exam import Stop
from examgen.generator.kind import (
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
from examgen.generator.programs.building import printed
from examgen.generator.programs.running import Run
from examgen.generator.topics.parameter_passing import beliefs
from examgen.generator.topics.parameter_passing.explaining import definitions, mode_facts, output_form, quoted
from examgen.generator.topics.parameter_passing.fitness import check_fitness
from examgen.generator.topics.parameter_passing.problem import Problem, distinct, runs_by
from examgen.generator.topics.parameter_passing.sums import draw_short_sum, draw_sum
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Assigned, Called, Reached, Read
from examgen.views.passing import holds
from examgen.views.values import show
from examgen.wording import Wording

MODES: tuple[s.Mode, ...] = ("name", "value")
MOST_TERMS = 8


class Series(Struct, frozen=True, dict=True):
    problem: Problem
    term: s.Parameter
    """The parameter whose argument is evaluated again and again."""

    def reads(self, run: Run) -> list[Read]:
        """Each use of that parameter, by any call."""
        meaning = run.program.resolution.meaning
        return [read for read in run.events(Read) if meaning(read.node) is self.term]

    def uses_in(self, run: Run) -> list[Read]:
        """Those by the first call."""
        frame = self.problem.first_call(run).frame
        return [read for read in self.reads(run) if read.frame is frame]

    @cached_property
    def uses(self) -> dict[s.Mode, list[Read]]:
        return {mode: self.uses_in(run) for mode, run in self.problem.runs.items()}


def draw(random: Random, setting: Setting) -> Series:
    program = draw_short_sum(random) if setting.short else draw_sum(random, setting)
    series = study(printed(program, setting.syntax, setting.short), None, setting, random)
    check_fitness(series.problem)
    return series


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Series:
    """Finds the term in any program: an argument of the first call that is no mere name, and takes several values."""
    problem = distinct(Problem(setting, runs_by(source, MODES, setting)))
    run, arguments = problem.runs["name"], problem.arguments
    for parameter in reversed(problem.first_call(run).frame.layout.routine.parameters):
        series = Series(problem, parameter)
        terms = [use.value for use in series.uses["name"]]
        if not isinstance(arguments[parameter.name], s.Name) and len(set(terms)) > 1 and len(terms) <= MOST_TERMS:
            return series
    raise Unfit(Message("no argument of the first call changes its value in up to {most} uses", most=MOST_TERMS))


def answers(uses: list[Read], by_name: Run) -> Answers:
    return {"terms": [show(use.value) for use in uses], "name-output": list(map(show, by_name.output))}


def solve(series: Series) -> Answers:
    problem = series.problem
    return {**answers(series.uses["name"], problem.runs["name"]), "value-output": problem.output("value")}


def believing(series: Series, **rule: object) -> Answers:
    """The answers by name under a changed rule. Terms that would not fit the blanks are left out."""
    run = series.problem.runs["name"]
    try:
        mistaken = run.under(replace(run.program.layouts.rules, **rule), run.mistaken_limits)
    except ExamgenError:
        return {}
    right, wrong = solve(series), answers(series.uses_in(mistaken), mistaken) if mistaken.output else {}
    return {asks: entries for asks, entries in wrong.items() if len(entries) == len(right[asks])}


def name_in_callee(series: Series) -> Answers:
    return believing(series, scope=beliefs.Substitution) if beliefs.hides_a_name(series.problem) else {}


def state(series: Series, words: Wording) -> Draft:
    run = series.problem.runs["name"]
    statement = [*definitions(series.problem, MODES, words), run.listing()]
    return Draft(statement, program=run.source.text, switches=run.switches)


def term_facts(series: Series, mode: s.Mode, words: Wording) -> Facts:
    problem, name = series.problem, series.term.name
    return {
        **mode_facts(problem, mode, words),
        "name": code(name),
        "argument": quoted(problem, problem.arguments[name]),
    }


def ask_terms(series: Series, words: Wording) -> Ask:
    problem, facts = series.problem, term_facts(series, "name", words)
    nested = any(isinstance(node, s.Call) for node in s.walk(problem.arguments[series.term.name]))
    return Ask(
        NUMBERS,
        [Blank(use, words(".label", number=use + 1)) for use in range(len(series.uses["name"]))],
        facts,
        [words.prose(words("setup.call", **facts), words("setup.name")), terms_table(series, words)],
        variant="nested" if nested else "",
        probe=problem.probe("name", watch=series.term.name) if can_be_watched(problem) else None,
    )


def can_be_watched(problem: Problem) -> bool:
    """Whether the call is the first in the main program's text and runs once, as the check of the terms assumes."""
    run = problem.runs["name"]
    call, nodes = problem.first_call(run).call, (node for each in run.source.program.body for node in s.walk(each))
    first = next((node for node in nodes if isinstance(node, s.Call) and node.arguments), None)
    return call is first and sum(event.call is call for event in run.events(Called)) == 1


def terms_table(series: Series, words: Wording) -> Table:
    """For each use, what the argument reads. Where it is a sum itself, that sum's own terms follow."""
    run = series.problem.runs["name"]
    frame, meaning = series.problem.first_call(run).frame, run.program.resolution.meaning
    rows: list[list[Value]] = [[words(".use"), words(".reads"), code(series.term.name)]]
    reads: dict[str, Read] = {}
    inner: list[str] = []
    changed: set[str] = set()
    for event in run.trace:
        if type(event) is Reached and event.frame is frame:
            reads, inner, changed = {}, [], set()
        elif type(event) is Assigned:
            changed.add(str(event.place))
        elif type(event) is Read and meaning(event.node) is series.term and event.frame is frame:
            read = words.commas([holds(each, None, words) for name, each in reads.items() if name not in changed])
            working = words(".inner", reads=read, terms=words.commas(inner)) if inner else read
            rows.append([len(rows), working, show(event.value)])
        elif type(event) is Read and meaning(event.node) is series.term:
            inner.append(show(event.value))
        elif type(event) is Read and event.frame is frame.caller and event.place.frame:
            reads[str(event.place)] = event
    return table(*rows)


def ask_output(mode: s.Mode, series: Series, words: Wording) -> Ask:
    problem, run = series.problem, series.problem.runs[mode]
    form, facts = output_form(problem), term_facts(series, mode, words)
    terms, output = [read.value for read in series.uses[mode]], problem.output(mode)
    adds_up = sum(terms) == run.output[0]
    printing = [f"{plain(label)} = {value}" for label, value in zip(form.labels, output, strict=False)] or output
    inner = [read.value for read in series.reads(run)][: -len(terms)] if mode == "value" else []
    explains_term = inner and [sum(inner)] == terms[:1]
    solution = words.prose(
        words("jensen.inner", terms=" + ".join(map(str, inner)), total=terms[0]) if explains_term else (),
        words("setup.call", **facts) if mode == "value" else (),
        words(f"jensen.{mode}", **facts),
        words("jensen.sum", terms=" + ".join(map(str, terms)), total=output[0]) if adds_up else (),
        words("jensen.prints", output=words.series(printing)),
    )
    summed = [Earlier("terms", use) for use in range(len(terms))] if adds_up and mode == "name" else []
    return Ask(
        form,
        [Blank(moves_with=summed), *(Blank() for _ in output[1:])],
        facts,
        [solution],
        builds_on=["terms"] if mode == "name" else [],
        probe=problem.probe(mode),
    )


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("terms", 4, ask_terms),
        Part("name-output", 3, partial(ask_output, "name"), short=LEVELS),
        Part("value-output", 3, partial(ask_output, "value"), short=LEVELS),
    ],
    mistakes=[
        Mistake("name-evaluated-once", lambda series: believing(series, default_mode="reference"), LEVELS, LEVELS),
        Mistake("name-in-callee", name_in_callee, MEDIUM),
        Mistake("taken-for-value", lambda series: {"name-output": series.problem.output("value")}, LEVELS, LEVELS),
        Mistake("taken-for-name", lambda series: {"value-output": series.problem.output("name")}, LEVELS, LEVELS),
    ],
    study=study,
    identity=lambda series: series.problem.identity,
)
