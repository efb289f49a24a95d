from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from examgen.document import Figure, plain
from examgen.generator import engine
from examgen.generator.kind import Setting, Unfit
from examgen.generator.topics import KindName
from examgen.generator.topics.parameter_passing import identify, problem
from examgen.generator.topics.parameter_passing.beliefs import Substitution
from examgen.model.language.notations import read_program
from examgen.model.stack import instructions
from examgen.model.stack.memory import Place
from examgen.model.stack.passing import MODES, MODES_ADDRESSING_AT_RETURN, ByReference
from examgen.model.stack.rules import Rules
from examgen.render.formats import document
from tests.generator.worked import asked, asked_about, keys, statuses_of_mistakes, verdicts, wrong_answers
from tests.support import marks, part, questions

TOPIC = "parameter-passing"
TWICE = """program Main(output);
var i: integer;
    a: array[1..3] of integer;
procedure P(x, y, z: integer);
var i: integer;
begin
  i := 2;
  z := y + 5;
  x := x + 1;
  y := y + i;
  a[1] := a[1] * 2;
  writeln(y)
end;
begin
  i := 1;
  a[1] := 2;
  a[2] := 6;
  a[3] := 7;
  P(i, a[i], a[1]);
  writeln(i, a[1], a[2], a[3])
end."""
SUM = """program Main(output);
var i, n, r: integer;
function Sum(k, n, term: integer): integer;
var s: integer;
begin
  s := 0;
  k := 1;
  while k <= n do
  begin
    s := s + term;
    k := k + 1
  end;
  Sum := s
end;
begin
  i := 2;
  n := 5;
  r := Sum(i, 3, i * i + n);
  writeln(r, i)
end."""
LEFT_TO_RIGHT, RIGHT_TO_LEFT = 1, 0
"""Seeds that choose each order of copying back."""


def worked(text=TWICE, seed=LEFT_TO_RIGHT, kind="output"):
    """The question on a program that has been worked through by hand."""
    return asked_about(f"{TOPIC}:{kind}", text, setting=Setting("hard"), seed=seed)


FIBONACCI = """program Main(output);
var a, b, sum: integer;
procedure Advance(next, newer, older: integer);
begin
  older := newer;
  newer := next;
  sum := sum + b
end;
begin
  a := 3;
  b := 7;
  sum := 10;
  Advance(a + b, b, a);
  writeln(a, b, sum)
end."""
SHORT = Setting(size="short")


def short_output(*parts):
    setting = replace(SHORT, parts=parts)
    compared = problem.compare_modes(read_program(FIBONACCI), setting, Random(0))
    return asked(f"{TOPIC}:output", problem.with_result(compared))


def test_a_short_question_asks_two_modes_and_defines_no_other():
    question = short_output()
    assert keys(question) == {"reference-output": "7 10 20", "value-result-output": "7 10 17"}
    assert "by name" not in " ".join(document(question.statement, "text").split())


def test_a_teacher_may_name_the_other_modes_of_a_short_question():
    expected = {"value-output": "3 7 17", "result-output": "7 7 17", "name-output": "7 14 24"}
    assert keys(short_output(*expected)) == expected
    for seed in range(20):
        assert len(engine.draw(KindName(TOPIC, "output"), SHORT, Random(seed)).answers) == 5


def test_short_programs_vary_and_the_two_modes_differ_in_two_numbers():
    procedures = set()
    for seed in range(60):
        drawn = engine.draw(KindName(TOPIC, "output"), SHORT, Random(seed)).problem
        procedures.add(drawn.source.program.routines[0].name)
        assert sum(a != b for a, b in zip(drawn.output("reference"), drawn.output("value-result"), strict=True)) >= 2
    assert len(procedures) == 7


def test_a_short_puzzle_offers_three_modes():
    compared = problem.compare_modes(read_program(FIBONACCI), SHORT, Random(0))
    question = asked(f"{TOPIC}:identify", identify.Puzzle(compared, ["value-result", "value"], "reference"), SHORT)
    assert keys(question) == {"modes": "value-result value", "remaining-output": "7 10 20"}
    assert wrong_answers(question, "modes") == {"reference-value-result-swapped": "reference value"}
    assert "name" not in document([*question.statement, *question.parts[0].prompt], "text")


def test_a_short_sum():
    text = """program Main(output);
var total, i: integer;
procedure Sum(counter, last, term: integer);
begin
  while counter <= last do begin total := total + term; counter := counter + 1 end
end;
begin total := 0; i := 2; Sum(i, 5, i * i + 1); writeln(total, i) end."""
    question = asked_about(f"{TOPIC}:jensen", text, setting=SHORT)
    assert keys(question) == {"name-output": "58 6", "value-output": "20 2"}
    assert wrong_answers(question, "name-output")["name-evaluated-once"] == "20 6"


