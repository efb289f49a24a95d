"""A power by repeated squaring, perhaps with a modulus."""

from random import Random

from examgen.generator.algorithms.nesting import procedure
from examgen.generator.algorithms.recurrence import remainder
from examgen.generator.algorithms.staging import Staging
from examgen.generator.programs.building import Operand, assign, binary, call
from examgen.model.language import syntax as s
from examgen.model.language.source import Notation

SMALL = [(base, exponent) for base in range(2, 10) for exponent in range(3, 10) if base**exponent < 1000]
MODULI = (7, 11, 13, 17, 19, 23)


def power(random: Random, notation: Notation, nested: bool = True) -> s.Routine:
    """`Climb(b, e, p)` delivers p times b to the e. It halves e by itself, or through `Square` and `Absorb`."""
    inputs = dict(zip(("base", "exponent"), random.choice(SMALL), strict=True))
    if is_modular := random.random() < 0.5:
        inputs = {"base": random.randint(2, 6), "exponent": random.randint(5, 14), "modulus": random.choice(MODULI)}
    staging = Staging(random, inputs, ["answer"], nested)
    names = list("xnm"[: len(inputs)] if nested else inputs)

    def times(left: Operand, right: Operand) -> s.Binary:
        product = binary(left, "*", right)
        return remainder(product, names[2], notation) if is_modular else product

    def squared(product: str) -> s.Call:
        return call("Climb", times("b", "b"), binary("e", "div", 2), product)

    is_odd = binary(remainder("e", 2, notation), "=", 1)
    declares: list[str | s.Routine]
    match random.randrange(3 if nested else 1):
        case 0:
            declares = []
            step: s.Body = (s.If(is_odd, (assign("p", times("p", "b")),)), squared("p"))
        case 1:
            square = procedure("Square", "product", [], squared("product"))
            absorb = procedure("Absorb", "", ["t"], assign("t", times("p", "b")), call("Square", "t"))
            declares, step = [square, absorb], (s.If(is_odd, (call("Absorb"),), (call("Square", "p"),)),)
        case _:
            halved = assign("half", binary("e", "div", 2)), call("Climb", times("b", "b"), "half", "p")
            declares = [procedure("Square", "", ["half"], *halved)]
            step = (s.If(is_odd, (call("Climb", "b", binary("e", "-", 1), times("p", "b")),), (call("Square"),)),)

    report = procedure("Report", "value", [], *staging.deliver("value"))
    finish = s.If(binary("e", "=", 1), (call("Report", times("p", "b")),), step)
    climb = procedure("Climb", "b e p", declares, *staging.count(), finish)
    start = call("Climb", *names[:2], 1)
    if nested:
        return staging.program(procedure("Power", " ".join(names), [report, climb], start))
    return staging.program(report, climb, procedure("Power", "", [], start))
