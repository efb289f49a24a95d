"""Random heaps for the tracing collectors. Each object is drawn for the part that it plays."""

from collections.abc import Sequence
from random import Random
from string import ascii_uppercase

from examgen.generator.kind import Setting, Unfit
from examgen.generator.topics.garbage_collection.scene import Scene, scene_of
from examgen.model.native.garbage.graph import Graph, Pointer
from examgen.model.native.garbage.mutator import FIELDS, Store

SIZES = range(12, 44, 4)


def unlinked(random: Random, count: int) -> tuple[Graph, list[str]]:
    """Objects whose fields are null, and their names in a random order."""
    names = ascii_uppercase[:count]
    sizes = {name: random.choice(SIZES) for name in names}
    graph = Graph({}, {name: dict.fromkeys(FIELDS) for name in names}, sizes, random.randrange(100, 600, 20))
    return graph, random.sample(names, count)


def vacancies(graph: Graph, holders: Sequence[str], target: str) -> list[Pointer]:
    """The null fields of those holders that do not point at the target yet."""
    return [
        Pointer(holder, name)
        for holder in holders
        if holder != target and target not in graph.objects[holder].values()
        for name, held in graph.objects[holder].items()
        if not held
    ]


def vacant(random: Random, graph: Graph, holders: Sequence[str], target: str) -> Pointer:
    if not (fields := vacancies(graph, holders, target)):
        raise Unfit("no field is left for a pointer")
    return random.choice(fields)


def link(random: Random, graph: Graph, holders: Sequence[str], target: str) -> Pointer:
    pointer = vacant(random, graph, holders, target)
    graph.fields(pointer.holder)[pointer.name] = target
    return pointer


def draw_traced(random: Random, setting: Setting, dead: int = 3) -> Scene:
    """A tree of live objects with two more pointers. The garbage has a cycle, and a pointer to a live object."""
    count = 5 if setting.short or setting.difficulty == "easy" else 6
    graph, names = unlinked(random, count + dead)
    live, garbage = names[:count], names[count:]
    graph.roots.update(zip("pq"[: random.choice((1, 2, 2))], live, strict=False))
    for index in range(len(graph.roots), count):
        link(random, graph, live[:index], live[index])
    for target in random.sample(live, 2):
        link(random, graph, live, target)
    link(random, graph, garbage[:1], garbage[1])
    link(random, graph, garbage[1:2], garbage[0])
    link(random, graph, garbage[-1:], random.choice(live))
    return scene_of(graph, (), setting, to_space=random.randrange(1000, 3000, 100))


def draw_generations(random: Random, setting: Setting) -> Scene:
    """An assignment leaves a young object that only an old one points at. Another may make an old one garbage."""
    graph, names = unlinked(random, 8 if setting.short else 9)
    elder, second, doomed, rooted, moved, child, dependant, dead, *others = names
    old = (elder, second, doomed, *others)
    graph.roots.update(zip("pq", random.sample([elder, rooted], 2), strict=True))
    for name in (second, *others):
        link(random, graph, [elder, rooted], name)
    keeping = link(random, graph, [elder, second, *others], doomed)
    losing = link(random, graph, [rooted], moved)
    link(random, graph, [moved], child)
    link(random, graph, [doomed], dependant)
    link(random, graph, [dead], random.choice([*old, child]))
    link(random, graph, [child, dependant, second, *others], random.choice([*old, rooted, child, dead]))
    gaining, paths = vacant(random, graph, [elder, second, *others], moved), graph.paths()

    def place(pointer: Pointer) -> tuple[str, ...]:
        return (*paths[pointer.holder or ""], pointer.name)

    stores = [Store(place(gaining), paths[moved]), Store(place(losing), random.choice([(), paths[elder]]))]
    if setting.difficulty != "easy":
        stores.append(Store(place(keeping)))
    scene = scene_of(graph, stores, setting, old=tuple(sorted(old)))
    return scene_of(scene.graph, (), setting, old=scene.old) if setting.difficulty == "easy" else scene
