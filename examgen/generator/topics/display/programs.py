"""Nested programs that stop deep inside, where a display has several entries to get right."""

from random import Random

from examgen.exam import Stop
from examgen.generator.building import call
from examgen.generator.kind import Setting, Unfit
from examgen.generator.nested import Nested, Plan, nested_program
from examgen.generator.skeleton import MAX_DEPTH, Unit, draw_chain
from examgen.model.language import syntax as s
from examgen.model.language.source import Source

RELAY, RELAYED = "Run", "f"
RELAY_LINES = 5


class RelayPlan(Plan):
    """The last routine is passed to an outermost one, which displaces an entry of the display and then calls it."""

    def call(self, caller: Unit, callee: Unit) -> s.Call:
        return call(RELAY, callee.name) if callee is self.last else super().call(caller, callee)

    def lines(self) -> int:
        return super().lines() + RELAY_LINES

    def nested(self) -> Nested:
        self.plant_shadowed_name()
        self.plant_output()
        self.fill_spare_lines()
        main = self.routine(self.main)
        relay = s.Routine(RELAY, (s.Parameter(RELAYED, s.Signature()),), (), (call(RELAYED),))
        declarations = (*main.variables, relay, *main.declarations[len(main.variables) :])
        return Nested(s.Routine(main.name, (), declarations, main.body), self.before[self.last][0], self.hit)


def deep_chain(random: Random, frames: int, routines: int) -> list[Unit]:
    """A chain that ends at depth 2 or more. One with a recursion also reaches the greatest depth."""
    chain = draw_chain(random, frames, routines, random.choice(("PQRST", "PQRST", "ABCDE")))
    recursive = frames > routines + 1
    if chain[-1].depth < 2 or (recursive and all(unit.depth < MAX_DEPTH for unit in chain)):
        raise Unfit("the display is too short")
    return chain


def stack_program(random: Random, setting: Setting) -> tuple[Source, Stop]:
    """Easy has six frames and no recursion. The others have eight, and in hard the last routine is passed."""
    if setting.difficulty == "easy":
        return nested_program(random, deep_chain(random, 6, 5)).printed(setting.syntax)
    passes = setting.difficulty == "hard"
    chain = deep_chain(random, 8 - passes, 5 - passes)
    if all(chain.count(unit) == 1 for unit in chain[-1].ancestors):
        raise Unfit("no entry points at a second frame of a routine")
    nested = RelayPlan(random, chain).nested() if passes else nested_program(random, chain)
    return nested.printed(setting.syntax)
