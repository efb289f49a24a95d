"""`frame-layout:memory`: the bases, the registers and the cells of `D` at a stop."""

from typing import Any

from examgen.document import Block, Bullets, arrows, code, table
from examgen.exam import Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NEVER,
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
from examgen.generator.programs.frame_probes import frame_probe
from examgen.generator.topics.frame_layout import beliefs, frames
from examgen.generator.topics.frame_layout.beliefs import Placement
from examgen.generator.topics.frame_layout.cells import in_newest_frame
from examgen.generator.topics.frame_layout.sizes import size_facts, sizes_table, stack_rules
from examgen.generator.topics.frame_layout.stopped import Problem, draw, study
from examgen.model.stack.events import Called
from examgen.model.stack.memory import Frame, Place
from examgen.views.activations import activation_label
from examgen.views.memory import memory_figure
from examgen.views.trace import trace_table
from examgen.wording import Wording

REGISTERS = ("current", "free")


def answers(problem: Problem, placement: Placement, values: list[int] | None = None) -> Answers:
    held = zip(problem.cells, values or map(problem.value, problem.cells), strict=True)
    return {
        "frame-bases": list(dict.fromkeys(placement.bases.values())),
        "registers": [placement.bases[problem.stack[-1]], placement.free],
        "address-cells": [
            *(placement.bases[frame] for frame in problem.links.values()),
            *map(placement.address, problem.references.values()),
        ],
        "variable-cells": [entry for place, value in held for entry in (placement.address(place), value)],
    }


def solve(problem: Problem) -> Answers:
    found = answers(problem, beliefs.as_run(problem.run.state))
    if not problem.lent_array:
        return found
    copying = beliefs.stacked(problem.stack, beliefs.Copying(problem.layouts, problem.lent_array[1].declaration))
    return {**found, "copied-array": [copying.bases[problem.stack[-1]], copying.free]}


def copy_as_reference(problem: Problem) -> Answers:
    return {"copied-array": [problem.stack[-1].base, problem.run.state.free]}


def returned_frames_kept(problem: Problem) -> Answers:
    made = [event.frame for event in problem.run.events(Called, before_stop=True)]
    return answers(problem, beliefs.stacked(made, problem.layouts))


def one_frame_for_recursion(problem: Problem) -> Answers:
    newest = [(in_newest_frame(problem.run, place), problem.value(place)) for place in problem.cells]
    values = [own if value is None else value for value, own in newest]
    return answers(problem, beliefs.shared(problem.stack, problem.layouts), values)


def reference_holds_value(problem: Problem) -> Answers:
    held = [
        place.address if place.shape.rank or type(problem.value(place)) is not int else problem.value(place)
        for place in problem.references.values()
    ]
    return {"address-cells": [*(frame.base for frame in problem.links.values()), *held]}


def facts(problem: Problem, words: Wording) -> Facts:
    run, stack = problem.run, problem.stack
    known = size_facts(problem.layouts, *(frame.layout for frame in stack)) | frames.recursion_facts(stack)
    if gone := _returned(problem):
        known |= {"returned": gone.frame.name, "line": run.source.line(gone.call)}
    return known


def _returned(problem: Problem) -> Called | None:
    made = problem.run.events(Called, before_stop=True)
    return next((each for each in made if each.frame not in problem.stack), None)


def state(problem: Problem, words: Wording) -> Draft:
    run = problem.run
    assert run.stop
    moment = words.paragraph("moment", line=run.stop.line, hit=run.stop.hit)
    rules = stack_rules(problem.layouts, problem.setting, words)
    return Draft(
        [*rules, run.listing(), moment],
        [memory_figure(run.state, words)],
        run.source.text,
        run.stop,
        switches=run.switches,
    )


def probe(problem: Problem, reads: str, **asked: Any) -> Probe:
    return frame_probe("stack-memory", problem.run.convention, reads=reads, **asked)


def ask_bases(problem: Problem, words: Wording) -> Ask:
    stack = problem.stack
    calls = arrows([stack[0].name, *map(activation_label, problem.run.entries)])
    gone = words(".returned") if _returned(problem) else ()
    return Ask(
        NUMBERS,
        [Blank(frame, obvious=not frame.number) for frame in stack],
        {"main": stack[0].name},
        [
            words.prose(words(".calls", calls=calls), gone, words(f".why.{problem.run.convention.parameters}")),
            sizes_table(problem.layouts, [*dict.fromkeys(frame.layout for frame in stack)], words, below=False),
            table(
                [words("stack.routine"), *(each.name for each in stack)],
                [words(".base"), *(each.base for each in stack)],
            ),
        ],
        also=[[frame.base for frame in stack[1:]]],
        probe=probe(problem, "bases"),
    )


