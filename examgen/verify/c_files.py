"""Whole C files, with globals and functions of their own, compiled together by gcc and run one after another."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from examgen.verify.cases import Answered, Finding, Unchecked
from examgen.verify.gcc import END, NAME
from examgen.verify.tools import in_batches, run_tool, scratch

FILE_SCOPE = re.compile(r"^\w[\w *]*?(\w+) ?[(\[=;]", re.MULTILINE)
HEADERS = "#include <stdio.h>\n#include <stdlib.h>"


def with_lines(program: str, added: Mapping[int, str]) -> str:
    """The program with some C put in front of the given lines, so that no line changes its number."""
    return "\n".join(added.get(number, "") + line for number, line in enumerate(program.split("\n"), 1))


def silenced(program: str) -> str:
    """The program without its own output. `(printf)(...)` still prints."""
    return f"#define printf(...) 0\n#define puts(text) 0\n{program}\n#undef printf\n#undef puts"


def findings(programs: Sequence[str], prelude: str = "", options: Sequence[str] = ()) -> Iterator[Finding]:
    """The words that each program prints. All of them may use what the prelude declares."""
    for output in in_batches(partial(_together, prelude, options), programs):
        yield output if isinstance(output, Unchecked) else Answered(NAME, output.split())


def _together(prelude: str, options: Sequence[str], programs: Sequence[str]) -> list[str]:
    lines = [HEADERS, prelude]
    for index, program in enumerate(programs):
        names = dict.fromkeys(FILE_SCOPE.findall(program))
        lines += [f"#define {name} {name}_{index}" for name in names]
        lines += ["#line 1", program, *(f"#undef {name}" for name in names)]
    lines += ["int main(void) {", *(f'main_{index}(); puts("{END}");' for index in range(len(programs))), "}"]
    with scratch({"batch.c": "\n".join(lines)}) as folder:
        run_tool([NAME, "-std=gnu11", "-O0", "-w", *options, "batch.c", "-o", "batch"], folder)
        return run_tool([folder / "batch"], folder).split(END)[:-1]
