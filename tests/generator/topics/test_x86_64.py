"""`x86-64`: problems worked by hand, and their keys confirmed by gcc and by the processor."""

from random import Random

import pytest
from msgspec.structs import replace

from examgen.generator.kind import Setting
from examgen.generator.programs.placing import Retyping
from examgen.generator.programs.signatures import LIBRARIES
from examgen.generator.topics import KindName, parts_of
from examgen.generator.topics.x86_64 import arguments, frame, saving, spill, steps
from examgen.model.language.abi import X86_64
from examgen.model.language.syntax import Binary, Name
from examgen.model.language.types import Array, Member, Pointer
from examgen.model.native.arguments import Signature
from examgen.model.native.call_frames import Function
from examgen.model.native.spilling import parenthesised
from examgen.model.native.x86 import Instruction, Pointers
from tests.generator.worked import asked, keys, statuses_of_mistakes, verdicts, wrong_answers
from tests.support import marks, on_paper, part, statuses

HARD, SHORT = Setting("hard"), Setting(size="short")


def signature(name, types):
    return Signature(name, tuple(map(Member, "abcdeijkmn", types)))


def assembled(text):
    lines = [line.replace(",", "").split() for line in text.split(";")]
    return tuple(Instruction(*(int(word) if word.isdecimal() else word for word in words)) for words in lines)


@pytest.mark.parametrize("library", LIBRARIES)
def test_no_two_parameters_share_a_name(library):
    names = [each.name for each in (*library.integers, *library.floats, *library.wide)]
    assert len(set(names)) == len(names)


CALLEE = signature("f", ["int", "double", Pointer("double"), "long", "float", "int", "int", "int", "char", "int"])


def test_arguments():
    question = asked("x86-64:arguments", arguments.Problem(HARD, CALLEE, Retyping(3, "double", (4, 8, 9))))
    assert keys(question) == {
        "locations": "rdi xmm0 rsi rdx xmm1 rcx r8 r9 rbp+16 rbp+24",
        "at-entry": "rsp+16",
        "stack-bytes": "16",
        "retyped": "xmm2 r9 rbp+16",
    }
    assert wrong_answers(question, "locations") == {
        "one-count": "rdi xmm1 rdx rcx xmm4 r9 rbp+16 rbp+24 rbp+32 rbp+40",
        "return-address-at-rbp": "rdi xmm0 rsi rdx xmm1 rcx r8 r9 rbp+8 rbp+16",
        "narrow-slots": "rdi xmm0 rsi rdx xmm1 rcx r8 r9 rbp+16 rbp+17",
    }
    typed = "%edi, XMM0, %rsi, RDX, %xmm1, ecx, r8d, r9, 16(%rbp), [rbp + 0x18]"
    assert marks(question, locations=typed)["locations"].verdict == "right"


def test_short_arguments():
    question = asked("x86-64:arguments", arguments.Problem(SHORT, CALLEE, Retyping(1, "int", (4, 7))))
    assert keys(question) == {"locations": "rdi xmm0 rsi rdx xmm1 rcx r8 r9 rbp+16 rbp+24", "retyped": "xmm0 rbp+16"}


def test_a_slip_in_the_last_slot_is_carried_forward():
    question = asked("x86-64:arguments", arguments.Problem(HARD, CALLEE, Retyping(3, "double", (4, 8, 9))))
    slipped = "rdi xmm0 rsi rdx xmm1 rcx r8 r9 rbp+24 rbp+32"
    marked = marks(question, locations=slipped, at_entry="rsp+24", stack_bytes="32")
    assert (marked["at-entry"].score, marked["stack-bytes"].score) == (0.5, 0.5)


VARIABLES = (Member("u", "char"), Member("v", "long"), Member("w", Array("int", 33)), Member("x", "short"))
FUNCTION = Function(signature("f", ["int"] * 8), VARIABLES, ("rbx",), (signature("g", ["long"] * 7),))


