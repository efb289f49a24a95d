"""The check `registers`: which of the `variables` of a `function` gcc cannot keep in a register.

When gcc puts a function into SSA form, each variable that needs no memory gets numbered versions, such as `sum_3`.
"""

import re
from collections.abc import Sequence

from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.tools import gcc
from examgen.verify.tools.running import in_batches

FUNCTION = re.compile(r"^;; Function (\w+)", re.MULTILINE)
VERSION = re.compile(r"\b(\w+)_\d+\b")


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, in_batches(_together, cases), lambda _, names: Answered(gcc.NAME, names))


def _together(cases: Sequence[Case]) -> list[list[str]]:
    file = gcc.as_one([case.program for case in cases])
    _, *pieces = FUNCTION.split(gcc.compiled(file, "-fdump-tree-ssa=stdout", "-S", "-o", "batch.s"))
    versioned = {name: VERSION.findall(body) for name, body in zip(pieces[::2], pieces[1::2], strict=True)}
    return [
        [each for each in case.input["variables"] if each not in versioned[f"{case.input['function']}_{index}"]]
        for index, case in enumerate(cases)
    ]
