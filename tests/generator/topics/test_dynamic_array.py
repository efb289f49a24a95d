import re
from random import Random

import pytest
from msgspec.structs import replace

from examgen.document import Figure, plain
from examgen.exam import Probe
from examgen.generator import engine
from examgen.generator.algorithms.merge_sort import merge_sort
from examgen.generator.kind import LEVELS, Setting, Unfit
from examgen.generator.programs.affine import named
from examgen.generator.programs.building import printed
from examgen.generator.programs.running import observe
from examgen.generator.topics import KindName
from examgen.generator.topics.dynamic_array import declared, element
from examgen.generator.topics.dynamic_array.sighting import Sighting
from examgen.model.language.notations import read_program
from examgen.model.stack import memory
from examgen.model.stack.convention import STANDARD, Convention, load_convention
from examgen.model.stack.rules import named_rules
from examgen.practice.playground import LIMITS, MOST_STEPS
from examgen.render.formats import document, whole_exam
from examgen.views.steps import record_steps
from tests.generator.worked import (
    answers,
    asked,
    asked_about,
    keys,
    statuses_of_mistakes,
    studied,
    verdicts,
    wrong_answers,
)
from tests.support import exam, marks, on_paper, part, statuses

PROGRAM = """program Main(output);
var g: integer;
  procedure P(n: integer);
  var a: array[2..n] of integer;
      x: integer;
      b: array[0..n, 1..3] of int64;
    procedure Q(k: integer);
    begin
      b[k, 2] := x + k;
      x := b[k, 2]
    end;
  begin
    x := n + g;
    if n > 3 then
      P(n - 1);
    Q(n - 1);
    writeln(x)
  end;
begin
  g := 1;
  P(4)
end."""


def worked(kind, convention=STANDARD, line=9, size="full"):
    """The question on a program that has been worked through by hand. It stores its arrays by rows."""
    return asked_about(f"dynamic-array:{kind}", PROGRAM, line, Setting("easy", convention, size=size))


def test_allocation_in_the_worked_program():
    question = worked("allocate")
    assert keys(question) == {
        "fixed-part": "4 10 17",
        "array-sizes": "3 30 2 24",
        "first-frame": "4 21 24 54",
        "second-frame": "54 71 73 97",
        "descriptor": "73 2 2 0 3 1 3",
        "after-return": "4 54",
    }
    assert wrong_answers(question, "second-frame") == {
        "data-in-fixed-part": "54 63 65 97",
        "data-overlaid": "21 38 40 64",
        "extent-one-short": "39 56 57 69",
        "lower-bound-ignored": "49 66 69 87",
        "element-size-forgotten": "39 56 58 70",
        "other-descriptor": "54 71 74 104",
    }
    assert wrong_answers(question, "after-return")["data-not-released"] == "4 80"


def test_allocation_under_other_conventions():
    pushed = keys(worked("allocate", load_convention("uestc")))
    assert [pushed[asks] for asks in ("fixed-part", "second-frame", "after-return")] == [
        "3 9 16",
        "55 71 73 97",
        "5 54",
    ]
    own = keys(worked("allocate", Convention(descriptor=("bounds", "address"), temporaries=2)))
    assert [own[asks] for asks in ("fixed-part", "descriptor")] == ["4 8 15", "0 3 1 3 71"]


def test_one_wrong_size_is_punished_once():
    given = marks(
        worked("allocate"),
        fixed_part="4 10 17",
        array_sizes="4 30 2 24",
        first_frame="4 21 25 55",
        second_frame="55 72 74 98",
        after_return="4 55",
    )
    assert [given[asks].score for asks in ("second-frame", "after-return")] == [1, 0.5]


def test_the_element_of_the_worked_program():
    question = worked("element")
    assert list(keys(question).values()) == ["54 64", "73", "7", "87", "85", "6 8"]
    assert wrong_answers(question, "descriptor-address")["data-in-fixed-part"] == "54 66"
    assert wrong_answers(question, "element-address") == {
        "data-overlaid": "54",
        "extent-one-short": "67",
        "lower-bound-ignored": "89",
        "element-size-forgotten": "65",
        "rows-for-columns": "85",
        "other-descriptor": "38",
    }
    assert "frame 1, which has b[0..4, 1..3]" in plain(
        marks(question, element_address="38")["element-address"].feedback[1]
    )


