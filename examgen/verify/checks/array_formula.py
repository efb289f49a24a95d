"""The check `array-formula`: where gcc puts an element of a variable-length array, for many values of its bounds.

A probe gives the `bounds` as they are declared, the `width` of an element, and whether storage is `by_rows`. It `reads`
the `address` formula, its `split` in two, or a `bound`: the value of an `unknown` at which two elements lie as `seen`.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from examgen.errors import Message
from examgen.verify import gcc
from examgen.verify.cases import Answered, Case, Finding, Sample, Unchecked, worked_out

Input = dict[str, Any]
SUBSCRIPTS = "ijk"
NAME = re.compile(r"\b[^\W\d]\w*")
PRELUDE = r"""
#define WIDEST 60
#define POINTS 12
#define TRIES 5000
long Any(void) { return rand() % (2 * WIDEST + 1) - WIDEST; }
void Show(int count, long *values) { while (count--) printf("%ld%c", *values++, count ? ' ' : '\n'); }
"""
ADDRESS = """long Address(long Base, {subscripts}) {{
  struct {{ int cells[{width}]; }} (*Data){extents} = (void *) (Base * sizeof(int));
  return (long) &(*Data){element} / (long) sizeof(int);
}}"""
"""In cells. Nothing is read there."""
POINTS = """for (int Tries = 0, Points = 0; Points < POINTS && Tries < TRIES; Tries++) if (Draw(), Exists()) {{
  long Base = 1000 + Any(), {drawn};
  Show({count}, (long[]) {{{symbols}, Address(Base, {subscripts}), Address(Base, {origin})}}), Points++;
}}"""
SEARCH = """for (long Value = -WIDEST; Value <= WIDEST; Value++) for (int Tries = 0; Tries < TRIES / 10; Tries++) {{
  Draw(), v_{unknown} = Value;
  if (!Exists()) continue;
  if (Address(0, {other}) - Address(0, {one}) == {second} - {first}) Show(1, &Value);
  break;
}}"""
"""The other variables take any values for which the array exists, since the answer must not depend on them."""


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    programs = [_program(case.input) for case in cases]
    different = list(dict.fromkeys(programs))
    outputs = dict(zip(different, gcc.outputs(different, PRELUDE), strict=True))
    for case, program in zip(cases, programs, strict=True):
        output = outputs[program]
        yield output if isinstance(output, Unchecked) else _finding(case.input, output)


def _variables(given: Input) -> list[str]:
    return sorted({name for pair in given["bounds"] for bound in pair for name in NAME.findall(bound)})


def _program(given: Input) -> str:
    """To store the array by columns, its dimensions are reversed."""
    variables, subscripts = [f"v_{name}" for name in _variables(given)], SUBSCRIPTS[: len(given["bounds"])]
    bounds = [[NAME.sub(r"v_\g<0>", f"({bound})") for bound in pair] for pair in given["bounds"]]
    dimensions = list(zip(subscripts, bounds, strict=True))[:: 1 if given["by_rows"] else -1]
    address = ADDRESS.format(
        subscripts=", ".join(f"long {each}" for each in subscripts),
        width=given["width"],
        extents="".join(f"[{upper} - {lower} + 1]" for _, (lower, upper) in dimensions),
        element="".join(f"[{each} - {lower}]" for each, (lower, _) in dimensions),
    )
    if given["reads"] == "bound":
        (one, first), (other, second) = ((", ".join(map(str, element)), at) for element, at in given["seen"])
        work = SEARCH.format(unknown=given["unknown"], one=one, first=first, other=other, second=second)
    else:
        symbols = ["Base", *subscripts, *variables]
        work = POINTS.format(
            drawn=", ".join(f"{each} = Any()" for each in subscripts),
            count=len(symbols) + 2,
            symbols=", ".join(symbols),
            subscripts=", ".join(subscripts),
            origin=", ".join("0" * len(subscripts)),
        )
    lines = [
        *(f"long {each};" for each in variables),
        f"void Draw(void) {{ {' '.join(f'{each} = Any();' for each in variables)} }}",
        f"int Exists(void) {{ return {' && '.join(f'{lower} <= {upper}' for lower, upper in bounds)}; }}",
        f"{address} srand(1); {work}",
    ]
    return f"int main(void) {{ {' '.join(lines)} }}".replace("\n", "\n ")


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
