"""`dynamic-array:formula`: the address formula of one array, split into CONSPART and VARPART, and then evaluated."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from examgen.document import Block, Bullets, code
from examgen.errors import Message
from examgen.exam import Form, Probe, Stop
from examgen.generator.affine import Affine, affine
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
    Answers,
    Ask,
    Blank,
    Draft,
    Earlier,
    Facts,
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.topics.dynamic_array import access, placement, statement
from examgen.generator.topics.dynamic_array.access import Access
from examgen.generator.topics.dynamic_array.polynomial import BASE, SUBSCRIPTS, Dimension, formulas
from examgen.generator.topics.dynamic_array.programs import declaring_program
from examgen.generator.topics.dynamic_array.sighting import Sighting, draw_sighting
from examgen.model.language import syntax as s
from examgen.model.language.pascal.printer import PascalPrinter
from examgen.model.language.source import Source
from examgen.model.stack.memory import Shape, elements_before
from examgen.views.values import signed, subscripted
from examgen.wording import Wording

ABOUT_THE_CALL = frozenset({"conspart", "varpart", "split-address"})


class Problem(Struct, frozen=True):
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


def draw(random: Random, setting: Setting) -> Problem:
    problem = _posed(access.named(declaring_program(random, setting), setting, random), random)
    if not problem.sighting:
        raise Unfit("no one variable can be inferred from addresses")
    if not _cells_before(problem, [0] * len(problem.dimensions)):
        raise Unfit("CONSPART is the base itself")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    return _posed(access.study(source, stop, setting, random), random)


def _declared_bounds(found: Access) -> Sequence[tuple[s.Expression, s.Expression]]:
    declaration = found.array.slot.declaration
    assert isinstance(declaration, s.Variable) and isinstance(declaration.type, s.ArrayType)
    return declaration.type.bounds


def _posed(found: Access, random: Random) -> Problem:
    ranges = [(affine(lower), affine(upper)) for lower, upper in _declared_bounds(found)]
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


def solve(problem: Problem) -> Answers:
    return {**worked(problem, problem.dimensions, problem.access.array.shape), **inferred(problem)}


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


def facts(problem: Problem, words: Wording) -> Facts:
    found, key, subscripts = problem.access, solve(problem), [each.subscript for each in problem.dimensions]
    known = access.facts(found, words)
    return known | {
        "general": code(subscripted(found.array.slot.name, subscripts, found.run.source.notation)),
        "subscripts": words("either", others=words.commas(map(code, subscripts[:-1])), last=code(subscripts[-1])),
        "symbols": words.series(map(code, problem.symbols)),
        "when": words(f"when.{found.way}", **known),
        "formula": code(key["address-formula"][0]),
        "constant": code(key["split-formula"][0]),
        "variable": code(key["split-formula"][1]),
        "base": problem.base,
        "C": signed(problem.base - int(key["conspart"][0])),
        "conspart": key["conspart"][0],
        "varpart": signed(int(key["varpart"][0])),
        "address": key["split-address"][0],
    }


def state(problem: Problem, words: Wording) -> Draft:
    """A short question shows only the declaration, unless a part is about the program's own call."""
    found, run = problem.access, problem.access.run
    given: list[Block | Needed] = [
        statement.language(run, words),
        words.prose(*map(words, ("rules.order", "rules.element", "base"))),
        Needed(words.paragraph("split"), by=("split-formula", "conspart", "varpart")),
    ]
    if found.is_named and found.setting.short and ABOUT_THE_CALL.isdisjoint(found.setting.parts):
        return Draft([*given, statement.opening(run, found.holder.frame.layout.routine, found.array)])
    return Draft([*given, run.listing()], (), run.source.text, run.stop, switches=run.switches)


def _slowest_first(problem: Problem, dimensions: Sequence[Dimension]) -> list[Dimension]:
    return [dimensions[each] for each in access.slowest_first(len(dimensions), problem.access.by_rows)]


def _probe(problem: Problem, reads: str) -> Probe:
    return placement.probe(problem.access.run, reads, by_rows=problem.access.by_rows, base=problem.base)


