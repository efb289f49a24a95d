import re
from random import Random

import pytest
from msgspec.structs import replace

from examgen.document import plain
from examgen.generator import engine
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.building import assign, call
from examgen.generator.topics import KindName
from examgen.generator.topics.closure import binding, captures, escape
from examgen.generator.topics.closure.lifetimes import call_of, late_uses
from examgen.generator.topics.closure.scripts import CLOSURE, Script, change, function
from examgen.model.language.notations import print_program, read_program
from examgen.model.stack import instructions
from examgen.model.stack.memory import Closure
from examgen.model.stack.scope import DynamicScope, StaticScope, shallow_binding
from tests.generator.worked import answers, asked, asked_about, keys, statuses_of_mistakes, studied, verdicts
from tests.support import PROGRAMS, exam, marks, part

HANDED_DOWN = """program Main(output);
  procedure T(k: integer);
  begin
    writeln(k)
  end;
  procedure B(procedure g(k: integer));
  var x: integer;
  begin x := 50; g(3) end;
  procedure P(n: integer; procedure f(k: integer));
  var x: integer;
    procedure R;
    begin T(x) end;
    procedure Q(k: integer);
    begin x := x + k; R end;
  begin
    x := n * 10;
    if n = 3 then P(n - 1, Q) else if n > 1 then P(n - 1, f) else B(f);
    writeln(x)
  end;
begin P(3, T) end."""
LEVELS = """program Main(output);
  procedure Show(k: integer);
  begin writeln(k) end;
  procedure Level(n: integer; procedure report(k: integer));
    procedure Scale(k: integer);
    begin Show(n * k) end;
  begin
    if n = 1 then report(7) else if n = 3 then Level(n - 1, Scale) else Level(n - 1, report)
  end;
begin Level(4, Show) end."""
HIDDEN_BY_PARAMETERS = """program Main(output);
var u, v: integer;
  procedure P;
  begin writeln(u + v) end;
  procedure T(u, v: integer; procedure f);
  begin f end;
  procedure S(u: integer);
  begin T(10, 3, P) end;
begin u := 70; v := 5; S(20); T(50, 9, P) end."""
SHORT = Setting(size="short")
FOUR_BINDINGS = (PROGRAMS / "four_bindings.pas").read_text("utf-8")


def test_a_routine_handed_down_a_recursion_keeps_its_environment():
    question = asked_about("closure:parameter", HANDED_DOWN, 4)
    assert answers(question, "environments") == {"key": "0 1 1 1", "newest-frame": "0 1 2 3", "caller-frame": "0 1 2 3"}
    assert answers(question, "static-links") == {
        "key": "0 0 0 0 1 1 0",
        "newest-frame": "0 0 0 0 3 3 0",
        "caller-frame": "0 0 0 0 4 4 0",
    }
    assert answers(question, "output") == {
        "key": "33 10 20 33",
        "newest-frame": "13 13 20 30",
        "caller-frame": "53 10 20 30",
    }


def test_links_that_follow_from_a_wrong_environment_earn_half():
    question = asked_about("closure:parameter", HANDED_DOWN, 4, targets=["newest-frame"])
    assert marks(question, environments="0 1 2 2", static_links="0 0 0 0 2 2 0")["static-links"].score == 2
    assert marks(question, environments="0 1 1 1", static_links="0 0 0 0 2 2 0")["static-links"].score == 0


def test_a_short_descent_worked_by_hand():
    question = asked_about("closure:parameter", LEVELS, 6, SHORT)
    assert keys(question) == {"environments": "0 0 2 2", "output": "21"}
    assert answers(question, "output")["newest-frame"] == "7"
    assert part(question, "environments").telling == (2, 3)


def test_the_figure_of_the_links_shows_no_value_that_is_printed_later():
    figure = part(asked_about("closure:parameter", HANDED_DOWN, 4), "static-links").solution[-1]
    assert not any("=" in label.text for label in figure.labels)


def test_a_short_binding_worked_by_hand():
    question = asked_about("closure:binding", HIDDEN_BY_PARAMETERS, setting=SHORT)
    assert keys(question) == {"dynamic-deep-output": "25 75", "dynamic-shallow-output": "13 59"}


