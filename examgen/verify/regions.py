"""The check `regions`: the segment in which the real address of each thing lies, in a program compiled by gcc."""

from collections.abc import Iterator, Sequence

from examgen.verify.c_files import findings, silenced, with_lines
from examgen.verify.cases import Case, Finding

# The linker defines `etext` and `end`, as end(3) describes. Small blocks lie below the program break.
PRELUDE = """
#include <unistd.h>
extern char etext, end;
void examgen_region(void *thing) {
  char *at = thing, here;
  puts(at < &etext ? "code" : at < &end ? "static" : at < (char *) sbrk(0) ? "heap" : at > &here ? "stack" : "unknown");
}
"""


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    return findings(list(map(_reporting, cases)), PRELUDE)


def _reporting(case: Case) -> str:
    report = " ".join(f"examgen_region(&{thing});" for thing in case.input["things"])
    return silenced(with_lines(case.program, {case.input["line"]: report}))
