"""`struct-layout:reorder`: a struct's size, the room in its padding, and an order of members that makes it least."""

from collections.abc import Sequence
from itertools import count
from math import factorial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import code
from examgen.errors import Message
from examgen.exam import Form, FromOrder, Probe, Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
    Answers,
    Ask,
    Draft,
    Kind,
    Mistake,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.topics.struct_layout import common
from examgen.generator.topics.struct_layout.beliefs import padding_mistakes
from examgen.generator.topics.struct_layout.own import Own, own_struct
from examgen.generator.topics.struct_layout.records import definitions, draw_members, type_name, with_padding
from examgen.generator.topics.struct_layout.themes import THEMES
from examgen.model.language.abi import ABIS
from examgen.model.language.packing import Packer
from examgen.model.language.source import Source
from examgen.model.language.types import Array, Member, Record
from examgen.model.native.structs import least_orders, reordered, tightest
from examgen.wording import Wording

MEMBERS = 6
LUCKIEST = 1 / 4
"""The largest share of all orders that may be right."""
MOST_MEMBERS = 7
"""Every right order is stored, and more members could have too many."""


class Problem(Struct, frozen=True):
    setting: Setting
    packer: Packer
    record: Record
    orders: Sequence[Sequence[str]]
    """All those of least size."""
    own: Own | None = None

    @property
    def array(self) -> Member | None:
        """The member that may be made longer. A teacher's own struct is left as it is."""
        return None if self.own else first_array(self.record)


def draw(random: Random, setting: Setting) -> Problem:
    packer = Packer(random.choice(ABIS))
    unordered = draw_members(random, packer, random.choice(THEMES), setting.difficulty, MEMBERS)
    least = packer.extent(tightest(packer, unordered)).size
    if setting.difficulty != "easy" and packer.extent(largest_first(packer, unordered)).size == least:
        raise Unfit("sorting the members by size is enough")
    record = with_padding(random, packer, unordered)
    if packer.extent(record).size == least:
        raise Unfit("the struct is already as small as it can be")
    if first_array(record) and not spare_elements(packer, record):
        raise Unfit("the array has no room to grow")
    orders = least_orders(packer, record)
    if len(orders) > LUCKIEST * factorial(len(record.members)):
        raise Unfit("too many orders are right")
    return Problem(setting, packer, record, orders)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    _, packer, record = own = own_struct(source, setting)
    if len(record.members) > MOST_MEMBERS:
        raise Unfit(
            Message(
                "{record} has {count} members, and the limit is {most}",
                record=type_name(record),
                count=len(record.members),
                most=MOST_MEMBERS,
            )
        )
    if len({name.lower() for name in names(record)}) < len(record.members):
        raise Unfit(Message("the names of two members differ only in case, which answers may ignore"))
    if packer.extent(record).size == packer.extent(tightest(packer, record)).size:
        raise Unfit(
            Message(
                "{record} is already as small as it can be. Put a narrow member between two wide ones",
                record=type_name(record),
            )
        )
    return Problem(setting, packer, record, least_orders(packer, record), own)


def names(record: Record) -> tuple[str, ...]:
    return tuple(member.name for member in record.members)


def largest_first(packer: Packer, record: Record) -> Record:
    return reordered(record, lambda member: -packer.extent(member.type).size)


def first_array(record: Record) -> Member | None:
    return next((member for member in record.members if isinstance(member.type, Array)), None)


def lengthened(record: Record, by: int) -> Record:
    """The struct with so many more elements in its array."""
    array = first_array(record)
    assert array and isinstance(array.type, Array)
    longer = Member(array.name, replace(array.type, length=array.type.length + by))
    return replace(record, members=tuple(longer if each is array else each for each in record.members))


def spare_elements(packer: Packer, record: Record) -> int:
    """How many the array can gain before the struct grows."""
    size = packer.extent(record).size
    return next(by for by in count() if packer.extent(lengthened(record, by + 1)).size > size)


def sizes(problem: Problem, packer: Packer) -> Answers:
    return {
        "size": [packer.extent(problem.record).size],
        "least-size": [packer.extent(tightest(problem.packer, problem.record)).size],
    }


def solve(problem: Problem) -> Answers:
    packer, record = problem.packer, problem.record
    spare = {"spare-elements": [spare_elements(packer, record)]} if problem.array else {}
    return {**sizes(problem, packer), **spare, "order": names(tightest(packer, record))}


def sorted_by_size(problem: Problem) -> Answers:
    record = largest_first(problem.packer, problem.record)
    if names(record) in problem.orders:
        return {}
    return {"order": names(record), "least-size": [problem.packer.extent(record).size]}


def state(problem: Problem, words: Wording) -> Draft:
    packer, record, own = problem.packer, problem.record, problem.own
    return Draft([*common.rules(packer.abi, [record], problem.setting, own, words), common.listing(record, own)])


def ask_size(problem: Problem, words: Wording) -> Ask:
    packer, record = problem.packer, problem.record
    return common.size_ask(packer, record, problem.own, common.worked_size(packer, record, words))


def ask_spare_elements(problem: Problem, words: Wording) -> Ask:
    packer, record, array = problem.packer, problem.record, problem.array
    assert array
    spare = spare_elements(packer, record)
    fitting, too_long = (lengthened(record, by) for by in (spare, spare + 1))
    return Ask(
        NUMBER,
        facts={
            "name": array.name,
            "fitting": str(first_array(fitting)),
            "size": packer.extent(record).size,
            "too_long": str(first_array(too_long)),
            "larger": packer.extent(too_long).size,
        },
        working=common.struct_figure(packer, record, words),
        builds_on=["size"],
        probe=on_members(problem, "spare-elements", array=array.name),
    )


def ask_order(problem: Problem, words: Wording) -> Ask:
    packer, record = problem.packer, problem.record
    best = tightest(packer, record)
    ranked = [words(".member", name=name, alignment=packer.extent(type_).alignment) for name, type_ in best.members]
    inner = words.commas(code(type_name(each)) for each in definitions(record)[:-1])
    return Ask(
        Form("name", "sequence", names=names(record)),
        facts={"inner": inner, "members": words.commas(ranked), "order": code(" ".join(names(best)))},
        variant="nested" if inner else "",
        also=problem.orders,
        probe=on_members(problem, "order"),
    )


def ask_least_size(problem: Problem, words: Wording) -> Ask:
    packer, record = problem.packer, tightest(problem.packer, problem.record)
    return Ask(
        NUMBER,
        facts={"what": words(".what"), "working": common.size_working(packer, record, words)},
        working=common.struct_figure(packer, record, words),
        follows=FromOrder("order", tuple((name, *packer.extent(type_)) for name, type_ in problem.record.members)),
        probe=on_members(problem, "least-size"),
    )


def on_members(problem: Problem, reads: str, **given: str) -> Probe:
    members = [(member.name, str(member)) for member in problem.record.members]
    types = common.for_compiler(problem.packer, problem.own, problem.record)
    return Probe("structs", {**types, "members": members, "reads": reads, **given})


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("size", 2.5, ask_size, short=LEVELS),
        Part("spare-elements", 1.5, ask_spare_elements),
        Part("order", 4, ask_order, short=LEVELS),
        Part("least-size", 2, ask_least_size),
    ],
    mistakes=[*padding_mistakes(sizes), Mistake("sorted-by-size", sorted_by_size, MEDIUM + HARD, LEVELS)],
    facts=lambda problem, _: {"struct": type_name(problem.record)},
    study=study,
    identity=lambda problem: str([problem.packer.extent(member.type) for member in problem.record.members]),
)
