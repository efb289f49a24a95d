"""Having gcc evaluate the offsets and sizes that make up the answers to many parts, all in one file."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from examgen.verify.cases import Case, Finding, Unchecked, worked_out
from examgen.verify.models.frame_structs import MEASURING, FrameRule, Structs, Untranslatable
from examgen.verify.reading.programs import UNTRANSLATED, names_in
from examgen.verify.tools import gcc

HOLE = re.compile(r"«(.*?)»")
Reading = Callable[[Structs, Case], Sequence[int | str]]
"""Gives the entries of an answer. One that is text may have holes."""


def hole(expression: str) -> str:
    """Stands in an entry for the value of an expression of C, in which the structs are known."""
    return f"«{expression}»"


def measured(cases: Sequence[Case], reading: Reading) -> list[Finding]:
    """The answer that the reading gives to each case, with its holes filled."""
    findings: list[Finding] = [UNTRANSLATED] * len(cases)
    alike: dict[tuple[int, FrameRule], list[int]] = defaultdict(list)
    for index, case in enumerate(cases):
        alike[id(case.question), FrameRule.of(case.input)].append(index)
    programs: dict[tuple[int, ...], str] = {}
    for (_, rule), indexes in alike.items():
        with suppress(Untranslatable):
            structs = Structs(names_in(cases[indexes[0]].question), rule)
            answers = [reading(structs, cases[index]) for index in indexes]
            programs[tuple(indexes)] = "\n  ".join(_program(structs, answers))
    for answered, output in zip(programs, gcc.outputs(list(programs.values()), MEASURING, ()), strict=True):
        for line, index in enumerate(answered):
            findings[index] = output if isinstance(output, Unchecked) else _answer(output, line)
    return findings


def _program(structs: Structs, answers: Sequence[Sequence[int | str]]) -> Iterator[str]:
    """It prints each answer on a line."""
    text = "\\n".join(" ".join(map(str, entries)) for entries in answers)
    arguments = [f'"{HOLE.sub("%d", text)}"', *HOLE.findall(text)]
    yield "int main(void) {"
    yield from map(structs.struct, structs.names.routines)
    yield f"printf({', '.join(arguments)}); }}"


def _answer(output: str, line: int) -> Finding:
    return worked_out(output.removeprefix("\n").split("\n")[line].split(), gcc.NAME)
