"""The keys and mistakes of struct layouts worked by hand, and clang's word on generated ones."""

import pytest
from msgspec import json

from examgen.credit import half_marks
from examgen.exam import Question
from examgen.generator.kind import Setting
from examgen.generator.topics.struct_layout import frame, offsets, reorder
from examgen.model.language.abi import I386, X86_64
from examgen.model.language.packing import Packer
from examgen.model.language.types import Array, Member, Record
from examgen.model.native.structs import least_orders
from tests.generator.topics.confirming import assert_only_the_keys_are_confirmed
from tests.generator.worked import asked, keys, verdicts
from tests.support import fresh_papers, marks, statuses


def named(names, types):
    return tuple(map(Member, names, types))


PACKER = Packer(X86_64)
MIXED = Record("S", named("abcdef", ["char", "double", Array("char", 5), "int", "long", "short"]))
SMALL = Record("S", named("abc", ["char", "int", "short"]))
LOCALS = named("pqrs", ["char", Array(SMALL, 2), "double", "short"])


def believed(question, name):
    return {
        part.asks: " ".join(wrong.answer) for part in question.parts for wrong in part.mistakes if wrong.name == name
    }


def test_offsets():
    question = asked("struct-layout:offsets", offsets.Problem(Setting(), PACKER, MIXED, (2, "c", 3), I386))
    assert keys(question) == {
        "offsets": "0 8 16 24 32 40",
        "size": "48",
        "padding": "20",
        "element-offset": "115",
        "other-size": "32",
    }
    assert believed(question, "no-padding") == {
        "offsets": "0 1 9 14 18 26",
        "size": "28",
        "padding": "0",
        "element-offset": "68",
        "other-size": "24",
    }
    assert believed(question, "no-tail-padding") == {
        "size": "42",
        "padding": "14",
        "element-offset": "103",
        "other-size": "30",
    }
    assert believed(question, "all-widest") == {"other-size": "48"}
    assert believed(question, "only-before-larger")["offsets"] == "0 8 16 21 32 40"
    assert believed(question, "abi-ignored") == {"other-size": "48"}
    carried = marks(question, size="56", element_offset="131")["element-offset"]
    assert carried.verdict == "partial"


def test_every_order_of_least_size_is_right():
    record = Record("S", named("abcd", ["char", "int", Array("char", 5), "short"]))
    question = asked("struct-layout:reorder", reorder.Problem(Setting(), PACKER, record, least_orders(PACKER, record)))
    assert keys(question) == {"size": "16", "spare-elements": "1", "order": "b d a c", "least-size": "12"}
    assert believed(question, "sorted-by-size") == {"order": "c b d a", "least-size": "16"}
    assert believed(question, "all-widest") == {"size": "20", "least-size": "20"}
    for typed in ("b d c a", "a, c, d, b", "BACD", "d c a b"):
        assert marks(question, order=typed)["order"].verdict == "right"
    for typed in ("a b c d", "b a d c", "b d a"):
        assert marks(question, order=typed)["order"].verdict != "right"


def test_frame():
    question = asked("struct-layout:frame", frame.Problem(Setting(), PACKER, SMALL, LOCALS, 1, (1, "c")))
    assert keys(question) == {
        "size": "12",
        "local-offsets": "-1 -28 -40 -42",
        "member-offset": "-8",
        "frame-size": "48",
    }
    assert believed(question, "no-padding")["local-offsets"] == "-1 -15 -23 -25"
    assert believed(question, "no-tail-padding")["local-offsets"] == "-1 -24 -32 -34"
    assert believed(question, "members-downward") == {"member-offset": "-48"}


def test_an_array_may_grow_by_pushing_a_later_member_into_padding():
    """c ends at 3, the short at 6, and the double starts at 8. So c may end at 6."""
    record = Record("S", named("csdt", [Array("char", 3), "short", "double", "char"]))
    question = asked("struct-layout:reorder", reorder.Problem(Setting(), PACKER, record, least_orders(PACKER, record)))
    assert keys(question)["spare-elements"] == "3"


def test_the_member_at_an_address():
    """The structs start at -28 and -16. Each has a at 0, b from 4 to 7, and c at 8 and 9."""
    problem = frame.Problem(Setting(), PACKER, SMALL, LOCALS, 1, (1, "c"), stores=(-19, -16, -9))
    assert keys(asked("struct-layout:frame", problem))["changed-members"] == "c a b"


