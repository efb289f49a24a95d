"""`mips`: problems worked by hand, and their keys confirmed by the cross compiler and under qemu."""

import pytest
from msgspec.structs import replace

from examgen.generator.kind import Setting
from examgen.generator.programs.placing import Retyping
from examgen.generator.programs.signatures import declared
from examgen.generator.topics.mips import arguments, frame, steps
from examgen.model.language.types import Array, Member
from examgen.model.native.arguments import O32, Signature
from examgen.model.native.call_frames import Function
from examgen.model.native.linkage import Call
from tests.generator.worked import answers, asked, keys, statuses_of_mistakes, verdicts
from tests.support import marks, on_paper, part, questions, statuses

HARD, SHORT = Setting("hard"), Setting(size="short")


def signature(name, types):
    return Signature(name, tuple(map(Member, "abcdeijkmn", types)))


@pytest.mark.parametrize(
    ("types", "expected"),
    [
        ("int,long long,int", "$a0 $a2:$a3 16($sp)"),
        ("double,double,int", "$f12 $f14 16($sp)"),
        ("int,double,int", "$a0 $a2:$a3 16($sp)"),
        ("float,float,float,float", "$f12 $f14 $a2 $a3"),
        ("float,int,float", "$f12 $a1 $a2"),
        ("char,short,int,double", "$a0 $a1 $a2 16($sp)"),
    ],
)
def test_placement(types, expected):
    passed = O32().place(signature("f", types.split(",")).parameters)
    assert " ".join(each.location("$sp") for each in passed) == expected


CALLEE = Signature("f", declared("int a, double b, char c, long long d"))


def test_arguments():
    question = asked("mips:arguments", arguments.Problem(HARD, CALLEE, Retyping(1, "int", (1, 2, 3)), 32))
    assert answers(question, "locations") == {
        "key": "$a0 $a2:$a3 16($sp) 24($sp)",
        "nothing-reserved": "$a0 $a2:$a3 0($sp) 8($sp)",
        "no-8-byte-alignment": "$a0 $a1:$a2 $a3 16($sp)",
        "floats-counted-apart": "$a0 $f12 16($sp) 24($sp)",
    }
    assert (part(question, "area").key, part(question, "in-callee").key) == ("32", "56($sp)")
    assert part(question, "retyped").key == "$a1 $a2 16($sp)"
    assert marks(question, locations="$4, a2/a3, sp+16, 24($29)")["locations"].verdict == "right"


def test_short_arguments():
    question = asked("mips:arguments", arguments.Problem(SHORT, CALLEE, Retyping(1, "int", (2, 3)), 32))
    assert keys(question) == {"locations": "$a0 $a2:$a3 16($sp) 24($sp)", "retyped": "$a2 16($sp)"}


def test_a_slip_in_the_last_slot_is_carried_forward():
    question = asked("mips:arguments", arguments.Problem(HARD, CALLEE, Retyping(1, "int", (1, 2, 3)), 32))
    marked = marks(question, locations="$a0 $a2:$a3 16($sp) 20($sp)", area="28", in_callee="52($sp)")
    assert (marked["area"].score, marked["in-callee"].score) == (0.5, 0.5)


X, Y, Z = Member("x", "double"), Member("y", Array("int", 3)), Member("z", "int")


def framed(setting, variables, grown=96):
    calls = (signature("g", ["int"]), signature("h", ["int"] * 5))
    function = Function(signature("f", ["int"]), variables, ("$s0", "$s1"), calls)
    changes = ("malloc", "alloca", "recursion", "variable-array")
    return asked("mips:frame", frame.Problem(setting, function, changes, grown))


def test_frame():
    question = framed(HARD, (X, Y, Z))
    assert answers(question, "locals") == {
        "key": "24($sp) 32($sp) 44($sp)",
        "nothing-reserved": "8($sp) 16($sp) 28($sp)",
        "no-8-byte-alignment": "20($sp) 28($sp) 40($sp)",
    }
    assert answers(question, "size") == {
        "key": "64",
        "nothing-reserved": "48",
        "no-8-byte-alignment": "56",
        "ra-not-saved": "56",
    }
    assert part(question, "saved").key == "52($sp) 56($sp)"
    assert part(question, "frame-pointer").key == "B D"


