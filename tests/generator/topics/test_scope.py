import re
from random import Random

import pytest
from msgspec.structs import replace

from examgen.document import plain
from examgen.generator import engine
from examgen.generator.kind import Setting, Unfit
from examgen.generator.topics import KindName
from examgen.generator.topics.scope import family, output, removal, visibility
from examgen.model.stack.scope import DynamicScope, StaticScope
from examgen.render import outline
from examgen.render.formats import document
from tests.generator.worked import answers, asked, asked_about, keys, studied
from tests.support import PROGRAMS, fresh_papers, marks, on_paper, part, statuses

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


def test_the_worked_program_without_a_declaration():
    problem = studied("scope:binding", PROGRAM, 7)
    question = asked("scope:binding", replace(problem, removal=removal.draw_removal(problem.run, Random(0))))
    # R sets the global x to 20, and Q then adds 3, 3 and 4.
    assert answers(question, "removed-declaration") == {"key": "23 26 30 7", "assignment-declares": "4 7 11 7"}
    assert "line 13 changes the x of Main" in plain(part(question, "removed-declaration").mistakes[0].feedback)


def test_a_short_output_worked_by_hand():
    question = asked("scope:output", output.draw(Random(1), Setting(size="short")))
    assert " ".join(question.program.split()) == (
        "program Main(output); var x: integer; procedure R(k: integer); begin x := 2 * x + k end; "
        "procedure P(x: integer); begin R(5); writeln(x) end; begin x := 3; P(9); R(6); writeln(x) end."
    )
    assert keys(question) == {"static-output": "9 28", "dynamic-output": "23 12"}


def test_a_short_binding_shows_no_statement_and_cites_no_line():
    problem = replace(studied("scope:binding", PROGRAM, 7, Setting(size="short")), is_bare=True)
    question = asked("scope:binding", problem)
    assert question.program is None and ":=" not in question.statement[1].code
    assert plain(question.statement[2].text).startswith("The calls are Main → P → P → R → Q,")
    assert keys(question) == {"static-declarations": "Main P", "dynamic-declarations": "R P"}
    assert not re.search(r"[Ll]ine \d", document(outline.whole((on_paper(question),)), "text"))


def test_calls_in_the_worked_tree():
    named = {"Main": family.Member("Main")}
    for name, parent in {"P": "Main", "Q": "P", "R": "Q", "S": "P", "T": "S", "U": "T", "V": "Main"}.items():
        named[name] = family.Member(name, named[parent])
    members = list(named.values())
    chains = [(named["Main"], *map(named.get, chain)) for chain in ("PQT", "PSTQ", "VP", "PR", "PQRU")]
    options = {
        "callees": visibility.callees(named["S"], members),
        "callers": visibility.callers(named["T"], members),
        "chains": dict(zip("ABCDE", chains, strict=True)),
        "homes": visibility.homes(named["T"], named["Q"], members),
    }
    question = asked("scope:visibility", visibility.Problem(Setting(), members, options))
    # T sees what T, S, P and Main declare, and Q is seen only inside P.
    assert part(question, "homes").key == "P S T"
    assert answers(question, "homes")["nephew-visible"] == "Main P S T"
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
