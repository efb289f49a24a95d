"""The check `array-formula`: where gcc puts an element of a variable-length array, for many values of its bounds.

A probe gives the `bounds` as they are declared, the `width` of an element, and whether storage is `by_rows`. It `reads`
the `address` formula, its `split` in two, or a `bound`: the value of an `unknown` at which two elements lie as `seen`.
"""

import re
from collections.abc import Sequence
from typing import Any

from examgen.errors import Message
from examgen.verify.cases import Answered, Case, Finding, Sample, Unchecked, answering, worked_out
from examgen.verify.tools import gcc

Input = dict[str, Any]
SUBSCRIPTS = "ijk"
NAME = re.compile(r"\b[^\W\d]\w*")
PRELUDE = r"""
enum { WIDEST = 60, POINTS = 12, TRIES = 500 };
typedef struct {
  int rank, count;
  int (*exists)(long *variables);
  long (*cells_before)(long *variables, long *subscripts);
} Array;

void Draw(long *values, int count) { while (count--) values[count] = rand() % (2 * WIDEST + 1) - WIDEST; }
void Show(long *values, int count) { while (count--) printf("%ld ", *values++); }

/* Each line has a base, subscripts and variables, and then the addresses of that element and of the origin. */
void Points(Array array) {
  long point[1 + array.rank + array.count], *variables = point + 1 + array.rank, origin[3] = {0};
  srand(1);
  for (int tries = 0, found = 0; found < POINTS && tries < POINTS * TRIES; tries++) {
    Draw(point, 1 + array.rank + array.count);
    if (!array.exists(variables)) continue;
    Show(point, 1 + array.rank + array.count), found++;
    printf("%ld ", *point + array.cells_before(variables, point + 1));
    printf("%ld\n", *point + array.cells_before(variables, origin));
  }
}

/* The other variables take any values for which the array exists, since the answer must not depend on them. */
void Search(Array array, int unknown, long *one, long *other, long apart) {
  long variables[array.count];
  srand(1);
  for (long value = -WIDEST; value <= WIDEST; value++)
    for (int tries = 0; tries < TRIES; tries++) {
      Draw(variables, array.count), variables[unknown] = value;
      if (!array.exists(variables)) continue;
      if (array.cells_before(variables, other) - array.cells_before(variables, one) == apart) printf("%ld\n", value);
      break;
    }
}
"""
PROGRAM = """int Exists(long *v) {{ return {exists}; }}
long CellsBefore(long *v, long *at) {{
  struct {{ int cells[{width}]; }} (*data){extents} = 0;
  return (long) &(*data){element} / (long) sizeof(int);
}}
int main(void) {{ Array array = {{{rank}, {count}, Exists, CellsBefore}}; {task}; }}"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    outputs = gcc.outputs([_program(case.input) for case in cases], PRELUDE, ())
    return answering(cases, outputs, lambda case, output: _finding(case.input, output))


def _variables(given: Input) -> list[str]:
    return sorted({name for pair in given["bounds"] for bound in pair for name in NAME.findall(bound)})


def _program(given: Input) -> str:
    """To store the array by columns, its dimensions are reversed."""
    variables = _variables(given)
    bounds = [
        [NAME.sub(lambda name: f"v[{variables.index(name[0])}]", f"({bound})") for bound in pair]
        for pair in given["bounds"]
    ]
    dimensions = list(enumerate(bounds))[:: 1 if given["by_rows"] else -1]
    return PROGRAM.format(
        exists=" && ".join(f"{lower} <= {upper}" for lower, upper in bounds),
        width=given["width"],
        extents="".join(f"[{upper} - {lower} + 1]" for _, (lower, upper) in dimensions),
        element="".join(f"[at[{number}] - {lower}]" for number, (lower, _) in dimensions),
        rank=len(bounds),
        count=len(variables),
        task=_search(given, variables) if given["reads"] == "bound" else "Points(array)",
    )


def _search(given: Input, variables: Sequence[str]) -> str:
    elements, (first, second) = zip(*given["seen"], strict=True)
    one, other = (f"(long[]) {{{', '.join(map(str, each))}}}" for each in elements)
    return f"Search(array, {variables.index(given['unknown'])}, {one}, {other}, {second} - {first})"


def _finding(given: Input, output: str) -> Finding:
    rows = [list(map(int, line.split())) for line in output.split("\n") if line]
    found = Answered(gcc.NAME, ()).of_translation() if given["by_rows"] else worked_out((), gcc.NAME)
    if given["reads"] == "bound":
        return found._replace(answer=[value for (value,) in rows])
    if not rows:
        return Unchecked(Message("no values were found for which the array exists"))
    symbols = ["base", *SUBSCRIPTS[: len(given["bounds"])], *_variables(given)]
    points = [(dict(zip(symbols, values, strict=True)), address, origin) for *values, address, origin in rows]
    if given["reads"] == "address":
        return found._replace(samples=[[Sample(at, address) for at, address, _ in points]])
    constant = [Sample(at, origin) for at, _, origin in points]
    return found._replace(samples=[constant, [Sample(at, address - origin) for at, address, origin in points]])
