import pytest

from examgen.verify.cases import Unchecked
from examgen.verify.models import perl
from examgen.verify.tools.running import values_in
from tests.model.causes import can_be_chinese
from tests.support import PROGRAMS

LOOPS = """
program loops(output);
var a, i: integer;
  function twice(k: integer): integer; begin a := a + 1; twice := 2 * k end;
  function apply(function f(k: integer): integer): integer; var a: integer; begin a := 10; apply := f(a) + a end;
begin
  a := 0;
  for i := 3 downto 1 do a := a * 10 + i;
  while a > 50 do a := a div 2;
  repeat a := a - 15 until (a < 0) or not (a <> 5);
  if a mod 2 = 1 then writeln(a, apply(twice), a) else writeln(0)
end.
"""


@pytest.mark.needs("perl")
def test_the_translation_to_perl_has_loops_functions_and_shallow_binding():
    printed = perl.outputs([LOOPS, (PROGRAMS / "three_bindings.pas").read_text()])
    assert list(map(values_in, printed)) == [["-5", "31", "-5"], ["4"]]


@pytest.mark.needs("perl")
@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("program p(output); var a: array[1..2] of integer; begin a[1] := 1 end.", "arrays"),
        ("program p(output); var a: integer; begin writeln(a) end.", "uninitialized"),
        (
            "program p(output); procedure q(n: integer); begin if n > 0 then q(n - 1) end; begin q(500) end.",
            "recursion",
        ),
    ],
)
def test_what_perl_cannot_answer_is_not_checked_and_spoils_no_other(text, why):
    refused, other = perl.outputs([text, LOOPS])
    assert isinstance(refused, Unchecked) and why in refused.why
    assert values_in(other) == ["-5", "31", "-5"]
    assert can_be_chinese(refused.why)
