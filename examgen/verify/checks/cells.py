"""The check `cells`: what the stack holds at a question's stop, when gcc lays out the frames."""

from collections.abc import Sequence

from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.models.explicit_stack import Report, reports
from examgen.verify.tools import gcc


def confirm(cases: Sequence[Case]) -> list[Finding]:
    """A probe gives the `addresses` that are asked about."""
    return answering(cases, reports(cases), _finding)


def _finding(case: Case, report: Report) -> Finding:
    cells = dict(enumerate(report.cells))
    return worked_out([cells.get(address, "-") for address in case.input["addresses"]], gcc.NAME)
