"""`display:cost`: the memory reads that variables and calls take, by the static chain and by a display."""

from functools import cached_property, partial
from random import Random

from msgspec import Struct

from examgen.document import Block, Bullets, Text, Value, code, table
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
    Earlier,
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs import telling
from examgen.generator.programs.running import Run, observe
from examgen.generator.programs.scene import Scene, draw_algorithm, sketched
from examgen.generator.topics.display import common, picking
from examgen.generator.topics.display.fetches import (
    FETCHES,
    TRUE,
    Clue,
    Fetch,
    Prices,
    Reach,
    fetch_reads,
    pick_clue,
    pick_fetches,
    run_fetches,
    stated_fetches,
    within_reach,
)
from examgen.generator.topics.display.programs import scene_at_stop
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.links import StaticChain
from examgen.views.convention import is_reference, scope_rules
from examgen.views.tree import nesting_tree, tree_figure
from examgen.wording import Wording

SCHEMES = ("chain", "display")
MOST_TIMES = 9


class Problem(Struct, frozen=True, dict=True):
    setting: Setting
    scene: Scene
    fetches: list[Fetch]
    calls: list[Called]
    clue: Clue | None = None

    @property
    def run(self) -> Run:
        return self.scene.run

    @cached_property
    def reached(self) -> list[Reach]:
        """What the clue's routine can name."""
        return within_reach(self.scene, self.clue.routine) if self.clue else []


def draw(random: Random, setting: Setting) -> Problem:
    """A full question runs a real algorithm, which at hard has a reference parameter."""
    if setting.short:
        scene = sketched(random, setting, random.randint(5, 7), random.randint(2, 3))
        fetches = stated_fetches(scene, random)
    else:
        name, source = draw_algorithm(random, setting, reference=setting.difficulty == "hard")
        scene = Scene(observe(source, setting.convention.linked()), algorithm=name)
        fetches = [fetch for fetch in run_fetches(scene) if fetch.times <= MOST_TIMES]
    fetches = pick_fetches(fetches, random)
    if len(fetches) < FETCHES or max(fetch.use.hops for fetch in fetches) < 2:
        raise Unfit("the variables do not show what a display saves")
    calls = picking.pick_calls(scene, scene.run.events(Called), lambda call: call.hops, random)
    return Problem(setting, scene, fetches, calls, pick_clue(scene, fetches, random))


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    scene = scene_at_stop(source, stop, setting, StaticChain)
    is_easy = setting.difficulty == "easy"
    calls = [] if is_easy else picking.pick_calls(scene, scene.run.entries, lambda call: call.hops, random)
    return Problem(setting, scene, pick_fetches(run_fetches(scene), random), calls)


def call_reads(problem: Problem, call: Called, prices: Prices = TRUE) -> tuple[int, int]:
    """By the chain and by the display, for the call and its return together."""
    copies = problem.run.convention.display == "copied"
    return max((call.hops or 0) - prices.links_short, 0), call.frame.layout.depth if copies else 1 + prices.restoring


def solve(problem: Problem, prices: Prices = TRUE) -> Answers:
    reads = {f"{scheme}-reads": [fetch_reads(each, scheme, prices) for each in problem.fetches] for scheme in SCHEMES}
    times = [fetch.times if prices.repeats else 1 for fetch in problem.fetches]
    totals = [sum(cost * often for cost, often in zip(each, times, strict=True)) for each in reads.values()]
    calls = [count for call in problem.calls for count in call_reads(problem, call, prices)]
    answers: dict[str, list[int] | list[str]] = {
        **reads,
        "total-reads": totals if problem.run.ends else [],
        "call-reads": calls,
    }
    if clue := problem.clue:
        answers["fetched-variable"] = sorted(each.name for each in problem.reached if each.reads(prices) == clue.reads)
    return {asks: entries for asks, entries in answers.items() if entries}


def state(problem: Problem, words: Wording) -> Draft:
    """No key depends on where depths start, and only that of `call-reads` on the form of the display."""
    scene, run = problem.scene, problem.run
    upkeep = ["global", "saving"] if run.convention.display == "global" else ["copied", "copying"]
    statement: list[Block | Needed] = [
        *scope_rules(run.convention, words, given=False),
        words.rule("reads"),
        *(Needed(words.rule(name), by=["call-reads"]) for name in upkeep),
    ]
    if any(map(is_reference, run.program.layouts.slots.values())):
        statement.append(
            words.rule("reference", words(f"rules.marked.{run.source.notation}"), words("rules.reference"))
        )
    shown = "sketch" if scene.is_sketch else "program"
    each = [
        words("fetch.twice" if scene.is_sketch and facts["times"] == 2 else f"fetch.{shown}", **facts)
        for facts in fetch_facts(problem, words)
    ]
    listed = words.paragraph(f"fetches.{shown}", uses=words.series(each), user=problem.fetches[0].use.user.name)
    statement += *scene.program(words), Needed(listed, by=["chain-reads", "display-reads", "total-reads"])
    tree = tree_figure(nesting_tree(run.source.program), words("stack.nesting"))
    return scene.draft(statement, [telling.depths(run, words), tree])


def fetch_facts(problem: Problem, words: Wording) -> list[dict[str, Value]]:
    return [common.access_facts(problem.scene, fetch.use, words) | {"times": fetch.times} for fetch in problem.fetches]


