"""The check `saved-registers`: what the question's code must save, found by running it with nothing saved.

Its `g` is compiled by gcc and spoils whichever registers it is told to, so gcc restores those that a callee must. A
probe asks for the registers that are `preserved` by such a `g` and changed by the code, or else for those whose
spoiling changes the result.
"""

import re
from collections.abc import Sequence

from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.reading import listings
from examgen.verify.tools import assembly, gcc
from examgen.verify.tools.running import once_each

REGISTERS = ("rbx", "rbp", "rcx", "rdx", "rsi", "rdi", *(f"r{number}" for number in range(8, 16)))
"""All but `rsp`, and `rax`, which is for the result."""
SPOILING = "".join(f"xor spoil+{8 * at}(%%rip), %%{each};" for at, each in enumerate(REGISTERS))
HARNESS = f"""#include <stdio.h>
enum {{ COUNT = {len(REGISTERS)} }};
unsigned long before[COUNT], after[COUNT], spoil[COUNT], globals[COUNT * 4];
unsigned long run(void *);

unsigned long g(void) {{
  __asm__ volatile("{SPOILING}" ::: {", ".join(f'"{each}"' for each in REGISTERS)});
  return 0x9E3779B97F4A7C15;
}}

static void fill(unsigned long *cells, int count) {{
  static unsigned long seed;
  while (count--) cells[count] = (seed = seed * 6364136223846793005 + 1442695040888963407) >> 7 | 1;
}}

/* One digit for each register: 1 if the function must save it as a callee, and 2 if as a caller. */
static void show(void *function) {{
  unsigned long result = run(function), changed[COUNT];
  for (int i = 0; i < COUNT; i++) changed[i] = after[i] != before[i];
  for (int i = 0; i < COUNT; i++) {{
    fill(spoil + i, 1);
    run(g);
    int is_preserved = after[i] == before[i];
    putchar(run(function) != result ? '2' : is_preserved && changed[i] ? '1' : '0');
    spoil[i] = 0;
  }}
  puts("");
}}"""
RUN = [
    "run:",
    "mov rax, rdi",
    *(f"push {each}" for each in REGISTERS),
    *(f"mov {each}, [rip+before+{8 * at}]" for at, each in enumerate(REGISTERS)),
    "call rax",
    *(f"mov [rip+after+{8 * at}], {each}" for at, each in enumerate(REGISTERS)),
    *(f"pop {each}" for each in reversed(REGISTERS)),
    "ret",
]


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, once_each(_duties, list(map(listings.listing, cases))), _finding)


def _finding(case: Case, digits: str) -> Finding:
    wanted = "1" if case.input["preserved"] else "2"
    return Answered(gcc.NAME, [each for each, digit in zip(REGISTERS, digits, strict=True) if digit == wanted])


def _duties(bodies: Sequence[str]) -> list[str]:
    source = [HARNESS, assembly.top_level(assembly.intel(RUN))]
    for number, body in enumerate(bodies):
        code = [re.sub(r"\[\w+\]", f"[rip+globals+{8 * at}]", line) for at, line in enumerate(body.splitlines())]
        source += [f"void f{number}(void);", assembly.top_level(assembly.intel([f"f{number}:", *code, "ret"]))]
    main = ["fill(before, COUNT); fill(globals, COUNT * 4);", *(f"show(f{number});" for number in range(len(bodies)))]
    return assembly.output("x86-64", "\n".join([*source, "int main(void) {", *main, "}"]))
