"""The check `cells`: what the stack holds at a question's stop, when gcc lays out the frames."""

from collections.abc import Iterator, Sequence

from examgen.verify.cases import Case, Finding, Unchecked, worked_out
from examgen.verify.models.explicit_stack import reports
from examgen.verify.tools import gcc


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    """A probe gives the `addresses` that are asked about."""
    for case, report in zip(cases, reports(cases), strict=True):
        if isinstance(report, Unchecked):
            yield report
        else:
            cells = dict(enumerate(report.cells))
            yield worked_out([cells.get(address, "-") for address in case.input["addresses"]], gcc.NAME)
