"""Programs in which a name's meaning depends on the scope rule.

A chain of calls ends in one routine, the reader, which uses every global's name. The routines on the way declare some
of those names again. One of them calls the reader a second time, so that one line runs on top of two different stacks.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

from examgen.generator.kind import Unfit
from examgen.generator.programs.building import assign, binary, call
from examgen.generator.programs.skeleton import Unit, draw_chain
from examgen.model.language import syntax as s

ROUTINES = "PQRS"
COUNTER = "n"
VARIABLES = ("xyz", "xyz", "abc", "uvw")


def nested_chain(random: Random) -> list[Unit]:
    """The main program and four routines, each of which calls the next. Some are declared inside others."""
    chain = draw_chain(random, 5, 4, "".join(random.sample(ROUTINES, 4)))
    if max(unit.depth for unit in chain) < 2:
        raise Unfit("no routine is nested in another")
    return chain


class Plan:
    """Who declares what and who calls whom. A kind adds the statements that it asks about, and then takes `program`."""

    def __init__(self, random: Random, chain: list[Unit], variables: int, recursive: bool) -> None:
        self.random = random
        self.main, *self.middle, self.reader = chain
        self.callee = dict(pairwise(chain))
        others = [unit for unit in chain[:-2] if self.reader.parent in unit.ancestors]
        if not others:
            raise Unfit("only one routine can call the last one")
        self.second_caller = random.choice(others)
        self.second_call_leads = random.random() < 0.5
        self.recursive = random.choice(self.middle) if recursive else None
        self.names = list(random.choice(VARIABLES)[:variables])
        self.declared: dict[Unit, Sequence[str]] = {self.main: self.names, self.reader: ()}
        for unit in self.middle:
            self.declared[unit] = sorted(random.sample(self.names, random.choice((1, 1, 1, 2))))
        if all(unit in self.reader.ancestors for unit in self.owners(self.middle).values()):
            raise Unfit("no caller hides a variable from the last routine")
        self.before: dict[Unit, list[s.Statement]] = {unit: [] for unit in chain}
        """What each routine does between setting its locals and its calls."""
        self.after: dict[Unit, list[s.Statement]] = {unit: [] for unit in chain}
        self._values = random.sample(range(1, 13), 12)

    def stacks(self) -> list[list[Unit]]:
        """The routines under the reader in each of its two calls, in the order of the run and bottom first."""
        callers = [self.main, *self.middle]
        short = callers[: callers.index(self.second_caller) + 1]
        return [short, callers] if self.second_call_leads else [callers, short]

    def owners(self, way: Sequence[Unit]) -> dict[str, Unit]:
        """For each name, the last of these routines that declares it."""
        return {name: unit for unit in way for name in self.declared[unit]}

    def unseen(self) -> list[tuple[Unit, str]]:
        """The callers' variables that the reader never uses, in either of its calls and under either rule."""
        ways = (*self.stacks(), self.reader.ancestors[::-1])
        seen = {(unit, name) for way in ways for name, unit in self.owners(way).items()}
        return [(unit, name) for unit in self.middle for name in self.declared[unit] if (unit, name) not in seen]

    def update(self, unit: Unit) -> None:
        """Has the routine change a variable that it does not declare, if there is one, before or after its calls."""
        random, own = self.random, self.declared[unit]
        if outer := [name for name in self.names if name not in own]:
            name = random.choice(outer)
            changes: list[tuple[str, str | int]] = [("+", random.choice(own)), ("+", random.randint(1, 5)), ("*", 2)]
            change = assign(name, binary(name, *random.choice(changes)))
            random.choice((self.before, self.before, self.after))[unit].append(change)

    def program(self) -> s.Routine:
        return self._routine(self.main)

    def _routine(self, unit: Unit) -> s.Routine:
        names = self.declared[unit]
        declarations: list[s.Declaration] = [*map(s.Variable, names), *map(self._routine, unit.children)]
        start: Callable[[int], s.Expression] = s.Number
        parameters: tuple[s.Parameter, ...] = ()
        if unit is self.recursive:
            start, parameters = lambda value: binary(COUNTER, "+", value), (s.Parameter(COUNTER),)
        first = [assign(name, start(self._values.pop())) for name in names]
        body = (*first, *self.before[unit], *self._calls(unit), *self.after[unit])
        return s.Routine(unit.name, parameters, tuple(declarations), body)

    def _calls(self, unit: Unit) -> list[s.Statement]:
        if unit is self.reader:
            return []
        callee = self.callee[unit]
        calls: list[s.Statement] = [call(callee.name, 2) if callee is self.recursive else call(callee.name)]
        if unit is self.second_caller:
            calls.insert(0 if self.second_call_leads else 1, call(self.reader.name))
        if unit is self.recursive:
            return [s.If(binary(COUNTER, ">", 1), (call(unit.name, binary(COUNTER, "-", 1)),), tuple(calls))]
        return calls
