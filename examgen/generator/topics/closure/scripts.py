"""JavaScript programs whose functions outlive the calls that made them, for `escape`."""

from random import Random
from typing import NamedTuple

from examgen.generator.kind import Setting
from examgen.generator.programs.building import Operand, array, assign, binary, call, element, writeln
from examgen.model.language import syntax as s
from examgen.model.language.javascript.printer import let_loop

CLOSURE = s.Signature((), s.INTEGER)


class Maker(NamedTuple):
    """A function that returns an inner one, which changes a variable by an amount and returns it."""

    name: str
    inner: str
    variable: str
    operator: str
    amount: str
    is_fixed: bool
    """Whether the maker is given the amount, and not the inner function."""
    closures: tuple[str, str]


MAKERS = (
    Maker("makeCounter", "next", "count", "+", "step", True, ("pages", "lines")),
    Maker("makeTimer", "tick", "left", "-", "step", True, ("oven", "kettle")),
    Maker("makeColony", "grow", "size", "*", "rate", True, ("yeast", "algae")),
    Maker("openAccount", "deposit", "balance", "+", "amount", False, ("savings", "wallet")),
    Maker("issueCard", "spend", "credit", "-", "price", False, ("travel", "meals")),
    Maker("makeAccumulator", "add", "sum", "+", "k", False, ("income", "costs")),
)
SHARERS = (
    ("openBank", "reserve", "openBranch", "fee", "collect"),
    ("newGame", "score", "makeTarget", "points", "hit"),
    ("makeOdometer", "distance", "makeRoute", "length", "drive"),
)
"""The outer function and its variable, the middle one and its variable, and the inner one."""


def function(
    name: str,
    parameters: str,
    declarations: list[s.Declaration],
    *body: s.Statement,
    result: s.Type | None = s.INTEGER,
    takes: s.Type = CLOSURE,
) -> s.Routine:
    """It has a parameter for each word. `f` takes a function, and any other a number."""
    formals = tuple([s.Parameter(each, takes if each == "f" else s.INTEGER) for each in parameters.split()])
    return s.Routine(name, formals, tuple(declarations), body, result)


def signature(routine: s.Routine) -> s.Signature:
    return s.Signature(tuple([s.Parameter(each.name) for each in routine.parameters]), routine.result)


def change(name: str, operator: str, by: Operand) -> s.Assign:
    return assign(name, binary(name, operator, by))


