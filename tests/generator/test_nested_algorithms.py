"""However an algorithm's routines are nested, it computes what its name says."""

import re
from random import Random

import pytest

from examgen.generator.algorithms.nested_evaluator import nested_evaluator
from examgen.generator.algorithms.nested_quicksort import nested_quicksort
from examgen.generator.algorithms.nested_search import nested_search
from examgen.generator.programs.running import observe
from examgen.model.language.notations import print_program
from examgen.model.stack.convention import STANDARD
from examgen.model.stack.events import Read
from examgen.verify.tools import fpc
from examgen.views.tree import nesting_tree

ALGORITHMS = [nested_evaluator, nested_quicksort, nested_search]
either_passing = pytest.mark.parametrize("reference", [False, True])


def runs(algorithm, reference):
    return [observe(print_program(algorithm(Random(seed), reference), "pascal"), STANDARD) for seed in range(30)]


def stored(run, array):
    return [int(value) for value in re.findall(rf"{array}\[\d+\] := (\d+)", run.source.text)]


@either_passing
def test_the_evaluator_agrees_with_python(reference):
    for run in runs(nested_evaluator, reference):
        text = "".join("+*()"[token - 10] if token > 9 else str(token) for token in stored(run, "token")[:-1])
        assert run.output == (eval(text),)


@either_passing
def test_quicksort_sorts(reference):
    for run in runs(nested_quicksort, reference):
        place = next(event.place for event in run.events(Read) if event.place.name == "a")
        start = place.address - (place.subscripts[0] - 1)
        assert place.cells[start : start + 4] == sorted(stored(run, "a"))


@either_passing
def test_the_search_finds_its_key(reference):
    for run in runs(nested_search, reference):
        step, key = re.search(r"(\d+) \* i;\s+Find\((\d+)", run.source.text).groups()
        assert run.output[-1] * int(step) == int(key)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_nesting_varies(algorithm):
    assert len({str(nesting_tree(run.source.program)) for run in runs(algorithm, False)}) >= 5


@pytest.mark.needs("fpc")
@either_passing
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_free_pascal_prints_the_same(algorithm, reference):
    made = runs(algorithm, reference)
    printed = fpc.outputs([run.source.text for run in made])
    assert [tuple(map(int, each.split())) for each in printed] == [run.output for run in made]
