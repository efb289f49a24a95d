"""One array's declaration, and the formulas and values that are true or are believed of it."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from msgspec import Struct

from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.kind import (
    Answers,
    Setting,
    Unfit,
)
from examgen.generator.programs.affine import Affine, affine
from examgen.generator.topics.dynamic_array import access, placement
from examgen.generator.topics.dynamic_array.access import Access
from examgen.generator.topics.dynamic_array.polynomial import BASE, SUBSCRIPTS, Dimension, formulas
from examgen.generator.topics.dynamic_array.programs import declaring_program
from examgen.generator.topics.dynamic_array.sighting import Sighting, draw_sighting
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.memory import Shape, elements_before


class Problem(Struct, frozen=True, dict=True):
    access: Access
    dimensions: list[Dimension]
    variables: list[str]
    """Those that the bounds use."""
    base: int
    """Where the question supposes that the data starts."""
    sighting: Sighting | None

    @property
    def symbols(self) -> tuple[str, ...]:
        return (BASE, *[each.subscript for each in self.dimensions], *self.variables)

    @cached_property
    def key(self) -> Answers:
        return {**worked(self, self.dimensions, self.access.array.shape), **inferred(self)}


def draw(random: Random, setting: Setting) -> Problem:
    rules = access.draw_order(setting, random)
    problem = _posed(access.named(declaring_program(random, setting, rules.by_rows), setting, rules), random)
    if not problem.sighting:
        raise Unfit("no one variable can be inferred from addresses")
    if not _cells_before(problem, [0] * len(problem.dimensions)):
        raise Unfit("CONSPART is the base itself")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    return _posed(access.study(source, stop, setting, random), random)


def declared_bounds(found: Access) -> Sequence[tuple[s.Expression, s.Expression]]:
    declaration = found.array.slot.declaration
    assert isinstance(declaration, s.Variable) and isinstance(declaration.type, s.ArrayType)
    return declaration.type.bounds


def _posed(found: Access, random: Random) -> Problem:
    ranges = [(affine(lower), affine(upper)) for lower, upper in declared_bounds(found)]
    if not len(ranges) == found.array.shape.rank <= len(SUBSCRIPTS):
        raise Unfit(Message("the array must have two or three dimensions, all in one pair of brackets"))
    variables = sorted({name for pair in ranges for bound in pair for name in bound.multiples})
    if len({name.lower() for name in (*variables, BASE, *SUBSCRIPTS)}) < len(variables) + 1 + len(SUBSCRIPTS):
        raise Unfit(Message("the bounds must not use {base}, i, j or k, or spell one name in two ways", base=BASE))
    pairs = zip(SUBSCRIPTS, ranges, strict=False)
    dimensions = [Dimension(subscript, lower, upper - lower + Affine(1)) for subscript, (lower, upper) in pairs]
    base = random.randrange(200, 801, 50)
    return Problem(found, dimensions, variables, base, draw_sighting(random, found, dimensions))


def _cells_before(
    problem: Problem, subscripts: Sequence[int], stated_order: bool = True, shape: Shape | None = None
) -> int:
    shape = shape or problem.access.array.shape
    return shape.width * elements_before(subscripts, shape.bounds, problem.access.by_rows == stated_order)


def worked(problem: Problem, dimensions: list[Dimension], shape: Shape, stated_order: bool = True) -> Answers:
    """The answers for an array with these dimensions, which have that shape in the run."""
    order = access.slowest_first(shape.rank, problem.access.by_rows == stated_order)
    written = formulas([dimensions[each] for each in order], shape.width)
    conspart = problem.base + _cells_before(problem, [0] * shape.rank, stated_order, shape)
    address = problem.base + _cells_before(problem, problem.access.element.subscripts, stated_order, shape)
    return {
        "address-formula": [written.address],
        "split-formula": [written.conspart, written.varpart],
        "conspart": [conspart],
        "varpart": [address - conspart],
        "split-address": [address],
    }


def inferred(problem: Problem, width: int = 0, shortfall: int = 0) -> dict[str, list[int]]:
    value = problem.sighting and problem.sighting.inferred(width or problem.access.array.shape.width, shortfall)
    return {"inferred-bound": value} if value else {}


def extent_one_short(problem: Problem) -> Answers:
    dimensions = [each._replace(extent=each.extent - Affine(1)) for each in problem.dimensions]
    return {**worked(problem, dimensions, placement.one_short(problem.access.array)), **inferred(problem, shortfall=1)}


def lower_bound_ignored(problem: Problem) -> Answers:
    dimensions = [each._replace(lower=Affine(0)) for each in problem.dimensions]
    return worked(problem, dimensions, placement.from_zero(problem.access.array))


def element_size_forgotten(problem: Problem) -> Answers:
    shape = placement.one_cell_each(problem.access.array)
    return {**worked(problem, problem.dimensions, shape), **inferred(problem, width=1)}


def rows_for_columns(problem: Problem) -> Answers:
    return worked(problem, problem.dimensions, problem.access.array.shape, stated_order=False)
