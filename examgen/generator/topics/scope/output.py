"""`scope:output`: what one program prints under static scope, and under dynamic scope."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from examgen.document import Block, Value, code
from examgen.errors import Message
from examgen.exam import Probe, Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBERS,
    Answers,
    Ask,
    Draft,
    Facts,
    Kind,
    Mistake,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.building import assign, binary, printed, writeln
from examgen.generator.programs.running import Run, output_answer
from examgen.generator.programs.skeleton import flat_chain
from examgen.generator.topics.scope import beliefs
from examgen.generator.topics.scope.classics import hidden_variable
from examgen.generator.topics.scope.programs import ROUTINES, Plan, nested_chain
from examgen.generator.topics.scope.searches import (
    Search,
    run_dynamically,
    scope_rules,
    search_facts,
    search_figure,
    searches,
)
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.rules import USUAL
from examgen.views.trace import trace_table
from examgen.wording import Wording

LARGEST = 99


class Problem(Struct, frozen=True):
    setting: Setting
    static: Run
    dynamic: Run
    parting: Search
    """The first use on which the two rules disagree."""


def draw(random: Random, setting: Setting) -> Problem:
    program = hidden_variable(random) if setting.short else chain_of_callers(random, setting)
    problem = study(printed(program, setting.syntax, compact=setting.short), None, setting, random)
    static, dynamic = problem.static.output, problem.dynamic.output
    if max(static + dynamic) > LARGEST:
        raise Unfit("the numbers are too large")
    if sum(one != other for one, other in zip(static, dynamic, strict=True)) < 2:
        raise Unfit("the two outputs are too much alike")
    if setting.short and len({*static, *dynamic}) < len(static + dynamic):
        raise Unfit("a number is printed twice, which hides where it comes from")
    return problem


def chain_of_callers(random: Random, setting: Setting) -> s.Routine:
    """Easy has no nesting, medium has, and hard has a recursion too."""
    chain = flat_chain(3, ROUTINES) if setting.difficulty == "easy" else nested_chain(random)
    plan = Plan(random, chain, variables=2, recursive=setting.difficulty == "hard")
    changed, other = random.sample(plan.names, 2)
    added = binary(other, "*", 2) if random.random() < 0.3 else other
    plan.before[plan.reader] += assign(changed, binary(changed, "+", added)), writeln(changed)
    plan.update(random.choice([unit for unit in plan.middle if unit is not plan.recursive]))
    unseen = plan.unseen()
    writer, written = random.choice(unseen or [(unit, name) for unit in plan.middle for name in plan.declared[unit]])
    if len(unseen) > 1:
        raise Unfit("a variable plays no part")
    if plan.recursive not in (None, writer):
        raise Unfit("the recursive routine prints nothing")
    plan.after[writer].append(writeln(written))
    plan.after[plan.main] += map(writeln, plan.names)
    return plan.program()


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Runs any program under both rules, from start to end."""
    dynamic = run_dynamically(source, setting)
    parting = next((search for search in searches(dynamic) if not search.scopes_agree), None)
    static = dynamic.scoped(USUAL)
    if not parting or static.output == dynamic.output:
        raise Unfit(Message("the program prints the same under static and dynamic scope"))
    if not (static.output and dynamic.output):
        raise Unfit(Message("the program prints nothing under one of the two scope rules"))
    return Problem(setting, static, dynamic, parting)


def outputs(static: Sequence[int] | None, dynamic: Sequence[int] | None) -> Answers:
    return {**output_answer(static, "static-output"), **output_answer(dynamic, "dynamic-output")}


def scopes_swapped(problem: Problem) -> Answers:
    return outputs(problem.dynamic.output, problem.static.output)


def local_overwrites_global(problem: Problem) -> Answers:
    return outputs(*map(problem.static.output_under, beliefs.LOCAL_OVERWRITES_GLOBAL))


def one_frame_for_all_calls(problem: Problem) -> Answers:
    if not recursive_routine(problem):
        return {}
    return outputs(*map(problem.static.output_under, beliefs.ONE_FRAME_FOR_ALL_CALLS))


def recursive_routine(problem: Problem) -> str:
    """The name of a routine that has local variables and two frames at once, or else an empty string."""
    for run in (problem.static, problem.dynamic):
        for frame in dict.fromkeys([event.frame for event in run.trace]):
            earlier = frame.caller
            while earlier and earlier.layout is not frame.layout:
                earlier = earlier.caller
            if earlier and frame.layout.variables:
                return frame.name
    return ""


def hiding_facts(run: Run) -> dict[str, Value]:
    """The first local variable that has a global's name, if there is one."""
    main, *routines = run.program.resolution.depth
    globals_ = run.program.layouts[main].named
    for routine in routines:
        for variable in routine.variables:
            if run.source.fold(variable.name) in globals_:
                return {"local": code(variable.name), "hider": routine.name, "declared": run.source.line(variable)}
    return {}


def facts(problem: Problem, words: Wording) -> Facts:
    parting = search_facts(problem.static.source, problem.parting)
    return {**parting, **hiding_facts(problem.static), "recursive": recursive_routine(problem)}


def state(problem: Problem, words: Wording) -> Draft:
    same_routine = problem.parting.holder.layout.routine is problem.parting.use.owner
    solution: list[Block] = [
        words.paragraph("parting.frames" if same_routine else "parting.routines"),
        search_figure(problem.parting, words("figure.moment"), words),
        words.paragraph("tables"),
    ]
    run = problem.static
    return Draft(
        [*scope_rules(problem.setting, words), run.listing()], solution, run.source.text, switches=run.switches
    )


def ask_output(run: Run, probe: Probe, words: Wording) -> Ask:
    return Ask(NUMBERS, working=[trace_table(run.source, run.trace, words)], probe=probe)


def ask_static(problem: Problem, words: Wording) -> Ask:
    return ask_output(problem.static, problem.static.output_probe(), words)


def ask_dynamic(problem: Problem, words: Wording) -> Ask:
    return ask_output(problem.dynamic, problem.static.probe("perl"), words)


KIND = Kind(
    draw,
    lambda problem: outputs(problem.static.output, problem.dynamic.output),
    state,
    parts=[Part("static-output", 5, ask_static, short=MEDIUM), Part("dynamic-output", 5, ask_dynamic, short=MEDIUM)],
    mistakes=[
        Mistake("scopes-swapped", scopes_swapped, full=LEVELS, short=MEDIUM),
        Mistake("local-overwrites-global", local_overwrites_global, full=LEVELS),
        Mistake("one-frame-for-all-calls", one_frame_for_all_calls, full=HARD),
    ],
    facts=facts,
    study=study,
    identity=lambda problem: problem.static.identity,
)
