"""`activation:tree`: the calls of a recursion, the stack as a path of their tree, and the order of their returns."""

from collections.abc import Sequence

from examgen.document import Block, Bullets, arrows, code
from examgen.exam import Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
    NUMBERS,
    Answers,
    Ask,
    Draft,
    Facts,
    Kind,
    Mistake,
    Part,
)
from examgen.generator.programs.telling import order_rules
from examgen.generator.topics.activation.recursions import Activation, Problem, draw, study
from examgen.model.language import syntax as s
from examgen.model.stack.events import Called
from examgen.views.activations import activation_label, activation_tree
from examgen.views.tree import tree_figure
from examgen.wording import Wording


def read_off(problem: Problem, tree: Activation) -> Answers:
    stacks = problem.stacks(tree)
    return {
        "call-count": [len(stacks)],
        "deepest-stack": problem.values(max(tree.paths(), key=len)),
        "stack-at-call": problem.values(stacks[problem.turn - 1]),
        "return-order": problem.values(list(tree.returns())),
    }


def started(problem: Problem) -> list[int]:
    return problem.values(problem.run.events(Called))


def returned_calls_kept(problem: Problem) -> Answers:
    values = started(problem)
    return {"deepest-stack": values, "stack-at-call": values[: problem.turn], "return-order": values[::-1]}


def leaves(problem: Problem) -> int:
    """How many calls of the routine make no call."""
    calls = problem.run.events(Called)
    callers = {call.frame.caller for call in calls}
    return sum(call.frame not in callers for call in problem.own(calls))


def repeats_skipped(problem: Problem) -> Answers:
    return {"call-count": [len(set(map(activation_label, problem.own(problem.run.events(Called)))))]}


def with_arguments_inside(tree: Activation) -> Activation:
    """The tree if a call started before the calls among its arguments did."""
    children: list[Activation] = []
    for child in map(with_arguments_inside, tree.children):
        inside = set(s.walk(child.call.call)) - {child.call.call}
        while children and children[-1].call.call in inside:
            child.children.insert(0, children.pop())
        children.append(child)
    return Activation(tree.call, children)


def facts(problem: Problem, words: Wording) -> Facts:
    return {
        "routine": problem.routine.name,
        "name": code(problem.routine.parameters[problem.parameter].name),
        "turn": problem.turn,
        "count": len(problem.stacks(problem.tree)),
    }


def state(problem: Problem, words: Wording) -> Draft:
    run, calls = problem.run, problem.run.events(Called)
    figure = tree_figure(activation_tree(calls), words("tree.caption"))
    statement: list[Block] = [*order_rules(run, words), words.paragraph("tree.opening"), run.listing()]
    return Draft(statement, [words.paragraph("tree.why"), figure], run.source.text, switches=run.switches)


def probe(problem: Problem, reads: str) -> Probe:
    asked = {"reads": reads, "routine": problem.routine.name, "parameter": problem.parameter, "turn": problem.turn}
    return Probe("activations", {"notation": problem.run.source.notation, **asked})


def chain(calls: Sequence[Called]) -> str:
    return arrows(map(activation_label, calls))


def ask_count(problem: Problem, words: Wording) -> Ask:
    known = {"leaves": leaves(problem), "others": len(started(problem)) - leaves(problem)}
    return Ask(NUMBER, facts=known, probe=probe(problem, "count"), room=5)


def ask_deepest(problem: Problem, words: Wording) -> Ask:
    path = max(problem.tree.paths(), key=len)
    return Ask(NUMBERS, facts={"path": chain(path)}, probe=probe(problem, "deepest"))


def ask_stack(problem: Problem, words: Wording) -> Ask:
    stacks = problem.stacks(problem.tree)[: problem.turn]
    known: Facts = {
        "calls": words.commas(activation_label(path[-1]) for path in stacks),
        "path": chain(stacks[-1]),
    }
    return Ask(NUMBERS, facts=known, probe=probe(problem, "stack"))


def ask_returns(problem: Problem, words: Wording) -> Ask:
    labels = {call.frame: activation_label(call) for call in problem.run.events(Called)}
    steps = (
        words(".step", call=labels[call.frame], caller=labels[call.frame.caller])
        for call in problem.own(list(problem.tree.returns()))
        if call.frame.caller
    )
    return Ask(NUMBERS, working=[Bullets(tuple(steps))], probe=probe(problem, "returns"))


KIND = Kind(
    draw,
    lambda problem: read_off(problem, problem.tree),
    state,
    parts=[
        Part("call-count", 1, ask_count),
        Part("deepest-stack", 2.5, ask_deepest),
        Part("stack-at-call", 3, ask_stack, short=LEVELS),
        Part("return-order", 3.5, ask_returns, short=LEVELS),
    ],
    mistakes=[
        Mistake("returned-calls-kept", returned_calls_kept, LEVELS, LEVELS),
        Mistake("returns-in-starting-order", lambda problem: {"return-order": started(problem)}, LEVELS, LEVELS),
        Mistake("leaves-uncounted", lambda problem: {"call-count": [len(started(problem)) - leaves(problem)]}),
        Mistake("repeats-skipped", repeats_skipped),
        Mistake("argument-call-inside", lambda problem: read_off(problem, with_arguments_inside(problem.tree)), HARD),
    ],
    facts=facts,
    study=study,
    identity=lambda problem: f"{problem.run.identity} {problem.parameter} {problem.turn}",
    part_identity=lambda problem, asks: problem.run.identity,
    full=MEDIUM + HARD,
)
