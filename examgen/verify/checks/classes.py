"""The check `classes`: how gcc stores the `things` of a program, seen from the `line` on which a `function` returns.

A probe `reads` their `classes`, those `outliving` the call, or the `int`s in all the `copies` of the `counted` ones
when there are `calls` with these arguments. `elsewhere` has the declaring line of each thing that the function cannot
name. All the parts of a question give the same program, which prints a line for each.
"""

from collections.abc import Sequence

from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.checks import regions
from examgen.verify.tools import gcc

READINGS = ("classes", "outliving", "copies")
PRELUDE = r"""
#include <string.h>
struct examgen_thing { char *at; size_t size; int is_size_fixed; } examgen_things[16], examgen_copies[64];
int examgen_copy_count, examgen_depth;
#define examgen_thing(thing) (struct examgen_thing) {(char *) &thing, sizeof thing, __builtin_constant_p(sizeof thing)}

void examgen_classify(int count) {
  for (struct examgen_thing *each = examgen_things; each < examgen_things + count; each++) {
    const char *area = examgen_area(each->at);
    printf("%s ", !strcmp(area, "heap") ? "dynamic" : strcmp(area, "stack") ? area
                  : each->is_size_fixed ? "semi-static" : "semi-dynamic");
  }
  puts("");
}

/* A return releases the stack below where the stack pointer stood at the call. */
void examgen_outliving(int count, char *top) {
  for (int i = 0; i < count; i++)
    if (strcmp(examgen_area(examgen_things[i].at), "stack") || examgen_things[i].at >= top) printf("%d ", i);
  puts("");
}

void examgen_note(struct examgen_thing copy) {
  for (int i = 0; i < examgen_copy_count; i++)
    if (examgen_copies[i].at == copy.at) return;
  examgen_copies[examgen_copy_count++] = copy;
}
void examgen_total(void) {
  size_t bytes = 0;
  while (examgen_copy_count) bytes += examgen_copies[--examgen_copy_count].size;
  printf("%zu\n", bytes / sizeof(int));
}
"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, gcc.outputs(list(map(_reporting, cases)), regions.AREAS + PRELUDE, options=()), _finding)


def _finding(case: Case, printed: str) -> Finding:
    reads, things = case.input["reads"], case.input["things"]
    said = printed.strip().split("\n")[READINGS.index(reads)].split()
    return Answered(gcc.NAME, [things[int(each)] for each in said] if reads == "outliving" else said)


def _reporting(case: Case) -> str:
    """The call that `main` makes reports on the things. Then it starts the recursion, in which each call notes them."""
    probe, elsewhere = case.input, case.input["elsewhere"]
    found = {name: f"examgen_things[{index}] = examgen_thing({name});" for index, name in enumerate(probe["things"])}
    added = {line + 1: found[name] for name, line in elsewhere.items()}
    here = " ".join(code for name, code in found.items() if name not in elsewhere)
    report = f"{here} examgen_classify({len(found)}); examgen_outliving({len(found)}, __builtin_dwarf_cfa());"
    noting = " ".join(f"examgen_note(examgen_thing({name}));" for name in probe["counted"])
    calls = ", ".join(map(str, probe["calls"]))
    added[probe["line"]] = (
        f"if (examgen_depth) {{ {noting} }} else {{ {report} }} if (examgen_depth < {len(probe['calls'])}) "
        f"{probe['function']}((int[]) {{{calls}}}[examgen_depth++]), examgen_depth--; "
        "if (!examgen_depth) examgen_total();"
    )
    return gcc.silenced(gcc.with_lines(case.program, added))
