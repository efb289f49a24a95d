"""Programs in which a procedure runs a real algorithm on arrays whose bounds depend on its parameters."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from examgen.exam import Stop
from examgen.generator.algorithms import tables, vectors
from examgen.generator.algorithms.merge_sort import merge_sort
from examgen.generator.algorithms.tables import COUNTERS, INT64, Table, write_long
from examgen.generator.algorithms.vectors import Work
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.affine import Affine, Range, array_over, loops, named
from examgen.generator.programs.building import Operand, assign, binary, call, compacted, element, printed, writeln
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.memory import Bounds, elements_before

EXTENTS = {1: range(3, 13), 2: range(3, 7), 3: range(2, 5)}
"""For each rank, the extents that keep an array small enough to draw."""
MOST_LINES = 25
"""For a question on allocation, which has six parts to fit on its page."""
HOLDERS = {"first": "start", "m": "size", "n": "width"}
"""The globals from which the main program may take its arguments."""
TRIES = 30


class Stopped(NamedTuple):
    source: Source
    stop: Stop


class Storing(NamedTuple):
    """A program that is about to store an element of a table."""

    stopped: Stopped
    table: str
    subscripts: tuple[int, ...]


class Writer:
    """The values of one program, and the pieces that are built from them.

    The procedure with the arrays is called once or twice, and `calls` holds what it sees each time. The size `m` is a
    parameter, which shrinks. The size `n` and the lower bound `first` are parameters or globals, if they are used.
    """

    def __init__(self, random: Random, setting: Setting, recursive: bool) -> None:
        self.random, self.setting, self.may_start_at_first = random, setting, True
        self.passed = ["m", *[name for name in ("n", "first") if random.random() < 0.6]]
        outer = {"first": random.randint(1, 3), "m": random.randint(4, 6), "n": random.randint(3, 5)}
        inner = {"m": outer["m"] - random.choice((1, 1, 2)), "n": outer["n"] + random.choice((-1, 1))}
        self.calls = [outer, outer | {name: inner[name] for name in inner if name in self.passed}][: 1 + recursive]

    def span(self, size: str, rank: int, signed: bool = True, plain: bool = False) -> Range:
        """Bounds that depend on `size`. They stay above 0 unless `signed`, and start at a number if `plain`."""
        for _ in range(TRIES):
            lower = Affine(self.random.choice((-2, -1, 0, 0, 1, 1, 2, 3) if signed else (1, 1, 2, 3)))
            upper, style = named(size, self.random.choice((-1, 0, 0, 0, 1))), 1 if plain else self.random.random()
            if not size:
                upper = lower + Affine(self.random.randint(1, 2))
            elif style < 0.15:
                lower, upper = named(size), named(size, times=2)
            elif style < 0.3 and signed:
                lower, upper = named(size, times=-1), self.random.choice((named(size), Affine(1)))
            elif style < 0.55 and size == "m" and self.may_start_at_first:
                lower = named("first")
            if all(upper.at(each) - lower.at(each) + 1 in EXTENTS[rank] for each in self.calls):
                return lower, upper
        raise Unfit("no bounds suit every call")

    def table(self, rank: int, alone: bool = False, plain: bool = False) -> tuple[Table, list[Range]]:
        flat = (tables.prices, tables.distances, tables.paths, *(() if alone else (tables.transpose,)))
        algorithm = self.random.choice(flat if rank == 2 else (tables.distances, tables.volumes))
        signed = algorithm in (tables.distances, tables.paths)
        ranges = [self.span(size, rank, signed, plain) for size in (("m", "n") if rank == 2 else ("m", "", "n"))]
        return algorithm(ranges, alone), ranges

    def storing(self, work: Work, table: Table, ranges: Sequence[Range], *inner: s.Routine) -> Storing:
        """Stops the newest call at some element past the lower bounds, whose place depends on the order."""
        bounds = tuple([(lower.at(self.calls[-1]), upper.at(self.calls[-1])) for lower, upper in ranges])
        subscripts = self.telling_element(bounds)
        stored = product(*[range(lower + bool(table.edge), upper + 1) for lower, upper in bounds])
        stopped = self.finish(work, table.store, list(stored).index(subscripts) + 1, inner)
        return Storing(stopped, s.name_of(table.store.target), subscripts)

    def telling_element(self, bounds: Bounds) -> tuple[int, ...]:
        for _ in range(TRIES):
            subscripts = tuple([self.random.randint(lower + 1, upper) for lower, upper in bounds])
            if elements_before(subscripts, bounds, by_rows=True) != elements_before(subscripts, bounds, by_rows=False):
                return subscripts
        raise Unfit("each element has the same address by rows and by columns")

    def parameters(self, work: Work) -> list[str]:
        used = _names(work.arrays)
        return [name for name in self.calls[0] if name in self.passed and name in used]

    def recursion(self, work: Work, relayed: bool = False) -> tuple[s.If, list[s.Routine]]:
        """The statement that makes the second call, and the procedure through which it is `relayed`."""
        outer, inner = self.calls
        arguments = {name: named(name, inner[name] - outer[name]).tree() for name in self.parameters(work)}
        test = binary("m", ">", inner["m"])
        if not relayed:
            return s.If(test, (call(work.routine, *arguments.values()),)), []
        changed = [name for name in arguments if inner[name] != outer[name]]
        taken = {name: f"new{name.upper()}" for name in changed[: self.random.randint(0, 2)]}
        again = call(work.routine, *[taken.get(name, argument) for name, argument in arguments.items()])
        relay = s.Routine("Shrink", tuple(map(s.Parameter, taken.values())), (), (again,))
        return s.If(test, (call(relay.name, *[arguments[name] for name in taken]),)), [relay]

    def finish(self, work: Work, stop: s.Statement, hit: int, inner: Sequence[s.Routine] = ()) -> Stopped:
        """The whole program, with the procedure's arrays and counters declared in any order."""
        values, parameters = self.calls[0], self.parameters(work)
        counters = sorted(_counters(work.body))
        groups = [list(map(s.Variable, counters)), *[[each] for each in work.arrays]]
        declared = [each for group in self.random.sample(groups, len(groups)) for each in group]
        routine = s.Routine(work.routine, tuple(map(s.Parameter, parameters)), (*declared, *inner), work.body)

        shared = {name: values[name] for name in sorted(_names(work.arrays)) if name not in parameters}
        arguments: dict[str, Operand] = {name: values[name] for name in parameters}
        for name in self.random.sample(parameters, self.random.randint(0, min(len(parameters), 3 - len(shared)))):
            shared[HOLDERS[name]], arguments[name] = values[name], HOLDERS[name]
        main: s.Body = (
            *[assign(name, value) for name, value in shared.items()],
            call(routine.name, *arguments.values()),
        )
        return _stopped(s.Routine("Main", (), (*map(s.Variable, shared), routine), main), stop, hit, self.setting)


