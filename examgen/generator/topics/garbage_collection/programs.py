"""Random programs for reference counting, which build a graph and then let go of most of it."""

from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from examgen.generator.kind import Setting, Unfit
from examgen.generator.topics.garbage_collection.heaps import vacancies, vacant
from examgen.model.native.garbage.graph import Graph, Path, Pointer
from examgen.model.native.garbage.mutator import Mutator, Store

VARIABLES, CURSOR = "pqr", "t"


class Program(NamedTuple):
    variables: list[str]
    building: list[Store]
    dropping: list[Store]


class Writer:
    """Writes each assignment with paths that are right when it runs. A cursor keeps them short."""

    def __init__(self, random: Random) -> None:
        self.random, self.mutator = random, Mutator(Graph({}, {}))
        self.graph = self.mutator.graph
        self.stores: list[Store] = []

    def write(self, store: Store) -> None:
        if len(store.place) == 1:
            self.graph.roots.setdefault(store.place[0], None)
        self.mutator.assign(store)
        self.stores.append(store)

    def path(self, name: str | None) -> Path:
        path = self.graph.paths()[name] if name else ()
        if len(path) > 3:
            raise Unfit("a path is too long to read")
        return path

    def place(self, pointer: Pointer) -> Path:
        if len(path := self.path(pointer.holder)) > 2:
            self.write(Store((CURSOR,), path))
            path = (CURSOR,)
        return (*path, pointer.name)

    def new(self, holders: list[str]) -> tuple[str, Pointer]:
        """A new object in a field of one of the holders or, if there are none, in a new variable."""
        name, unused = ascii_uppercase[len(self.graph.objects)], [v for v in VARIABLES if v not in self.graph.roots]
        pointer = vacant(self.random, self.graph, holders, name) if holders else Pointer(None, unused[0])
        self.write(Store(self.place(pointer), new=name))
        return name, pointer

    def link(self, holders: list[str], target: str) -> None:
        self.point(vacant(self.random, self.graph, holders, target), target)

    def share(self, holders: dict[str, list[str]]) -> None:
        """A further pointer to one of these objects, from one of its possible holders."""
        if not (targets := [name for name in holders if vacancies(self.graph, holders[name], name)]):
            raise Unfit("no object can be given a further pointer")
        target = self.random.choice(targets)
        self.link(holders[target], target)

    def point(self, pointer: Pointer, target: str | None) -> None:
        place = self.place(pointer)
        self.write(Store(place, self.path(target)))


def draw_program(random: Random, setting: Setting) -> Program:
    """Some objects are kept, some freed in a cascade, and above easy two are leaked in a cycle.

    At hard, a variable steps from an object that is then freed to one that only that object points at.
    """
    writer, level = Writer(random), setting.difficulty
    roles = [*"kff", *("kf" if level == "easy" else "ll"), *random.choices("kf", k=2 if level == "hard" else 1)]
    random.shuffle(roles)
    if level == "hard":
        roles.insert(0, roles.pop(roles.index("f")))
    cast: dict[str, list[str]] = {"k": [], "f": [], "l": []}
    kept, freed, leaked = cast.values()
    cuts: list[Pointer] = []
    for role in roles:
        if cast[role]:
            holders = cast[role]
        elif role == "k":
            holders = freed[:1] if level == "hard" else []
        else:
            holders = random.choice([[], kept, freed])
        name, pointer = writer.new(holders)
        if role != "k" and pointer.holder in (None, *kept):
            cuts.append(pointer)
        if role == "l" and leaked:
            writer.link([name], leaked[0])
        cast[role].append(name)
    shared = [*kept[1:], *freed[1:]] if level == "hard" else kept
    writer.share({name: freed + leaked if name in kept else freed[: freed.index(name)] for name in shared})
    for _ in range(1 if level == "hard" or setting.short else 2):
        targets = [*kept[level == "hard" :], *leaked]
        writer.share({name: freed + (leaked if name in leaked else kept[: kept.index(name)]) for name in targets})

    built = len(writer.stores)
    if writer.graph.roots.get(CURSOR) in freed + leaked:
        cuts.append(Pointer(None, CURSOR))
    for pointer in random.sample(cuts, len(cuts)):
        is_step = level == "hard" and pointer == cuts[0]
        is_moved = is_step or (level != "hard" and pointer.holder is None and random.random() < 0.5)
        writer.point(pointer, kept[0] if is_moved else None)
    if len(writer.stores) < built + 2:
        raise Unfit("one assignment lets go of everything")
    return Program(list(writer.graph.roots), writer.stores[:built], writer.stores[built:])