def test_the_first_product_tells_the_rules_apart():
    problem = studied("closure:binding", HIDDEN_BY_PARAMETERS, 4)
    stop, told = problem.runs[binding.DECLARED].source.statement_on(4), {}
    for seed in range(12):
        question = asked("closure:binding", replace(problem, clue=binding.draw_clue(problem, stop, Random(seed))))
        inference = part(question, "rules-used")
        told[inference.key] = re.search(r"prints u \* v.* prints (\d+) first", plain(inference.prompt[0].text))[1]
    assert told == {"A": "350", "B": "100", "C": "30"}


def test_a_product_that_two_rules_share_is_not_asked_about():
    problem = studied("closure:binding", HIDDEN_BY_PARAMETERS.replace("T(10, 3", "T(10, 10"), 4)
    with pytest.raises(Unfit, match="does not tell the rules apart"):
        binding.draw_clue(problem, problem.runs[binding.DECLARED].source.statement_on(4), Random(0))


def test_a_short_script_worked_by_hand():
    program = """function openAccount(balance) {
  function deposit(amount) { balance = balance + amount; return balance; }
  return deposit;
}
function withBonus(f) {
  function raised(k) { return f(k) + 10; }
  return raised;
}
const savings = openAccount(90);
const wrapped = withBonus(savings);
console.log(wrapped(2));
console.log(savings(7));"""
    question = asked_about("closure:escape", read_program(program, notation="javascript"), setting=SHORT)
    assert keys(question) == {"output": "102 99", "outliving": "openAccount withBonus"}


def test_the_medium_parameter_question_keeps_to_the_midterms_room_and_time():
    made = [paper.questions[0] for paper in exam("closure:parameter", 100).papers]
    assert max(each.minutes for each in made) <= 10 and max(len(each.program.splitlines()) for each in made) <= 43


def test_each_binding_of_the_worked_program():
    question = asked_about("closure:binding", FOUR_BINDINGS)
    assert [each.key for each in question.parts] == ["19", "22", "28"]
    assert answers(question, "dynamic-deep-output") == {"key": "22", "declaring-frame": "19", "caller-frame": "28"}
    feedback = marks(question, dynamic_deep_output="28")["dynamic-deep-output"].feedback[1]
    assert "m on line 6 is that of region (frame 1), not that of apply (frame 2)" in plain(feedback)


@pytest.mark.parametrize(
    ("kind", "difficulty", "reason"),
    [("binding", "hard", "different under each"), ("parameter", "easy", "through a parameter")],
)
def test_an_unsuitable_program_is_refused_with_the_reason(kind, difficulty, reason):
    with pytest.raises(Unfit, match=reason):
        asked_about(f"closure:{kind}", FOUR_BINDINGS, setting=Setting(difficulty))


def about_script(source):
    return asked("closure:escape", escape.study(source, None, Setting(), Random(0)))


def test_counters_worked_by_hand():
    script = Script(Random(0))
    step = function("next", "", [], change("n", "+", 2), assign("next", "n"))
    script.functions += [
        function("make", "n", [step], assign("make", "next"), result=CLOSURE),
        function("same", "f", [], assign("same", "f"), result=CLOSURE),
    ]
    for name, value in (("a", call("make", 10)), ("b", call("make", 50)), ("c", call("same", "a"))):
        script.keep(name, value)
    script.show_calls("abca")
    question = about_script(print_program(script.program(), "javascript"))
    assert answers(question, "output") == {
        "key": "12 52 14 16",
        "one-frame-for-all-calls": "52 54 56 58",
        "changes-forgotten": "12 52 12 12",
    }
    assert part(question, "outliving").key == "make"
    assert set(answers(question, "outliving")["kept-by-result"].split()) == {"make", "same"}


TWO_HOSTS = """program Main(output);
var x: integer;
  procedure Idle; begin x := 0 end;
  procedure G(n: integer; procedure f);
  var x: integer;
    procedure P;
    var y: integer;
      procedure Q; begin writeln(x + y) end;
      procedure Via; var y: integer; begin y := 7; G(n + 1, Q) end;
    begin y := n; if n = 1 then Via else G(n + 1, f) end;
  begin x := 10 * n; if n < 3 then P else f end;
begin G(1, Idle) end."""


