"""Programs that pass a routine down the stack, for `parameter` and `binding`."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from examgen.exam import Difficulty
from examgen.generator.building import Operand, assign, binary, call, writeln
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


def procedure(name: str, parameters: str, *body: s.Statement, inner: Sequence[s.Routine] = ()) -> s.Routine:
    """A routine with no variables, and an integer parameter for each letter."""
    return s.Routine(name, tuple(map(s.Parameter, parameters)), tuple(inner), body)


def formal(name: str, parameters: str = "") -> s.Parameter:
    """A parameter that takes a routine."""
    return s.Parameter(name, s.Signature(tuple(map(s.Parameter, parameters))))


def parameter_program(random: Random, level: Difficulty) -> Built:
    writer = Writer(random)
    return _passed_once(writer) if level == "easy" else _handed_down(writer, chained=level == "hard")


def _passed_once(w: Writer) -> Built:
    """Six frames and no recursion. One more routine stands before the host, around it or inside it."""
    (host, passed, courier, helper, other), x = w.cast, w.x
    stop = writeln(x)
    inner = _with_helper(w, procedure(helper, "", stop), w.increase("k"), call(helper))
    calling = w.owner(courier, [formal("f", "k")], [], call("f", w.small()), writeln(x))
    place = w.random.choice(("before", "around", "inside"))
    if place == "inside":
        inner.append(w.owner(other, [], [], call(courier, passed)))
        top = [w.owner(host, [], inner, call(other), writeln(x))]
    else:
        hosting = w.owner(host, [], inner, call(courier, passed), writeln(x))
        around = [hosting] if place == "around" else []
        top = [*([] if around else [hosting]), w.owner(other, [], around, call(host))]
    return procedure("Main", "", call(top[-1].name), inner=[calling, *top]), stop


def _with_helper(w: Writer, helper: s.Routine, *body: s.Statement) -> list[s.Routine]:
    """The passed routine, with the helper that it calls as its sibling or as its child."""
    if w.random.random() < 0.65:
        return [helper, procedure(w.cast.passed, "k", *body)]
    return [procedure(w.cast.passed, "k", *body, inner=[helper])]


def _handed_down(w: Writer, chained: bool) -> Built:
    """The host recurses, and each activation passes its own routine or hands on the one that it was given.

    If `chained`, two of them pass their own, and the passed routine calls the parameter of its environment.
    """
    (host, passed, courier, helper, other), x = w.cast, w.x
    stop = writeln("k")
    if chained:
        inner = [procedure(passed, "k", w.increase("k"), call("f", x))]
    else:
        inner = _with_helper(w, procedure(helper, "", call(other, x)), w.increase("k"), call(helper))

    top = [procedure(other, "k", stop)]
    place = w.random.choice(("outside", "inside") if chained else ("outside", "inside", "absent"))
    if place == "absent":
        last = call("f", w.small())
    else:
        last = call(courier, "f")
        (top if place == "outside" else inner).append(w.owner(courier, [formal("g", "k")], [], call("g", w.small())))

    count = 4 if chained or place == "absent" else 3
    down = w.coin()
    values = range(count, 0, -1) if down else range(1, count + 1)

    def again(routine: str) -> s.Body:
        return (call(host, binary("n", "-" if down else "+", 1), routine),)

    once, otherwise = ("f", passed) if chained else (passed, "f")
    goes_on = s.If(binary("n", ">" if down else "<", values[-1]), again(otherwise), (last,))
    choice = s.If(binary("n", "=", w.random.choice(values[:-1])), again(once), (goes_on,))
    hosting = w.recursive(inner, formal("f", "k"), choice, writeln(x))
    return procedure("Main", "", call(host, values[0], other), inner=[*w.shuffled(*top), hosting]), stop


def binding_program(random: Random, level: Difficulty) -> Built:
    writer = Writer(random)
    return _four_environments(writer) if level == "hard" else _three_environments(writer)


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
