"""Free Pascal, in ISO mode, with range and overflow checks."""

import re
from collections.abc import Sequence

from examgen.verify.cases import Unchecked
from examgen.verify.tools import END, ToolFailed, build_and_run, each_output, in_batches

NAME = "Free Pascal"
COMMAND = ("fpc", "-Miso", "-O-", "-Cr", "-Co", "-v0e")
PROGRAM = re.compile(r"\s*program\s[^;]*;(.*)\.\s*", re.IGNORECASE | re.DOTALL)


def outputs(programs: Sequence[str]) -> list[str | Unchecked]:
    """What each program prints."""
    distinct = list(dict.fromkeys(programs))
    printed = dict(zip(distinct, in_batches(_together, distinct), strict=True))
    return [printed[program] for program in programs]


def _together(programs: Sequence[str]) -> list[str]:
    """Compiles the programs as the procedures of one, which is many times faster. Only their headings change."""
    lines = ["program batch(output);"]
    for index, program in enumerate(programs):
        if not (found := PROGRAM.fullmatch(program)):
            raise ToolFailed("the program is not in standard Pascal")
        lines.append(f"procedure examgen{index};{found[1]};")
    lines += ["begin", *(f"examgen{index}; writeln('{END}');" for index in range(len(programs))), "end."]
    return each_output(build_and_run(COMMAND, "batch.pas", "\n".join(lines)))
