"""An access-link problem: a run of a nested program, and the calls and variables that are asked about."""

from random import Random

from msgspec import Struct

from examgen.exam import Stop
from examgen.generator.kind import Setting, Unfit
from examgen.generator.nested import nested_program
from examgen.generator.running import Run, needed, observe
from examgen.generator.skeleton import draw_chain
from examgen.model.language import syntax as s
from examgen.model.language.resolver import Use
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.layout import Slot
from examgen.model.stack.memory import Frame


class Problem(Struct, frozen=True):
    setting: Setting
    run: Run
    entries: list[Called]
    """The call that made each frame at the stop, from frame 1 up."""
    calls: list[Called]
    """Those of them that are asked about, in the order of the text."""
    uses: list[Use]
    """The uses of non-local variables that are asked about, in the order of the text."""

    @property
    def frames(self) -> tuple[Frame, ...]:
        return self.run.state.frames

    @property
    def hides_chain(self) -> bool:
        return self.setting.difficulty == "hard"

    def line(self, node: s.Node) -> int:
        return self.run.source.line(node)

    def slot(self, use: Use) -> Slot:
        return self.run.program.layouts.slots[use.declaration]


def identity(problem: Problem) -> str:
    return problem.run.identity


def draw(random: Random, setting: Setting, reach: int = 1) -> Problem:
    """Easy has six frames and no recursion. The others have eight, and hard has a call that has already returned."""
    frames, routines = (6, 5) if setting.difficulty == "easy" else (8, 4 if random.random() < 0.1 else 5)
    chain = draw_chain(random, frames, routines, random.choice(("PQRST", "PQRST", "ABCDE")))
    second_turns = [index for index, unit in enumerate(chain) if unit in chain[:index]]
    if second_turns and not any(unit.parent is chain[turn] for turn in second_turns for unit in chain[turn:]):
        raise Unfit("no link points at a second frame of a routine")
    nested = nested_program(random, chain, detour=setting.difficulty == "hard", reach=reach)
    return study(*nested.printed(setting.syntax), setting, random)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Runs any program, and picks the calls and the uses that tell most."""
    run = observe(source, setting.convention.linked(), stop)
    entries = run.entries
    return Problem(setting, run, entries, _pick_calls(run, entries, random), _pick_uses(run, random))


def study_calls(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """The same, for a question about the frames at the stop."""
    problem = study(source, needed(stop), setting, random)
    if not problem.entries:
        raise Unfit("no routine is running at the stop")
    return problem


def non_local_uses(run: Run) -> list[Use]:
    """The uses of non-local variables whose offsets follow from the rule that each variable takes one cell."""
    uses = run.program.resolution.uses.values()
    plain = {routine for routine, layout in run.program.layouts.items() if layout.has_one_cell_each}
    return [use for use in uses if use.hops and use.owner in plain and use.is_variable]


def _pick_calls(run: Run, entries: list[Called], random: Random) -> list[Called]:
    """A call that follows some links, and one that follows another number of them."""
    direct = [event for event in random.sample(entries, len(entries)) if event.hops is not None]
    if not direct:
        return []
    first = max(direct, key=lambda event: bool(event.hops))
    line = run.source.line
    others = [each for each in direct if each.hops != first.hops and line(each.call) != line(first.call)]
    others.sort(key=lambda event: event.hops == 0 and random.random() < 0.6)
    return sorted([first, *others[:1]], key=lambda event: line(event.call))


def _pick_uses(run: Run, random: Random) -> list[Use]:
    """A use of a name that hides another, if there is one, and a use of another name at another distance."""
    uses = non_local_uses(run)
    if not uses:
        return []
    shuffled = random.sample(uses, len(uses))
    first = next((use for use in shuffled if outermost(run, use) is not use.owner), shuffled[0])
    others = [use for use in shuffled if use.declaration.name != first.declaration.name]
    others.sort(key=lambda use: (use.hops == first.hops, use.owner is first.owner))
    return [use for use in uses if use is first or use in others[:1]]


def outermost(run: Run, use: Use) -> s.Routine:
    """The outermost routine around the use that declares its name."""
    layouts = run.program.layouts
    return [each for each in run.program.resolution.ancestors(use.owner) if use.key in layouts[each].named][-1]
