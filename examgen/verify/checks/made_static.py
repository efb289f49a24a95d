"""The check `made-static`: which variables are static in the version of a program that prints some last results.

A probe gives the `lines` of the variables A, B, C and D, and the last of the `results` of each function. The functions
have two variables each and share nothing, so gcc compiles four versions, in each of which both make the same choice.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.tools import gcc

CHOICES = list(product((False, True), repeat=2))
PRINTED = re.compile(r'printf\("[^"]*", (\w+)\(')


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    outputs = iter(gcc.outputs([_version(case, choice) for case in cases for choice in CHOICES], options=()))
    for case in cases:
        own = [next(outputs) for _ in CHOICES]
        failed = [each for each in own if isinstance(each, Unchecked)]
        yield failed[0] if failed else Answered(gcc.NAME, _statics(case, list(map(str, own))))


def _version(case: Case, choice: tuple[bool, ...]) -> str:
    lines = case.program.split("\n")
    for line, is_static in zip(case.input["lines"], choice * 2, strict=True):
        lines[line - 1] = "  static" * is_static + lines[line - 1].replace("static ", "")
    return "\n".join(lines)


def _statics(case: Case, outputs: list[str]) -> list[str]:
    """The letters, provided that just one choice fits each function's result."""
    lasts = [dict(zip(PRINTED.findall(case.program), map(int, each.split()), strict=True)) for each in outputs]
    statics: list[bool] = []
    for function, result in case.input["results"]:
        fitting = [choice for choice, last in zip(CHOICES, lasts, strict=True) if last[function] == result]
        if len(fitting) != 1:
            return []
        statics += fitting[0]
    return [letter for letter, is_static in zip("ABCD", statics, strict=True) if is_static]
