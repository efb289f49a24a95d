"""`dynamic-array:element`: from a frame to a descriptor, to the data, and to one element in it."""

from random import Random

from msgspec.structs import replace

from examgen.document import Block, Bullets, arrows, code
from examgen.exam import Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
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
    Needed,
    Part,
    Setting,
)
from examgen.generator.programs.running import is_nested
from examgen.generator.topics.dynamic_array import access, own, placement, statement
from examgen.generator.topics.dynamic_array.access import Access
from examgen.generator.topics.dynamic_array.placement import Placed, Reshape, Stack
from examgen.generator.topics.dynamic_array.programs import accessing_program
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.language.subset import beyond_integers
from examgen.model.stack.memory import elements_before
from examgen.views.arrays import arrays_figure
from examgen.views.stack import frames_table
from examgen.views.trace import trace_table
from examgen.views.values import subscripted
from examgen.wording import Wording


def draw(random: Random, setting: Setting) -> Access:
    may_ask_output = not setting.short or bool(setting.parts)
    return access.named(accessing_program(random, setting), setting, access.draw_order(setting, random), may_ask_output)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Access:
    if not source.is_typed:
        return access.study(source, stop, setting, random)
    problem = own.study(source, stop, setting)
    if problem.is_fixed or problem.array.shape.rank == 1 or beyond_integers(source):
        return problem
    is_plain = stop and isinstance(source.statement_on(stop.line), s.Assign)
    return access.study(source, stop, setting, random) if is_plain else problem


def solve(problem: Access) -> Answers:
    answers = dict(read_off(problem, problem.holder, problem.by_rows))
    answers["element-address"] = [problem.element.address]
    if problem.is_fixed:
        del answers["descriptor-address"]
    if problem.array.shape.rank == 1:
        del answers["other-order"]
    return answers | ({"output": problem.run.output} if problem.run.output else {})


def read_off(problem: Access, holder: Placed, by_rows: bool) -> Answers:
    """The answers that a frame gives, whether it is the true one or not."""
    array = problem.within(holder)
    before, otherwise = (
        elements_before(problem.element.subscripts, array.shape.bounds, each) for each in (by_rows, not by_rows)
    )
    return {
        "descriptor-address": [holder.base, holder.base + array.offset],
        "data-address": [array.address],
        "elements-before": [before],
        "element-address": [array.address + array.shape.width * before],
        "other-order": [array.address + array.shape.width * otherwise],
    }


def on_stack(problem: Access, stack: Stack) -> Answers:
    return read_off(problem, stack[problem.holder.frame.number], problem.by_rows)


def misshapen(problem: Access, reshape: Reshape) -> Answers:
    if problem.is_fixed:
        problem = replace(problem, array=problem.array._replace(shape=reshape(problem.array)))
    return on_stack(problem, placement.reshaped(problem.stack, reshape))


def twin(problem: Access) -> Placed | None:
    """The newest other frame that has the array."""
    holder = problem.holder
    alike = [each for each in problem.stack if each.frame.layout is holder.frame.layout and each is not holder]
    return next((each for each in reversed(alike) if len(each.arrays) == len(holder.arrays)), None)


def other_descriptor(problem: Access) -> Answers:
    other = twin(problem)
    return read_off(problem, other, problem.by_rows) if other and not problem.is_fixed else {}


def facts(problem: Access, words: Wording) -> Facts:
    holder, other = problem.holder, twin(problem) or problem.holder
    return access.facts(problem, words) | {
        "other": other.frame.number,
        "others": statement.shapes([problem.within(other)], problem.run.source.notation, words),
        "base": holder.base,
        "at": problem.array.offset,
        "data": problem.array.address,
    }


def state(problem: Access, words: Wording) -> Draft:
    run = problem.run
    assert run.stop
    to_field = isinstance(getattr(run.source.statement_on(run.stop.line), "target", None), s.Field)
    is_one_call = problem.is_named and len(problem.stack) == 2
    if problem.is_named:
        moment = ["moment"] if is_one_call else ["moment", "stack-then"]
    else:
        moment = ["assigned-field" if to_field else "assigned", "stack.moment"]
    order = ["rules.order"] if problem.array.shape.rank > 1 else []
    addresses = ("descriptor-address", "data-address", "element-address", "other-order")
    given: list[Block | Needed] = [
        *([words.rule("static-scope")] if is_nested(run.source) or not problem.is_named else []),
        *statement.rules(run, problem.setting, words, addresses),
        run.listing(),
        words.prose(*map(words, order + moment)),
        *([] if is_one_call else [frames_table(run.state.frames, words)]),
    ]
    return Draft(
        given, [arrays_figure(run.state, run.source.notation, words)], run.source.text, run.stop, switches=run.switches
    )


def _way_to_frame(problem: Access, words: Wording) -> list[Block]:
    """The frames below the one with the array, and the fixed part of that."""
    below = problem.stack[: problem.holder.frame.number]
    growth = [statement.growth_table(below, problem.run.source.notation, words)] if below else []
    return [*growth, statement.fixed_part_table(problem.run, problem.holder, words)]


