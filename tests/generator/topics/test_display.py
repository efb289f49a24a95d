from random import Random

import pytest
from msgspec.structs import replace

from examgen.document import Figure, plain
from examgen.generator.kind import Setting, Unfit
from examgen.generator.topics.display import copied, cost, entries
from examgen.generator.topics.display.fetches import Clue, Fetch, run_fetches
from examgen.model.stack.convention import STANDARD, load_convention
from examgen.model.stack.events import Called
from examgen.model.stack.links import CopiedDisplay, GlobalDisplay
from tests.generator.topics.sketched import sketch
from tests.generator.topics.told_apart import assert_told_apart
from tests.generator.worked import answers, asked, asked_about, keys, studied
from tests.support import NESTED_RECURSION, marks, on_paper, part, questions, statuses

PASSING = """program Main(output);
  procedure Run(procedure f);
  begin
    f
  end;
  procedure P(n: integer);
    procedure Q;
    begin
      writeln(n)
    end;
  begin
    if n > 1 then
      P(n - 1)
    else
      Run(Q)
  end;
begin
  P(2)
end."""
SHORT = Setting(size="short")
COPYING = replace(STANDARD, display="copied")


def back_in_frame_3():
    problem = studied("display:entries", NESTED_RECURSION, 9)
    return asked("display:entries", replace(problem, resumed=problem.run.state.frames[3]))


def with_calls(problem, *lines):
    """The problem, asking about the first call on each of the lines."""
    made = problem.run.events(Called)[1:]
    return replace(problem, calls=[next(e for e in made if problem.run.source.line(e.call) == line) for line in lines])


def test_the_global_display_of_the_worked_program():
    question = back_in_frame_3()
    assert answers(question, "display") == {"key": "0 4 7", "indexed-by-call-depth": "0 1 2", "oldest-frame": "0 1 7"}
    assert answers(question, "saved-entries") == {
        "key": "1 2 3 5",
        "caller-saved": "3 4 5 6",
        "static-link-saved": "0 4 5 4",
    }
    assert answers(question, "restored-display") == {"key": "0 1 2 3", "not-restored": "0 4 7 6"}


def test_a_display_restored_from_wrong_saved_entries_earns_half():
    mark = marks(back_in_frame_3(), saved_entries="1 5 4 5", restored_display="0 1 5 4")["restored-display"]
    assert mark.score == 1.5
    assert "follows from your own answer to 1b" in plain(mark.feedback[1])


def test_a_passed_routine_rebuilds_the_display():
    question = asked_about("display:entries", PASSING, 9)
    assert answers(question, "display")["key"] == "0 2 4"
    assert answers(question, "display")["not-rebuilt"] == "0 3 4"
    assert answers(question, "saved-entries")["key"] == "1 2"


def test_entries_are_named_by_the_depths_of_the_convention():
    question = asked_about("display:entries", NESTED_RECURSION, 9, Setting(convention=load_convention("dragon")))
    assert list(map(plain, part(question, "display").form.labels)) == ["display[1]", "display[2]", "display[3]"]


def test_each_arrow_of_the_figure_ends_at_its_frame():
    figure = next(block for block in back_in_frame_3().solution if isinstance(block, Figure))
    titles = {label.row + below: int(label.text[0]) for label in figure.labels if label.strong for below in (0, 1)}
    names = {label.row: label.text for label in figure.labels}
    ends = [(line.points[0][1], titles[line.points[-1][1]], line.dashed) for line in figure.lines]
    assert [frame for _, frame, dashed in ends if not dashed] == [0, 4, 7]
    assert names[ends[0][0]] == "display[0]"
    assert {titles[row]: frame for row, frame, dashed in ends if dashed} == {4: 1, 5: 2, 6: 3, 7: 5}


@pytest.mark.parametrize(("convention", "offsets", "uncounted"), [("standard", "4 6", "4 4"), ("uestc", "4 5", "4 3")])
def test_the_copied_displays_of_the_worked_program(convention, offsets, uncounted):
    setting = Setting(convention=load_convention(convention))
    problem = with_calls(studied("display:copied", NESTED_RECURSION, 9, setting), 21, 23)
    uses = problem.run.program.resolution.uses
    x = next(use for node, use in uses.items() if (problem.run.source.line(node), node.name) == (9, "x"))
    question = asked("display:copied", replace(problem, earlier=problem.run.state.frames[6], use=x))
    assert answers(question, "earlier-display") == {
        "key": "0 4 5 6",
        "indexed-by-call-depth": "0 1 2 3",
        "oldest-frame": "0 1 2 6",
    }
    assert part(question, "top-display").key == "0 4 7"
    assert answers(question, "entries-copied") == {
        "key": "1 2",
        "whole-display-copied": "4 4",
        "own-entry-copied": "2 3",
    }
    assert answers(question, "offsets") == {"key": offsets, "display-not-counted": uncounted}


@pytest.mark.parametrize(("convention", "calls"), [(STANDARD, "3 2 2 2"), (COPYING, "3 1 2 2")])
def test_the_reads_of_the_worked_program(convention, calls):
    setting = Setting(convention=convention, parts=("chain-reads", "display-reads", "total-reads", "call-reads"))
    problem = with_calls(studied("display:cost", NESTED_RECURSION, 9, setting), 21, 23)
    made = {(problem.run.source.line(each.use.node), each.use.key): each for each in run_fetches(problem.scene)}
    fetches = [made[wanted] for wanted in [(9, "y"), (19, "z"), (20, "n"), (24, "x")]]
    question = asked("display:cost", replace(problem, fetches=fetches))
    assert answers(question, "chain-reads") == {"key": "3 2 3 1", "variable-not-counted": "2 1 2 0"}
    assert answers(question, "display-reads") == {
        "key": "2 2 2 1",
        "variable-not-counted": "1 1 1 0",
        "local-through-display": "2 2 2 2",
    }
    assert answers(question, "total-reads")["key"] == "15 12"
    assert answers(question, "total-reads")["each-line-once"] == "9 7"
    assert part(question, "call-reads").key == calls
    followed = marks(question, chain_reads="3 2 4 1", total_reads="17 12")["total-reads"]
    assert "follows from your own answer to 1a" in plain(followed.feedback[1])
    assert followed.score == followed.part.points / 2


