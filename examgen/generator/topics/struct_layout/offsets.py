"""`struct-layout:offsets`: a struct's offsets, size and padding, an element's offset, and its size on another ABI."""

import re
from collections.abc import Iterator
from itertools import count
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import code
from examgen.exam import Aligned, Stop
from examgen.generator.kind import (
    HARD,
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
    Unfit,
)
from examgen.generator.topics.struct_layout import common
from examgen.generator.topics.struct_layout.beliefs import OnlyBeforeLarger, packing, padding_mistakes
from examgen.generator.topics.struct_layout.own import Own, other_target, own_struct
from examgen.generator.topics.struct_layout.records import deep_path, definitions, draw_members, type_name, with_padding
from examgen.generator.topics.struct_layout.themes import THEMES
from examgen.model.language.abi import ABIS, Abi
from examgen.model.language.packing import Packer
from examgen.model.language.source import Source
from examgen.model.language.types import Array, Record, Type, innermost
from examgen.model.native.structs import Path, data_size, offset_of, spelled
from examgen.wording import Wording

LENGTH = 8


class Problem(Struct, frozen=True):
    setting: Setting
    packer: Packer
    record: Record
    path: Path
    """To a scalar in an array of such structs."""
    other: Abi | None = None
    """An ABI on which the struct has another size."""
    own: Own | None = None
    array_name: str = "v"

    @property
    def inner(self) -> Record | None:
        """The struct whose size has a part of its own: the only one inside, if no array holds it."""
        *inside, _ = definitions(self.record)
        arrays = (innermost(type_) for _, type_ in self.record.members if isinstance(type_, Array))
        return inside[0] if len(inside) == 1 and inside[0] not in arrays else None

    @property
    def array(self) -> Array:
        return Array(self.record, LENGTH)


def draw(random: Random, setting: Setting) -> Problem:
    packer, theme = Packer(random.choice(ABIS)), random.choice(THEMES)
    record = with_padding(random, packer, draw_members(random, packer, theme, setting.difficulty, random.randint(5, 7)))
    if isinstance(record.members[-1].type, Array):
        raise Unfit("the array moves no member")
    path = (random.randint(2, 5), *deep_path(random, record))
    if setting.difficulty == "easy":
        return Problem(setting, packer, record, path, array_name=theme.plural)
    size = packer.extent(record).size
    others = [abi for abi in ABIS if Packer(abi).extent(record).size != size]
    if not others:
        raise Unfit("the struct has the same size on every ABI")
    return Problem(setting, packer, record, path, random.choice(others), array_name=theme.plural)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    own = own_struct(source, setting)
    path = (random.randint(2, 5), *deep_path(random, own.record))
    other = None if setting.difficulty == "easy" else other_target(own, random)
    taken = re.findall(r"\w+", source.text)
    array_name = next(name for suffix in count() if (name := f"v{suffix or ''}") not in taken)
    return Problem(setting, own.packer, own.record, path, other, own, array_name)


def answers(problem: Problem, packer: Packer) -> Answers:
    record = problem.record
    size = packer.extent(record).size
    found = {
        "offsets": [each.address for each in packer.upward(record.members)],
        "size": [size],
        "padding": [size - data_size(packer, record)],
        "element-offset": [offset_of(packer, problem.array, problem.path)],
    }
    if inner := problem.inner:
        found["inner-size"] = [packer.extent(inner).size]
    if problem.other:
        found["other-size"] = [type(packer)(problem.other).extent(record).size]
    return found


def solve(problem: Problem) -> Answers:
    return answers(problem, problem.packer)


def state(problem: Problem, words: Wording) -> Draft:
    packer, record, own = problem.packer, problem.record, problem.own
    rules = common.rules(packer.abi, [record], problem.setting, own, words)
    return Draft([*rules, common.listing(record, own)], common.struct_figure(packer, record, words))


def ask_inner_size(problem: Problem, words: Wording) -> Ask:
    packer, inner = problem.packer, problem.inner
    assert inner
    return common.size_ask(packer, inner, problem.own, common.worked_size(packer, inner, words))


