"""Semi-dynamic arrays on the machine, against published cases and working by hand."""

import pytest

from examgen.errors import ExamgenError
from examgen.model.language.notations import read_program
from examgen.model.stack.convention import Convention
from examgen.model.stack.events import Allocated, Assigned
from examgen.model.stack.execute import execute
from examgen.model.stack.memory import Place, Shape, elements_before
from examgen.model.stack.rules import Rules
from tests.support import run

DRAGON_MATRIX, DRAGON_BLOCK = ((1, 10), (1, 20)), ((1, 4), (0, 4), (5, 10))


@pytest.mark.parametrize(
    ("bounds", "width", "subscripts", "by_rows", "by_columns"),
    [(DRAGON_MATRIX, 4, (4, 5), 256, 172), (DRAGON_BLOCK, 8, (3, 4, 5), 672, 144)],
)
def test_the_dragon_books_addresses(bounds, width, subscripts, by_rows, by_columns):
    array = Place([], 0, Shape(width, len(bounds), bounds))
    assert [array.element(subscripts, order).address for order in (True, False)] == [by_rows, by_columns]


def test_the_published_conspart():
    bounds = ((1, 10), (1, 20))
    assert 1000 + elements_before((0, 0), bounds) == 979
    assert Place([], 1000, Shape(1, 2, bounds)).element((2, 3), by_rows=True).address == 1022


def program(variables, body, argument=3):
    """Main's frame takes cells 0 to 2, so P's starts at 3 and its first variable at 7. Its body starts on line 4."""
    return (
        f"program Main(output);\nprocedure P(n: integer);\nvar {variables}; begin\n{body}\nend;\n"
        f"begin\nP({argument});\nwriteln(0)\nend."
    )


TWO = "a: array[1..n] of integer; b: array[-1..1, n..2 * n] of int64"


def test_descriptors_lie_in_the_fixed_part_and_data_on_top():
    machine = run(program(TWO, "a[1] := 1"), stop=(4, 1))
    assert machine.D[7:19] == [19, 1, 1, 1, 3, 22, 2, 2, -1, 1, 3, 6]
    assert (machine.current, machine.free) == (3, 46)


def test_the_return_releases_the_data():
    assert run(program(TWO, "a[1] := 1"), stop=(8, 1)).free == 3


@pytest.mark.parametrize(("by_rows", "address"), [(True, 22 + 2 * 6), (False, 22 + 2 * 7)])
def test_an_element_is_found_through_the_descriptor(by_rows, address):
    events = []
    run(program(TWO, "b[0, 5] := 9"), Rules(by_rows=by_rows), watch=events.append)
    assert [event.place.address for event in events if isinstance(event, Assigned)] == [address]


def test_a_later_change_to_a_bounds_variable_does_not_resize_the_array():
    assert run(program(TWO, "n := 1; a[3] := 7; writeln(a[3])")).output == [7, 0]


def test_each_call_has_its_own_size():
    events = []
    run(program("a: array[1..n] of integer", "if n > 1 then P(n - 1)"), watch=events.append)
    allocated = [(event.data.address, event.data.shape.size) for event in events if isinstance(event, Allocated)]
    assert allocated == [(12, 3), (24, 2), (35, 1)]


def test_a_course_chooses_the_descriptors_fields():
    machine = execute(read_program(program(TWO, "a[1] := 1")), Convention(descriptor=("bounds", "address")))
    assert machine.D[7:15] == [1, 3, 15, -1, 1, 3, 6, 18]


@pytest.mark.parametrize(
    ("body", "argument", "cause"),
    [
        ("a[4] := 1", 3, "outside the bounds 1..3"),
        ("a[1] := 1", 0, "no element"),
        ("a[1] := 1", 10**7, "out of memory"),
    ],
)
def test_faults(body, argument, cause):
    with pytest.raises(ExamgenError, match=cause):
        run(program(TWO, body, argument))
