"""A whole run as plain data, for the stepper to replay. The browser only draws what is recorded here."""

from contextlib import suppress
from typing import Any

from examgen.document import arrows
from examgen.errors import ExamgenError
from examgen.exam import Stop
from examgen.model.language.source import Source
from examgen.model.language.syntax import Node
from examgen.model.stack.convention import Convention
from examgen.model.stack.events import Allocated, Assigned, Called, Event, Found, Reached, Returned, Wrote
from examgen.model.stack.execute import checked_program
from examgen.model.stack.machine import LIMITS, Limits, Machine
from examgen.model.stack.memory import Frame
from examgen.model.stack.rules import Rules
from examgen.model.stack.state import State
from examgen.views.memory import frame_rows
from examgen.views.values import show

MOST_FRAMES, MOST_ROWS = 200, 100
Json = dict[str, Any]


class Enough(Exception):
    """The recording is full."""


def record_steps(
    source: Source,
    convention: Convention,
    rules: Rules,
    lang: str,
    limits: Limits = LIMITS,
    most_steps: int = 5_000,
    stop: Stop | None = None,
) -> Json:
    """A run that fails or goes on too long ends with a step that says so. The replay starts at the stop."""
    recorder = Recorder(source, convention, rules, lang, limits, most_steps)
    with suppress(Enough):
        try:
            if stop:
                recorder.machine.run_to(source.statement_on(stop.line), stop.hit)
                recorder.start = len(recorder.steps) - 1
            recorder.machine.run()
            recorder.add(0, "end")
        except ExamgenError as error:
            recorder.add(error.location.line if error.location else 0, "fault", cause=error.cause)
    return {
        "code": source.text.rstrip(),
        "language": source.notation,
        "firstDepth": convention.main_depth,
        "header": len(convention.header),
        "legend": recorder.words.plain("steps.legend"),
        "output": "".join(recorder.machine.text),
        "pictures": recorder.pictures,
        "steps": recorder.steps,
        "start": recorder.start,
    }


class Recorder:
    """A step lists its frames as positions in `pictures`, where a frame is drawn again only when it has changed."""

    def __init__(
        self, source: Source, convention: Convention, rules: Rules, lang: str, limits: Limits, most_steps: int
    ) -> None:
        self.source, self.words, self.most_steps = source, convention.wording(lang, "steps"), most_steps
        self.machine = Machine(checked_program(source, convention, rules), self.watch, limits)
        self.pictures: list[Json] = []
        self.steps: list[Json] = []
        self.start = 0
        self.drawn: dict[Frame, int] = {}
        self.calls: dict[Frame, Node] = {}

    def watch(self, event: Event) -> None:
        line, frame = self.source.line, event.frame
        match event:
            case Reached(_, statement):
                self.add(line(statement), "reached", number=line(statement), routine=frame.name)
            case Found(_, name, holder, slot) if holder is not frame:
                path = self.path(frame, holder)
                way = "searched" if self.machine.scope.is_dynamic else "followed"
                facts: Json = {"name": name.name, "routine": holder.name, "route": arrows(path)}
                self.add(line(name), way, path, holder.base + slot.offset, **facts)
            case Called(_, call):
                self.calls[frame] = call
                self.called(frame, line(call))
            case Allocated(_, slot, data):
                del self.drawn[frame]
                facts = {"name": slot.name, "size": str(data.shape.size), "address": str(data.address)}
                self.add(line(slot.declaration), "allocated", cell=data.address, **facts)
            case Assigned(_, node, place, value) if place.frame:
                self.drawn.pop(place.frame, None)
                self.add(line(node), "assigned", cell=place.address, name=str(place), value=show(value))
            case Wrote(_, node, value):
                self.add(line(node), "wrote", value=show(value))
            case Returned():
                self.add(line(self.calls.pop(frame)), "returned", routine=frame.name)

    def called(self, frame: Frame, line: int) -> None:
        if frame.caller and frame.parent:
            key = "called" if "static-link" in self.machine.header else "called-flat"
            self.add(
                line, key, caller=frame.caller.name, routine=frame.name, number=frame.number, link=frame.parent.number
            )
        else:
            self.add(0, "started", routine=frame.name)

    def path(self, frame: Frame | None, holder: Frame) -> list[int]:
        path = []
        while frame and frame is not holder:
            path.append(frame.number)
            frame = frame.outer if self.machine.scope.is_dynamic else frame.parent
        return [*path, holder.number]

    def add(self, line: int, key: str, path: list[int] | None = None, cell: int | None = None, **values: Any) -> None:
        machine = self.machine
        full = len(self.steps) >= self.most_steps or len(machine.frames) > MOST_FRAMES
        self.steps.append(
            {
                "line": line,
                "note": self.words.plain("steps.enough" if full else f"steps.{key}", **values),
                "frames": list(map(self.picture, machine.frames)),
                "display": [frame.number for frame in reversed(machine.frame.chain())] if machine.frames else [],
                "current": machine.current,
                "free": machine.free,
                "written": machine.characters,
                "path": path or [],
                "searched": key == "searched",
                "cell": cell,
            }
        )
        if full:
            raise Enough

    def picture(self, frame: Frame) -> int:
        if frame not in self.drawn:
            machine = self.machine
            state = State(machine.program.layouts, (), machine.frame, machine.D, machine.free, ())
            title = self.words.plain("memory.title", number=frame.number, routine=frame.name)
            rows = frame_rows(state, frame, self.words)
            self.drawn[frame] = len(self.pictures)
            self.pictures.append(
                {"title": title, "base": frame.base, "rows": [row._asdict() for row in rows[:MOST_ROWS]]}
            )
        return self.drawn[frame]