def puzzle():
    compared = problem.compare_modes(read_program(TWICE), Setting(), Random(0))
    return asked(f"{TOPIC}:identify", identify.Puzzle(compared, ["name", "value", "reference"], "value-result"))


def test_the_output_under_each_mode():
    assert keys(worked()) == {
        "value-output": "4 1 4 6 7",
        "reference-output": "18 2 18 6 7",
        "result-output": "4 1 7 6 7",
        "value-result-output": "4 2 7 6 7",
        "name-output": "8 2 14 8 7",
    }


@pytest.mark.parametrize(
    ("mode", "name", "answer"),
    [
        ("reference", "reference-follows-subscript", "8 2 14 8 7"),
        ("reference", "taken-for-value-result", "4 2 7 6 7"),
        ("result", "result-as-reference", "4 1 14 6 7"),
        ("value-result", "copy-back-order", "4 2 4 6 7"),
        ("value-result", "address-at-return", "4 2 7 4 7"),
        ("name", "name-evaluated-once", "18 2 18 6 7"),
        ("name", "name-in-callee", "10 1 22 6 10"),
    ],
)
def test_what_each_mistake_prints(mode, name, answer):
    assert wrong_answers(worked(), f"{mode}-output")[name] == answer


def test_the_key_follows_the_order_that_the_question_states():
    question = worked(seed=RIGHT_TO_LEFT)
    assert part(question, "value-result-output").key == "4 2 4 6 7"
    assert "from right to left" in " ".join(document(question.statement, "text").split())


def test_the_solution_shows_each_store_and_each_copy():
    steps = part(worked(), "value-result-output").solution[-1]
    assert [plain(row[-1]) for row in steps.rows[1:]] == [
        *("P's i = 2", "z = 7", "x = 2", "y = 4", "a[1] = 4", "prints 4"),
        *("i = 2", "a[1] = 4", "a[1] = 7", "prints 2 7 6 7"),
    ]


def without_copying_back(run, slot):
    """What the run prints if that one parameter is not copied back."""
    skipped = (lambda machine, _: machine.operands.pop(), slot, slot.declaration)
    code = [skipped if each[:2] == (instructions.copy_back, slot) else each for each in run.program.code]
    return replace(run, program=replace(run.program, code=code)).output_under(run.program.layouts.rules)


@pytest.mark.parametrize(("difficulty", "telling"), [("easy", 2), ("medium", 2), ("hard", 2)])
def test_forgetting_a_copy_back_shows(difficulty, telling):
    """Easy passes one expression, and in hard the first copy to the element is overwritten by the second."""
    random = Random(0)
    for _ in range(100):
        drawn = engine.draw(KindName(TOPIC, "output"), Setting(difficulty), random).problem
        run = drawn.runs["value-result"]
        outputs = [without_copying_back(run, slot) for slot in drawn.first_call(run).frame.layout.parameters]
        assert all(outputs) and sum(each != run.output for each in outputs) == telling


def test_the_figure_draws_each_variable_in_its_own_frame():
    text = """program Main(output);
var g: integer;
procedure P(x, y: integer);
begin x := x + y end;
procedure Q;
var own: integer;
begin own := 2; P(g, own) end;
begin g := 1; Q; writeln(g) end."""
    question = asked_about(f"{TOPIC}:output", text, setting=Setting(modes=("reference",)))
    [figure] = [each for each in question.parts[0].solution if isinstance(each, Figure)]
    labels = sorted(figure.labels, key=lambda label: (label.row, label.column))
    assert [label.text for label in labels] == ["P", "x", "y", "Q", "own = 2", "Main", "g = 1"]


def test_by_value_a_sum_of_sums_is_explained_from_the_outer_call():
    question = worked(SUM.replace("i * i + n", "Sum(n, i, i + 3)"), kind="jensen")
    assert [each.key for each in question.parts] == ["4 10 18", "32 4", "30 2"]
    said = plain(part(question, "value-output").solution[0].text)
    assert "5 + 5 to return 10" in said and "10 + 10 + 10 = 30" in said


def test_a_closed_book_question_still_says_how_results_are_copied():
    said = " ".join(document(questions(TOPIC, given=False)[0].statement, "text").split())
    assert "found at the call" in said and "from left to right" in said
    assert "evaluated again" not in said


@pytest.mark.parametrize("typed", ["8, 2, 14, 8, 7", "y=8 i=2 a[1]=14 a[2]=8 a[3]=7", "y = 8; i = 2; a = [14, 8, 7]"])
def test_ways_to_type_an_output(typed):
    assert marks(worked(), name_output=typed)["name-output"].verdict == "right"


