"""`closure:escape`: JavaScript counters and loops, what they print, and which frames must outlive their call."""

import re
from collections.abc import Callable
from random import Random

from msgspec import Struct

from examgen.document import Bullets, Text, Value, code
from examgen.errors import Message
from examgen.exam import Form, Probe, Stop
from examgen.generator.kind import (
    EASY,
    HARD,
    LEVELS,
    MEDIUM,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Kind,
    Mistake,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.building import printed
from examgen.generator.programs.running import Run, observe, output_answer
from examgen.generator.topics.closure import captures, suitability
from examgen.generator.topics.closure.environments import Environments
from examgen.generator.topics.closure.lifetimes import call_of, function_of, late_uses
from examgen.generator.topics.closure.scripts import escape_program
from examgen.model.language import syntax as s
from examgen.model.language.javascript.printer import PRINTERS, UNNAMED
from examgen.model.language.source import Source
from examgen.model.stack.convention import STANDARD
from examgen.model.stack.events import Found, Returned, Wrote
from examgen.model.stack.memory import Closure, Frame
from examgen.wording import Wording

LARGEST = 500
PRINTING = re.compile(rf"(?<![\w.$])({'|'.join(map(re.escape, PRINTERS))})\s*\(")


class Problem(Struct, frozen=True):
    setting: Setting
    run: Run
    functions: list[s.Routine]
    """Those that `outliving` asks about. With none, that part is left out."""
    used_late: set[Frame]
    kept: dict[str, Found]
    """For each function that has one, the first use of one of its variables after its call has returned."""
    enclosing: set[s.Routine]
    """The functions that have a function written inside them."""
    makers: set[s.Routine]
    """The functions that return a function."""


def draw(random: Random, setting: Setting) -> Problem:
    source = printed(escape_program(random, setting), "javascript", compact=setting.short)
    problem = study(source, None, setting, random)
    if not all(0 < each < LARGEST for each in problem.run.output):
        raise Unfit("the numbers are too large, or negative")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """The question is about the whole run, and no answer depends on the layout of a frame."""
    suitability.check_text(source)
    if stop:
        raise Unfit(Message("the question is about the whole run, and takes no stop"))
    run = observe(source, STANDARD, rules=captures.HEAP)
    resolution = run.program.resolution
    functions = sorted([each for each in resolution.parent if each not in resolution.blocks], key=source.line)
    enclosing = {function_of(resolution.parent[each], run) for each in functions}
    makers = {each.frame.layout.routine for each in run.events(Returned) if type(each.result) is Closure}
    late = list(late_uses(run))
    kept = {call_of(use.holder, run).name: use for use, after_return in reversed(late) if after_return}
    if source.is_typed:
        suitability.check_output(run)
        functions = suitability.askable(functions, set(kept), run)
    if not late and captures.captured_by_copy(run) in (None, run.output):
        raise Unfit(
            Message("no closure uses a variable after its call or block has ended, or one that has changed since")
        )
    return Problem(setting, run, functions, {use.holder for use, _ in late}, kept, enclosing, makers)


def solve(problem: Problem) -> Answers:
    return {**output_answer(problem.run.output), **kept_if(lambda _, each: each.name in problem.kept)(problem)}


def printing(rule: Callable[[Run], captures.Output]) -> Callable[[Problem], Answers]:
    """A mistake that would print anything but whole numbers gives no answer."""

    def answers(problem: Problem) -> Answers:
        output = rule(problem.run) or ()
        return output_answer(output) if all(type(each) is int for each in output) else {}

    return answers


def kept_if(test: Callable[[Problem, s.Routine], bool]) -> Callable[[Problem], Answers]:
    def answers(problem: Problem) -> Answers:
        names = [each.name for each in problem.functions if test(problem, each)]
        return {"outliving": names} if names else {}

    return answers


def state(problem: Problem, words: Wording) -> Draft:
    run, text = problem.run, problem.run.source.text
    own = {each.name for each in run.program.resolution.depth}
    printers = [code(each) for each in dict.fromkeys(PRINTING.findall(text)) if each not in own]
    statement = [words.paragraph("escape.intro", printers=words.series(printers), count=len(printers))]
    if problem.setting.given:
        statement += [words.rule("static-scope")]
        statement += [words.rule("loops")] if re.search(r"\bfor *\(", text) else []
    return Draft([*statement, run.listing()], Environments(run, problem.used_late, words).described(), text)


def ask_output(problem: Problem, words: Wording) -> Ask:
    run = problem.run
    lines = [run.source.line(event.node) for event in run.events(Wrote)]
    are_apart = len(set(lines)) == len(lines)
    return Ask(
        NUMBERS,
        [Blank(label=words("escape.line", line=line) if are_apart else (), facts={"line": line}) for line in lines],
        working=[Environments(run, problem.used_late, words).steps()],
        shows=[words.paragraph("whole-output")],
        variant="escape",
        probe=Probe("node", {"reads": "output"}),
    )


def ask_outliving(problem: Problem, words: Wording) -> Ask:
    names = tuple([each.name for each in problem.functions])
    reasons = [_reason(problem, each, words) for each in problem.functions]
    leaves = [each for each in problem.functions if each not in problem.enclosing and each not in problem.makers]
    told = [reason for each, reason in zip(problem.functions, reasons, strict=True) if each not in leaves]
    if leaves:
        listed = words.series([code(each.name) for each in leaves])
        told.append(words(".leaves", functions=listed, count=len(leaves)))
    among = {"among": names} if problem.run.source.is_typed else {}
    return Ask(
        Form("name", "set", names=names),
        facts={"functions": words.series(map(code, names))},
        working=[Bullets(tuple(told))],
        facts_at=lambda index: {"reason": reasons[index]},
        probe=Probe("node", {"reads": "outliving", **among}),
    )


def _reason(problem: Problem, function: s.Routine, words: Wording) -> Text:
    facts: dict[str, Value] = {"function": code(function.name)}
    if use := problem.kept.get(function.name):
        source, inner = problem.run.source, call_of(use.frame, problem.run).layout.routine
        facts |= {"name": code(use.name.name), "line": source.line(use.name)}
        if inner.name.startswith(UNNAMED):
            return words(".kept-by-unnamed", start=source.line(inner), **facts)
        return words(".kept", user=code(inner.name), **facts)
    return words(".inner-stays" if function in problem.enclosing else ".nothing-inside", **facts)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[Part("output", 7, ask_output, short=MEDIUM), Part("outliving", 3, ask_outliving, short=MEDIUM)],
    mistakes=[
        Mistake("one-frame-for-all-calls", printing(captures.newest_frame), full=LEVELS, short=MEDIUM),
        Mistake("changes-forgotten", printing(captures.changes_forgotten), full=EASY, short=MEDIUM),
        Mistake("captured-by-copy", printing(captures.captured_by_copy), full=MEDIUM + HARD),
        Mistake("one-binding", printing(captures.one_binding), full=MEDIUM + HARD),
        Mistake("every-parent-kept", kept_if(lambda problem, each: each in problem.enclosing), full=EASY + MEDIUM),
        Mistake("kept-by-result", kept_if(lambda problem, each: each in problem.makers), full=MEDIUM + HARD),
    ],
    study=study,
    identity=lambda problem: problem.run.identity,
)
