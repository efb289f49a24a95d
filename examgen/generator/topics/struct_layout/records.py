"""Random structs that have padding worth asking about."""

from random import Random

from examgen.exam import Difficulty
from examgen.generator.kind import Unfit
from examgen.generator.topics.struct_layout.themes import Theme
from examgen.model.language.packing import Packer
from examgen.model.language.types import Array, Member, Record, Type, declaration, innermost
from examgen.model.native.structs import Path

LARGEST = 96
"""In bytes. A larger struct is longer to work out, and no harder."""
TRIES = 20


def draw_members(
    random: Random, packer: Packer, theme: Theme, level: Difficulty, count: int, longest: int = 30
) -> Record:
    """So many scalars; or with an array of up to `longest` bytes among them; or with a struct as well."""
    compound = [] if level == "easy" else [theme.array(random, longest)]
    if level == "hard":
        name, inner = random.choice(theme.inner)
        members = tuple(inner.scalars(random, random.randint(2, 3)))
        compound.append(Member(name, with_padding(random, packer, Record(inner.tag, members))))
    return Record(theme.tag, (*compound, *theme.scalars(random, count - len(compound))))


def with_padding(random: Random, packer: Packer, record: Record) -> Record:
    """Its members in an order that needs padding at the end and, given three or more, between members too."""
    members, extents = record.members, [packer.extent(each.type) for each in record.members]
    data, alignment = sum(each.size for each in extents), max(each.alignment for each in extents)
    if sum(each.size % alignment > 0 for each in extents) < min(2, len(members) - 1):
        raise Unfit("too few members are of an awkward size")
    for _ in range(TRIES):
        order = tuple(random.sample(members, len(members)))
        end = packer.upward(order)[-1].end
        if end < packer.padded(end, alignment) <= LARGEST and (end > data or len(order) < 3):
            return Record(record.tag, order)
    raise Unfit("the struct has too little padding")


def definitions(record: Record) -> list[Record]:
    """The structs that it holds at any depth, and then itself."""
    found: dict[Record, None] = {}
    for held in (innermost(member.type) for member in record.members):
        if isinstance(held, Record) and held not in found:
            found |= dict.fromkeys(definitions(held))
    return [*found, record]


def type_name(record: Record) -> str:
    return declaration("", record)


def deep_path(random: Random, type_: Type) -> Path:
    """A path to a scalar, through a struct or else an array if there is one, and not to the first of a plain run."""
    match type_:
        case Array(element, length):
            return (random.randrange(min(1, length - 1), length), *deep_path(random, element))
        case Record(_, members):
            structs = [member for member in members if isinstance(member.type, Record)]
            arrays = [member for member in members if isinstance(member.type, Array)]
            member = random.choice(structs or arrays or members[1:] or members)
            return (member.name, *deep_path(random, member.type))
    return ()