def test_short_questions():
    short, record = Setting(size="short"), Record("S", named("abcd", ["char", "int", Array("char", 5), "short"]))
    problems = {
        "offsets": offsets.Problem(short, PACKER, record, (2, "c", 3)),
        "reorder": reorder.Problem(short, PACKER, record, least_orders(PACKER, record)),
        "frame": frame.Problem(short, PACKER, record, named("pqr", ["short", record, "double"]), 1, ("c", 2)),
    }
    assert [keys(asked(f"struct-layout:{kind}", problem)) for kind, problem in problems.items()] == [
        {"offsets": "0 4 8 14", "size": "16"},
        {"size": "16", "order": "b d a c"},
        {"local-offsets": "-2 -20 -32", "member-offset": "-10"},
    ]


def is_carried(question, **typed):
    """Whether each part after the first earns half, when all are answered from one slip in that."""
    _, *later = (marks(question, **typed)[asks.replace("_", "-")] for asks in typed)
    return all(mark.score >= half_marks(mark.part) > 0 for mark in later)


def test_the_size_of_the_students_own_order_earns_half():
    """b a d c puts them at 0, 4, 6 and 8, and ends at 13. As declared they take 16 too, but that is no reordering."""
    record = Record("S", named("abcd", ["char", "int", Array("char", 5), "short"]))
    made = asked("struct-layout:reorder", reorder.Problem(Setting(), PACKER, record, least_orders(PACKER, record)))
    question = json.decode(json.encode(made), type=Question)
    assert is_carried(question, order="b a d c", least_size="16")
    for order, size in [("b a d c", "13"), ("a b c d", "16"), ("b d c a", "16"), ("b a c", "16"), ("b b d c", "16")]:
        assert marks(question, order=order, least_size=size)["least-size"].score == 0


def test_a_wrong_inner_size_is_carried_through_the_struct():
    """On i386, with 12 for the 8 bytes of T."""
    inner = Record("T", named("xy", ["char", "int"]))
    record = Record("S", named("abcdef", ["short", "int", "short", "int", inner, Array("short", 3)]))
    question = asked("struct-layout:offsets", offsets.Problem(Setting("hard"), Packer(I386), record, (5, "e", "y")))
    assert [*keys(question).values()] == ["8", "0 4 8 12 16 24", "32", "9", "180"]
    assert is_carried(
        question, inner_size="12", offsets="0 4 8 12 16 28", size="36", padding="13", element_offset="200"
    )
    assert marks(question, element_offset="200")["element-offset"].score == 0


def test_a_wrong_size_is_carried_through_the_frame():
    """On i386, with 8 for the 12 bytes of S."""
    record = Record("S", named("abc", ["char", "int", "short"]))
    variables = named("pqrst", [Array(record, 3), "int", "short", "long", "short"])
    question = asked("struct-layout:frame", frame.Problem(Setting(), Packer(I386), record, variables, 0, (2, "b")))
    assert [*keys(question).values()] == ["12", "-36 -40 -42 -48 -50", "-8", "64"]
    assert is_carried(question, size="8", local_offsets="-24 -28 -30 -36 -38", member_offset="-4", frame_size="48")
    assert marks(question, member_offset="-4")["member-offset"].score == 0


@pytest.mark.needs("clang")
@pytest.mark.parametrize(
    ("kind", "problem"),
    [
        ("offsets", offsets.Problem(Setting(), PACKER, MIXED, (2, "c", 3), I386)),
        ("reorder", reorder.Problem(Setting(), PACKER, MIXED, least_orders(PACKER, MIXED))),
        ("frame", frame.Problem(Setting(), PACKER, SMALL, LOCALS, 1, (1, "c"), stores=(-19, -16, -9))),
    ],
)
def test_clang_confirms_the_keys_and_refutes_the_mistakes(kind, problem):
    assert_only_the_keys_are_confirmed(asked(f"struct-layout:{kind}", problem))


@pytest.mark.needs("clang")
def test_clang_notices_a_right_order_that_is_not_accepted():
    problem = reorder.Problem(Setting(), PACKER, MIXED, least_orders(PACKER, MIXED)[:-1])
    assert verdicts(asked("struct-layout:reorder", problem))["order"] == "differs"


@pytest.mark.needs("clang")
@pytest.mark.parametrize("kind", ["offsets", "reorder", "frame"])
def test_clang_notices_a_broken_rule(kind, monkeypatch):
    monkeypatch.setattr(Packer, "padded", lambda _, size, alignment: size + -size % (2 * alignment))
    assert "differs" in statuses(fresh_papers(f"struct-layout:{kind}", 6, syntax="c"))
