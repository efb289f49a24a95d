"""`examgen run --calls`. The links and displays were worked out from the nesting: M holds A and D, A holds B and C."""

import json

import pytest

from examgen import ExamgenError
from examgen.model.language.notations import read_program
from examgen.model.stack.calls import after_calls

NESTINGS = {
    "empty bodies": """program M;
        procedure A(var x: integer; n: integer);
          var v: array[1..n] of integer;
          procedure B; begin end;
          procedure C(name y; value result z); begin undeclared := 1 end;
        begin ... end;
        procedure D(procedure Passed); begin end;
        begin end.""",
    "no bodies": "program M; procedure A; procedure B; end B; procedure C; ... end; end A; procedure D; end D; end.",
    "indentation": "program M\n  procedure A\n    procedure B\n    procedure C\n  procedure D",
    "an outer procedure": "procedure M\n  procedure A\n    procedure B\n    procedure C\n  procedure D",
}


@pytest.fixture
def calls(examgen, tmp_path):
    def run(chain, *options, text=NESTINGS["empty bodies"], **how):
        (tmp_path / "nesting.txt").write_text(text, "utf-8")
        return examgen("run", tmp_path / "nesting.txt", "--calls", chain, *options, **how)

    return run


@pytest.mark.parametrize("text", NESTINGS.values(), ids=NESTINGS)
def test_the_links_and_the_display(calls, text):
    state = json.loads(calls("A B C D A B", "--format", "json", text=text).stdout)
    assert [frame["dynamic_link"] for frame in state["frames"]] == [None, 0, 1, 2, 3, 4, 5]
    assert [frame["static_link"] for frame in state["frames"]] == [None, 0, 1, 1, 0, 0, 5]
    assert [frame["saved_display"] for frame in state["frames"]] == [None, None, None, 2, 1, 4, 3]
    assert state["display"] == [0, 5, 6]


@pytest.mark.parametrize("chain", ["A B", "M A B", "m, a, b", "M->A -> B", "M→A→B", "A，B"])
def test_ways_to_write_a_chain(calls, chain):
    assert [frame["name"] for frame in json.loads(calls(chain, "--format", "json").stdout)["frames"]] == ["M", "A", "B"]


@pytest.mark.parametrize("format", ["text", "markdown", "latex", "html"])
@pytest.mark.parametrize(("lang", "heading"), [("en", "after the calls"), ("zh", "的顺序调用后")])
def test_every_format_names_the_chain(calls, format, lang, heading):
    assert heading in calls("A C D", "--format", format, "--lang", lang).stdout


@pytest.mark.parametrize(
    ("chain", "cause"),
    [
        ("D B", "D cannot call B, which is not visible there: it is declared inside A"),
        ("B", "M cannot call B"),
        ("A M", "main program, which cannot be called"),
        ("A Bb", "Did you mean 'B'?"),
        ("A v", "not a routine's"),
        ("D Passed", "depends on where it was passed"),
        ("D " * 20_000, "20,000 frames deep"),
    ],
    ids=lambda each: each[:20],
)
def test_a_chain_that_cannot_happen(chain, cause):
    with pytest.raises(ExamgenError) as caught:
        after_calls(read_program(NESTINGS["empty bodies"]), chain.split())
    assert cause in caught.value.cause


def test_a_name_means_the_nearest_routine():
    text = "program M\nprocedure P\nprocedure Q\n  procedure P"
    assert [frame.layout.depth for frame in after_calls(read_program(text), ["P", "Q", "P"]).frames] == [0, 1, 1, 2]


def test_a_routine_in_a_block_is_called_from_that_block():
    frames = after_calls(read_program("begin integer x; begin procedure P; x := 1; P end end"), ["P"]).frames
    assert [(frame.name, frame.layout.depth) for frame in frames] == [("Main", 0), ("block", 1), ("P", 2)]


def test_a_stop_and_a_chain_exclude_each_other(calls):
    assert "not both" in calls("A", "--stop", "3", status=2).stderr