def _declared_probe(problem: Problem, reads: str, **asked: object) -> Probe:
    """For a part that is about the declaration, and no call of the program."""
    found, written = problem.access, PascalPrinter().expression
    bounds = [[written(lower), written(upper)] for lower, upper in _declared_bounds(found)]
    given = {"reads": reads, "bounds": bounds, "width": found.array.shape.width, "by_rows": found.by_rows}
    return Probe("array-formula", given | asked)


def ask_formula(problem: Problem, words: Wording) -> Ask:
    steps = [
        words(".dimension", subscript=each.subscript, lower=str(each.lower), extent=str(each.extent))
        for each in _slowest_first(problem, problem.dimensions)
    ]
    working: list[Block] = [Bullets(tuple(steps)), words.paragraph(".sum")]
    return Ask(Form("formula", names=problem.symbols), working=working, probe=_declared_probe(problem, "address"))


def ask_split(problem: Problem, _: Wording) -> Ask:
    blanks = [Blank(name, name) for name in ("CONSPART", "VARPART")]
    form = Form("formula", "sequence", names=problem.symbols)
    return Ask(form, blanks, builds_on=["address-formula"], probe=_declared_probe(problem, "split"))


def ask_conspart(problem: Problem, _: Wording) -> Ask:
    return Ask(NUMBER, builds_on=["split-formula"], probe=_probe(problem, "conspart"))


def ask_varpart(problem: Problem, _: Wording) -> Ask:
    shape = problem.access.array.shape
    numeric = [
        Dimension(each.subscript, Affine(lower), Affine(upper - lower + 1))
        for each, (lower, upper) in zip(problem.dimensions, shape.bounds, strict=True)
    ]
    known = {"evaluated": code(formulas(_slowest_first(problem, numeric), shape.width).varpart)}
    return Ask(NUMBER, facts=known, builds_on=["split-formula"], probe=_probe(problem, "varpart"))


def ask_address(problem: Problem, words: Wording) -> Ask:
    found, blank = problem.access, Blank(moves_with=[Earlier("conspart"), Earlier("varpart")])
    known, grid = {"counting": access.counting(found, found.by_rows)}, access.grid(found, found.by_rows, words)
    return Ask(NUMBER, [blank], known, grid, probe=_probe(problem, "split-address"))


def ask_bound(problem: Problem, words: Wording) -> Ask:
    seen, array, notation = problem.sighting, problem.access.array, problem.access.run.source.notation
    assert seen
    *_, slower, fastest = _slowest_first(problem, problem.dimensions)
    one, another = (code(subscripted(array.slot.name, each, notation)) for each in seen.elements)
    (low, high), (value,) = seen.addresses, seen.inferred(array.shape.width)
    known: Facts = {
        "one": one,
        "another": another,
        "low": low,
        "high": high,
        "apart": (high - low) // array.shape.width,
        "slower": slower.subscript,
        "fastest": fastest.subscript,
        "lines": seen.lines,
        "steps": seen.steps,
        "extent": str(seen.extent),
        "length": seen.extent.at({seen.variable: value}),
        "unknown": seen.variable,
        "value": value,
    }
    steps = [words(f".{step}", **known) for step in ("apart", "equation", "value")]
    sighted = list(zip(seen.elements, seen.addresses, strict=True))
    probe = _declared_probe(problem, "bound", unknown=seen.variable, seen=sighted)
    return Ask(NUMBER, facts=known, working=[Bullets(tuple(steps))], probe=probe)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("address-formula", 2.5, ask_formula, short=LEVELS),
        Part("split-formula", 2, ask_split),
        Part("conspart", 1.5, ask_conspart),
        Part("varpart", 1, ask_varpart),
        Part("split-address", 1, ask_address),
        Part("inferred-bound", 2, ask_bound, full=MEDIUM + HARD, short=LEVELS),
    ],
    mistakes=[
        Mistake("extent-one-short", extent_one_short, LEVELS, LEVELS),
        Mistake("lower-bound-ignored", lower_bound_ignored, LEVELS, LEVELS),
        Mistake("element-size-forgotten", element_size_forgotten, MEDIUM + HARD, LEVELS),
        Mistake("rows-for-columns", rows_for_columns, LEVELS, LEVELS),
    ],
    facts=facts,
    study=study,
    identity=lambda it: f"{solve(it)['address-formula']} {it.access.element.subscripts} {it.base} {it.sighting}",
    part_identity=lambda problem, _: str(solve(problem)["address-formula"]),
)