def test_frame():
    question = asked("x86-64:frame", frame.Problem(HARD, FUNCTION))
    assert keys(question) == {
        "above": "rbp+8 rbp+24",
        "locals": "rbp-9 rbp-24 rbp-156 rbp-158",
        "lowered": "176 168",
        "leaf": "24",
    }
    assert wrong_answers(question, "above") == {"return-address-at-rbp": "rbp rbp+16"}
    assert wrong_answers(question, "locals") == {"pushes-forgotten": "rbp-1 rbp-16 rbp-148 rbp-150"}
    assert wrong_answers(question, "lowered") == {
        "red-zone-across-call": "48 40",
        "unaligned-call": "168 160",
        "pushes-forgotten": "160 152",
    }


def test_short_frame():
    function = Function(signature("f", ["int"]), VARIABLES, ("rbx", "r12"), (signature("g", ["long"]),))
    question = asked("x86-64:frame", frame.Problem(SHORT, function))
    assert keys(question) == {"locals": "rbp-17 rbp-32 rbp-164 rbp-166", "lowered": "176 160"}


def test_a_slip_in_the_locals_is_carried_through_the_rounding():
    """178 bytes of locals and 8 of arguments round up to 192. A leaf has 42 beyond the red zone."""
    question = asked("x86-64:frame", frame.Problem(HARD, FUNCTION))
    marked = marks(question, locals="rbp-9 rbp-24 rbp-176 rbp-178", lowered="192 184", leaf="48")
    assert (marked["lowered"].score, marked["leaf"].score) == (1, 1)


BODY = assembled(
    "mov rbx, 3; mov r12, 4; mov rcx, 5; mov r10, 6; mov r8, 7; add rdi, rbx; add rdi, rcx; call g;"
    "mov rcx, 9; mov r13, r8; add rax, r12; add rax, r10; add rax, rcx; add rax, r13"
)


def test_saving():
    question = asked("x86-64:saving", saving.Problem(HARD, BODY))
    assert keys(question) == {"as-callee": "rbx r12 r13", "as-caller": "r10 r8"}
    assert wrong_answers(question, "as-caller") == {
        "savers-swapped": "r12",
        "only-rbx-and-rbp": "r12 r10 r8",
        "dead-values-saved": "rcx r10 r8 rdi",
    }
    assert wrong_answers(question, "as-callee")["only-live-preserved"] == "r12"


def test_short_saving():
    body = assembled("mov rbp, [a]; mov rsi, [b]; mov r9, [c]; mov rdi, rbp; add rdi, rsi; call g; add rax, r9")
    question = asked("x86-64:saving", saving.Problem(SHORT, body))
    assert keys(question) == {"as-callee": "rbp", "as-caller": "r9"}
    assert marks(question, as_callee="rbx rbp r12 r13 r14 r15")["as-callee"].score == 0


def spilling():
    """(a + (b * (c - d))) - (e + f) in two registers spills a and b, and then the whole left side."""
    a, b, c, d, e, f = map(Name, "abcdef")
    left = Binary("+", a, Binary("*", b, Binary("-", c, d)))
    return spill.Problem(HARD, Binary("-", left, Binary("+", e, f)), ("rax", "rcx"), 16)


def test_spill():
    problem = spilling()
    question = asked("x86-64:spill", problem)
    slots = "rbp-24 rbp-32 rbp-24"
    assert keys(question) == {"forcing-loads": "c d f", "spills": slots, "no-spill": "4", "best-order": "3"}
    assert keys(asked("x86-64:spill", problem, SHORT)) == {"spills": slots, "no-spill": "4"}
    assert keys(asked("x86-64:spill", problem, Setting(parts=("slot-count",)))) == {"slot-count": "2"}
    assert wrong_answers(question, "spills") == {
        "spill-over-locals": "rbp-8 rbp-16 rbp-8",
        "slots-not-reused": "rbp-24 rbp-32 rbp-40",
    }


@pytest.mark.parametrize("seed", range(20))
def test_the_spilling_code_computes_its_expression(seed):
    random = Random(seed)
    expression = spill.expression_of(random, "abcdefghij", 2)
    values = {name: random.randint(2, 99) for name in "abcdefghij"}
    cells = {f"[{name}]": value for name, value in values.items()}
    for emitted in spill.Problem(HARD, expression, ("rax", "rcx"), 8).run().code:
        operation, target, source = emitted.instruction
        old, new = cells.get(target, 0), cells[source]
        cells[target] = {"mov": new, "add": old + new, "sub": old - new, "imul": old * new}[operation]
    assert cells[target] == eval(parenthesised(expression), values)


