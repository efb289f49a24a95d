import re
from random import Random

import pytest

from examgen.document import Figure, Listing, Rule, plain
from examgen.generator import engine
from examgen.generator.kind import LEVELS, Setting, Unfit
from examgen.generator.presenting import present
from examgen.generator.topics import KindName
from examgen.generator.topics.frame_layout import growth
from examgen.model.language.arithmetic import OPERATORS
from examgen.model.language.notations import read_program
from examgen.model.stack.convention import STANDARD, Convention, load_convention
from examgen.model.stack.storage import FixedFrames
from examgen.verify.tools import fpc
from examgen.verify.tools.running import values_in
from tests.conventions import OURS
from tests.generator.topics.told_apart import assert_told_apart
from tests.generator.worked import answers, asked_about, keys, studied, verdicts
from tests.support import marks, part, questions, run

PROGRAM = """program Main(output);
type Vec = array[1..4] of integer;
var i: integer;
    v: Vec;
  function F(n: integer): integer;
  begin
    F := n + 1
  end;
  procedure P(n: integer; var w: Vec; var s: integer);
  var a: array[2..4] of integer;
      x: integer;
  begin
    a[3] := n;
    x := n * 5;
    s := s + x;
    if n > 1 then
      P(n - 1, w, x);
    writeln(x + a[3])
  end;
begin
  i := F(2);
  P(2, v, i)
end."""
UESTC = load_convention("uestc")
COURSE = Convention(header=("return-value", "dynamic-link", "return-address", "parameter-count"), temporaries=2)


def worked(kind, convention=STANDARD, text=PROGRAM, line=18):
    """The question on a program that has been worked through by hand."""
    return asked_about(f"frame-layout:{kind}", text, line, Setting(convention=convention))


def test_offsets_and_sizes():
    question = worked("offsets")
    assert answers(question, "offsets") == {
        "key": "3 4 5 6 9",
        "header-forgotten": "0 1 2 3 6",
        "reference-as-array": "3 4 8 9 12",
        "extent-one-short": "3 4 5 6 8",
    }
    assert answers(question, "frame-sizes")["key"] == "8 5 10"
    assert answers(question, "frame-sizes")["result-forgotten"] == "8 4 10"
    assert answers(question, "element-offset")["key"] == "7"
    assert answers(question, "element-offset")["lower-bound-ignored"] == "9"


def test_a_matrix_of_two_cell_numbers_after_a_copied_array():
    text = """program Main(output);
    type Vec = array[0..2] of integer;
    var v: Vec;
      procedure P(u: Vec);
      var c: array[1..3, 2..5] of int64;
      begin
        c[2, 4] := 1
      end;
    begin P(v) end."""
    question = worked("offsets", text=text, line=None)
    assert [each.key for each in question.parts] == ["3 6", "6 30", "18", "24"]
    assert answers(question, "frame-sizes")["width-ignored"] == "6 18"
    assert answers(question, "offsets")["copy-as-reference"] == "3 4"


@pytest.mark.parametrize(
    ("convention", "at", "sizes", "bases", "links", "starts"),
    [
        (UESTC, "-1 -2 -3 3 6", "8 4 7", "0 11 21", "11 0 4 17", "6 9 17"),
        (load_convention("pl0"), "3 4 5 6 9", "8 5 10", "0 8 18", "0 8 4 17", "6 9 17"),
        (COURSE, "4 5 6 7 10", "11 7 13", "0 11 24", "11 5 21", "8 13 23"),
    ],
)
def test_other_conventions(convention, at, sizes, bases, links, starts):
    assert [each.key for each in worked("offsets", convention).parts[:2]] == [at, sizes]
    assert [each.key for each in worked("memory", convention).parts[:3:2]] == [bases, links]
    assert part(worked("static", convention), "frame-starts").key == starts


def test_memory_at_the_stop():
    question = worked("memory")
    assert answers(question, "frame-bases") == {
        "key": "0 8 18",
        "header-forgotten": "0 5 12",
        "reference-as-array": "0 8 21",
        "extent-one-short": "0 7 16",
        "returned-frames-kept": "0 8 13 23",
        "one-frame-for-recursion": "0 8",
    }
    assert part(question, "registers").key == "18 28"
    assert answers(question, "address-cells")["key"] == "8 0 4 17"
    assert answers(question, "address-cells")["reference-holds-value"] == "8 0 4 15"
    cells = list(map(int, part(question, "variable-cells").accept[0]))
    by_hand = {3: 13, 11: 2, 15: 2, 17: 15, 21: 1, 25: 1, 27: 5}
    assert set(zip(cells[::2], cells[1::2], strict=True)) <= by_hand.items()


def test_one_slip_in_a_base_is_punished_once():
    given = marks(worked("memory"), frame_bases="0 9 19", registers="19 29", address_cells="9 0 4 18")
    assert (given["registers"].score, given["address-cells"].score) == (0.5, 1)
    assert marks(worked("memory"), registers="19 29")["registers"].score == 0


