"""`scope:construct`: complete a program, so that static and dynamic scope print two given outputs."""

from functools import partial
from random import Random

from examgen.document import Block
from examgen.generator.kind import MEDIUM, Ask, Draft, Kind, Part, Setting
from examgen.generator.programs.building import Operand, assign, binary, call, writeln
from examgen.generator.programs.constructing import (
    ASSIGNMENT,
    BOTH,
    MISTAKES,
    Problem,
    Puzzle,
    ask_filling,
    linear,
    listing,
    solve,
    which_assignment,
    which_call,
)
from examgen.generator.topics.scope.searches import scope_rules, search_figure, searches
from examgen.judges.blanks import Hole
from examgen.model.language import syntax as s
from examgen.model.stack.events import Called, Wrote
from examgen.views.trace import trace_table
from examgen.wording import Wording

CALL = "call"
VARIABLES = ("x", "y", "z")
HOLES = Hole(1, "assignment", VARIABLES), Hole(2, "call", VARIABLES, {"P": 0, "Q": 1, "R": 1})


def program(starts: list[int], hidden: list[str], handed: Operand, last: s.Statement, called: s.Call) -> s.Routine:
    """R calls Q, which calls P. The parameter of each caller has the name of a global variable."""
    routines = (
        s.Routine("P", (), (), (last,)),
        s.Routine("Q", (s.Parameter(hidden[0]),), (), (call("P"),)),
        s.Routine("R", (s.Parameter(hidden[1]),), (), (call("Q", handed),)),
    )
    body: s.Body = (*map(assign, VARIABLES, starts), called, writeln(*VARIABLES))
    return s.Routine("Main", (), (*map(s.Variable, VARIABLES), *routines), body)


def draw(random: Random, setting: Setting) -> Problem:
    in_q, in_r, plain = random.sample(VARIABLES, 3)
    handed = random.choice((linear(1, in_r, random.randint(2, 6)), linear(2, in_r, 0), binary(in_r, "+", plain)))
    starts = random.sample(range(2, 10), len(VARIABLES))
    puzzle = Puzzle(setting, partial(program, starts, [in_q, in_r], handed), HOLES, ("static", "dynamic"))

    number, near, *unused = random.sample(range(2, 15), 4)
    target, read = random.choice(((plain, in_q), (plain, in_r), (in_r, in_q)))
    given = assign(target, binary(read, "+", in_r if read == in_q and target == plain else target))
    calls = [call(routine, each) for each in (number, near, number + 1) for routine in random.sample("QR", 2)]
    challenges = {CALL: which_call(puzzle, given, [*calls, call("P")], random)}
    for asks in [ASSIGNMENT] if setting.short else [ASSIGNMENT, BOTH]:
        routine, target, read = random.choice((("R", plain, in_q), ("R", plain, in_r), ("Q", in_r, in_q)))
        number = unused.pop()
        others = [call("Q" if routine == "R" else "R", number)] if asks == BOTH else []
        challenges[asks] = which_assignment(puzzle, call(routine, number), target, read, random, others)
    return Problem(puzzle, challenges)


def state(problem: Problem, words: Wording) -> Draft:
    rules = scope_rules(problem.puzzle.setting, words)
    return Draft([*rules, words.paragraph("construct"), listing(problem)], [words.paragraph("trace.legend")])


def ask(asks: str, problem: Problem, words: Wording) -> Ask:
    working: list[Block] = []
    for rule, run in zip(problem.puzzle.rules, problem.puzzle.runs(problem.challenges[asks].key), strict=True):
        called = run.trace.index(run.events(Called)[1])
        steps = [event for event in run.trace[called:] if type(event) is not Wrote]
        working += words.paragraph(f"constructed.{rule}"), trace_table(run.source, steps, words)
    if asks == ASSIGNMENT:
        parting = next(search for search in searches(run) if not search.scopes_agree)
        working.append(search_figure(parting, words("figure.bare", user="P"), words))
    return ask_filling(problem, asks, working, words)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part(CALL, 2, partial(ask, CALL), short=MEDIUM),
        Part(ASSIGNMENT, 3, partial(ask, ASSIGNMENT), short=MEDIUM),
        Part(BOTH, 3, partial(ask, BOTH)),
    ],
    mistakes=MISTAKES,
    identity=lambda problem: problem.identity,
    full=MEDIUM,
)
