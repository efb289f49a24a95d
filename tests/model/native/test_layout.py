"""The layout routine against published sizes, layouts worked by hand, and clang."""

from itertools import permutations
from random import Random

import pytest

from examgen.model.language.abi import ABIS, I386, X86_64
from examgen.model.language.packing import Packer
from examgen.model.language.types import Array, Member, Pointer, Record, declaration
from examgen.model.native.structs import data_size, least_orders, leaves, offset_of
from examgen.verify.tools.clang import Query, evaluate

SCALARS = ("char", "short", "int", "long", "long long", "float", "double", Pointer("void"))
every_abi = pytest.mark.parametrize("abi", ABIS, ids=lambda abi: abi.target)


def struct(*types, tag="S"):
    return Record(tag, tuple(map(Member, "abcdefgh", types)))


def random_struct(random, tag, inner=(), most=8):
    def member():
        type_ = random.choice((*SCALARS, *inner, *inner))
        while random.random() < 0.25:
            type_ = Array(type_, random.randint(1, 5))
        return type_

    return struct(*(member() for _ in range(random.randint(1, most))), tag=tag)


@pytest.mark.parametrize(
    ("types", "sizes"),
    [
        (("char", "long", "char", "int"), [24, 16, 16, 16]),
        (("char", "double"), [16, 12, 16, 16]),
        (("char", Pointer("void")), [16, 8, 8, 16]),
    ],
)
def test_sizes_on_x86_64_i386_mips_and_windows(types, sizes):
    assert [Packer(abi).extent(struct(*types)).size for abi in ABIS] == sizes


def test_the_bytes_of_a_nested_struct():
    packer, record = Packer(X86_64), struct("char", Array(struct("int", "char", tag="T"), 2), "short")
    found = {each.member.name: each.address for each in leaves(packer, packer.upward(record.members))}
    assert found == {"a": 0, "b[0].a": 4, "b[0].b": 8, "b[1].a": 12, "b[1].b": 16, "c": 20}
    assert offset_of(packer, Array(record, 3), (2, "b", 1, "b")) == 64
    assert data_size(packer, record) == 13


def test_downward_rounds_each_address_down():
    members = struct("char", "double", Array("char", 3), "short").members
    assert [each.address for each in Packer(X86_64).downward(members)] == [-1, -16, -19, -22]
    assert [each.address for each in Packer(I386).downward(members, 100)] == [99, 88, 85, 82]


@pytest.mark.parametrize(
    ("type_", "text"),
    [
        (Array(Pointer("char"), 4), "char *x[4]"),
        (Pointer(Array("int", 4)), "int (*x)[4]"),
        (Array(Array(struct("int"), 3), 2), "struct S x[2][3]"),
    ],
)
def test_declarations(type_, text):
    assert declaration("x", type_) == text


@every_abi
def test_the_least_orders_are_those_found_by_trying_every_one(abi):
    random, packer = Random(1), Packer(abi)
    for _ in range(25):
        record = random_struct(random, "S", most=6)
        sizes = {
            tuple(member.name for member in order): packer.extent(Record("S", order)).size
            for order in permutations(record.members)
        }
        least = min(sizes.values())
        assert least_orders(packer, record) == [order for order, size in sizes.items() if size == least]


@pytest.mark.needs("clang")
@every_abi
def test_500_structs_agree_with_clang(abi):
    random, packer = Random(abi.target), Packer(abi)
    queries, expected = [], []
    for _ in range(500):
        innermost = random_struct(random, "U", most=3)
        inner = random_struct(random, "T", [innermost], most=4)
        record = random_struct(random, "S", [inner])
        offsets = [f"offsetof(struct S, {member.name})" for member in record.members]
        text = "\n".join(each.definition() for each in (innermost, inner, record))
        queries.append(Query(abi.target, text, ("sizeof(struct S)", "_Alignof(struct S)", *offsets)))
        expected.append([*packer.extent(record), *(each.address for each in packer.upward(record.members))])
    assert evaluate(queries) == expected
