"""The check `activations`: the calls and returns of one routine, in a run on the explicit stack."""

from collections.abc import Sequence
from typing import Any

from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.models.explicit_stack import Reported, reports
from examgen.verify.tools import gcc


def confirm(cases: Sequence[Case]) -> list[Finding]:
    """A probe names the `routine`, and the position of the `parameter` whose values stand for its calls."""
    return answering(cases, reports(cases), lambda case, run: worked_out(_reading(run.events, case.input), gcc.NAME))


def _reading(events: Sequence[Reported], given: dict[str, Any]) -> list[int]:
    def values(calls: Sequence[Reported]) -> list[int]:
        return [each.arguments[given["parameter"]] for each in calls if each.routine == given["routine"]]

    stack, after_calls = list[Reported](), []
    for each in events:
        stack = [*stack, each] if each.event == "call" else stack[:-1]
        if each.event == "call":
            after_calls.append(stack)
    own = [stack for stack in after_calls if stack[-1].routine == given["routine"]]
    match given["reads"]:
        case "count":
            return [len(own)]
        case "deepest":
            return values(max(after_calls, key=len))
        case "stack":
            return values(own[given["turn"] - 1]) if given["turn"] <= len(own) else []
    return values([each for each in events if each.event == "return"])
