"""`access-link:draw`: draw the nesting tree and the stack of a real algorithm, and write down what they show."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from examgen.document import Block, arrows
from examgen.errors import Message
from examgen.exam import Probe, Stop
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
from examgen.generator.programs.scene import Scene, has_older_twin, sketched, stopped_algorithm, varied
from examgen.generator.topics.access_link import beliefs, chain
from examgen.generator.topics.access_link.problem import Problem, hidden, identity, scene_at_stop
from examgen.generator.topics.access_link.variables import address_facts
from examgen.model.language.resolver import Use
from examgen.model.language.source import Source
from examgen.model.language.syntax import Routine
from examgen.model.stack.events import Called
from examgen.model.stack.memory import Frame
from examgen.views.convention import scope_rules
from examgen.views.tree import nesting_tree, tree_figure
from examgen.wording import Wording

FRAMES = {"easy": range(5, 8), "medium": range(5, 10), "hard": range(6, 12)}
ROOM, SHORT_ROOM = 8, 4
"""The same for any stack, since it must not tell how many frames there are."""
FAR = 2
"""An access that follows only one link would just repeat an earlier answer."""


def draw(random: Random, setting: Setting) -> Problem:
    def fits(frame: Frame, uses: list[Use]) -> bool:
        if frame.number + 1 not in FRAMES[setting.difficulty] or not any(is_telling(use, frame) for use in uses):
            return False
        return setting.difficulty != "hard" or has_older_twin(frame)

    if setting.short:
        scene = sketched(random, setting, random.randint(6, 8), FAR)
        uses = [use for use in scene.uses if use.user is scene.frames[-1].layout.routine]
    else:
        scene = stopped_algorithm(random, setting, fits, forks=setting.difficulty != "medium")
        uses = uses_at_stop(scene)
    if not (far := [use for use in uses if is_telling(use, scene.frames[-1])]):
        raise Unfit("no access at the stop tells the links from the calls")
    return posed(scene, varied(far, lambda use: use.hops, random)[0], setting)


def is_telling(use: Use, frame: Frame) -> bool:
    """Whether the way from the frame to the variable is long enough, and passes over some frame."""
    return use.is_variable and use.hops >= FAR and frame.chain()[use.hops].number < frame.number - use.hops


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Asks about a name at the stop that hides another, or else about the last non-local one."""
    scene = scene_at_stop(source, stop, setting)
    if not (uses := uses_at_stop(scene)):
        raise Unfit(Message("the statement at the stop uses no non-local variable"))
    return posed(scene, next((use for use in uses if hidden(scene.run, use)), uses[-1]), setting)


def posed(scene: Scene, access: Use, setting: Setting) -> Problem:
    """Medium gives the frames if the teacher leaves out the part that asks for them."""
    is_asked = setting.difficulty == "medium" and "frames" in (setting.parts or ["frames"])
    hides_chain = not scene.is_sketch and (is_asked or setting.difficulty == "hard")
    return Problem(setting, scene, scene.run.entries, [], [access], hides_chain)


def uses_at_stop(scene: Scene) -> list[Use]:
    run = scene.run
    return [use for use in scene.uses if use.hops and run.stop and run.source.line(use.node) == run.stop.line]


def routines(problem: Problem) -> list[Routine]:
    return list(problem.run.program.layouts)[1:]


def visited(frames: list[Frame]) -> Answers:
    return {"visited-frames": [frame.number for frame in frames]}


def along_static_chain(problem: Problem, rule: beliefs.AddressRule) -> Answers:
    return visited(problem.frames[-1].chain()[: rule(problem, problem.uses[0]).hops + 1])


def solve(problem: Problem) -> Answers:
    return {
        "depths": [problem.run.depth(routine) for routine in routines(problem)],
        **chain.solve_chain(problem),
        "dynamic-links": beliefs.static_links(problem, beliefs.link_to_caller),
        **along_static_chain(problem, beliefs.true_address),
    }


def linked_by(problem: Problem, rule: beliefs.LinkRule) -> Answers:
    """The links under a rule, and the frames that the access visits along them."""
    links = beliefs.static_links(problem, rule)
    path = [len(links)]
    while len(path) <= problem.uses[0].hops and path[-1]:
        path.append(links[path[-1] - 1])
    return {"static-links": links, "visited-frames": path}


def depth_from_calls(problem: Problem) -> Answers:
    first = {event.frame.layout.routine: event.frame.number for event in reversed(problem.run.events(Called))}
    if any(routine not in first for routine in routines(problem)):
        return {}
    return {"depths": [first[routine] + problem.run.convention.main_depth for routine in routines(problem)]}


