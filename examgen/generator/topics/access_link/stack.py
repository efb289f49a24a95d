"""`access-link:stack`: the static links of a stack, the hops of calls and variables, and the program's output."""

from random import Random

from examgen.document import Block, Bullets, Value, code
from examgen.exam import Stop
from examgen.generator.kind import (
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
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs import telling
from examgen.generator.programs.frame_probes import frame_probe
from examgen.generator.programs.nested import nested_program
from examgen.generator.programs.running import output_answer
from examgen.generator.programs.scene import Scene, sketched
from examgen.generator.programs.skeleton import draw_chain
from examgen.generator.topics.access_link import beliefs, chain
from examgen.generator.topics.access_link.problem import Problem, identity, non_local_uses, pick_uses, scene_at_stop
from examgen.generator.topics.access_link.variables import address_facts, explain_use, layout_rules
from examgen.model.language.source import Source
from examgen.model.stack.events import Found
from examgen.model.stack.rules import DYNAMIC
from examgen.views.convention import scope_rules
from examgen.wording import Wording

CALLS = 2


def draw(random: Random, setting: Setting) -> Problem:
    """Easy has no recursion, and hard has a call that has already returned."""
    if setting.short:
        scene = sketched(random, setting, random.randint(6, 8), 1, "variable-address" in setting.parts)
        problem = posed(scene, setting, random)
        if not problem.uses:
            raise Unfit("no routine uses a non-local variable")
        return problem
    routines = random.choice((4, 5, 5))
    frames = routines + (1 if setting.difficulty == "easy" else random.randint(2, 3))
    units = draw_chain(random, frames, routines, random.choice(("PQRST", "PQRST", "ABCDE")), deepest=4)
    second_turns = [index for index, unit in enumerate(units) if unit in units[:index]]
    if second_turns and not any(unit.parent is units[turn] for turn in second_turns for unit in units[turn:]):
        raise Unfit("no link points at a second frame of a routine")
    nested = nested_program(random, units, detour=setting.difficulty == "hard", reach=random.choice((1, 2, 2)))
    return study(*nested.printed(setting.syntax), setting, random)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    return posed(scene_at_stop(source, stop, setting), setting, random)


def posed(scene: Scene, setting: Setting, random: Random) -> Problem:
    entries = scene.run.entries
    calls = scene.pick_calls(entries, CALLS, lambda entry: entry.hops, random)
    uses = pick_uses(scene.run, non_local_uses(scene), random)
    return Problem(setting, scene, entries, calls, random.sample(uses, len(uses)), setting.difficulty == "hard")


def solve(problem: Problem) -> Answers:
    """A part that has nothing to ask of the program is left out."""
    answers: Answers = {
        **chain.solve_chain(problem),
        "call-hops": beliefs.call_hops(problem),
        **addresses(problem, beliefs.true_address),
        **output_answer(None if problem.scene.is_sketch else problem.run.output),
    }
    return {asks: entries for asks, entries in answers.items() if entries}


def links(problem: Problem, rule: beliefs.LinkRule) -> Answers:
    return {"static-links": beliefs.static_links(problem, rule)}


def miscounted(problem: Problem, by: int) -> Answers:
    return {**links(problem, beliefs.miscounted(by)), "call-hops": beliefs.call_hops(problem, by)}


def addresses(problem: Problem, rule: beliefs.AddressRule) -> Answers:
    return {"variable-address": [entry for use in problem.uses for entry in rule(problem, use)]}


def dynamic_scope(problem: Problem) -> Answers:
    return {} if problem.scene.is_sketch else output_answer(problem.run.output_under(DYNAMIC))


def state(problem: Problem, words: Wording) -> Draft:
    """No key depends on where depths start, so a short question does not say."""
    scene, setting = problem.scene, problem.setting
    statement: list[Block | Needed] = [
        *scope_rules(scene.run.convention, words, setting.given and not setting.short),
        *(Needed(rule, by=["variable-address", "output"]) for rule in layout_rules(problem, words)),
        *scene.program(words),
        *chain.moment(problem, words),
    ]
    return scene.draft(statement, [telling.depths(scene.run, words)])


def ask_call_hops(problem: Problem, words: Wording) -> Ask:
    return problem.scene.ask_of_each(problem.calls, "call-hops", words)


def ask_addresses(problem: Problem, words: Wording) -> Ask:
    facts = [address_facts(problem, use, words) for use in problem.uses]
    uses = list(map(problem.scene.pointer_to, problem.uses))
    steps = [
        words.prose(*explain_use(problem, use, each, words)).text for use, each in zip(problem.uses, facts, strict=True)
    ]
    return Ask(
        NUMBERS,
        [Blank(label=words(label, **each), facts=each) for each in facts for label in (".hops", ".offset")],
        {"uses": words.series([each["use"] for each in facts]), "count": 2 * len(facts)},
        [Bullets(tuple(steps))],
        probe=frame_probe("frame-offsets", problem.run.convention, reads="links-and-offsets", uses=uses),
    )


def ask_output(problem: Problem, words: Wording) -> Ask:
    return telling.ask_output(problem.run, words, {}, lambda _: first_misread(problem))


def first_misread(problem: Problem) -> dict[str, Value]:
    """The first use that dynamic scope traces to another frame than static scope does."""
    source = problem.run.source
    for found in problem.run.events(Found):
        holder = beliefs.callers_until(found.frame, source.fold(found.name.name))[-1]
        if holder is not found.holder:
            return {
                "name": code(found.name.name),
                "line": source.line(found.name),
                "user": found.frame.name,
                "owner": found.holder.name,
                "other": holder.name,
            }
    raise AssertionError("the two scopes agree on every use, yet their outputs differ")


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("frames", 2, chain.ask_frames, full=HARD),
        Part("static-links", 4, chain.ask_static_links, short=LEVELS),
        Part("call-hops", 2, ask_call_hops, short=LEVELS),
        Part("variable-address", 2, ask_addresses),
        Part("output", 2, ask_output),
    ],
    mistakes=[
        Mistake("link-to-caller", lambda problem: links(problem, beliefs.link_to_caller), LEVELS, LEVELS),
        Mistake("oldest-frame", lambda problem: links(problem, beliefs.oldest_frame), MEDIUM + HARD, LEVELS),
        Mistake("plus-one-forgotten", lambda problem: miscounted(problem, -1)),
        Mistake("plus-one-doubled", lambda problem: miscounted(problem, +1)),
        Mistake("plus-one-for-variable", lambda problem: addresses(problem, beliefs.plus_one_for_variable), LEVELS),
        Mistake("header-skipped", lambda problem: addresses(problem, beliefs.header_skipped), LEVELS),
        Mistake("shadowing-missed", lambda problem: addresses(problem, beliefs.shadowing_missed), LEVELS),
        Mistake("returned-frame-kept", chain.returned_frames_kept, HARD),
        Mistake("dynamic-scope", dynamic_scope, LEVELS),
    ],
    study=study,
    identity=identity,
)
