"""Programs for `classify` and `region`: a function tabulates a series, with its working storage of every sort."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal

from examgen.exam import Stop
from examgen.generator.kind import Setting
from examgen.generator.programs import c_programs as c
from examgen.generator.programs.building import Operand, assign, binary, call, element, writeln
from examgen.generator.programs.c_programs import INT, INT_POINTER, Declared, Item
from examgen.model.language import syntax as s
from examgen.model.native.c_file import Local
from examgen.model.native.c_storage import HeapBlock, Pointee, Scene, Target, Thing, name_of

Sort = Literal["global", "static", "local", "macro", "run-time"]
"""How a variable is declared. The last two are local arrays, named for their bounds."""
NUMBERS: tuple[Sort, ...] = ("global", "static", "local")
ARRAYS: tuple[Sort, ...] = (*NUMBERS, "run-time")


def _back(table: str, steps: int) -> s.Element:
    return element(table, binary("i", "-", steps))


SERIES: dict[str, Callable[[str], s.Expression]] = {
    "fibonacci": lambda table: c.choice(binary("i", "<", 2), 1, binary(_back(table, 1), "+", _back(table, 2))),
    "factorials": lambda table: c.choice(binary("i", "<", 2), 1, binary("i", "*", _back(table, 1))),
    "powers": lambda table: c.choice(binary("i", "<", 1), 1, binary(2, "*", _back(table, 1))),
    "triangles": lambda table: c.choice(binary("i", "<", 1), 0, binary(_back(table, 1), "+", "i")),
    "squares": lambda table: binary("i", "*", "i"),
}
"""Term `i` of each, from a table of the earlier ones."""
DERIVED = {"digits": ("rem", 10), "units": ("rem", 10), "halves": ("div", 2), "tripled": ("*", 3), "bits": ("rem", 2)}
TALLIES: dict[str, Callable[[s.Expression], Operand]] = {
    "odd": lambda term: binary(term, "rem", 2),
    "big": lambda term: binary(term, ">", 9),
    "weight": lambda term: binary("i", "*", term),
    "steps": lambda term: 1,
}
ADD = c.function("add", (s.Parameter("to", INT_POINTER), s.Parameter("more")), [c.update(c.pointed("to"), "+", "more")])


class Tabulator:
    """Each variable that is added gets its place in the function's loop. A name says nothing of how it is stored."""

    def __init__(self, random: Random) -> None:
        self.random, self.name, self.n = random, random.choice(list(SERIES)), s.Parameter("n")
        self._heading: list[Item] = []
        self._helpers: list[s.Routine] = []
        self._declarations: list[Declared] = []
        self._before: list[s.Statement] = []
        self._loop: list[s.Statement] = []
        self._printed: list[str] = []
        self._pointees: dict[Local, Pointee] = {}
        self._value: Callable[[], s.Expression] = partial(s.Name, "i")
        """What the loop has worked out last."""
        self._term: Callable[[], s.Expression] = self._value
        """Term `i` of the series."""
        self._length = random.randint(10, 20)

    def table(self, sort: Sort) -> s.Variable:
        name = self.random.choice(("cache", "known", "memo", "table", "values"))
        self._term = partial(element, name, "i")
        return self._array(name, sort, SERIES[self.name](name))

    def derived(self, sort: Sort) -> s.Variable:
        name = self.random.choice(list(DERIVED))
        return self._array(name, sort, binary(self._value(), *DERIVED[name]))

    def _array(self, name: str, sort: Sort, value: s.Expression) -> s.Variable:
        bound: Operand = binary("n", "+", 1) if sort == "run-time" else self._length
        if sort == "macro":
            bound = self.random.choice(("MAX", "LEN", "SIZE"))
            self._heading.insert(0, s.Constant(bound, s.Number(self._length)))
        self._loop.append(assign(element(name, "i"), value))
        self._value = partial(element, name, "i")
        return self._declared(name, c.array_of(INT, bound), None, sort)

    def total(self, sort: Sort, stars: int = 0) -> list[s.Variable]:
        """A running total, and the chain of so many pointers through which the loop adds to it."""
        chain = [self._declared(self.random.choice(("accrued", "gross", "sum", "total")), INT, 0, sort)]
        for names in [("cell", "dest", "place", "where"), ("handle", "via")][:stars]:
            target, name = chain[-1], self.random.choice(names)
            chain.append(self._pointer(name, s.PointerType(target.type), c.address(target.name), target))
        cell: Operand = chain[-1].name
        for _ in range(stars):
            cell = c.pointed(cell)
        self._loop.append(c.update(cell, "+", self._value()))
        self._value = partial(s.Name, chain[0].name)
        return chain

    def tally(self, sort: Sort, lent: bool = False) -> s.Variable:
        """A count over the series, which is printed. If it is `lent`, another function adds to it."""
        name = self.random.choice(list(TALLIES))
        more = TALLIES[name](self._term())
        self._helpers += [ADD] if lent else []
        self._loop.append(call("add", c.address(name), more) if lent else c.update(name, "+", more))
        self._printed.append(name)
        return self._declared(name, INT, 0, sort)

    def cursor(self, array: s.Variable) -> s.Variable:
        """A pointer through which the loop reads the array that it has filled last."""
        name = self.random.choice(("base", "first", "row", "view"))
        self._value = partial(element, name, "i")
        return self._pointer(name, INT_POINTER, array.name, array)

    def title(self) -> s.Variable:
        name, text = self.random.choice(("banner", "heading", "label", "title")), s.String(self.name)
        self._before.append(c.puts(name))
        return self._pointer(name, c.STRING, text, text, self.random.choice(NUMBERS))

    def result(self, sort: Sort, grows: bool = False) -> s.Variable:
        """The pointer to the heap block that the function fills and returns."""
        name = self.random.choice(("buffer", "copy", "list", "out", "result", "vector"))
        allocation = call("malloc", s.SizeOf(INT) if grows else _ints("n"))
        if sort != "local" and not grows:
            self._before.append(assign(name, allocation))
        if grows:
            self._loop.append(assign(name, call("realloc", name, _ints("i"))))
        self._loop.append(assign(element(name, "i"), self._value()))
        return self._pointer(name, INT_POINTER, allocation if sort == "local" else None, HeapBlock(), sort)

    def _pointer(
        self, name: str, type_: s.Type, value: Operand | None, pointee: Pointee, sort: Sort = "local"
    ) -> s.Variable:
        pointer = self._declared(name, type_, value, sort)
        self._pointees[pointer] = pointee
        return pointer

    def _declared(self, name: str, type_: s.Type, value: Operand | None, sort: Sort) -> s.Variable:
        declared = c.declare(name, type_, value, sort == "static")
        if sort == "global":
            self._heading.append(declared)
        else:
            self._declarations.append(declared)
        return declared.variable

    def scene(self, result: s.Variable, short: bool) -> Scene:
        """The program, when the function is about to return its result."""
        loop, last = s.For(s.Name("i"), s.Number(0), s.Name("n"), tuple(self._loop)), c.returns(result.name)
        printing = [writeln(*self._printed)] if self._printed else []
        body = (c.declare("i", INT), *self._declarations, *self._before, loop, *printing, last)
        function = c.function(self.name, (self.n,), body, INT_POINTER)
        name, count = self.random.choice(("amount", "last", "upto", "wanted")), self.random.randint(4, 9)
        own = [] if short else [c.declare(name, INT, count)]
        main = c.main(*own, call("free", call(self.name, count if short else name)))
        headers = ["stdio", "stdlib"] if printing else ["stdlib"]
        file = c.fitting(*self._heading, *self._helpers, function, main, headers=headers, compact=short)
        shown: list[Local] = [*file.globals, *main.variables, self.n, *function.variables]
        return Scene(file, function, Stop(file.line(last)), shown, self._pointees)


