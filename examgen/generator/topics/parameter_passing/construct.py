"""`parameter-passing:construct`: complete a program, so that reference and value-result print two given outputs."""

from functools import partial
from itertools import product
from random import Random

from examgen.document import Block
from examgen.generator.kind import MEDIUM, Ask, Draft, Kind, Part, Setting
from examgen.generator.programs.building import assign, binary, call, writeln
from examgen.generator.programs.constructing import (
    ASSIGNMENT,
    BOTH,
    MISTAKES,
    Problem,
    Puzzle,
    ask_filling,
    listing,
    solve,
    which_assignment,
    which_call,
)
from examgen.judges.blanks import Hole
from examgen.model.language import syntax as s
from examgen.model.stack.events import Called, Wrote
from examgen.views.passing import steps_table
from examgen.views.references import references_figure
from examgen.wording import Wording

ARGUMENTS = "arguments"
VARIABLES, PARAMETERS = ("a", "b", "c"), ("x", "y")
HOLES = Hole(1, "assignment", (*VARIABLES, *PARAMETERS)), Hole(2, "arguments", VARIABLES, {"P": len(PARAMETERS)})


def program(starts: list[int], updates: s.Body, last: s.Statement, called: s.Call) -> s.Routine:
    procedure = s.Routine("P", tuple(map(s.Parameter, PARAMETERS)), (), (*updates, last))
    body: s.Body = (*map(assign, VARIABLES, starts), called, writeln(*VARIABLES))
    return s.Routine("Main", (), (*map(s.Variable, VARIABLES), procedure), body)


def draw(random: Random, setting: Setting) -> Problem:
    """The procedure changes both parameters, so each argument has an old value and a new one at the blank."""
    first, second = random.sample(PARAMETERS, 2)
    step = random.choice((binary(second, "*", random.randint(2, 3)), binary(second, "+", first)))
    updates = assign(first, binary(first, "+", random.randint(2, 7))), assign(second, step)
    starts = random.sample(range(2, 10), len(VARIABLES))
    puzzle = Puzzle(setting, partial(program, starts, updates), HOLES, ("reference", "value-result"))

    calls = [call("P", *each) for each in product(VARIABLES, repeat=2)]
    random.shuffle(calls)
    target, added = random.sample([random.choice(VARIABLES), random.choice(PARAMETERS)], 2)
    challenges = {ARGUMENTS: which_call(puzzle, assign(target, binary(target, "+", added)), calls, random)}
    unused = [each for each in calls if len(set(passed(each))) > 1 and each is not challenges[ARGUMENTS].key.call]
    for asks in [ASSIGNMENT] if setting.short else [ASSIGNMENT, BOTH]:
        given = unused.pop()
        target = random.choice([each for each in (*VARIABLES, *PARAMETERS) if each not in passed(given)])
        others = unused[:1] if asks == BOTH else []
        challenges[asks] = which_assignment(puzzle, given, target, random.choice(passed(given)), random, others)
    return Problem(puzzle, challenges)


def passed(called: s.Call) -> list[str]:
    return list(map(s.name_of, called.arguments))


def state(problem: Problem, words: Wording) -> Draft:
    by_reference = [words.rule("reference")] if problem.puzzle.setting.given else []
    rules = [*by_reference, words.rule("value-result", order=words("order.left-to-right"))]
    return Draft([*rules, words.paragraph("construct"), listing(problem)], [words.paragraph("steps.legend")])


def ask(asks: str, problem: Problem, words: Wording) -> Ask:
    working: list[Block] = []
    for mode, run in zip(problem.puzzle.rules, problem.puzzle.runs(problem.challenges[asks].key), strict=True):
        entry = run.events(Called)[-1]
        before = run.trace[: run.trace.index(entry)]
        steps = [event for event in run.trace[len(before) :] if type(event) is not Wrote]
        working += words.paragraph(f"constructed.{mode}"), steps_table(run.source, steps, words)
        if (asks, mode) == (ASSIGNMENT, "reference"):
            working.insert(0, references_figure(entry, before, words))
    return ask_filling(problem, asks, working, words)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part(ARGUMENTS, 2, partial(ask, ARGUMENTS), short=MEDIUM),
        Part(ASSIGNMENT, 3, partial(ask, ASSIGNMENT), short=MEDIUM),
        Part(BOTH, 3, partial(ask, BOTH)),
    ],
    mistakes=MISTAKES,
    identity=lambda problem: problem.identity,
    full=MEDIUM,
)
