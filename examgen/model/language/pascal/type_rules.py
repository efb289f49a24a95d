"""Pascal's types. Each method builds the rule of the same name in `grammar.lark`."""

from lark import Token

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.model.language.pascal.expressions import Expressions
from examgen.model.language.pascal.scalars import SCALARS
from examgen.model.language.pascal.scopes import Ordinal
from examgen.model.language.pascal.unsupported import why_missing

Bounds = tuple[s.Expression, s.Expression]
Ranges = tuple[Bounds, ...]
MAX_FIELDS = 500


class Types:
    def __init__(self, expressions: Expressions) -> None:
        self.error, self.at, self.beside = expressions.error, expressions.at, expressions.beside
        self.expressions, self.scopes, self.survey = expressions, expressions.scopes, expressions.survey
        self.enumerated: list[s.Declaration] = []
        """The constants of the enumerations that are read and not yet declared."""
        self.field_counts: dict[s.Type, int] = {}

    def named_type(self, name: Token) -> s.Type:
        word = name.lower()
        if word in self.survey.declared.types:
            self.scopes.await_type(node := self.at(name, s.Name(str(name))))
            if node in self.scopes.meanings or word not in SCALARS:
                return node
        if word == "pointer":
            return s.PointerType(s.VOID)
        if word in ("proc", "func"):
            return s.Signature((), s.INTEGER if word == "func" else None)
        if cause := why_missing(name):
            raise self.error(name, cause)
        return SCALARS.get(word) or self.at(name, s.Name(str(name)))

    def sized_string(self, name: Token, length: s.Expression) -> s.Scalar:
        if name.lower() != "string":
            cause = Message("only a string takes a length. Write 'array[1..n] of {name}' for an array.", name=name)
            raise self.error(name, cause)
        most = self.scopes.ordinal(length)
        if not (most and 1 <= most.number <= 255):
            raise self.error(length, Message("a string's length is a constant from 1 to 255."))
        return s.Scalar("string", most.number)

    def pointer_type(self, target: Token) -> s.PointerType:
        if target.lower() not in self.survey.declared.types:
            return s.PointerType(self.named_type(target))
        self.scopes.await_type(name := self.at(target, s.Name(str(target))))
        return s.PointerType(name)

    def enumeration(self, names: list[Token]) -> s.Scalar:
        type_ = s.Scalar("integer")
        self.scopes.ranges[type_] = Ordinal(0), Ordinal(len(names) - 1)
        self.scopes.enumerations.add(type_)
        for number, name in enumerate(names):
            self.scopes.declare(name, type_, Ordinal(number))
            self.enumerated.append(self.at(name, s.Constant(str(name), self.at(name, s.Number(number)))))
        return type_

    def subrange(self, low: s.Expression, high: s.Expression) -> s.Scalar:
        first, last = self.scopes.ordinal(low), self.scopes.ordinal(high)
        if not (first and last and first.type == last.type):
            cause = Message("a subrange's bounds are constants of one type, with no operator but +, - and *.")
            raise self.error(low, cause)
        if first > last:
            raise self.error(low, Message("this subrange ends before it starts."))
        type_ = s.Scalar(first.type)
        self.scopes.ranges[type_] = first, last
        if self.scopes.type_of(low) in self.scopes.enumerations:
            self.scopes.enumerations.add(type_)
        return type_

    def array_type(self, ranges: Ranges | None, element: s.Type | None) -> s.ArrayType:
        type_ = s.ArrayType(ranges or (), element or s.INTEGER)
        self.field_counts[type_] = self.field_counts.get(type_.element, 0)
        return type_

    def ranges(self, *ranges: Bounds) -> Ranges:
        return ranges

    def bounds(self, low: s.Expression, high: s.Expression) -> Bounds:
        return low, high

    def index_type(self, index: s.Expression) -> Bounds:
        """The bounds that a type's name stands for, as in `array[colour]`."""
        type_ = self.expressions.type_named(index)
        if not (isinstance(type_, s.Scalar) and (extent := self.scopes.extent(type_))):
            raise self.error(index, Message("give both bounds here, as in 1..10, or the name of an ordinal type."))
        return self.beside(index, extent[0].literal()), self.beside(index, extent[1].literal())

    def record_type(self, *groups: list[s.Member]) -> s.RecordType:
        members: dict[str, s.Member] = {}
        for member in (each for group in groups for each in group):
            if members.setdefault(member.name.lower(), member) is not member:
                raise self.error(member, Message("this record already has a field {name}.", name=member.name))
        type_ = s.RecordType("", tuple(members.values()))
        self.field_counts[type_] = sum(1 + self.field_counts.get(each.type, 0) for each in type_.fields)
        if self.field_counts[type_] > MAX_FIELDS:
            cause = Message("a record may have at most {most} fields, with those inside them.", most=MAX_FIELDS)
            raise self.error(type_.fields[0], cause)
        return type_

    def fields(self, names: list[Token], type_: s.Type) -> list[s.Member]:
        if isinstance(type_, s.ArrayType) and not type_.bounds:
            raise self.error(names[0], Message("this array needs its bounds."))
        return [self.at(name, s.Member(str(name), type_)) for name in names]

    def typed_fields(self, type_: s.Type, names: list[Token]) -> list[s.Member]:
        return self.fields(names, type_)

    def names(self, *names: Token) -> list[Token]:
        return list(names)
