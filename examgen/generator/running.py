"""One true run of a problem's program, with all that the topics on the stack machine read off it."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct

from examgen.document import Listing
from examgen.errors import ExamgenError
from examgen.exam import Probe, Stop
from examgen.generator.kind import Unfit
from examgen.generator.portability import is_typed, standard_pascal
from examgen.model.language import syntax as s
from examgen.model.language.notations import print_program
from examgen.model.language.source import Notation, Source
from examgen.model.stack.compiler import Program, compile_program
from examgen.model.stack.convention import Convention
from examgen.model.stack.events import Event, Happening
from examgen.model.stack.layout import Layout
from examgen.model.stack.machine import Limits, Machine
from examgen.model.stack.memory import SCALAR
from examgen.model.stack.rules import USUAL, Rules
from examgen.model.stack.state import State

E = TypeVar("E", bound=Happening)
MAX_LINES = 50
BY_HAND = Limits(steps=50_000, frames=500)
"""Far more than anyone could trace in an exam."""


class Run(Struct, frozen=True):
    program: Program
    stop: Stop | None
    state: State
    """At the stop, or at the end if there is none."""
    trace: list[Event]
    """Of the whole run."""
    events_before_stop: int
    output: tuple[int, ...]
    """Of the whole run."""
    mistaken_limits: Limits

    @property
    def source(self) -> Source:
        return self.program.source

    @property
    def convention(self) -> Convention:
        return self.program.layouts.convention

    @property
    def identity(self) -> str:
        return f"{self.source.text} {self.stop}"

    def listing(self) -> Listing:
        return Listing(self.source.text, self.source.notation, numbered=True)

    def probe(self, check: str, **details: Any) -> Probe | None:
        """Has a check in `examgen.verify` run the program in standard Pascal, unless it cannot be put into that."""
        if self.source.notation != "pascal" or is_typed(self.source):
            if not (pascal := standard_pascal(self.source)):
                return None
            details["program"] = pascal.text
            if self.stop:
                details["line"] = pascal.line(self.source.statement_on(self.stop.line))
        return Probe(check, details)

    def output_probe(self) -> Probe | None:
        """Has a real compiler run the program: a generated one just as it is printed."""
        if is_typed(self.source):
            return self.probe("output", notation="pascal")
        return Probe("output", {"notation": self.source.notation})

    def depth(self, routine: s.Routine) -> int:
        """The routine's depth, as the convention counts it."""
        return self.program.resolution.depth[routine] + self.convention.main_depth

    def events(self, kind: type[E], before_stop: bool = False) -> list[E]:
        trace = self.trace[: self.events_before_stop] if before_stop else self.trace
        return [event for event in trace if type(event) is kind]

    def machine_under(self, rules: Rules, limits: Limits, watch: Callable[[Event], object] | None = None) -> Machine:
        """A machine for another run. The program is compiled again only if the rules call for other code."""
        program = self.program
        if not program.layouts.rules.compiles_like(rules):
            program = compile_program(program.resolution, self.convention, rules)
        return Machine(program, watch, limits, rules)

    def output_under(self, rules: Rules) -> tuple[int, ...] | None:
        """What the program writes under other rules, or None if it then fails or runs on and on."""
        try:
            machine = self.machine_under(rules, self.mistaken_limits)
            machine.run()
        except ExamgenError:
            return None
        return tuple(machine.output)


def has_one_cell_each(layout: Layout) -> bool:
    """Whether every parameter and variable of a frame is a scalar in one cell."""
    return all(slot.size == 1 and slot.shape == SCALAR for slot in layout.parameters + layout.variables)


def printed(program: s.Routine, notation: Notation) -> Source:
    """The program in a notation. Raises `Unfit` if it is too long for a paper."""
    source = print_program(program, notation)
    if source.text.count("\n") >= MAX_LINES:
        raise Unfit(f"the program has more than {MAX_LINES} lines")
    return source


def observe(source: Source, convention: Convention, stop: Stop | None = None, rules: Rules = USUAL) -> Run:
    """Runs the program to its end, and keeps its state at the stop."""
    trace: list[Event] = []
    machine = Machine(compile_program(source, convention, rules), trace.append, BY_HAND)
    if stop:
        machine.run_to(source.statement_on(stop.line), stop.hit)
    else:
        machine.run()
    state, before = machine.state(), len(trace)
    machine.run()
    return Run(machine.program, stop, state, trace, before, tuple(machine.output), machine.twice_over())
