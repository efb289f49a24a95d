"""Programs that hand a routine to a loop, a sum or a search, for `parameter`.

Most have a recursive host. Each level of it either passes its own inner routine, which works on that level's variable,
or hands on the one that it was given.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from examgen.generator.algorithms.iterators import FOLDS, LOOPS, formal
from examgen.generator.programs.building import Operand, assign, binary, call, writeln
from examgen.model.language import syntax as s

LONGEST_RAGGED = 4
"""The greatest n of a table whose row n has n + 1 terms. A larger one makes too many calls to trace."""


class Built(NamedTuple):
    program: s.Routine
    stop: s.Statement
    hit: int


class Story(NamedTuple):
    """The names of a program, and what its passed routine does with the host's variable."""

    outermost: str
    host: str
    variable: str
    passed: str
    operator: str
    parameter: str
    helper: str = ""


PROCEDURES = (
    Story("Bank", "Account", "balance", "Deposit", "+", "pay", "Report"),
    Story("Store", "Shelf", "stock", "Remove", "-", "take", "Report"),
    Story("Game", "Stage", "score", "Award", "+", "credit", "Announce"),
)
FUNCTIONS = (
    Story("Chart", "Table", "factor", "Scale", "*", "f"),
    Story("Chart", "Table", "offset", "Shift", "+", "f"),
)
EXTRAS = ("outermost", "opener", "helper")
"""A routine around the host, one through which it passes its own routine, and one that the passed routine calls."""


def procedure(name: str, parameters: str, *body: s.Statement, inner: Sequence[s.Declaration] = ()) -> s.Routine:
    """It has an integer parameter for each letter."""
    return s.Routine(name, tuple(map(s.Parameter, parameters)), tuple(inner), body)


def function(name: str, value: Operand) -> s.Routine:
    return s.Routine(name, (s.Parameter("k"),), (), (assign(name, value),), s.INTEGER)


def program(first: s.Call, beside: list[s.Routine], within: list[s.Routine], outermost: str) -> s.Routine:
    """The routines `within` are declared in the one named `outermost`, if there is one."""
    if outermost:
        first, within = call(outermost), [procedure(outermost, "", first, inner=within)]
    return procedure("Main", "", first, inner=[*beside, *within])


class Descent:
    """The values of n at the host's levels, one of which differs from the others in what it passes."""

    def __init__(self, random: Random, levels: int, odd_one: int, chained: bool = False) -> None:
        """The level `odd_one` alone passes its own routine or, if `chained`, alone hands one on."""
        self.operator, self.by, self.chained = random.choice("+-"), random.randint(1, 2), chained
        rising = range(low := random.randint(1, 3), low + levels * self.by, self.by)
        self.values = rising if self.operator == "+" else rising[::-1]
        self.odd_value = self.values[odd_one - 1]

    def again(self, host: str, routine: str) -> s.Call:
        return call(host, binary("n", self.operator, self.by), routine)

    def choice(
        self, host: str, passed: str, parameter: str, last: s.Statement, has_opener: bool
    ) -> tuple[s.If, list[s.Routine]]:
        """The host's statement, and the routine that it may need for passing its own."""
        own = self.again(host, passed)
        opener = [procedure("Open", "", own)] if has_opener else []
        ways = [(call("Open") if opener else own,), (self.again(host, parameter),)]
        onward = s.If(binary("n", "=", self.odd_value), ways[self.chained], ways[not self.chained])
        return s.If(binary("n", "=", self.values[-1]), (last,), (onward,)), opener


def double_loop(random: Random) -> Built:
    """One loop visits the rows of a table, and each row has another add up its terms. No row calls a row."""
    outer, inner = (loop(random) for loop in random.sample(LOOPS, 2))
    terms = binary("n", "*", "k"), binary("n", "+", "k"), binary(binary(10, "*", "n"), "+", "k")
    term, extra = function("Term", random.choice(terms)), random.choice(("outermost", "beside", "inside"))
    value = binary("n", random.choice("+*"), "k") if extra == "outermost" else call("Term", "k")
    add = procedure("Add", "k", assign("total", binary("total", "+", value)), inner=[term] * (extra == "inside"))
    is_ragged = outer.numbers[0] <= LONGEST_RAGGED and random.random() < 0.5
    loop = call(inner.routine.name, binary("n", "+", 1), "Add") if is_ragged else inner.over("Add")
    declared: list[s.Declaration] = [s.Variable("total"), *[term] * (extra == "beside"), add]
    row = procedure("Row", "n", assign("total", 0), loop, writeln("total"), inner=declared)
    whole = program(outer.over("Row"), [outer.routine, inner.routine], [row], "Table" * (extra == "outermost"))
    return Built(whole, (add if extra == "outermost" else term).body[0], random.randint(1, 4))


