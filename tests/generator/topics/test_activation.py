from random import Random

import pytest

from examgen.generator.kind import Setting, Unfit
from examgen.generator.topics.activation import layers, sites
from examgen.model.language.notations import read_program
from examgen.model.unwinding import Call, Catch, Function, If, Print, Sum, Throw, Try
from tests.generator.worked import answers, asked, asked_about, keys, statuses_of_mistakes, studied, verdicts
from tests.model.causes import can_be_chinese

HARD = Setting("hard")

FIB = """program Main(output);
  function Fib(n: integer): integer;
  begin
    if n < 2 then Fib := n else Fib := Fib(n - 1) + Fib(n - 2)
  end;
begin
  writeln(Fib(4))
end."""


def tree_question(program, turn):
    problem = studied("activation:tree", program)
    return asked("activation:tree", type(problem)(problem.setting, problem.run, problem.tree, problem.routine, 0, turn))


def test_the_tree_of_fibonacci():
    """The calls start in the order 4 3 2 1 0 1 2 1 0."""
    question = tree_question(FIB, 6)
    assert answers(question, "call-count") == {"key": "9", "leaves-uncounted": "4", "repeats-skipped": "5"}
    assert keys(question)["deepest-stack"] == "4 3 2 1"
    assert answers(question, "stack-at-call") == {"key": "4 3 1", "returned-calls-kept": "4 3 2 1 0 1"}
    assert answers(question, "return-order") == {
        "key": "1 0 2 1 3 1 0 2 4",
        "returned-calls-kept": "0 1 2 1 0 1 2 3 4",
        "returns-in-starting-order": "4 3 2 1 0 1 2 1 0",
    }


def test_a_call_in_an_argument_is_a_sibling():
    """M(99) calls M(110) and then M(100), which calls M(111) and then M(101)."""
    question = tree_question("int M(int n) { return n > 100 ? n - 10 : M(M(n + 11)); }\nint main() { M(99); }", 4)
    assert keys(question)["stack-at-call"] == "99 100 111"
    assert keys(question)["return-order"] == "110 111 101 100 99"
    assert answers(question, "deepest-stack")["argument-call-inside"] == "99 100 101 111"


GATE = {
    "2015, set 3": (
        "void get(int n) {\n  if (n < 1) return;\n  get(n - 1);\n  get(n - 3);\n}\nint main() { get(6); }",
        "25",
    ),
    "2018": (
        "int cube(int a, int b) {\n  int c;\n  if (b == 3) return a;\n  c = cube(a, b / 3);\n  return c;\n}\n"
        "int main() { cube(4, 81); }",
        "4",
    ),
}
"""Two questions of GATE CS on the number of calls, without what bears on no call, and their published answers."""


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("paper", GATE)
def test_published_counts_of_calls(paper):
    program, count = GATE[paper]
    question = asked_about("activation:tree", program)
    assert keys(question)["call-count"] == count
    assert set(verdicts(question).values()) == {"confirmed"}


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        (FIB.replace("Fib(4)", "Fib(9)"), "109 calls"),
        (FIB.replace("Fib(4)", "Fib(1)"), "no routine has two frames"),
        ("int n = 3;\nvoid f() { if (n-- > 0) f(); }\nint main() { f(); }", "no integer parameter"),
    ],
)
def test_a_program_that_has_no_tree_to_ask_about(program, reason):
    with pytest.raises(Unfit, match=reason) as caught:
        studied("activation:tree", program)
    assert can_be_chinese(caught.value.reason)


def tail_question(program, watched):
    return asked("activation:tail-call", sites.posed(read_program(program), watched, HARD, Random(0)))


POWER = """program Main(output);
  function Power(b, e: integer): integer;
  begin
    if e = 0 then Power := 1
    else if e mod 2 = 0 then Power := Power(b * b, e div 2)
    else Power := b * Power(b, e - 1)
  end;
  function Twice(e: integer): integer;
  begin
    Twice := Power(2, Power(e, 1))
  end;
begin
  writeln(Twice(6))
end."""


