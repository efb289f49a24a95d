"""Programs that pass a routine down the stack, for `binding`."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from examgen.generator.kind import Setting
from examgen.generator.programs.building import Operand, assign, binary, call, writeln
from examgen.generator.topics.closure.callbacks import procedure
from examgen.model.language import syntax as s

Built = tuple[s.Routine, s.Statement]
"""A program, and the statement at which its stack tells most."""


class Cast(NamedTuple):
    """The name of the routine in each role."""

    host: str
    """Declares the routine that is passed, or passes it."""
    passed: str
    courier: str
    """Calls the routine that it is given."""
    helper: str
    other: str


class Writer:
    """What the programs are made of. No number is handed out twice, so a value shows where it came from."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.cast = Cast(*random.sample(random.choice(("PQRST", "ABCDE")), 5))
        self.x, self.y = random.choice(("xy", "uv", "xz"))
        self._small = random.sample(range(2, 10), 8)
        self._tens = random.sample(range(10, 100, 10), 9)

    def coin(self) -> bool:
        return self.random.random() < 0.5

    def small(self) -> int:
        return self._small.pop()

    def tens(self) -> int:
        return self._tens.pop()

    def increase(self, by: Operand) -> s.Assign:
        return assign(self.x, binary(self.x, "+", by))

    def owner(
        self,
        name: str,
        parameters: Sequence[s.Parameter],
        inner: Sequence[s.Routine],
        *body: s.Statement,
        also: bool = False,
    ) -> s.Routine:
        """A routine that begins by setting an x of its own, and `also` a y."""
        values = {self.x: self.tens(), **({self.y: self.small()} if also else {})}
        first = [assign(variable, value) for variable, value in values.items()]
        return s.Routine(name, tuple(parameters), (*map(s.Variable, values), *inner), (*first, *body))

    def recursive(self, inner: Sequence[s.Routine], takes: s.Parameter, *body: s.Statement) -> s.Routine:
        """The host, with a different x in each activation."""
        first = assign(self.x, binary("n", "*", self.random.choice((10, 20, 100))))
        return s.Routine(self.cast.host, (s.Parameter("n"), takes), (s.Variable(self.x), *inner), (first, *body))

    def shuffled(self, *routines: s.Routine) -> list[s.Routine]:
        return self.random.sample(routines, len(routines))


def formal(name: str) -> s.Parameter:
    """A parameter that takes a procedure with no parameters."""
    return s.Parameter(name, s.Signature())


def binding_program(random: Random, setting: Setting) -> Built:
    if setting.short:
        return _parameters_only(Writer(random))
    return (_four_environments if setting.difficulty == "hard" else _three_environments)(Writer(random))


def _parameters_only(w: Writer) -> Built:
    """The routine only prints, and parameters hide the globals. It is passed twice, from different places."""
    (host, passed, courier, _, _), x, y = w.cast, w.x, w.y
    values = {x: w.tens, y: w.small}
    of_host, of_courier = w.random.choice(((x, x), (x, y), (y, x), (x + y, x), (x + y, y), (x, x + y), (y, x + y)))

    def passing() -> s.Call:
        return call(courier, *(values[name]() for name in of_courier), passed)

    stop = writeln(binary(x, "+", y))
    calling = s.Routine(courier, (*map(s.Parameter, of_courier), formal("f")), (), (call("f"),))
    routines = procedure(passed, "", stop), calling, procedure(host, of_host, passing())
    first = call(host, *(values[name]() for name in of_host))
    body = assign(x, w.tens()), assign(y, w.small()), first, passing()
    return s.Routine("Main", (), (s.Variable(x), s.Variable(y), *routines), body), stop


def _three_environments(w: Writer) -> Built:
    """The passed routine is declared, passed and called where x means three different variables."""
    (host, passed, courier, helper, _), x, y = w.cast, w.x, w.y
    stop = w.increase(y)
    routines = w.shuffled(
        procedure(passed, "", stop, writeln(x)),
        w.owner(courier, [formal("f")], [], call("f"), writeln(x), also=w.coin()),
    )
    place = w.random.choice(("hands on", "passes", "starts"))
    if place == "hands on":
        routines.append(w.owner(helper, [formal("g")], [], call(courier, "g"), also=w.coin()))
        routines.append(w.owner(host, [], [], call(helper, passed), writeln(x), also=w.coin()))
    else:
        passes = place == "passes"
        steps = (assign(y, w.small()), call(courier, passed) if passes else call(host))
        helping = s.Routine(helper, (), (s.Variable(y),), steps)
        hosting = w.owner(host, [], [], call(helper) if passes else call(courier, passed), writeln(x))
        routines += [helping, hosting] if passes else [hosting, helping]
    body = (assign(x, w.tens()), assign(y, w.small()), call(routines[-1].name), writeln(x))
    return s.Routine("Main", (), (s.Variable(x), s.Variable(y), *routines), body), stop


def _four_environments(w: Writer) -> Built:
    """The routine is passed to a second activation of its own parent, which adds a fourth meaning of x."""
    (host, passed, courier, helper, other), x = w.cast, w.x
    stop = w.increase("n" if w.coin() else w.small())
    down = w.coin()
    again = call(host, binary("n", "-" if down else "+", 1), passed)
    passing = w.owner(helper, [], [], *w.random.sample([call("f"), again], 2))
    inner, top = [procedure(passed, "", stop, writeln(x)), passing], [procedure(other, "", writeln(x))]
    if w.coin():
        last = call(courier)
        inner.insert(w.random.randrange(3), w.owner(courier, [], [], call("f")))
    else:
        last = call(courier, "f")
        top = w.shuffled(*top, w.owner(courier, [formal("g")], [], call("g")))
    choice = s.If(binary("n", ">" if down else "<", 1 if down else 2), (call(helper),), (last,))
    hosting = w.recursive(inner, formal("f"), choice, writeln(x))
    body = (assign(x, w.small()), call(host, 2 if down else 1, other))
    return s.Routine("Main", (), (s.Variable(x), *top, hosting), body), stop
