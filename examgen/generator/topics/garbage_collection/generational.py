"""`garbage-collection:generational`: the remembered set, and what a minor collection keeps."""

from collections.abc import Collection, Iterable
from functools import partial
from random import Random
from typing import NamedTuple

from examgen.document import Block, Bullets, Figure, Text, code
from examgen.errors import Message
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    Answers,
    Ask,
    Draft,
    Entries,
    Facts,
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.topics.garbage_collection import beliefs
from examgen.generator.topics.garbage_collection.heaps import draw_generations
from examgen.generator.topics.garbage_collection.own import Study
from examgen.generator.topics.garbage_collection.scene import Scene, listed, told
from examgen.model.native.garbage.graph import Graph
from examgen.model.native.garbage.tracing import MinorCollector
from examgen.views.object_graph import graph_view, pointing
from examgen.wording import Wording


class Problem(NamedTuple):
    scene: Scene
    aged: list[str]
    """The young objects that are promoted if they survive."""

    def collector(self, rules: type[MinorCollector] = MinorCollector) -> MinorCollector:
        return rules(self.scene.graph, self.scene.old)

    @property
    def young(self) -> list[str]:
        return [name for name in self.scene.names if name not in self.scene.old]


def draw(random: Random, setting: Setting) -> Problem:
    """At hard, some object is promoted while one that it points at stays young."""
    problem = pose(draw_generations(random, setting), random)
    survivors = problem.collector().run()
    if len(survivors) == len(problem.young):
        raise Unfit("every young object survives")
    if setting.difficulty != "hard":
        return problem
    targets = problem.scene.graph.targets
    pair = random.choice([(name, target) for name in survivors for target in targets(name) if target in survivors])
    others = random.sample([name for name in problem.young if name not in pair], len(problem.aged) - 1)
    return problem._replace(aged=sorted([pair[0], *others]))


def pose(scene: Scene, random: Random) -> Problem:
    young = [name for name in scene.names if name not in scene.old]
    if not (scene.old and young):
        raise Unfit(Message("it needs both old and young objects. List the old ones in a line such as 'old: A, B'"))
    return Problem(scene, sorted(random.sample(young, (len(young) + 1) // 2)))


def solve(problem: Problem, rules: type[MinorCollector] = MinorCollector, parts: Collection[str] = ()) -> Answers:
    """Wrong rules answer only the parts in which they mean something."""
    collector = problem.collector(rules)
    survivors = sorted(collector.run())
    answers: dict[str, Entries] = {
        "remembered": collector.remembered(),
        "survivors": survivors,
        "floating": [name for name in problem.scene.graph.garbage() if name in survivors],
        "next-remembered": collector.remembered_next(problem.aged),
    }
    return {asks: entries for asks, entries in answers.items() if asks in (parts or answers)}


def state(problem: Problem, words: Wording) -> Draft:
    scene = problem.scene
    start = told(scene, words, scene.old, "old")
    is_captioned = any(isinstance(block, Figure) for block in start)
    ages = () if is_captioned else words("figure.old", names=words.series(scene.old), count=len(scene.old))
    statement: list[Block | Needed] = [
        words.rule("minor"),
        Needed(words.rule("remembering"), ["remembered", "next-remembered"]),
        *start,
        words.prose(ages, words("runs.generational")),
    ]
    is_unseen = scene.stores or scene.origin
    heap = [words.paragraph("at-the-collection"), graph_view(scene.graph, words, scene.old, "old")]
    return Draft(statement, heap if is_unseen else [])


def pointers_between(graph: Graph, holders: Iterable[str | None], targets: Collection[str], words: Wording) -> Text:
    among = set(holders)
    found = [pointing(str(by), to, words) for by, to in graph.pointers() if by.holder in among and to in targets]
    return listed(found, words)


def ask_remembered(problem: Problem, words: Wording) -> Ask:
    scene = problem.scene
    facts = {"crossing": pointers_between(scene.graph, scene.old, problem.young, words)}
    return Ask(scene.a_set, facts=facts, probe=scene.probe("cpython", "remembered"))


def ask_survivors(problem: Problem, words: Wording) -> Ask:
    scene, survivors = problem.scene, problem.collector().run()
    steps = []
    for index, name in enumerate(survivors):
        holders = (None, *scene.old, *survivors[:index])
        by = next(by for by, to in scene.graph.pointers() if to == name and by.holder in holders)
        why = ".by-root" if not by.holder else ".by-old" if by.holder in scene.old else ".by-young"
        steps.append(words(why, name=name, pointer=code(str(by)), holder=by.holder or ""))
    if dying := [name for name in problem.young if name not in survivors]:
        steps.append(words(".freed", names=words.series(dying), count=len(dying)))
    return Ask(scene.a_set, working=[Bullets(tuple(steps))], probe=scene.probe("cpython", "survivors"))


def ask_floating(problem: Problem, words: Wording) -> Ask:
    scene, floating = problem.scene, solve(problem)["floating"]
    dead = [name for name in scene.graph.garbage() if name in scene.old]
    return Ask(
        scene.a_set,
        facts={"dead": listed(dead, words), "floating": listed(floating, words), "count": len(floating)},
        variant="some" if floating else "none",
        builds_on=["survivors"],
        probe=scene.probe("cpython", "floating"),
    )


def ask_next_remembered(problem: Problem, words: Wording) -> Ask:
    scene, survivors = problem.scene, problem.collector().run()
    promoted = [name for name in problem.aged if name in survivors]
    still = sorted(name for name in survivors if name not in promoted)
    facts: Facts = {
        "aged": words.series(problem.aged),
        "count": len(problem.aged),
        "promoted": listed(promoted, words),
        "still": listed(still, words),
        "crossing": pointers_between(scene.graph, [*scene.old, *promoted], still, words),
    }
    probe = scene.probe("cpython", "next-remembered", aged=problem.aged)
    return Ask(scene.a_set, facts=facts, builds_on=["survivors"], probe=probe)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("remembered", 4, ask_remembered, short=MEDIUM),
        Part("survivors", 4, ask_survivors, short=MEDIUM),
        Part("floating", 2, ask_floating, full=MEDIUM + HARD),
        Part("next-remembered", 3, ask_next_remembered, full=HARD),
    ],
    mistakes=[
        Mistake(
            "old-to-young-ignored",
            partial(solve, rules=beliefs.OldToYoungIgnored, parts=["survivors", "floating"]),
            LEVELS,
            MEDIUM,
        ),
        Mistake("dead-old-ignored", partial(solve, rules=beliefs.DeadOldIgnored), MEDIUM + HARD, MEDIUM),
        Mistake(
            "targets-remembered", partial(solve, rules=beliefs.TargetsRemembered, parts=["remembered"]), LEVELS, MEDIUM
        ),
        Mistake("not-traced-on", partial(solve, rules=beliefs.NotTracedOn, parts=["survivors"]), LEVELS, MEDIUM),
        Mistake("promoted-forgotten", partial(solve, rules=beliefs.PromotedForgotten), HARD),
    ],
    study=Study(pose),
)
