"""What each statement of a call does, and to which variable, under one way of passing parameters."""

from collections.abc import Iterable

from examgen.document import Table, Text, Value, code, table
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Assigned, Event, Reached, Read, Wrote
from examgen.views.trace import MOST_ROWS
from examgen.views.values import show
from examgen.wording import Wording


def steps_table(source: Source, trace: Iterable[Event], words: Wording) -> Table:
    """A row for each value that is stored or copied back, and for each statement that prints."""
    rows: list[list[Value]] = [[words(f"trace.{column}") for column in ("line", "statement", "reads", "effect")]]
    reads: dict[str, None] = {}
    written: list[str] = []
    for event in trace:
        if type(event) is Reached:
            reads, written = {}, []
        elif type(event) is Read:
            reads[holds(event, event.node, words)] = None
        elif type(event) is Assigned or type(event) is Wrote:
            if written and type(event) is Wrote:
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
