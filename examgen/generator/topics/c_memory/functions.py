"""Functions for `frame`. Each has an array, and locals in an inner block and after it, of types that vary."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from examgen.exam import Difficulty
from examgen.generator.programs import c_programs as c
from examgen.generator.programs.building import assign, binary, element
from examgen.generator.programs.c_programs import CHAR, INT, INT_POINTER, SHORT, STRING, Item
from examgen.model.language import syntax as s

Narrow = Callable[[], s.Type]
"""Gives a type for a small number."""


class Outline(NamedTuple):
    name: str
    parameters: dict[str, s.Type]
    opening: list[Item]
    """Declarations that may come in any order."""
    rest: list[Item]


def _countdown(counter: str, *items: Item) -> s.While:
    return s.While(binary(counter, ">", 0), (c.block(c.increment(counter, "-"), *items),))


def _to_text(random: Random, small: Narrow, index: Narrow) -> Outline:
    split = c.block(
        c.declare("digit", small(), binary("value", "rem", "base")),
        assign(element("digits", c.increment("length")), "digit"),
        c.update("value", "div", "base"),
    )
    letter = c.declare("letter", small(), binary(s.Character(ord("0")), "+", element("digits", "length")))
    return Outline(
        "to_text",
        {"out": STRING, "value": INT, "base": INT},
        [c.declare("digits", c.array_of(small(), random.randint(5, 11))), c.declare("length", index(), 0)],
        [
            s.While(binary("value", ">", 0), (split,)),
            c.declare("written", small(), "length"),
            _countdown("length", letter, s.Assign(c.pointed(c.increment("out")), s.Name("letter"))),
            c.returns("written"),
        ],
    )


def _commonest(random: Random, small: Narrow, index: Narrow) -> Outline:
    tally = c.declare("tally", c.array_of(small(), random.randint(3, 7)), s.Listed((s.Number(0),)))
    counting = _countdown(
        "n",
        c.declare("mark", index(), element("marks", "n")),
        c.increment(element("tally", "mark")),
        c.declare("leads", small(), binary(element("tally", "mark"), ">", element("tally", "best"))),
        assign("best", c.choice(s.Name("leads"), "mark", "best")),
    )
    enough = c.declare("enough", small(), binary(element("tally", "best"), ">=", "quorum"))
    return Outline(
        "commonest",
        {"marks": INT_POINTER, "n": INT, "quorum": INT},
        [tally, c.declare("best", index(), 0)],
        [counting, enough, c.returns(c.choice(s.Name("enough"), "best", -1))],
    )


def _checksum(random: Random, small: Narrow, index: Narrow) -> Outline:
    weights = [s.Number(each) for each in random.sample(range(1, 10), random.randint(2, 5))]
    summing = _countdown(
        "length",
        c.declare("code", small(), element("text", "length")),
        c.declare("weight", small(), element("weights", binary("length", "rem", len(weights)))),
        c.update("sum", "+", binary("code", "*", "weight")),
    )
    return Outline(
        "checksum",
        {"text": STRING, "length": INT, "modulus": INT, "seed": INT},
        [
            c.declare("weights", c.array_of(small(), len(weights)), s.Listed(tuple(weights))),
            c.declare("sum", index(), "seed"),
        ],
        [summing, c.declare("check", small(), binary("sum", "rem", "modulus")), c.returns("check")],
    )


def function_with_blocks(random: Random, difficulty: Difficulty) -> s.Routine:
    """An easy one has only types of 4 bytes, and a hard one has a static local."""

    def among(*types: s.Type) -> Narrow:
        return lambda: INT if difficulty == "easy" else random.choice(types)

    write = random.choice((_to_text, _commonest, _checksum))
    name, types, opening, rest = write(random, among(CHAR, CHAR, SHORT, INT), among(SHORT, INT))
    if difficulty == "hard":
        opening.append(c.declare("calls", INT, 0, static=True))
        rest.insert(0, c.increment("calls"))
    random.shuffle(opening)
    parameters = [s.Parameter(*each) for each in random.sample(list(types.items()), len(types))]
    return c.function(name, tuple(parameters), (*opening, *rest), INT)
