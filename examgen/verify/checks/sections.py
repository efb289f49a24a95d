"""The check `sections`: the section of each of the `things` that a probe names, in the assembly that gcc writes."""

import re
from collections.abc import Iterator, Sequence

from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.tools import gcc
from examgen.verify.tools.running import in_batches

SECTION = re.compile(r"\s+(?:\.section\s+)?\.(text|rodata|data|bss)\b")
LABEL = re.compile(r"(\.LC\d+|\w+)(?:\.\d+)?:")
"""That of a static local has a number after its name."""
COMMON = re.compile(r"\s+\.l?comm\s+(\w+)")
POINTER = re.compile(r"^(\w+)(?:\.\d+)?:\n\s+\.\w+\s+(\.LC\d+)$", re.MULTILINE)


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, in_batches(_together, cases), lambda _, sections: Answered(gcc.NAME, sections))


def _together(cases: Sequence[Case]) -> list[list[str]]:
    """The things of each program have its number after their names."""
    things = [case.input["things"] for case in cases]
    file = gcc.as_one([case.program for case in cases], renamed=[[each.lstrip("*") for each in own] for own in things])
    assembly = gcc.compiled(file, "-fno-pie", "-fno-common", "-S", "-o", "-")
    sections = dict(_sections(assembly))
    sections |= {f"*{pointer}": sections[literal] for pointer, literal in POINTER.findall(assembly)}
    return [[sections[f"{each}_{index}"] for each in own] for index, own in enumerate(things)]


def _sections(assembly: str) -> Iterator[tuple[str, str]]:
    """Each symbol, with its section."""
    section = "text"
    for line in assembly.split("\n"):
        if found := SECTION.match(line):
            section = found[1]
        elif found := LABEL.match(line):
            yield found[1], section
        elif found := COMMON.match(line):
            yield found[1], "bss"
