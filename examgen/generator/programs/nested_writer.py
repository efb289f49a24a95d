"""What the routines of a skeleton declare and do, written out as a program that makes its chain of calls."""

from collections import defaultdict
from functools import reduce
from random import Random
from typing import NamedTuple

from examgen.exam import Stop
from examgen.generator.programs.building import Operand, assign, binary, call, compacted, printed
from examgen.generator.programs.skeleton import Unit
from examgen.model.language import syntax as s
from examgen.model.language.source import Notation, Source

VARIABLES = ("xyz", "uvw", "abc")
COUNTERS, INPUTS = "nm", "ijk"


class Nested(NamedTuple):
    program: s.Routine
    stop: s.Statement
    """The first statement of the last routine. It reads the name that is declared three times, if there is one."""
    hit: int

    def printed(self, notation: Notation) -> tuple[Source, Stop]:
        source = compacted(printed(self.program, notation))
        return source, Stop(source.line(self.stop), self.hit)


class NestedWriter:
    def __init__(self, random: Random, chain: list[Unit]) -> None:
        self.random, self.chain = random, chain
        self.main, self.last = chain[0], chain[-1]
        self.units = list(dict.fromkeys(chain))
        self.middle = self.units[1:-1]
        taken = {unit.name.lower() for unit in self.units}
        letters = random.choice([each for each in VARIABLES if taken.isdisjoint(each)])
        self.shadowed, self.total = random.sample(letters[:2], 2)
        self.extra = letters[2]
        self.counters = dict(zip([unit for unit in self.units if unit.head is unit], COUNTERS, strict=False))

        self.parameters: dict[Unit, list[s.Parameter]] = defaultdict(list)
        self.locals: dict[Unit, list[str]] = defaultdict(list, {self.main: [self.shadowed, self.total]})
        self.before: dict[Unit, list[s.Statement]] = defaultdict(list)
        """What each routine does between setting its locals and making its call."""
        self.after: dict[Unit, list[s.Statement]] = defaultdict(list)
        self.unread: list[Unit] = []
        """The routines whose own copy of the shadowed name nothing reads yet."""
        self.numbers = random.sample(range(1, 10), 9)
        self.hit = 1
        for head, counter in self.counters.items():
            self.parameters[head].append(s.Parameter(counter))

    def nested(self) -> Nested:
        return Nested(self.routine(self.main), self.before[self.last][0], self.hit)

    def routine(self, unit: Unit) -> s.Routine:
        names = self.locals[unit] if unit.parent and self.random.random() < 0.5 else sorted(self.locals[unit])
        starts = [assign(name, self.first_value(unit)) for name in names]
        if inputs := [each.name for each in self.parameters[unit] if each.name in INPUTS]:
            terms: list[Operand] = [*inputs, *filter(None, [self.counter(unit)])]
            starts[0] = assign(names[0], reduce(lambda left, right: binary(left, "+", right), terms))
        declarations: tuple[s.Declaration, ...] = (*map(s.Variable, names), *map(self.routine, unit.children))
        body = (*starts, *self.before[unit], *self.calls(unit), *self.after[unit])
        return s.Routine(unit.name, tuple(self.parameters[unit]), declarations, body)

    def calls(self, unit: Unit) -> list[s.Statement]:
        calls: list[s.Statement] = [self.call(unit, callee) for callee in unit.callees]
        if unit.head and len(calls) == 2:
            return [s.If(binary(self.counters[unit.head], ">", 1), (calls[0],), (calls[1],))]
        return calls

    def call(self, caller: Unit, callee: Unit) -> s.Call:
        arguments: list[Operand] = []
        for parameter in self.parameters[callee]:
            if parameter.mode:
                arguments.append(self.total)
            elif parameter.name in INPUTS:
                arguments.append(self.number())
            elif parameter.name == self.shadowed:
                arguments.append(self.first_value(caller))
            else:
                arguments.append(binary(parameter.name, "-", 1) if caller.head is callee else 2)
        return call(callee.name, *arguments)

    def first_value(self, unit: Unit) -> Operand:
        """A value that differs between the two turns of a recursion."""
        counter, number = self.counter(unit), self.number()
        if counter is None:
            return number
        return binary(number, "*", counter) if 1 < number < 6 else binary(counter, "+", number)

    def sum(self, other: str) -> s.Binary:
        first, second = sorted((self.shadowed, other), key=lambda name: (name in COUNTERS, name))
        return binary(first, "+", second)

    def add_to_total(self, operand: Operand) -> s.Assign:
        return assign(self.total, binary(self.total, "+", operand))

    def counter(self, unit: Unit) -> str | None:
        """The counter of the nearest recursion that the routine can see."""
        return next((self.counters[each] for each in unit.ancestors if each in self.counters), None)

    def number(self) -> int:
        """A digit that the program has not used yet, so that no two variables start out alike."""
        self.numbers.append(self.numbers.pop(0))
        return self.numbers[-1]