@pytest.mark.parametrize(
    "typed",
    [
        "name value reference",
        "A: by name, B: by value, C: call by reference",
        "传名、传值、传地址",
        "换名 按值传递 引用",
    ],
)
def test_ways_to_name_the_modes(typed):
    assert marks(puzzle(), modes=typed)["modes"].verdict == "right"


def test_identify_gives_three_outputs_and_asks_for_the_fourth():
    question = puzzle()
    said = document(question.statement, "text")
    assert said.index("8 2 14 8 7") < said.index("4 1 4 6 7") < said.index("18 2 18 6 7")
    assert part(question, "remaining-output").key == "4 2 7 6 7" and "4 2 7 6 7" not in said
    assert wrong_answers(question, "modes")["reference-name-swapped"] == "reference value name"


def test_jensens_device():
    question = worked(SUM, kind="jensen")
    assert [each.key for each in question.parts] == ["6 9 14", "29 4", "27 2"]
    assert wrong_answers(question, "terms")["name-evaluated-once"] == "9 9 9"
    assert wrong_answers(question, "name-output")["name-evaluated-once"] == "27 4"
    assert wrong_answers(question, "terms")["name-in-callee"] == "4 7 12"
    assert "6 + 9 + 14 = 29" in plain(part(question, "name-output").solution[0].text)


def test_a_sum_of_the_students_own_terms_earns_half():
    marked = marks(worked(SUM, kind="jensen"), terms="6 9 15", name_output="30 4")
    assert marked["name-output"].score == 1.5


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (TWICE.replace("z := y + 5", "z := z + 5"), "z is passed by result"),
        (TWICE.replace("x := x + 1", "x := x + 3"), "fails when it passes by name"),
        (TWICE.replace("P(i, a[i], a[1])", "P(i, a[1], a[1])"), "the same by reference and by name"),
        (TWICE.replace("P(x, y", "P(var x, y"), "itself says"),
        (SUM, "order of evaluation"),
    ],
)
def test_an_unsuitable_program_is_refused_with_the_reason(text, reason):
    with pytest.raises(Unfit, match=reason):
        worked(text)


class CopiedReference(ByReference):
    """A reference to a copy of the argument."""

    def bind(self, slot, taken):
        return [Place(taken[0].contents(), 0)]


@pytest.mark.needs("fpc", "gnatmake", "a68g")
@pytest.mark.parametrize(
    ("mode", "passing"),
    [
        ("value", MODES["value-result"]),
        ("reference", CopiedReference()),
        ("result", MODES["reference"]),
        ("value-result", MODES_ADDRESSING_AT_RETURN["value-result"]),
        ("name", MODES["reference"]),
    ],
)
def test_each_check_catches_its_rule_broken(monkeypatch, mode, passing):
    modes = {**MODES, mode: passing}
    monkeypatch.setattr(Rules, "passing", lambda self, own: modes[own or self.default_mode])
    monkeypatch.setattr(problem, "distinct", lambda unchecked: unchecked)
    assert verdicts(worked())[f"{mode}-output"] == "differs"


@pytest.mark.needs("fpc", "gnatmake", "a68g")
def test_gnat_catches_the_wrong_order_of_copying_back(monkeypatch):
    monkeypatch.setattr(problem, "Rules", lambda default_mode, copy_left_to_right: Rules(default_mode=default_mode))
    assert verdicts(worked(seed=RIGHT_TO_LEFT))["value-result-output"] == "differs"


@pytest.mark.needs("fpc", "gnatmake", "a68g")
def test_the_checks_catch_wrong_modes_and_wrong_terms(monkeypatch):
    monkeypatch.setattr(problem, "Rules", partial(Rules, scope=Substitution))
    assert verdicts(puzzle())["modes"] == "differs"
    assert verdicts(worked(SUM, kind="jensen"))["terms"] == "differs"


@pytest.mark.needs("fpc", "a68g")
def test_by_need_an_argument_is_evaluated_at_its_first_use_and_only_then():
    """By value x is 11. By name it is 12 and then 13. By need it is 12 both times, and y is a local."""
    program = """program Main(output);
    var i, j: integer;
      procedure P(x, y: integer);
      begin
        i := 2;
        writeln(x);
        i := 3;
        writeln(x);
        y := y + i;
        writeln(y)
      end;
    begin
      i := 1;
      j := 5;
      P(i + 10, j);
      writeln(j)
    end."""
    question = asked_about("parameter-passing:output", program, setting=Setting(modes=("value", "name", "need")))
    assert keys(question) == {"value-output": "11 11 8 5", "name-output": "12 13 8 8", "need-output": "12 12 8 5"}
    assert wrong_answers(question, "need-output")["taken-for-name"] == "12 13 8 8"
    assert set(verdicts(question).values()) == {"confirmed"}
    assert statuses_of_mistakes(question, "need-output") == {"differs"}
