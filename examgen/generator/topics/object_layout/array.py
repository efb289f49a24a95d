"""`object-layout:array`: the sizes of arrays, their references, a length cell, and the address of an element."""

from collections.abc import Iterator
from itertools import groupby
from random import Random
from typing import NamedTuple

from examgen.document import Figure, Listing, Value, code, table
from examgen.exam import Probe
from examgen.generator.kind import (
    LEVELS,
    MEDIUM,
    NUMBER,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Earlier,
    Facts,
    Kind,
    Mistake,
    Part,
    Setting,
)
from examgen.generator.topics.object_layout import beliefs
from examgen.generator.topics.object_layout.classes import program
from examgen.generator.topics.object_layout.families import FAMILIES
from examgen.model.native.objects import CELL, DECAF, ArrayBlock, Class, Runtime
from examgen.views.sections import Row, Section, sections_figure
from examgen.wording import Wording

MATRICES = ("marks", "seats", "sales", "edges")
VECTORS = {
    "int": ("scores", "prices", "counts", "ages", "totals"),
    "bool": ("visited", "taken", "passed"),
    "string": ("names", "labels", "words"),
}


class New(NamedTuple):
    """An array is made, and its reference is stored in a variable or in an element of another array."""

    name: str
    element: str
    length: int

    def __str__(self) -> str:
        declared = f"{self.element}[] " if self.name.isidentifier() else ""
        return f"{declared}{self.name} = new {self.element}[{self.length}];"


class Problem(NamedTuple):
    start: int
    arrays: tuple[New, ...]
    measured: int
    """Which array's length cell is asked for."""
    indexed: int
    subscript: int
    class_: Class | None = None
    """The class of one array's elements."""

    def blocks(self, rules: Runtime = DECAF) -> list[ArrayBlock]:
        blocks, start = [], self.start
        for array in self.arrays:
            blocks.append(rules.array(start, array.element, array.length))
            start += blocks[-1].size
        return blocks


def draw(random: Random, setting: Setting) -> Problem:
    lengths, class_ = random.sample(range(4, 25), 3), None
    if setting.difficulty == "hard":
        matrix = random.choice(MATRICES)
        rows = [New(f"{matrix}[{row}]", "int", length) for row, length in enumerate(lengths)]
        arrays = [New(matrix, "int[]", len(rows)), *random.sample(rows, len(rows))]
    else:
        declared = [(name, "int") for name in random.sample(VECTORS["int"], 3)]
        if setting.difficulty == "medium":
            family, other = random.choice(FAMILIES), random.choice(["bool", "string"])
            root = family.outlines[0]
            class_ = Class(root.name, None, tuple(random.sample(root.fields, random.randint(2, 3))))
            declared[1:] = (random.choice(VECTORS[other]), other), (family.plural, root.name)
        arrays = [New(*each, length) for each, length in zip(random.sample(declared, 3), lengths, strict=True)]
    measured, indexed = random.sample(range(1, len(arrays)), 2)
    index = random.randrange(2, arrays[indexed].length)
    return Problem(random.randrange(1000, 9000, 100), tuple(arrays), measured, indexed, index, class_)


def solve(problem: Problem, rules: Runtime = DECAF) -> Answers:
    blocks, element = problem.blocks(rules), problem.arrays[problem.indexed].element
    return {
        "array-sizes": [block.size for block in blocks],
        "references": [block.reference for block in blocks],
        "length-cell": [blocks[problem.measured].length_cell],
        "element-address": [rules.element(blocks[problem.indexed].reference, element, problem.subscript)],
    }


def embedded(problem: Problem) -> Answers:
    return solve(problem, beliefs.ObjectsEmbedded(problem.class_)) if problem.class_ else {}


def state(problem: Problem, words: Wording) -> Draft:
    text = program([problem.class_] if problem.class_ else [], map(str, problem.arrays))
    rows = words("rules.rows") if problem.arrays[0].element == "int[]" else ()
    rules = [words.rule("decaf"), words.rule("array"), words.prose(words("rules.blocks", start=problem.start), rows)]
    return Draft([*rules, Listing(text, "java")], [figure(problem, words)], text)


def facts(problem: Problem, words: Wording) -> Facts:
    names = words.series([code(array.name) for array in problem.arrays])
    return {"arrays": names, "item": problem.class_.name if problem.class_ else ""}


