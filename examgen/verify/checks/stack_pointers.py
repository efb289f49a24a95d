"""The check `stack-pointers`: rsp and rbp after each instruction, on the processor itself.

The code runs on a stack that is mapped at the question's own addresses. A probe asks for a `register` after some
`lines`, or as `ret` would find it `without` one line. Lines count from 0.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.tools import assembly, gcc
from examgen.verify.tools.running import once_each

POINTERS = ("rsp", "rbp")
PRESERVED = ("rbx", "rbp", "r12", "r13", "r14", "r15")
HARNESS = """#include <stdio.h>
#include <sys/mman.h>
unsigned long seen[64], real;
static int show(void (*run)(void), unsigned long top) {
  void *low = (void *)((top & ~0xFFFul) - 0x1000);
  if (mmap(low, 0x2000, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != low) return 1;
  run();
  for (int i = 0; i < 64; i++) printf("%#lx ", seen[i]);
  puts("");
  return munmap(low, 0x2000);
}"""


class Run(NamedTuple):
    code: tuple[str, ...]
    """In the order in which it runs. It may stop before its `ret`, and pop anything into a callee-saved register."""
    rsp: int
    rbp: int


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, once_each(_traces, [_run_of(case.input) for case in cases]), _finding)


def _finding(case: Case, trace: list[str]) -> Finding:
    values = trace[POINTERS.index(case.input["register"]) :: len(POINTERS)]
    return Answered(gcc.NAME, [values[line] for line in case.input.get("lines", [len(_run_of(case.input).code) - 1])])


def _run_of(probe: dict[str, Any]) -> Run:
    code = probe["code"]
    if "without" in probe:
        code = [each for line, each in enumerate(code[: code.index("ret")]) if line != probe["without"]]
    return Run(tuple(code), probe["rsp"], probe["rbp"])


def _traced(run: Run) -> Iterator[str]:
    """The code, with both pointers noted after each instruction."""
    yield from (f"push {register}" for register in PRESERVED)
    yield from ["mov [rip+real], rsp", f"mov rsp, {run.rsp}", f"mov rbp, {run.rbp}"]
    for index, instruction in enumerate(run.code):
        yield from {"call f": ["call 1f", "jmp 2f", "1:"], "ret": ["ret", "2:"]}.get(instruction, [instruction])
        yield from [f"mov [rip+seen+{16 * index}], rsp", f"mov [rip+seen+{16 * index + 8}], rbp"]
    yield from ["2:", "mov rsp, [rip+real]", *(f"pop {register}" for register in reversed(PRESERVED)), "ret"]


def _traces(runs: Sequence[Run]) -> list[list[str]]:
    source, main = [HARNESS], []
    for number, run in enumerate(runs):
        source += [f"void run{number}(void);", assembly.top_level(assembly.intel([f"run{number}:", *_traced(run)]))]
        main.append(f"if (show(run{number}, {run.rsp})) return 1;")
    return [line.split() for line in assembly.output("x86-64", "\n".join([*source, "int main(void) {", *main, "}"]))]
