"""Programs for `static-local`: functions that work out an amount in a local, and add it to a static total."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from examgen.generator.kind import Answers, Setting
from examgen.generator.programs import c_programs as c
from examgen.generator.programs.building import binary, call, writeln
from examgen.generator.programs.c_programs import INT, Item
from examgen.model.language import syntax as s
from examgen.model.native.c_file import CFile

Keeping = Literal["static", "automatic", "initialised again", "shared by name"]
"""How a variable is kept. The last two are mistaken ways to keep a static one."""


class Counter(NamedTuple):
    name: str
    parameter: str
    local: str
    operator: str
    factor: int = 1
    """The local is added to, or multiplied by, so many times the parameter."""
    first_total: int = 0
    first_local: int = 0
    recurses: Literal["before adding", "after adding"] | None = None


COUNTERS = (
    Counter("add_fare", "km", "fare", "+", 2),
    Counter("add_order", "items", "price", "*"),
    Counter("add_parcel", "kilos", "postage", "+"),
    Counter("add_goals", "goals", "points", "*"),
    Counter("next_id", "skip", "step", "+"),
    Counter("reserve", "cells", "size", "+"),
)
RECURSIVE = (Counter("climb", "floor", "effort", "+"), Counter("stack_rows", "row", "bricks", "*"))


class Script(NamedTuple):
    """What `main` does. It prints the results of some calls, and then calls each function once more."""

    counters: Sequence[Counter]
    shown: Sequence[tuple[Counter, int]]
    """Each with its argument."""
    last: Sequence[tuple[Counter, int]]

    def last_shown(self, name: str) -> int:
        """Where in the output a function's last result is."""
        return max(index for index, (counter, _) in enumerate(self.shown) if counter.name == name)

    def rehearsed(self, total: Keeping = "static", local: Keeping = "automatic") -> Answers:
        """The results if each function's variables are kept so. This is far quicker than a run on the machine."""
        kept: dict[tuple[str, str], list[int]] = {}
        totals: dict[Counter, list[int]] = {}

        def cell(counter: Counter, role: str, keeping: Keeping, first: int) -> list[int]:
            if keeping == "automatic":
                return [first]
            found = kept.setdefault(("" if keeping == "shared by name" else counter.name, role), [first])
            if keeping == "initialised again":
                found[0] = first
            return found

        def result(counter: Counter, n: int) -> int:
            totals[counter] = sum_ = cell(counter, "total", total, counter.first_total)
            amount, by = cell(counter, "local", local, counter.first_local), counter.factor * n
            amount[0] = amount[0] * by if counter.operator == "*" else amount[0] + by
            if n > 1 and counter.recurses == "before adding":
                result(counter, n - 1)
            sum_[0] += amount[0]
            if n > 1 and counter.recurses == "after adding":
                result(counter, n - 1)
            return sum_[0]

        results = [result(*each) for each in (*self.shown, *self.last)]
        return {"output": results[: len(self.shown)], "final-values": [totals[each][0] for each in self.counters]}


def draw_script(random: Random, setting: Setting) -> Script:
    """Medium adds a second function, and hard adds recursion."""
    is_alone = setting.short or setting.difficulty == "easy"
    counters = random.sample(COUNTERS, 1 if is_alone else 2)
    if setting.difficulty == "hard":
        counters[0] = random.choice(RECURSIVE)._replace(recurses=random.choice(("before adding", "after adding")))
    counters = [each._replace(first_total=random.randint(1, 30), first_local=random.randint(2, 5)) for each in counters]
    shown, depths = counters * (5 if is_alone else 2), [2, *random.sample((1, 3), 2)]
    random.shuffle(shown)

    def called(counter: Counter) -> tuple[Counter, int]:
        return counter, depths.pop() if counter.recurses else random.randint(2, 4 if counter.operator == "*" else 9)

    return Script(counters, list(map(called, shown)), list(map(called, counters)))


def written(script: Script, random: Random, short: bool) -> CFile:
    """The program, in which the static locals have one name."""
    static = random.choice(("total", "sum", "so_far"))
    main = c.main(
        *(writeln(call(counter.name, n)) for counter, n in script.shown),
        *(call(counter.name, n) for counter, n in script.last),
    )
    functions = [_function(each, static, random) for each in script.counters]
    return c.fitting(*functions, main, headers=["stdio"], compact=short)


def _function(counter: Counter, static: str, random: Random) -> s.Routine:
    name, n, local, operator, factor, first_total, first_local, recurses = counter
    declarations = [c.declare(static, INT, first_total, static=True), c.declare(local, INT, first_local)]
    random.shuffle(declarations)
    adding: list[Item] = [c.update(static, "+", local)]
    if recurses:
        adding.insert(recurses == "after adding", s.If(binary(n, ">", 1), (call(name, binary(n, "-", 1)),)))
    change = c.update(local, operator, binary(factor, "*", n) if factor > 1 else n)
    return c.function(name, (s.Parameter(n),), (*declarations, change, *adding, c.returns(static)), INT)
