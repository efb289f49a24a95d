"""Each recursive algorithm computes what its name says, however it is written down."""

from math import comb, prod
from random import Random

import pytest

from examgen.generator.algorithms.hanoi import hanoi
from examgen.generator.algorithms.recurrence import DATA
from examgen.generator.kind import Setting
from examgen.generator.programs.building import printed
from examgen.generator.programs.running import observe
from examgen.generator.topics.frame_layout.programs import Plan, branching, linear, written
from examgen.model.stack.convention import STANDARD
from examgen.model.stack.events import Assigned, Called

DEFINITIONS = {
    "Fib": lambda _, n: [0, 1, 1, 2, 3][n],
    "Stairs": lambda _, n: [1, 1, 2, 3, 5][n],
    "Cows": lambda _, n: [1, 1, 1, 2, 3, 4, 6][n],
    "Padovan": lambda _, n: [1, 1, 1, 2, 2, 3, 4, 5, 7][n],
    "Choose": lambda _, n, k: comb(n, k),
    "Sum": lambda data, first, last: sum(data),
    "Squares": lambda _, first, last: sum(each**2 for each in range(first, last + 1)),
    "Factorial": lambda _, n: prod(range(1, n + 1)),
    "Product": lambda _, first, n: prod(range(first, n + 1)),
    "DigitSum": lambda _, n: sum(map(int, str(n))),
    "DigitProduct": lambda _, n: prod(map(int, str(n))),
    "FromBase": lambda _, n, radix: int(str(n), radix),
    "Horner": lambda data, x, *_: sum(each * x**power for power, each in enumerate(data)),
}
PLANS = [Plan("nothing", stepwise=False), Plan("append", "combined", ("history", "used"), (DATA,), driver=True)]


def run_of(recurrence, plan, random, syntax="pascal"):
    return observe(printed(written(recurrence, plan, random, Setting(syntax=syntax)).program, syntax), STANDARD)


@pytest.mark.parametrize("syntax", ["pascal", "c"])
@pytest.mark.parametrize("plan", PLANS)
def test_a_function_gives_its_value(plan, syntax):
    seen = set()
    for random in map(Random, range(120)):
        recurrence = linear(random, 3, syntax) if random.random() < 0.5 else branching(random, procedures=False)
        run = run_of(recurrence, plan, random, syntax)
        data = [store.value for store in run.events(Assigned) if store.place.name == DATA]
        assert run.output[-1] == DEFINITIONS[recurrence.name](data, *recurrence.arguments.values())
        seen.add(recurrence.name)
    assert seen == DEFINITIONS.keys()


@pytest.mark.parametrize("seed", range(4))
def test_hanoi_moves_the_tower_by_the_rules(seed):
    recurrence = hanoi(Random(seed))
    pegs = {1: [], 2: [], 3: [], recurrence.arguments["source"]: [3, 2, 1]}
    for move in run_of(recurrence, Plan("print"), Random(seed)).output:
        pegs[move % 10].append(pegs[move // 10].pop())
        assert pegs[move % 10] == sorted(pegs[move % 10], reverse=True)
    assert pegs[recurrence.arguments["target"]] == [3, 2, 1]


def test_a_branching_recursion_has_the_base_cases_that_it_states():
    for random in map(Random, range(40)):
        recurrence = branching(random)
        calls = run_of(recurrence, Plan("print"), random).events(Called)[1:]
        assert len(calls) == 2 * recurrence.base_cases - 1
