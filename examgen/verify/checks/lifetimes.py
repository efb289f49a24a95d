"""The check `lifetimes`: dangling pointers and leaked blocks, from what gcc's AddressSanitizer has poisoned."""

from collections.abc import Sequence

from examgen.verify import gcc
from examgen.verify.cases import Case, Finding
from examgen.verify.gcc import with_lines
from examgen.verify.tools import findings

PRELUDE = """
#include <sanitizer/asan_interface.h>
const char *__asan_default_options(void) { return "detect_stack_use_after_return=1:detect_leaks=0"; }
void *examgen_block[100];
#define malloc(size) (examgen_block[__LINE__] = malloc(size))
#define examgen_dead(at) (at && __asan_address_is_poisoned(at))
"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    programs = [with_lines(case.program, {case.input["line"]: _report(case)}) for case in cases]
    return findings(gcc.NAME, gcc.outputs(programs, PRELUDE, ["-fsanitize=address"]), str.split)


def _report(case: Case) -> str:
    pointers = case.input["pointers"]
    if case.input["reads"] == "dangling":
        return " ".join(f'if (examgen_dead({name})) puts("{name}");' for name in pointers)
    tests = []
    for line, name in case.input["blocks"]:
        unreachable = " && ".join(f"{pointer} != examgen_block[{line}]" for pointer in pointers)
        tests.append(f'if (!examgen_dead(examgen_block[{line}]) && {unreachable}) puts("{name}");')
    return " ".join(tests)
