"""A call as the passing of parameters sees it: where each one points, and what each statement then does."""

from collections.abc import Iterable

from examgen.columns import width
from examgen.document import Box, Figure, Label, Table, Text, Value, code, table
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Assigned, Called, Event, Reached, Read, Wrote
from examgen.model.stack.memory import Place
from examgen.views.lanes import Lanes
from examgen.views.trace import MOST_ROWS
from examgen.views.values import UNKNOWN, show
from examgen.wording import Wording

MOST_CELLS = 12


def references_figure(entry: Called, before: Iterable[Event], words: Wording) -> Figure:
    """The parameters of a call by reference, each with an arrow to its argument among the variables set before."""
    assert entry.frame.caller
    values = {_cell(each.place): each for each in before if isinstance(each, Assigned) and each.place.frame}
    cells = {cell: f"{each.place} = {show(each.value)}" for cell, each in list(values.items())[-MOST_CELLS:]}
    places: list[Place] = entry.arguments
    for place in places:
        known = values.get(_cell(place))
        text = (
            f"{place} = {show(known.value) if known else UNKNOWN}" if place.frame else words.plain("figure.temporary")
        )
        cells.setdefault(_cell(place), text)

    names = [slot.name for slot in entry.frame.layout.parameters]
    below = len(names) + 3
    rows = {cell: below + index for index, cell in enumerate(cells)}
    left = max(width(entry.frame.name), width(entry.frame.caller.name)) + 1
    right = left + max(map(width, [*names, *cells.values()])) + 3
    # The higher a parameter is drawn, the further down it points, so that no arrows cross.
    pointing = sorted(zip([rows[_cell(place)] for place in places], names, strict=True), key=lambda each: -each[0])
    lanes = Lanes((row, target) for row, (target, _) in enumerate(pointing, 1))
    boxes = (
        Box(left, 0, right, len(names) + 1, True, True),
        Box(left, below - 1, right, below + len(cells), ruled=True),
    )
    labels = [Label(0, 1, entry.frame.name, strong=True), Label(0, below, entry.frame.caller.name, strong=True)]
    labels += [Label(left + 2, row, name) for row, (_, name) in enumerate(pointing, 1)]
    labels += [Label(left + 2, rows[cell], text) for cell, text in cells.items()]
    size = right + lanes.width + 1, below + len(cells) + 1
    return Figure(*size, boxes, tuple(labels), tuple(lanes.lines(right, 1)), words("figure.caption"))


def _cell(place: Place) -> tuple[int, int]:
    """A temporary has cells of its own, outside the machine's memory."""
    return id(place.cells), place.address


def steps_table(source: Source, trace: Iterable[Event], words: Wording) -> Table:
    """A row for each value that is stored or copied back, and for each statement that prints."""
    rows: list[list[Value]] = [[words(f"trace.{column}") for column in ("line", "statement", "reads", "effect")]]
    reads: dict[str, None] = {}
    written: list[str] = []
    for event in trace:
        if isinstance(event, Reached):
            reads, written = {}, []
        elif isinstance(event, Read):
            reads[holds(event, event.node, words)] = None
        elif isinstance(event, Assigned | Wrote):
            if written and isinstance(event, Wrote):
                rows.pop()
            if len(rows) > MOST_ROWS:
                return table(*rows, ["..."] * len(rows[0]))
            node = event.node
            if isinstance(event, Wrote):
                written.append(show(event.value))
                used = "" if len(written) > 1 else words.commas(reads)
                rows.append([*_quote(source, node), used, words("trace.prints", value=" ".join(written))])
            elif isinstance(node, s.Assign):
                rows.append([*_quote(source, node), words.commas(reads), holds(event, node.target, words)])
            elif isinstance(node, s.Parameter) and event.place.frame:
                rows.append(["", words("steps.copy", name=code(node.name)), "", holds(event, None, words)])
    return table(*rows)


def _quote(source: Source, node: s.Node) -> tuple[int, Text]:
    return source.line(node), code(source.quote(node))


def holds(event: Read | Assigned, node: s.Node | None, words: Wording) -> str:
    """`y (a[2]) = 5`: the name in the text, the variable that it stands for if that is another, and the value."""
    place, owner, value = event.place, event.place.frame, show(event.value)
    if owner is None:
        return f"{node.name} = {value}" if isinstance(node, s.Name) else value
    variable = str(place)
    if owner.parent and any(place.name in frame.layout.named for frame in owner.parent.chain()):
        variable = words.plain("steps.hiding", name=variable, routine=owner.name)
    if isinstance(node, s.Name) and node.name != place.name:
        return f"{node.name} ({variable}) = {value}"
    return f"{variable} = {value}"
