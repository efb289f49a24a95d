"""`x86-64:arguments`: the register or stack slot of each argument."""

from functools import cached_property, partial
from random import Random

from msgspec import Struct

from examgen.document import Block, Listing, Table, code, table
from examgen.exam import Aligned, Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
    Answers,
    Ask,
    Blank,
    Draft,
    Earlier,
    Kind,
    Mistake,
    Part,
    Setting,
)
from examgen.generator.programs.placing import (
    LOCATION,
    Retyping,
    call_probe,
    draw_retyping,
    locations_ask,
    placed,
    retyped_ask,
)
from examgen.generator.programs.signatures import LIBRARIES
from examgen.generator.topics.x86_64 import beliefs
from examgen.model.language.abi import X86_64
from examgen.model.language.packing import round_up
from examgen.model.native.arguments import Signature, is_floating
from examgen.model.native.call_frames import Function, SystemVFrame
from examgen.views.call_frames import system_v_figure
from examgen.wording import Wording

COUNTS = {"easy": ((4, 6), (2, 3)), "medium": ((7, 9), (2, 3)), "hard": ((8, 10), (1, 3)), "short": ((7, 8), (1, 3))}
"""The fewest and the most integers, and floats."""


class Problem(Struct, frozen=True, dict=True):
    setting: Setting
    callee: Signature
    retyping: Retyping

    @cached_property
    def frame(self) -> SystemVFrame:
        return SystemVFrame(Function(self.callee))


def locate(callee: Signature, rules: type[SystemVFrame] = SystemVFrame) -> list[str]:
    frame = rules(Function(callee))
    return [each.location("rbp", frame.first_argument) for each in frame.incoming]


def draw(random: Random, setting: Setting) -> Problem:
    library = random.choice(LIBRARIES)
    counts = (random.randint(*each) for each in COUNTS["short" if setting.short else setting.difficulty])
    callee = library.signature(random, random.choice(library.functions), *counts)
    return Problem(setting, callee, draw_retyping(random, callee, "double", locate, 2 if setting.short else 3))


def solve(problem: Problem) -> Answers:
    answers = dict(placed(problem.callee, problem.retyping, locate))
    for last in problem.frame.on_stack[-1:]:
        answers["at-entry"] = [last.location("rsp", X86_64.word)]
        answers["stack-bytes"] = [round_up(last.offset + last.size, X86_64.stack_alignment)]
    return answers


def believing(rules: type[SystemVFrame], problem: Problem) -> Answers:
    return placed(problem.callee, problem.retyping, partial(locate, rules=rules))


def state(problem: Problem, words: Wording) -> Draft:
    rules = ["arguments", "push"] if problem.setting.given else []
    return Draft([words.paragraph("arguments.intro"), Listing(f"{problem.callee};", "c"), *map(words.rule, rules)])


def counting(callee: Signature, words: Wording, start: int = 0) -> Table:
    """How each parameter counts, and where that puts it."""
    rows = []
    for at, (parameter, location) in enumerate(zip(callee.parameters, locate(callee), strict=True)):
        group = "counts.float" if is_floating(parameter.type) else "counts.integer"
        position = SystemVFrame.passing.position(parameter, callee.parameters[:at]) + 1
        rows.append([code(str(parameter)), words(group, n=position), code(location)])
    return table([words(f"column.{each}") for each in ("parameter", "count", "location")], *rows[start:])


def ask_locations(problem: Problem, words: Wording) -> Ask:
    working: list[Block] = [counting(problem.callee, words)]
    if problem.frame.on_stack:
        working += [words.paragraph("above-rbp"), system_v_figure(problem.frame, words)]
    return locations_ask(problem.callee, "x86-64", working)


def probe(problem: Problem, reads: str) -> Probe:
    last = problem.callee.parameters.index(problem.frame.on_stack[-1].parameter)
    return call_probe(problem.callee, "x86-64", reads=reads, parameter=last)


def ask_at_entry(problem: Problem, words: Wording) -> Ask:
    last = problem.frame.on_stack[-1]
    name = last.parameter.name
    facts = {"name": name, "above": str(last.offset), "location": last.location("rsp", X86_64.word)}
    return Ask(LOCATION, [Blank(moves_with=[Earlier("locations", name)])], facts, probe=probe(problem, "at-entry"))


def ask_stack_bytes(problem: Problem, words: Wording) -> Ask:
    last = problem.frame.on_stack[-1]
    area, alignment = last.offset + last.size, X86_64.stack_alignment
    blank = Blank(moves_with=[Earlier("locations", last.parameter.name)])
    facts = {"area": area, "total": round_up(area, alignment)}
    return Ask(NUMBER, [blank], facts, follows=Aligned((area,), (alignment,), ()), probe=probe(problem, "stack-bytes"))


def ask_retyped(problem: Problem, words: Wording) -> Ask:
    callee, retyping = problem.callee, problem.retyping
    return retyped_ask(callee, retyping, "x86-64", [counting(retyping.of(callee), words, retyping.changed)])


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("locations", 7, ask_locations, short=LEVELS),
        Part("at-entry", 1.5, ask_at_entry, full=HARD),
        Part("stack-bytes", 1.5, ask_stack_bytes, full=HARD),
        Part("retyped", 3, ask_retyped, full=MEDIUM + HARD, short=LEVELS),
    ],
    mistakes=[
        Mistake("one-count", partial(believing, beliefs.FrameWithOneCount), LEVELS, LEVELS),
        Mistake("return-address-at-rbp", partial(believing, beliefs.ReturnAddressAtRbp), MEDIUM + HARD, LEVELS),
        Mistake("narrow-slots", partial(believing, beliefs.FrameWithNarrowSlots)),
    ],
    identity=lambda problem: str([each.type for each in problem.callee.parameters]),
)
