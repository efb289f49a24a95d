"""One true run of a problem's program, with all that the topics on the stack machine read off it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from examgen.document import Listing
from examgen.errors import ExamgenError, Message
from examgen.exam import Probe, Stop, Switches
from examgen.generator.kind import Answers, Unfit
from examgen.generator.programs.portability import ORDER, prints_plainly, standard_pascal, why_not_pascal
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.compiler import Program, compile_program
from examgen.model.stack.convention import Convention
from examgen.model.stack.events import Called, Event, Happening
from examgen.model.stack.machine import Limits, Machine, Runaway
from examgen.model.stack.rules import USUAL, Rules
from examgen.model.stack.state import State
from examgen.model.stack.switches import switches_of
from examgen.views.values import show

E = TypeVar("E", bound=Happening)
BY_HAND = Limits(steps=50_000, frames=500)
"""Far more than anyone could trace in an exam."""


class Run(Struct, frozen=True):
    program: Program
    stop: Stop | None
    state: State
    """At the stop, or at the end if there is none."""
    trace: list[Event]
    """Of the whole run, as far as it went."""
    events_before_stop: int
    output: tuple[int, ...]
    """Of the whole run. There is none to ask for if it does not end."""
    mistaken_limits: Limits
    ends: bool = True
    """If not, the program runs on and on after its stop."""
    text: str = ""
    """All that it writes, with the literal text."""

    @property
    def source(self) -> Source:
        return self.program.source

    @property
    def convention(self) -> Convention:
        return self.program.layouts.convention

    @property
    def switches(self) -> Switches:
        """Those that its program was compiled with."""
        return switches_of(self.convention, self.program.layouts.rules)

    @property
    def identity(self) -> str:
        return f"{self.source.text} {self.stop}"

    @property
    def entries(self) -> list[Called]:
        """The call that made each frame at the stop, from frame 1 up."""
        made = {event.frame: event for event in self.events(Called)}
        return [made[frame] for frame in self.state.frames[1:]]

    def listing(self) -> Listing:
        return Listing(self.source.text, self.source.notation, numbered=True)

    def probe(self, check: str, **details: Any) -> Probe:
        """Has a check run the program in standard Pascal, or else says why it cannot be put into that."""
        if not self.ends:
            if check != "stack":
                return _unchecked(Message("the program does not end"))
            details["endless"] = True
        if self.source.notation != "pascal" or self.source.is_typed:
            if not (pascal := standard_pascal(self.source)):
                return _unchecked(why_not_pascal(self.source))
            details["program"] = pascal.text
            if self.stop:
                details["line"] = pascal.line(self.source.statement_on(self.stop.line))
        return Probe(check, details)

    def output_probe(self) -> Probe:
        """Has a real compiler run the program: a generated one just as it is printed."""
        if self.source.is_typed:
            return self.typed_probe() or self.probe("output", notation="pascal")
        return Probe("output", {"notation": self.source.notation})

    def typed_probe(self) -> Probe | None:
        """For the output of a teacher's program that no translation can speak for, but its own compiler can."""
        source = self.source
        if not (source.is_typed and self.ends) or why_not_pascal(source) in (None, ORDER):
            return None
        if source.notation == "c":
            return Probe("typed-c", {"program": source.text})
        return Probe("typed-pascal", {}) if source.notation == "pascal" and prints_plainly(source) else None

    def depth(self, routine: s.Routine) -> int:
        """The routine's depth, as the convention counts it."""
        return self.program.resolution.depth[routine] + self.convention.main_depth

    def events(self, kind: type[E], before_stop: bool = False) -> list[E]:
        """Those of the whole run, or only those before the stop if that is asked for or the run does not end."""
        trace = self.trace[: self.events_before_stop] if before_stop or not self.ends else self.trace
        return [event for event in trace if type(event) is kind]

    def _machine_under(self, rules: Rules, limits: Limits, watch: Callable[[Event], object] | None = None) -> Machine:
        """A machine for another run. The program is compiled again only if the rules call for other code."""
        program = self.program
        if not program.layouts.rules.compiles_like(rules):
            program = compile_program(program.resolution, self.convention, rules)
        return Machine(program, watch, limits, rules)

    def under(self, rules: Rules, limits: Limits = BY_HAND) -> "Run":
        """The same program, run to its end under other rules."""
        trace: list[Event] = []
        return _observed(self._machine_under(rules, limits, trace.append), trace, None)

    def scoped(self, rules: Rules) -> "Run":
        """The same under any scope rule. A teacher's program is resolved again, since its names may depend on that."""
        return observe(self.source, self.convention, None, rules) if self.source.is_typed else self.under(rules)

    def output_under(self, rules: Rules) -> tuple[int, ...] | None:
        """What the program writes under other rules, or None if it then fails or runs on and on."""
        if not self.ends:
            return None
        try:
            machine = self._machine_under(rules, self.mistaken_limits)
            machine.run()
        except ExamgenError:
            return None
        return tuple(machine.output)


def observe(source: Source, convention: Convention, stop: Stop | None = None, rules: Rules = USUAL) -> Run:
    """Runs the program to its end, and keeps its state at the stop. A program with a stop need not end."""
    return observe_compiled(compile_program(source, convention, rules), stop)


def observe_compiled(program: Program, stop: Stop | None) -> Run:
    trace: list[Event] = []
    return _observed(Machine(program, trace.append, BY_HAND), trace, stop)


def _observed(machine: Machine, trace: list[Event], stop: Stop | None) -> Run:
    if stop:
        machine.run_to(machine.program.source.statement_on(stop.line), stop.hit)
    else:
        machine.run()
    state, before = machine.state(), len(trace)
    if stop:
        try:
            machine.run()
        except Runaway:
            return Run(machine.program, stop, state, trace, before, (), machine.twice_over(), ends=False)
    output, text = tuple(machine.output), "".join(machine.text)
    return Run(machine.program, stop, state, trace, before, output, machine.twice_over(), text=text)


def needed(stop: Stop | None) -> Stop:
    """The stop, for a kind that cannot do without one."""
    if not stop:
        raise Unfit(Message("the question needs a stop"))
    return stop


def output_answer(output: Sequence[int] | None, asks: str = "output") -> Answers:
    """The answer to a part that asks what is printed. A run that fails or prints nothing gives none."""
    return {asks: list(map(show, output))} if output else {}


def is_nested(source: Source) -> bool:
    """Whether a routine is declared inside another."""
    return any(routine.routines for routine in source.program.routines)


def linked_if_nested(convention: Convention, source: Source) -> Convention:
    """The convention, which is given a static link only if the program nests its routines."""
    return convention.linked() if is_nested(source) else convention


def _unchecked(why: Message | None) -> Probe:
    assert why, "a program that has no translation has a reason"
    return Probe("unchecked", {"why": str(why), "message": why.stored()})
