"""A stack that is to be filled in: the cells whose contents a student can know, and the grid that shows them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from msgspec import Struct

from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.algorithms.binomial import binomial
from examgen.generator.algorithms.fibonacci import fibonacci
from examgen.generator.algorithms.recurrence import DATA
from examgen.generator.algorithms.splitting import coins
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.building import printed
from examgen.generator.programs.running import Run, observe_compiled
from examgen.generator.topics.frame_layout import frames
from examgen.generator.topics.frame_layout.programs import Plan, Report, When, linear, written
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.language.subset import beyond_integers
from examgen.model.stack.events import Called, Reached
from examgen.model.stack.layout import Slot
from examgen.model.stack.memory import Frame, Place
from examgen.views.activations import call_chain
from examgen.views.convention import is_reference

MOST_BLANKS, MOST_SHORT_BLANKS = 20, 16
BRANCHING = (fibonacci, fibonacci, binomial, coins, coins)
"""Those whose frames are small enough."""
HARD_HITS, HARD_DEPTHS = (2, 3), (2, 3)
"""Which time a hard question may stop at its statement, and how many frames the recursion may then have."""


class Cell(NamedTuple):
    address: int
    frame: Frame
    holds: str
    """A cell of the header by its name, or `parameter`, `reference`, `variable` or `result`."""
    value: int
    """For a return address, the line of the call."""
    slot: Slot | None = None


class Problem(Struct, frozen=True):
    setting: Setting
    run: Run
    cells: list[Cell]
    """From the lowest address up."""


def draw(random: Random, setting: Setting) -> Problem:
    level = setting.difficulty
    if setting.short or level == "easy":
        recurrence = linear(random, 2 if setting.short else 3, setting.syntax, on_digits=0.2)
        if recurrence.reads and not setting.short and setting.convention.has_static_link:
            raise Unfit("three frames and an array are too many cells to fill")
        report: Report = "tabulate" if recurrence.subscript else "nothing"
        plan = Plan(report, "combined", (), (DATA,), stepwise=random.random() < 0.5)
    else:
        recurrence = random.choice(BRANCHING)(random) if level == "hard" else linear(random, 2, setting.syntax)
        if len(recurrence.arguments) > 2 and setting.convention.has_static_link:
            raise Unfit("three parameters in each frame are too many cells to fill")
        lent = random.choice((("history",), ("used",)))
        when: When = random.choice(("inner", "combined")) if level == "hard" else "base"
        plan = Plan("append", when, lent, stepwise=random.random() < 0.5, may_enclose=False)
    program, last = written(recurrence, plan, random, setting)
    source = printed(program, setting.syntax, compact=setting.short)
    for run in _stopped_in_recursion(source, last, setting, random):
        cells = known_cells(run)
        if len(cells) <= (MOST_SHORT_BLANKS if setting.short else MOST_BLANKS):
            frames.keep_small(run)
            return Problem(setting, run, cells)
    raise Unfit("no stop has two frames of a routine and few enough cells to fill")


def _stopped_in_recursion(source: Source, last: s.Statement, setting: Setting, random: Random) -> Iterator[Run]:
    """The runs to try. A linear recursion first comes to the statement at its deepest. Hard stops at a later time."""
    if setting.difficulty != "hard":
        yield frames.run_to_stop(source, setting, Stop(source.line(last), 1))
        return
    whole = frames.run_semi_static(source, setting)
    stacks = [call_chain(event.frame) for event in whole.events(Reached) if event.statement is last]
    depths = [frames.recursion_facts(stack)["times"] for stack in stacks]
    hits = [hit for hit, depth in enumerate(depths, 1) if hit in HARD_HITS and depth in HARD_DEPTHS]
    for hit in random.sample(hits, len(hits)):
        yield observe_compiled(whole.program, Stop(source.line(last), hit))


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    if what := beyond_integers(source):
        raise Unfit(Message("the program uses {what}, and the grid holds only integers", what=what))
    run = frames.run_to_stop(source, setting, stop)
    if wide := next((slot for slot in run.program.layouts.slots.values() if slot.shape.width > 1), None):
        raise Unfit(Message("{name} takes two cells for one number", name=wide.name))
    return Problem(setting, run, known_cells(run))


def known_cells(run: Run) -> list[Cell]:
    """A counter has no value that one can rely on outside its loop, so none is asked for."""
    loops = (node for node in s.walk(run.source.program) if type(node) is s.For)
    counters = {run.program.resolution.meaning(loop.counter) for loop in loops}
    cells = [cell for entry in run.entries for cell in _header(run, entry)]
    for frame in run.state.frames:
        slots = [*frame.layout.slots, *filter(None, [frame.layout.result])]
        cells += [cell for slot in slots if slot.declaration not in counters for cell in _contents(run, frame, slot)]
    return sorted(cells, key=lambda cell: cell.address)


def _header(run: Run, entry: Called) -> Iterator[Cell]:
    frame, source = entry.frame, run.source
    is_startup = source.notation == "c" and frame.name == "main"
    for address, holds in enumerate(run.convention.header, frame.base):
        if holds.endswith("link"):
            yield Cell(address, frame, holds, run.state.D[address])
        elif holds == "return-address" and not is_startup:
            yield Cell(address, frame, holds, source.line(entry.call))


def _contents(run: Run, frame: Frame, slot: Slot) -> Iterator[Cell]:
    start, layout = frame.base + slot.offset, frame.layout
    holds = "result" if slot is layout.result else "parameter" if slot in layout.parameters else "variable"
    for address, value in enumerate(run.state.D[start : start + slot.size], start):
        if type(value) is int:
            yield Cell(address, frame, holds, value, slot)
        elif is_reference(slot) and isinstance(value, Place) and value.frame:
            yield Cell(address, frame, "reference", value.address, slot)