def test_short_frame():
    assert keys(framed(SHORT, (Y, Z, X))) == {"locals": "20($sp) 32($sp) 40($sp)", "size": "64"}


@pytest.mark.parametrize(("variables", "length"), [((X, Y, Z), "12"), ((Y, Z, X), "12"), ((Y, X, Z), "13")])
def test_the_longest_array_in_a_frame_of_96_bytes(variables, length):
    """The locals may reach 84. So y runs from 32 to 80, or from 20 to 68 or to 72, since x can start at 72 at most."""
    assert part(framed(HARD, variables), "array-length").key == length


def test_a_slip_in_the_argument_area_is_carried_through_the_frame():
    slipped = {"locals": "16($sp) 24($sp) 36($sp)", "size": "56", "saved": "44($sp) 48($sp)"}
    marked = marks(framed(HARD, (X, Y, Z)), **slipped)
    assert (marked["size"].score, marked["saved"].score) == (1, 0.5)


SHOWN = ("body", "jump", "restore-t", "save", "lower", "pass", "return", "restore", "save-t", "raise")
CALL = Call(0x7F8000, "$t2", 20, "$s1", 32, 7)


def test_short_steps():
    question = asked("mips:steps", steps.Problem(SHORT, SHOWN, CALL))
    assert answers(question, "order") == {
        "key": "9 6 2 5 4 1 8 10 7 3",
        "savers-swapped": "4 6 2 5 9 1 3 10 7 8",
        "saved-outside-frame": "9 6 2 4 5 1 10 8 7 3",
    }
    assert answers(question, "addresses") == {
        "key": "0x7F8014 0x7F7FF8 0x7F7FFC",
        "savers-swapped": "0x7F7FF4 0x7F8018 0x7F801C",
        "saved-outside-frame": "0x7F8014 0x7F8018 0x7F801C",
    }


def test_other_right_answers_to_the_steps():
    question = asked("mips:steps", steps.Problem(Setting("easy", parts=("order", "who")), SHOWN, CALL))
    marked = marks(question, order="6 9 2 5 4 1 8 10 7 3", who="g f 调用者 被调用者 callee caller g g f g")
    assert [mark.verdict for mark in marked.values()] == ["right", "right"]


def test_three_pairs_of_steps_may_change_places():
    (question,) = questions("mips:steps")
    assert len(part(question, "order").accept) == 2**3


def confirmed_and_refused(question):
    """What `verify` says of the keys, and of the mistakes' answers."""
    mistaken = (statuses_of_mistakes(question, asks) for asks in keys(question))
    return set(verdicts(question).values()), set().union(*mistaken)


@pytest.mark.needs("mipsel-linux-gnu-gcc", "qemu-mipsel")
def test_under_qemu_the_arguments_arrive_where_the_keys_say():
    question = asked("mips:arguments", arguments.Problem(HARD, CALLEE, Retyping(1, "int", (1, 2, 3)), 32))
    assert confirmed_and_refused(question) == ({"confirmed"}, {"differs"})


@pytest.mark.needs("mipsel-linux-gnu-gcc")
def test_the_cross_compiler_lays_out_the_same_frame():
    assert confirmed_and_refused(framed(HARD, (X, Y, Z))) == ({"confirmed"}, {"differs"})


def test_running_the_lines_gives_the_same_steps():
    question = asked("mips:steps", steps.Problem(Setting("easy", parts=("order", "who", "addresses")), SHOWN, CALL))
    assert confirmed_and_refused(question) == ({"confirmed"}, {"differs"})


def test_an_order_that_works_must_be_accepted():
    (question,) = questions("mips:steps")
    order = part(question, "order")
    assert statuses([on_paper(replace(question, parts=(replace(order, accept=order.accept[:-1]),)))]) == {"differs"}