def test_a_reference_parameter_takes_one_more_read():
    program = PASSING.replace("P(n: integer)", "P(n: integer; var r: integer)").replace("writeln(n)", "writeln(r)")
    program = program.replace("P(n - 1)", "P(n - 1, n)").replace("P(2)", "P(2, g)")
    problem = studied("display:cost", program.replace("(output);", "(output); var g: integer;"), 9)
    (r,) = [each for each in problem.fetches if each.use.key == "r"]
    reads = cost.solve(replace(problem, fetches=[r]))
    assert (reads["chain-reads"], reads["display-reads"]) == ([3], [3])

    question = asked("display:cost", replace(problem, clue=Clue(r.use.user, 3)))
    assert answers(question, "fetched-variable") == {
        "key": "g r",
        "reference-not-followed": "g",
    }


def test_a_hidden_variable_cannot_be_the_one_that_is_fetched():
    problem = studied("display:cost", NESTED_RECURSION, 9)
    S = problem.scene.frames[3].layout.routine
    assert [cost.solve(replace(problem, clue=Clue(S, reads)))["fetched-variable"] for reads in (3, 4)] == [["n"], ["y"]]


def test_the_bound_of_a_for_loop_is_never_asked_about():
    program = NESTED_RECURSION.replace("z := x * 2", "for z := 1 to n do begin end; z := x * 2")
    fetches = run_fetches(studied("display:cost", program, 9).scene)
    assert {each.use.user.name for each in fetches if each.use.key == "n"} == {"P", "S"}


def test_a_short_global_display():
    scene, _ = sketch(links=GlobalDisplay)
    question = asked("display:entries", entries.posed(scene, SHORT, Random(0)))
    assert keys(question) == {"display": "0 3 4", "saved-entries": "1 2"}


def test_a_short_copied_display():
    scene, uses = sketch(links=CopiedDisplay)
    question = asked("display:copied", replace(copied.posed(scene, SHORT, Random(0)), use=uses["Q", "k"]))
    assert keys(question) == {"top-display": "0 3 4", "offsets": "4 6"}


def test_a_short_cost():
    scene, uses = sketch()
    fetches = [Fetch(uses["Q", name], times) for name, times in zip("ijn", (5, 2, 3), strict=True)]
    question = asked("display:cost", cost.Problem(SHORT, scene, fetches, []))
    assert keys(question) == {"chain-reads": "3 2 1", "total-reads": "22 17"}


def test_a_program_that_saves_no_entry_is_refused():
    with pytest.raises(Unfit, match="no entry is saved"):
        studied("display:entries", NESTED_RECURSION, 19)


def test_questions_differ_in_structure():
    assert len({tuple(each.key for each in question.parts) for question in questions("display:entries", 200)}) >= 50


@pytest.mark.needs("fpc", "gcc")
@pytest.mark.parametrize(("kind", "links"), [("entries", GlobalDisplay), ("copied", CopiedDisplay)])
def test_free_pascal_catches_a_broken_rule_for_the_display(monkeypatch, kind, links):
    def verdicts():
        return statuses([on_paper(asked_about(f"display:{kind}", program, 9))])

    def link(self, frame):
        """Ties the frame to the oldest frame of the enclosing routine."""
        oldest = (
            [each for each in self.machine.frames if each.layout is frame.parent.layout] if frame.parent else [None]
        )
        true_link(self, replace(frame, parent=oldest[0]))

    program, true_link = NESTED_RECURSION.replace("P(n - 1)", "begin n := 1; P(1) end"), links.link
    assert verdicts() == {"confirmed"}
    monkeypatch.setattr(links, "link", link)
    assert "differs" in verdicts()


@pytest.mark.needs("fpc", "gcc")
@pytest.mark.parametrize(
    ("kind", "convention"), [("entries", STANDARD), ("copied", STANDARD), ("cost", STANDARD), ("cost", COPYING)]
)
def test_verify_tells_the_worked_keys_from_the_mistakes(kind, convention):
    assert_told_apart(asked_about(f"display:{kind}", NESTED_RECURSION, 9, Setting(convention=convention)))


def test_verify_counts_the_reads_in_an_outline():
    scene, uses = sketch()
    fetches = [Fetch(uses["Q", name], times) for name, times in zip("ijn", (5, 2, 3), strict=True)]
    assert_told_apart(asked("display:cost", cost.Problem(SHORT, scene, fetches, [])))


@pytest.mark.needs("gcc")
def test_an_array_hides_a_variable_that_could_have_been_fetched():
    program = """program Main(output);
    var a, b: integer;
      procedure P(n: integer);
      var a: array[1..2] of integer;
        procedure Q;
        begin writeln(n) end;
      begin Q end;
    begin P(2) end."""
    problem = studied("display:cost", program, 6)
    question = asked("display:cost", replace(problem, clue=Clue(problem.scene.frames[-1].layout.routine, 3)))
    assert part(question, "fetched-variable").key == "b"
    assert_told_apart(question)
