"""A program of two recursive functions, the places at which it makes calls, and its stack if some reuse a frame."""

from collections.abc import Collection, Iterator
from random import Random
from string import ascii_uppercase
from typing import Literal, NamedTuple

from msgspec import Struct

from examgen.errors import ExamgenError
from examgen.generator.algorithms.cases import ITERATIVE, MIXED, PENDING, SELF_FEEDING, Function
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs import building as b
from examgen.generator.programs.running import Run, observe
from examgen.generator.topics.activation.recursions import Path
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Called, Returned
from examgen.model.stack.memory import Frame

DRIVER = "Solve"
CALLS, SHORT_CALLS = range(8, 17), range(6, 13)
LARGEST = 999

Position = Literal["tail", "operand", "argument", "condition", "earlier"]
"""What becomes of a call's result: it is the caller's own, or it goes to an operator, a call, a test or a variable."""


class Site(NamedTuple):
    letter: str
    call: s.Call
    caller: s.Routine
    position: Position


class Problem(Struct, frozen=True):
    setting: Setting
    run: Run
    sites: list[Site]
    """Those outside the main program, in the order of the text."""
    watched: s.Routine
    """The function whose frames are asked for."""
    parameter: int

    def stacks(self, reusing: Collection[Site]) -> list[Path]:
        """The stack after each call, the main program's first, if the calls at these sites reuse a frame."""
        nodes = {site.call for site in reusing}
        after: dict[Frame | None, Path] = {None: ()}
        for each in self.run.events(Called):
            below = after[each.frame.caller]
            after[each.frame] = (*(below[:-1] if each.call in nodes else below), each)
        return list(after.values())[1:]

    @property
    def base_case(self) -> int:
        """The place among the calls of the first one of the watched function that makes no call."""
        calls = self.run.events(Called)
        callers = {each.frame.caller for each in calls}
        own = (at for at, each in enumerate(calls) if each.frame.layout.routine is self.watched)
        return next(at for at in own if calls[at].frame not in callers)


def _in_body(body: s.Body, function: str, ends: bool) -> Iterator[tuple[s.Call, Position]]:
    """`ends` says whether the function returns after this body."""
    for statement in body:
        is_last = ends and statement is body[-1]
        match statement:
            case s.If(condition, then, otherwise):
                yield from _in_expression(condition, "condition")
                yield from _in_body(then, function, is_last)
                yield from _in_body(otherwise, function, is_last)
            case s.Assign(s.Name(name), value):
                yield from _in_expression(value, "tail" if is_last and name == function else "earlier")
            case s.Return(value) if value:
                yield from _in_expression(value, "tail")


def _in_expression(expression: s.Expression, position: Position) -> Iterator[tuple[s.Call, Position]]:
    match expression:
        case s.Call(_, arguments):
            yield expression, position
            for argument in arguments:
                yield from _in_expression(argument, "argument")
        case s.Binary(_, left, right):
            for operand in (left, right):
                yield from _in_expression(operand, "operand" if position == "tail" else position)


def posed(source: Source, watched: str, setting: Setting, random: Random) -> Problem:
    run, routines = observe(source, setting.convention), source.program.routines
    found = ((call, each, position) for each in routines for call, position in _in_body(each.body, each.name, True))
    sites = [Site(letter, *site) for letter, site in zip(ascii_uppercase, found, strict=False)]
    routine = next(each for each in routines if each.name == watched)
    given = zip(*(each.arguments for each in run.events(Called) if each.frame.layout.routine is routine), strict=True)
    if not (variety := [len(set(values)) for values in given]):
        raise Unfit("the watched function is never called")
    parameter = random.choice([at for at, count in enumerate(variety) if count == max(variety)])
    return Problem(setting, run, sites, routine, parameter)


def draw(random: Random, setting: Setting) -> Problem:
    groups = {
        "easy": (PENDING, ITERATIVE),
        "medium": (MIXED, ITERATIVE + PENDING + MIXED * (not setting.short)),
        "hard": (SELF_FEEDING, MIXED),
    }[setting.difficulty]
    watched, other = (random.choice(group)(random, setting.syntax) for group in groups)
    if watched.routine.name == other.routine.name:
        raise Unfit("the two functions are the same")
    first, second = (watched, other) if setting.difficulty == "hard" else random.sample((watched, other), 2)
    routines = [*random.sample((first.routine, second.routine), 2), _driver(first, second, random, setting.short)]
    program = s.Routine("Main", (), tuple(routines), (b.writeln(b.call(DRIVER, first.arguments[0])),))
    try:
        problem = posed(b.printed(program, setting.syntax, setting.short), watched.routine.name, setting, random)
    except ExamgenError:
        raise Unfit("the run fails") from None
    _reject_dull(problem)
    return problem


def _driver(first: Function, second: Function, random: Random, is_short: bool) -> s.Routine:
    """It calls the first function on its own parameter, and then the second."""
    inner = b.call(first.routine.name, "x", *first.arguments[1:])

    def outer(given: b.Operand = second.arguments[0]) -> s.Call:
        return b.call(second.routine.name, given, *second.arguments[1:])

    variables: tuple[s.Variable, ...] = ()
    match random.randrange(3 if is_short else 5):
        case 0:
            body: s.Body = (b.assign(DRIVER, outer(inner)),)
        case 1:
            body = (b.assign(DRIVER, outer(b.binary(inner, "+", random.randint(2, 30)))),)
        case 2:
            body = (b.assign(DRIVER, b.binary(inner, "+", outer())),)
        case 3:
            variables = (s.Variable("y"),)
            body = b.assign("y", inner), b.assign(DRIVER, outer(b.binary("x", "+", "y")))
        case _:
            test = b.binary(inner, random.choice("<>"), random.randint(3, 20))
            then, otherwise = random.sample([b.assign(DRIVER, outer()), b.assign(DRIVER, "x")], 2)
            body = (s.If(test, (then,), (otherwise,)),)
    return s.Routine(DRIVER, (s.Parameter("x"),), variables, body, s.INTEGER)


def _reject_dull(problem: Problem) -> None:
    calls = problem.run.events(Called)
    if len(calls) - 1 not in (SHORT_CALLS if problem.setting.short else CALLS):
        raise Unfit("there are too few calls, or too many")
    numbers = [value for each in calls for value in each.arguments]
    if max(*numbers, *(each.result or 0 for each in problem.run.events(Returned))) > LARGEST:
        raise Unfit("a number is too large")
    if not {site.call for site in problem.sites} <= {each.call for each in calls}:
        raise Unfit("a call is never made")
