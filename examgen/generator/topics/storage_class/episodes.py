"""What `main` does in a program for `lifetime`: a few episodes in the lives of some pointers, shuffled together."""

from collections.abc import Callable, Sequence
from random import Random

from examgen.exam import Difficulty
from examgen.generator.kind import Setting
from examgen.generator.programs import c_programs as c
from examgen.generator.programs.building import Operand, assign, call
from examgen.generator.topics.storage_class.libraries import LISTS, SCORES, STRINGS, Library, argument, lending
from examgen.generator.topics.storage_class.replay import PASSING, Action, Move
from examgen.model.language import syntax as s
from examgen.model.native.c_file import CFile


class Story:
    """Writes episodes. None uses a pointer once it dangles."""

    def __init__(self, random: Random, library: Library) -> None:
        self.random, self.library = random, library
        self._unused = random.sample(library.pointers, len(library.pointers))

    def _aliases(self) -> tuple[list[Move], str, str]:
        """Two pointers to one block, and their names in either order."""
        first, second = self._unused.pop(), self._unused.pop()
        one, other = self.random.sample((first, second), 2)
        return [Move("make", first), Move("copy", second, first)], one, other

    def _remade(self, pointer: str) -> Move:
        return Move("make", pointer, pointer if self.library.is_linked and self.random.random() < 0.6 else "")

    def _perhaps(self, *moves: Move) -> list[Move]:
        return self.random.choice([[], *([each] for each in moves)])

    def alias_freed(self) -> list[Move]:
        start, one, _ = self._aliases()
        return [*start, Move("free", one), *self._perhaps(Move("null", one), Move("make", one))]

    def alias_kept(self) -> list[Move]:
        start, one, other = self._aliases()
        endings = Move("free", one), Move("copy", one, other), Move("copy", other, one), Move("null", other)
        return [*start, self._remade(one), *self._perhaps(*endings)]

    def overwritten(self) -> list[Move]:
        pointer = self._unused.pop()
        return [
            Move("make", pointer),
            self._remade(pointer),
            *self._perhaps(Move("free", pointer), self._remade(pointer)),
        ]

    def _lent(self, action: Action) -> list[Move]:
        pointer = self._unused.pop()
        return [*self._perhaps(Move("make", pointer)), Move(action, pointer)]

    def lent_local(self) -> list[Move]:
        return self._lent("local")

    def lent_static(self) -> list[Move]:
        return self._lent("static")

    def discarded(self) -> list[Move]:
        pointer = self._unused.pop()
        return [Move("make", pointer), Move("discard", pointer)]

    def renewed(self) -> list[Move]:
        pointer = self._unused.pop()
        return [Move("make", pointer), Move("renew", pointer)]


Plot = Sequence[Sequence[Callable[[Story], list[Move]]]]
"""The episodes of a program, each as the choices for it."""
SHORT: Plot = ([Story.alias_freed], [Story.alias_kept, Story.overwritten], [Story.overwritten])
PLOTS: dict[Difficulty, Plot] = {
    "easy": ([Story.alias_freed], [Story.alias_kept], [Story.overwritten]),
    "medium": ([Story.alias_freed], [Story.alias_kept, Story.overwritten], [Story.lent_local], [Story.lent_static]),
    "hard": (
        [Story.discarded],
        [Story.renewed],
        [Story.lent_local],
        [Story.lent_static],
        [Story.alias_freed, Story.alias_kept, Story.overwritten],
    ),
}


def plotted(random: Random, setting: Setting) -> tuple[Library, list[Move]]:
    """The functions on lists leave no room for a hard or a short question."""
    is_tight = setting.short or setting.difficulty == "hard"
    story = Story(random, random.choice((STRINGS, SCORES) if is_tight else (STRINGS, SCORES, LISTS)))
    episodes = [random.choice(choices)(story) for choices in (SHORT if setting.short else PLOTS[setting.difficulty])]
    turns = [episode for episode in episodes for _ in episode]
    random.shuffle(turns)
    return story.library, [episode.pop(0) for episode in turns]


def written(moves: Sequence[Move], library: Library, random: Random, short: bool) -> CFile:
    """The program, with a line of `main` for each move."""
    actions = {move.action for move in moves}
    lenders = zip(("static", "local"), random.sample(library.lenders, 2), strict=True)
    helpers = {action: lending(each, library.type, action == "static") for action, each in lenders if action in actions}
    if "renew" in actions:
        helpers |= {"discard": library.discard(), "renew": library.renew(random)}

    def value(move: Move) -> Operand:
        if helper := helpers.get(move.action):
            return call(helper.name, argument(helper.parameters[0], random))
        return library.make(random, move.other) if move.action == "make" else move.other or s.Null()

    body: list[c.Item] = []
    declared = set()
    for move in moves:
        if move.action in PASSING:
            body.append(call(move.action, move.pointer))
        elif move.pointer in declared:
            body.append(assign(move.pointer, value(move)))
        else:
            body.append(c.declare(move.pointer, library.type, value(move)))
            declared.add(move.pointer)
    functions = library.maker, *sorted(helpers.values(), key=lambda function: function.name)
    return c.fitting(*library.types, *functions, c.main(*body), headers=library.headers, compact=short)
