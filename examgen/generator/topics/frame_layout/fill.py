"""`frame-layout:fill`: every cell of the stack at a stop, written into a blank grid."""

from collections.abc import Callable

from examgen.document import Block, Bullets, Text, arrows, code
from examgen.generator.kind import (
    LEVELS,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Facts,
    Kind,
    Levels,
    Mistake,
    Part,
)
from examgen.generator.programs.frame_probes import frame_probe
from examgen.generator.programs.telling import order_rules
from examgen.generator.topics.frame_layout import frames
from examgen.generator.topics.frame_layout.grid import Cell, Problem, draw, study
from examgen.generator.topics.frame_layout.sizes import sizes_table, stack_rules
from examgen.model.language.source import Notation
from examgen.model.stack.memory import Frame, subscripts_at
from examgen.views.activations import activation_label
from examgen.views.blank_stack import blank_stack_figure
from examgen.views.memory import memory_figure
from examgen.views.values import subscripted
from examgen.wording import Wording

ASKS = "stack-cells"
Belief = Callable[[Problem, Cell], int | None]
"""What a student writes in a cell, or None if that is what it holds."""


def filled(problem: Problem, belief: Belief = lambda problem, cell: None) -> Answers:
    return {ASKS: [cell.value if (value := belief(problem, cell)) is None else value for cell in problem.cells]}


def target(cell: Cell) -> Frame | None:
    return {"dynamic-link": cell.frame.caller, "static-link": cell.frame.parent}.get(cell.holds)


def link_to_caller(problem: Problem, cell: Cell) -> int | None:
    return cell.frame.caller.base if cell.holds == "static-link" and cell.frame.caller else None


def links_swapped(problem: Problem, cell: Cell) -> int | None:
    other = {"dynamic-link": cell.frame.parent, "static-link": cell.frame.caller}.get(cell.holds)
    return other.base if other and problem.run.convention.has_static_link else None


def link_holds_own_base(problem: Problem, cell: Cell) -> int | None:
    return cell.frame.base if cell.holds == "dynamic-link" else None


def parameters_reversed(problem: Problem, cell: Cell) -> int | None:
    row = [each for each in problem.cells if each.frame is cell.frame and each.slot in cell.frame.layout.parameters]
    return row[-1 - row.index(cell)].value if cell in row else None


def reference_holds_value(problem: Problem, cell: Cell) -> int | None:
    is_scalar = cell.holds == "reference" and cell.slot and not cell.slot.shape.rank
    return value if is_scalar and type(value := problem.run.state.D[cell.value]) is int else None


def one_frame_for_recursion(problem: Problem, cell: Cell) -> int | None:
    offset = cell.address - cell.frame.base
    alike = (each for each in reversed(problem.cells) if each.slot is cell.slot)
    return next(each.value for each in alike if each.address - each.frame.base == offset) if cell.slot else None


def mistake(name: str, belief: Belief, full: Levels = (), short: Levels = ()) -> Mistake[Problem]:
    return Mistake(name, lambda problem: filled(problem, belief), full, short)


def facts(problem: Problem, words: Wording) -> Facts:
    return frames.recursion_facts(problem.run.state.frames)


def state(problem: Problem, words: Wording) -> Draft:
    run = problem.run
    assert run.stop
    rules = [*stack_rules(run.program.layouts, problem.setting, words), *order_rules(run, words)]
    moment = words.paragraph("moment", line=run.stop.line, hit=run.stop.hit)
    return Draft([*rules, run.listing(), moment], (), run.source.text, run.stop, switches=run.switches)


def is_obvious(cell: Cell) -> bool:
    """A link to the main program's frame is 0 on every paper."""
    return bool(target(cell)) and cell.value == 0


def described(cell: Cell, notation: Notation, words: Wording) -> Text:
    name, slot = "", cell.slot
    if slot:
        is_element = slot.shape.rank and cell.holds != "reference"
        before = cell.address - cell.frame.base - slot.offset
        name = subscripted(slot.name, subscripts_at(before, slot.shape.bounds), notation) if is_element else slot.name
    return words(f".holds.{cell.holds}", name=code(name), value=cell.value)


def ask_cells(problem: Problem, words: Wording) -> Ask:
    run, layouts = problem.run, problem.run.program.layouts
    stack, addresses = run.state.frames, [cell.address for cell in problem.cells]
    blanks = [
        Blank(label=code(f"D[{cell.address}]"), facts={"routine": cell.frame.name}, obvious=is_obvious(cell))
        for cell in problem.cells
    ]
    calls, steps = [stack[0].name, *map(activation_label, run.entries)], []
    for frame, call in zip(stack, calls, strict=True):
        if contents := [described(cell, run.source.notation, words) for cell in problem.cells if cell.frame is frame]:
            steps.append(words(".step", call=call, base=frame.base, contents=words.commas(contents)))
    why = [words(".why"), words(".why-static") if run.convention.has_static_link else ()]
    working: list[Block] = [
        sizes_table(layouts, [*dict.fromkeys(frame.layout for frame in stack)], words, below=True),
        words.prose(*why),
        Bullets(tuple(steps)),
        memory_figure(run.state, words),
    ]
    return Ask(
        NUMBERS,
        blanks,
        {"calls": arrows(calls)},
        working,
        [blank_stack_figure(run.state.free, addresses, words(".caption"))],
        probe=frame_probe("cells", run.convention, addresses=addresses),
    )


KIND = Kind(
    draw,
    filled,
    state,
    parts=[Part(ASKS, 1, ask_cells, short=LEVELS)],
    mistakes=[
        mistake("link-to-caller", link_to_caller),
        mistake("links-swapped", links_swapped),
        mistake("link-holds-own-base", link_holds_own_base, LEVELS, LEVELS),
        mistake("parameters-reversed", parameters_reversed),
        mistake("reference-holds-value", reference_holds_value),
        mistake("one-frame-for-recursion", one_frame_for_recursion, LEVELS, LEVELS),
    ],
    facts=facts,
    study=study,
    identity=lambda problem: problem.run.identity,
)
