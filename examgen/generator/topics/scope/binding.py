"""`scope:binding`: the declaration that each use means under both rules, and what changes if one is removed."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import Block, Bullets, Figure, Text, join
from examgen.errors import Message
from examgen.exam import Form, Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    Answers,
    Ask,
    Blank,
    Draft,
    Facts,
    Kind,
    Mistake,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.building import binary, nesting, printed_with_stop, writeln
from examgen.generator.programs.portability import standard_pascal
from examgen.generator.programs.running import Run
from examgen.generator.topics.scope.classics import bare_chain
from examgen.generator.topics.scope.programs import Plan, nested_chain
from examgen.generator.topics.scope.removal import Removal, ask_removal, draw_removal
from examgen.generator.topics.scope.searches import (
    Search,
    path,
    run_dynamically,
    scope_rules,
    search_facts,
    search_figure,
    searches,
)
from examgen.generator.topics.scope.spellings import main_aliases
from examgen.model.language.notations import print_program
from examgen.model.language.source import Source
from examgen.model.stack.memory import Frame
from examgen.views.tree import nesting_tree, tree_figure
from examgen.wording import Wording

TRIES = 8


class Problem(Struct, frozen=True):
    setting: Setting
    run: Run
    """Under dynamic scope."""
    static: list[Search]
    """The uses that are asked about under static scope, in the order of the text."""
    dynamic: list[Search]
    """The uses on one line, in one of its runs."""
    counted: list[Search]
    """The same uses in another run of that line, so that a slip in the one part does not cost the other."""
    removal: Removal | None = None
    is_bare: bool = False
    """Whether only the nesting, the variables and the calls are shown."""


def draw(random: Random, setting: Setting) -> Problem:
    """Easy gives the calls in progress, medium does not, and hard has a recursion."""
    if setting.short:
        program, use = bare_chain(random)
        source = print_program(program, setting.syntax)
        return replace(study(source, Stop(source.line(use)), setting, random), counted=[], is_bare=True)
    plan, hit = _telling_plan(random, recursive=setting.difficulty == "hard")
    first, second, third = random.sample(plan.names, 3)
    asked = writeln(binary(binary(first, random.choice("+*"), second), "+", third))
    plan.before[plan.reader].append(asked)
    plan.update(random.choice(plan.middle))
    problem = study(*printed_with_stop(plan.program(), asked, setting.syntax, hit), setting, random)
    return replace(problem, removal=draw_removal(problem.run, random))


def _telling_plan(random: Random, recursive: bool) -> tuple[Plan, int]:
    """The chain is tried with several sets of declarations, since it costs more to draw than they do."""
    chain = nested_chain(random)
    if chain[-1].depth < 2 or chain[-1].parent is chain[-2]:
        raise Unfit("the last routine is not nested, or only its parent can call it")
    for _ in range(TRIES):
        with suppress(Unfit):
            plan = Plan(random, chain, variables=3, recursive=recursive)
            return plan, _telling_hit(plan, random)
    raise Unfit("no declarations were found on which the two rules disagree enough")


def _telling_hit(plan: Plan, random: Random) -> int:
    """A call of the reader in which the rules disagree on most names. In the other, searches pass any recursion."""
    static, stacks, hits = plan.owners(plan.reader.ancestors[::-1]), plan.stacks(), []
    if plan.second_caller is plan.main or [*static.values()].count(plan.main) > 1:
        raise Unfit("one of the stacks is too short, or static scope finds most of the names in the main program")
    for hit, (asked, counted) in enumerate((stacks, stacks[::-1]), 1):
        disagreeing = sum(owner is not static[name] for name, owner in plan.owners([*asked, plan.reader]).items())
        way = [*counted, plan.reader]
        passed = way[min(map(way.index, plan.owners(way).values())) + 1 :]
        is_varied = len(set(plan.owners(way).values())) > 1
        if disagreeing >= 2 and is_varied and plan.recursive in (None, *passed):
            hits.append(hit)
    if not hits:
        raise Unfit("the two rules agree on most of the names, or the searches to be counted are dull")
    return random.choice(hits)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Asks about the line at the stop. With no stop, it takes the line on which the two rules disagree most."""
    run = run_dynamically(source, setting, stop)
    if len({each.name.lower() for each in run.program.resolution.depth}) < len(run.program.resolution.depth):
        raise Unfit(Message("two routines have the same name"))
    moments: dict[Stop, dict[str, Search]] = {}
    for search in searches(run):
        line = source.line(search.statement)
        if source.statements[line] is search.statement and source.line(search.use.node) == line:
            moments.setdefault(Stop(line, search.hit), {}).setdefault(source.fold(search.name), search)
    disagreeing = {at: sum(not each.scopes_agree for each in found.values()) for at, found in moments.items()}
    stop = stop or max(disagreeing, key=disagreeing.__getitem__, default=None)
    if not stop:
        raise Unfit(Message("static and dynamic scope agree on every name"))
    if not disagreeing.get(stop):
        raise Unfit(Message("static and dynamic scope agree on every name on line {line}", line=stop.line))
    dynamic = list(moments[stop].values())
    runs = [list(found.values()) for at, found in moments.items() if at.line == stop.line]
    counted = next((each for each in runs if path(each[0].stack) != path(dynamic[0].stack)), dynamic)

    firsts = [search for at, found in moments.items() if at.hit == 1 for search in found.values()]
    elsewhere = [search for search in firsts if search.use.hops and search.use.user is not dynamic[0].use.user]
    asked = {(search.name, search.use.owner) for search in dynamic}
    elsewhere = [search for search in elsewhere if (search.name, search.use.owner) not in asked] or elsewhere
    static = sorted(dynamic + random.sample(elsewhere, bool(elsewhere)), key=lambda each: source.line(each.statement))
    return Problem(setting, run, static, dynamic, counted)


