"""Free Pascal, in ISO mode, with range and overflow checks."""

import re
from collections.abc import Sequence

from examgen.errors import Message
from examgen.verify.cases import Unchecked
from examgen.verify.tools.running import END, ToolFailed, build_and_run, each_output, in_batches, once_each

NAME = "Free Pascal"
COMMAND = ("fpc", "-Miso", "-O-", "-Cr", "-Co", "-v0e")
LEAVE = "examgen_leave"
"""A procedure that ends the program that calls it, and not the rest of its batch."""
PROGRAM = re.compile(r"\s*program\s[^;]*;(.*)\.\s*", re.IGNORECASE | re.DOTALL)


def outputs(programs: Sequence[str]) -> list[str | Unchecked]:
    """What each program prints."""
    return once_each(_together, programs)


def output_as_typed(program: str) -> str | Unchecked:
    """What the program prints when it is compiled alone, with not a character changed."""
    return in_batches(lambda alone: [build_and_run(COMMAND, "batch.pas", alone[0])], [program])[0]


def _together(programs: Sequence[str]) -> list[str]:
    """Compiles the programs as the procedures of one, which is many times faster. Only their headings change."""
    lines = ["program batch(output);", "var examgen_exit: jmp_buf;"]
    lines.append(f"procedure {LEAVE}; begin longjmp(examgen_exit, 1) end;")
    for index, program in enumerate(programs):
        if not (found := PROGRAM.fullmatch(program)):
            raise ToolFailed(Message("the program is not in standard Pascal"))
        lines.append(f"procedure examgen{index};{found[1]};")
    calls = [f"if setjmp(examgen_exit) = 0 then examgen{index}; writeln('{END}');" for index in range(len(programs))]
    lines += ["begin", *calls, "end."]
    return each_output(build_and_run(COMMAND, "batch.pas", "\n".join(lines)))
