"""The check `typed-c`: the numbers that a teacher's C program prints, when gcc compiles it as it was typed."""

import re
from collections.abc import Sequence

from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.tools import gcc
from examgen.verify.tools.running import in_batches, run_tool, scratch

# An undeclared `write(x)` and the subscript `a[i, j]` would compile, and mean something else.
STRICT = ("-Werror=implicit-function-declaration", "-Werror=unused-value")
LENIENT = ("-Wno-implicit-int", "-Wno-return-type", "-Wno-return-mismatch")
COMMAND = (*gcc.COMMAND, *gcc.NESTED, "-fno-builtin", *STRICT, *LENIENT)
INCLUDE = re.compile(r"^[ \t]*#[ \t]*include(?![ \t]*<(?:stdlib|string|ctype|math|stdint|limits)\.h>).*", re.MULTILINE)
"""All but the standard headers that declare no output."""
CALL = re.compile(r"\b(?:call|Call|CALL)[ \t]+(?=\w+ *\()")
PRELUDE = """\
#include <stdbool.h>
#include <stddef.h>
int examgen_printf(const char *format, ...);
#define printf examgen_printf
#define puts(text) examgen_printf("")
#define putchar(character) ((void) (character))
#define main examgen_main
#line 1 "program"
"""
DRIVER = r"""
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Writes each number on a line of its own, and none of the text around it. */
int examgen_printf(const char *format, ...) {
  va_list values;
  va_start(values, format);
  for (; (format = strchr(format, '%')); format++) {
    size_t flags = strspn(++format, "-+ #0123456789.*"), length = strspn(format + flags, "hlzjt");
    char conversion[8] = "%";
    for (; flags; flags--) if (*format++ == '*') va_arg(values, int);
    strncat(conversion, format, length < 3 ? length + 1 : 0);
    int is_long = length && *format != 'h';
    format += length;
    if (*format == 's') va_arg(values, char *);
    else if (*format == 'c') va_arg(values, int);
    else if (*format == '%') continue;
    else if (is_long) printf(conversion, va_arg(values, long)), puts("");
    else printf(conversion, va_arg(values, int)), puts("");
  }
  va_end(values);
  return 0;
}

void examgen_main(void);
int main(void) { examgen_main(); }
"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    """Each program is compiled alone, since those of one class share the names of their globals."""
    programs = list(dict.fromkeys(case.program for case in cases))
    findings = {program: _finding(program) for program in programs}
    return [findings[case.program] for case in cases]


def as_typed(program: str) -> Finding:
    return in_batches(_alone, [program])[0]


def _finding(program: str) -> Finding:
    """A program that is C but for the word `call` is tried without it."""
    found = as_typed(program)
    if isinstance(found, Unchecked) and CALL.search(program):
        found = as_typed(CALL.sub("", program))
        return found if isinstance(found, Unchecked) else found.of_translation()
    return found


def _alone(programs: Sequence[str]) -> list[Answered]:
    (program,) = programs
    with scratch({"program.c": PRELUDE + INCLUDE.sub("", program) + "\n", "driver.c": DRIVER}) as folder:
        run_tool([*COMMAND, "program.c", "driver.c", "-lm"], folder)
        return [Answered(gcc.NAME, run_tool([folder / "batch"], folder).split())]