@pytest.mark.parametrize(
    ("base", "address", "score"), [("70", "84", 0.5), ("70", "83", 0), ("0", "14", 0), ("", "84", 0)]
)
def test_an_address_that_follows_from_a_wrong_base_earns_half(base, address, score):
    given = marks(worked("element"), data_address=base, elements_before="7", element_address=address)
    assert given["element-address"].score == score


def test_the_grid_shades_the_elements_that_come_before():
    (grid,) = [block for block in part(worked("element"), "elements-before").solution if isinstance(block, Figure)]
    assert [box.shaded for box in grid.boxes] == [True] * 7 + [False] * 5
    assert "[7]" in [label.text for label in grid.labels]


def test_the_formulas_of_the_worked_program():
    question = worked("formula")
    given = marks(
        question, address_formula="base + (i*3 + (j-1))*2", split_formula="CONSPART = base-2; VARPART = 6i+2j"
    )
    assert [given[asks].verdict for asks in ("address-formula", "split-formula")] == ["right", "right"]
    assert part(question, "varpart").key == "16"
    mistaken = marks(question, address_formula="base + 2(i + (j-1)(n+1))")["address-formula"]
    assert [wrong.name for wrong in mistaken.mistakes] == ["rows-for-columns"]


@pytest.mark.needs("gcc")
def test_a_bound_is_inferred_from_two_addresses():
    """By columns, `b[1, 1]` and `b[3, 2]` are 10 elements apart if a column has 8, from 0 to 7."""
    problem = studied("dynamic-array:formula", PROGRAM, 9, seed=0)
    assert not problem.access.by_rows
    seen = Sighting(named("n", 1), ((1, 1), (3, 2)), (1000, 1020), lines=1, steps=2)
    question = asked("dynamic-array:formula", replace(problem, sighting=seen), Setting(size="short"))
    assert list(keys(question)) == ["address-formula", "inferred-bound"]
    assert answers(question, "inferred-bound") == {"key": "7", "extent-one-short": "8", "element-size-forgotten": "17"}
    assert set(verdicts(question).values()) == {"confirmed"}
    assert statuses_of_mistakes(question, "inferred-bound") == {"differs"}


def test_no_bound_is_asked_for_where_the_fastest_extent_is_constant():
    assert studied("dynamic-array:formula", PROGRAM, 9, Setting("easy")).sighting is None


def test_the_short_forms():
    assert keys(worked("allocate", size="short")) == {"array-sizes": "3 30 2 24", "second-frame": "54 71 73 97"}
    assert keys(worked("element", size="short")) == {"elements-before": "7", "element-address": "87"}


@pytest.mark.parametrize("level", LEVELS)
def test_each_allocating_program_runs_to_its_end(level):
    random = Random(0)
    for _ in range(15):
        run = engine.draw(KindName("dynamic-array", "allocate"), Setting(level), random).problem.run
        assert observe(run.source, run.convention).output


def test_merge_sort_sorts():
    run = engine.draw(KindName("dynamic-array", "allocate"), Setting("hard"), Random(0)).problem.run
    first, last, total = map(int, re.search(r"(\d+) to (\d+) do\s+data\[k\] := k \* \((\d+)", run.source.text).groups())
    assert observe(run.source, run.convention).output == (max(k * (total - k) for k in range(first, last + 1)),)


def test_the_practice_stepper_can_show_all_of_the_longest_merge_sort():
    longest = Random(0)
    longest.choice = max
    source, rules = printed(merge_sort(longest)[0], "pascal"), named_rules().under(STANDARD)
    assert len(record_steps(source, STANDARD, rules, "en", LIMITS, 2 * MOST_STEPS)["steps"]) <= MOST_STEPS


def test_a_short_formula_shows_the_call_only_for_a_part_that_needs_it():
    def listing(*parts):
        name, setting = KindName("dynamic-array", "formula"), Setting(size="short", parts=parts)
        return asked(str(name), engine.draw(name, setting, Random(0)).problem, setting).statement[-1].code

    assert "array[" in listing() and "begin" not in listing()
    assert listing("conspart").endswith("end.")


def test_the_way_to_the_descriptor_does_not_show_where_the_data_starts():
    assert "73" not in document(part(worked("element"), "descriptor-address").solution, "text")


