"""C programs with assembly in them, built and run for x86-64 or for MIPS o32."""

import platform
import re
from collections.abc import Sequence
from functools import partial
from itertools import islice
from json import dumps

from examgen.errors import Message
from examgen.verify.cases import Unchecked
from examgen.verify.tools.running import ToolMissing, in_batches, run_tool, scratch

COMPILERS = {"x86-64": "gcc", "mips": "mipsel-linux-gnu-gcc"}
OPTIONS = ("-O1", "-w", "-fno-optimize-sibling-calls")
SECONDS = 20


def top_level(lines: list[str]) -> str:
    """The lines as an `asm` declaration of C."""
    text = "\n".join([".pushsection .text", *lines, ".popsection"])
    return f"__asm__({dumps(text)});"


def intel(lines: list[str]) -> list[str]:
    return [".intel_syntax noprefix", *lines, ".att_syntax"]


def _compiler(machine: str) -> str:
    if machine == "x86-64" and (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise ToolMissing(Message("this check needs Linux on x86-64"))
    return COMPILERS[machine]


def compiled(machine: str, source: str) -> str:
    """The assembly that gcc makes of the source."""
    with scratch({"batch.c": source}) as folder:
        return run_tool([_compiler(machine), *OPTIONS, "-S", "batch.c", "-o", "-"], folder)


def output(machine: str, source: str) -> list[str]:
    """The lines that the program prints."""
    linking, emulator = (["-static", "-fno-pie"], ["qemu-mipsel"]) if machine == "mips" else (["-fpie", "-pie"], [])
    with scratch({"batch.c": source}) as folder:
        run_tool([_compiler(machine), *OPTIONS, *linking, "batch.c", "-o", "batch"], folder)
        return run_tool([*emulator, folder / "batch"], folder, seconds=SECONDS).splitlines()


def constants(machine: str, groups: Sequence[Sequence[str]]) -> list[list[int] | Unchecked]:
    """The values of each group of constant expressions of C, as gcc works them out. Nothing is run."""
    return in_batches(partial(_constants, machine), groups)


def _constants(machine: str, groups: Sequence[Sequence[str]]) -> list[list[int]]:
    listed = ",\n".join(each for group in groups for each in group)
    # With the 1 in front, gcc writes every element out, even if the rest are all 0.
    text = compiled(machine, f"#include <stddef.h>\nint constants[] = {{1,\n{listed}}};")
    _, *values = map(int, re.findall(r"^\s*\.(?:long|word)\s+(-?\d+)$", text.partition("constants:")[2], re.MULTILINE))
    waiting = iter(values)
    return [list(islice(waiting, len(group))) for group in groups]