def solve(problem: Problem) -> Answers:
    return {
        "static-declarations": [search.use.owner.name for search in problem.static],
        "dynamic-declarations": [search.holder.name for search in problem.dynamic],
        **({"searched-frames": [len(search.searched) for search in problem.counted]} if problem.counted else {}),
        **({"removed-declaration": problem.removal.run.output} if problem.removal else {}),
    }


def scopes_swapped(problem: Problem) -> Answers:
    return {
        "static-declarations": [search.holder.name for search in problem.static],
        "dynamic-declarations": [search.use.owner.name for search in problem.dynamic],
        "searched-frames": [search.use.hops + 1 for search in problem.counted],
    }


def shadowing_missed(problem: Problem) -> Answers:
    """Takes the outermost, or the oldest, declaration of each name."""

    def first(search: Search, frames: Sequence[Frame]) -> Frame:
        return next(frame for frame in frames if problem.run.source.fold(search.name) in frame.layout.named)

    return {
        "static-declarations": [first(each, each.frame.chain()[::-1]).name for each in problem.static],
        "dynamic-declarations": [first(each, each.stack).name for each in problem.dynamic],
        "searched-frames": [len(each.stack) - first(each, each.stack).number for each in problem.counted],
    }


def one_frame_for_all_calls(problem: Problem) -> Answers:
    return {"searched-frames": [len({frame.layout for frame in search.searched}) for search in problem.counted]}


def nothing_changes(problem: Problem) -> Answers:
    return {"removed-declaration": problem.removal.before} if problem.removal else {}


def state(problem: Problem, words: Wording) -> Draft:
    source, rules = problem.run.source, scope_rules(problem.setting, words)
    if not problem.is_bare:
        return Draft([*rules, problem.run.listing()], program=source.text, switches=problem.run.switches)
    first, names = problem.dynamic[0], words.series([search_facts(source, each)["name"] for each in problem.dynamic])
    calls = words.paragraph("bare", calls=path(first.stack), user=first.frame.name, names=names)
    return Draft([*rules, nesting(source.program, source.notation, with_variables=True), calls])


def _by_line(uses: Sequence[Facts], words: Wording) -> Text:
    lines = groupby(uses, lambda use: use["line"])
    groups = [words(".group", line=at, names=words.series([use["name"] for use in on])) for at, on in lines]
    return join(words.plain(".between"), groups)


def ask_about(asks: str, problem: Problem, words: Wording, asked: list[Search], figure: Figure) -> Ask:
    """A part with an entry for each use."""
    run, source = problem.run, problem.run.source
    facts, variant = [search_facts(source, search) for search in asked], "bare" if problem.is_bare else ""
    labels = [each["name"] if problem.is_bare else words(".label", **each) for each in facts]
    listed = _by_line(facts, words) if asks == "static-declarations" and not problem.is_bare else words.series(labels)
    chain = words("moment.chain", calls=path(asked[0].stack)) if problem.setting.difficulty == "easy" else ()
    moment = words.prose(words("moment.dynamic", **facts[0]), chain).text
    routines, pascal = tuple([each.name for each in run.program.resolution.depth]), standard_pascal(source)
    names = Form("name", "sequence", (), routines, main_aliases(source.program.name, routines, words))
    uses = [[pascal.line(search.statement), search.hit, search.name] for search in asked] if pascal else []
    shown = {"program": pascal.text} if pascal and problem.is_bare else {}
    working: list[Block] = [Bullets(tuple([words(".step", **each) for each in facts])), figure]
    return Ask(
        Form("number", "sequence") if asks == "searched-frames" else names,
        [Blank(label=label, facts=each) for label, each in zip(labels, facts, strict=True)],
        {"uses": listed, "entries": len(asked), "main": source.program.name, "moment": moment},
        working,
        variant=variant,
        probe=run.probe("declarations", reads=asks, uses=uses, **shown),
    )


def ask_static(problem: Problem, words: Wording) -> Ask:
    tree = tree_figure(nesting_tree(problem.run.source.program), words("stack.nesting"))
    return ask_about("static-declarations", problem, words, problem.static, tree)


def ask_at_a_moment(asks: str, problem: Problem, words: Wording) -> Ask:
    asked = problem.counted if asks == "searched-frames" else problem.dynamic
    caption = words("figure.bare" if problem.is_bare else "figure.moment", **search_facts(problem.run.source, asked[0]))
    return ask_about(asks, problem, words, asked, search_figure(asked[0], caption, words))


def ask_removed(problem: Problem, words: Wording) -> Ask:
    assert problem.removal
    return ask_removal(problem.removal, words)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("static-declarations", 2, ask_static, short=MEDIUM),
        Part("dynamic-declarations", 2, partial(ask_at_a_moment, "dynamic-declarations"), short=MEDIUM),
        Part("searched-frames", 2, partial(ask_at_a_moment, "searched-frames")),
        Part("removed-declaration", 4, ask_removed),
    ],
    mistakes=[
        Mistake("scopes-swapped", scopes_swapped, full=LEVELS, short=MEDIUM),
        Mistake("shadowing-missed", shadowing_missed, full=LEVELS, short=MEDIUM),
        Mistake("one-frame-for-all-calls", one_frame_for_all_calls, full=HARD),
        Mistake("assignment-declares", nothing_changes),
    ],
    study=study,
    identity=lambda problem: f"{problem.run.identity} {problem.dynamic[0].hit}",
    part_identity=lambda problem, _: problem.run.identity,
)