def links_swapped(problem: Problem) -> Answers:
    return {"dynamic-links": beliefs.static_links(problem, beliefs.true_link)}


def dynamic_scope(problem: Problem) -> Answers:
    return visited(beliefs.callers_until(problem.frames[-1], problem.uses[0].key))


def state(problem: Problem, words: Wording) -> Draft:
    scene = problem.scene
    rules = scope_rules(scene.run.convention, words, given="depths" in asked(problem))
    statement: list[Block] = [*rules, *scene.program(words), *chain.moment(problem, words)]
    return scene.draft(statement, [])


def asked(problem: Problem) -> list[str]:
    return list(problem.setting.parts) or KIND.usual_parts(problem.setting)


def drawing(asks: str, ask: Callable[[Problem, Wording], Ask]) -> Callable[[Problem, Wording], Ask]:
    """The part, with a drawing as its first task. The first part on the stack starts the drawing, and has room."""

    def drawn(problem: Problem, words: Wording) -> Ask:
        plain, on_stack = ask(problem, words), ("frames", "dynamic-links", "static-links")
        is_first = set(on_stack[: on_stack.index(asks)]).isdisjoint(asked(problem))
        room = (SHORT_ROOM if problem.scene.is_sketch else ROOM) if is_first else 0
        task = words(".start" if is_first else ".go-on")
        return replace(plain, facts={**plain.facts, "task": task}, room=room)

    return drawn


def ask_depths(problem: Problem, words: Wording) -> Ask:
    """The first routine in the text can only be declared in the main program."""
    run, inner = problem.run, routines(problem)
    names, parent = [routine.name for routine in inner], run.program.resolution.parent
    all_run = {event.frame.layout.routine for event in run.events(Called)}.issuperset(inner)
    main = run.convention.main_depth
    counted = Probe("nesting", {"reads": "depths", "main": main})
    return Ask(
        NUMBERS,
        [Blank(label=each.name, facts={"parent": parent[each].name}, obvious=each is inner[0]) for each in inner],
        {"routines": words.series(names)},
        [tree_figure(nesting_tree(run.source.program), words("stack.nesting"))],
        probe=problem.scene.probe("depths", routines=names, main=main) if all_run else counted,
        room=SHORT_ROOM + 1,
    )


def ask_dynamic_links(problem: Problem, words: Wording) -> Ask:
    follows = chain.from_chain(problem)
    return Ask(
        NUMBERS,
        chain.link_blanks(problem, words),
        {"last": len(problem.entries)},
        variant="hidden" if problem.hides_chain else "given",
        follows=follows and replace(follows, gives="dynamic-links"),
        probe=problem.scene.probe("dynamic-links"),
    )


def ask_visited(problem: Problem, words: Wording) -> Ask:
    use, path = problem.uses[0], solve(problem)["visited-frames"]
    return Ask(
        NUMBERS,
        [Blank(obvious=not index and not problem.hides_chain) for index in range(len(path))],
        {**address_facts(problem, use, words), "path": arrows(path)},
        builds_on=["static-links"],
        probe=problem.scene.probe("visited-frames", name=use.node.name),
    )


KIND: Kind[Problem] = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("depths", 2, ask_depths, full=EASY + HARD),
        Part("frames", 3, drawing("frames", chain.ask_frames), full=MEDIUM + HARD),
        Part("dynamic-links", 0.5, drawing("dynamic-links", ask_dynamic_links), full=EASY + HARD, regular=True),
        Part("static-links", 4, drawing("static-links", chain.ask_static_links), short=LEVELS),
        Part("visited-frames", 3, ask_visited, short=LEVELS),
    ],
    mistakes=[
        Mistake("link-to-caller", lambda problem: linked_by(problem, beliefs.link_to_caller), LEVELS, LEVELS),
        Mistake("oldest-frame", lambda problem: linked_by(problem, beliefs.oldest_frame), HARD),
        Mistake("plus-one-forgotten", lambda problem: linked_by(problem, beliefs.miscounted(-1))),
        Mistake("plus-one-doubled", lambda problem: linked_by(problem, beliefs.miscounted(+1))),
        Mistake("plus-one-for-variable", lambda problem: along_static_chain(problem, beliefs.plus_one_for_variable)),
        Mistake("shadowing-missed", lambda problem: along_static_chain(problem, beliefs.shadowing_missed)),
        Mistake("links-swapped", links_swapped, EASY + HARD),
        Mistake("depth-from-calls", depth_from_calls, EASY + HARD),
        Mistake("returned-frame-kept", chain.returned_frames_kept, HARD),
        Mistake("dynamic-scope", dynamic_scope, LEVELS, LEVELS),
    ],
    study=study,
    identity=identity,
)
