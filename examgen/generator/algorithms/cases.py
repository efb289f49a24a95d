"""Recursive functions that are defined by cases, in which a call is or is not the last thing that they do."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from examgen.generator.algorithms.gcd import COPRIME
from examgen.generator.algorithms.recurrence import remainder
from examgen.generator.programs.building import Operand, assign, binary, call
from examgen.model.language import syntax as s
from examgen.model.language.source import Notation

Case = tuple[s.Expression, Operand]


class Function(NamedTuple):
    routine: s.Routine
    arguments: tuple[int, ...]
    """Some that a student can trace."""


Algorithm = Callable[[Random, Notation], Function]


def by_cases(name: str, arguments: dict[str, int], *cases: Case, otherwise: Operand) -> Function:
    """Its value is that of the first case whose condition holds."""
    body: s.Body = (assign(name, otherwise),)
    for condition, value in reversed(cases):
        body = (s.If(condition, (assign(name, value),), body),)
    return Function(s.Routine(name, tuple(map(s.Parameter, arguments)), (), body, s.INTEGER), (*arguments.values(),))


def _less(name: str, step: int = 1) -> s.Binary:
    return binary(name, "-", step)


def _half(name: str) -> s.Binary:
    return binary(name, "div", 2)


def _by_parity(random: Random, notation: Notation, name: str, even: Operand, odd: Operand) -> tuple[Case, Operand]:
    """The test for one of the two, and the value for the other."""
    rest, first, second = random.choice(((0, even, odd), (1, odd, even)))
    return (binary(remainder(name, 2, notation), "=", rest), first), second


# The call is the last thing that these do.


def euclid(random: Random, notation: Notation) -> Function:
    divisor = random.randint(2, 9)
    a, b = (divisor * each for each in random.choice(COPRIME))
    onward = call("Gcd", "b", remainder("a", "b", notation))
    return by_cases("Gcd", {"a": a, "b": b}, (binary("b", "=", 0), "a"), otherwise=onward)


def running_sum(random: Random, notation: Notation) -> Function:
    onward = call("SumTo", _less("n"), binary("acc", "+", "n"))
    return by_cases("SumTo", {"n": random.randint(2, 7), "acc": 0}, (binary("n", "=", 0), "acc"), otherwise=onward)


def odd_part(random: Random, notation: Notation) -> Function:
    n, is_odd = random.randrange(3, 14, 2) << random.randint(1, 4), binary(remainder("n", 2, notation), "=", 1)
    return by_cases("OddPart", {"n": n}, (is_odd, "n"), otherwise=call("OddPart", _half("n")))


# These have work left when the call returns.


def triangle(random: Random, notation: Notation) -> Function:
    name, operator, most = random.choice((("Fact", "*", 5), ("Triangle", "+", 8)))
    onward = binary("n", operator, call(name, _less("n")))
    return by_cases(name, {"n": random.randint(3, most)}, (binary("n", "<=", 1), "n"), otherwise=onward)


def logarithm(random: Random, notation: Notation) -> Function:
    onward = binary(call("Log2", _half("n")), "+", 1)
    return by_cases("Log2", {"n": random.randint(4, 200)}, (binary("n", "<", 2), 0), otherwise=onward)


def digit_sum(random: Random, notation: Notation) -> Function:
    onward = binary(remainder("n", 10, notation), "+", call("DigitSum", binary("n", "div", 10)))
    return by_cases("DigitSum", {"n": random.randint(23, 999)}, (binary("n", "<", 10), "n"), otherwise=onward)


# These have work left after some of their calls.


def squaring(random: Random, notation: Notation) -> Function:
    even, odd = call("Power", binary("b", "*", "b"), _half("e")), binary("b", "*", call("Power", "b", _less("e")))
    case, other = _by_parity(random, notation, "e", even, odd)
    b, e = random.choice([(b, e) for b in (2, 3) for e in range(3, 10) if b**e < 1000])
    return by_cases("Power", {"b": b, "e": e}, (binary("e", "=", 0), 1), case, otherwise=other)


def doubling(random: Random, notation: Notation) -> Function:
    def halved() -> s.Call:
        return call("Times", binary(2, "*", "a"), _half("k"))

    odd = binary("a", "+", random.choice((halved(), call("Times", "a", _less("k")))))
    case, other = _by_parity(random, notation, "k", halved(), odd)
    arguments = {"a": random.randint(2, 7), "k": random.randint(5, 40)}
    return by_cases("Times", arguments, (binary("k", "=", 0), 0), case, otherwise=other)


def ones(random: Random, notation: Notation) -> Function:
    case, other = _by_parity(random, notation, "n", call("Ones", _half("n")), binary(1, "+", call("Ones", _half("n"))))
    return by_cases("Ones", {"n": random.randint(9, 250)}, (binary("n", "<", 2), "n"), case, otherwise=other)


def factors(random: Random, notation: Notation) -> Function:
    found, onward = (
        binary(1, "+", call("Factors", binary("n", "div", "d"), "d")),
        call("Factors", "n", binary("d", "+", 1)),
    )
    operator, first, second = random.choice((("=", found, onward), (">", onward, found)))
    n = 2 ** random.randint(0, 4) * 3 ** random.randint(1, 2) * random.choice((1, 1, 5, 7))
    case = binary(remainder("n", "d", notation), operator, 0), first
    return by_cases("Factors", {"n": n, "d": 2}, (binary("n", "<", 2), 0), case, otherwise=second)


# These hand the result of one call of themselves to another.


def ackermann(random: Random, notation: Notation) -> Function:
    m, n = random.choice(((1, 2), (1, 3), (1, 4), (2, 0)))
    cases = (binary("m", "=", 0), binary("n", "+", 1)), (binary("n", "=", 0), call("Ack", _less("m"), 1))
    return by_cases("Ack", {"m": m, "n": n}, *cases, otherwise=call("Ack", _less("m"), call("Ack", "m", _less("n"))))


def mccarthy(random: Random, notation: Notation) -> Function:
    limit, down = random.randrange(20, 101, 10), random.randint(3, 10)
    twice = call("McCarthy", call("McCarthy", binary("n", "+", down + random.randint(1, 2))))
    case = binary("n", ">", limit), _less("n", down)
    return by_cases("McCarthy", {"n": limit - random.randint(1, 7)}, case, otherwise=twice)


def sum_by_halves(random: Random, notation: Notation) -> Function:
    def middle() -> s.Binary:
        return binary(binary("i", "+", "j"), "div", 2)

    halves: list[list[Operand]] = [["i", middle()], [binary(middle(), "+", 1), "j"]]
    outer, inner = random.sample(halves, 2)
    first = random.randint(1, 12)
    arguments = {"i": first, "j": first + random.randint(2, 5), "acc": 0}
    both = call("Sum", *outer, call("Sum", *inner, "acc"))
    return by_cases("Sum", arguments, (binary("i", "=", "j"), binary("acc", "+", "i")), otherwise=both)


def leaves(random: Random, notation: Notation) -> Function:
    outer, inner = random.sample([_half("n"), binary("n", "div", random.randint(3, 5))], 2)
    both, case = (
        call("Pieces", outer, call("Pieces", inner, "acc")),
        (binary("n", "<", random.randint(4, 9)), binary("acc", "+", 1)),
    )
    return by_cases("Pieces", {"n": random.randint(12, 45), "acc": 0}, case, otherwise=both)


ITERATIVE: tuple[Algorithm, ...] = (euclid, running_sum, odd_part)
PENDING: tuple[Algorithm, ...] = (triangle, logarithm, digit_sum)
MIXED: tuple[Algorithm, ...] = (squaring, doubling, ones, factors)
SELF_FEEDING: tuple[Algorithm, ...] = (ackermann, *(mccarthy, sum_by_halves, leaves) * 2)
