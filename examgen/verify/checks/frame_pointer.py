"""The check `frame-pointer`: after which of some `changes` the cross compiler gives a function a frame pointer."""

import re
from collections.abc import Iterator, Sequence

from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.tools import assembly
from examgen.verify.tools.running import once_each

MACHINE = "mips"
PRELUDE = "void use(void *); void nine(int, int, int, int, int, int, int, int, int); int *global;"
CHANGES = {
    "variable-array": "int t[n]; use(t);",
    "variable-block": "while (n--) { char t[n + 1]; use(t); }",
    "alloca": "use(__builtin_alloca(n));",
    "large-array": "int t[500]; use(t);",
    "recursion": "if (n) SELF(n - 1);",
    "many-arguments": "nine(n, 2, 3, 4, 5, 6, 7, 8, 9);",
    "malloc": "use(__builtin_malloc(n));",
    "address": "global = &local;",
    "inner-block": "while (n--) { char t[16]; use(t); }",
}


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    needing = dict(zip(CHANGES, once_each(_have_frame_pointers, list(CHANGES.values())), strict=True))
    for case in cases:
        found = {letter: needing[change] for letter, change in case.input["changes"].items()}
        answered = Answered(assembly.COMPILERS[MACHINE], [letter for letter, needs in found.items() if needs])
        yield next((each for each in found.values() if isinstance(each, Unchecked)), answered.of_translation())


def _have_frame_pointers(changes: Sequence[str]) -> list[bool]:
    functions = [
        f"void f{number}(int n) {{ int local; {change.replace('SELF', f'f{number}')} use(&local); }}"
        for number, change in enumerate(changes)
    ]
    text = assembly.compiled(MACHINE, "\n".join([PRELUDE, *functions]))
    bases = dict(re.findall(r"^f(\d+):\s+\.frame\s+(\$\w+)", text, re.MULTILINE))
    return [bases[str(number)] == "$fp" for number in range(len(changes))]
