"""Euclid's algorithm, at work on a fraction or a least common multiple."""

import math
from random import Random

from examgen.generator.algorithms.nesting import procedure
from examgen.generator.algorithms.recurrence import remainder
from examgen.generator.algorithms.staging import Staging
from examgen.generator.programs.building import assign, binary, call
from examgen.model.language import syntax as s
from examgen.model.language.source import Notation

COPRIME = [(a, b) for a in range(2, 12) for b in range(2, 12) if math.gcd(a, b) == 1]


def gcd(random: Random, notation: Notation, nested: bool = True) -> s.Routine:
    """`Euclid` finds the divisor, by itself or through `Divide`, and hands it to the routine that uses it."""
    divisor, reduces = random.randint(2, 7), random.random() < 0.5
    x, y = (divisor * each for each in random.choice(COPRIME))
    staging = Staging(random, {"x": x, "y": y}, ["top", "bottom"] if reduces else ["multiple"], nested)
    m, n = "mn" if nested else "xy"
    if reduces:
        lowest_terms = staging.deliver(binary(m, "div", "g"), binary(n, "div", "g"))
        outer, use = "Reduce", procedure("Cancel", "g", [], *lowest_terms)
    else:
        share = assign("share", binary(m, "div", "g"))
        outer, use = "Lcm", procedure("Scale", "g", ["share"], share, *staging.deliver(binary("share", "*", n)))
    if random.random() < 0.5:
        variables, division = ["r"], [assign("r", remainder("a", "b", notation))]
    else:
        variables = ["q", "r"]
        division = [assign("q", binary("a", "div", "b")), assign("r", binary("a", "-", binary("q", "*", "b")))]
    step = [*staging.count(), *division, s.If(binary("r", "=", 0), (call(use.name, "b"),), (call("Euclid", "b", "r"),))]

    inside, beside = ([use], []) if nested and random.random() < 0.4 else ([], [use])
    if nested and random.random() < 0.6:
        larger_first = s.If(binary("a", "<", "b"), (call("Euclid", "b", "a"),), (call("Divide"),))
        euclid = procedure("Euclid", "a b", [*inside, procedure("Divide", "", variables, *step)], larger_first)
    else:
        euclid = procedure("Euclid", "a b", [*variables, *inside], *step)
    if nested:
        return staging.program(procedure(outer, f"{m} {n}", [*beside, euclid], call("Euclid", m, n)))
    return staging.program(use, euclid)
