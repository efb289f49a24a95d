"""`frame-layout:static`: addresses when each routine has one fixed frame, and what recursion then breaks."""

from itertools import pairwise
from operator import eq
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import Block, Bullets, Rule, code
from examgen.errors import ExamgenError, Message
from examgen.exam import Probe, Stop
from examgen.generator.algorithms.fibonacci import SEQUENCES, fibonacci
from examgen.generator.algorithms.halving import halving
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
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.building import printed
from examgen.generator.programs.frame_probes import frame_probe, run_probe
from examgen.generator.programs.running import Run
from examgen.generator.topics.frame_layout import beliefs, frames
from examgen.generator.topics.frame_layout.programs import Plan, linear, written
from examgen.generator.topics.frame_layout.sizes import item_rules, size_facts, sizes_table
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.layout import Layout, Layouts, Slot
from examgen.model.stack.rules import USUAL, Rules
from examgen.model.stack.storage import FixedFrames, fixed_bases
from examgen.views.activations import call_chain
from examgen.views.convention import is_reference, rest_of_frame
from examgen.views.layout import layouts_figure
from examgen.views.trace import trace_table
from examgen.wording import Wording

FIXED = Rules(storage=FixedFrames)
VARIABLES = 3
OUTPUTS = range(3, 7)
"""How many numbers a generated program prints."""


class Problem(Struct, frozen=True):
    setting: Setting
    fixed: Run
    stacked: Run
    """The same program, run with a stack."""
    variables: list[tuple[Layout, Slot]]
    recursive: list[Layout]
    """The routines that are called while they are running."""

    @property
    def layouts(self) -> Layouts:
        return self.fixed.program.layouts


def draw(random: Random, setting: Setting) -> Problem:
    """The algorithm takes nothing by reference, so that a real compiler can be made to run it with fixed frames.

    Of the sequences, only Fibonacci's own prints numbers worth comparing when its frames are fixed, and a sum
    by halves needs four numbers for that.
    """
    level = setting.difficulty
    if level == "hard":
        recurrence = halving(random, fewest=4) if random.random() < 0.8 else fibonacci(random, SEQUENCES[:1])
    else:
        recurrence = linear(random, 3 if setting.short else random.randint(4, 5), setting.syntax)
        if recurrence.base == 1:
            raise Unfit("with one frame, every factor of a factorial is 1")
    lent = () if level == "easy" else ("history", "used")[: random.randint(1, 2)]
    program, _ = written(recurrence, Plan("print" if setting.short else "append", lent=lent), random, setting)
    stacked = frames.run_semi_static(printed(program, setting.syntax, compact=setting.short), setting)
    keep_traceable(stacked)
    problem = posed(stacked, setting, random)
    keep_traceable(problem.fixed)
    if 2 * sum(map(eq, problem.stacked.output, problem.fixed.output)) > len(problem.stacked.output):
        raise Unfit("the two outputs are mostly alike")
    return problem


def keep_traceable(run: Run) -> None:
    frames.keep_small(run)
    if len(run.output) not in OUTPUTS:
        raise Unfit("the output is too short or too long")


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """The stop plays no part."""
    return posed(frames.run_semi_static(source, setting), setting, random)


def posed(stacked: Run, setting: Setting, random: Random) -> Problem:
    """Runs the program again with fixed frames, and picks one of the last items of some frames."""
    try:
        fixed = stacked.under(FIXED)
    except ExamgenError:
        raise Unfit(Message("with fixed frames the program fails or never ends")) from None
    if fixed.output == stacked.output:
        raise Unfit(Message("fixed frames do not change what the program prints"))
    if any(isinstance(value, bool) for value in fixed.output + stacked.output):
        raise Unfit(Message("the program prints something other than numbers"))
    layouts = [layout for layout in fixed.program.layouts.values() if layout.named]
    chosen = sorted(random.sample(layouts, min(VARIABLES, len(layouts))), key=layouts.index)
    variables = [(layout, random.choice(frames.items([layout])[-2:])) for layout in chosen]
    made = [call.frame for call in fixed.events(Called)]
    again = [frame.layout for frame in made if any(each.layout is frame.layout for each in call_chain(frame)[:-1])]
    if not again:
        raise Unfit(Message("no routine is called while it is running"))
    return Problem(setting, fixed, stacked, variables, list(dict.fromkeys(again)))


def addresses(problem: Problem, layouts: Layouts) -> Answers:
    bases, end = fixed_bases(layouts)
    return {
        "frame-starts": [*(base - layout.below for layout, base in list(bases.items())[1:]), end],
        "static-addresses": [
            bases[layouts[layout.routine]] + layouts.slots[slot.declaration].offset
            for layout, slot in problem.variables
        ],
    }


def solve(problem: Problem) -> Answers:
    return {
        **addresses(problem, problem.layouts),
        "stack-output": problem.stacked.output,
        "static-output": problem.fixed.output,
    }


def links_kept(problem: Problem) -> Answers:
    return addresses(problem, Layouts(problem.layouts.resolution, problem.setting.convention, USUAL))


def facts(problem: Problem, words: Wording) -> Facts:
    return {**size_facts(problem.layouts), "recursive": problem.recursive[0].routine.name}