def _ints(last: str) -> s.Expression:
    return binary(binary(last, "+", 1), "*", s.SizeOf(INT))


def _by_name(things: list[Thing]) -> list[Thing]:
    return sorted(things, key=lambda thing: name_of(thing).lstrip("*"))


def for_classes(random: Random, setting: Setting) -> tuple[Scene, list[Thing]]:
    """Medium adds a static local and a local of `main`. Hard adds a macro as a bound, and a pointer that lasts."""
    build, is_easy, is_hard = Tabulator(random), setting.difficulty == "easy", setting.difficulty == "hard"
    sorts = [random.choice(("global", "local") if is_easy else NUMBERS) for _ in range(2 if setting.short else 3)]
    if not is_easy:
        sorts[random.randrange(is_hard, len(sorts))] = "static"
    arrays: list[Sort] = ["run-time", "macro" if is_hard else sorts[0]]
    random.shuffle(arrays)
    things: list[Thing] = [build.table(arrays[0]), build.derived(arrays[1])]
    things += [] if setting.short else [build.tally(sorts[2])]
    things += build.total(sorts[1])
    homes = NUMBERS if setting.short else NUMBERS[:2] if is_hard else NUMBERS[2:]
    result = build.result(random.choice(homes), grows=True)
    scene = build.scene(result, setting.short)
    things += result, Target(result), *([build.n] if is_easy else scene.file.functions["main"].variables)
    return scene, _by_name(things)


def for_regions(random: Random, setting: Setting) -> tuple[Scene, list[Thing]]:
    """Medium adds pointers to variables, and a string. Hard adds a pointer that lasts, and an `int **`."""
    build, is_easy, is_hard = Tabulator(random), setting.difficulty == "easy", setting.difficulty == "hard"
    sorts = [random.choice(ARRAYS), random.choice(ARRAYS), random.choice(NUMBERS)]
    sorts[random.randrange(2 if is_easy else 3) if not is_hard else 0] = "static"
    table, derived = build.table(sorts[0]), build.derived(sorts[1])
    things: list[Thing] = [table, derived]
    if is_hard:
        things[1] = Target(build.cursor(derived))
    if not setting.short:
        build.tally("local", lent=True)
    total, *pointers = build.total(sorts[2], stars=2 if is_hard else 0 if is_easy else 1)
    things += [*map(Target, pointers)] or [total]
    if not (is_easy or setting.short):
        title = build.title()
        things.append(random.choice((title, Target(title))))
    result = build.result(random.choice(NUMBERS) if not (is_easy or setting.short) else "local")
    scene = build.scene(result, setting.short)
    return scene, _by_name([*things, result, Target(result), scene.function])
