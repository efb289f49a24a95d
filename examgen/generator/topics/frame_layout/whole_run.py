"""The calls of a whole run, and a stack that is too small for them."""

from functools import cached_property
from random import Random

from msgspec import Struct

from examgen.document import Figure
from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.algorithms.recurrence import DATA
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.building import compacted, printed
from examgen.generator.programs.running import Run
from examgen.generator.topics.frame_layout import frames
from examgen.generator.topics.frame_layout.programs import Plan, Report, When, branching, linear, written
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.layout import Layout, Layouts
from examgen.model.stack.memory import Frame
from examgen.views.activations import activation_tree, call_chain, top_of
from examgen.views.tree import tree_figure

MOST_CALLS = 30
CALLS, FEW_CALLS = range(6, 18), range(5, 15)
"""How many a generated program makes, and a short one."""
MOST_LEAVES = 6
"""Of a recursion that reports by calls. A second problem adds one at least, and so do reports from inner calls."""
PAGE = 100
"""The columns that a figure may take."""


class Problem(Struct, frozen=True, dict=True):
    setting: Setting
    run: Run
    calls: list[Called]
    """In the order in which they start. Number 0 is the main program."""
    capacity: int

    @property
    def layouts(self) -> Layouts:
        return self.run.program.layouts

    @property
    def routines(self) -> list[Layout]:
        return list(self.layouts.values())

    @cached_property
    def heights(self) -> list[int]:
        """`free` after each call."""
        return [top_of(call.frame) for call in self.calls]

    @property
    def overflowing(self) -> int:
        """The number of the first call that does not fit."""
        return next(number for number, height in enumerate(self.heights) if height > self.capacity)

    @cached_property
    def stacks(self) -> list[list[Frame]]:
        """The frames on the stack after each call."""
        return [call_chain(call.frame) for call in self.calls]

    @cached_property
    def tree(self) -> Figure:
        return tree_figure(activation_tree(self.calls))

    @property
    def peak_stack(self) -> list[Frame]:
        return self.stacks[self.heights.index(max(self.heights))]


def draw(random: Random, setting: Setting) -> Problem:
    level, stepwise = setting.difficulty, random.random() < 0.5
    if level == "easy":
        recurrence = linear(random, random.randint(4, 6), setting.syntax)
    else:
        recurrence = branching(random, procedures=level == "medium" and not setting.short)
    handed_on = (random.choice((DATA, "history")),)
    if setting.short:
        report: Report = "tabulate" if recurrence.subscript else "nothing"
        plan = Plan(report, "combined", handed_on=(DATA,), stepwise=stepwise)
    elif level == "hard":
        plan = Plan("bits", "large", handed_on=(DATA,), stepwise=stepwise)
    elif level == "easy":
        plan = Plan("append", random.choice(("inner", "combined")), stepwise=stepwise)
    else:
        when: When = random.choice(("base", "inner", "combined"))
        plan = Plan("append", when, ("history", "used")[: random.randint(1, 2)], handed_on, stepwise)
    plan = plan._replace(twice=level == "medium" and random.random() < 0.6)
    if plan.report == "append" and recurrence.base_cases + plan.twice + (plan.when != "base") > MOST_LEAVES:
        raise Unfit("the activation tree would be too large")
    source = printed(written(recurrence, plan, random, setting).program, setting.syntax, compact=setting.short)
    problem = study(source if setting.short else compacted(source), None, setting, random)
    if len(problem.calls) - 1 not in (FEW_CALLS if setting.short else CALLS):
        raise Unfit("the activation tree is too small or too large")
    if setting.short and problem.calls[problem.overflowing].frame.number == problem.overflowing:
        raise Unfit("the stack overflows before any call has returned")
    frames.keep_small(problem.run)
    if problem.tree.columns > PAGE:
        raise Unfit("the activation tree is too wide")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Picks a size of stack that overflows, if possible only after some call has returned. The stop plays no part."""
    run = frames.run_semi_static(source, setting)
    calls = run.events(Called)
    if not 2 < len(calls) <= MOST_CALLS + 1:
        raise Unfit(Message("the program must make from 2 to {most} calls", most=MOST_CALLS))
    heights = [top_of(call.frame) for call in calls]
    records = [number for number in range(1, len(calls)) if heights[number] > max(heights[:number])]
    number = random.choice([each for each in records if calls[each].frame.number < each] or records[-1:])
    return Problem(setting, run, calls, random.randrange(max(heights[:number]), heights[number]))