def ask_descriptor(problem: Access, words: Wording) -> Ask:
    holder, running = problem.holder, problem.run.state.running
    path = arrows(each.number for each in running.chain() if each.number >= holder.frame.number)
    reach = words(".local") if holder.frame is running else words(".linked", user=running.name, path=path)
    blanks = [Blank("base", words("label.base")), Blank("descriptor", words(".label"))]
    known: Facts = {"reach": reach, "start": holder.base + problem.array.offset}
    probe = placement.probe(problem.run, "descriptor-address")
    return Ask(NUMBERS, blanks, known, _way_to_frame(problem, words), probe=probe)


def ask_data(problem: Access, words: Wording) -> Ask:
    probe = placement.probe(problem.run, "data-address")
    if problem.is_fixed:
        return Ask(NUMBER, working=_way_to_frame(problem, words), variant="fixed", probe=probe)
    holder = problem.holder
    ahead = [array.shape.size for array in holder.arrays if array.address < problem.array.address]
    known = {"sum": " + ".join(map(str, [holder.base, holder.fixed, *ahead]))}
    blank = Blank(moves_with=[Earlier("descriptor-address", "base")])
    return Ask(NUMBER, [blank], known, variant="semi-dynamic", probe=probe)


def ask_count(problem: Access, words: Wording) -> Ask:
    by_rows = problem.by_rows
    probe = placement.probe(problem.run, "elements-before", by_rows=by_rows)
    known = {"counting": access.counting(problem, by_rows)}
    return Ask(NUMBER, facts=known, working=access.grid(problem, by_rows, words), probe=probe)


def ask_address(problem: Access, _: Wording) -> Ask:
    array, address = problem.array, problem.element.address
    blank = Blank(moves_with=[Earlier("data-address"), Earlier("elements-before", weight=array.shape.width)])
    known = {"before": (address - array.address) // array.shape.width, "address": address}
    return Ask(NUMBER, [blank], known, probe=placement.probe(problem.run, "element-address", by_rows=problem.by_rows))


def ask_other_order(problem: Access, words: Wording) -> Ask:
    by_rows, (address,) = not problem.by_rows, solve(problem)["other-order"]
    known: Facts = {"counting": access.counting(problem, by_rows), "address": address}
    blank, grid = Blank(moves_with=[Earlier("data-address")]), access.grid(problem, by_rows, words)
    probe = placement.probe(problem.run, "element-address", by_rows=by_rows)
    return Ask(NUMBER, [blank], known, grid, builds_on=["elements-before"], probe=probe)


def ask_output(problem: Access, words: Wording) -> Ask:
    """A teacher's program is traced. A generated one is explained: each call writes its table's last element."""
    run, name = problem.run, problem.array.slot.name
    probe = run.typed_probe() or placement.probe(run, "output")
    if not problem.is_named:
        traced: list[Block] = [words.paragraph("trace.legend"), trace_table(run.source, run.trace, words)]
        return Ask(NUMBERS, working=traced, probe=probe)
    steps = []
    for call, value in zip([each for each in reversed(problem.stack) if each.arrays], run.output, strict=True):
        last = subscripted(name, [upper for _, upper in problem.within(call).shape.bounds], run.source.notation)
        steps.append(words(".step", number=call.frame.number, last=code(last), value=value))
    why = words.prose(words(f".why.{problem.holder.frame.name}"), words(".when"))
    return Ask(NUMBERS, working=[why, Bullets(tuple(steps))], probe=probe)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("descriptor-address", 2, ask_descriptor),
        Part("data-address", 2, ask_data),
        Part("elements-before", 1.5, ask_count, short=LEVELS),
        Part("element-address", 1.5, ask_address, short=LEVELS),
        Part("other-order", 2, ask_other_order),
        Part("output", 1, ask_output),
    ],
    mistakes=[
        Mistake("data-in-fixed-part", lambda it: on_stack(it, placement.data_in_fixed_part(it.stack)), LEVELS),
        Mistake("data-overlaid", lambda it: on_stack(it, placement.data_overlaid(it.stack))),
        Mistake("extent-one-short", lambda it: misshapen(it, placement.one_short), LEVELS, LEVELS),
        Mistake("lower-bound-ignored", lambda it: misshapen(it, placement.from_zero), LEVELS, LEVELS),
        Mistake("element-size-forgotten", lambda it: misshapen(it, placement.one_cell_each), MEDIUM + HARD, LEVELS),
        Mistake("rows-for-columns", lambda it: read_off(it, it.holder, not it.by_rows), LEVELS, LEVELS),
        Mistake("other-descriptor", other_descriptor, MEDIUM + HARD),
    ],
    facts=facts,
    study=study,
    identity=lambda problem: f"{problem.run.identity} {problem.by_rows}",
)
