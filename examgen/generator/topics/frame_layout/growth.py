"""`frame-layout:growth`: the activation tree, the peak of `free`, and the call at which a small stack overflows."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from msgspec.structs import replace

from examgen.document import Bullets, arrows
from examgen.exam import Form, Probe
from examgen.generator.kind import (
    EASY,
    HARD,
    LEVELS,
    MEDIUM,
    NEVER,
    NUMBER,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Earlier,
    Facts,
    Kind,
    Mistake,
    Part,
)
from examgen.generator.programs.frame_probes import frame_probe, run_probe
from examgen.generator.programs.telling import order_rules
from examgen.generator.topics.frame_layout import beliefs, frames
from examgen.generator.topics.frame_layout.sizes import size_facts, sizes_ask, stack_rules
from examgen.generator.topics.frame_layout.whole_run import Problem, draw, study
from examgen.model.stack.layout import Layouts
from examgen.model.stack.memory import Frame
from examgen.views.activations import activation_label, call_chain, growth_figure, top_of
from examgen.wording import Wording


def from_heights(problem: Problem, heights: Sequence[int]) -> Answers:
    too_high = [number for number, height in enumerate(heights) if height > problem.capacity]
    return {"peak-free": [max(heights)], **({"overflow": too_high[:1]} if too_high else {})}


def sizes(layouts: Layouts) -> Answers:
    return {"frame-sizes": [beliefs.cells(layout) for layout in layouts.values()]}


def solve(problem: Problem) -> Answers:
    made = Counter(call.frame.layout for call in problem.calls)
    return {
        "calls": [made[layout] for layout in problem.routines[1:]],
        **sizes(problem.layouts),
        "peak-stack": [frame.name for frame in problem.peak_stack],
        **from_heights(problem, problem.heights),
    }


def missized(problem: Problem, layouts: Layouts) -> Answers:
    taken = {true: beliefs.cells(layouts[true.routine]) for true in problem.routines}
    heights = [sum([taken[frame.layout] for frame in stack]) for stack in problem.stacks]
    return {**sizes(layouts), **from_heights(problem, heights)}


def returned_frames_kept(problem: Problem) -> Answers:
    made = [call.frame for call in problem.calls]
    heights = list(accumulate(beliefs.cells(frame.layout) for frame in made))
    return {"peak-stack": [frame.name for frame in made], **from_heights(problem, heights)}


def one_frame_for_recursion(problem: Problem) -> Answers:
    heights = [sum(map(beliefs.cells, {frame.layout for frame in stack})) for stack in problem.stacks]
    chain = problem.stacks[heights.index(max(heights))]
    return {"peak-stack": list(dict.fromkeys(frame.name for frame in chain)), **from_heights(problem, heights)}


def deepest(problem: Problem) -> Frame:
    return max((call.frame for call in problem.calls), key=lambda frame: (frame.number, top_of(frame)))


def deepest_is_peak(problem: Problem) -> Answers:
    top = deepest(problem)
    return {"peak-stack": [frame.name for frame in call_chain(top)], "peak-free": [top_of(top)]}


def facts(problem: Problem, words: Wording) -> Facts:
    stack, longest = problem.peak_stack, deepest(problem)
    return {
        **size_facts(problem.layouts),
        **frames.recursion_facts(call_chain(longest)),
        "main": stack[0].name,
        "total": len(problem.calls) - 1,
        "peak": top_of(stack[-1]),
        "height": len(stack),
        "longest": longest.number + 1,
        "capacity": problem.capacity,
    }


def state(problem: Problem, words: Wording) -> Draft:
    run = problem.run
    rules = [*stack_rules(problem.layouts, problem.setting, words), *order_rules(run, words)]
    return Draft([*rules, run.listing()], (), run.source.text, switches=run.switches)


def ask_calls(problem: Problem, words: Wording) -> Ask:
    names = [layout.routine.name for layout in problem.routines[1:]]
    labels, made = {call.frame: activation_label(call) for call in problem.calls}, defaultdict(list)
    for frame, label in labels.items():
        made[frame.caller].append(label)
    steps = (words(".step", caller=labels[each], callees=words.series(made[each])) for each in labels if each in made)
    return Ask(
        NUMBERS,
        [Blank(label=name) for name in names],
        {"routines": words.series(names), "count": len(names)},
        [Bullets(tuple(dict.fromkeys(steps))), replace(problem.tree, caption=words(".caption"))],
        probe=run_probe("call-counts", problem.run, routines=names),
        room=4,
    )


def probe(problem: Problem, reads: str, **asked: Any) -> Probe:
    return frame_probe("stack-growth", problem.run.convention, reads=reads, **asked)


def ask_peak_stack(problem: Problem, words: Wording) -> Ask:
    stack = problem.peak_stack
    return Ask(
        Form("name", "sequence", names=tuple(dict.fromkeys(routine.name for routine in problem.layouts))),
        facts={"path": arrows(activation_label(call) for call in problem.calls if call.frame in stack)},
        also=[[frame.name for frame in stack[1:]]],
        builds_on=["calls", "frame-sizes"],
        probe=probe(problem, "peak-stack"),
    )


def ask_peak(problem: Problem, words: Wording) -> Ask:
    counts = Counter(frame.layout for frame in problem.peak_stack)
    terms = [f"{count} × " * (count > 1) + str(beliefs.cells(layout)) for layout, count in counts.items()]
    blank = Blank(moves_with=[Earlier("frame-sizes", layout, count) for layout, count in counts.items()])
    known: Facts = {"sum": " + ".join(terms), "its_cells": top_of(deepest(problem))}
    return Ask(NUMBER, [blank], known, builds_on=["peak-stack"], probe=probe(problem, "peak-free"))


def ask_overflow(problem: Problem, words: Wording) -> Ask:
    heights, number = problem.heights, problem.overflowing
    failing: Facts = {
        "number": number,
        "call": activation_label(problem.calls[number]),
        "before": max(heights[:number]),
        "needs": heights[number],
    }
    figure = growth_figure(problem.calls, problem.capacity, words(".caption"))
    checked = probe(problem, "overflow", capacity=problem.capacity)
    return Ask(NUMBER, (), failing, [figure], builds_on=["calls", "frame-sizes"], probe=checked)


TRAPS = {"header-forgotten": (LEVELS, LEVELS), "reference-as-array": (MEDIUM, NEVER)}
KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("calls", 2, ask_calls),
        Part("frame-sizes", 2, lambda problem, words: sizes_ask(problem.layouts, words, below=True, follows={})),
        Part("peak-stack", 2, ask_peak_stack),
        Part("peak-free", 2, ask_peak, short=LEVELS),
        Part("overflow", 2, ask_overflow, short=LEVELS),
    ],
    mistakes=[
        *beliefs.sizing_mistakes(lambda problem: problem.layouts, missized, TRAPS),
        Mistake("returned-frames-kept", returned_frames_kept, LEVELS, LEVELS),
        Mistake("one-frame-for-recursion", one_frame_for_recursion, EASY + MEDIUM, LEVELS),
        Mistake("deepest-is-peak", deepest_is_peak, HARD),
    ],
    facts=facts,
    study=study,
    identity=lambda problem: f"{problem.run.identity} {problem.capacity}",
    part_identity=lambda problem, asks: f"{problem.run.identity} {asks == 'overflow' and problem.capacity}",
)
