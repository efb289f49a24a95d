"""An access-link problem: a run of a nested program, and the calls and variables that are asked about."""

from random import Random

from msgspec import Struct

from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.running import Run, needed, observe
from examgen.generator.programs.scene import Scene, varied
from examgen.model.language import syntax as s
from examgen.model.language.resolver import Use
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.layout import Slot
from examgen.model.stack.memory import Frame


class Problem(Struct, frozen=True):
    setting: Setting
    scene: Scene
    entries: list[Called]
    """The call that made each frame at the stop, from frame 1 up."""
    calls: list[Called]
    """Those of them that are asked about."""
    uses: list[Use]
    """The uses of non-local variables that are asked about."""
    hides_chain: bool = False
    """Whether the student has to work out which frames are on the stack."""

    @property
    def run(self) -> Run:
        return self.scene.run

    @property
    def frames(self) -> tuple[Frame, ...]:
        return self.scene.frames

    def line(self, node: s.Node) -> int:
        return self.run.source.line(node)

    def slot(self, use: Use) -> Slot:
        return self.run.program.layouts.slots[use.declaration]


def identity(problem: Problem) -> str:
    return problem.scene.identity


def scene_at_stop(source: Source, stop: Stop | None, setting: Setting) -> Scene:
    """For a question about the frames at the stop."""
    scene = Scene(observe(source, setting.convention.linked(), needed(stop)))
    if len(scene.frames) < 2:
        raise Unfit(Message("no routine is running at the stop"))
    return scene


def non_local_uses(scene: Scene) -> list[Use]:
    """The uses of non-local variables whose offsets follow from the rule that each variable takes one cell."""
    plain = {routine for routine, layout in scene.run.program.layouts.items() if layout.has_one_cell_each}
    return [use for use in scene.uses if use.hops and use.owner in plain]


def pick_uses(run: Run, uses: list[Use], random: Random) -> list[Use]:
    """A use of a name that hides another, if there is one, and then a use of another name, distance and offset."""
    if not uses:
        return []
    slots = run.program.layouts.slots
    unlike = varied(uses, lambda use: (use.hops, slots[use.declaration].offset), random)
    hiding = [use for use in unlike if hidden(run, use)]
    first = varied(hiding or unlike, lambda use: use.hops, random)[0]
    others = [use for use in unlike if use.key != first.key]
    at = slots[first.declaration].offset
    return [first, *sorted(others, key=lambda use: (use.hops == first.hops, slots[use.declaration].offset == at))[:1]]


def hidden(run: Run, use: Use) -> list[s.Routine]:
    """The routines further out than the use's own declaration that declare its name too, innermost first."""
    layouts = run.program.layouts
    return [each for each in run.program.resolution.ancestors(use.owner)[1:] if use.key in layouts[each].named]


def outermost(run: Run, use: Use) -> s.Routine:
    """The outermost routine around the use that declares its name."""
    return [use.owner, *hidden(run, use)][-1]
