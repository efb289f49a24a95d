"""The run that a question on output is about, and what that of a teacher's program must be like."""

import re

from examgen.errors import Message
from examgen.generator.kind import Unfit
from examgen.generator.programs.own_c import LIMITS
from examgen.model.native.c_file import CFile
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.events import Event
from examgen.model.stack.machine import Machine
from examgen.model.stack.rules import Rules

MOST_ROWS = 40


def watched_run(file: CFile, rules: Rules) -> tuple[Machine, list[Event]]:
    """The machine at the end, and all that happened on the way."""
    events: list[Event] = []
    machine = Machine(compile_program(file.resolution, rules=rules), events.append, LIMITS)
    machine.run()
    return machine, events


def require_askable(machine: Machine, has_answer: bool, is_portable: bool, rows: int) -> None:
    """Raises `Unfit` unless the finished run gives whole numbers, alike on any machine, in few rows of working."""
    if re.findall(r"-?\d+", "".join(machine.text)) != list(map(str, machine.output)):
        raise Unfit(
            Message(
                "the answer is a list of whole numbers. Print each with %d, apart from the next and from other digits"
            )
        )
    if not has_answer:
        raise Unfit(Message("the program prints no number"))
    if not is_portable:
        raise Unfit(Message("the answer depends on the sizes of types, which the question does not give"))
    if rows > MOST_ROWS:
        raise Unfit(
            Message(
                "its worked solution would have {rows} rows, and the limit is {most}. Make fewer calls",
                rows=rows,
                most=MOST_ROWS,
            )
        )
