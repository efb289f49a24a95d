"""The convention that a program is run under, and further runs of it under other rules."""

from examgen.generator.running import BY_HAND, Run
from examgen.model.language.source import Source
from examgen.model.stack.convention import Convention
from examgen.model.stack.events import Event
from examgen.model.stack.machine import Limits
from examgen.model.stack.rules import Rules


def is_nested(source: Source) -> bool:
    """Whether a routine is declared inside another."""
    return any(routine.routines for routine in source.program.routines)


def linked_if_nested(convention: Convention, source: Source) -> Convention:
    """The convention, which is given a static link only if the program nests its routines."""
    return convention.linked() if is_nested(source) else convention


def rerun(run: Run, rules: Rules, limits: Limits = BY_HAND) -> Run:
    """The same program, run to its end under other rules."""
    trace: list[Event] = []
    machine = run.machine_under(rules, limits, trace.append)
    machine.run()
    return Run(machine.program, None, machine.state(), trace, len(trace), tuple(machine.output), machine.twice_over())