def handed_down(random: Random, chained: bool) -> Built:
    """If `chained`, several levels pass their own routine, and each calls the one that its level was given."""
    story = random.choice([each for each in PROCEDURES + FUNCTIONS if each.operator == "+" or not chained])
    is_function = story in FUNCTIONS
    has_iterator = is_function or random.random() < 0.7
    if chained:
        extras, odd_one, levels = (
            [random.choice(("outermost", "" if has_iterator else "opener"))],
            random.randint(1, 3),
            4,
        )
    else:
        extras, odd_one = random.sample(EXTRAS[: 3 - is_function], 2 - has_iterator), random.randint(1, 3)
        levels = min(4, max(3, odd_one + random.randint(1, 2))) if has_iterator else odd_one + 2
    descent = Descent(random, levels, odd_one, chained)

    first, inner, stop = (
        _functions(random, story, chained) if is_function else _procedures(random, story, chained, "helper" in extras)
    )
    beside = [first]
    last: s.Statement = call(story.parameter, random.randint(2, 9))
    if has_iterator:
        iterator = random.choice(FOLDS if is_function else LOOPS)(random)
        random.choice((beside, beside, inner)).append(iterator.routine)
        last = writeln(iterator.over(story.parameter)) if is_function else iterator.over(story.parameter)
    choice, opener = descent.choice(story.host, story.passed, story.parameter, last, "opener" in extras)

    start = (
        binary("n", "+", random.randint(1, 3)) if story.operator == "*" else binary("n", "*", random.choice((5, 10)))
    )
    if story.operator == "-":
        start = binary(binary("n", "*", 10), "+", 20)
    result = writeln(call(story.parameter, "n") if is_function else story.variable)
    host = s.Routine(
        story.host,
        (s.Parameter("n"), formal(story.parameter, first.result)),
        (s.Variable(story.variable), *inner, *opener),
        (assign(story.variable, start), choice, result),
    )
    within = [beside.pop(0), host] if random.random() < 0.5 else [host]
    outermost = story.outermost * ("outermost" in extras)
    whole = program(call(story.host, descent.values[0], first.name), beside, within, outermost)
    return Built(whole, stop, random.randint(1, 2) if has_iterator and levels < 4 else 1)


Routines = tuple[s.Routine, list[s.Routine], s.Statement]
"""The routine that the first level is given, the host's inner routines, and the statement at which to stop."""


def _procedures(random: Random, story: Story, chained: bool, has_helper: bool) -> Routines:
    show = procedure("Show", "k", writeln("k"))
    change = assign(story.variable, binary(story.variable, story.operator, "k"))
    report = call(story.parameter if chained else show.name, story.variable)
    if not has_helper:
        return show, [procedure(story.passed, "k", change, report)], show.body[0] if chained else change
    helper, is_inside = procedure(story.helper, "", report), random.random() < 0.35
    passed = procedure(story.passed, "k", change, call(helper.name), inner=[helper] * is_inside)
    return show, [passed] if is_inside else [helper, passed], report


def _functions(random: Random, story: Story, chained: bool) -> Routines:
    is_square = not chained and random.random() < 0.5
    first = function("Square", binary("k", "*", "k")) if is_square else function("Twice", binary(2, "*", "k"))
    passed = function(
        story.passed, binary(story.variable, story.operator, call(story.parameter, "k") if chained else "k")
    )
    return first, [passed], (first if chained else passed).body[0]


def bare_descent(random: Random) -> Built:
    """The host alone, with no variable: its routine works on its n."""
    passed, operator = random.choice((("Scale", "*"), ("Shift", "+")))
    last_own, extra = random.randint(1, 4), random.choice(("", *EXTRAS[:2]))
    descent = Descent(random, last_own + 2, last_own)
    stop, last = call("Show", binary("n", operator, "k")), call("report", random.randint(2, 12))
    choice, opener = descent.choice("Level", passed, "report", last, extra == "opener")
    host = s.Routine("Level", (s.Parameter("n"), formal("report")), (procedure(passed, "k", stop), *opener), (choice,))
    within = [procedure("Show", "k", writeln("k")), host]
    return Built(program(call("Level", descent.values[0], "Show"), [], within, "Run" * (extra == "outermost")), stop, 1)
