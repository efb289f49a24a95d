"""What `element` and `formula` share: an assignment to an element of a semi-dynamic array, and its working."""

from math import prod
from random import Random

from msgspec import Struct

from examgen.document import Block, Text, Value, code
from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.running import Run
from examgen.generator.topics.dynamic_array import placement, statement
from examgen.generator.topics.dynamic_array.placement import Placed, Stack, Stored
from examgen.generator.topics.dynamic_array.programs import Storing
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Assigned
from examgen.model.stack.memory import Place, extents
from examgen.model.stack.rules import Rules
from examgen.views.grid import grid_figure
from examgen.views.values import signed, subscripted
from examgen.wording import Wording

ORDERS = {True: Rules(by_rows=True), False: Rules(by_rows=False)}


class Access(Struct, frozen=True):
    setting: Setting
    run: Run
    stack: Stack
    holder: Placed
    array: Stored
    element: Place
    """What the statement at the stop assigns to."""
    is_named: bool = False
    """Whether the question names the element, as it does in a generated program's loop. Else it is found by tracing."""

    @property
    def way(self) -> str:
        return "named" if self.is_named else "traced"

    @property
    def by_rows(self) -> bool:
        return self.run.program.layouts.rules.by_rows

    @property
    def is_fixed(self) -> bool:
        """Whether the array lies in the fixed part, with no descriptor."""
        return not self.array.slot.shape.is_semi_dynamic

    @property
    def written(self) -> str:
        """The element, as the program would write it."""
        return subscripted(self.element.name, self.element.subscripts, self.run.source.notation)

    def within(self, placed: Placed) -> Stored:
        """The same array in another frame of its routine, or in a student's idea of its frame."""
        if self.is_fixed:
            return self.array._replace(address=placed.base + self.array.offset)
        return placed.arrays[self.holder.arrays.index(self.array)]


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Access:
    """Runs any program that stops at an assignment to an element."""
    run = placement.run_to(source, stop, setting, draw_order(setting, random))
    assert stop
    node, stack = source.statement_on(stop.line), placement.placed(run.state)
    if isinstance(node, s.Assign) and isinstance(node.target, s.Element):
        element = assigned(run, node)
        declaration = run.program.resolution.meaning(node.target.array)
        for holder in stack:
            for array in holder.arrays:
                if holder.frame is element.frame and array.slot.declaration is declaration and array.shape.rank > 1:
                    return Access(setting, run, stack, holder, array, element)
    raise Unfit(
        Message("the stop is not an assignment to an element of a semi-dynamic array of two or more dimensions")
    )


def named(storing: Storing, setting: Setting, rules: Rules, to_end: bool = False) -> Access:
    """Runs a generated program, which stops at the store to a known element of the newest frame's table."""
    run = placement.run_untraced(*storing.stopped, setting, rules, to_end)
    stack = placement.placed(run.state)
    holder = next(each for each in reversed(stack) if each.arrays)
    array = next(each for each in holder.arrays if each.slot.name == storing.table)
    element = dict(run.state.semi_dynamic(holder.frame))[array.slot].element(storing.subscripts, rules.by_rows)
    return Access(setting, run, stack, holder, array, element, is_named=True)


def draw_order(setting: Setting, random: Random) -> Rules:
    """An easy question stores its arrays by rows."""
    return ORDERS[setting.difficulty == "easy" or random.random() < 0.5]


def assigned(run: Run, node: s.Node) -> Place:
    """What the statement at the stop goes on to assign to."""
    for event in run.trace[run.events_before_stop :]:
        if isinstance(event, Assigned) and event.node is node and event.frame is run.state.running:
            return event.place
    raise Unfit(Message("the assignment at the stop is never completed"))


def order(by_rows: bool, words: Wording) -> Text:
    return words("order.rows" if by_rows else "order.columns")


def slowest_first(rank: int, by_rows: bool) -> list[int]:
    """The dimensions, from the one whose subscript changes most slowly along the data."""
    return list(range(rank))[:: 1 if by_rows else -1]


def counting(access: Access, by_rows: bool) -> str:
    """How the elements ahead of the one that is assigned to are counted, up to the total."""
    bounds, dimensions = access.array.shape.bounds, slowest_first(access.array.shape.rank, by_rows)
    terms, total = [], 0
    for position, dimension in enumerate(dimensions, 1):
        subscript, (lower, _) = access.element.subscripts[dimension], bounds[dimension]
        inner = extents(tuple([bounds[each] for each in dimensions[position:]]))
        terms.append(" × ".join([f"({subscript} − {signed(lower)})".replace("-", "−"), *map(str, inner)]))
        total += (subscript - lower) * prod(inner)
    return f"{' + '.join(terms)} = {total}"


def grid(access: Access, by_rows: bool, words: Wording) -> list[Block]:
    """A picture of the array, unless it is too large to draw."""
    caption = words("grid", element=code(access.written), order=order(by_rows, words))
    array, notation = access.array, access.run.source.notation
    figure = grid_figure(array.slot.name, array.shape.bounds, access.element.subscripts, by_rows, notation, caption)
    return [figure] if figure else []


def facts(access: Access, words: Wording) -> dict[str, Value]:
    assert access.run.stop
    return {
        "array": code(access.array.slot.name),
        "element": code(access.written),
        "target": words(f"target.{access.way}", element=code(access.written), line=access.run.stop.line),
        "shapes": statement.shapes([access.array], access.run.source.notation, words),
        "routine": access.holder.frame.name,
        "number": access.holder.frame.number,
        "width": access.array.shape.width,
        "L": access.holder.fixed,
        "line": access.run.stop.line,
        "hit": access.run.stop.hit,
        "order": order(access.by_rows, words),
        "other_order": order(not access.by_rows, words),
    }
