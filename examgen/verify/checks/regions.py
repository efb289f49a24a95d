"""The check `regions`: the segment in which the real address of each thing lies, in a program compiled by gcc."""

from collections.abc import Sequence

from examgen.verify.cases import Case, Finding, Unchecked
from examgen.verify.tools import gcc
from examgen.verify.tools.gcc import silenced, with_lines
from examgen.verify.tools.running import findings

# The linker defines `etext` and `_end`, as end(3) describes. Small blocks lie below the program break.
AREAS = """
void *examgen_break(long) __asm__("sbrk");
extern char examgen_etext __asm__("etext"), examgen_end __asm__("_end");
const char *examgen_area(char *at) {
  char here;
  return at < &examgen_etext ? "code" : at < &examgen_end ? "static" : at < (char *) examgen_break(0) ? "heap"
         : at > &here ? "stack" : "unknown";
}
"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    generated = [
        silenced(with_lines(case.program, {case.input["line"]: _report(case)})) for case in cases if not case.is_typed
    ]
    together = iter(gcc.outputs(generated, AREAS, options=()))
    return findings(gcc.NAME, [_alone(case) if case.is_typed else next(together) for case in cases], str.split)


def _alone(case: Case) -> str | Unchecked:
    return gcc.own_report(case.program, case.input["line"], case.input["hit"], _report(case), AREAS)


def _report(case: Case) -> str:
    return " ".join(f"(puts)(examgen_area((char *) &{thing}));" for thing in case.input["things"])
