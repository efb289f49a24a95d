"""`dynamic-array:allocate`: descriptors, data and `free`, in two frames of one routine that differ in size."""

from collections.abc import Sequence

from examgen.document import Bullets, Text, code
from examgen.exam import Probe
from examgen.generator.kind import HARD, LEVELS, MEDIUM, NUMBERS, Ask, Blank, Draft, Earlier, Facts, Kind, Mistake, Part
from examgen.generator.programs import telling
from examgen.generator.topics.dynamic_array import allocation, placement, statement
from examgen.generator.topics.dynamic_array.allocation import Problem, misshapen, read_off
from examgen.generator.topics.dynamic_array.placement import Placed
from examgen.views.arrays import arrays_figure
from examgen.wording import Wording

BASE, DATA, FIXED = ("base",), ("data",), ("L",)
"""The names of entries. They are no strings, since other entries are named after a program's arrays."""


def facts(problem: Problem, words: Wording) -> Facts:
    older, newer, notation = problem.older, problem.newer, problem.run.source.notation
    widest = max((array for each in problem.stack for array in each.arrays), key=lambda array: array.shape.width)
    return {
        "routine": newer.frame.name,
        "names": words.series(map(code, problem.names)),
        "first": code(problem.names[0]),
        "count": len(problem.names),
        "other": older.frame.number,
        "number": newer.frame.number,
        "shapes": statement.shapes(newer.arrays, notation, words),
        "others": statement.shapes(older.arrays, notation, words),
        "array": code(widest.slot.name),
        "width": widest.shape.width,
        "L": newer.fixed,
        "base": newer.base,
    }


def state(problem: Problem, words: Wording) -> Draft:
    run = problem.run
    addresses = [part.asks for part in KIND.parts if part.ask is not ask_sizes]
    given = [*statement.rules(run, problem.setting, words, addresses), run.listing(), *telling.moment(run, words)]
    return Draft(
        given, [arrays_figure(run.state, run.source.notation, words)], run.source.text, run.stop, switches=run.switches
    )


def _probe(problem: Problem, reads: str, *frames: Placed, arrays: Sequence[str] = ()) -> Probe:
    numbers = [each.frame.number for each in frames]
    return placement.probe(problem.run, reads, numbers=numbers, arrays=arrays or problem.names)


def ask_fixed_part(problem: Problem, words: Wording) -> Ask:
    blanks = [*[Blank(name, code(name)) for name in problem.names], Blank(FIXED, "L")]
    working = [statement.fixed_part_table(problem.run, problem.newer, words)]
    return Ask(NUMBERS, blanks, working=working, probe=_probe(problem, "fixed-part", problem.newer))


def ask_sizes(problem: Problem, words: Wording) -> Ask:
    blanks, steps = [], []
    for placed in (problem.older, problem.newer):
        for array in placed.arrays:
            number, name = placed.frame.number, array.slot.name
            blanks.append(Blank((number, name), words(".label", array=code(name), number=number)))
            declared = statement.with_bounds(array, problem.run.source.notation)
            steps.append(words(".step", number=number, array=declared, size=statement.size_sum(array)))
    probe = _probe(problem, "sizes", problem.older, problem.newer)
    return Ask(NUMBERS, blanks, working=[Bullets(tuple(steps))], probe=probe)


def _frame_blanks(placed: Placed, below: Sequence[Earlier], words: Wording) -> list[Blank]:
    """A frame's addresses. Each moves with all that lies below it."""
    blanks = [Blank(BASE, words("label.base"), moves_with=below)]
    below = [*below, Earlier("fixed-part", FIXED)]
    blanks.append(Blank(DATA, words("label.data", array=code(placed.arrays[0].slot.name)), moves_with=below))
    for name in (array.slot.name for array in placed.arrays):
        below = [*below, Earlier("array-sizes", (placed.frame.number, name))]
        blanks.append(Blank(name, words("label.free-after", array=code(name)), moves_with=below))
    return blanks