def _names(arrays: Sequence[s.Variable]) -> set[str]:
    """The variables in their bounds."""
    return {node.name for each in arrays for node in s.walk(each.type) if type(node) is s.Name}


def _counters(body: s.Body) -> set[str]:
    return {name for each in body if type(each) is s.For for name in (each.counter.name, *_counters(each.body))}


def _stopped(program: s.Routine, stop: s.Statement, hit: int, setting: Setting) -> Stopped:
    source = printed(program, setting.syntax, compact=setting.short)
    source = source if setting.short else compacted(source)
    return Stopped(source, Stop(source.line(stop), hit))


def _filling(table: Table, ranges: Sequence[Range], wide: bool, fill: s.Statement | None = None) -> Work:
    """Fills the table, by plain loops unless `fill` does it, and writes its last element."""
    name = s.name_of(table.store.target)
    arrays = [array_over(name, ranges, INT64 if wide else s.INTEGER), *filter(None, [table.source])]
    fill = fill or loops(COUNTERS, ranges, table.edge or table.store)
    last = element(name, *[upper.tree() for _, upper in ranges])
    return Work(table.routine, arrays, (*table.prepare, fill, write_long(last) if wide else writeln(last)))


def allocating_program(random: Random, setting: Setting) -> Stopped:
    """Calls of one procedure, stopped as the newest begins. The levels have two vectors, a table, and merge sort."""
    if setting.difficulty == "hard":
        return _stopped(*merge_sort(random), 3, setting)
    writer, easy = Writer(random, setting, recursive=True), setting.difficulty == "easy"
    if easy:
        algorithm = random.choice((vectors.running_sums, vectors.differences, vectors.sieve, vectors.binomials))
        work = algorithm(writer.span("m", 1))
    else:
        table, ranges = writer.table(2, alone=setting.short)
        if all(lower.at(writer.calls[0]) == 1 for lower, _ in ranges):
            raise Unfit("every lower bound is 1")
        work = _filling(table, ranges, wide=True)
    step, inner = writer.recursion(work, relayed=not (easy or setting.short) and random.random() < 0.75)
    stopped = writer.finish(work._replace(body=(step, *work.body)), step, 2, inner)
    if len(stopped.source.lines) > MOST_LINES:
        raise Unfit(f"the program has more than {MOST_LINES} lines")
    return stopped


def accessing_program(random: Random, setting: Setting) -> Storing:
    """A table that is being filled: by its owner if easy or short, and else by an inner procedure, in a second call."""
    easy = setting.difficulty == "easy"
    local = easy or setting.short
    writer = Writer(random, setting, recursive=not local)
    table, ranges = writer.table(3 if setting.difficulty == "hard" else 2)
    if local:
        return writer.storing(_filling(table, ranges, wide=not easy), table, ranges)
    others = COUNTERS[1 : len(ranges)]
    body = (loops(others, ranges[1:], table.edge or table.store),)
    inner = s.Routine("Fill", (s.Parameter("i"),), tuple(map(s.Variable, others)), body)
    work = _filling(table, ranges, wide=True, fill=loops("i", ranges, call(inner.name, "i")))
    step, _ = writer.recursion(work)
    return writer.storing(work._replace(body=(step, *work.body)), table, ranges, inner)


def declaring_program(random: Random, setting: Setting, by_rows: bool) -> Storing:
    """One table in one call. Medium has elements of two cells, and hard three dimensions.

    The extent of its fastest dimension has one variable, which can so be inferred.
    """
    writer, easy = Writer(random, setting, recursive=False), setting.difficulty == "easy"
    writer.passed, writer.may_start_at_first = list(writer.calls[0]), by_rows
    table, ranges = writer.table(3 if setting.difficulty == "hard" else 2, alone=True, plain=easy)
    return writer.storing(_filling(table, ranges, wide=not easy), table, ranges)