@pytest.mark.parametrize(("convention", "key", "unchanged"), [(STANDARD, "21 34", "18 28"), (UESTC, "27 34", "21 28")])
def test_an_array_passed_by_value_is_copied_at_each_call(convention, key, unchanged):
    """Each of P's two calls takes 3 cells more. Pushed by the caller, both copies lie below the top base."""
    assert answers(worked("memory", convention), "copied-array") == {"key": key, "copy-as-reference": unchanged}


def test_the_registers_with_a_copied_array_are_those_of_the_changed_program():
    for question in questions("frame-layout:memory", 15):
        name, routine = re.search(r"parameter (\w+) of (\w+)", plain(question.parts[-1].prompt[0].text)).groups()
        changed = re.sub(rf"((?:procedure|function) {routine}\(.*)var {name}:", rf"\1{name}:", question.program)
        copying = worked("memory", text=changed, line=question.stop.line)
        assert part(copying, "registers").key == part(question, "copied-array").key


def test_growth():
    question = worked("growth")
    assert [each.key for each in question.parts[:4]] == ["1 2", "8 5 10", "Main P P", "28"]
    assert answers(question, "peak-free")["returned-frames-kept"] == "33"
    assert answers(question, "peak-free")["one-frame-for-recursion"] == "18"
    assert marks(question, frame_sizes="8 5 11", peak_free="30")["peak-free"].score == 1


@pytest.mark.parametrize(("capacity", "call"), [(12, 1), (13, 2), (17, 2), (18, 3), (27, 3)])
def test_a_frame_may_fill_the_stack_exactly(capacity, call):
    found = studied("frame-layout:growth", PROGRAM)
    assert growth.solve(growth.Problem(found.setting, found.run, found.calls, capacity))["overflow"] == [call]


def test_static_allocation():
    question = worked("static")
    assert answers(question, "frame-starts")["key"] == "6 9 17"
    assert answers(question, "frame-starts")["links-kept"] == "8 13 23"
    assert answers(question, "stack-output") == {"key": "6 17", "one-frame-for-recursion": "11 11"}
    assert answers(question, "static-output") == {"key": "11 11", "fresh-frame-for-each-call": "6 17"}
    assert "P has only one frame" in plain(marks(question, static_output="6 17")["static-output"].feedback[1])


STAIRS = """program Main(output);
  function Stairs(n: integer): integer;
  var part1: integer;
  begin
    if n > 1 then
    begin
      part1 := Stairs(n - 2);
      writeln(part1);
      Stairs := part1 + Stairs(n - 1)
    end
    else
      Stairs := 1
  end;
begin writeln(Stairs(3)) end."""
DIGIT_SUM = """program Main(output);
  function DigitSum(n: integer): integer;
  var rest, digit: integer;
  begin
    digit := n mod 10;
    if n > 9 then
    begin
      rest := DigitSum(n div 10);
      writeln(rest);
      DigitSum := rest + digit
    end
    else
      DigitSum := digit
  end;
begin writeln(DigitSum(953)) end."""
SHORT = Setting(size="short")


def test_short_offsets():
    question = asked_about("frame-layout:offsets", PROGRAM, 18, SHORT)
    assert keys(question)["offsets"] == "3 4 5 6 9"
    assert keys(question)["element-address"] in ("15", "25")


def test_offsets_that_only_count_on_from_the_header_earn_nothing():
    assert part(worked("offsets"), "offsets").telling == (4,)


def test_a_listing_of_declarations_has_the_keys_of_a_program_that_runs():
    for question in questions("frame-layout:offsets", 10, size="short"):
        (listing,) = (block.code for block in question.statement if isinstance(block, Listing))
        prompt = plain(question.parts[1].prompt[0].text)
        routine, element = re.search(r"→ (\w+).* address of (\S+)", prompt).groups()
        calls, table = prompt.count("→"), re.search(r"\nvar (\w+): ", listing)[1]
        formals = read_program(listing.replace("...", "")).program.routines[0].parameters
        shared, count, *others = formals
        rest = [re.search(r"\n    (\w+)", listing)[1] if each.mode else "0" for each in others]
        again = f"{routine}({', '.join([shared.name, f'{count.name} - 1', *rest])})"
        text = listing.replace("...", f"if {count.name} > 1 then {again} else\n{element} := 1\n", 1)
        text = text.replace("...", f"{routine}({', '.join([table, str(calls), *rest])})")
        assert keys(asked_about("frame-layout:offsets", text, None, SHORT)) == keys(question)


def test_short_memory():
    """Main takes 3 cells, and each call 7. The calls have n = 953, 95 and 9."""
    question = asked_about("frame-layout:memory", DIGIT_SUM, 13, SHORT)
    assert keys(question)["frame-bases"] == "0 3 10 17"
    cells = list(map(int, part(question, "variable-cells").accept[0]))
    assert len(cells) == 4
    assert set(zip(cells[::2], cells[1::2], strict=True)) <= {6: 953, 8: 3, 13: 95, 15: 5, 20: 9, 22: 9}.items()