def ask_first_frame(problem: Problem, words: Wording) -> Ask:
    *lower, older = stack = problem.stack[: problem.older.frame.number + 1]
    below = [Earlier("fixed-part", FIXED) for each in lower if each.frame.layout is older.frame.layout]
    working = [statement.growth_table(stack, problem.run.source.notation, words)]
    return Ask(NUMBERS, _frame_blanks(older, below, words), working=working, probe=_probe(problem, "allocation", older))


def ask_second_frame(problem: Problem, words: Wording) -> Ask:
    above = problem.stack[problem.older.frame.number + 1 : problem.newer.frame.number + 1]
    blanks = _frame_blanks(problem.newer, [Earlier("first-frame", problem.names[-1])], words)
    working = [statement.growth_table(above, problem.run.source.notation, words)]
    return Ask(NUMBERS, blanks, {"end": problem.older.end}, working, probe=_probe(problem, "allocation", problem.newer))


def _descriptor_labels(fields: Sequence[str], rank: int, words: Wording) -> list[Text]:
    ends = ("lower", "upper") if rank == 1 else ("lower-of", "upper-of")
    bounds = [words(f".label.{end}", dimension=dimension) for dimension in range(1, rank + 1) for end in ends]
    return [label for field in fields for label in (bounds if field == "bounds" else [words(f".label.{field}")])]


def ask_descriptor(problem: Problem, words: Wording) -> Ask:
    run, array = problem.run, problem.newer.arrays[problem.described]
    labels = _descriptor_labels(run.convention.descriptor, array.shape.rank, words)
    address = run.convention.descriptor_offset("address", array.shape.rank)
    data, start = Earlier("second-frame", [DATA, *problem.names][problem.described]), problem.newer.base + array.offset
    blanks = [Blank(at, label, moves_with=[data] if at == address else ()) for at, label in enumerate(labels)]
    known: Facts = {
        "described": code(array.slot.name),
        "shape": statement.with_bounds(array, run.source.notation),
        "address": array.address,
        "start": start,
        "last": start + array.slot.size - 1,
    }
    return Ask(NUMBERS, blanks, known, probe=_probe(problem, "descriptor", problem.newer, arrays=[array.slot.name]))


def ask_return(problem: Problem, words: Wording) -> Ask:
    newer = problem.newer
    caller = Earlier("first-frame", BASE if newer.frame.caller is problem.older.frame else problem.names[-1])
    blanks = [
        Blank("current", code("current"), moves_with=[caller]),
        Blank("free", code("free"), moves_with=[Earlier("second-frame", BASE)]),
    ]
    current, free = allocation.after_return(problem.stack, newer)
    known = {"caller": newer.frame.number - 1, "current": current, "free": free}
    variant = "below-header" if newer.frame.layout.below else "in-frame"
    return Ask(NUMBERS, blanks, known, variant=variant, probe=_probe(problem, "after-return", newer))


KIND = Kind(
    allocation.draw,
    allocation.solve,
    state,
    parts=[
        Part("fixed-part", 1.5, ask_fixed_part),
        Part("array-sizes", 2, ask_sizes, short=LEVELS),
        Part("first-frame", 2, ask_first_frame),
        Part("second-frame", 2, ask_second_frame, short=LEVELS),
        Part("descriptor", 1.5, ask_descriptor),
        Part("after-return", 1, ask_return),
    ],
    mistakes=[
        Mistake("data-in-fixed-part", lambda it: read_off(it, placement.data_in_fixed_part(it.stack)), LEVELS),
        Mistake("data-overlaid", lambda it: read_off(it, placement.data_overlaid(it.stack)), short=LEVELS),
        Mistake("extent-one-short", lambda it: misshapen(it, placement.one_short), LEVELS, LEVELS),
        Mistake("lower-bound-ignored", lambda it: misshapen(it, placement.from_one), LEVELS, LEVELS),
        Mistake("element-size-forgotten", lambda it: misshapen(it, placement.one_cell_each), MEDIUM + HARD, LEVELS),
        Mistake("other-descriptor", allocation.other_descriptor, LEVELS, LEVELS),
        Mistake("data-not-released", allocation.data_not_released, LEVELS),
    ],
    facts=facts,
    study=allocation.study,
    identity=lambda problem: problem.run.identity,
)
