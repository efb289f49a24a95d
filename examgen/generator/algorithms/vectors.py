"""Short algorithms that fill one vector from another. Each is given a range, and may use the variable `m`."""

from typing import NamedTuple

from examgen.generator.programs.affine import Affine, Range, array_over, loops, named
from examgen.generator.programs.building import assign, binary, element, writeln
from examgen.model.language import syntax as s

ZERO, ONE = Affine(0), Affine(1)


class Work(NamedTuple):
    routine: str
    arrays: list[s.Variable]
    body: s.Body


def _before(array: str) -> s.Element:
    return element(array, named("i", -1).tree())


def running_sums(span: Range) -> Work:
    lower, upper = span
    body = (
        loops("i", [span], assign(element("square", "i"), binary("i", "*", "i"))),
        assign(element("sum", (lower - ONE).tree()), 0),
        loops("i", [span], assign(element("sum", "i"), binary(_before("sum"), "+", element("square", "i")))),
        writeln(element("sum", upper.tree())),
    )
    return Work("SumSquares", [array_over("square", [span]), array_over("sum", [(lower - ONE, upper)])], body)


def differences(span: Range) -> Work:
    lower, upper = span
    later = (lower + ONE, upper)
    body = (
        loops("i", [span], assign(element("cube", "i"), binary(binary("i", "*", "i"), "*", "i"))),
        loops("i", [later], assign(element("gap", "i"), binary(element("cube", "i"), "-", _before("cube")))),
        writeln(element("gap", upper.tree())),
    )
    return Work("Differences", [array_over("cube", [span]), array_over("gap", [later])], body)


def sieve(span: Range) -> Work:
    """Crosses out every multiple, and counts the primes that are left."""
    numbers = (Affine(2), named("m", span[1].constant, times=2))
    limit = numbers[1]
    cross = assign(element("crossed", binary("i", "*", "j")), 1)
    multiples = s.For(s.Name("j"), s.Name("i"), binary(limit.tree(), "div", "i"), (cross,))
    counted = binary(binary(_before("primes"), "+", 1), "-", element("crossed", "i"))
    body = (
        loops("i", [numbers], assign(element("crossed", "i"), 0)),
        loops("i", [(Affine(2), named("m"))], multiples),
        assign(element("primes", 1), 0),
        loops("i", [numbers], assign(element("primes", "i"), counted)),
        writeln(element("primes", limit.tree())),
    )
    return Work("Sieve", [array_over("crossed", [numbers]), array_over("primes", [(ONE, limit)])], body)


def binomials(_: Range) -> Work:
    """The inside of row `m` of Pascal's triangle."""
    last, inside = named("m"), (ONE, named("m", -1))
    divisor = binary(element("fact", "i"), "*", element("fact", binary("m", "-", "i")))
    body = (
        assign(element("fact", 0), 1),
        loops("i", [(ONE, last)], assign(element("fact", "i"), binary(_before("fact"), "*", "i"))),
        loops("i", [inside], assign(element("row", "i"), binary(element("fact", "m"), "div", divisor))),
        writeln(element("row", 1)),
    )
    return Work("Binomials", [array_over("fact", [(ZERO, last)]), array_over("row", [inside])], body)
