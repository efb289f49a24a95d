import pytest

from examgen.document import plain
from examgen.exam import Stop
from examgen.generator.kind import Setting, Unfit
from examgen.model.stack.convention import Convention, load_convention
from tests.generator.worked import answers, asked_about, statuses_of_mistakes, studied, verdicts
from tests.model.causes import can_be_chinese

KIND, ASKS = "frame-layout:fill", "stack-cells"
SUM = """program Main(output);
var total: integer;
  procedure Add(n: integer; var sum: integer);
  begin
    sum := sum + n;
    if n > 4 then
      Add(n - 1, sum)
    else
      writeln(sum)
  end;
begin
  total := 20;
  Add(5, total)
end."""


def cells(question):
    (part,) = question.parts
    return dict(zip(map(plain, part.form.labels), map(int, part.accept[0]), strict=True))


def test_every_cell_of_a_recursion():
    """Main takes cells 0 to 3, and the calls of Add 4 to 8 and 9 to 13."""
    question = asked_about(KIND, SUM, 9)
    assert question.stop == Stop(9) and list(cells(question)) == [f"D[{address}]" for address in range(3, 14)]
    assert answers(question, ASKS) == {
        "key": "29 13 0 0 5 3 7 4 0 4 3",
        "link-to-caller": "29 13 0 0 5 3 7 4 4 4 3",
        "links-swapped": "29 13 0 0 5 3 7 0 4 4 3",
        "link-holds-own-base": "29 13 4 0 5 3 7 9 0 4 3",
        "parameters-reversed": "29 13 0 0 3 5 7 4 0 3 4",
        "reference-holds-value": "29 13 0 0 5 29 7 4 0 4 29",
        "one-frame-for-recursion": "29 13 0 0 4 3 7 4 0 4 3",
    }


def test_parameters_below_the_base():
    """The calls of Add have the bases 6 and 11."""
    question = asked_about(KIND, SUM, 9, Setting(convention=load_convention("uestc")))
    assert question.parts[0].key == "29 3 5 13 0 0 3 4 7 6 0"


@pytest.mark.needs("gcc")
def test_a_c_file_with_a_loop_and_an_array():
    """The outermost frame takes cells 0 to 5, main 6 to 9, and f starts at 10 and 16. No line calls main."""
    program = """int seen[3];
int f(int n) {
  int t = n * 2;
  while (t > 5) t--;
  seen[n - 2] = t;
  if (n < 3)
    return t;
  return f(n - 1);
}
void main() { int k = 3; f(k); }"""
    question = asked_about(KIND, program, 7)
    assert question.parts[0].key == "4 5 0 0 0 3 10 6 0 3 5 8 10 0 2 4"
    assert verdicts(question) == {ASKS: "confirmed"}


@pytest.mark.needs("gcc")
def test_operands_and_arguments_are_evaluated_from_left_to_right():
    """`a[1]` is found before `Next` moves `i`. Then P gets 2, 3 and 3 - 4."""
    program = """program Main(output);
var i: integer;
    a: array[1..2] of integer;
  function Next: integer;
  begin i := i + 1; Next := i end;
  procedure P(x, y, z: integer);
  begin
    writeln(x + y + z)
  end;
begin
  i := 1;
  a[i] := Next;
  P(i, Next, i - Next)
end."""
    question = asked_about(KIND, program, 8)
    assert question.parts[0].key == "4 2 13 0 0 2 3 -1"
    assert verdicts(question) == {ASKS: "confirmed"}


def test_a_program_with_more_than_integers_is_refused():
    with pytest.raises(Unfit, match="reals") as caught:
        studied(KIND, SUM.replace("var total: integer;", "var total: integer; mean: real;"), 9)
    assert can_be_chinese(caught.value.reason)


@pytest.mark.needs("gcc")
def test_gcc_refutes_each_mistake():
    assert set(statuses_of_mistakes(asked_about(KIND, SUM, 9), ASKS)) == {"differs"}


@pytest.mark.needs("gcc")
def test_gcc_confirms_the_key_under_an_unusual_header():
    unusual = Convention(header=("parameter-count", "return-value", "dynamic-link", "return-address"), temporaries=2)
    assert verdicts(asked_about(KIND, SUM, 9, Setting(convention=unusual))) == {ASKS: "confirmed"}
