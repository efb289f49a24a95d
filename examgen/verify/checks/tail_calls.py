"""The check `tail-calls`: the calls that clang turns into jumps, and the depth of the real stack with and without that.

Each call goes to a function of its own in another file, which only hands it on. So clang can neither inline it nor
turn `n * f(n - 1)` into a loop, and the code that it emits names the call.
"""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any, NamedTuple

from examgen.model.language import syntax as s
from examgen.model.language.braces.printer import BracesPrinter
from examgen.model.language.source import Notation
from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.reading.programs import read
from examgen.verify.tools.running import END, each_output, once_each, run_tool, scratch

NAME = "clang"
JUMP = re.compile(r"^\s*j\w+\s+p(\d+)_site_(\w)\b", re.MULTILINE)
PRELUDE = """
#define MOD(a, b) (((a) % (b) + (b)) % (b))
void entered(const char *, int, int, int);
"""
REPORTER = """
#include <execinfo.h>
#include <stdio.h>
void entered(const char *call, int a, int b, int c) {
  void *frames[256];
  printf("%d %s %d %d %d\\n", backtrace(frames, 256), call, a, b, c);
}
"""
MOST_PARAMETERS = 3


class Entry(NamedTuple):
    depth: int
    """The number of frames, the main program's included."""
    function: str
    arguments: list[int]


class Compiled(NamedTuple):
    jumps: list[str]
    plain: list[Entry]
    reusing: list[Entry]


def confirm(cases: Sequence[Case]) -> list[Finding]:
    compiled = once_each(_together, [(case.program, case.input["notation"]) for case in cases])
    return answering(cases, compiled, lambda case, found: Answered(NAME, _reading(found, case.input), translated=True))


def _reading(compiled: Compiled, given: dict[str, Any]) -> Sequence[int | str]:
    jumps, plain, reusing = compiled
    if given["reads"] == "sites":
        return jumps
    if given["reads"] == "peaks":
        return [max(entry.depth for entry in run) for run in (plain, reusing)]
    stack: list[Entry] = []
    for entry, unchanged, following in zip(reusing, plain, [*plain[1:], plain[0]], strict=True):
        stack[entry.depth - 1 :] = [entry]
        if entry.function == given["routine"] and following.depth <= unchanged.depth:
            break
    return [each.arguments[given["parameter"]] for each in stack if each.function == given["routine"]]


def _together(programs: Sequence[tuple[str, Notation]]) -> list[Compiled]:
    writers = [Writer(f"p{index}_", read(text, notation).program) for index, (text, notation) in enumerate(programs)]
    runs = "".join(f'{each.prefix}start(); puts("{END}");\n' for each in writers)
    files = {
        "functions.c": PRELUDE + "\n".join(each.functions for each in writers),
        "sites.c": "\n".join([REPORTER, *(each.sites for each in writers), f"int main(void) {{\n{runs}}}"]),
    }
    with scratch(files) as folder:
        assembly = run_tool([NAME, "--target=x86_64-linux-gnu", "-O2", "-S", "-o", "-", "functions.c"], folder)
        run_tool([NAME, "-O2", "-c", "sites.c"], folder)
        outputs = []
        for level in ("-O0", "-O2"):
            run_tool([NAME, level, "-o", "batch", "functions.c", "sites.o"], folder)
            outputs.append(each_output(run_tool([folder / "batch"], folder)))
    jumps = set(JUMP.findall(assembly))
    return [
        Compiled(sorted(letter for number, letter in jumps if int(number) == index), _entries(plain), _entries(reusing))
        for index, (plain, reusing) in enumerate(zip(*outputs, strict=True))
    ]


def _entries(output: str) -> list[Entry]:
    rows = [line.split() for line in output.strip().split("\n")]
    return [Entry(int(depth) - int(rows[0][0]) + 1, name, list(map(int, given))) for depth, name, *given in rows]


class Writer(BracesPrinter):
    """The C of a program's functions, which take and give integers, and of those that hand their calls on."""

    def __init__(self, prefix: str, program: s.Routine) -> None:
        super().__init__()
        self.prefix = prefix
        calls = [node for routine in program.routines for node in s.walk(routine) if isinstance(node, s.Call)]
        self.callees = {call: f"site_{letter}" for call, letter in zip(calls, ascii_uppercase, strict=False)}
        [first] = (node for statement in program.body for node in s.walk(statement) if isinstance(node, s.Call))
        self.callees[first] = "first"
        routines = {routine.name: routine for routine in program.routines}
        onward = {name: routines[s.name_of(call)] for call, name in self.callees.items()}
        self.sites = "\n".join(
            [f"void {prefix}start(void);", *(self._handing_on(name, routine) for name, routine in onward.items())]
        )
        self.functions = "\n".join(
            [
                *(f"{self._heading(name, routine)};" for name, routine in onward.items()),
                *map(self._function, program.routines),
                f"void {prefix}start(void) {{ {self._entry(program)} volatile int shown = {self.expression(first)}; }}",
            ]
        )

    def _heading(self, name: str, routine: s.Routine) -> str:
        return f"int {self.prefix}{name}({', '.join(f'int {each.name}' for each in routine.parameters)})"

    def _handing_on(self, name: str, routine: s.Routine) -> str:
        call = f"{self.prefix}{routine.name}({', '.join(each.name for each in routine.parameters)})"
        return f"{self._heading(routine.name, routine)}; {self._heading(name, routine)} {{ return {call}; }}"

    def _entry(self, routine: s.Routine) -> str:
        given = [*(each.name for each in routine.parameters), *"0" * MOST_PARAMETERS][:MOST_PARAMETERS]
        return f'entered("{routine.name}", {", ".join(given)});'

    def _function(self, routine: s.Routine) -> str:
        self.lines = []
        self.block(routine, 1)
        return "\n".join([f"{self._heading(routine.name, routine)} {{", self._entry(routine), *self.lines, "}"])

    def expression(self, expression: s.Expression, context: int = 0) -> str:
        if isinstance(expression, s.Call):
            return f"{self.prefix}{self.callees[expression]}({self.expressions(expression.arguments)})"
        if isinstance(expression, s.Binary) and expression.operator == "mod":
            return f"MOD({self.expressions((expression.left, expression.right))})"
        return super().expression(expression, context)
