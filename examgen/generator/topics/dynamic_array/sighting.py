"""Two elements' addresses in some other call, from which a variable in the array's bounds can be inferred."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from examgen.generator.programs.affine import Affine
from examgen.generator.topics.dynamic_array.access import Access, slowest_first
from examgen.generator.topics.dynamic_array.polynomial import Dimension
from examgen.model.stack.memory import elements_before

VALUES = range(4, 20)
TRIES = 10


class Sighting(NamedTuple):
    """The elements differ only in the two fastest subscripts, so their distance depends on one extent alone."""

    extent: Affine
    """That of the fastest dimension. It has one variable."""
    elements: Sequence[Sequence[int]]
    addresses: Sequence[int]
    lines: int
    """By how much the slower subscript differs."""
    steps: int
    """By how much the fastest does."""

    @property
    def variable(self) -> str:
        return next(iter(self.extent.multiples))

    def inferred(self, width: int, shortfall: int = 0) -> list[int]:
        """The variable's value if an element takes `width` cells, or nothing if no whole number fits."""
        elements = (self.addresses[1] - self.addresses[0]) // width
        extent, spare = divmod(elements - self.steps, self.lines)
        value, over = divmod(extent + shortfall - self.extent.constant, self.extent.multiples[self.variable])
        return [] if spare or over else [value]


def draw_sighting(random: Random, access: Access, dimensions: Sequence[Dimension]) -> Sighting | None:
    """None unless the fastest extent depends on just one variable."""
    *_, slower, fastest = slowest_first(len(dimensions), access.by_rows)
    extent, (first, last) = dimensions[fastest].extent, access.array.shape.bounds[fastest]
    names = sorted({name for each in dimensions for name in (*each.lower.multiples, *each.extent.multiples)})
    for _ in range(TRIES if len(extent.multiples) == 1 else 0):
        values = {name: random.choice(VALUES) for name in names}
        bounds = tuple([(each.lower.at(values), (each.lower + each.extent).at(values) - 1) for each in dimensions])
        if any(upper <= lower for lower, upper in bounds) or extent.at(values) == last - first + 1:
            continue
        one = [random.randint(lower, min(lower + 3, upper - 1)) for lower, upper in bounds]
        other = list(one)
        other[slower] = random.randint(one[slower] + 1, min(one[slower] + 3, bounds[slower][1]))
        other[fastest] = random.randint(one[fastest] + 1, min(one[fastest] + 4, bounds[fastest][1]))
        start, width = random.randrange(1000, 3000, 10), access.array.shape.width
        addresses = [start + width * elements_before(each, bounds, access.by_rows) for each in (one, other)]
        return Sighting(extent, (one, other), addresses, other[slower] - one[slower], other[fastest] - one[fastest])
    return None
