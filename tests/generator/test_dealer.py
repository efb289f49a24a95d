import os
import subprocess
import sys

import pytest

from examgen import ExamgenError, codes
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam
from examgen.generator.engine import share


def test_the_hash_seed_changes_nothing():
    command = [sys.executable, "-m", "examgen", "make", "--topic", "access-link", "-n3", "--papers=3", "--seed=1"]
    runs = [subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": n}, capture_output=True) for n in "12"]
    assert runs[0].stdout == runs[1].stdout != b""


def test_more_papers_leave_the_first_ones_alone():
    blueprint = Blueprint((Entry("access-link", count=4),))
    few, more = make_exam(blueprint, "s", 2), make_exam(blueprint, "s", 3)
    assert few.papers == more.papers[:2]
    assert [question.kind for question in few.papers[0].questions] == ["stack", "formula", "draw", "stack"]


def test_points_are_shared_in_halves():
    assert share(20, [4, 2, 2, 2], "k") == [8, 4, 4, 4]
    assert share(6, [4, 2, 2, 2], "k") == [2.5, 1.5, 1, 1]
    with pytest.raises(ExamgenError, match="at least 2 points"):
        share(1.5, [4, 2, 2, 2], "k")


def test_a_code_with_one_slip_is_not_well_formed():
    for number in range(50):
        code = codes.derive(str(number))
        changed = {code[:at] + char + code[at + 1 :] for at in range(6) for char in codes.ALPHABET}
        swapped = {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(5)}
        assert list(filter(codes.is_well_formed, changed | swapped)) == [code]
        assert set(code).isdisjoint("0O1I")
