"""A run as the table that a student would keep by hand: a row for each value that is stored or written."""

from collections.abc import Iterable

from examgen.document import Table, Text, code
from examgen.model.language.source import Source
from examgen.model.stack.events import Assigned, Called, Event, Reached, Read, Wrote
from examgen.model.stack.memory import Frame
from examgen.views.values import show, subscripted
from examgen.wording import Wording

MOST_ROWS = 40
EFFECTS = (Assigned, Wrote, Called)


def trace_table(source: Source, trace: Iterable[Event], words: Wording) -> Table:
    """Each row names the frame of every non-local variable that it reads or sets."""
    rows = [tuple([words(f"trace.{column}") for column in ("frame", "line", "statement", "reads", "effect")])]
    comma = words.plain("comma")
    reads: dict[Frame, dict[str, Read]] = {}
    for event in trace:
        frame = event.frame
        if type(event) is Reached:
            reads[frame] = {}
        elif type(event) is Read:
            reads.setdefault(frame, {})[str(event.place)] = event
        elif isinstance(event, EFFECTS) and (effect := _effect(event, source, words)):
            if len(rows) > MOST_ROWS:
                rows.append((("...",),) * len(rows[0]))
                break
            node, frame = (event.call, frame.caller or frame) if isinstance(event, Called) else (event.node, frame)
            line, used = source.line(node), comma.join([_value(read, source) for read in reads.pop(frame, {}).values()])
            statement = code(source.quote(node))
            rows.append(((f"{frame.number} {frame.name}",), (str(line),), statement, (used,) if used else (), effect))
    return Table(tuple(rows))


def _effect(event: Assigned | Wrote | Called, source: Source, words: Wording) -> Text:
    if isinstance(event, Assigned):
        return (_value(event, source),)
    if isinstance(event, Wrote):
        return words("trace.prints", value=show(event.value))
    slots = event.frame.layout.parameters
    given = ", ".join([f"{slot.name} = {show(value)}" for slot, value in zip(slots, event.arguments, strict=True)])
    return (f"{given} (#{event.frame.number})",) if given else ()


def _value(event: Read | Assigned, source: Source) -> str:
    place, value = event.place, show(event.value)
    holder = place.frame
    if holder is None:
        return value
    name = subscripted(place.name, place.subscripts, source.notation)
    return f"{name} = {value}" if holder is event.frame else f"{name} = {value} (#{holder.number})"
