"""`dynamic-array:formula`: the address formula of one array, split into CONSPART and VARPART, and then evaluated."""

from collections.abc import Sequence

from examgen.document import Block, Bullets, code
from examgen.exam import Form, Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
    Ask,
    Blank,
    Draft,
    Earlier,
    Facts,
    Kind,
    Mistake,
    Needed,
    Part,
)
from examgen.generator.programs.affine import Affine
from examgen.generator.topics.dynamic_array import access, declared, placement, statement
from examgen.generator.topics.dynamic_array.declared import Problem, declared_bounds
from examgen.generator.topics.dynamic_array.polynomial import Dimension, formulas
from examgen.model.language.pascal.printer import PascalPrinter
from examgen.views.values import signed, subscripted
from examgen.wording import Wording

ABOUT_THE_CALL = frozenset({"conspart", "varpart", "split-address"})


def facts(problem: Problem, words: Wording) -> Facts:
    found, key, subscripts = problem.access, problem.key, [each.subscript for each in problem.dimensions]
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
    bounds = [[written(lower), written(upper)] for lower, upper in declared_bounds(found)]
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
    declared.draw,
    lambda problem: problem.key,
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
        Mistake("extent-one-short", declared.extent_one_short, LEVELS, LEVELS),
        Mistake("lower-bound-ignored", declared.lower_bound_ignored, LEVELS, LEVELS),
        Mistake("element-size-forgotten", declared.element_size_forgotten, MEDIUM + HARD, LEVELS),
        Mistake("rows-for-columns", declared.rows_for_columns, LEVELS, LEVELS),
    ],
    facts=facts,
    study=declared.study,
    identity=lambda it: f"{it.key['address-formula']} {it.access.element.subscripts} {it.base} {it.sighting}",
    part_identity=lambda problem, _: str(problem.key["address-formula"]),
)
