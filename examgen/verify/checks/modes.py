"""The check `modes`: which mode gives each of some `outputs`, when the program is run under all four.

Passing by name is our own thunks, so the whole counts as a separate implementation.
"""

from collections.abc import Iterator, Sequence

from examgen.verify.cases import Case, Finding, Unchecked, worked_out
from examgen.verify.checks import ada, algol68, pascal_modes
from examgen.verify.tools import fpc

CHECKS = {"value": pascal_modes, "reference": pascal_modes, "value-result": ada, "name": algol68}
TOOLS = f"{fpc.NAME}, {ada.NAME}, {algol68.NAME}"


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
        yield worked_out([mode or "none" for mode in modes], TOOLS)
