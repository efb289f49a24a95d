"""The programs of the short questions."""

from itertools import pairwise
from random import Random

from examgen.generator.kind import Unfit
from examgen.generator.programs.building import assign, binary, call, writeln
from examgen.generator.programs.skeleton import Unit, draw_chain
from examgen.generator.topics.scope.programs import VARIABLES
from examgen.model.language import syntax as s

ROUTINES = "PQRFGH"
TRIES = 8


def hidden_variable(random: Random) -> s.Routine:
    """One routine changes a non-local variable, and is called by another that has a variable of the same name."""
    x, (changer, hider, outer) = random.choice("xxyav"), random.sample(ROUTINES[:3], 3)
    first, second = random.sample(range(2, 16), 2)
    by, again = random.sample(range(2, 7), 2)
    value = random.choice((binary(x, "+", "k"), binary(x, "*", "k"), binary(binary(2, "*", x), "+", "k")))
    changing = s.Routine(changer, (s.Parameter("k"),), (), (assign(x, value),))
    shape, inside = random.choice(("local", "parameter", "nested")), (call(changer, by), writeln(x))
    if shape == "local":
        hiding, calls = s.Routine(hider, (), (s.Variable(x),), (assign(x, second), *inside)), [call(hider)]
    else:
        hiding = s.Routine(hider, (s.Parameter(x),), (), inside)
        calls = random.sample([call(hider, random.choice((second, binary(x, "+", second)))), call(changer, again)], 2)
    if shape == "nested":
        around = s.Routine(outer, (s.Parameter(x),), (changing, hiding), (*calls, writeln(x)))
        return s.Routine("Main", (), (around,), (call(outer, first),))
    return s.Routine("Main", (), (s.Variable(x), changing, hiding), (assign(x, first), *calls, writeln(x)))


def bare_chain(random: Random) -> tuple[s.Routine, s.Statement]:
    """Six routines, each of which calls the next, and the statement of the last that uses three variables."""
    chain = draw_chain(random, 7, 6, "".join(random.sample(ROUTINES, 6)))
    (main, *middle, reader), names = chain, random.choice(VARIABLES)
    if reader.depth < 3:
        raise Unfit("the last routine has too few around it")
    for _ in range(TRIES):
        declared = {unit: sorted(random.sample(names, random.choice((1, 1, 1, 2)))) for unit in middle}
        declared |= {main: list(names), reader: []}
        static, dynamic = (
            {name: unit for unit in way for name in declared[unit]} for way in (reader.ancestors[::-1], chain)
        )
        if all(static[name] is not dynamic[name] for name in names) and [*static.values()].count(main) <= 1:
            break
    else:
        raise Unfit("the two rules agree on a name, or most of the names are global")
    use = writeln(binary(binary(names[0], "+", names[1]), "+", names[2]))
    last: dict[Unit, s.Statement] = {reader: use, **{caller: call(callee.name) for caller, callee in pairwise(chain)}}

    def routine(unit: Unit) -> s.Routine:
        declarations: list[s.Declaration] = [*map(s.Variable, declared[unit]), *map(routine, unit.children)]
        return s.Routine(unit.name, (), tuple(declarations), (*(assign(x, 1) for x in declared[unit]), last[unit]))

    return routine(main), use
