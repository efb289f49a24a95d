"""`call-sequence:trace`: the new header and the registers, after a call and after its return."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from examgen.document import Block, Bullets, arrows, code, table
from examgen.exam import Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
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
from examgen.generator.programs.building import nesting
from examgen.generator.programs.frame_probes import frame_probe
from examgen.generator.topics.call_sequence import beliefs
from examgen.generator.topics.call_sequence.beliefs import Belief, unchanged
from examgen.generator.topics.call_sequence.figures import headers_figure, steps_table
from examgen.generator.topics.call_sequence.problem import Problem, draw, study
from examgen.generator.topics.call_sequence.rules import machine
from examgen.model.stack.convention import HeaderCell
from examgen.model.stack.sequences import REGISTERS, Store, call_roles, return_sequence
from examgen.views.convention import frame_rule, size_rules
from examgen.wording import Wording


def saved_cells(problem: Problem) -> list[HeaderCell]:
    convention = problem.run.convention
    return [cell for cell in convention.header if cell in call_roles(convention)]


def read_off(problem: Problem, moments: dict[str, Store]) -> Answers:
    base = problem.before["free"]
    header = [moments["after-call"][base + problem.run.convention.offset(cell)] for cell in saved_cells(problem)]
    return {"header": header, **{asks: [store[each] for each in REGISTERS] for asks, store in moments.items()}}


def solve(problem: Problem) -> Answers:
    return read_off(problem, problem.stores)


def believing(problem: Problem, call: Belief = unchanged, return_: Belief = unchanged) -> Answers:
    return read_off(problem, problem.stores_if(call, return_))


def header_forgotten(problem: Problem) -> Answers:
    return {} if problem.shows_size else believing(problem, beliefs.off_by("free", -len(problem.run.convention.header)))


def current_moved_early(problem: Problem) -> Answers:
    wrong = believing(problem, beliefs.new_base_saved)
    return {asks: wrong[asks] for asks in ("header", "after-return")}


def frame_kept(problem: Problem) -> Answers:
    """`free` stays above the frame that has returned."""
    moments = dict(problem.stores)
    top = moments.pop("after-call")["free"]
    return {asks: [store["current"], top, store["ip"]] for asks, store in moments.items()}


def facts(problem: Problem, words: Wording) -> Facts:
    run, (caller, callee) = problem.run, problem.frames[-2:]
    first, length = problem.before["ip"], len(problem.call)
    whom = "itself" if caller.layout is callee.layout else "other"
    assert callee.parent
    return {
        "line": run.source.line(problem.entry.call),
        "caller": caller.name,
        "callee": callee.name,
        "calling": words(f"code.calling.{whom}", caller=caller.name, callee=callee.name),
        "parent": callee.parent.name,
        "first": first,
        "length": length,
        "last": first + length - 1,
        "next": first + length,
        "start": problem.starts[callee.layout.routine],
        "old": caller.base,
        "base": callee.base,
        "size": callee.layout.size,
        "top": callee.base + callee.layout.size,
        "header": len(run.convention.header),
    }


def state(problem: Problem, words: Wording) -> Draft:
    run, convention = problem.run, problem.run.convention
    frame = [] if problem.shows_size else [frame_rule(convention, words), *size_rules(run.program.layouts, words)]
    rules = machine(problem.setting, convention, words, *frame)
    solution: list[Block] = [words.paragraph("code.run"), steps_table(problem.call, problem.before, convention, words)]
    if problem.is_sketch:
        return Draft([*rules, *sketch(problem, words)], solution)
    after = headers_figure(problem, problem.stores["after-call"], "after", words)
    return Draft([*rules, *whole(problem, words)], [*solution, after], run.source.text, switches=run.switches)


def whole(problem: Problem, words: Wording) -> Iterator[Block]:
    yield problem.run.listing()
    yield table(
        [words("stack.routine"), *(routine.name for routine in problem.starts)],
        [words("code.start"), *problem.starts.values()],
    )
    yield words.prose(words("code.call"), words("code.sequence"), words("size.given") if problem.shows_size else ())
    yield headers_figure(problem, problem.before, "before", words)


def sketch(problem: Problem, words: Wording) -> Iterator[Block]:
    source, frames = problem.run.source, problem.frames[:-1]
    yield words.paragraph("code.sketch")
    yield nesting(source.program, source.notation, with_variables=True)
    yield table(
        [words("stack.frame"), *(frame.name for frame in frames)],
        [words("column.base"), *(frame.base for frame in frames)],
    )
    yield words.prose(words("code.sketched-call"), words("code.sequence"))


def probe(asks: str, problem: Problem) -> Probe:
    """What the paper shows. A sketch has no headers, and the size is there only if it is not to be counted."""
    run, rule, before, layout = problem.run, problem.run.convention, problem.before, problem.entry.frame.layout
    cells = range(0 if problem.is_sketch else len(rule.header))
    given: dict[str, Any] = {
        "reads": asks,
        "frames": [[it.name, it.base, *[before.get(it.base + at) for at in cells]] for it in problem.frames[:-1]],
        "free": before["free"],
        "line": run.source.line(problem.entry.call),
        "callee": layout.routine.name,
        "start": problem.starts[layout.routine],
        "first": before["ip"],
        "length": len(call_roles(rule)),
    }
    if problem.shows_size:
        given["size"] = layout.size
    return frame_probe("sequence-trace", rule, **given)


def ask_header(problem: Problem, words: Wording) -> Ask:
    cells, path = saved_cells(problem), problem.frames[-2].chain()[: problem.hops + 1]
    found: Facts = {
        "links": problem.hops,
        "path": arrows(frame.base for frame in path),
        "count": len(problem.entry.frame.layout.parameters),
    }
    reasons = Bullets(tuple([words(f".{cell}", **found) for cell in cells]))
    blanks = [Blank(cell, words.term(cell)) for cell in cells]
    return Ask(
        NUMBERS,
        blanks,
        {"cells": words.series(blank.label for blank in blanks)},
        [reasons],
        probe=probe("header", problem),
    )


def ask_after_call(problem: Problem, words: Wording) -> Ask:
    temporaries, layout = problem.run.convention.temporaries, problem.entry.frame.layout
    cells = [words("size.header"), *(code(slot.name) for slot in layout.slots if slot.offset >= 0)]
    if temporaries:
        cells.append(words("size.temporaries", count=temporaries))
    counted = () if problem.shows_size else words("size.counted", cells=words.series(cells))
    blanks = [Blank(each, code(each)) for each in REGISTERS]
    return Ask(NUMBERS, blanks, working=[words.prose(counted, words(".moved"))], probe=probe("after-call", problem))


def ask_after_return(problem: Problem, words: Wording) -> Ask:
    """`current` and `ip` come back from the header. `free` goes back to a value that the question gives."""
    restored = {"current": [Earlier("header", "dynamic-link")], "free": [], "ip": [Earlier("header", "return-address")]}
    blanks = [Blank(each, code(each), moves_with=sources) for each, sources in restored.items()]
    return returning("after-return", problem, blanks, problem.stores["after-call"], words)


def ask_after_second_return(problem: Problem, words: Wording) -> Ask:
    blanks = [Blank(each, code(each)) for each in REGISTERS]
    return returning("after-second-return", problem, blanks, problem.stores["after-return"], words)


def returning(asks: str, problem: Problem, blanks: list[Blank], before: Store, words: Wording) -> Ask:
    convention, released = problem.run.convention, before["current"]
    steps = steps_table(return_sequence(convention), before, convention, words)
    working: list[Block] = [words.paragraph("returning", released=released), steps]
    return Ask(
        NUMBERS, blanks, {"released": released}, working, variant=convention.parameters, probe=probe(asks, problem)
    )


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("header", 4, ask_header, short=MEDIUM),
        Part("after-call", 3, ask_after_call, short=MEDIUM),
        Part("after-return", 3, ask_after_return),
        Part("after-second-return", 3, ask_after_second_return, full=HARD),
    ],
    # No trap singles out a cell of the header, so that a static link, where there is one, counts like the others.
    mistakes=[
        Mistake("return-one-short", partial(believing, call=beliefs.off_by("return-address", -1))),
        Mistake("return-one-long", partial(believing, call=beliefs.off_by("return-address", +1))),
        Mistake("current-moved-early", current_moved_early),
        Mistake("ip-through-new-current", partial(believing, return_=beliefs.ip_through_new_current), full=LEVELS),
        Mistake("link-to-caller", partial(believing, call=beliefs.link_to_caller)),
        Mistake("header-forgotten", header_forgotten, short=MEDIUM),
        Mistake("returned-frame-kept", frame_kept, full=LEVELS),
    ],
    facts=facts,
    study=study,
)
