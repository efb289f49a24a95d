"""The check `stack-growth`: how high an explicit stack grows in a whole run, when gcc lays out the frames.

A probe gives the `layout` and what it `reads`, and for an overflow the stack's `capacity`.
"""

from collections.abc import Sequence
from typing import Any

from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.models.explicit_stack import Report, reports
from examgen.verify.tools import gcc


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, reports(cases), lambda case, report: worked_out(_reading(report, case.input), gcc.NAME))


def _reading(report: Report, given: dict[str, Any]) -> Sequence[int | str]:
    calls = [each for each in report.events if each.event == "call"]
    highest = max(each.free for each in calls)
    match given["reads"]:
        case "peak-free":
            return [highest]
        case "peak-stack":
            return [each.routine for each in next(stack for stack in report.stacks() if stack[-1].free == highest)]
    return [number for number, each in enumerate(calls) if each.free > given["capacity"]][:1]
