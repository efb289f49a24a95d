"""A recursion that is stopped on its way, and the cells of its stack that are asked about."""

from collections import Counter
from random import Random

from msgspec import Struct

from examgen.errors import ExamgenError
from examgen.exam import Stop
from examgen.generator.algorithms.recurrence import DATA
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.building import printed
from examgen.generator.programs.running import Run
from examgen.generator.topics.frame_layout import frames
from examgen.generator.topics.frame_layout.cells import pick_cells
from examgen.generator.topics.frame_layout.programs import Plan, When, branching, linear, written
from examgen.model.language.source import Source
from examgen.model.stack.layout import Layout, Layouts, Slot
from examgen.model.stack.memory import Frame, Place
from examgen.views.convention import is_reference

MOST_ROWS, ROWS_A_FRAME = 68, 3
"""The rows of the solution's figure, and those that a frame takes for its title, its edge and a result."""
HARD_HITS = 2, 3
"""Which time a hard question may stop at its statement."""


class Problem(Struct, frozen=True):
    setting: Setting
    run: Run
    links: dict[str, Frame]
    """Where each link of the top frame points."""
    references: dict[Slot, Place]
    """What each of its reference parameters stands for."""
    cells: list[Place]
    """The variables whose addresses and values are asked for."""

    @property
    def stack(self) -> tuple[Frame, ...]:
        return self.run.state.frames

    @property
    def layouts(self) -> Layouts:
        return self.run.program.layouts

    @property
    def lent_array(self) -> tuple[Layout, Slot] | None:
        """An array that is passed by reference, in the routine that has most frames."""
        counts = Counter(frame.layout for frame in self.stack)
        held = ((layout, slot) for layout, _ in counts.most_common() for slot in layout.parameters)
        arrays = ((layout, slot) for layout, slot in held if slot.shape.rank and slot.shape.size > slot.size)
        return next(arrays, None)

    def value(self, place: Place) -> int:
        value: int = self.run.state.D[place.address]
        return value


def draw(random: Random, setting: Setting) -> Problem:
    level = setting.difficulty
    depth, on_digits = random.randint(2, 4), 0.2 if setting.short else 0.5
    recurrence = branching(random) if level == "hard" else linear(random, depth, setting.syntax, on_digits)
    if setting.short:
        plan = Plan("tabulate" if recurrence.subscript else "nothing", "combined", (), (DATA,), random.random() < 0.5)
    elif level == "easy":
        plan = Plan("append", "base", stepwise=random.random() < 0.5)
    else:
        handed_on = tuple(each for each in (DATA, "history") if random.random() < 0.6)
        when: When = random.choice(("base", "base", "inner") if level == "hard" else ("inner", "combined"))
        if level == "hard" and recurrence.base_cases <= max(HARD_HITS):
            when = "base"  # There is one report fewer from inner calls, and the stop might never come.
        plan = Plan("append", when, ("history", "used"), handed_on, driver=random.random() < 0.7, may_enclose=False)
    program, last = written(recurrence, plan, random, setting)
    source = printed(program, setting.syntax, compact=setting.short)
    hit = random.choice(HARD_HITS) if level == "hard" else 1
    try:
        problem = study(source, Stop(source.line(last), hit), setting, random)
    except ExamgenError:
        raise Unfit("the program ends before the stop") from None
    if _rows(problem) > MOST_ROWS:
        raise Unfit("the stack is too tall to draw")
    frames.keep_small(problem.run)
    return problem


def _rows(problem: Problem) -> int:
    convention = problem.run.convention
    in_every_frame = ROWS_A_FRAME + len(convention.header) + bool(convention.temporaries)
    return sum(in_every_frame + len(frame.layout.slots) for frame in problem.stack)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    run = frames.run_to_stop(source, setting, stop)
    top = run.state.frames[-1]
    targets = {"dynamic-link": top.caller, "static-link": top.parent}
    links: dict[str, Frame] = {cell: frame for cell in run.convention.header if (frame := targets.get(cell))}
    held = {slot: run.state.D[top.base + slot.offset] for slot in top.layout.parameters if is_reference(slot)}
    references = {slot: place for slot, place in held.items() if place.frame}
    return Problem(setting, run, links, references, pick_cells(run, 2 if setting.short else 3, random))