class Script:
    """A program that grows by one idea at a time. All that it prints, it prints at the end."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.variables: list[s.Variable] = []
        self.functions: list[s.Routine] = []
        self.setup: list[s.Statement] = []
        self.shown: list[s.Expression] = []
        self.closures: list[str] = []
        self.type = CLOSURE
        """That of all the closures."""
        self.tens = random.sample(range(30, 100, 10), 6)

    def program(self) -> s.Routine:
        functions = self.random.sample(self.functions, len(self.functions))
        return s.Routine("script", (), (*self.variables, *functions), (*self.setup, *map(writeln, self.shown)))

    def small(self) -> int:
        return self.random.randint(2, 7)

    def keep(self, name: str, value: s.Expression, type_: s.Type | None = None) -> None:
        self.variables.append(s.Variable(name, type_ or self.type))
        self.setup.append(assign(name, value))
        self.closures += [] if type_ else [name]

    def use(self, closure: str) -> s.Call:
        return call(closure, *(self.small() for _ in self.type.parameters))

    def show_calls(self, *orders: str) -> None:
        """In an order, a stands for the first closure that was made, b for the second, and so on."""
        self.shown += [self.use(self.closures["abcd".index(each)]) for each in self.random.choice(orders)]

    def two_closures(self, may_copy: bool = True) -> None:
        """From two calls of one maker. If it `may_copy`, the variable may be a local that starts from a parameter."""
        maker = self.random.choice(MAKERS)
        name, inner, variable, operator, amount, is_fixed, _ = maker
        step = function(
            inner, "" if is_fixed else amount, [], change(variable, operator, amount), assign(inner, variable)
        )
        self.type, copies = signature(step), may_copy and self.random.random() < 0.5
        parameters = f"{'start' if copies else variable} {amount if is_fixed else ''}"
        own: list[s.Declaration] = [s.Variable(variable)] if copies else []
        body = [assign(variable, "start")] * copies + [assign(name, inner)]
        self.functions.append(function(name, parameters, [*own, step], *body, result=self.type))
        for closure, by in zip(
            maker.closures, self.random.sample(range(2, 4 if operator == "*" else 8), 2), strict=True
        ):
            start = self.tens.pop() // (10 if operator == "*" else 1)
            self.keep(closure, call(name, start, *[by] * is_fixed))

    def shared_closures(self) -> None:
        """Closures a and b share the outer of their two frames, and c shares nothing."""
        outer, total, middle, amount, inner = self.random.choice(SHARERS)
        grows = [change(amount, "+", 1)] if self.random.random() < 0.5 else []
        step = function(inner, "", [], *grows, change(total, "+", amount), assign(inner, total))
        maker = function(middle, amount, [step], assign(middle, inner), result=CLOSURE)
        self.functions.append(function(outer, total, [maker], assign(outer, middle), result=signature(maker)))
        for name in ("first", "second"):
            self.keep(name, call(outer, self.tens.pop()), signature(maker))
        shared, alone = self.random.sample(("first", "second"), 2)
        for name, source, by in zip("abc", (shared, shared, alone), self.random.sample(range(2, 8), 3), strict=True):
            self.keep(name, call(source, by))

    def helper(self) -> None:
        """A function whose inner function is only called while it runs."""
        a, b = self.random.sample(range(2, 8), 2)
        name, inner, variable, operator, by, arguments = self.random.choice((
            ("perimeter", "addSides", "length", "+", binary(2, "*", "k"), "width height"),
            ("sumOfSquares", "addSquare", "total", "+", binary("k", "*", "k"), "x y"),
            ("changeFrom100", "pay", "rest", "-", s.Name("k"), "fare tip"),
        ))  # fmt: skip
        step = function(inner, "k", [], change(variable, operator, by), result=None)
        first, calls = (
            assign(variable, 100 if operator == "-" else 0),
            [call(inner, each) for each in arguments.split()],
        )
        declared: list[s.Declaration] = [s.Variable(variable), step]
        self.functions.append(function(name, arguments, declared, first, *calls, assign(name, variable)))
        self.shown.append(call(name, a, b))

    def relay(self) -> None:
        """A function that calls the closure that it is given, and returns that same closure."""
        name = self.random.choice(("warmUp", "tryOut", "useOnce"))
        self.functions.append(
            function(name, "f", [], self.use("f"), assign(name, "f"), result=self.type, takes=self.type)
        )
        self.keep("used", call(name, self.random.choice(self.closures[:2])))

    def wrapper(self) -> None:
        """A function that returns a new function around the closure that it is given."""
        name, inner, operator, by = self.random.choice(
            (("doubling", "doubled", "*", 2), ("withBonus", "raised", "+", 10))
        )
        amount = "k" * len(self.type.parameters)
        around = function(inner, amount, [], assign(inner, binary(call("f", *amount), operator, by)))
        self.functions.append(function(name, "f", [around], assign(name, inner), result=self.type, takes=self.type))
        self.keep("wrapped", call(name, self.random.choice(self.closures[:2])))

    def multiples(self, let: bool) -> None:
        """A loop of the main program stores a function for each multiple of a number."""
        stored = function("multiple", "", [], assign("multiple", binary("j", "*", self.small())))
        declarations, loop = self._loop("multiples", "j", stored, let)
        self.variables += [each for each in declarations if isinstance(each, s.Variable)]
        self.functions += [each for each in declarations if isinstance(each, s.Routine)]
        self.setup.append(loop)

    def filler(self, let: bool, adds: bool = False) -> None:
        """A loop in a function stores functions that use its parameter. If `adds`, they change it."""
        if adds:
            name, table, base = "setUpSlots", "slots", "cash"
            stored = function("insert", "", [], change(base, "+", "i"), assign("insert", base))
        else:
            name, table, base, inner = self.random.choice(
                (("numberSeats", "seats", "row", "seat"), ("listPrices", "prices", "base", "price"))
            )
            stored = function(inner, "", [], assign(inner, binary(base, "+", "i")))
        self.functions.append(function(name, base, *self._loop(table, "i", stored, let), result=None))
        self.setup.append(call(name, self.tens.pop()))

    def _loop(self, table: str, i: str, stored: s.Routine, let: bool) -> tuple[list[s.Declaration], s.For]:
        """A loop that stores the function three times in a global array, and what must be declared around it."""
        first, store = self.random.randint(0, 1), assign(element(table, i), stored.name)
        self.variables.append(s.Variable(table, array((first, first + 2), of=CLOSURE)))
        self.shown += [s.Call(element(table, index)) for index in self.random.sample(range(1, first + 3), 1 + let)]
        if let:
            counter, loop = let_loop(i, first, first + 2, (stored,), (store,))
            return [counter], loop
        return [s.Variable(i), stored], s.For(s.Name(i), s.Number(first), s.Number(first + 2), (store,))


def escape_program(random: Random, setting: Setting) -> s.Routine:
    script = Script(random)
    if setting.short or setting.difficulty == "easy":
        script.two_closures(may_copy=not setting.short)
        random.choice((script.relay, script.wrapper))()
        script.show_calls("abca", "abcb", "acba", "bacb", "bcab", "cabc", "aabc", "abac")
        if not setting.short:
            script.helper()
    elif setting.difficulty == "medium":
        script.two_closures()
        script.show_calls("aba", "aab", "abb", "baa", "bab")
        let = random.random() < 0.5
        script.filler(let)
        script.multiples(not let)
        script.helper()
    else:
        script.shared_closures()
        script.relay()
        script.show_calls("abcd", "acbd", "cabd", "dacb", "bcda", "adcb", "bdca")
        script.filler(let=True, adds=True)
    return script.program()
