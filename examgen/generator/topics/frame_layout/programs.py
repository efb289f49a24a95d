"""A recursive algorithm as a whole program, written in one of the ways that give its frames different sizes."""

from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from examgen.generator.algorithms.binomial import binomial
from examgen.generator.algorithms.digits import digits
from examgen.generator.algorithms.factorial import factorial
from examgen.generator.algorithms.fibonacci import fibonacci
from examgen.generator.algorithms.halving import halving
from examgen.generator.algorithms.hanoi import hanoi
from examgen.generator.algorithms.horner import horner
from examgen.generator.algorithms.recurrence import DATA, Recurrence, remainder
from examgen.generator.kind import Setting
from examgen.generator.programs import building as b
from examgen.model.language import syntax as s
from examgen.model.language.source import Notation

Report = Literal["nothing", "print", "tabulate", "append", "bits"]
When = Literal["base", "inner", "combined", "large"]

TABLE = "Table"
FORMALS = {"history": "list", "used": "at"}
"""What the routine that appends calls a variable that it takes by reference."""


def linear(random: Random, depth: int, notation: Notation, on_digits: float = 0.5) -> Recurrence:
    """An algorithm that calls itself once. Those `on_digits` vary most in their values, but need no array."""
    if random.random() < on_digits:
        return digits(random, depth, notation)
    return random.choice((factorial, horner))(random, depth)


def branching(random: Random, procedures: bool = True) -> Recurrence:
    return random.choice((*(fibonacci, binomial, halving) * 2, fibonacci, *(hanoi,) * procedures))(random)


class Plan(NamedTuple):
    """How the algorithm is written down."""

    report: Report
    """What becomes of a value on the way. A routine of its own appends it to `history`, or prints its bits."""
    when: When = "inner"
    """Which values: those of the base case, of each first inner call, of each other case, or of the large ones."""
    lent: tuple[str, ...] = ()
    """Which of `history` and `used` the routine that appends takes by reference."""
    handed_on: tuple[str, ...] = ()
    """What the algorithm itself takes by reference."""
    stepwise: bool = True
    """Whether the result of each inner call has a variable."""
    driver: bool = False
    """Whether a routine stands between the main program and the others, where the convention has nesting."""
    twice: bool = False
    """Whether a smaller problem is solved first."""
    may_enclose: bool = True
    """Whether the routine that reports may lie inside the algorithm, which makes its two links equal."""


class Written(NamedTuple):
    program: s.Routine
    stop: s.Statement
    """The last statement of the routine that reports, or else the base case."""


def written(recurrence: Recurrence, plan: Plan, random: Random, setting: Setting) -> Written:
    return Writer(recurrence, plan, random, setting).program()


