"""Programs that use Jensen's device: a function adds up one parameter while it counts with another."""

from random import Random

from examgen.generator.building import Operand, array, assign, binary, call, element, writeln
from examgen.generator.kind import Setting
from examgen.model.language import syntax as s

FUNCTION, LAST = "Sum", "n"


def draw_sum(random: Random, setting: Setting) -> s.Routine:
    """Easy adds up a formula, and hard a second sum. Medium's term has an array, and a name that the function hides."""
    level = setting.difficulty
    first_passed = level == "easy" or random.random() < 0.5
    first = int(setting.syntax != "c") if level == "medium" else random.randint(1, 3) if first_passed else 1
    last = first + (2 if level == "hard" else 3)
    bounds: list[Operand] = [first] if first_passed else []
    start = {"i": random.randint(first, last)}
    arrays: list[s.Variable] = []
    filling: list[s.Assign] = []
    if level == "easy":
        term: s.Expression = _formula(random)
    elif level == "medium":
        start[LAST] = random.choice([each for each in range(2, 7) if each != last])
        arrays = [s.Variable("a", array((first, last)))]
        filling = [assign(element("a", at), value) for at, value in enumerate(random.sample(range(1, 10), 4), first)]
        term = _weighted(random, first + last)
    else:
        start["j"] = random.randint(2, 5)
        term = call(FUNCTION, "j", *bounds, "i", _of_both(random))
    body: s.Body = (
        *[assign(*each) for each in start.items()],
        *filling,
        assign("r", call(FUNCTION, "i", *bounds, last, term)),
        writeln("r", *[name for name in start if name != LAST]),
    )
    function = _function(random, "m" if bounds else first)
    return s.Routine("Main", (), (*map(s.Variable, [*start, "r"]), *arrays, function), body)


def _function(random: Random, first: str | int) -> s.Routine:
    """It counts up or down between `first`, which is a parameter or a number, and its parameter `n`."""
    term = random.choice(("term", "term", "x"))
    if random.random() < 0.65:
        begin, test, step = assign("k", first), binary("k", "<=", LAST), "+"
    else:
        begin, test, step = assign("k", LAST), binary("k", ">=", first), "-"
    loop = s.While(test, (assign("s", binary("s", "+", term)), assign("k", binary("k", step, 1))))
    parameters = tuple([s.Parameter(each) for each in ("k", first, LAST, term) if isinstance(each, str)])
    body = (assign("s", 0), begin, loop, assign(FUNCTION, "s"))
    return s.Routine(FUNCTION, parameters, (s.Variable("s"),), body, s.INTEGER)


def _formula(random: Random) -> s.Binary:
    factor, constant = random.randint(2, 5), random.randint(1, 9)
    return random.choice(
        (
            binary(binary("i", "*", "i"), "+", constant),
            binary(binary(factor, "*", "i"), "+", constant),
            binary("i", "*", binary("i", "+", factor)),
            binary("i", "*", binary(constant + 6, "-", "i")),
        )
    )


def _weighted(random: Random, ends: int) -> s.Binary:
    item = element("a", "i" if random.random() < 0.75 else binary(ends, "-", "i"))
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