def state(problem: Problem, words: Wording) -> Draft:
    run, layouts = problem.fixed, problem.layouts
    frame = words(f"rules.fixed-frame.{run.convention.parameters}")
    placing = [
        words.rule("static"),
        words.rule("fixed-frame", frame, *rest_of_frame(run.convention, words)),
        *item_rules(layouts, problem.setting, words),
        words.paragraph("fixed-order", routines=words.commas([routine.name for routine in layouts])),
    ]
    passing = [each for each in placing if isinstance(each, Rule) and each.title == words("rule-titles.parameters")]
    order = [words.rule("left-to-right")] if _calls_within_expressions(problem.stacked) else []
    kept = [each if each in passing else Needed(each, ("frame-starts", "static-addresses")) for each in placing]
    return Draft([*order, *kept, run.listing()], (), run.source.text, switches=run.switches)


def _calls_within_expressions(run: Run) -> bool:
    """Whether some call is less than a whole statement, all that a variable is set to, or all that is printed."""
    whole = set[s.Node]()
    for statement in run.source.statements.values():
        match statement:
            case s.Assign(s.Name(), value) | s.Write((value,)):
                whole.add(value)
            case s.Call():
                whole.add(statement)
    return any(each.call not in whole for each in run.events(Called)[1:])


def placing_probe(problem: Problem, reads: str, **asked: Any) -> Probe:
    stated = replace(problem.layouts.convention, header=("return-address",))
    order = [routine.name for routine in problem.layouts]
    return frame_probe("frame-offsets", stated, reads=reads, order=order, **asked)


def ask_starts(problem: Problem, words: Wording) -> Ask:
    layouts = [*problem.layouts.values()]
    names = [layout.routine.name for layout in layouts[1:]]
    blanks = [Blank(each, each.routine.name, size_facts(problem.layouts, before)) for before, each in pairwise(layouts)]
    blanks.append(Blank(None, words(".end"), size_facts(problem.layouts, layouts[-1])))
    table = sizes_table(problem.layouts, layouts, words, below=True)
    return Ask(
        NUMBERS, blanks, {"routines": words.series(names)}, [table], probe=placing_probe(problem, "frame-starts")
    )


def ask_addresses(problem: Problem, words: Wording) -> Ask:
    bases, _ = fixed_bases(problem.layouts)
    blanks, steps = [], []
    for layout, slot in problem.variables:
        start, address = bases[layout] - layout.below, bases[layout] + slot.offset
        label = words(".label", name=code(slot.name), routine=layout.routine.name)
        blanks.append(Blank(label=label, moves_with=[Earlier("frame-starts", layout)] if start else ()))
        steps.append(words(".step", of=label, start=start, after=address - start, at=address))
    figure = layouts_figure(problem.layouts, list(bases.items()), words(".caption"), words)
    variables = words.series(blank.label for blank in blanks)
    variant = "wide" if any(slot.size > 1 for _, slot in problem.variables) else ""
    named = [(layout.routine.name, slot.name) for layout, slot in problem.variables]
    probe = placing_probe(problem, "static-addresses", variables=named)
    return Ask(NUMBERS, blanks, {"variables": variables}, [Bullets(tuple(steps)), figure], variant=variant, probe=probe)


def ask_stack_output(problem: Problem, words: Wording) -> Ask:
    run = problem.stacked
    has_references = any(map(is_reference, frames.items(problem.layouts.values())))
    is_beyond_gcc = has_references and run.source.notation == "c" and not run.source.is_typed
    return Ask(
        NUMBERS,
        working=[words.prose(words(".why"), words("trace.legend")), trace_table(run.source, run.trace, words)],
        probe=Probe("pascal-output") if is_beyond_gcc else run.output_probe(),
    )


def ask_static_output(problem: Problem, words: Wording) -> Ask:
    run = problem.fixed
    # The check makes variables global, which it cannot do to the address in a reference parameter.
    checkable = not any(map(is_reference, frames.items(problem.recursive)))
    working: list[Block] = [trace_table(run.source, run.trace, words), words.paragraph(".return")]
    return Ask(NUMBERS, working=working, probe=run_probe("fixed-frames", run) if checkable else None)


TRAPS = {"header-forgotten": (LEVELS, NEVER), "reference-as-array": (MEDIUM + HARD, NEVER)}
KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("frame-starts", 3, ask_starts),
        Part("static-addresses", 2, ask_addresses),
        Part("stack-output", 2, ask_stack_output, short=LEVELS),
        Part("static-output", 3, ask_static_output, short=LEVELS),
    ],
    mistakes=[
        *beliefs.sizing_mistakes(lambda problem: problem.layouts, addresses, TRAPS),
        Mistake("links-kept", links_kept, LEVELS),
        Mistake("one-frame-for-recursion", lambda problem: {"stack-output": problem.fixed.output}, LEVELS, LEVELS),
        Mistake("fresh-frame-for-each-call", lambda problem: {"static-output": problem.stacked.output}, LEVELS, LEVELS),
    ],
    facts=facts,
    study=study,
    identity=lambda problem: problem.fixed.identity,
)
