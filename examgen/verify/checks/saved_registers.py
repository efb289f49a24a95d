"""The check `saved-registers`: which of some registers gcc pushes in a function that overwrites them, or does not."""

import re
from collections.abc import Iterator, Sequence

from examgen.verify import assembly
from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.tools import in_batches


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    for case, pushed in zip(cases, in_batches(_pushed, [case.input["registers"] for case in cases]), strict=True):
        if isinstance(pushed, Unchecked):
            yield pushed
        else:
            wanted = case.input["preserved"]
            yield Answered("gcc", [each for each in case.input["registers"] if (each in pushed) == wanted])


def _pushed(clobbered: Sequence[Sequence[str]]) -> list[list[str]]:
    functions = []
    for number, registers in enumerate(clobbered):
        names = ", ".join(f'"{register}"' for register in registers)
        functions.append(f'void f{number}(void) {{ __asm__ volatile("" ::: {names}); }}')
    text = assembly.compiled("x86-64", "\n".join(functions))
    bodies = dict(re.findall(r"^f(\d+):(.*?)\bret\b", text, re.MULTILINE | re.DOTALL))
    return [re.findall(r"pushq\s+%(\w+)", bodies[str(number)]) for number in range(len(clobbered))]
