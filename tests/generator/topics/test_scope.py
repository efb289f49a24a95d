from random import Random

import pytest

from examgen.document import plain
from examgen.generator import engine
from examgen.generator.kind import Setting, Unfit
from examgen.generator.skeleton import Unit
from examgen.generator.topics import KindName
from examgen.generator.topics.scope import family, visibility
from examgen.model.stack.scope import DynamicScope, StaticScope
from tests.generator.worked import answers, asked, asked_about, studied
from tests.support import PROGRAMS, at_every_level, fresh_papers, marks, part, statuses

PROGRAM = """\
program Main(output);
var x, y: integer;
  procedure P(n: integer);
  var y: integer;
    procedure Q;
    begin
      x := x + y;
      writeln(x)
    end;
    procedure R;
    var x: integer;
    begin
      x := 20;
      Q
    end;
  begin
    y := n + 2;
    if n > 1 then
      P(n - 1)
    else
      R;
    Q
  end;
begin
  x := 1;
  y := 7;
  P(2);
  writeln(y)
end.
"""


def test_outputs_of_the_worked_program():
    question = asked_about("scope:output", PROGRAM)
    assert answers(question, "static-output") == {
        "key": "4 7 11 7",
        "scopes-swapped": "23 4 8 7",
        "local-overwrites-global": "23 26 29 3",
        "one-frame-for-all-calls": "4 7 10 7",
    }
    assert answers(question, "dynamic-output") == {
        "key": "23 4 8 7",
        "scopes-swapped": "4 7 11 7",
        "local-overwrites-global": "23 26 29 3",
        "one-frame-for-all-calls": "23 4 7 7",
    }
    swapped = marks(question, dynamic_output="4 7 11 7")["dynamic-output"]
    assert "searches Q → R for x, and takes the one in R" in plain(swapped.feedback[1])


def test_declarations_of_the_worked_program():
    question = asked_about("scope:binding", PROGRAM, 7)
    assert answers(question, "static-declarations") == {
        "key": "Main P",
        "scopes-swapped": "R P",
        "shadowing-missed": "Main Main",
    }
    assert answers(question, "dynamic-declarations") == {
        "key": "R P",
        "scopes-swapped": "Main P",
        "shadowing-missed": "Main Main",
    }
    # The second run of the line has the stack Main P P Q.
    assert answers(question, "searched-frames") == {
        "key": "4 2",
        "scopes-swapped": "3 2",
        "shadowing-missed": "4 4",
        "one-frame-for-all-calls": "3 2",
    }
    assert marks(question, static_declarations="主程序、p")["static-declarations"].verdict == "right"


def test_calls_in_the_worked_tree():
    units = {"Main": Unit(None)}
    for name, parent in {"P": "Main", "Q": "P", "R": "Q", "S": "P", "T": "S", "U": "T", "V": "Main"}.items():
        units[name] = Unit(units[parent])
        units[name].name = name
    chains = [(units["Main"], *map(units.get, chain)) for chain in ("PQT", "PSTQ", "VP", "PR", "PQRU")]
    problem = visibility.Problem(list(units.values()), {"callees": units["S"], "callers": units["T"]}, chains)
    question = asked("scope:visibility", problem)
    assert answers(question, "callees") == {
        "key": "P Q S T V",
        "nephew-visible": "P Q R S T V",
        "grandchild-visible": "P Q S T U V",
        "outer-routines-hidden": "Q S T",
        "recursion-forgotten": "P Q T V",
    }
    assert part(question, "callers").key == "S T U"
    assert answers(question, "chains") == {
        "key": "B C",
        "nephew-visible": "A B C",
        "grandchild-visible": "B C D",
        "outer-routines-hidden": "C",
    }
    given = marks(question, callees="v, t, s, q, p", chains="CBA")
    assert given["callees"].verdict == "right"
    assert "Q may call its sibling S, but T is local to S" in plain(given["chains"].feedback[1])


@pytest.mark.parametrize("kind", ["output", "binding"])
@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("program p(output); var x: integer; begin x := 1; writeln(x) end.", "static and dynamic scope"),
        ((PROGRAMS / "three_bindings.pas").read_text(), "passes a routine"),
    ],
)
def test_an_unsuitable_program_is_refused_with_the_reason(kind, text, why):
    with pytest.raises(Unfit, match=why):
        studied(f"scope:{kind}", text)


@pytest.mark.needs("fpc", "perl")
@pytest.mark.parametrize("kind", ["output", "binding", "visibility"])
def test_real_tools_confirm_the_keys(kind):
    assert statuses(at_every_level(f"scope:{kind}", 67)) == {"confirmed"}


@pytest.mark.needs("gcc", "fpc", "perl")
@pytest.mark.parametrize(("kind", "each"), [("output", 67), ("binding", 4), ("visibility", 4)])
def test_real_tools_confirm_the_keys_in_the_c_notation(kind, each):
    assert statuses(at_every_level(f"scope:{kind}", each, syntax="c")) == {"confirmed"}


@pytest.mark.needs("fpc", "perl")
@pytest.mark.parametrize("kind", ["output", "binding"])
def test_perl_notices_a_search_that_starts_at_the_wrong_end(kind, monkeypatch):
    def oldest_local_first(self, access):
        main, *others = self.machine.frames
        frame = next(each for each in (*others, main) if access.key in each.layout.named)
        return frame, frame.layout.named[access.key]

    monkeypatch.setattr(DynamicScope, "find", oldest_local_first)
    assert "differs" in statuses(fresh_papers(f"scope:{kind}", 12))


@pytest.mark.parametrize(
    "syntax",
    [pytest.param("pascal", marks=pytest.mark.needs("fpc")), pytest.param("c", marks=pytest.mark.needs("gcc"))],
)
def test_compilers_notice_a_static_scope_that_skips_enclosing_routines(syntax, monkeypatch):
    def local_or_global(self, access):
        frame = self.machine.frames[0] if access.hops else self.machine.frame
        return frame, frame.layout.named[access.key]

    monkeypatch.setattr(StaticScope, "find", local_or_global)
    assert "differs" in statuses(fresh_papers("scope:output", 12, syntax=syntax))


@pytest.mark.needs("fpc")
def test_free_pascal_notices_a_visible_cousin(monkeypatch):
    true = family.relation
    monkeypatch.setattr(visibility, "relation", lambda *call: true(*call).replace("cousin", "uncle"))
    assert "differs" in statuses(fresh_papers("scope:visibility", 12))


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_the_rules_disagree_on_most_of_the_names_that_are_asked_about(difficulty):
    random = Random(0)
    for _ in range(60):
        problem = engine.draw(KindName("scope", "binding"), Setting(difficulty), random).problem
        assert sum(not search.scopes_agree for search in problem.dynamic) >= 2
