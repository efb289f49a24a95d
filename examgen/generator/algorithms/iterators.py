"""Routines that are handed a routine: loops that visit numbers, and a sum, a fold and a search over a function."""

from random import Random
from typing import NamedTuple

from examgen.generator.programs.building import assign, binary, call
from examgen.model.language import syntax as s


class Iterator(NamedTuple):
    routine: s.Routine
    numbers: tuple[int, ...]
    """Arguments to go before the routine, with which it is called a few times."""

    def over(self, routine: str) -> s.Call:
        return call(self.routine.name, *self.numbers, routine)


def formal(name: str, result: s.Type | None = None) -> s.Parameter:
    """A parameter that takes a routine of one integer."""
    return s.Parameter(name, s.Signature((s.Parameter("k"),), result))


def count_down(random: Random) -> Iterator:
    rest = s.If(binary("n", ">", 1), (call("CountDown", binary("n", "-", 1), "visit"),))
    return Iterator(_visiting("CountDown", (), call("visit", "n"), rest), (random.randint(2, 3),))


def each_half(random: Random) -> Iterator:
    rest = s.If(binary("n", ">", 1), (call("EachHalf", binary("n", "div", 2), "visit"),))
    return Iterator(_visiting("EachHalf", (), call("visit", "n"), rest), (random.randint(3, 7),))


def for_each(random: Random) -> Iterator:
    loop = s.For(s.Name("i"), s.Number(1), s.Name("n"), (call("visit", "i"),))
    return Iterator(_visiting("ForEach", (s.Variable("i"),), loop), (random.randint(2, 3),))


def _visiting(name: str, variables: tuple[s.Variable, ...], *body: s.Statement) -> s.Routine:
    return s.Routine(name, (s.Parameter("n"), formal("visit")), variables, body)


def sum_of(random: Random) -> Iterator:
    """s + g(n) + ... + g(1)"""
    rest = call("Sum", binary("n", "-", 1), binary("s", "+", call("g", "n")), "g")
    return Iterator(_either("Sum", "ns", binary("n", "=", 0), "s", rest), (random.randint(2, 3), 0))


def iterate(random: Random) -> Iterator:
    """g, applied n times to x."""
    rest = call("Iterate", binary("n", "-", 1), call("g", "x"), "g")
    return Iterator(_either("Iterate", "nx", binary("n", "=", 0), "x", rest), (2, random.randint(1, 5)))


def search(random: Random) -> Iterator:
    """The first number from n up at which g passes a limit."""
    found = binary(call("g", "n"), ">", random.randrange(15, 60, 5))
    return Iterator(
        _either("Search", "n", found, "n", call("Search", binary("n", "+", 1), "g")), (random.randint(1, 4),)
    )


def _either(name: str, numbers: str, is_done: s.Expression, result: str, rest: s.Call) -> s.Routine:
    """A function with an integer parameter for each letter. It calls g once in a statement, so no order is in doubt."""
    body = s.If(is_done, (assign(name, result),), (assign(name, rest),))
    return s.Routine(name, (*map(s.Parameter, numbers), formal("g", s.INTEGER)), (), (body,), s.INTEGER)


LOOPS = count_down, each_half, for_each
FOLDS = sum_of, iterate, search