class Writer:
    def __init__(self, recurrence: Recurrence, plan: Plan, random: Random, setting: Setting) -> None:
        self.recurrence, self.plan, self.random = recurrence, plan, random
        self.may_nest, self.syntax = setting.convention.has_static_link, setting.syntax
        self.lowest = 0 if random.random() < 0.3 or self.syntax == "c" or plan.report == "tabulate" else 1
        self.handed_on = [each for each in plan.handed_on if each != DATA or recurrence.reads]
        self.lent = self.mixed([*plan.lent, "item"])
        self.reporter = "Bits" if plan.report == "bits" else "Move" if recurrence.is_procedure else "Note"

    def mixed(self, names: list[str]) -> list[str]:
        return self.random.sample(names, len(names))

    def program(self) -> Written:
        recurrence, plan = self.recurrence, self.plan
        algorithm, stop = self.algorithm()
        routines = [algorithm]
        if plan.report in ("append", "bits"):
            reporter = self.appending() if plan.report == "append" else self.printing_bits()
            stop = reporter.body[-1]
            if self.random.random() < 0.4 and self.may_nest and plan.may_enclose:
                routines = [_enclosing(algorithm, reporter)]
            else:
                routines = [reporter, algorithm]

        problems = [*[recurrence.lesser] * plan.twice, tuple(recurrence.arguments.values())]
        starts = [b.call(recurrence.name, *self.handed_on, *each) for each in dict.fromkeys(problems)]
        body: list[s.Statement] = [each if recurrence.is_procedure else b.writeln(each) for each in starts]
        names = {"append": ["history", "used"], "tabulate": ["known"]}.get(plan.report, [])
        if "used" in names:
            body.insert(0, b.assign("used", self.lowest))
        if plan.driver and self.may_nest:
            names.remove("used")
            routines, body = [s.Routine("Solve", (), (s.Variable("used"), *routines), tuple(body))], [b.call("Solve")]
        if recurrence.reads:
            names += DATA, "i"
            body.insert(0, self.filling())
        variables = [s.Variable(name, _type_of(name)) for name in self.mixed(names)]
        table = s.TypeDefinition(TABLE, b.array((self.lowest, self.random.randint(12, 40))))
        return Written(s.Routine("Main", (), (*[table] * bool(names), *variables, *routines), tuple(body)), stop)

    def filling(self) -> s.For:
        reads, step = self.recurrence.reads, self.random.randint(2, 5)
        value = b.binary("i", *self.random.choice((("*", step), ("+", step), ("*", "i"))))
        return s.For(s.Name("i"), s.Number(reads[0]), s.Number(reads[-1]), (b.assign(b.element(DATA, "i"), value),))

    def algorithm(self) -> tuple[s.Routine, s.Statement]:
        """The recursive routine, and its base case."""
        recurrence = self.recurrence
        calls = [b.call(recurrence.name, *self.handed_on, *each) for each in recurrence.smaller]
        names, body = [], list[s.Statement]()
        if recurrence.term:
            names.append(recurrence.term[0])
            body.append(b.assign(*recurrence.term))
        if recurrence.is_procedure:
            onward = [calls[0], *self.report(recurrence.combine()), *calls[1:]]
            base = self.report(recurrence.base)
            body.append(s.If(recurrence.goes_on, tuple(onward), tuple(base)))
        else:
            base = self.compute(calls, names, body)
        parameters = [*map(_lent, self.handed_on), *map(s.Parameter, recurrence.arguments)]
        result = None if recurrence.is_procedure else s.INTEGER
        variables = tuple(map(s.Variable, self.mixed(names)))
        return s.Routine(recurrence.name, tuple(parameters), variables, tuple(body), result), base[0]

    def compute(self, calls: list[s.Call], names: list[str], body: list[s.Statement]) -> list[s.Statement]:
        """Adds a function's variables to the names and its statements to the body, and gives its base case."""
        recurrence, plan = self.recurrence, self.plan
        when = None if plan.report == "nothing" else plan.when
        total = recurrence.name if when in (None, "inner") else "total"
        onward, results = list[s.Statement](), list[b.Operand](calls)
        if plan.stepwise or when == "inner":
            held = ["rest"] if len(calls) == 1 else ["part1", "part2"]
            onward, results = [*map(b.assign, held, calls)], [*held]
            names += held
        onward.append(b.assign(total, recurrence.combine(*results)))
        base: list[s.Statement] = [b.assign(total, recurrence.base)]
        match when:
            case "base":
                base += self.report(total)
            case "inner":
                onward[1:1] = self.report(results[0])
            case "combined":
                onward += self.report(total)
            case "large":
                assert recurrence.is_large
                onward.append(s.If(recurrence.is_large, tuple(self.report(total))))
        body.append(s.If(recurrence.goes_on, tuple(onward), tuple(base)))
        if total != recurrence.name:
            names.append(total)
            body.append(b.assign(recurrence.name, total))
        return base

    def report(self, value: b.Operand) -> list[s.Statement]:
        match self.plan.report:
            case "print":
                return [b.writeln(value)]
            case "tabulate":
                return [b.assign(b.element("known", self.recurrence.subscript), value)]
        return [b.call(self.reporter, *(value if each == "item" else each for each in self.lent))]

    def appending(self) -> s.Routine:
        array, at = (FORMALS[each] if each in self.lent else each for each in ("history", "used"))
        has_slot = self.random.random() < 0.4
        store, step = b.assign(b.element(array, "slot" if has_slot else at), "item"), b.binary(at, "+", 1)
        body = (b.assign("slot", at), b.assign(at, step), store) if has_slot else (store, b.assign(at, step))
        parameters = tuple(s.Parameter(each) if each == "item" else _lent(each, FORMALS[each]) for each in self.lent)
        return s.Routine(self.reporter, parameters, (s.Variable("slot"),) * has_slot, (*body, b.writeln("item")))

    def printing_bits(self) -> s.Routine:
        """Prints its argument in binary, from a buffer that is far larger than a frame."""
        halve = (
            b.assign("count", b.binary("count", "+", 1)),
            b.assign(b.element("bit", "count"), remainder("item", 2, self.syntax)),
            b.assign("item", b.binary("item", "div", 2)),
        )
        body = (
            b.assign("count", 0),
            s.While(b.binary("item", ">", 0), halve),
            s.For(s.Name("j"), s.Name("count"), s.Number(1), (b.writeln(b.element("bit", "j")),), down=True),
        )
        buffer = s.Variable("bit", b.array((self.lowest, self.random.randint(16, 40))))
        variables = buffer, s.Variable("count"), s.Variable("j")
        return s.Routine(self.reporter, (s.Parameter("item"),), variables, body)


def _type_of(name: str) -> s.Type:
    return s.INTEGER if name in ("used", "i") else s.Name(TABLE)


def _lent(name: str, formal: str = "") -> s.Parameter:
    return s.Parameter(formal or name, _type_of(name), "reference")


def _enclosing(outer: s.Routine, inner: s.Routine) -> s.Routine:
    return replace(outer, declarations=(*outer.declarations, inner))
