"""Random arrays whose bounds depend on variables, each with one element that the program uses."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from examgen.generator import building
from examgen.generator.kind import Unfit
from examgen.generator.topics.dynamic_array.affine import Affine, named
from examgen.model.language import syntax as s
from examgen.model.stack.memory import Bounds, elements_before

Values = Mapping[str, int]
"""What the variables hold in one activation."""
Range = tuple[Affine, Affine]
EXTENTS = {1: range(2, 10), 2: range(3, 7), 3: range(2, 5)}
"""For each rank, the extents that keep an array small enough to draw."""
INT64 = s.Scalar("int64")
TRIES = 30


class Array(NamedTuple):
    name: str
    ranges: Sequence[Range]
    subscripts: Sequence[Affine]
    type: s.Scalar = s.INTEGER

    def declaration(self) -> s.Variable:
        bounds = [(lower.tree(), upper.tree()) for lower, upper in self.ranges]
        return s.Variable(self.name, building.array(*bounds, of=self.type))

    def bounds(self, values: Values) -> Bounds:
        return tuple([(lower.at(values), upper.at(values)) for lower, upper in self.ranges])

    def element(self) -> s.Element:
        return building.element(self.name, *[each.tree() for each in self.subscripts])


def draw_array(
    random: Random, name: str, sizes: Sequence[str], calls: Sequence[Values], wide: bool = False, index: str = ""
) -> Array:
    """An array with a dimension that depends on each of `sizes`, or is constant where that is empty.

    Its element exists in all the calls. One of its subscripts uses the variable `index`, if there is one.
    """
    ranges = [_range(random, size, calls, EXTENTS[len(sizes)]) for size in sizes]
    names = [index, *sizes[1:]] if index else list(sizes)
    dimensions = [(each, _subscript(random, each, name, calls)) for each, name in zip(ranges, names, strict=True)]
    if index and not dimensions[0][1].multiples:
        raise Unfit("no subscript uses the parameter")
    random.shuffle(dimensions)
    array = Array(name, [each for each, _ in dimensions], [at for _, at in dimensions], INT64 if wide else s.INTEGER)
    if len(sizes) > 1 and not _order_matters(array, calls[-1]):
        raise Unfit("the element has the same address by rows and by columns")
    return array


def _order_matters(array: Array, values: Values) -> bool:
    bounds, subscripts = array.bounds(values), [each.at(values) for each in array.subscripts]
    return elements_before(subscripts, bounds, by_rows=True) != elements_before(subscripts, bounds, by_rows=False)


def _range(random: Random, size: str, calls: Sequence[Values], extents: range) -> Range:
    for _ in range(TRIES):
        lower, style = Affine(random.choice((-2, -1, 0, 0, 1, 1, 1, 2, 2, 3))), random.random()
        if not size:
            upper = lower + Affine(random.choice(extents[:3]) - 1)
        elif style < 0.7:
            upper = named(size, random.choice((-1, 0, 0, 0, 1, 2)))
        elif style < 0.8:
            upper = named(size, times=2)
        elif style < 0.9:
            lower, upper = named(size), random.choice((named(size, times=2), Affine(random.randint(5, 8))))
        else:
            lower, upper = named(size, times=-1), random.choice((named(size), Affine(0), Affine(1)))
        if all(upper.at(call) - lower.at(call) + 1 in extents for call in calls):
            return lower, upper
    raise Unfit("no bounds suit every call")


def _subscript(random: Random, bounds: Range, name: str, calls: Sequence[Values]) -> Affine:
    """A subscript past the lower bound, so that the extents matter. It uses the name if it can."""
    lower, upper = bounds
    variable = [named(name, plus) for plus in random.sample((-2, -1, 0, 1), 4)] if name else []
    constant = Affine(random.randint(lower.at(calls[-1]) + 1, upper.at(calls[-1])))
    for each in (*variable, constant, upper):
        if all(lower.at(call) < each.at(call) <= upper.at(call) for call in calls):
            return each
    raise Unfit("a dimension has only one subscript")
