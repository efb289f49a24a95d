"""Ways to fill a table of two or three dimensions, over any ranges, from a second array or `alone`."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from examgen.generator.programs.affine import Range, array_over, loops, named
from examgen.generator.programs.building import Operand, assign, binary, element, expression
from examgen.model.language import syntax as s

COUNTERS = "ijk"
INT64 = s.Scalar("int64")


class Table(NamedTuple):
    routine: str
    store: s.Assign
    """The assignment to the element whose subscripts are the counters."""
    source: s.Variable | None = None
    """The second array."""
    prepare: s.Body = ()
    """What fills that."""
    edge: s.If | None = None
    """A test around `store`, which keeps it from the first row and column."""


def write_long(value: s.Expression) -> s.Write:
    """Writes an `int64`, for which C has a format of its own."""
    return s.Write((s.Formatted(value, "%lld"),))


def _joined(operator: str, operands: Sequence[Operand]) -> s.Expression:
    return reduce(lambda left, right: binary(left, operator, right), map(expression, operands))


def prices(ranges: Sequence[Range], alone: bool) -> Table:
    """The cost of j items of size i."""
    price = binary(binary(3, "*", "i"), "+", 2)
    store = assign(element("cost", "i", "j"), binary(price if alone else element("price", "i"), "*", "j"))
    if alone:
        return Table("PriceList", store)
    prepare = loops("i", ranges, assign(element("price", "i"), price))
    return Table("PriceList", store, array_over("price", ranges[:1]), (prepare,))


def distances(ranges: Sequence[Range], alone: bool) -> Table:
    """The square of each point's distance from the origin."""
    counters = COUNTERS[: len(ranges)]
    square, *others = [binary(each, "*", each) for each in counters]
    store = assign(element("dist", *counters), _joined("+", [square if alone else element("square", "i"), *others]))
    if alone:
        return Table("Distances", store)
    prepare = loops("i", ranges, assign(element("square", "i"), square))
    return Table("Distances", store, array_over("square", ranges[:1]), (prepare,))


def volumes(ranges: Sequence[Range], alone: bool) -> Table:
    """The volume of each box."""
    area = binary("i", "*", "j")
    store = assign(element("volume", *COUNTERS), binary(area if alone else element("area", "i", "j"), "*", "k"))
    if alone:
        return Table("Boxes", store)
    prepare = loops("ij", ranges, assign(element("area", "i", "j"), area))
    return Table("Boxes", store, array_over("area", ranges[:2]), (prepare,))


def paths(ranges: Sequence[Range], alone: bool) -> Table:
    """The number of ways to reach each square of a grid by steps down and right, which is Pascal's triangle."""
    above, left = element("ways", named("i", -1).tree(), "j"), element("ways", "i", named("j", -1).tree())
    store = assign(element("ways", "i", "j"), binary(above, "+", left))
    tests = [binary(counter, "=", lower.tree()) for counter, (lower, _) in zip("ij", ranges, strict=True)]
    start = assign(element("ways", "i", "j"), 1 if alone else element("border", "i"))
    edge = s.If(_joined("or", tests), (start,), (store,))
    if alone:
        return Table("Paths", store, edge=edge)
    prepare = loops("i", ranges, assign(element("border", "i"), 1))
    return Table("Paths", store, array_over("border", ranges[:1]), (prepare,), edge)


def transpose(ranges: Sequence[Range], _: bool) -> Table:
    """A matrix with its rows for columns."""
    turned = ranges[::-1]
    prepare = loops("ij", turned, assign(element("matrix", "i", "j"), binary(binary(10, "*", "i"), "+", "j")))
    store = assign(element("turned", "i", "j"), element("matrix", "j", "i"))
    return Table("Transpose", store, array_over("matrix", turned), (prepare,))
