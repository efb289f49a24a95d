"""A second opinion on every computed part of every kind, at each level and size, in each convention and notation.

EXAMGEN_TOPIC keeps to one topic or kind.
"""

from itertools import product
from random import Random

import pytest

from examgen.generator import engine
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam
from examgen.generator.kind import Setting
from examgen.verify.report import verify_papers
from examgen.verify.tools.trials import TRIALS
from tests.conventions import CONVENTIONS
from tests.generator.test_every_kind import KINDS, levels_of


def sample(name):
    """A paper for each setting, under words that name the setting and are its seed."""
    for level, size in levels_of(name):
        for convention, syntax in product(CONVENTIONS, ("pascal", "c")):
            seed = f"{level} {size} {convention} {syntax}"
            blueprint = Blueprint((Entry(str(name), level, size=size),), "en", CONVENTIONS[convention], syntax)
            yield seed, make_exam(blueprint, seed).papers[0]
        if parts := unusual_parts(name, level, size):
            seed = f"{level} {size} {parts}"
            yield seed, make_exam(Blueprint((Entry(str(name), level, size=size, parts=parts),)), seed).papers[0]


def unusual_parts(name, level, size):
    """Those that the level's problems pose, but that are asked only if a teacher names them."""
    drawn = [engine.draw(name, Setting(level, size=size), Random(seed)) for seed in range(6)]
    return tuple(sorted(set.intersection(*(each.answers.keys() - each.key.keys() for each in drawn))))


@pytest.mark.needs(*TRIALS, "qemu-mipsel")
@pytest.mark.parametrize("name", [name for name in KINDS if name.topic != "concepts"], ids=str)
def test_each_key_is_confirmed(name):
    papers = dict(sample(name))
    seeds = {paper.code: seed for seed, paper in papers.items()}
    doubted = [
        f"{seeds[each.paper.code]}: {each.part.asks} {each.status}: {each.detail}"
        for each in verify_papers(papers.values())
        if each.status != "confirmed"
    ]
    assert not doubted
