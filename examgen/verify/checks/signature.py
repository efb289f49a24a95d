"""The check `signature`: which parameters a function uses, and their types, found by assembling it and calling it.

A probe gives the `code`, the `operators` of its statements `*pointer += number`, and the positions of its `doubles`.
It `reads` the `positions`, the `types` or the `return-distance`. A C caller tries the function on several sets of
arguments, and every position and type is tested against what happened. If more than one fits, the answer has them all.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from operator import add, sub, xor
from typing import NamedTuple

from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.tools import assembly, gcc
from examgen.verify.tools.running import END, each_output, once_each

BITS = {"char": 8, "short": 16, "int": 32, "long": 64}
OPERATIONS = {"+=": add, "-=": sub, "^=": xor}
COUNT = 16
HARNESS = rf"""#include <stdio.h>
enum {{ COUNT = {COUNT} }};
unsigned long on_entry, in_body, seed = 1;
void *f;

/* A first call, with pointers alone, finds which are written through. Then the others get numbers of each sign. */
static void try(void (*call)(unsigned long *)) {{
  static _Alignas(16) unsigned long cells[COUNT][2];
  unsigned long given[COUNT], signs = 0x8000000080008080;
  int is_pointer[COUNT];
  for (int i = 0; i < COUNT; i++) cells[i][1] = 0, given[i] = (unsigned long) &cells[i][1];
  call(given);
  for (int i = 0; i < COUNT; i++) is_pointer[i] = cells[i][1] != 0;
  printf("%lu\n", on_entry - in_body);
  for (int trial = 0; trial < 12; trial++) {{
    unsigned long before = trial & 2 ? -1 : 0;
    for (int i = 0; i < COUNT; i++) {{
      seed = seed * 6364136223846793005 + 1442695040888963407;
      unsigned long bits = seed ^ seed >> 29;
      cells[i][1] = before;
      if (!is_pointer[i]) given[i] = trial & 1 ? bits | signs : bits & ~signs;
    }}
    call(given);
    printf("%lu", before);
    for (int i = 0; i < COUNT; i++) printf(" %lu %lu", given[i], cells[i][1]);
    puts("");
  }}
  puts("{END}");
}}"""
SPOILED = ("rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11")
CALLEE = ["g:", "lea rax, [rsp+8]", "mov [rip+in_body], rax", *(f"mov {each}, 0" for each in SPOILED), "ret"]


class Function(NamedTuple):
    code: tuple[str, ...]
    operators: tuple[str, ...]
    doubles: tuple[int, ...]


class Trial(NamedTuple):
    before: int
    """What every cell held."""
    given: list[int]
    after: list[int]


class Reading(NamedTuple):
    """One way to read a statement. Positions count from 1."""

    pointer: int
    number: int
    target: str
    source: str


def confirm(cases: Sequence[Case]) -> list[Finding]:
    functions = [Function(*(tuple(case.input[field]) for field in Function._fields)) for case in cases]
    found = once_each(_answers, functions)
    return answering(cases, found, lambda case, answers: Answered(gcc.NAME, answers[case.input["reads"]]))


def _answers(functions: Sequence[Function]) -> list[dict[str, Sequence[int | str]]]:
    answers: list[dict[str, Sequence[int | str]]] = []
    for function, (distance, trials) in zip(functions, observed(functions), strict=True):
        found = [each for operator in function.operators for each in readings(operator, trials)]
        positions = [at for each in found for at in (each.pointer, each.number)]
        types = [name for each in found for name in (each.target, each.source)]
        answers.append({"return-distance": [distance], "positions": positions, "types": types})
    return answers


def observed(functions: Sequence[Function]) -> Iterator[tuple[int, list[Trial]]]:
    """For each function, how far `rsp` is below the return address when it calls `g`, and its trials."""
    source = [HARNESS, assembly.top_level(assembly.intel(CALLEE))]
    callers = {doubles: n for n, doubles in enumerate(dict.fromkeys(each.doubles for each in functions))}
    arguments = ", ".join(f"given[{at}]" for at in range(COUNT))
    for doubles, n in callers.items():
        types = ", ".join("double" if at in doubles else "long" for at in range(1, COUNT + 1))
        source.append(f"static void call{n}(unsigned long *given) {{ ((void (*)({types})) f)({arguments}); }}")
    main = []
    for n, function in enumerate(functions):
        code = [f"f{n}:", "mov [rip+on_entry], rsp", *function.code]
        source += [f"void f{n}(void);", assembly.top_level(assembly.intel(code))]
        main.append(f"f = f{n}; try(call{callers[function.doubles]});")
    source += ["int main(void) {", *main, "}"]
    for printed in each_output("\n".join(assembly.output("x86-64", "\n".join(source)))):
        (distance,), *rows = (list(map(int, line.split())) for line in printed.strip().splitlines())
        yield distance, [Trial(row[0], row[1::2], row[2::2]) for row in rows]


def readings(operator: str, trials: Sequence[Trial]) -> Iterator[Reading]:
    """Each choice of positions and types under which `*pointer OPERATOR number` does what every trial did."""
    changed = [at for at in range(COUNT) if any(each.after[at] != each.before for each in trials)]
    for pointer, number, target, source in product(changed, range(COUNT), BITS, BITS):
        mask, sign = (1 << BITS[target]) - 1, 1 << BITS[source] - 1
        for before, given, after in trials:
            value = (given[number] + sign) % (2 * sign) - sign
            if after[pointer] != before & ~mask | OPERATIONS[operator](before, value) & mask:
                break
        else:
            yield Reading(pointer + 1, number + 1, target, source)
