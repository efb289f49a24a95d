import pytest

from examgen.model.stack.rules import USUAL, Rules
from examgen.model.stack.storage import FixedFrames
from tests.support import run

FIXED = Rules(storage=FixedFrames)
FACTORIAL = """program Main(output);
var i: integer;
  function F(n: integer): integer;
  var x: integer;
  begin
    x := 1;
    if n > 1 then x := F(n - 1);
    F := x * n
  end;
begin
  i := 4;
  writeln(F(i))
end."""
NESTED = """program Main(output);
  procedure P(n: integer);
  var x: integer;
    procedure Q;
    begin
      x := x + n
    end;
  begin
    if n = 1 then x := 10;
    Q;
    writeln(x)
  end;
begin P(1); P(2) end."""


@pytest.mark.parametrize(("rules", "output"), [(USUAL, [24]), (FIXED, [1])])
def test_recursion_overwrites_a_fixed_frame(rules, output):
    assert run(FACTORIAL, rules).output == output


@pytest.mark.parametrize(("convention", "base", "n"), [("standard", 2, 3), ("uestc", 3, 2)])
def test_every_call_has_the_same_base_and_free_never_moves(convention, base, n):
    machine = run(FACTORIAL, FIXED, (6, 3), convention)
    assert [frame.base for frame in machine.frames] == [0, base, base, base]
    assert (machine.D[1], machine.D[n], machine.free) == (4, 2, 6)


def test_fixed_frames_lie_in_the_order_of_the_text():
    assert [frame.base for frame in run(NESTED, FIXED, (6, 1)).frames] == [0, 1, 4]


def test_a_fixed_frame_keeps_its_values_between_calls_and_needs_no_link():
    assert run(NESTED, FIXED).output == [11, 13]
