"""`frame-layout:offsets`: the offsets in one frame, the size of every frame, and an element's offset and address."""

from random import Random
from typing import Any

from msgspec import Struct

from examgen.document import Listing, Text, arrows, code
from examgen.errors import Message
from examgen.exam import Probe, Stop
from examgen.generator.kind import (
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
    Setting,
    Unfit,
)
from examgen.generator.programs.building import printed
from examgen.generator.programs.frame_probes import frame_probe
from examgen.generator.topics.frame_layout import beliefs, frames
from examgen.generator.topics.frame_layout.cells import places_used
from examgen.generator.topics.frame_layout.declarations import Declarer, declarations_listing
from examgen.generator.topics.frame_layout.sizes import size_facts, sizes_ask, stack_rules
from examgen.model.language.resolver import Resolution
from examgen.model.language.source import Source
from examgen.model.stack.layout import Layout, Layouts, Slot
from examgen.model.stack.memory import Frame, Place, elements_before, extents
from examgen.model.stack.rules import USUAL
from examgen.model.stack.switches import switches_of
from examgen.views.convention import is_reference
from examgen.views.layout import layouts_figure, offsets_figure
from examgen.views.values import signed
from examgen.wording import Wording


class Problem(Struct, frozen=True):
    setting: Setting
    layouts: Layouts
    stack: tuple[Frame, ...]
    frame: Frame
    """The one whose offsets are asked for."""
    element: Place
    """An element of one of its arrays."""
    stop: Stop | None = None
    """When a teacher's program has that stack. A generated one has no statements."""

    @property
    def source(self) -> Source:
        return self.layouts.resolution.source

    @property
    def slots(self) -> tuple[Slot, ...]:
        return self.frame.layout.slots

    @property
    def array(self) -> Slot:
        return self.frame.layout.named[self.source.fold(self.element.name)]


def draw(random: Random, setting: Setting) -> Problem:
    source = printed(Declarer(random, setting).program(), setting.syntax)
    layouts = Layouts(Resolution(source), setting.convention, USUAL)
    main, *routines = layouts.values()
    asked = max(routines, key=lambda layout: len(layout.slots))
    stack = _stack([main, *_calls(asked, routines, random)])
    frame = [each for each in stack if each.layout is asked][-1]
    array = max(random.sample(asked.variables, len(asked.variables)), key=lambda slot: slot.shape.rank)
    subscripts = tuple(random.randint(lower + 1, upper) for lower, upper in array.shape.bounds)
    whole = Place([], frame.base + array.offset, array.shape, array.name, frame)
    return Problem(setting, layouts, stack, frame, whole.element(subscripts, by_rows=True))


def _calls(asked: Layout, routines: list[Layout], random: Random) -> list[Layout]:
    """Calls that could be in progress. A routine calls itself, one inside it, or one that is declared before it."""
    if len(routines) == 1:
        return [asked] * random.randint(1, 3)
    first, second = routines if routines[1].depth > routines[0].depth else routines[::-1]
    repeats = random.choice(((1, 1), (2, 1), (3, 1)) if first is asked else ((1, 1), (1, 2), (2, 1)))
    return [first] * repeats[0] + [second] * repeats[1]


