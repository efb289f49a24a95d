"""The frames that a JavaScript program keeps, and how a solution shows them."""

from collections import Counter

from msgspec.structs import replace

from examgen.document import Block, Figure, Table, Value, code, table
from examgen.errors import Message
from examgen.generator.kind import Unfit
from examgen.generator.programs.running import Run
from examgen.generator.topics.closure.lifetimes import call_of
from examgen.model.language.javascript.printer import HIDDEN, ITERATION, UNNAMED
from examgen.model.stack.dynamic import Array
from examgen.model.stack.events import Assigned, Called, Reached, Read, Wrote
from examgen.model.stack.memory import Closure, Frame, Place
from examgen.views.stack import Card, cards_figure
from examgen.views.values import show
from examgen.wording import Wording

MOST_ENVIRONMENTS, MOST_ROWS, MOST_IN_A_CELL = 12, 40, 8
PLAIN = (int, float, str)
Effects = tuple[Reached, list[Read | Assigned | Wrote]]
"""A statement that has run, and what it led to."""


class Environments:
    """The frames that closures lead to, numbered in the order of their making. E0 is the global one."""

    def __init__(self, run: Run, used_late: set[Frame], words: Wording) -> None:
        self.run, self.words = run, words
        closures = [event for event in run.events(Assigned) if isinstance(event.value, Closure)]
        self.stored = [each for each in closures if not (each.place.frame and call_of(each.place.frame, run).parent)]
        """The closures that global variables and the elements of arrays are given."""
        ends = {run.state.frames[0], *used_late, *(event.value.environment for event in self.stored)}
        kept = {frame for end in ends for frame in end.chain()}
        if len(kept) > MOST_ENVIRONMENTS:
            raise Unfit(
                Message(
                    "it keeps {count} environments, and a solution can draw {most}",
                    count=len(kept),
                    most=MOST_ENVIRONMENTS,
                )
            )
        entries = [event.frame for event in run.events(Called) if event.frame in kept]
        self.numbers = {frame: number for number, frame in enumerate(entries)}

    def described(self) -> list[Block]:
        """What a closure is, the closures that are stored, and the figure."""
        given = [f"{each.place} = {self._show(each.value)}" for each in self.stored if _is_telling(each)]
        closures = self.words.commas(map(code, given))
        is_listed = 0 < len(given) <= 2 * MOST_IN_A_CELL
        blocks: list[Block] = [self.words.paragraph(f"escape.closure{'s' * is_listed}", closures=closures)]
        shown = [each.layout.routine for each in (*(each.value for each in self.stored if is_listed), *self.numbers)]
        if unnamed := next((each for each in shown if each.name.startswith(UNNAMED)), None):
            line = self.run.source.line(unnamed)
            blocks.append(self.words.paragraph("escape.no-name", name=code(unnamed.name), line=line))
        return [*blocks, self.figure()]

    def figure(self) -> Figure:
        """Each with its values as they stand when the program first prints or, if that is too soon, at its end."""
        moment = self._first_print()
        values: dict[Frame | None, dict[str, object]] = {frame: {} for frame in self.numbers}
        for event in self.run.trace[:moment]:
            if type(event) is Called and event.frame in values:
                values[event.frame] |= zip(event.frame.layout.named, event.arguments, strict=False)
            elif type(event) is Assigned and event.place.frame in values:
                held, name = values[event.place.frame], str(event.place)
                if isinstance(event.value, PLAIN) or name in held:
                    held[name] = event.value
        cards = []
        for frame, number in self.numbers.items():
            shown = [f"{each} = {self._show(value)}" for each, value in values[frame].items() if HIDDEN not in each]
            link = self.numbers[frame.parent] if frame.parent else None
            cards.append(Card(f"E{number}  {self._title(frame)}", ", ".join(shown), static_link=link))
        line = self.run.source.line(self.run.events(Wrote)[0].node)
        figure = cards_figure(cards, self.words("escape.caption" if moment else "escape.caption-at-end", line=line))
        return replace(figure, boxes=tuple([replace(box, shaded=False) for box in figure.boxes]))  # None is running.

    def _title(self, frame: Frame) -> str:
        if not frame.parent:
            return self.words.plain("escape.global")
        is_block = frame.name != ITERATION and call_of(frame, self.run) is not frame
        return self.words.plain("escape.block") if is_block else frame.name

    def _first_print(self) -> int | None:
        """Its place in the trace, if it is an outermost statement and all the environments have been made by then."""
        statement, made = self.run.events(Wrote)[0].node, 0
        for at, event in enumerate(self.run.trace):
            if type(event) is Called:
                made += event.frame in self.numbers
            elif type(event) is Reached and event.statement is statement:
                return at if made == len(self.numbers) and not event.frame.parent else None
        return None

    def _show(self, value: object) -> str:
        if isinstance(value, Closure) and value.environment in self.numbers:
            return f"({show(value)}, E{self.numbers[value.environment]})"
        return "[...]" if isinstance(value, Array) else show(value)

    def steps(self) -> Table:
        """A row for each outermost statement that prints, or that changes a variable from an inner function."""
        words, source = self.words, self.run.source
        rows: list[list[Value]] = []
        for reached, events in self._steps():
            reads: dict[tuple[int, str], str] = {}
            for event in events:
                if type(event) is Read:
                    reads.setdefault((event.place.address, event.place.name), self._value(event.place, event.value))
            changes = [event for event in events if type(event) is Assigned]
            if len(changes) > MOST_IN_A_CELL:
                changes = list({(each.place.address, each.place.name): each for each in changes}.values())
            sets = [self._value(event.place, event.value) for event in changes]
            prints = " ".join([show(event.value) for event in events if type(event) is Wrote])
            if sets or prints:
                line, quoted = source.line(reached.statement), code(source.quote(reached.statement))
                rows.append([line, quoted, words.commas(reads.values()), words.commas(sets), prints])
        if len(rows) > MOST_ROWS:
            raise Unfit(
                Message(
                    "its solution would take {count} steps, and the limit is {most}", count=len(rows), most=MOST_ROWS
                )
            )
        return table(
            [words(f"escape.column.{each}") for each in ("line", "statement", "reads", "sets", "prints")], *rows
        )

    def _steps(self) -> list[Effects]:
        """The outermost statements as they run, each with the output and the non-local accesses that it leads to."""
        outermost = self._outermost()
        steps: list[Effects] = []
        running: dict[Frame, Effects] = {}
        for event in self.run.trace:
            if type(event) is Reached and call_of(event.frame, self.run) in outermost:
                running[event.frame] = event, []
                steps.append(running[event.frame])
            elif type(event) is Wrote or ((type(event) is Read or type(event) is Assigned) and self._is_shown(event)):
                frame = event.frame
                while frame not in running and frame.caller:
                    frame = frame.caller
                running[frame][1].append(event)
        return steps

    def _outermost(self) -> set[Frame]:
        """The global frame, and a call like `main()`: its function's only one, which writes all the output."""
        frames = [event.frame for event in self.run.events(Wrote)]
        common = set.intersection(*[set(_callers(frame)) for frame in dict.fromkeys(frames)])
        if len(common) == 1:
            return common
        calls = Counter(event.frame.layout for event in self.run.events(Called))
        return {frame for frame in common if calls[frame.layout] == 1}

    def _is_shown(self, event: Read | Assigned) -> bool:
        holder = event.place.frame and call_of(event.place.frame, self.run)
        return isinstance(event.value, PLAIN) and holder is not call_of(event.frame, self.run)

    def _value(self, place: Place, value: object) -> str:
        where = f" (E{self.numbers[place.frame]})" if place.frame in self.numbers else ""
        return f"{place} = {show(value)}{where}"


def _is_telling(stored: Assigned) -> bool:
    """Whether it is more than the definition of a function, and has a name to go by."""
    is_definition = stored.place.name == stored.value.layout.routine.name and not stored.value.environment.parent
    return bool(stored.place.name) and not is_definition


def _callers(frame: Frame) -> list[Frame]:
    frames = [frame]
    while caller := frames[-1].caller:
        frames.append(caller)
    return frames
