"""GNU C, whose nested functions have real static links."""

from collections.abc import Sequence

from examgen.verify.cases import Unchecked
from examgen.verify.tools import in_batches, run_tool, scratch

NAME = "gcc"
# A nested function that is passed is called through a trampoline on the stack.
COMMAND = ("gcc", "-std=gnu11", "-O0", "-w", "-Wl,-z,execstack")
END = "examgen: end of program"


def outputs(programs: Sequence[str]) -> list[str | Unchecked]:
    """What each program prints. A program is a `main` with everything else nested inside it."""
    return in_batches(_together, programs)


def _together(programs: Sequence[str]) -> list[str]:
    lines = ["#include <stdbool.h>", "#include <stdio.h>"]
    for index, program in enumerate(programs):
        lines += [f"#define main examgen{index}", program, "#undef main"]
    lines += ["int main(void) {", *(f'examgen{index}(); puts("{END}");' for index in range(len(programs))), "}"]
    with scratch({"batch.c": "\n".join(lines)}) as folder:
        run_tool([*COMMAND, "batch.c", "-o", "batch"], folder)
        return run_tool([folder / "batch"], folder).split(END)[:-1]
