"""A paper of release 0.2 with one question of each of its kinds, a sheet of its keys, and what `verify` said of it.

It holds later releases to every form of answer, every block of a document, and what each check is given. It never
changes, and is zipped for its size.
"""

import json
import re
import shutil
from pathlib import Path

import pytest

from examgen.verify.tools.trials import TRIALS


@pytest.fixture(autouse=True)
def stored(examgen):
    shutil.unpack_archive(Path(__file__).with_name("every-kind.zip"))


def test_the_keys_earn_all_the_marks(examgen):
    (paper,) = json.loads(examgen("grade", "exam", "keys.txt", "--format", "json").stdout)["papers"]
    assert (paper["score"], paper["out_of"]) == (650, 650)


def test_every_question_is_printed_with_its_solution(examgen):
    examgen("render", "exam", "--format", "markdown")
    (solutions,) = Path("exam/private/solutions").iterdir()
    assert len(re.findall(r"^#+ Solution \d+", solutions.read_text("utf-8"), re.MULTILINE)) == 65


@pytest.mark.needs(*TRIALS)
def test_each_key_that_was_confirmed_still_is(examgen):
    before, now = Path("verified.txt").read_text("utf-8"), examgen("verify", "exam").stdout
    confirmed = re.compile(r"^\w+ (\w+) +confirmed by", re.MULTILINE)
    assert set(confirmed.findall(now)) >= set(confirmed.findall(before)) > set()
