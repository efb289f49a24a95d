"""A program in layers, each of which calls the next and may guard that call, down to one that throws."""

from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct

from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.building import MAX_LINES, MAX_SHORT_LINES
from examgen.model.unwinding import Body, Call, Catch, Function, If, Print, Run, Sum, Text, Throw, Try

Guard = Literal["none", "catch", "finally", "both", "picky", "over"]
"""A `picky` catch throws large values on. A `try` that is `over` has ended before the call that throws."""

NAMES = (
    ("compile", "parse", "term", "scan"),
    ("serve", "route", "query", "fetch"),
    ("backup", "copy", "send", "write"),
    ("order", "pay", "charge", "debit"),
    ("start", "load", "decode", "check"),
)
PASSED = "action"


class Layer(NamedTuple):
    name: str
    guard: Guard
    recurs: bool = False


class Problem(Struct, frozen=True):
    setting: Setting
    program: Body
    text: Text
    run: Run


def posed(program: Body, setting: Setting) -> Problem:
    return Problem(setting, program, Text(program, setting.short), Run(program))


def _guards(random: Random, setting: Setting) -> list[Guard]:
    """From the outermost layer in. In a full question the first is a last resort, which the run does not need."""
    handling: Guard = random.choice(("catch", "both"))
    if setting.short:
        choices: list[list[Guard]] = [[handling, "finally"], [handling, "finally"], [handling, "picky"]]
        return random.choice(choices)
    if setting.difficulty == "hard":
        inner: list[Guard] = ["picky", "finally"]
        return ["catch", handling, *random.sample(inner, 2)]
    rest: list[Guard] = [handling, random.choice(("none", "finally", "over"))]
    random.shuffle(rest)
    rest.insert(random.randint(rest.index(handling) + 1, 2), "finally")
    return ["catch", *rest]


def draw(random: Random, setting: Setting) -> Problem:
    guards, (*names, leaf) = _guards(random, setting), random.choice(NAMES)
    names, is_plain = ["main", *names][-len(guards) :], setting.difficulty == "easy"
    recurring = None if is_plain else random.choice([at for at, guard in enumerate(guards) if at and guard != "over"])
    layers = [Layer(names[at], guard, at == recurring) for at, guard in enumerate(guards)]
    problem = posed(Writer(random, leaf, nested=not (is_plain or setting.short)).program(layers), setting)
    if len(problem.text.lines) > (MAX_SHORT_LINES if setting.short else MAX_LINES):
        raise Unfit("the program is too long")
    if len(printed := [effect.value for effect in problem.run.at(Print)]) > len(set(printed)):
        raise Unfit("a number is printed twice")
    return problem


class Writer:
    """Each layer hands a larger number on, so that the last one gets one that is too large for it.

    If the last function is `nested`, it is declared in the first layer's `try`, and passed down.
    """

    def __init__(self, random: Random, leaf: str, nested: bool) -> None:
        self.random, self.leaf, self.nested = random, leaf, nested
        self.tags = iter(random.sample(range(10, 100, 10), 9) + list(range(100, 200, 10)))
        self.first = self.n = random.randint(1, 9)

    def program(self, layers: list[Layer]) -> Body:
        limit = self.first + self.random.randint(0, len(layers) - 1)
        checking = (If("n", limit, Throw(Sum("n"))), Print(Sum("n")))
        self.small, self.last = self.random.randint(1, limit), Function(self.leaf, ("n",), checking)
        callees = [*(layer.name for layer in layers[1:]), PASSED if self.nested else self.leaf]
        functions = [
            self.function(layer, callee, layer is layers[0]) for layer, callee in zip(layers, callees, strict=True)
        ]
        functions += [self.last] * (not self.nested)
        return (*self.random.sample(functions, len(functions)), Call(layers[0].name, Sum("", self.first)))

    def show(self, name: str = "n") -> Print:
        """Each prints another multiple of ten beside its variable, so that the output tells them apart."""
        return Print(Sum(name, next(self.tags)))

    def perhaps(self, chance: float) -> Body:
        return (self.show(),) if self.random.random() < chance else ()

    def function(self, layer: Layer, callee: str, is_first: bool) -> Function:
        handed = PASSED if self.nested and not is_first else ""
        declared = (self.last,) if self.nested and is_first else ()
        step = self.random.randint(1, 3)
        call = Call(callee, Sum("n", step), "" if callee == PASSED else self.leaf if declared else handed)
        if layer.recurs:
            stride = self.random.randint(1, 3)
            self.n += stride * self.random.randint(1, 2)
            body: Body = (
                If("n", self.n - self.random.randint(1, stride), call, Call(layer.name, Sum("n", stride), handed)),
            )
        else:
            body = (*declared, call, *self.perhaps(0.5))
        self.n += step
        return Function(
            layer.name, ("n", handed) if handed else ("n",), (*self.guarded(layer, body), *self.perhaps(0.8))
        )

    def guarded(self, layer: Layer, body: Body) -> Body:
        if layer.guard == "none":
            return (self.show(), *body)
        if layer.guard == "over":
            trial = Call(PASSED if self.nested else self.leaf, Sum("", self.small))
            return Try((trial,), Catch((self.show("e"),))), *body
        handler: Body = (self.show("e"),)
        if layer.guard == "picky":
            handler += (If("e", self.n - self.random.randint(1, 2), Throw(Sum("e", self.random.randint(1, 2)))),)
        cleans = layer.guard in ("finally", "both")
        return (Try(body, None if layer.guard == "finally" else Catch(handler), (self.show(),) if cleans else ()),)
