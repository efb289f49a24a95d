"""A run as the table that a student would keep by hand: a row for each value that is stored or written."""

from collections.abc import Iterable

from examgen.document import Table, Text, Value, code, table
from examgen.model.language.source import Source
from examgen.model.stack.events import Assigned, Called, Event, Reached, Read, Wrote
from examgen.model.stack.memory import Frame
from examgen.views.values import show
from examgen.wording import Wording

MOST_ROWS = 40


def trace_table(source: Source, trace: Iterable[Event], words: Wording) -> Table:
    """Each row names the frame of every non-local variable that it reads or sets."""
    rows: list[list[Value]] = [
        [words(f"trace.{column}") for column in ("frame", "line", "statement", "reads", "effect")]
    ]
    lines = source.text.split("\n")
    reads: dict[Frame, dict[str, Read]] = {}
    for event in trace:
        frame = event.frame
        if isinstance(event, Reached):
            reads[frame] = {}
        elif isinstance(event, Read):
            reads.setdefault(frame, {})[str(event.place)] = event
        elif isinstance(event, Assigned | Wrote | Called) and (effect := _effect(event, words)):
            if len(rows) > MOST_ROWS:
                rows.append(["..."] * len(rows[0]))
                break
            node, frame = (event.call, frame.caller or frame) if isinstance(event, Called) else (event.node, frame)
            line = source.line(node)
            used = words.commas([_value(read, words) for read in reads.pop(frame, {}).values()])
            rows.append([f"{frame.number} {frame.name}", line, code(lines[line - 1].strip(" ;")), used, effect])
    return table(*rows)


def _effect(event: Assigned | Wrote | Called, words: Wording) -> Text:
    if isinstance(event, Assigned):
        return _value(event, words)
    if isinstance(event, Wrote):
        return words("trace.prints", value=show(event.value))
    slots = event.frame.layout.parameters
    given = ", ".join([f"{slot.name} = {show(value)}" for slot, value in zip(slots, event.arguments, strict=True)])
    return words("trace.in", value=given, number=event.frame.number) if given else ()


def _value(event: Read | Assigned, words: Wording) -> Text:
    holder, text = event.place.frame, f"{event.place} = {show(event.value)}"
    if holder is None:
        return (show(event.value),)
    return (text,) if holder is event.frame else words("trace.in", value=text, number=holder.number)