def test_a_power_by_squaring():
    """Power(6, 1) and (6, 0) return. Then come the exponents 6, 3, 2, 1 and 0, and 6 and 2 give up their frames."""
    question = tail_question(POWER, "Power")
    assert answers(question, "tail-calls") == {
        "key": "A C",
        "operand-as-tail": "A B C",
        "argument-as-tail": "A C D",
        "only-self-calls": "A",
        "all-or-nothing": "C",
    }
    assert keys(question)["reused-stack"] == "1 0"
    assert keys(question)["peak-frames"] == "7 4"


def test_two_published_factorials():
    """Albert Wu's review of tail recursion for Berkeley's CS 61A, question 3: the second is tail-recursive."""
    program = """program Main(output);
      function Plain(x: integer): integer;
      begin if x = 0 then Plain := 1 else Plain := x * Plain(x - 1) end;
      function Carrying(x, sofar: integer): integer;
      begin if x = 0 then Carrying := sofar else Carrying := Carrying(x - 1, sofar * x) end;
    begin writeln(Carrying(3, Plain(2))) end."""
    assert keys(tail_question(program, "Carrying"))["tail-calls"] == "B"


def show(number, name=""):
    return Print(Sum(name, number))


def exception_question(*functions):
    return asked("activation:exception", layers.posed((*functions, Call("main", Sum("", 1))), HARD))


def test_a_published_search_down_the_stack():
    """Solis, "Illustrated C# 2005", on exceptions. The lines of its output are numbered 1 to 5 here."""
    question = exception_question(
        Function("b", ("n",), (Try((Throw(Sum("n")),), None, (show(1),)),)),
        Function("a", ("n",), (Try((Call("b", Sum("n", 1)),), None, (show(2),)),)),
        Function("main", ("n",), (Try((Call("a", Sum("n", 1)),), Catch((show(3),)), (show(4),)), show(5))),
    )
    assert answers(question, "output") == {"key": "1 2 3 4 5", "finally-skipped": "3 4 5"}
    assert answers(question, "popped") == {"key": "3 2", "handler-popped": "3 2 1"}


def nested_question():
    check = Function("check", ("n",), (If("n", 2, Throw(Sum("n"))),))
    guarded = Try((Call("load", Sum("n", 1), "action"), show(10)), Catch((show(20, "e"),)))
    return exception_question(
        Function("load", ("n", "action"), (Try((Call("action", Sum("n", 4)),), None, (show(30),)), show(40))),
        Function("start", ("n", "action"), (guarded, show(50))),
        Function("main", ("n",), (Try((check, Call("start", Sum("n", 1), "check")), Catch((show(60, "e"),))),)),
    )


def test_the_handler_is_found_along_the_calls():
    """check(7) throws, through load(3) to the catch of start(2) on line 13. That of main is on line 24."""
    question = nested_question()
    assert answers(question, "handlers") == {"key": "13", "handler-by-nesting": "24"}
    assert answers(question, "popped") == {"key": "7 3", "handler-by-nesting": "7 3 2", "handler-popped": "7 3 2"}
    assert answers(question, "output") == {
        "key": "30 27 50",
        "handler-by-nesting": "30 67",
        "finally-skipped": "27 50",
        "throw-as-return": "30 40 10 27 50",
    }
    assert keys(question)["rethrown-output"] == "67"


@pytest.mark.parametrize(
    ("make", "asks"),
    [
        pytest.param(lambda: tree_question(FIB, 6), "return-order", marks=pytest.mark.needs("gcc")),
        pytest.param(lambda: tail_question(POWER, "Power"), "tail-calls", marks=pytest.mark.needs("clang")),
        pytest.param(lambda: tail_question(POWER, "Power"), "peak-frames", marks=pytest.mark.needs("clang")),
        pytest.param(nested_question, "popped", marks=pytest.mark.needs("node")),
        pytest.param(nested_question, "output", marks=pytest.mark.needs("node")),
    ],
)
def test_a_real_tool_refutes_each_mistake(make, asks):
    assert set(statuses_of_mistakes(make(), asks)) == {"differs"}
