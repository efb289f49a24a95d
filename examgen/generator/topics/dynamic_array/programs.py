"""Programs in which a procedure declares arrays whose bounds depend on its parameters."""

from collections.abc import Sequence
from random import Random

from examgen.exam import Stop
from examgen.generator.building import Operand, assign, binary, call, printed_with_stop, writeln
from examgen.generator.kind import Setting, Unfit
from examgen.generator.topics.dynamic_array.affine import named
from examgen.generator.topics.dynamic_array.arrays import Array, Values, draw_array
from examgen.model.language import syntax as s
from examgen.model.language.source import Source

Stopped = tuple[Source, Stop]


class Writer:
    """The names and values of one program, and the pieces that are built from them.

    The procedure with the arrays is called once or twice. `calls` holds what it can see in each of them.
    """

    def __init__(self, random: Random, setting: Setting, recursive: bool, parameters: int = 0) -> None:
        self.random, self.setting = random, setting
        self.outer, self.inner = random.choice(("PQ", "PQ", "PR", "QR", "RS"))
        self.names = random.choice(("abc", "abc", "uvw", "bac"))
        self.parameters = random.choice(("nm", "mn"))[: parameters or random.randint(1, 2)]
        self.scalars = random.choice(("x", "xy", "xy", "yz", "xyz"))
        self.globals = {name: random.randint(2, 4) for name in random.choice(("g", "gh"))}
        first = {name: random.randint(2, 5) for name in self.parameters}
        second = {name: random.choice([n for n in range(2, 6) if 0 < abs(n - first[name]) < 3]) for name in first}
        self.calls: list[Values] = [self.globals | each for each in ([first, second] if recursive else [first])]

    def array(self, position: int, rank: int, wide: bool = False, index: str = "") -> Array:
        """The procedure's first or second array. Between them, the two use all its parameters."""
        main, other = self.parameters[-position], self.parameters[position - 1]
        if main == other:
            other = self.random.choice((main, "g", ""))
        sizes = [main, other, ""][:rank]
        return draw_array(self.random, self.names[position], sizes, self.calls, wide, index)

    def changed(self, operand: Operand) -> s.Binary:
        if self.random.random() < 0.25:
            return binary(operand, "*", 2)
        return binary(operand, "+", self.random.choice((self.random.randint(1, 9), self.parameters[-1])))

    def fill(self, arrays: Sequence[Array]) -> list[s.Statement]:
        """Sets the scalars and then an element of each array, each from the one before."""
        first, *others = list(self.scalars)
        body: list[s.Statement] = [assign(first, binary(self.parameters[0], self.random.choice("+*"), "g"))]
        body += [assign(name, self.changed(before)) for before, name in zip(self.scalars, others, strict=False)]
        sources: list[Operand] = [self.scalars[-1], *[array.element() for array in arrays[:-1]]]
        return body + [assign(each.element(), self.changed(value)) for value, each in zip(sources, arrays, strict=True)]

    def collect(self, array: Array) -> s.Assign:
        return assign(self.scalars[0], binary(array.element(), "+", self.scalars[0]))

    def report(self) -> s.Write:
        return writeln(self.scalars[0])

    def next_arguments(self) -> list[Operand]:
        first, second = self.calls
        return [named(name, second[name] - first[name]).tree() for name in self.parameters]

    def once(self, statement: s.Statement) -> s.If:
        """The statement, under a condition that holds only in the first call."""
        name = self.parameters[0]
        first, second = (each[name] for each in self.calls)
        return s.If(binary(name, ">" if first > second else "<", second), (statement,))

    def recur(self) -> s.If:
        return self.once(call(self.outer, *self.next_arguments()))

    def helper(self, body: Sequence[s.Statement], *variables: s.Variable) -> s.Routine:
        return s.Routine(self.inner, (s.Parameter("k"),), variables, tuple(body))

    def finish(
        self, arrays: Sequence[Array], body: Sequence[s.Statement], stop: s.Statement, hit: int, *inner: s.Routine
    ) -> Stopped:
        """The whole program, with the arrays declared somewhere among the procedure's scalars."""
        variables = [s.Variable(name) for name in self.scalars]
        places = sorted(self.random.choices(range(len(variables) + 1), k=len(arrays)))
        for count, (place, array) in enumerate(zip(places, arrays, strict=True)):
            variables.insert(place + count, array.declaration())
        outer = s.Routine(self.outer, tuple(map(s.Parameter, self.parameters)), (*variables, *inner), tuple(body))

        arguments: list[Operand] = [self.calls[0][name] for name in self.parameters]
        if "h" in self.globals:
            arguments[-1] = named("h", self.calls[0][self.parameters[-1]] - self.globals["h"]).tree()
        main: s.Body = (*[assign(name, value) for name, value in self.globals.items()], call(self.outer, *arguments))
        program = s.Routine("Main", (), (*map(s.Variable, self.globals), outer), main)
        return printed_with_stop(program, stop, self.setting.syntax, hit)


