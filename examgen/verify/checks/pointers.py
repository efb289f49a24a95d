"""The check `pointers`: a program in which `p` and `q` point into the array `a`, compiled by gcc.

A probe `reads` its `output`, or the `values` of the two at a `line` if `a` began at a `base`, or the `start`: each
index that, put into the line that is `restarted`, keeps every access in bounds and makes the last line the one that is
`told`. All the parts of a question give the same program, which runs as printed and then from every start.
"""

import re
from collections.abc import Sequence
from typing import Any

from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.tools import gcc

ARRAY = re.compile(r"int a\[(\d+)\] = (\{.*\});")
PRELUDE = r"""
#include <setjmp.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
enum { examgen_page = 1 << 16 };
int examgen_start, examgen_side;
sigjmp_buf examgen_strayed;
void examgen_stray(int signal) { siglongjmp(examgen_strayed, 1); }

/* A copy of the array, with memory that cannot be touched just below it or just above it. */
int *examgen_guarded(int *values, size_t size) {
  static char *page;
  if (!page) {
    page = (char *) mmap(0, 3 * examgen_page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + examgen_page;
    mprotect(page, examgen_page, PROT_READ | PROT_WRITE);
  }
  return memcpy(examgen_side ? page + examgen_page - size : page, values, size);
}

/* After the run as printed come two from each start, one for each end of the array. */
void examgen_runs(int program(void), int starts) {
  examgen_start = -1;
  program();
  signal(SIGSEGV, examgen_stray);
  for (examgen_start = 0; examgen_start < starts; examgen_start++)
    for (examgen_side = 0; examgen_side < 2; examgen_side++) {
      if (!examgen_side) puts("start");
      if (sigsetjmp(examgen_strayed, 1)) puts("strayed");
      else program();
    }
  signal(SIGSEGV, SIG_DFL);
}
"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    cases = [case._replace(input=_completed(case.input)) for case in cases]
    outputs = gcc.outputs([_running(case.program, case.input) for case in cases], PRELUDE, options=())
    return answering(cases, outputs, lambda case, printed: Answered(gcc.NAME, _answer(case.input, printed)))


def _completed(probe: dict[str, Any]) -> dict[str, Any]:
    """A stored probe that does not say what it reads has just one `line`."""
    if "reads" in probe:
        return probe
    return probe | {"reads": "values"} if "base" in probe else probe | {"reads": "start", "restarted": probe["line"]}


def _running(program: str, probe: dict[str, Any]) -> str:
    ((length, values),), lines, starts = ARRAY.findall(program), program.split("\n"), 0
    if line := probe.get("restarted"):
        lines[line - 1] = re.sub(r"\[(\d+)\]", r"[examgen_start < 0 ? \1 : examgen_start]", lines[line - 1])
        starts = length
    if "base" in probe:
        addresses = ", ".join(f"{probe['base']} + ((char *) {name} - (char *) a)" for name in "pq")
        lines.insert(probe["line"] - 1, f'  if (examgen_start < 0) printf("values %td %td\\n", {addresses});')
    guarded = f"int *a = examgen_guarded((int[{length}]) {values}, sizeof(int[{length}]));"
    text = ARRAY.sub(guarded, "\n".join(lines)).replace("int main(", "int examgen_run(")
    return f"{text}\nint main(void) {{ examgen_runs(examgen_run, {starts}); }}"


def _answer(probe: dict[str, Any], printed: str) -> Sequence[int | str]:
    first, *restarted = printed.split("start\n")
    output, _, values = first.partition("values")
    if probe["reads"] == "start":
        lasts = {start: each.splitlines()[-1] for start, each in enumerate(restarted) if "strayed" not in each}
        return [start for start, last in lasts.items() if last == probe["told"]]
    return (output if probe["reads"] == "output" else values).split()