def uses(problem: Problem) -> list[tuple[int | str, str]]:
    return [problem.scene.pointer_to(fetch.use) for fetch in problem.fetches]


def ask_reads(scheme: str, problem: Problem, words: Wording) -> Ask:
    """By a display, any plain non-local variable takes two reads."""
    blanks, steps = [], list[Text]()
    for fetch, facts in zip(problem.fetches, fetch_facts(problem, words), strict=True):
        is_usual = scheme == "display" and fetch.use.hops > 0 and not fetch.by_reference
        blanks.append(Blank(fetch, facts["name" if problem.scene.is_sketch else "use"], facts, obvious=is_usual))
        way = words(".step" if fetch.use.hops else "fetch.local", **facts)
        through = words("fetch.through") if fetch.by_reference else ()
        steps.append(words.prose(way, through, words("fetch.sum", reads=fetch_reads(fetch, scheme))).text)
    probe = Probe("nesting", {"reads": "fetches", "scheme": scheme, "uses": uses(problem)})
    return Ask(NUMBERS, blanks, {"count": len(blanks)}, [Bullets(tuple(steps))], probe=probe)


def ask_totals(problem: Problem, words: Wording) -> Ask:
    facts, labels = fetch_facts(problem, words), [words(f".{scheme}") for scheme in SCHEMES]
    rows: list[list[Value]] = [[words(".use"), words(".times"), *labels]]
    for fetch, its in zip(problem.fetches, facts, strict=True):
        rows.append([its["use"], fetch.times, *(f"{fetch.times} × {fetch_reads(fetch, by)}" for by in SCHEMES)])
    rows.append([words(".total"), "", *solve(problem)["total-reads"]])
    asked = problem.setting.parts or KIND.usual_parts(problem.setting)
    blanks = [
        Blank(label=label, moves_with=[Earlier(asks, fetch, fetch.times) for fetch in problem.fetches if asks in asked])
        for asks, label in zip(("chain-reads", "display-reads"), labels, strict=True)
    ]
    _, oftenest = max(zip(problem.fetches, facts, strict=True), key=lambda pair: pair[0].times)
    if problem.scene.is_sketch:
        stated = {"reads": "totals", "uses": uses(problem), "times": [fetch.times for fetch in problem.fetches]}
        shown, probe = "sketch", Probe("nesting", stated)
    else:
        shown, probe = "program", Probe("run-reads", {"uses": uses(problem)})
    return Ask(NUMBERS, blanks, oftenest, [table(*rows)], variant=shown, probe=probe)


def ask_calls(problem: Problem, words: Wording) -> Ask:
    """With one global display, every call takes the same."""
    display = problem.run.convention.display
    facts = [problem.scene.call_facts(call, words) for call in problem.calls]
    blanks = [
        Blank(label=words(f".by-{by}", **each), facts=each, obvious=(by, display) == ("display", "global"))
        for each in facts
        for by in SCHEMES
    ]
    steps = [words.prose(words(".links", **each), words(f".{display}", **each)).text for each in facts]
    calls = words.series([each["call"] for each in facts])
    named = [(each["caller"], each["callee"]) for each in facts]
    probe = Probe("nesting", {"reads": "calls", "calls": named, "display": display})
    return Ask(NUMBERS, blanks, {"calls": calls, "count": len(blanks)}, [Bullets(tuple(steps))], probe=probe)


def ask_variable(problem: Problem, words: Wording) -> Ask:
    assert problem.clue
    scene, (routine, reads) = problem.scene, problem.clue
    names = {each.name for anywhere in scene.run.program.layouts for each in within_reach(scene, anywhere)}
    steps = [
        words(
            ".reference" if each.by_reference else ".step", name=code(each.name), owner=each.owner.name, links=each.hops
        )
        for each in problem.reached
        if each.reads() == reads
    ]
    facts: dict[str, Value] = {"routine": routine.name, "reads": reads, "links": reads - 1}
    facts["parameters"] = int(any(each.parameters for each in scene.run.program.layouts))
    form = Form("name", "set", names=tuple(sorted(names)), alternatives=True)
    probe = Probe("nesting", {"reads": "fetched", "routine": routine.name, "count": reads})
    return Ask(form, facts=facts, working=[Bullets(tuple(steps))], probe=probe)


def priced(prices: Prices) -> partial[Answers]:
    return partial(solve, prices=prices)


KIND: Kind[Problem] = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("chain-reads", 2, partial(ask_reads, "chain"), short=LEVELS),
        Part("display-reads", 1, partial(ask_reads, "display"), full=EASY),
        Part("total-reads", 4, ask_totals, short=LEVELS),
        Part("call-reads", 2, ask_calls, full=MEDIUM + HARD),
        Part("fetched-variable", 2, ask_variable, full=MEDIUM + HARD),
    ],
    mistakes=[
        Mistake("variable-not-counted", priced(Prices(variable=0)), LEVELS, LEVELS),
        Mistake("local-through-display", priced(Prices(local_entry=1)), LEVELS, LEVELS),
        Mistake("each-line-once", priced(Prices(repeats=False)), LEVELS),
        Mistake("plus-one-forgotten", priced(Prices(links_short=1)), MEDIUM + HARD),
        Mistake("not-restored", priced(Prices(restoring=0))),
        Mistake("reference-not-followed", priced(Prices(reference=0)), HARD),
    ],
    study=study,
    identity=lambda problem: f"{problem.scene.identity} {solve(problem)}",
)
