from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from msgspec.structs import replace

from examgen.document import Listing, plain
from examgen.generator.kind import Setting
from examgen.generator.topics import KindName, load_kind
from examgen.generator.topics.access_link import draw, formula, stack
from examgen.model.stack.convention import load_convention
from examgen.model.stack.events import Read
from examgen.model.stack.links import StaticChain
from examgen.render.formats import document
from examgen.verify.tools import fpc
from examgen.verify.tools.running import run_tool, scratch, values_in
from tests.generator.topics.sketched import sketch
from tests.generator.topics.told_apart import assert_told_apart
from tests.generator.worked import asked, asked_about, keys, studied, verdicts, wrong_answers
from tests.support import NESTED_RECURSION, marks, on_paper, part, questions, run, statuses

STACK = "access-link:stack"
SHORT = Setting(size="short")


def worked(kind, difficulty="medium", convention="standard"):
    setting = Setting(difficulty, load_convention(convention))
    targets = load_kind(KindName("access-link", kind)).traps(Setting())
    return asked_about(f"access-link:{kind}", NESTED_RECURSION, 9, setting, targets=targets)


def test_links_and_output_of_the_worked_program():
    question = worked("stack")
    assert part(question, "static-links").key == "0 1 2 0 4 5 4"
    assert part(question, "static-links").telling == (3, 4, 5, 6)
    assert wrong_answers(question, "static-links") == {
        "link-to-caller": "0 1 2 3 4 5 6",
        "oldest-frame": "0 1 2 0 1 2 1",
        "plus-one-forgotten": "0 1 2 1 4 5 5",
        "plus-one-doubled": "0 0 1 0 0 4 0",
    }
    assert part(question, "output").key == "4 10 12"
    assert wrong_answers(question, "output") == {"dynamic-scope": "11 10 12"}


def test_marks_of_the_worked_program():
    given = marks(worked("stack"), static_links="0 1 2 0 1 2 1", variable_address="up one", output="11 10 12")
    assert [(mark.score, mark.verdict) for mark in given.values()] == [
        (1, "partial"),
        (0, "blank"),
        (0, "unreadable"),
        (0, "wrong"),
    ]
    assert "its static link is frame 4, not frame 1" in plain(given["static-links"].feedback[1])
    assert "the one in S, the nearest caller" in plain(given["output"].feedback[1])


def test_drawing_of_the_worked_program():
    easy = worked("draw", "easy", "dragon")
    assert [each.key for each in easy.parts] == ["2 3 3 4", "0 1 2 3 4 5 6", "0 1 2 0 4 5 4", "7 4"]
    assert keys(worked("draw")) == {
        "frames": "Main P R S P R S Q",
        "static-links": "0 1 2 0 4 5 4",
        "visited-frames": "7 4",
    }


def test_a_drawing_gives_the_frames_where_they_are_not_asked_for():
    question = asked_about("access-link:draw", NESTED_RECURSION, 9, Setting(parts=("static-links",)))
    assert "| Routine | Main | P" in document(question.statement, "text")


def test_a_short_stack():
    scene, _ = sketch()
    problem = stack.posed(scene, SHORT, Random(0))
    question = asked(STACK, replace(problem, calls=problem.entries[2:]))
    assert keys(question) == {"static-links": "0 1 0 3", "call-hops": "2 0"}
    assert wrong_answers(question, "static-links")["oldest-frame"] == "0 1 0 1"
    assert question.program is None
    said = document(question.statement, "text")
    assert "Main → P → R → P → Q" in said and "step" not in said and "begin" not in said


def test_a_short_drawing():
    scene, uses = sketch()
    question = asked("access-link:draw", draw.posed(scene, uses["Q", "i"], SHORT))
    assert keys(question) == {"static-links": "0 1 0 3", "visited-frames": "4 3 0"}
    assert wrong_answers(question, "visited-frames")["dynamic-scope"] == "4 3 2 1 0"


def test_a_short_formula_and_the_removal_of_its_declaration():
    scene, uses = sketch()
    problem = replace(formula.posed(scene, SHORT, Random(0)), uses=[uses["Q", "j"]])
    assert keys(asked("access-link:formula", problem)) == {
        "address-formula": "D[current+2]+3",
        "uncovered-formula": "D[D[current+2]+2]+4",
    }


@pytest.mark.parametrize(
    ("convention", "expected"),
    [
        ("standard", ["na - nb + 1", "current; D[f(k-1)+2]", "D[current+2]+4"]),
        ("uestc", ["na - nb", "current; D[f(k-1)+2]", "D[current+2]+3"]),
        ("sebesta", ["na - nb + 1", "current; D[f(k-1)+1]", "D[current+1]+4"]),
        ("pl0", ["na - nb + 1", "current; D[f(k-1)]", "D[current]+4"]),
    ],
)
def test_formulas_of_the_worked_program(convention, expected):
    problem = studied("access-link:formula", NESTED_RECURSION, 9, Setting("easy", load_convention(convention)))
    x = next(use for use in problem.scene.uses if (problem.line(use.node), use.key) == (9, "x"))
    assert [each.key for each in asked("access-link:formula", replace(problem, uses=[x])).parts] == expected


