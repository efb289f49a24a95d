"""A question that shows only nesting and calls, and the unseen program that makes just those calls."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from examgen.document import Listing
from examgen.exam import Stop
from examgen.generator.algorithms.nesting import assembled, draw_nesting, procedure
from examgen.generator.kind import Unfit
from examgen.generator.programs.building import assign, binary, call, nesting, writeln
from examgen.model.language import syntax as s
from examgen.model.language.notations import print_program
from examgen.model.language.source import Notation, Source

SUBJECTS = (
    "Main: Block; Block: Block Stmt Stmt; Stmt: Stmt Expr Expr Emit; Expr: Term; Term: Factor; Factor: Expr Lookup",
    "Main: Play; Play: Search; Search: Branch Branch Score; Branch: Search Apply; Apply: Search Hash; Score: Tally",
    "Main: Render Grid; Render: Grid; Grid: Row; Row: Cell; Cell: Grid Wrap; Wrap: Wrap Measure",
    "Main: Backup; Backup: Folder; Folder: Folder Entry Entry; Entry: Folder Store; Store: Zip Log; Zip: Log",
    "Main: Load Item; Load: Item; Item: List Table Digits; List: Item; Table: Pair; Pair: Item Key; Key: Peek",
    "Main: Sort; Sort: Divide; Divide: Divide Merge; Merge: Merge Pick; Pick: Less Shift; Less: Fetch",
    "Main: Solve; Solve: Guess; Guess: Solve Spread Spread; Spread: Fix Check; Fix: Spread Strike; Strike: Fix Check",
    "Main: Repl Eval; Repl: Eval; Eval: Eval Apply Args; Args: Eval; Apply: Eval Bind; Bind: Alloc; Alloc: Sweep",
)
"""Whom each routine of some kind of program may call. A callee that is listed twice is called more often."""
VARIABLES = ("i", "j", "k", "n", "p", "q", "len", "pos", "sum", "top")
STEP = "step"
"""The main program's last variable, which counts the calls and is not shown."""
ROUTINES = range(4, 7)


def draw_sketch(random: Random, frames: int, depth: int, notation: Notation) -> tuple[Source, Stop]:
    """The stop has that many frames, and the top one at least that depth.

    Each routine uses all the variables that it sees, in a branch that is never taken.
    """
    chain = _draw_calls(random, frames)
    callees = {name: {callee for caller, callee in pairwise(chain) if caller == name} for name in chain}
    main = draw_nesting(random, callees, {})
    if next(unit for unit in main.descendants() if unit.name == chain[-1]).depth < depth:
        raise Unfit("the last routine is not nested deeply enough")
    declared = {name: random.sample(VARIABLES, random.randint(1, 5)) for name in callees}
    passed = {name: 0 if name == main.name else random.randint(0, min(2, len(declared[name]) - 1)) for name in callees}
    stop = writeln(STEP)
    actions: list[s.Statement] = [*(call(callee, *[1] * passed[callee]) for callee in chain[1:]), stop]

    def routines() -> Iterator[s.Routine]:
        for unit in (main, *main.descendants()):
            name, own = unit.name, declared[unit.name]
            seen = list(dict.fromkeys(variable for outer in unit.ancestors for variable in declared[outer.name]))
            turns: s.Body = (writeln(*seen),)
            for number in (number for number, each in enumerate(chain) if each == name):
                turns = (s.If(binary(STEP, "=", number), (actions[number],), turns),)
            variables = [*own, STEP] if unit is main else own[passed[name] :]
            count = assign(STEP, 0 if unit is main else binary(STEP, "+", 1))
            yield procedure(name, " ".join(own[: passed[name]]), variables, count, *turns)

    source = print_program(assembled(main, {routine.name: routine for routine in routines()}), notation)
    return source, Stop(source.line(stop))


def _draw_calls(random: Random, frames: int) -> Sequence[str]:
    for _ in range(100):
        rows = (row.split(":") for row in random.choice(SUBJECTS).split("; "))
        graph, chain = {caller: callees.split() for caller, callees in rows}, ["Main"]
        while len(chain) < frames and chain[-1] in graph:
            chain.append(random.choice(graph[chain[-1]]))
        if len(chain) == frames and len(set(chain)) - 1 in ROUTINES:
            return chain
    raise Unfit("no chain of calls has that many frames")


def sketch_listing(source: Source, with_variables: bool) -> Listing:
    main = source.program
    shown = tuple(each for each in main.declarations if each.name != STEP)
    return nesting(replace(main, declarations=shown), source.notation, with_variables)
