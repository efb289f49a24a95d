"""Pascal's expressions. Each method builds the rule of the same name in `grammar.lark`."""

import re
from math import isinf
from typing import NamedTuple, TypeVar

from lark import Token

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.model.language.pascal.scalars import SCALARS
from examgen.model.language.pascal.scopes import Scopes
from examgen.model.language.pascal.unsupported import FILES, INPUT, why_missing
from examgen.model.language.reading import Reading
from examgen.model.language.typography import SIGNS

T = TypeVar("T")
SPELLINGS = {**SIGNS, "==": "=", "!=": "<>", "%": "rem", "<<": "shl", ">>": "shr"}
PIECE = re.compile(r"""'((?:[^']|'')*)'|"([^"]*)"|#(\d+)""")
MAX_CHARACTER = 255
MAX_INT64 = 2**63 - 1


class DeclaredNames(NamedTuple):
    """What a program declares anywhere, in lower case."""

    types: set[str]
    routines: set[str]
    all: set[str]


class Survey(NamedTuple):
    """What is known of the whole text before any of it is built."""

    declared: DeclaredNames
    is_strict: bool
    """Whether it is a whole Pascal program, in which every variable must be declared."""
    is_ada: bool
    """Whether loops are written with `loop`, so that `exit` leaves the loop and not the routine."""


class Expressions:
    def __init__(self, reader: Reading, survey: Survey, subscripted: set[tuple[int, int]]) -> None:
        self.error, self.at, self.beside, self.positions = reader.error, reader.at, reader.beside, reader.positions
        self.survey, self.scopes = survey, Scopes()
        self.subscripted = subscripted
        """Where `A(i)` is known to be an element rather than a call."""
        self.open_routines: list[str] = []
        self.strangers: dict[s.Name, tuple[str, ...]] = {}
        """The names that no declaration before them explains, each with the routines that it stands in."""

    def standard(self, callee: s.Expression) -> str:
        """The name in lower case, if the program gives it no meaning of its own."""
        word = callee.name.lower() if isinstance(callee, s.Name) else ""
        return "" if word in self.survey.declared.routines or callee in self.scopes.meanings else word

    def standard_routine(self, callee: s.Name) -> str:
        """The same of a name that is called. In pseudo-code it may be an array, declared later or by a caller."""
        word = self.standard(callee)
        return word if self.survey.is_strict or word not in self.survey.declared.all else ""

    def same(self, built: T) -> T:
        return built

    # Literals and names

    def real(self, digits: Token) -> s.Real:
        if isinf(value := float(digits)):
            raise self.error(digits, Message("this number is too large for a real."))
        return s.Real(value)

    def number(self, digits: Token) -> s.Number:
        value = int(digits[1:], 16) if digits[0] == "$" else int(digits.lstrip("0")[:30] or 0)
        if value > MAX_INT64:
            cause = Message("this number is too large: the largest integer is {most}.", most=MAX_INT64)
            raise self.error(digits, cause)
        return s.Number(value)

    def string(self, pieces: Token) -> s.String | s.Character:
        text = ""
        for single, double, code in PIECE.findall(pieces):
            if code and (len(code) > 10 or int(code) > MAX_CHARACTER):
                raise self.error(pieces, Message("a character's code is at most {most}.", most=MAX_CHARACTER))
            text += chr(int(code)) if code else single.replace("''", "'") + double
        return s.Character(ord(text)) if len(text) == 1 and ord(text) <= MAX_CHARACTER else s.String(text)

    def name(self, token: Token) -> s.Name:
        name = self.at(token, s.Name(str(token)))
        if not self.scopes.look_up(name):
            if token.lower() == "result" and self.survey.is_strict and "result" not in self.survey.declared.all:
                cause = Message(
                    "{token} is not declared. A function gives its result by assigning to its name.", token=token
                )
                raise self.error(token, cause)
            self.strangers[name] = tuple(self.open_routines)
        return name

    def value(self, variable: s.Expression) -> s.Expression:
        word = self.standard(variable)
        if word in ("nil", "null") and word not in self.survey.declared.all:
            return s.Null()
        return variable

    def type_named(self, name: s.Expression) -> s.Type | None:
        """The type, if the expression is a type's name."""
        if isinstance(name, s.Name) and (meaning := self.scopes.meanings.get(name)):
            return meaning.type if meaning.is_type else None
        return SCALARS.get(self.standard(name))

    # Operators

    def binary(self, left: s.Expression, operator: Token, right: s.Expression) -> s.Binary:
        return self.at(operator, s.Binary(SPELLINGS.get(operator, operator.lower()), left, right))

    def operator(self, token: Token) -> Token:
        return token

    comparing = adding = multiplying = operator

    def element(self, array: s.Expression, *subscripts: s.Expression) -> s.Element:
        if isinstance(array, s.Element):
            return s.Element(array.array, array.subscripts + subscripts)
        return s.Element(array, subscripts)

    def field(self, record: s.Expression, name: Token) -> s.Field:
        return s.Field(record, str(name))

    def dereference(self, pointer: s.Expression) -> s.Dereference:
        return s.Dereference(pointer)

    def address(self, operand: s.Expression) -> s.AddressOf:
        return s.AddressOf(operand)

    # Calls

    def call(self, callee: s.Name, arguments: tuple[s.Expression, ...]) -> s.Expression:
        self.check_exists(callee)
        if len(arguments) == 1 and (built_in := self.built_in(callee, arguments[0])):
            return built_in
        return (s.Element if self.positions[callee] in self.subscripted else s.Call)(callee, arguments)

    def check_exists(self, callee: s.Name) -> None:
        if self.standard_routine(callee) in (*INPUT, *FILES) and (cause := why_missing(callee.name)):
            raise self.error(callee, cause)

    def built_in(self, callee: s.Name, argument: s.Expression) -> s.Expression | None:
        """What looks like a call and is none: `odd(n)`, `high(a)`, `sizeof(t)` or a cast."""
        if (word := self.standard_routine(callee)) != self.standard(callee):
            return None
        if word == "odd":
            two, one = (self.beside(callee, s.Number(value)) for value in (2, 1))
            return s.Binary("=", self.beside(callee, s.Binary("mod", argument, two)), one)
        if word in ("low", "high"):
            extent = self.scopes.extent(self.type_named(argument) or self.scopes.type_of(argument))
            if not extent:
                cause = Message("'{word}' needs an ordinal type, or an array with constant bounds.", word=word)
                raise self.error(callee, cause)
            return extent[word == "high"].literal()
        if word == "sizeof":
            return s.SizeOf(SCALARS.get(self.standard(argument)) or argument)
        if word != "int" and self.type_named(callee):
            return s.Cast(SCALARS.get(word) or callee, argument)
        return None

    def arguments(self, *arguments: s.Expression | Token) -> tuple[s.Expression, ...]:
        return tuple(each for each in arguments if not isinstance(each, Token))
