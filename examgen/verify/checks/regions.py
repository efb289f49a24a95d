"""The check `regions`: the segment in which the real address of each thing lies, in a program compiled by gcc."""

from collections.abc import Sequence

from examgen.verify import gcc
from examgen.verify.cases import Case, Finding
from examgen.verify.gcc import silenced, with_lines
from examgen.verify.tools import findings

# The linker defines `etext` and `end`, as end(3) describes. Small blocks lie below the program break.
PRELUDE = """
#include <unistd.h>
extern char etext, end;
void examgen_region(void *thing) {
  char *at = thing, here;
  puts(at < &etext ? "code" : at < &end ? "static" : at < (char *) sbrk(0) ? "heap" : at > &here ? "stack" : "unknown");
}
"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return findings(gcc.NAME, gcc.outputs(list(map(_reporting, cases)), PRELUDE, options=()), str.split)


def _reporting(case: Case) -> str:
    report = " ".join(f"examgen_region(&{thing});" for thing in case.input["things"])
    return silenced(with_lines(case.program, {case.input["line"]: report}))