def stepping(setting, ending="leave", skipped=5):
    entry = assembled("call f; push rbp; mov rbp, rsp; push rbx; sub rsp, 24")
    exit = assembled(f"add rsp, 24; pop rbx; {ending}; ret")
    return steps.Problem(setting, Pointers(0x7F8000, 0x7F8020), entry, exit, skipped)


def stepped(*how):
    return asked("x86-64:steps", stepping(*how))


def test_steps():
    question = stepped(Setting(parts=("entry-rsp", "entry-rbp", "exit-rsp", "exit-rbp")))
    assert keys(question) == {
        "entry-rsp": "0x7F7FF8 0x7F7FD0",
        "entry-rbp": "0x7F7FF0",
        "exit-rsp": "0x7F7FE8 0x7F8000",
        "exit-rbp": "0x7F7FF0 0x7F8020",
    }
    assert wrong_answers(question, "entry-rsp") == {
        "call-pushes-nothing": "0x7F8000 0x7F7FD8",
        "four-byte-push": "0x7F7FFC 0x7F7FDC",
    }


@pytest.mark.parametrize(
    ("ending", "skipped", "fetched"),
    [("pop rbp", 5, "0x7F7FE0"), ("pop rbp", 6, "0x7F7FF0"), ("leave", 5, "0x7F7FF8"), ("leave", 7, "0x7F7FF0")],
)
def test_only_leave_makes_up_for_a_skipped_line(ending, skipped, fetched):
    assert keys(stepped(SHORT, ending, skipped)) == {"entry-rsp": "0x7F7FF8 0x7F7FD0", "skipped-line": fetched}


def test_a_slip_in_rsp_is_carried_forward():
    slipped = {"entry_rsp": "7F7F98 7F7F70", "entry_rbp": "7F7F90", "exit_rsp": "7F7F88 7F7FA0"}
    marked = marks(stepped(HARD, "pop rbp"), **slipped, skipped_line="7F7F80")
    assert [marked[asks].score for asks in ("entry-rbp", "exit-rsp", "skipped-line")] == [0.5, 1, 1.5]


BY_HAND = {
    "arguments": arguments.Problem(HARD, CALLEE, Retyping(3, "double", (4, 8, 9))),
    "frame": frame.Problem(HARD, FUNCTION),
    "saving": saving.Problem(HARD, BODY),
    "spill": spilling(),
    "steps": stepping(HARD),
}


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("kind", BY_HAND)
def test_verify_confirms_every_part_and_refuses_its_mistakes(kind):
    every_part = Setting("hard", parts=tuple(parts_of(KindName("x86-64", kind))))
    question = asked(f"x86-64:{kind}", BY_HAND[kind], every_part)
    assert set(verdicts(question).values()) == {"confirmed"}
    assert set().union(*(statuses_of_mistakes(question, asks) for asks in keys(question))) == {"differs"}


@pytest.mark.needs("gcc")
def test_gcc_refuses_a_stack_that_is_aligned_to_8(monkeypatch):
    """One argument on the stack takes 8 bytes, and gcc makes room for 16."""
    monkeypatch.setattr(arguments, "X86_64", replace(X86_64, stack_alignment=8))
    question = asked(
        "x86-64:arguments", arguments.Problem(HARD, signature("f", ["int"] * 7), Retyping(0, "double", (1, 6)))
    )
    assert (keys(question)["stack-bytes"], verdicts(question)["stack-bytes"]) == ("8", "differs")


@pytest.mark.needs("gcc")
def test_gcc_confirms_floats_that_find_no_register():
    callee = signature("f", ["double", "double", "float"] * 3 + ["int"])
    question = asked("x86-64:arguments", arguments.Problem(HARD, callee, Retyping(0, "int", (1, 8, 9))))
    assert part(question, "locations").key.endswith("xmm7 rbp+16 rdi")
    assert statuses([on_paper(question)]) == {"confirmed"}
