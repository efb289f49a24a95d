"""Each file in `programs/` ends with comments of the form `run OPTIONS => FACT: JSON`, and each is a test.

The expected values are published answers to textbook exercises, or were worked out step by step.
"""

import json
import re

import pytest

from examgen.verify.tools import fpc
from examgen.verify.tools.running import values_in
from tests.support import PROGRAMS

FILES = sorted(PROGRAMS.iterdir())
EXPECTATION = re.compile(r"run (.*?) ?=> (\w+): (\[.*\])")
CASES = [(path, *found) for path in FILES for found in EXPECTATION.findall(path.read_text("utf-8"))]
OF_FRAMES = {"routines": "name", "static_links": "static_link", "saved_display": "saved_display", "bases": "base"}


@pytest.mark.parametrize(("path", "options", "fact", "expected"), CASES, ids=lambda each: getattr(each, "stem", None))
def test_program(examgen, path, options, fact, expected):
    state = json.loads(examgen("run", path, *options.split(), "--format", "json").stdout)
    if fact == "uses":
        uses = [[use["line"], use["name"], use["hops"], use["offset"]] for use in state["uses"]]
        assert [use for use in json.loads(expected) if use not in uses] == []
    else:
        found = [frame[OF_FRAMES[fact]] for frame in state["frames"]] if fact in OF_FRAMES else state[fact]
        assert found == json.loads(expected)


def test_every_program_expects_something():
    assert {path for path, *_ in CASES} == set(FILES)


@pytest.mark.needs("fpc")
def test_free_pascal_prints_what_the_standard_programs_expect():
    cases = [(path, expected) for path, *how, expected in CASES if how == ["", "output"] and path.suffix == ".pas"]
    texts = [path.read_text("utf-8").split("{ run")[0] for path, _ in cases]
    for (path, expected), printed in zip(cases, fpc.outputs(texts), strict=True):
        assert values_in(printed) == values_in(expected), path.name
