"""The rules that students believe in. Each gives the outputs of the modes on which it bears."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from examgen.generator.topics.parameter_passing.problem import Problem
from examgen.model.language import syntax as s
from examgen.model.stack.events import Assigned
from examgen.model.stack.layout import Slot
from examgen.model.stack.memory import Frame
from examgen.model.stack.passing import MODES, MODES_ADDRESSING_AT_RETURN
from examgen.model.stack.scope import Access, StaticScope
from examgen.views.values import show

Outputs = dict[s.Mode, list[str]]
Belief = Callable[[Problem], Outputs]


class Substitution(StaticScope):
    """A name in an argument that is passed by name means the callee's variable, if the callee has one of that name."""

    def find(self, access: Access) -> tuple[Frame, Slot]:
        callee = self.machine.frames[-1]
        if callee is not self.machine.frame and access.key in callee.layout.named:
            return callee, callee.layout.named[access.key]
        return super().find(access)


def _changed(problem: Problem, mode: s.Mode, **rule: Any) -> Outputs:
    run = problem.runs.get(mode)
    output = run and run.output_under(replace(run.program.layouts.rules, **rule))
    return {mode: list(map(show, output))} if output else {}


def _worked_as(problem: Problem, other: s.Mode, *modes: s.Mode) -> Outputs:
    return dict.fromkeys(modes, problem.output(other)) if other in problem.runs else {}


def passes_element(problem: Problem) -> bool:
    """Whether an argument is an element with a subscript that can change."""
    elements = [each for each in problem.arguments.values() if isinstance(each, s.Element)]
    return any(not isinstance(subscript, s.Number) for each in elements for subscript in each.subscripts)


def hides_a_name(problem: Problem) -> bool:
    """Whether two routines declare the same name."""
    names = [name for layout in problem.runs["value"].program.layouts.values() for name in layout.named]
    return len(set(names)) < len(names)


def taken_for(other: s.Mode, apart_from: Belief = lambda _: {}) -> Belief:
    """Any mode is worked as the other one, apart from a confusion that has a name of its own."""

    def belief(problem: Problem) -> Outputs:
        return _worked_as(problem, other, *problem.runs.keys() - apart_from(problem).keys())

    return belief


def name_evaluated_once(problem: Problem) -> Outputs:
    return _worked_as(problem, "reference", "name")


def reference_follows_subscript(problem: Problem) -> Outputs:
    return _worked_as(problem, "name", "reference") if passes_element(problem) else {}


def name_in_callee(problem: Problem) -> Outputs:
    return _changed(problem, "name", scope=Substitution) if hides_a_name(problem) else {}


def copy_back_order(problem: Problem) -> Outputs:
    stores = problem.runs["value-result"].events(Assigned) if "value-result" in problem.runs else []
    targets = [each.place.address for each in stores if isinstance(each.node, s.Parameter)]
    if len(set(targets)) == len(targets):
        return {}
    return _changed(problem, "value-result", copy_left_to_right=not problem.left_to_right)


def address_at_return(problem: Problem) -> Outputs:
    return _changed(problem, "value-result", modes=MODES_ADDRESSING_AT_RETURN) if passes_element(problem) else {}


def result_as_reference(problem: Problem) -> Outputs:
    return _changed(problem, "result", modes={**MODES, "result": MODES["reference"]})
