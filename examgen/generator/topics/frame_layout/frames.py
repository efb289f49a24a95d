"""What the kinds share: running a program whose frames have fixed sizes, and naming what is in them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from examgen.document import Text, Value, code
from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.running import Run, linked_if_nested, observe
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Assigned, Reached
from examgen.model.stack.layout import Layout, Slot
from examgen.model.stack.memory import Frame, Place
from examgen.model.stack.passing import LOCAL
from examgen.views.convention import is_reference
from examgen.views.values import subscripted
from examgen.wording import Wording


def run_semi_static(source: Source, setting: Setting, stop: Stop | None = None) -> Run:
    """The run. Raises `Unfit` unless the size of each frame follows from the rules that a question states."""
    run = observe(source, linked_if_nested(setting.convention, source), stop)
    if len(run.program.layouts) < 2:
        raise Unfit(Message("the program has no routine"))
    for slot in items(run.program.layouts.values()):
        if slot.shape.is_semi_dynamic:
            raise Unfit(Message("the size of {name} is not known before the run", name=slot.name))
        is_routine = isinstance(getattr(slot.declaration, "type", None), s.Signature)
        if is_routine or not (slot.passing is LOCAL or is_reference(slot)):
            raise Unfit(Message("{name} is not a variable that is passed by value or by reference", name=slot.name))
    return run


def run_to_stop(source: Source, setting: Setting, stop: Stop | None) -> Run:
    """The run, stopped as asked or else at the last statement of the first call that makes the stack deepest."""
    if not stop:
        reached = run_semi_static(source, setting).events(Reached)
        if not reached:
            raise Unfit(Message("the program has no statement"))
        top = max(reached, key=lambda event: event.frame.number).frame
        last = max(index for index, event in enumerate(reached) if event.frame is top)
        line = source.line(reached[last].statement)
        stop = Stop(line, sum(event.statement is source.statement_on(line) for event in reached[: last + 1]))
    run = run_semi_static(source, setting, stop)
    if len(run.state.frames) < 2:
        raise Unfit(Message("no routine is running at the stop"))
    return run


def keep_small(run: Run, limit: int = 1000) -> None:
    """Raises `Unfit` if the program computes with numbers that are too large for mental arithmetic."""
    if any(abs(value) >= limit for value in (*run.output, *(store.value for store in run.events(Assigned)))):
        raise Unfit(Message("a value reaches {limit}", limit=limit))


def items(layouts: Iterable[Layout]) -> list[Slot]:
    """The parameters and variables."""
    return [slot for layout in layouts for slot in layout.slots]


def spelled(place: Place, source: Source) -> Text:
    """A variable or an element, as the program's notation writes it."""
    return code(subscripted(place.name, place.subscripts, source.notation))


def turn_of(frame: Frame, stack: Sequence[Frame]) -> int:
    """Which of its routine's frames it is, counted from 0 for the oldest. The newest is -1."""
    alike = [each for each in stack if each.name == frame.name]
    return -1 if frame is alike[-1] else alike.index(frame)


def whose(frame: Frame, stack: Sequence[Frame], words: Wording) -> Text:
    """The frame by its routine, and by its turn if the routine has several."""
    turn, is_only = turn_of(frame, stack), sum(each.name == frame.name for each in stack) == 1
    which = "only" if is_only else {0: "oldest", -1: "newest"}.get(turn, "nth")
    return words(f"whose.{which}", routine=frame.name, turn=turn + 1)


def recursion_facts(stack: Sequence[Frame]) -> dict[str, Value]:
    """The routine that has most frames on the stack, and how many it has."""
    [(layout, count)] = Counter(frame.layout for frame in stack).most_common(1)
    return {"recursive": layout.routine.name, "times": count}
