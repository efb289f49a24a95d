"""Programs that use Jensen's device: a routine adds up one parameter while it counts with another."""

from random import Random

from examgen.generator.kind import Setting
from examgen.generator.programs.building import array, assign, binary, call, element, writeln
from examgen.model.language import syntax as s

FUNCTION, LAST = "Sum", "n"


def draw_sum(random: Random, setting: Setting) -> s.Routine:
    """Easy adds up a formula, and hard a second sum. Medium's term has an array, and a name that the function hides."""
    level = setting.difficulty
    first = random.randint(1, 3 if level == "hard" else 6)
    last = first + (2 if level == "hard" else 3)
    start = {"i": random.randint(first, last)}
    arrays: list[s.Variable] = []
    filling: list[s.Assign] = []
    if level == "easy":
        term: s.Expression = _formula(random)
    elif level == "medium":
        start[LAST] = random.choice([each for each in range(2, 6) if each != last])
        arrays = [s.Variable("data", array((0 if setting.syntax == "c" else first, last)))]
        values = random.sample(range(1, 10), 4)
        filling = [assign(element("data", at), value) for at, value in enumerate(values, first)]
        term = _weighted(random, first + last)
    else:
        start["j"] = random.randint(2, 8)
        term = call(FUNCTION, "j", first, "i", _of_both(random))
    body: s.Body = (
        *[assign(*each) for each in start.items()],
        *filling,
        assign("answer", call(FUNCTION, "i", first, last, term)),
        writeln("answer", *[name for name in start if name != LAST]),
    )
    return s.Routine("Main", (), (*map(s.Variable, [*start, "answer"]), *arrays, _function(random)), body)


def draw_short_sum(random: Random) -> s.Routine:
    """A procedure counts on from where the caller's variable stands, and adds to a global total."""
    ends = [first := random.randint(1, 6), first + 3]
    is_rising = random.random() < 0.65
    start, last = ends if is_rising else ends[::-1]
    parameters = tuple(map(s.Parameter, ("counter", "last", "term")))
    procedure = s.Routine(FUNCTION, parameters, (), (_loop("last", is_rising),))
    body = (assign("total", 0), assign("i", start), call(FUNCTION, "i", last, _formula(random)), writeln("total", "i"))
    return s.Routine("Main", (), (s.Variable("total"), s.Variable("i"), procedure), body)


def _function(random: Random) -> s.Routine:
    """It counts up or down between its two bounds."""
    is_rising = random.random() < 0.6
    start, last = ("low", LAST) if is_rising else (LAST, "low")
    parameters = tuple(map(s.Parameter, ("counter", "low", LAST, "term")))
    body = (assign("total", 0), assign("counter", start), _loop(last, is_rising), assign(FUNCTION, "total"))
    return s.Routine(FUNCTION, parameters, (s.Variable("total"),), body, s.INTEGER)


def _loop(last: str, is_rising: bool) -> s.While:
    test, step = ("<=", "+") if is_rising else (">=", "-")
    body = (assign("total", binary("total", "+", "term")), assign("counter", binary("counter", step, 1)))
    return s.While(binary("counter", test, last), body)


def _formula(random: Random) -> s.Binary:
    factor, constant = random.randint(2, 5), random.randint(1, 9)
    return random.choice(
        (
            binary(binary("i", "*", "i"), "+", constant),
            binary(binary(factor, "*", "i"), "+", constant),
            binary("i", "*", binary("i", "+", factor)),
            binary("i", "*", binary(constant + 9, "-", "i")),
        )
    )


def _weighted(random: Random, ends: int) -> s.Binary:
    item = element("data", "i" if random.random() < 0.75 else binary(ends, "-", "i"))
    return random.choice(
        (
            binary(LAST, "*", item),
            binary(binary(LAST, "*", item), "+", "i"),
            binary(binary(item, "*", "i"), "+", LAST),
            binary(item, "*", binary("i", "+", LAST)),
            binary(item, "+", binary(LAST, "*", "i")),
        )
    )


def _of_both(random: Random) -> s.Binary:
    constant = random.randint(2, 6)
    return random.choice(
        (
            binary(binary("i", "*", "j"), "+", constant),
            binary(binary(constant, "*", "i"), "+", "j"),
            binary("i", "+", binary(constant, "*", "j")),
            binary("j", "*", binary("i", "+", constant)),
        )
    )