def _stack(layouts: list[Layout]) -> tuple[Frame, ...]:
    stack, free = [], 0
    for number, layout in enumerate(layouts):
        stack.append(Frame(number, layout, free + layout.below))
        free += beliefs.cells(layout)
    return tuple(stack)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Picks the frame of the stop that has an array and declares most, and an element that the program uses."""
    run = frames.run_to_stop(source, setting, stop)
    elements = [
        (place.frame, place) for place in places_used(run) if place.subscripts and place.frame and place.frame.number
    ]
    if not elements:
        raise Unfit(Message("no routine that is running at the stop uses an array of its own"))
    random.shuffle(elements)
    frame, element = max(elements, key=lambda each: (len(each[0].layout.named), len(each[1].subscripts)))
    return Problem(setting, run.program.layouts, run.state.frames, frame, element, run.stop)


def answers(problem: Problem, layouts: Layouts) -> Answers:
    return {
        "offsets": [layouts.slots[slot.declaration].offset for slot in problem.slots],
        "frame-sizes": [layout.size for layout in layouts.values()],
        "element-offset": [beliefs.offset_of(problem.element, layouts)],
        "element-address": [beliefs.stacked(problem.stack, layouts).address(problem.element)],
    }


def lower_bound_ignored(problem: Problem) -> Answers:
    shape = problem.array.shape
    from_zero = tuple((0, extent - 1) for extent in extents(shape.bounds))
    offset = problem.array.offset + shape.width * elements_before(problem.element.subscripts, from_zero)
    return {"element-offset": [offset], "element-address": [problem.frame.base + offset]}


def facts(problem: Problem, words: Wording) -> Facts:
    return {
        **size_facts(problem.layouts, problem.frame.layout),
        "routine": problem.frame.name,
        "element": frames.spelled(problem.element, problem.source),
        "name": code(problem.array.name),
        "first": ", ".join(str(lower) for lower, _ in problem.array.shape.bounds),
        "start": problem.array.offset,
        "at": problem.element.address - problem.frame.base,
    }


def state(problem: Problem, words: Wording) -> Draft:
    rules, source = stack_rules(problem.layouts, problem.setting, words), problem.source
    if not problem.stop:
        return Draft([*rules, declarations_listing(source)])
    listing = Listing(source.text, source.notation, numbered=True)
    switches = switches_of(problem.layouts.convention, problem.layouts.rules)
    return Draft([*rules, listing], (), source.text, problem.stop, switches)


def probe(problem: Problem, reads: str, **asked: Any) -> Probe:
    return frame_probe("frame-offsets", problem.layouts.convention, reads=reads, **asked)


def ask_offsets(problem: Problem, words: Wording) -> Ask:
    """Until the first item of several cells has been passed, the offsets only count on from the header."""
    slots = problem.slots
    counted = next((at for at, slot in enumerate(slots) if slot.size > 1), 0)
    blanks = [Blank(slot, code(slot.name), obvious=at <= counted) for at, slot in enumerate(slots)]
    notes = words.prose(words(".why"), *(_size_note(slot, problem, words) for slot in slots))
    figure = offsets_figure(problem.layouts, problem.frame.layout, words)
    checked = probe(problem, "offsets", routine=problem.frame.name, items=[slot.name for slot in slots])
    return Ask(NUMBERS, blanks, working=[notes, figure], probe=checked)


def _size_note(slot: Slot, problem: Problem, words: Wording) -> Text:
    """Why the slot has its size, unless it is a plain integer."""
    shape, name = slot.shape, code(slot.name)
    if is_reference(slot):
        return words(".reference", name=name)
    if shape.size == 1:
        return ()
    factors = [
        str(upper + 1) if problem.source.notation == "c" and not lower else f"({upper} − {signed(lower)} + 1)"
        for lower, upper in shape.bounds
    ]
    factors += [str(shape.width)] * (shape.width > 1)
    product = " × ".join(factors) if len(factors) > 1 else _unbracketed(factors[0])
    return words(".size", name=name, count=_equation(product, shape.size))


def ask_sizes(problem: Problem, words: Wording) -> Ask:
    last = problem.slots[-1]
    follows = {problem.frame.layout: Earlier("offsets", last)} if last.offset >= 0 else {}
    return sizes_ask(problem.layouts, words, below=False, follows=follows)


def ask_element(problem: Problem, words: Wording) -> Ask:
    shape, subscripts = problem.array.shape, problem.element.subscripts
    steps = []
    for index, (subscript, (lower, _)) in enumerate(zip(subscripts, shape.bounds, strict=True)):
        distance = f"({subscript} − {signed(lower)})" if lower else str(subscript)
        steps.append(" × ".join([distance, *map(str, extents(shape.bounds[index + 1 :]))]))
    before = elements_before(subscripts, shape.bounds)
    count = _equation(" + ".join(steps) if len(steps) > 1 else _unbracketed(steps[0]), before)
    blank = Blank(moves_with=[Earlier("offsets", problem.array)])
    checked = probe(problem, "element-offset", routine=problem.frame.name, element=(problem.element.name, subscripts))
    return Ask(NUMBER, [blank], {"count": count, "before": before, "cells": before * shape.width}, probe=checked)


def ask_address(problem: Problem, words: Wording) -> Ask:
    stack, frame, stop = problem.stack, problem.frame, problem.stop
    under = [each.layout for each in stack[: frame.number]]
    summands = [*(count for layout in under for count in (layout.below, layout.size)), frame.layout.below]
    known: Facts = {
        "calls": arrows(each.name for each in stack),
        "whose": frames.whose(frame, stack, words),
        "sum": _equation(" + ".join(map(str, filter(None, summands))), frame.base),
        "to": problem.element.address,
        **({"line": stop.line, "hit": stop.hit} if stop else {}),
    }
    blank = Blank(moves_with=[*(Earlier("frame-sizes", layout) for layout in under), Earlier("element-offset")])
    placed = [(each.layout, each.base) for each in stack[: frame.number + 1]]
    figure = layouts_figure(problem.layouts, placed, words(".caption"), words)
    calls = [layout.routine.name for layout, _ in placed]
    checked = probe(problem, "element-address", calls=calls, element=(problem.element.name, problem.element.subscripts))
    return Ask(NUMBER, [blank], known, [figure], variant="stop" if stop else "", probe=checked)


def _equation(working: str, result: int) -> str:
    return working if working == str(result) else f"{working} = {result}"


def _unbracketed(term: str) -> str:
    return term.removeprefix("(").removesuffix(")")


TRAPS = {
    "header-forgotten": (LEVELS, LEVELS),
    "reference-as-array": (MEDIUM + HARD, MEDIUM),
    "width-ignored": (HARD, NEVER),
}
KIND = Kind(
    draw,
    lambda problem: answers(problem, problem.layouts),
    state,
    parts=[
        Part("offsets", 4, ask_offsets, short=LEVELS),
        Part("frame-sizes", 3, ask_sizes),
        Part("element-offset", 1.5, ask_element),
        Part("element-address", 1.5, ask_address, short=LEVELS),
    ],
    mistakes=[
        *beliefs.sizing_mistakes(lambda problem: problem.layouts, answers, TRAPS, beliefs.SIZINGS),
        Mistake("lower-bound-ignored", lower_bound_ignored),
    ],
    facts=facts,
    study=study,
    identity=lambda problem: f"{problem.source.text} {problem.stop}",
)
