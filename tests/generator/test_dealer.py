import os
import subprocess
import sys

from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam


def test_the_hash_seed_changes_nothing():
    command = [sys.executable, "-m", "examgen", "make", "--topic", "access-link", "-n3", "--papers=3", "--seed=1"]
    runs = [subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": n}, capture_output=True) for n in "12"]
    assert runs[0].stdout == runs[1].stdout != b""


def test_more_papers_leave_the_first_ones_alone():
    blueprint = Blueprint((Entry("access-link", count=4),))
    few, more = make_exam(blueprint, "s", 2), make_exam(blueprint, "s", 3)
    assert few.papers == more.papers[:2]
    assert [question.kind for question in few.papers[0].questions] == ["stack", "formula", "draw", "stack"]
