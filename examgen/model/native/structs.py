"""Looking inside a laid-out struct: where a member is, which bytes hold data, and which orders waste least."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from examgen.model.language.packing import STORED_AS, Packer, Placed
from examgen.model.language.types import Array, Member, Record, Text, Type, innermost

Path = tuple[int | str, ...]
"""Subscripts and member names, outermost first."""


class Selection(NamedTuple):
    """One subscript or member name of a path, and the bytes that it adds to the address."""

    selector: int | str
    within: Type
    distance: int


def spelled(path: Path) -> str:
    """As C writes it, such as `v[2].x`."""
    return "".join(f"[{each}]" if isinstance(each, int) else f".{each}" for each in path).removeprefix(".")


def selections(packer: Packer, type_: Type, path: Path) -> Iterator[Selection]:
    for selector in path:
        if isinstance(type_, Array):
            yield Selection(selector, type_, int(selector) * packer.extent(type_.element).size)
            type_ = type_.element
        else:
            assert isinstance(type_, Record)
            placed = next(each for each in packer.upward(type_.members) if each.member.name == selector)
            yield Selection(selector, type_, placed.address)
            type_ = placed.member.type


def offset_of(packer: Packer, type_: Type, path: Path) -> int:
    return sum(each.distance for each in selections(packer, type_, path))


def scalars_in(type_: Type) -> list[str]:
    """Each scalar that a value of the type holds, under its name in `Abi.scalars`."""
    match type_:
        case str():
            return [STORED_AS.get(type_, type_)]
        case Text(length):
            return ["char"] * (1 + length)
        case Array(element, length):
            return scalars_in(element) * length
        case Record(_, members):
            return [scalar for member in members for scalar in scalars_in(member.type)]
    return ["pointer"]


def data_size(packer: Packer, type_: Type) -> int:
    """The bytes that are not padding, at any depth."""
    return sum(packer.abi.scalars[scalar].size for scalar in scalars_in(type_))


def leaves(packer: Packer, placed: Iterable[Placed]) -> Iterator[Placed]:
    """Every scalar inside them, and every array of scalars, under its full name."""
    for each in placed:
        name, type_ = each.member
        match type_:
            case Array(element, length) if isinstance(innermost(element), Record):
                inside = [Member(f"{name}[{index}]", element) for index in range(length)]
            case Record(_, members):
                inside = [Member(f"{name}.{member.name}", member.type) for member in members]
            case _:
                yield each
                continue
        yield from leaves(packer, packer.upward(inside, each.address))


def reordered(record: Record, key: Callable[[Member], int]) -> Record:
    return replace(record, members=tuple(sorted(record.members, key=key)))


def tightest(packer: Packer, record: Record) -> Record:
    """The struct with its members by falling alignment, which leaves no gap between them."""
    return reordered(record, lambda member: -packer.extent(member.type).alignment)


def least_orders(packer: Packer, record: Record) -> list[Sequence[str]]:
    """The members' names in every order of least size.

    It goes through the permutations a member at a time, and drops a beginning once its gaps add up to more than the
    least size has room for.
    """
    extents = {member.name: packer.extent(member.type) for member in record.members}
    room = packer.extent(tightest(packer, record)).size - sum(size for size, _ in extents.values())
    begun: list[tuple[tuple[str, ...], int, int]] = [((), 0, room)]
    for _ in extents:
        begun = [
            ((*order, name), end + gap + size, spare - gap)
            for order, end, spare in begun
            for name, (size, alignment) in extents.items()
            if name not in order and (gap := packer.aligned(end, alignment) - end) <= spare
        ]
    return [order for order, _, _ in begun]