def test_links_that_follow_from_a_wrong_chain_earn_half():
    question = worked("stack", "hard")
    assert part(question, "frames").key == "Main P R S P R S Q"
    followed = marks(question, frames="Main P R S P R Q", static_links="0 1 2 0 4 4")["static-links"]
    assert followed.score == 1.5
    assert "follows from your own answer to 1a" in plain(followed.feedback[1])
    assert marks(question, frames="Main P P R S Q", static_links="0 0 2 3 2")["static-links"].score == 1.5
    assert marks(question, static_links="0 0 2 3 2")["static-links"].score == 0
    assert marks(question, frames="Main P R", static_links="0 1")["static-links"].score == 0


def test_a_thousand_questions_differ_in_structure():
    made = questions(STACK, 1000)
    links = Counter(part(question, "static-links").key for question in made)
    assert len({question.program for question in made}) == 1000
    assert len(links) >= 100
    assert max(links.values()) <= 50
    assert {len(key.split()) for key in links} == {5, 6, 7}


def test_every_routine_runs_and_every_variable_is_read():
    for question in questions(STACK, 1000)[:60]:
        trace = []
        machine = run(question.program, watch=trace.append)
        read = {(event.place.frame.layout, event.place.name) for event in trace if isinstance(event, Read)}
        assert read == {(layout, name) for layout in machine.program.layouts.values() for name in layout.named}
        assert {event.frame.layout.routine for event in trace} == set(machine.program.resolution.depth)


@pytest.mark.needs("fpc")
def test_programs_compile_exactly_as_printed_and_print_the_key():
    def output(question):
        with scratch({"main.pas": question.program}) as folder:
            run_tool([*fpc.COMMAND, "main.pas"], folder)
            return " ".join(values_in(run_tool([folder / "main"], folder)))

    made = questions(STACK, 20)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(output, made)) == [part(question, "output").key for question in made]


@pytest.mark.needs("fpc")
def test_free_pascal_catches_a_broken_rule_for_links(monkeypatch):
    def f(self, k):
        """The oldest frame of the right routine."""
        layout = self.machine.frame.chain()[k].layout
        return next(frame.base for frame in self.machine.frames if frame.layout is layout)

    monkeypatch.setattr(StaticChain, "f", f)
    question = asked_about(STACK, NESTED_RECURSION.replace("P(n - 1)", "begin n := 1; P(1) end"), 9)
    assert "differs" in statuses([on_paper(question)])


@pytest.mark.needs("fpc", "gcc")
@pytest.mark.parametrize(
    ("kind", "level", "convention"),
    [("stack", "hard", "pl0"), ("draw", "hard", "dragon"), ("formula", "easy", "uestc"), ("formula", "medium", "pl0")],
)
def test_verify_tells_the_worked_keys_from_the_mistakes(kind, level, convention):
    setting = Setting(level, load_convention(convention))
    assert_told_apart(asked_about(f"access-link:{kind}", NESTED_RECURSION, 9, setting))


@pytest.mark.needs("fpc", "gcc")
def test_verify_goes_by_the_outline_that_a_short_question_shows():
    scene, uses = sketch()
    address = asked("access-link:formula", replace(formula.posed(scene, SHORT, Random(0)), uses=[uses["Q", "j"]]))
    for question in address, asked("access-link:draw", draw.posed(scene, uses["Q", "i"], SHORT)):
        assert_told_apart(question)
        (outline,) = (block for block in question.statement if isinstance(block, Listing))
        other = replace(outline, code=outline.code.replace("var j, k", "var i, j, k"))
        assert "differs" in verdicts(replace(question, statement=(other,))).values()


@pytest.mark.needs("gcc")
def test_verify_follows_a_reference_parameter():
    program = NESTED_RECURSION.replace("P(n: integer)", "P(var n: integer)")
    program = program.replace("P(n - 1)", "begin n := 1; P(n) end").replace("P(2)", "begin y := 2; P(y) end")
    question = asked_about("access-link:formula", program, 9)
    assert "reference-not-followed" in wrong_answers(question, "reference-formula")
    assert_told_apart(question)


def test_verify_counts_the_depth_of_a_routine_that_never_runs():
    program = NESTED_RECURSION.replace("procedure P(", "procedure Idle; begin end; procedure P(")
    question = asked_about("access-link:draw", program, 9, Setting("easy", parts=("depths",)))
    assert (keys(question), verdicts(question)) == ({"depths": "1 1 2 2 3"}, {"depths": "confirmed"})