@pytest.mark.needs("fpc", "perl")
def test_a_shallow_static_search_goes_outward_from_the_newest_parent_and_not_to_the_newest_grandparent():
    question = asked_about("closure:binding", TWO_HOSTS, setting=Setting("hard"))
    assert [each.key for each in question.parts] == ["11", "22", "17", "32"]
    assert set(verdicts(question).values()) == {"confirmed"}
    assert all(statuses_of_mistakes(question, each.asks) == {"differs"} for each in question.parts)


@pytest.mark.needs("fpc", "perl")
def test_perl_finds_the_rules_that_give_a_product():
    problem = studied("closure:binding", HIDDEN_BY_PARAMETERS, 4)
    clue = binding.draw_clue(problem, problem.runs[binding.DECLARED].source.statement_on(4), Random(0))
    question = asked("closure:binding", replace(problem, clue=clue._replace(way=binding.PASSED)))
    tried = [replace(part(question, "rules-used"), accept=((letter,),)) for letter in "ABC"]
    found = [verdicts(replace(question, parts=(each,)))["rules-used"] for each in tried]
    assert found == ["differs", "confirmed", "differs"]


@pytest.mark.needs("fpc")
def test_free_pascal_confirms_the_environments_and_refuses_each_mistake():
    question = asked_about("closure:parameter", HANDED_DOWN, 4)
    assert verdicts(question)["environments"] == "confirmed"
    assert statuses_of_mistakes(question, "environments") == {"differs"}


def generated_script():
    return engine.draw(KindName("closure", "escape"), Setting("medium"), Random(1)).problem.run.source


@pytest.mark.needs("fpc", "gcc")
@pytest.mark.parametrize("notation", ["pascal", "c"])
def test_compilers_catch_a_closure_that_takes_the_newest_frame(monkeypatch, notation):
    def call_passed(m, modes, true=instructions.call_passed):
        closure = m.operands[-2]
        newest = [frame for frame in m.frames if frame.layout is closure.environment.layout][-1]
        m.operands[-2] = Closure(closure.layout, newest, closure.passed_in)
        true(m, modes)

    monkeypatch.setattr(instructions, "call_passed", call_passed)
    source = print_program(read_program(HANDED_DOWN).program, notation)
    question = asked_about("closure:parameter", source, source.line(source.program.routines[0].body[0]))
    found = verdicts(question)
    assert found["static-links"] == found["output"] == "differs"


@pytest.mark.needs("perl")
def test_perl_catches_shallow_binding_that_is_really_static(monkeypatch):
    def find(self, access, true=DynamicScope.find):
        is_shallow = self.machine.rules.binding is shallow_binding
        return StaticScope.find(self, access) if is_shallow else true(self, access)

    monkeypatch.setattr(DynamicScope, "find", find)
    # A program whose order of evaluation may matter is not sent to a tool.
    in_order = FOUR_BINDINGS.replace("op(3) + m", "op(3); res := res + m")
    question = asked_about("closure:binding", in_order, setting=Setting("easy"))
    assert verdicts(question)["dynamic-shallow-output"] == "differs"


@pytest.mark.needs("node")
def test_node_catches_a_let_loop_with_one_variable(monkeypatch):
    source = generated_script()
    monkeypatch.setattr(captures, "HEAP", replace(captures.HEAP, scope=captures.OneBinding))
    assert verdicts(about_script(source))["output"] == "differs"


@pytest.mark.needs("node")
def test_node_catches_a_frame_that_is_not_kept(monkeypatch):
    source = generated_script()
    first = next(iter(escape.study(source, None, Setting(), Random(0)).kept))

    def all_but_one(run):
        return [(use, is_late) for use, is_late in late_uses(run) if call_of(use.holder, run).name != first]

    monkeypatch.setattr(escape, "late_uses", all_but_one)
    assert verdicts(about_script(source))["outliving"] == "differs"
