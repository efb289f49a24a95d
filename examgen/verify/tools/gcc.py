"""GNU C, whose nested functions have real static links."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from examgen.errors import Message
from examgen.verify.cases import NOT_STOPPED, Unchecked
from examgen.verify.tools.running import END, build_and_run, each_output, in_batches, once_each, run_tool, scratch

NAME = "gcc"
COMMAND = (NAME, "-std=gnu11", "-O0", "-o", "batch")
QUICKLY = ("-w", "-fno-asynchronous-unwind-tables")
NESTED = ("-Wl,-z,execstack",)
"""A nested function that is passed is called through a trampoline on the stack."""
HEADERS = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>"
FURTHER_HEADERS = "\n".join(
    [*(f"#include <{name}.h>" for name in ("ctype", "limits", "stddef", "string")), "#define main examgen_main"]
)
OWN_MAIN = "#undef main\nint main(void) { ((void (*)(int, char **)) examgen_main)(0, 0); }"
"""It ignores what the teacher's `main` returns."""
INCLUDE = re.compile(r"^[ \t]*#[ \t]*include(?![ \t]*<math\.h>).*", re.MULTILINE)
"""`math.h` is left to the program, since it takes common names such as `y1`."""
STATEMENT = re.compile(
    r"(\s*(?:(?:case\b[^:]*:|default\s*:|else\b|[{}])\s*)*+)([^{]*|(?:if|for|while|do|switch)\b.*|.*=\s*\{.*|return\b.*)"
)
"""A line's labels and braces, and then its first statement, unless that follows the heading of a function."""
FILE_SCOPE = re.compile(r"^\w[\w *]*?(\w+) ?[(\[=;]", re.MULTILINE)


def outputs(programs: Sequence[str], prelude: str = "", options: Sequence[str] = NESTED) -> list[str | Unchecked]:
    """What each C file prints. All of them may use what the prelude declares. Equal files are compiled once."""
    return once_each(partial(_together, prelude, options), programs)


def _together(prelude: str, options: Sequence[str], programs: Sequence[str]) -> list[str]:
    runs = [f'main_{index}(); puts("{END}");' for index in range(len(programs))]
    file = "\n".join([as_one(programs, prelude), "int main(void) {", *runs, "}"])
    return each_output(build_and_run([*COMMAND, *QUICKLY, *options], "batch.c", file))


def as_one(programs: Sequence[str], prelude: str = "", renamed: Sequence[Sequence[str]] = ()) -> str:
    """One file, in which each program's globals, functions and `renamed` locals have its number after their names."""
    lines = [HEADERS, prelude]
    for index, program in enumerate(programs):
        names = dict.fromkeys([*FILE_SCOPE.findall(program), *(renamed[index] if renamed else ())])
        lines += [f"#define {name} {name}_{index}" for name in names]
        lines += ["#line 1", program, *(f"#undef {name}" for name in names)]
    return "\n".join(lines)


def compiled(file: str, *options: str) -> str:
    """What gcc itself prints when it compiles the file with these options."""
    with scratch({"batch.c": file}) as folder:
        return run_tool([NAME, "-std=gnu11", "-O0", *QUICKLY, *options, "batch.c"], folder)


def own_output(program: str, prelude: str = "", options: Sequence[str] = ()) -> str | Unchecked:
    """What a teacher's file prints. It is compiled alone, and finds the standard headers already included."""
    text = "\n".join([HEADERS, FURTHER_HEADERS, prelude, "#line 1", INCLUDE.sub("", program), OWN_MAIN])
    command = [*COMMAND, "-w", "-fno-builtin", "-Wl,--no-as-needed", "-lm", *options]
    return in_batches(lambda _: [build_and_run(command, "program.c", text)], [program])[0]


def own_report(
    program: str, line: int, hit: int, report: str, prelude: str, options: Sequence[str] = ()
) -> str | Unchecked:
    """What the report prints in a teacher's file, when the line is about to run for the `hit`-th time."""
    lines = program.split("\n")
    found = STATEMENT.fullmatch(lines[line - 1])
    if not found:
        return Unchecked(Message("the statement on line {line} does not start its line", line=line))
    stop = f'if (++examgen_hits == {hit}) {{ puts("\\n{END}"); {report} exit(0); }}'
    # With `else`, the two are one statement, as the body of an `if` or a loop must be. A declaration can be no body.
    for joint in (" else ", " "):
        lines[line - 1] = f"{found[1]}{stop}{joint}{found[2]}"
        printed = own_output("\n".join(lines), f"int examgen_hits;\n{prelude}", options)
        if isinstance(printed, str):
            return printed.rpartition(END)[2] if END in printed else NOT_STOPPED
    return printed


def with_lines(program: str, added: Mapping[int, str]) -> str:
    """The program with some C put in front of the given lines, so that no line changes its number."""
    return "\n".join(added.get(number, "") + line for number, line in enumerate(program.split("\n"), 1))


def silenced(program: str) -> str:
    """The program without its own output. `(printf)(...)` still prints."""
    return f"#define printf(...) 0\n#define puts(text) 0\n{program}\n#undef printf\n#undef puts"