@pytest.mark.parametrize(("kind", "reason"), [("allocate", "two frames"), ("element", "not an assignment")])
def test_an_unsuitable_stop_is_refused(kind, reason):
    with pytest.raises(Unfit, match=reason):
        worked(kind, line=13)


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("kind", ["allocate", "element", "formula"])
def test_gcc_confirms_the_worked_program_and_refuses_each_mistake(kind):
    question = worked(kind)
    assert set(verdicts(question).values()) == {"confirmed"}
    for each in question.parts:
        assert statuses_of_mistakes(question, each.asks) == ({"differs"} if each.mistakes else set())


MIXED = """program Main(output);
const most = 3;
var seen: array[1..most] of boolean; calls: integer;
  function Next: integer;
  begin calls := calls + 1; Next := calls mod 3 end;
  function Sum(n: integer): int64;
  var done: boolean; near: array[0..1, 1..most] of int64; far: array[-1..n, 0..n] of boolean;
  begin
    far[Next, 1] := true;
    near[1, 2] := 5;
    if n > 2 then writeln(Sum(n - 1));
    Sum := calls
  end;
begin calls := 0; writeln(Sum(3)) end."""


@pytest.mark.needs("gcc")
def test_gcc_counts_results_booleans_and_constant_arrays_and_evaluates_a_subscript_once():
    """Main takes 3 + 3 + 1 cells. Sum takes 3 + 1 + 1 + 12, a descriptor of 7, and 2 for its result."""
    program, easy = replace(read_program(MIXED), is_typed=True), Setting("easy")
    far, near = (asked_about("dynamic-array:element", program, line, easy) for line in (9, 10))
    assert list(keys(far).values()) == ["7 24", "33", "9", "42", "40", "2 2"]
    assert list(keys(near).values()) == ["12", "4", "20", "18", "2 2"]
    assert statuses([on_paper(far), on_paper(near)]) == {"confirmed"}


@pytest.mark.needs("gcc")
def test_probes_that_give_no_layout_are_answered():
    question = worked("allocate")
    stored = Probe("arrays", {"reads": "sizes", "routine": "P", "arrays": ["a", "b"], "frames": 2})
    sizes = replace(part(question, "array-sizes"), probe=stored)
    assert verdicts(replace(question, parts=(sizes,))) == {"array-sizes": "confirmed"}


def differing(kind):
    return {asks for asks, status in verdicts(worked(kind)).items() if status == "differs"}


@pytest.mark.needs("gcc")
def test_gcc_notices_a_wrong_extent(monkeypatch):
    size = memory.Shape.size.fget
    monkeypatch.setattr(memory.Shape, "size", property(lambda shape: size(shape) + bool(shape.bounds)))
    assert differing("allocate") == {"array-sizes", "first-frame", "second-frame", "descriptor", "after-return"}


@pytest.mark.needs("gcc")
def test_gcc_notices_a_wrong_order(monkeypatch):
    def by_columns(subscripts, bounds, by_rows):
        return memory.elements_before(subscripts, bounds, False)

    for module in (element, declared):
        monkeypatch.setattr(module, "elements_before", by_columns)
    assert differing("element") == {"elements-before"}
    assert differing("formula") == {"conspart", "varpart", "split-address"}


@pytest.mark.needs("gcc")
def test_gcc_notices_elements_that_land_on_other_cells(monkeypatch):
    def on_the_parameter(place, subscripts, by_rows):
        return memory.Place(place.cells, place.frame.base + 3, memory.SCALAR, place.name, place.frame, subscripts)

    monkeypatch.setattr(memory.Place, "element", on_the_parameter)
    text = PROGRAM.replace("writeln(x)", "writeln(x + n)")
    question = asked_about("dynamic-array:element", text, 9, Setting("easy"))
    assert "differs" in statuses([on_paper(question)])


@pytest.mark.parametrize("kind", ["allocate", "element", "formula"])
def test_solutions_in_c_give_each_subscript_its_own_brackets(kind):
    text = whole_exam(exam(f"dynamic-array:{kind}", 10, syntax="c"), "markdown")
    assert "][" in text
    assert not re.findall(r"\w\[[^\]\n]*, [^\]\n]*\]", text)
