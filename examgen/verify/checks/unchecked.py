"""The check `unchecked`, for a part that was known to be beyond the tools when it was made. It gives the reason."""

from collections.abc import Sequence

from examgen.verify.cases import Case, Finding, Unchecked


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return [Unchecked(case.input["why"]) for case in cases]
