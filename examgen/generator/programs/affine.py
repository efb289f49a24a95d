"""Bounds and subscripts such as `2 * n + 1`, in a form that can be added up and written simply."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from examgen.errors import Message
from examgen.generator.kind import Unfit
from examgen.generator.programs.building import Operand, array, binary, expression
from examgen.model.language import syntax as s
from examgen.model.language.pascal.printer import PascalPrinter


class Affine(Struct, frozen=True):
    """A number plus a multiple of each of some names."""

    constant: int = 0
    multiples: dict[str, int] = {}

    def __add__(self, other: "Affine") -> "Affine":
        names = self.multiples | other.multiples
        sums = {name: self.multiples.get(name, 0) + other.multiples.get(name, 0) for name in names}
        return Affine(self.constant + other.constant, {name: times for name, times in sums.items() if times})

    def __mul__(self, factor: int) -> "Affine":
        return Affine(self.constant * factor, {name: each * factor for name, each in self.multiples.items() if factor})

    def __sub__(self, other: "Affine") -> "Affine":
        return self + other * -1

    def at(self, values: Mapping[str, int]) -> int:
        return self.constant + sum([values[name] * times for name, times in self.multiples.items()])

    def tree(self) -> s.Expression:
        """A fresh expression, with what is added ahead of what is subtracted."""
        terms: list[tuple[bool, Operand]] = [
            (times < 0, name if abs(times) == 1 else binary(abs(times), "*", name))
            for name, times in self.multiples.items()
        ]
        if not terms:
            return s.Number(self.constant)
        if self.constant:
            terms.append((self.constant < 0, abs(self.constant)))
        (negative, first), *others = sorted(terms, key=lambda term: term[0])
        total = s.Unary("-", expression(first)) if negative else expression(first)
        for negative, term in others:
            total = binary(total, "-" if negative else "+", term)
        return total

    def __str__(self) -> str:
        return PascalPrinter().expression(self.tree())


Range = tuple[Affine, Affine]
"""A lower and an upper bound."""


def named(name: str, plus: int = 0, times: int = 1) -> Affine:
    return Affine(plus, {name: times})


def affine(tree: s.Expression) -> Affine:
    """Raises `Unfit` if the expression has no such form."""
    match tree:
        case s.Number(value):
            return Affine(value)
        case s.Name(name):
            return named(name)
        case s.Unary("-", operand):
            return affine(operand) * -1
        case s.Binary("+" | "-" as operator, left, right):
            return affine(left) + affine(right) * (1 if operator == "+" else -1)
        case s.Binary("*", s.Number(factor), other) | s.Binary("*", other, s.Number(factor)):
            return affine(other) * factor
    raise Unfit(Message("a bound is not a sum of numbers and multiples of variables"))


def array_over(name: str, ranges: Sequence[Range], of: s.Type = s.INTEGER) -> s.Variable:
    return s.Variable(name, array(*[(lower.tree(), upper.tree()) for lower, upper in ranges], of=of))


def loops(counters: str, ranges: Sequence[Range], statement: s.Statement) -> s.Statement:
    """The statement inside a `for` loop over each range, the first outermost."""
    for counter, (lower, upper) in reversed(list(zip(counters, ranges, strict=False))):
        statement = s.For(s.Name(counter), lower.tree(), upper.tree(), (statement,))
    return statement
