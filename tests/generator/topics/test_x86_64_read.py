import pytest

from examgen.generator.kind import Setting
from examgen.generator.topics.x86_64.compiled import Parameter, Problem, Update
from examgen.verify.checks.signature import Function, observed, readings
from tests.generator.worked import answers, asked, keys, statuses_of_mistakes, verdicts
from tests.support import questions

KIND = "x86-64:read"
BY_HAND = Problem(
    (
        Update(Parameter("p", 9, "int"), "+=", Parameter("x", 3, "char")),
        Update(Parameter("q", 5, "long"), "^=", Parameter("y", 11, "short")),
    ),
    buffer=20,
    doubles=(2,),
)


def question():
    return asked(KIND, BY_HAND, Setting("hard"))


def test_the_code_of_a_function_compiled_by_hand():
    """Parameters 3 and 5 are the second and fourth integers, and 9 and 11 the second and fourth on the stack."""
    assert "; ".join(BY_HAND.code()) == (
        "push rbx; push r12; sub rsp, 24; movsx ebx, sil; mov r12, rcx; mov rdi, rsp; call g; "
        "mov r11, QWORD PTR [rsp+56]; add DWORD PTR [r11], ebx; "
        "movsx rax, WORD PTR [rsp+72]; xor QWORD PTR [r12], rax; add rsp, 24; pop r12; pop rbx; ret"
    )


def test_its_keys_and_mistakes():
    assert answers(question(), "return-distance") == {"key": "40", "saved-registers-skipped": "24"}
    assert answers(question(), "positions") == {
        "key": "9 3 5 11",
        "return-address-skipped": "10 3 5 12",
        "saved-registers-skipped": "11 3 5 13",
        "one-count": "8 2 4 10",
    }
    assert answers(question(), "types") == {
        "key": "int char long short",
        "width-after-extension": "int int long long",
        "width-of-pointer": "long char long short",
    }


@pytest.mark.needs("gcc")
def test_the_processor_confirms_the_keys_and_refutes_the_mistakes():
    assert set(verdicts(question()).values()) == {"confirmed"}
    for asks in keys(question()):
        assert statuses_of_mistakes(question(), asks) == {"differs"}


@pytest.mark.needs("gcc")
def test_of_all_positions_and_types_just_one_fits_each_statement():
    made = [each for level in ("easy", "medium", "hard") for each in questions(KIND, 25, level)]
    shown = [each.parts[-1].probe.input for each in [*made, *questions(KIND, 25, size="short")]]
    functions = [Function(each["code"], each["operators"], tuple(each["doubles"])) for each in shown]
    for function, (_, trials) in zip(functions, observed(functions), strict=True):
        assert [len(list(readings(each, trials))) for each in function.operators] == [1] * len(function.operators)


@pytest.mark.needs("gcc")
def test_two_sums_through_pointers():
    """CS:APP, 3rd edition, practice problem 3.33, whose answer is (int, short, long *, char *).

    Its second sum keeps one byte, so any type fits that number. The book tells it from a `sizeof`, and `read` never
    narrows a number.
    """
    code = ["movsxd rdi, edi", "add QWORD PTR [rdx], rdi", "add BYTE PTR [rcx], sil", "ret"]
    ((_, trials),) = observed([Function(code, ("+=",), ())])
    narrowed = [(4, 2, "char", source) for source in ("char", "short", "int", "long")]
    assert list(readings("+=", trials)) == [(3, 1, "long", "int"), *narrowed]