def ask_offsets(problem: Problem, words: Wording) -> Ask:
    """A wrong size of the inner struct moves the members after it."""
    packer, record, inner = problem.packer, problem.record, problem.inner
    struct, extents = type_name(record), [packer.extent(type_) for _, type_ in record.members]
    blanks = [
        Blank(
            name,
            code(name),
            {"what": words("what.offset", name=name)},
            [Earlier("inner-size")] if at and record.members[at - 1].type == inner else [],
            obvious=not at,
        )
        for at, (name, _) in enumerate(record.members)
    ]
    inside = [] if inner else common.worked_size(packer, record, words)[:-2]
    return Ask(
        NUMBERS,
        blanks,
        {"struct": struct},
        [*inside, common.members_table(packer, record, words)],
        follows=Aligned((0, *(each.size for each in extents[:-1])), tuple(each.alignment for each in extents), ()),
        builds_on=["inner-size"],
        probe=common.probe(packer, record, problem.own, *(f"offsetof({struct}, {name})" for name, _ in record.members)),
    )


def ask_size(problem: Problem, words: Wording) -> Ask:
    """It follows from the offset and the size that the student gave the last member."""
    packer, record = problem.packer, problem.record
    last = packer.upward(record.members)[-1]
    sources = [Earlier("offsets", last.member.name), *([Earlier("inner-size")] * (last.member.type == problem.inner))]
    rounded = Aligned((last.end,), (packer.extent(record).alignment,), ())
    working = [words.prose(common.size_working(packer, record, words))]
    return common.size_ask(packer, record, problem.own, working, sources, rounded)


def ask_padding(problem: Problem, words: Wording) -> Ask:
    packer, record = problem.packer, problem.record
    struct, size = type_name(record), packer.extent(record).size
    data = [data_size(packer, member.type) for member in record.members]
    sums: Facts = {"sum": " + ".join(map(str, data)), "data": sum(data), "size": size, "padding": size - sum(data)}
    difference = " - ".join([f"sizeof({struct})", *data_sizes(f"(({struct} *) 0)->", record)])
    return Ask(
        NUMBER,
        [Blank(moves_with=[Earlier("size")])],
        {"struct": struct, "what": words(".what"), **sums},
        variant="nested" if len(definitions(record)) > 1 else "",
        probe=common.probe(packer, record, problem.own, difference),
    )


def data_sizes(start: str, record: Record) -> Iterator[str]:
    """For a compiler, the size of each piece of data in the struct that `start` leads into."""
    for name, type_ in record.members:
        yield from _data_sizes(start + name, type_)


def _data_sizes(path: str, type_: Type) -> Iterator[str]:
    if isinstance(type_, Record):
        yield from data_sizes(f"{path}.", type_)
    elif isinstance(type_, Array) and isinstance(innermost(type_), Record):
        length = f"sizeof({path}) / sizeof({path}[0])"
        yield from (f"{length} * {each}" for each in _data_sizes(f"{path}[0]", type_.element))
    else:
        yield f"sizeof({path})"


def ask_element(problem: Problem, words: Wording) -> Ask:
    packer, record, array, (index, member, *_) = problem.packer, problem.record, problem.array_name, problem.path
    name, declared = spelled((array, *problem.path)), f"{type_name(record)} {array}[{LENGTH}]"
    steps, total = common.path_working(packer, problem.array, problem.path, words)
    sums: Facts = {"steps": steps, "sum": total, "at": offset_of(packer, problem.array, problem.path)}
    return Ask(
        NUMBER,
        [Blank(moves_with=[Earlier("size", weight=int(index)), Earlier("offsets", member)])],
        {"name": name, "array": array, "declaration": declared, "what": words("what.offset", name=name), **sums},
        probe=common.probe(packer, record, problem.own, f"offsetof(struct {{ {declared}; }}, {name})"),
    )


def ask_other_size(problem: Problem, words: Wording) -> Ask:
    assert problem.other
    packer, record = Packer(problem.other), problem.record
    ask = common.size_ask(packer, record, problem.own, common.worked_size(packer, record, words))
    facts = {**ask.facts, "abi": common.abi_name(packer.abi, words)}
    return replace(ask, facts=facts, shows=[common.scalars_table(packer.abi, [record], words)])


def abi_ignored(problem: Problem) -> Answers:
    return {"other-size": [problem.packer.extent(problem.record).size]}


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("inner-size", 1, ask_inner_size),
        Part("offsets", 4, ask_offsets, short=LEVELS),
        Part("size", 1.5, ask_size, short=LEVELS),
        Part("padding", 1, ask_padding),
        Part("element-offset", 2, ask_element),
        Part("other-size", 1.5, ask_other_size),
    ],
    mistakes=[
        *padding_mistakes(answers),
        Mistake("only-before-larger", packing(answers, OnlyBeforeLarger)),
        Mistake("abi-ignored", abi_ignored, MEDIUM + HARD),
    ],
    study=study,
)
