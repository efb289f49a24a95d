"""Short programs that make one chain of calls, through frames of different sizes."""

from itertools import pairwise
from random import Random

from examgen.exam import Difficulty
from examgen.generator.building import Operand, assign, binary, call, writeln
from examgen.generator.kind import Unfit
from examgen.generator.skeleton import Unit, draw_chain, flat_chain
from examgen.model.language import syntax as s

ROUTINES = "PQRS"
NAMES = ("abc", "ijk", "uvw", "xyz")
TOTAL, COUNTER = "t", "n"


def nested_chain(random: Random, difficulty: Difficulty) -> list[Unit]:
    """The last routine is declared neither in its caller nor in the main program. A hard chain has a recursion."""
    chain = draw_chain(random, 6 if difficulty == "hard" else 5, len(ROUTINES), ROUTINES)
    if chain[-1].parent in (chain[0], chain[-2]):
        raise Unfit("the last static link can be guessed")
    return chain


def unnested_chain(random: Random, difficulty: Difficulty) -> list[Unit]:
    """Routines that are all declared in the main program. In a hard chain, one of them calls itself once."""
    chain = flat_chain(3 if difficulty == "easy" else 4, ROUTINES)
    if difficulty == "hard":
        at = random.randrange(1, len(chain) - 1)
        chain[at].head = chain[at]
        chain.insert(at, chain[at])
    for caller, callee in pairwise(chain):
        caller.callees.append(callee)
    return chain


class Relay:
    """Each routine works out a value from its parameters and hands it on. The last one sets a global variable."""

    def __init__(self, random: Random, chain: list[Unit]) -> None:
        self.random = random
        main = chain[0]
        self.parameters: dict[Unit, str] = {main: ""}
        self.locals = {main: TOTAL}
        for unit, names in zip(main.descendants(), NAMES, strict=False):
            parameters = random.randint(1, 2)
            self.parameters[unit] = names[:parameters]
            self.locals[unit] = names[parameters : random.randint(parameters, len(names))]
        self.stop: s.Statement
        """The first statement of the last routine."""
        self.program = self.routine(main)

    def routine(self, unit: Unit) -> s.Routine:
        body: list[s.Statement] = []
        names = self.parameters[unit]
        value: Operand = binary(names[0], "+", names[1]) if len(names) == 2 else names or self.digit()
        for name in self.locals[unit]:
            body.append(assign(name, binary(value, "+", self.digit()) if isinstance(value, str) else value))
            value = name
        body += self.hand_on(unit, value)
        if not unit.callees:
            self.stop = body[0]
        parameters = tuple(map(s.Parameter, COUNTER * (unit.head is unit) + names))
        declarations: tuple[s.Declaration, ...] = (
            *map(s.Variable, self.locals[unit]),
            *map(self.routine, unit.children),
        )
        return s.Routine(unit.name, parameters, declarations, tuple(body))

    def hand_on(self, unit: Unit, value: Operand) -> list[s.Statement]:
        match unit.callees:
            case [callee]:
                return [self.call(unit, callee, value), *([] if unit.parent else [writeln(TOTAL)])]
            case [again, onward]:
                first, second = self.call(unit, again, self.parameters[unit][0]), self.call(unit, onward, value)
                return [s.If(binary(COUNTER, ">", 1), (first,), (second,))]
        assert unit.parent
        outer = self.parameters[unit.parent][:1] or TOTAL
        return [assign(TOTAL, binary(value, "+", outer))]

    def call(self, caller: Unit, callee: Unit, value: Operand) -> s.Call:
        arguments: list[Operand] = [value, *(self.digit() for _ in self.parameters[callee][1:])]
        if callee.head is callee:
            arguments.insert(0, binary(COUNTER, "-", 1) if caller.head is callee else 2)
        return call(callee.name, *arguments)

    def digit(self) -> int:
        return self.random.randint(1, 9)
