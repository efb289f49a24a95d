import pytest

from examgen.generator.kind import Setting
from examgen.generator.topics.c_memory.overrun_frame import Problem, Store
from examgen.model.language.types import Array, Member
from tests.generator.checks import marked
from tests.generator.topics.confirming import assert_only_the_keys_are_confirmed
from tests.generator.worked import answers, asked, keys

FLAG, COUNT, BUF = Member("flag", "char"), Member("count", "int"), Member("buf", Array("char", 5))
VARIABLES = (FLAG, COUNT, Member("year", "short"), BUF, Member("temp", Array("int", 3)))
BY_HAND = Problem(VARIABLES, BUF, "flag", (6, 12, 16, 20), FLAG, Store(8, 2, "count", 777))


def question():
    return asked("c-memory:overrun", BY_HAND, Setting("hard"))


def test_a_frame_worked_by_hand():
    """flag is at -1, count at -8, year at -10 and buf at -15. Without flag, buf is at -11. 777 is 3 * 256 + 9."""
    assert keys(question()) == {
        "first-indices": "14 19",
        "slots-reached": "year padding fp return",
        "moved-declaration": "15",
        "value-left": "521",
    }


def test_the_mistakes_on_it():
    assert answers(question(), "first-indices") == {
        "key": "14 19",
        "no-alignment": "11 16",
        "saved-fp-forgotten": "14 15",
    }
    assert answers(question(), "slots-reached")["locals-ascend"] == "temp temp temp fp"
    assert answers(question(), "value-left")["high-byte-first"] == str(2 * 65536 + 777)


@pytest.mark.parametrize("typed", ["year, padding, saved fp, return address", "year 填充 保存的fp 返回地址"])
def test_the_slots_in_a_students_words(typed):
    assert marked(question(), {"1b": typed})[1].verdict == "right"


def test_the_double_above_two_ints():
    """The memory bug in the lectures of CMU 15-213: a[2] and a[3] spoil the double, and a[4] leaves it alone."""
    array = Member("a", Array("int", 2))
    problem = Problem((Member("d", "double"), array), array, "d", (1, 2, 3, 4))
    *published, beyond = keys(asked("c-memory:overrun", problem))["slots-reached"].split()
    assert published == ["a", "d", "d"] and beyond != "d"


@pytest.mark.needs("gcc")
def test_gcc_confirms_the_keys_and_refutes_the_mistakes():
    assert_only_the_keys_are_confirmed(question())
