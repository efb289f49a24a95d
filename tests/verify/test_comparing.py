import re

import pytest

from examgen.exam import Form, Part
from examgen.verify.cases import Answered, Sample
from examgen.verify.comparing import difference
from tests.model.causes import can_be_chinese

FORMULAS = Form("formula", "sequence")


def accepting(form, *answers):
    return Part("1a", "asked", 1, (), (), form, answers, (), (), ())


@pytest.mark.parametrize(
    ("key", "answer", "same"),
    [
        ("base + 2 * ((i - 1) * n + j)", "2*j + 2*n*i - 2*n + base", True),
        ("base + 2 * ((i - 1) * n + j)", "2*j + 2*n*i - 2 + base", False),
        ("D[D[current+2]+2]+3", "3 + D[1 + D[2 + current] + 1]", True),
        ("D[D[current+2]+2]+3", "D[D[current+2]+3]+2", False),
        ("D[f(k-1)+2]", "D[f(k)+1]", False),
        ("D[k]", "f(k)", False),
        ("na - nb", "nb - na", False),
        ("-from + in", "in - from", True),
    ],
)
def test_formulas_are_compared_by_meaning(key, answer, same):
    assert (difference(accepting(FORMULAS, (key,)), Answered("gcc", [answer])) is None) == same


@pytest.mark.parametrize("formula", ["i +", "i / 2", "i.real", "f(1, 2)"])
def test_what_is_no_formula_is_refused(formula):
    with pytest.raises(ValueError, match=re.escape(formula)):
        difference(accepting(FORMULAS, (formula,)), Answered("gcc", [formula]))


def test_every_accepted_formula_must_fit_the_samples():
    found = Answered("gcc", (), samples=[[Sample({"current": 10, "free": 18, "D": {11: 4}}, 4)]])
    assert difference(accepting(FORMULAS, ("D[current + 1]",), ("D[free - 7]",)), found) is None
    for wrong in (("current + 1",), ("D[free + 1]",), ("ip",), ("D",), ("4", "4")):
        why = difference(accepting(FORMULAS, ("D[current + 1]",), wrong), found)
        assert wrong[0] in why and can_be_chinese(why)


def test_a_check_that_finds_every_right_answer_wants_just_those_accepted():
    found, form = Answered("gcc", [1, 2, 3], others=[[2, 1, 3]]), Form(shape="sequence")
    assert difference(accepting(form, tuple("213"), tuple("123")), found) is None
    assert "gives 2 1 3" in difference(accepting(form, tuple("123")), found)
    assert "3 2 1 is accepted" in difference(accepting(form, tuple("123"), tuple("213"), tuple("321")), found)
