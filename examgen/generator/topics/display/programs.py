"""Runs that stop deep inside a nested program, where a display has several entries to get right."""

from random import Random

from msgspec.structs import replace

from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.building import call
from examgen.generator.programs.nested import Plan
from examgen.generator.programs.running import needed, observe
from examgen.generator.programs.scene import Scene, sketched
from examgen.generator.programs.skeleton import MAX_DEPTH, Unit, draw_chain
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.links import StaticChain
from examgen.model.stack.rules import Rules

RELAY, RELAYED = "Run", "f"
RELAY_LINES = 5


class RelayPlan(Plan):
    """The last routine is passed to an outermost one, which displaces an entry of the display and then calls it."""

    def call(self, caller: Unit, callee: Unit) -> s.Call:
        return call(RELAY, callee.name) if callee is self.last else super().call(caller, callee)

    def lines(self) -> int:
        return super().lines() + RELAY_LINES

    def routine(self, unit: Unit) -> s.Routine:
        plain = super().routine(unit)
        if unit is not self.main:
            return plain
        relay = s.Routine(RELAY, (s.Parameter(RELAYED, s.Signature()),), (), (call(RELAYED),))
        return replace(plain, declarations=(*plain.variables, relay, *plain.routines))


def deep_scene(random: Random, setting: Setting, links: type[StaticChain], with_variables: bool = False) -> Scene:
    """Easy has no recursion, and in hard the last routine is passed. The stop is at depth 2 or more."""
    if setting.short:
        return sketched(random, setting, random.randint(6, 9), 2, with_variables, Rules(links=links))
    passes, is_recursive = setting.difficulty == "hard", setting.difficulty != "easy"
    routines = 4 if passes else random.choice((4, 5, 5))
    frames = routines + (random.randint(2, 4) if is_recursive else 1)
    chain = draw_chain(random, frames, routines, random.choice(("PQRST", "PQRST", "ABCDE")), deepest=MAX_DEPTH + 1)
    if chain[-1].depth < 2:
        raise Unfit("the display is too short")
    if is_recursive and all(chain.count(unit) == 1 for unit in chain[-1].ancestors):
        raise Unfit("no entry points at a second frame of a routine")
    if not _has_telling_display(chain):
        raise Unfit("every earlier display can be guessed, or is just the start of the top one")
    plan = (RelayPlan if passes else Plan)(random, chain)
    if with_variables:
        plan.plant_shadowed_name()
        plan.plant_output()
        plan.fill_spare_lines()
        plan.plant_inputs()
    else:
        plan.plant_stop()
    return scene_at_stop(*plan.nested().printed(setting.syntax), setting, links)


def _has_telling_display(chain: list[Unit]) -> bool:
    """Whether some frame has three entries or more that are not 0, 1, 2 and so on, and which the top one lacks."""
    displays = [[0]]
    for number, unit in enumerate(chain[1:], 1):
        displays.append([*displays[-1][: unit.depth], number])
    return any(2 < len(each) <= each[-1] and each[-1] not in displays[-1] for each in displays)


def scene_at_stop(source: Source, stop: Stop | None, setting: Setting, links: type[StaticChain]) -> Scene:
    run = observe(source, setting.convention.linked(), needed(stop), Rules(links=links))
    if any(parameter.mode == "name" for routine in run.program.layouts for parameter in routine.parameters):
        raise Unfit(Message("a parameter is passed by name, and courses differ on what its use does to the display"))
    return Scene(run)