def ask_registers(problem: Problem, words: Wording) -> Ask:
    top = problem.stack[-1]
    blanks = [Blank(name, code(name), moves_with=_with_base(top)) for name in REGISTERS]
    known: Facts = {"routine": top.name, "base": top.base, "size": top.layout.size, "free": problem.run.state.free}
    return Ask(NUMBERS, blanks, known, probe=probe(problem, "registers"))


def ask_addresses(problem: Problem, words: Wording) -> Ask:
    blanks, named, steps = [], [], []
    for cell, frame in problem.links.items():
        blanks.append(Blank(label=words.term(cell), moves_with=_with_base(frame)))
        named.append(words(".link", cell=words.term(cell)))
        steps.append(words(f".{cell}", whose=frames.whose(frame, problem.stack, words), base=frame.base))
    for slot, place in problem.references.items():
        blanks.append(Blank(label=code(slot.name), moves_with=_with_base(place.frame)))
        named.append(words(".parameter", name=code(slot.name)))
        steps.append(words(".reference", parameter=code(slot.name), **_place_facts(problem, place, words)))
    checked = probe(problem, "top-cells", links=[*problem.links], parameters=[slot.name for slot in problem.references])
    return Ask(NUMBERS, blanks, {"cells": words.series(named)}, [Bullets(tuple(steps))], probe=checked)


def ask_variables(problem: Problem, words: Wording) -> Ask:
    run, blanks, named, steps = problem.run, list[Blank](), [], []
    for place in problem.cells:
        cell = words.knowing(_place_facts(problem, place, words))
        blanks += Blank(label=cell(".address"), moves_with=_with_base(place.frame)), Blank(label=cell(".value"))
        named.append(cell(".cell"))
        steps.append(cell(".step", value=problem.value(place)))
    trace = trace_table(run.source, run.trace[: run.events_before_stop], words)
    working: list[Block] = [Bullets(tuple(steps)), words.prose(words(".trace"), words("trace.legend")), trace]
    checked = probe(problem, "variables", variables=[_pointer_to(problem, place) for place in problem.cells])
    return Ask(NUMBERS, blanks, {"cells": words.series(named)}, working, probe=checked)


def ask_copied(problem: Problem, words: Wording) -> Ask:
    assert problem.lent_array
    (layout, slot), state = problem.lent_array, problem.run.state
    current, free = solve(problem)["copied-array"]
    known: Facts = {
        "name": code(slot.name),
        "routine": layout.routine.name,
        "size": slot.shape.size,
        "more": slot.shape.size - 1,
        "count": sum(frame.layout is layout for frame in problem.stack),
        "under": (int(current) - state.frames[-1].base) // (slot.shape.size - 1),
        "base": state.frames[-1].base,
        "free": state.free,
        "new_base": current,
        "new_free": free,
    }
    blanks = [Blank(label=code(name), moves_with=[Earlier("registers", name)]) for name in REGISTERS]
    return Ask(NUMBERS, blanks, known, probe=probe(problem, "copied", parameter=(layout.routine.name, slot.name)))


def _pointer_to(problem: Problem, place: Place) -> tuple[str, int, str, tuple[int, ...]]:
    assert place.frame
    return place.frame.name, frames.turn_of(place.frame, problem.stack), place.name, place.subscripts


def _place_facts(problem: Problem, place: Place, words: Wording) -> Facts:
    assert place.frame
    offset = place.address - place.frame.base
    return {
        "name": frames.spelled(place, problem.run.source),
        "whose": frames.whose(place.frame, problem.stack, words),
        "sum": f"{place.frame.base} {'−' if offset < 0 else '+'} {abs(offset)} = {place.address}",
    }


def _with_base(frame: Frame | None) -> list[Earlier]:
    return [Earlier("frame-bases", frame)] if frame else []


TRAPS = {"header-forgotten": (LEVELS, LEVELS), "reference-as-array": (MEDIUM + HARD, NEVER)}
KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("frame-bases", 2.5, ask_bases, short=LEVELS),
        Part("registers", 1.5, ask_registers),
        Part("address-cells", 2, ask_addresses),
        Part("variable-cells", 2.5, ask_variables, short=LEVELS),
        Part("copied-array", 1.5, ask_copied, full=MEDIUM + HARD),
    ],
    mistakes=[
        *beliefs.sizing_mistakes(
            lambda problem: problem.layouts,
            lambda problem, layouts: answers(problem, beliefs.stacked(problem.stack, layouts)),
            TRAPS,
        ),
        Mistake("returned-frames-kept", returned_frames_kept, MEDIUM + HARD),
        Mistake("one-frame-for-recursion", one_frame_for_recursion, HARD, LEVELS),
        Mistake("reference-holds-value", reference_holds_value, MEDIUM + HARD),
        Mistake("copy-as-reference", copy_as_reference, MEDIUM + HARD),
    ],
    facts=facts,
    study=study,
    identity=lambda problem: problem.run.identity,
)
