"""Programs for `lifetime`. Each is a few episodes in the lives of some pointers, shuffled together."""

from collections.abc import Callable, Sequence
from random import Random

from examgen.exam import Difficulty
from examgen.generator.c_programs import INT_POINTER, STDLIB, fitting, main
from examgen.model.native.c_program import Address, Assign, Block, Call, Function, Program, Return, Statement, Variable

Episode = list[Statement]


def malloc() -> Call:
    return Call("malloc", ("sizeof(int)",))


class Story:
    """No episode uses a pointer once it dangles."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.functions: list[Function] = []
        self._pointers, self._functions = random.sample("pqrstu", 6), random.sample(("f", "g", "h", "k", "m"), 5)

    def pointer(self, value: Call | Address | str) -> Variable:
        return Variable(self._pointers.pop(), INT_POINTER, value)

    def function(self, *body: Statement, takes_pointer: bool = False) -> str:
        """The name of a new function, which either takes a pointer `a` or returns one."""
        name = self._functions.pop()
        parameters = (Variable("a", INT_POINTER),) * takes_pointer
        self.functions.append(Function(name, parameters, body, "void" if takes_pointer else INT_POINTER))
        return name

    def aliases(self) -> tuple[Episode, str, str]:
        """Two pointers to one block, and their names in either order."""
        first = self.pointer(malloc())
        second = self.pointer(first.name)
        one, other = self.random.sample((first.name, second.name), 2)
        return [first, second], one, other

    def alias_freed(self) -> Episode:
        start, one, _ = self.aliases()
        return [*start, Call("free", (one,)), *self.random.choice(([], [Assign(one, "NULL")], [Assign(one, malloc())]))]

    def alias_kept(self) -> Episode:
        start, one, other = self.aliases()
        return [*start, Assign(one, malloc()), *self.random.choice(([], [Call("free", (one,))], [Assign(one, other)]))]

    def overwritten(self) -> Episode:
        pointer = self.pointer(malloc())
        return [pointer, Assign(pointer.name, self.random.choice((malloc(), malloc(), "NULL")))]

    def inner_block(self) -> Episode:
        pointer = self.pointer(malloc())
        return [pointer, Block((Variable("y", "int", self.random.randint(2, 9)), Assign(pointer.name, Address("y"))))]

    def returned_local(self, static: bool = False) -> Episode:
        local = Variable("x", "int", self.random.randint(2, 9), static)
        return [self.pointer(Call(self.function(local, Variable("a", INT_POINTER, Address("x")), Return("a"))))]

    def returned_static(self) -> Episode:
        return self.returned_local(static=True)

    def returned_block(self) -> Episode:
        return [self.pointer(Call(self.function(Variable("a", INT_POINTER, malloc()), Return("a"))))]

    def freed_by_callee(self) -> Episode:
        pointer = self.pointer(malloc())
        return [
            pointer,
            Call(self.function(Call("free", ("a",)), Assign("a", "NULL"), takes_pointer=True), (pointer.name,)),
        ]

    def allocated_by_callee(self) -> Episode:
        pointer = self.pointer(malloc())
        return [pointer, Call(self.function(Assign("a", malloc()), takes_pointer=True), (pointer.name,))]


Plot = Sequence[Sequence[Callable[[Story], Episode]]]
"""The episodes of a program, each as the choices for it."""
PLOTS: dict[Difficulty, Plot] = {
    "easy": ([Story.alias_freed], [Story.alias_kept], [Story.overwritten]),
    "medium": (
        [Story.alias_freed],
        [Story.overwritten, Story.inner_block],
        [Story.returned_local],
        [Story.returned_static],
        [Story.returned_block],
    ),
    "hard": (
        [Story.freed_by_callee],
        [Story.allocated_by_callee],
        [Story.returned_local, Story.inner_block],
        [Story.returned_static],
        [Story.alias_freed, Story.alias_kept],
    ),
}


def program_with_pointers(random: Random, difficulty: Difficulty) -> Program:
    story = Story(random)
    episodes = [random.choice(choices)(story) for choices in PLOTS[difficulty]]
    turns = [episode for episode in episodes for _ in episode]
    random.shuffle(turns)
    body = [episode.pop(0) for episode in turns]
    return fitting(STDLIB, *sorted(story.functions, key=lambda function: function.name), main(*body))