def allocating_program(random: Random, setting: Setting) -> Stopped:
    """Two calls of a procedure with two arrays. Medium adds a second dimension and elements of two cells.

    Hard adds an array with constant bounds, and makes the second call from a procedure with an array of its own.
    """
    writer = Writer(random, setting, recursive=True)
    if setting.difficulty == "easy":
        arrays = [writer.array(0, 1), writer.array(1, 1)]
    else:
        ranks, wide = random.choice(((1, 2), (2, 1))), random.randrange(2)
        arrays = [writer.array(position, rank, position == wide) for position, rank in enumerate(ranks)]
    bounds = [pair for array in arrays for values in writer.calls for pair in array.bounds(values)]
    if all(lower == 1 for lower, _ in bounds) or any(upper < 1 for _, upper in bounds):
        raise Unfit("taking each upper bound for the extent would be right, or absurd")
    if setting.difficulty != "hard":
        step, inner = writer.recur(), []
    else:
        arrays.insert(random.randint(0, 2), draw_array(random, "t", [""], writer.calls))
        passed, *others = writer.next_arguments()
        seen = {**writer.calls[0], "k": writer.calls[1][writer.parameters[0]]}
        own = draw_array(random, writer.names[2], [random.choice(("k", writer.parameters[-1]))], [seen])
        relay = (assign(own.element(), writer.changed("k")), call(writer.outer, "k", *others), writeln(own.element()))
        step, inner = writer.once(call(writer.inner, passed)), [writer.helper(relay, own.declaration())]
    body = [*writer.fill(arrays), step, writer.collect(arrays[-1]), writer.report()]
    return writer.finish(arrays, body, step, 2, *inner)


def accessing_program(random: Random, setting: Setting) -> Stopped:
    """An assignment to an element: a local one if easy, and else through a static link, with two calls in progress.

    Hard has three dimensions, and the inner procedure makes the second call.
    """
    easy, hard = setting.difficulty == "easy", setting.difficulty == "hard"
    writer = Writer(random, setting, recursive=not easy)
    passed = named(writer.parameters[0], random.choice((-1, 0, 1)))
    writer.calls = [{**each, "k": passed.at(each)} for each in writer.calls]
    position = random.randrange(2)
    vector = writer.array(1 - position, 1)
    table = writer.array(position, 3 if hard else 2, wide=not easy, index="" if easy else "k")
    arrays = [vector, table] if position else [table, vector]
    if easy:
        body = writer.fill([vector, table])
        return writer.finish(arrays, [*body, writer.collect(table), writer.report()], body[-1], 1)

    access = assign(table.element(), binary(vector.element(), "+", "k"))
    inner = writer.helper([access, writer.collect(table), *([writer.recur()] if hard else [])])
    visit = call(writer.inner, passed.tree())
    steps: list[s.Statement] = [visit] if hard else random.sample([visit, writer.recur()], 2)
    body = [*writer.fill([vector]), *steps, writer.report()]
    return writer.finish(arrays, body, access, 2 if steps[0] is visit else 1, inner)


def declaring_program(random: Random, setting: Setting) -> Stopped:
    """One array, and an assignment to one element. Medium has elements of two cells, and hard three dimensions."""
    writer = Writer(random, setting, recursive=False, parameters=2)
    writer.scalars = "x"
    table = writer.array(0, 3 if setting.difficulty == "hard" else 2, wide=setting.difficulty != "easy")
    body = writer.fill([table])
    return writer.finish([table], [*body, writer.collect(table), writer.report()], body[-1], 1)
