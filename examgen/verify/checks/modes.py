"""The check `modes`: which mode gives each of some `outputs`, when real compilers run the program under all four."""

from collections.abc import Iterator, Sequence

from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.checks import ada, algol68, pascal_modes

CHECKS = {"value": pascal_modes, "reference": pascal_modes, "value-result": ada, "name": algol68}


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    by_mode = [
        check.confirm([Case(case.question, {**case.input, "mode": mode}) for case in cases])
        for mode, check in CHECKS.items()
    ]
    for case, *found in zip(cases, *by_mode, strict=True):
        if unchecked := [each for each in found if isinstance(each, Unchecked)]:
            yield unchecked[0]
            continue
        printed = dict(zip(CHECKS, [list(each.answer) for each in found], strict=True))
        modes = ["/".join(mode for mode in CHECKS if printed[mode] == list(each)) for each in case.input["outputs"]]
        yield Answered(", ".join(dict.fromkeys(each.tool for each in found)), [mode or "none" for mode in modes])
