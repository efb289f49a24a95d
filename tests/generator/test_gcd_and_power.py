"""The programs compute what their names say, in every form."""

import math
from random import Random

import pytest

from examgen.generator.algorithms.gcd import gcd
from examgen.generator.algorithms.power import power
from examgen.generator.programs.building import printed
from examgen.generator.programs.running import is_nested, observe
from examgen.model.language import syntax as s
from examgen.model.language.notations import read_program
from examgen.model.stack.convention import STANDARD

every_form = pytest.mark.parametrize(
    ("notation", "nested"), [(notation, nested) for notation in ("pascal", "c") for nested in (True, False)]
)


def runs(algorithm, notation, nested):
    """For each program: its text, the numbers that the main program starts from, and what it prints once read back."""
    for seed in range(25):
        program = algorithm(Random(seed), notation, nested)
        source = printed(program, notation)
        assert is_nested(source) == nested
        numbers = [node.value for each in program.body for node in s.walk(each) if isinstance(node, s.Number)]
        yield source.text, list(filter(None, numbers)), observe(read_program(source.text), STANDARD).output


@every_form
def test_gcd_reduces_a_fraction_or_finds_a_multiple(notation, nested):
    for text, (x, y), output in runs(gcd, notation, nested):
        wanted = (x // math.gcd(x, y), y // math.gcd(x, y)) if "Cancel" in text else (math.lcm(x, y),)
        assert output[: len(wanted)] == wanted


@every_form
def test_power_is_pythons(notation, nested):
    for _, inputs, output in runs(power, notation, nested):
        assert output[0] == pow(*inputs)
