"""The check `arguments`: where gcc really puts each argument.

Each signature is called with a distinctive value for each parameter. The callee is a stub that dumps the argument
registers and the stack, and the values are looked for in the dump. A probe gives the `machine` and the `types`, and
asks for the locations, unless it `reads` something about one `parameter` on the stack.
"""

import struct
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.tools import assembly
from examgen.verify.tools.running import in_groups, once_each

STACK = 160
"""The bytes of stack in a dump. The registers come after them, floating-point ones first."""


class Machine(NamedTuple):
    word: int
    slot: str
    """How a stack offset is written."""
    floats: Sequence[str]
    integers: Sequence[str]
    stubs: list[str]
    """`dump` also clears the registers, so that the next dump holds nothing stale. `mark` is called just before it."""


class Arrival(NamedTuple):
    """An argument, as it was found in a dump."""

    at: int
    size: int


class Call(NamedTuple):
    arrivals: list[Arrival]
    lowered: int
    """On x86-64, how much lower `rsp` was for this call than for one with no arguments."""
    return_address: int
    """On x86-64, how far above `rbp` the stub's `rsp` was on entry."""


def _x86_64() -> Machine:
    floats, integers = [f"xmm{number}" for number in range(8)], ["rcx", "rdx", "rsi", "rdi", "r8", "r9"]
    stub = ["mark:", "mov [rip+marked], rsp", "ret"]
    stub += ["dump:", "mov [rip+on_entry], rsp", "push rbp", "mov rbp, rsp", "mov [rip+base], rbp"]
    for index, register in enumerate(floats + integers):
        move, clear = ("movq", "pxor") if register in floats else ("mov", "xor")
        stub += [f"{move} [rip+seen+{STACK + 8 * index}], {register}", f"{clear} {register}, {register}"]
    for offset in range(0, STACK, 8):
        stub += [f"mov rax, [rbp+{offset}]", f"mov [rip+seen+{offset}], rax"]
    return Machine(8, "rbp+{}", floats, integers, assembly.intel([*stub, "xor eax, eax", "pop rbp", "ret"]))


def _mips() -> Machine:
    floats, integers = ["$f12", "$f14"], ["$a0", "$a1", "$a2", "$a3"]
    stub = [".globl mark", ".ent mark", "mark:", "jr $ra", ".end mark"]
    stub += [".globl dump", ".ent dump", "dump:", "lui $t0, %hi(seen)", "addiu $t0, $t0, %lo(seen)"]
    for index, register in enumerate(floats):
        stub += [f"sdc1 {register}, {STACK + 8 * index}($t0)", f"ldc1 {register}, 504($t0)"]
    for index, register in enumerate(integers):
        stub += [f"sw {register}, {STACK + 8 * len(floats) + 4 * index}($t0)", f"move {register}, $zero"]
    for offset in range(0, STACK, 4):
        stub += [f"lw $t1, {offset}($sp)", f"sw $t1, {offset}($t0)"]
    return Machine(4, "{}($sp)", floats, integers, [*stub, "move $t1, $zero", "jr $ra", ".end dump"])


MACHINES = {"x86-64": _x86_64(), "mips": _mips()}
HARNESS = """#include <stdio.h>
_Alignas(8) volatile unsigned char seen[512];
unsigned long marked, on_entry, base;
void mark(void);
__attribute__((noinline)) static void wipe(void) {
  volatile char stack[1024];
  for (int i = 0; i < 1024; i++) stack[i] = 0;
}
__attribute__((noinline)) static void show(void (*call)(void)) {
  wipe();
  call();
  char hex[1025] = "";
  for (int i = 0; i < 1024; i++) hex[i] = "0123456789abcdef"[seen[i / 2] >> (i % 2 ? 0 : 4) & 15];
  printf("%s %ld %ld\\n", hex, marked - on_entry, on_entry - base);
}"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return in_groups(_on_machine, cases, lambda case: case.input["machine"])


def _on_machine(name: str, cases: Sequence[Case]) -> list[Finding]:
    tool, machine = assembly.COMPILERS[name], MACHINES[name]
    calls = once_each(partial(_calls, name), [tuple(case.input["types"]) for case in cases])
    return answering(cases, calls, lambda case, call: Answered(tool, _read(machine, call, case.input)))


def _read(machine: Machine, call: Call, probe: dict[str, Any]) -> Sequence[int | str]:
    if "reads" not in probe:
        return [_location(machine, call.arrivals[at]) for at in probe.get("only", range(len(call.arrivals)))]
    asked = call.arrivals[probe["parameter"]]
    readings: dict[str, list[int | str]] = {
        "above": [machine.slot.format(call.return_address), _location(machine, asked)],
        "at-entry": [f"rsp+{asked.at - call.return_address}"],
        "stack-bytes": [call.lowered],
        "area": [asked.at + asked.size],
        "in-callee": [machine.slot.format(asked.at + probe.get("lowered", 0))],
    }
    return readings[probe["reads"]]


def _value(type_: str, index: int, word: int) -> tuple[str, bytes]:
    """A constant in C, and the bytes that it arrives as. Both machines are little-endian, and widen to 4 bytes."""
    if type_ in ("float", "double"):
        return str(number := 1234.567 + index * 1.01), struct.pack(f"<{type_[0]}", number)
    if type_ in ("char", "short"):
        return str(-100 - index), struct.pack("<i", -100 - index)
    size = {"int": 4, "long long": 8}.get(type_, word)
    pattern = bytes(range(0x11 + 8 * index, 0x11 + 8 * index + size))
    return hex(int.from_bytes(pattern, "little")), pattern


def _calls(name: str, signatures: Sequence[Sequence[str]]) -> list[Call]:
    machine = MACHINES[name]
    source, patterns = [HARNESS, assembly.top_level(machine.stubs)], []
    for number, types in enumerate(signatures):
        values = [_value(type_, index, machine.word) for index, type_ in enumerate(types)]
        arguments = ", ".join(f"({type_}){text}" for type_, (text, _) in zip(types, values, strict=True))
        source.append(f'void f{number}({", ".join(types)}) __asm__("dump");')
        source.append(f"static void call{number}(void) {{ mark(); f{number}({arguments}); }}")
        patterns.append([pattern for _, pattern in values])
    source += ["int main(void) {", *(f"show(call{number});" for number in range(len(signatures))), "}"]
    calls = []
    for line, wanted in zip(assembly.output(name, "\n".join(source)), patterns, strict=True):
        dump, lowered, return_address = line.split()
        arrivals = [_arrival(bytes.fromhex(dump), pattern, machine.word) for pattern in wanted]
        calls.append(Call(arrivals, int(lowered), int(return_address)))
    return calls


def _arrival(dump: bytes, pattern: bytes, word: int) -> Arrival:
    """The first place that holds the value. A later one may have carried it there."""
    places = [at for at in range(0, len(dump), word) if dump.startswith(pattern, at)]
    return Arrival(places[0], len(pattern))


def _location(machine: Machine, arrival: Arrival) -> str:
    if (at := arrival.at) < STACK:
        return machine.slot.format(at)
    if (at := at - STACK) < 8 * len(machine.floats):
        return machine.floats[at // 8]
    first = (at - 8 * len(machine.floats)) // machine.word
    return ":".join(machine.integers[first : first + max(1, arrival.size // machine.word)])
