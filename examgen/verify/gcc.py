"""GNU C, whose nested functions have real static links."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from examgen.verify.cases import Unchecked
from examgen.verify.tools import END, build_and_run, each_output, in_batches

NAME = "gcc"
COMMAND = (NAME, "-std=gnu11", "-O0", "-o", "batch")
NESTED = ("-Wl,-z,execstack",)
"""A nested function that is passed is called through a trampoline on the stack."""
HEADERS = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>"
FILE_SCOPE = re.compile(r"^\w[\w *]*?(\w+) ?[(\[=;]", re.MULTILINE)


def outputs(programs: Sequence[str], prelude: str = "", options: Sequence[str] = NESTED) -> list[str | Unchecked]:
    """What each C file prints. All of them may use what the prelude declares."""
    return in_batches(partial(_together, prelude, options), programs)


def _together(prelude: str, options: Sequence[str], programs: Sequence[str]) -> list[str]:
    """Each file's globals and functions are renamed, so that the files can be one."""
    lines = [HEADERS, prelude]
    for index, program in enumerate(programs):
        names = dict.fromkeys(FILE_SCOPE.findall(program))
        lines += [f"#define {name} {name}_{index}" for name in names]
        lines += ["#line 1", program, *(f"#undef {name}" for name in names)]
    lines += ["int main(void) {", *(f'main_{index}(); puts("{END}");' for index in range(len(programs))), "}"]
    return each_output(build_and_run([*COMMAND, "-w", *options], "batch.c", "\n".join(lines)))


def with_lines(program: str, added: Mapping[int, str]) -> str:
    """The program with some C put in front of the given lines, so that no line changes its number."""
    return "\n".join(added.get(number, "") + line for number, line in enumerate(program.split("\n"), 1))


def silenced(program: str) -> str:
    """The program without its own output. `(printf)(...)` still prints."""
    return f"#define printf(...) 0\n#define puts(text) 0\n{program}\n#undef printf\n#undef puts"