def test_short_growth():
    """The calls have n = 3, 1, 2, 0, 1 and take 6 cells each, so `free` is 9, 15, 15, 21, 21."""
    assert keys(asked_about("frame-layout:growth", STAIRS, None, SHORT)) == {"peak-free": "21", "overflow": "4"}


def test_short_static_states_no_layout():
    question = asked_about("frame-layout:static", DIGIT_SUM, None, SHORT)
    assert keys(question) == {"stack-output": "9 14 17", "static-output": "9 18 27"}
    assert not any(isinstance(block, Rule) for block in question.statement)
    assert "one fixed frame" in plain(question.parts[1].prompt[0].text)


def test_the_order_of_evaluation_is_stated_where_a_call_is_an_operand():
    question = asked_about("frame-layout:static", DIGIT_SUM.replace("rest := ", "rest := digit + "), None, SHORT)
    assert "Order of evaluation" in [plain(block.title) for block in question.statement if isinstance(block, Rule)]


@pytest.mark.parametrize(
    ("kind", "old", "new", "reason"),
    [
        ("memory", "2..4", "2..n + 2", "size of a is not known"),
        ("offsets", "a[3]", "x", "uses an array of its own"),
        ("static", "n > 1", "n > 2", "do not change"),
        ("growth", "P(2, v", "P(40, v", "from 2 to 30 calls"),
    ],
)
def test_an_unsuitable_program_is_refused(kind, old, new, reason):
    with pytest.raises(Unfit, match=reason):
        worked(kind, text=PROGRAM.replace(old, new))


@pytest.mark.needs("fpc", "gcc")
@pytest.mark.parametrize("convention", [STANDARD, UESTC], ids=["standard", "uestc"])
@pytest.mark.parametrize("kind", ["offsets", "memory", "growth"])
def test_verify_tells_the_worked_keys_from_the_mistakes(kind, convention):
    assert_told_apart(worked(kind, convention))


@pytest.mark.needs("fpc", "gcc")
def test_verify_tells_the_keys_for_fixed_frames_from_the_mistakes():
    assert_told_apart(worked("static", COURSE, DIGIT_SUM, None))


@pytest.mark.needs("gcc")
def test_verify_measures_records_pointers_and_long_results():
    """A record of 1 + 2 + 1 cells. F has 4 + 4 + 8 + 3 cells, and then 2 for its result and 2 temporaries."""
    text = """program Main(output);
    const last = 3;
    type Pair = record mean: real; sum: int64; next: ^integer end;
      function F(r: Pair): int64;
      var a: array[last - 1..last] of Pair;
          b: array[-1..1] of integer;
      begin
        b[1] := 1;
        F := 2
      end;
    var p: Pair;
    begin writeln(F(p)) end."""
    question = worked("offsets", COURSE, text, 9)
    assert [each.key for each in question.parts] == ["4 8 16", "10 23", "18", "28"]
    assert_told_apart(question)


@pytest.mark.needs("fpc")
def test_the_other_programs_run_as_in_free_pascal():
    made = [each for level in LEVELS for each in questions("frame-layout:memory", 25, level)]
    printed = fpc.outputs([each.program for each in made])
    assert list(map(values_in, printed)) == [list(map(str, run(each.program).output)) for each in made]


@pytest.mark.parametrize("level", LEVELS)
def test_a_long_header_leaves_room_for_fewer_frames_in_the_figure(level):
    setting = Setting(difficulty=level, convention=OURS)
    made = [present(engine.draw(KindName("frame-layout", "memory"), setting, Random(seed))) for seed in range(60)]
    assert max(block.rows for each in made for block in each.solution if isinstance(block, Figure)) <= 68


def drawn(kind):
    solved = engine.draw(KindName("frame-layout", kind), Setting(), Random(1))
    return present(solved)


@pytest.mark.needs("fpc")
def test_free_pascal_catches_a_return_that_restores_part_of_a_fixed_frame(monkeypatch):
    true_return = FixedFrames.return_

    def return_(self, frame):
        """Changes what the outer call goes on with, as if it had been saved."""
        true_return(self, frame)
        for name in frame.layout.named.keys() & {"n", "digit", "square", "x"}:
            self.machine.D[frame.base + frame.layout.named[name].offset] += 1

    monkeypatch.setattr(FixedFrames, "return_", return_)
    assert verdicts(drawn("static"))["static-output"] == "differs"


@pytest.mark.needs("fpc")
def test_free_pascal_catches_a_recursion_that_ends_too_soon(monkeypatch):
    monkeypatch.setitem(OPERATORS, ">", lambda left, right: left > right + 1)
    monkeypatch.setitem(OPERATORS, "<", lambda left, right: left < right - 1)
    assert verdicts(drawn("growth"))["calls"] == "differs"
