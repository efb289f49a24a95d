"""The problem that `static-local` poses: a true run, and the means to run the program again by a mistaken rule."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from examgen.errors import ExamgenError
from examgen.generator.kind import Answers, Entries
from examgen.generator.topics.c_memory.counters import Script
from examgen.generator.topics.c_memory.runs import watched_run
from examgen.generator.topics.c_memory.tracing import Trace
from examgen.model.language import syntax as s
from examgen.model.language.types import INTEGERS
from examgen.model.native.c_file import CFile
from examgen.model.stack.compiler import Program
from examgen.model.stack.events import Called, Event
from examgen.model.stack.machine import Machine
from examgen.model.stack.rules import USUAL, Rules
from examgen.model.stack.storage import Stack


class Version(NamedTuple):
    """A function with either, both or neither of its two variables static, and its last result that is printed."""

    has_static_total: bool
    has_static_local: bool
    last: int


class Problem(Struct, frozen=True, dict=True):
    file: CFile
    machine: Machine
    """At the end of the true run."""
    events: list[Event]
    script: Script | None = None
    """Unless a teacher wrote the program."""
    versions: Mapping[str, Sequence[Version]] = {}
    """The four of each function, of which the printed one is first."""
    altered: Mapping[str, Version] = {}
    """Those that the student is to recognise."""

    @cached_property
    def trace(self) -> Trace:
        return Trace(self.file, self.events)

    @cached_property
    def statics(self) -> list[s.Variable]:
        return [each for each in self.file.variables if isinstance(each, s.Variable) and each.static]

    @cached_property
    def called(self) -> dict[s.Routine, bool]:
        """Each routine that runs, and whether it is ever active twice."""
        called: dict[s.Routine, bool] = {}
        for event in self.events:
            if type(event) is Called:
                caller, layout = event.frame.caller, event.frame.layout
                while caller and caller.layout is not layout:
                    caller = caller.caller
                called[layout.routine] = called.get(layout.routine) or caller is not None
        return called

    @cached_property
    def watched(self) -> list[s.Variable]:
        """Those whose last values are asked for."""
        file = self.file
        return [each for each in self.statics if file.type_of(each) in INTEGERS and file.owner[each] in self.called]

    @property
    def in_recursion(self) -> list[s.Variable]:
        return [each for each in self.statics if self.called.get(self.file.owner[each])]

    @property
    def namesakes(self) -> list[s.Variable]:
        """The first static locals that have one name."""
        groups = ([other for other in self.statics if other.name == each.name] for each in self.statics)
        return next((group for group in groups if len(group) > 1), [])


def posed(file: CFile, rules: Rules = USUAL) -> Problem:
    return Problem(file, *watched_run(file, rules))


def results(problem: Problem, machine: Machine | None = None) -> Answers:
    machine = machine or problem.machine
    slots, base = machine.program.layouts.slots, machine.frames[0].base
    answers: dict[str, Entries] = {"output": machine.output} if problem.machine.output else {}
    if problem.watched:
        answers["final-values"] = [machine.D[base + slots[each].offset] for each in problem.watched]
    return answers


def rerun(problem: Problem, storage: type[Stack] = Stack, program: Program | None = None) -> Answers:
    """A mistaken run that fails gives no answers."""
    true = problem.machine
    machine = Machine(program or true.program, None, true.twice_over(), replace(true.rules, storage=storage))
    try:
        machine.run()
    except ExamgenError:
        return {}
    return results(problem, machine)