def array_facts(problem: Problem, which: int) -> Facts:
    array, block = problem.arrays[which], problem.blocks()[which]
    return {"name": array.name, "length": array.length, **block._asdict()}


def _probe(problem: Problem, reads: str, **given: int | str) -> Probe:
    return Probe("decaf-arrays", {"reads": reads, "start": problem.start, **given})


def ask_sizes(problem: Problem, words: Wording) -> Ask:
    rows: list[list[Value]] = [[words(f".column.{each}") for each in ("array", "length", "size")]]
    blanks = []
    for which, (array, block) in enumerate(zip(problem.arrays, problem.blocks(), strict=True)):
        rows.append([code(array.name), array.length, f"{CELL} × ({array.length} + 1) = {block.size}"])
        blanks.append(Blank(array.name, code(array.name), array_facts(problem, which)))
    return Ask(NUMBERS, blanks, working=[table(*rows)], probe=_probe(problem, "sizes"))


def ask_references(problem: Problem, words: Wording) -> Ask:
    rows: list[list[Value]] = [[words(f".column.{each}") for each in ("array", "reference")]]
    blanks, last, step = [], problem.start, CELL
    for which, (array, block) in enumerate(zip(problem.arrays, problem.blocks(), strict=True)):
        rows.append([code(array.name), f"{last} + {step} = {block.reference}"])
        ahead = [Earlier("array-sizes", each.name) for each in problem.arrays[:which]]
        blanks.append(Blank(array.name, code(array.name), array_facts(problem, which), ahead))
        last, step = block.reference, block.size
    return Ask(NUMBERS, blanks, working=[table(*rows)], probe=_probe(problem, "references"))


def ask_length_cell(problem: Problem, _: Wording) -> Ask:
    name = problem.arrays[problem.measured].name
    blank = Blank(moves_with=[Earlier("references", name)])
    return Ask(NUMBER, [blank], array_facts(problem, problem.measured), probe=_probe(problem, "length", array=name))


def ask_element(problem: Problem, _: Wording) -> Ask:
    name, index = problem.arrays[problem.indexed].name, problem.subscript
    return Ask(
        NUMBER,
        [Blank(moves_with=[Earlier("references", name)])],
        {**array_facts(problem, problem.indexed), "index": index, "address": solve(problem)["element-address"][0]},
        probe=_probe(problem, "element", array=name, index=index),
    )


def figure(problem: Problem, words: Wording) -> Figure:
    references = {array.name: block.reference for array, block in zip(problem.arrays, problem.blocks(), strict=True)}
    sections = []
    for which, (array, block) in enumerate(zip(problem.arrays, problem.blocks(), strict=True)):
        length = Row(block.length_cell, words.plain("figure.length"), str(array.length))
        shown = {0, problem.subscript} if which == problem.indexed else {0}
        sections.append(Section(array.name, [length, *elements(array, references, shown)]))
    return sections_figure(sections, references, words("figure.arrays"))


def elements(array: New, references: dict[str, int], shown: set[int]) -> Iterator[Row]:
    """A row for each element that is shown or refers to an array, and one for each run of the others."""
    names = [f"{array.name}[{index}]" for index in range(array.length)]
    for _, run in groupby(range(array.length), lambda at: at if at in shown or names[at] in references else None):
        first, *rest = run
        address, target = DECAF.element(references[array.name], array.element, first), references.get(names[first])
        if rest:
            yield Row(address, f"{names[first]} .. {names[rest[-1]]}", "", CELL * (1 + len(rest)))
        else:
            yield Row(address, names[first], str(target or ""), target=target)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("array-sizes", 3, ask_sizes),
        Part("references", 3.5, ask_references, short=LEVELS),
        Part("length-cell", 1.5, ask_length_cell),
        Part("element-address", 2, ask_element, short=LEVELS),
    ],
    mistakes=[
        Mistake("length-cell-forgotten", lambda it: solve(it, beliefs.NoLengthCell()), LEVELS, LEVELS),
        Mistake("reference-at-length", lambda it: solve(it, beliefs.ReferenceAtLength()), LEVELS, LEVELS),
        Mistake("counted-from-one", lambda it: solve(it, beliefs.CountedFromOne()), LEVELS, LEVELS),
        Mistake("index-not-scaled", lambda it: solve(it, beliefs.IndexNotScaled()), LEVELS, LEVELS),
        Mistake("elements-embedded", embedded, MEDIUM, LEVELS),
    ],
    facts=facts,
)
