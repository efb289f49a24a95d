"""Pascal's data and parameters. Each method builds the rule of the same name in `grammar.lark`."""

from typing import NamedTuple

from lark import Token

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.model.language.pascal.type_rules import Ranges, Types
from examgen.model.language.pascal.words import MODES


class Data(NamedTuple):
    """Declarations, and the assignments that give variables their first values."""

    declared: list[s.Declaration]
    initial: s.Body = ()
    may_specify: bool = False
    """Whether it is ALGOL's `integer x`, which gives the type of a parameter if there is one of that name."""


class Declarator(NamedTuple):
    name: Token
    ranges: Ranges | None = None
    value: s.Expression | None = None


class Formal(NamedTuple):
    """A parameter as written. An array with no bounds, or a routine with no parameter list, is only partly typed."""

    name: Token
    type: s.Type | None = None
    mode: s.Mode | None = None


class Declarations:
    def __init__(self, types: Types, inferred: dict[tuple[int, int], s.Type]) -> None:
        self.error, self.at, self.beside = types.error, types.at, types.beside
        self.type_rules, self.expressions, self.scopes = types, types.expressions, types.scopes
        self.untyped: set[s.Node] = set()
        """The variables, parameters and functions whose types are not written, or only in part."""
        self.inferred = inferred
        """Their types, by their positions, once they are known."""

    def inferred_for(self, name: Token) -> s.Type | None:
        return self.inferred.get((name.line or 0, name.column or 0))

    def with_enumerated(self, declared: list[s.Declaration]) -> list[s.Declaration]:
        """The declarations, after the constants of the enumerations in them."""
        declared, self.type_rules.enumerated = [*self.type_rules.enumerated, *declared], []
        return declared

    def constants(self, word: Token, *constants: s.Constant) -> Data:
        return Data(self.with_enumerated(list(constants)))

    def constant(self, name: Token, type_: s.Type | None, value: s.Expression) -> s.Constant:
        scalar = self.scopes.resolved(type_)
        if type_ and not isinstance(scalar, s.Scalar):
            raise self.error(name, Message("a constant is a number, a Boolean, a character or a string."))
        if isinstance(scalar, s.Scalar) and scalar.name in ("double", "float"):
            value = self.beside(value, s.Real(value.value) if isinstance(value, s.Number) else s.Cast(scalar, value))
        self.scopes.declare(name, scalar or self.scopes.type_of(value), self.scopes.ordinal(value))
        return s.Constant(str(name), value)

    def types(self, *definitions: s.TypeDefinition) -> Data:
        return Data(self.with_enumerated(list(definitions)))

    def type_definition(self, name: Token, type_: s.Type) -> s.TypeDefinition:
        if isinstance(type_, s.RecordType):
            type_ = self.beside(type_, s.RecordType(str(name), type_.fields))
        self.scopes.define(str(name), type_)
        return s.TypeDefinition(str(name), type_)

    def variables(self, listed: list[Declarator], type_: s.Type | None, value: s.Expression | None = None) -> Data:
        if value and len(listed) > 1:
            cause = Message("is this the first value of every name, or of the last? Declare them apart.")
            raise self.error(value, cause)
        declared: list[s.Declaration] = []
        initial = []
        for name, ranges, own_value in listed:
            if own_value and value:
                raise self.error(value, Message("{name} is given two first values.", name=name))
            declared.append(self.variable(name, s.ArrayType(ranges, type_ or s.INTEGER) if ranges else type_))
            if first := own_value or value:
                initial.append(self.at(name, s.Assign(self.expressions.name(name), first)))
        return Data(self.with_enumerated(declared), tuple(initial))

    def variable(self, name: Token, type_: s.Type | None) -> s.Variable:
        variable = self.at(name, s.Variable(str(name), type_ or self.inferred_for(name) or s.INTEGER))
        self.scopes.declare(name, variable.type)
        if not type_:
            self.untyped.add(variable)
        return variable

    def typed_variables(self, type_: s.Type, listed: list[Declarator]) -> Data:
        return self.variables(listed, type_)._replace(may_specify=True)

    def arrays(self, element: s.Type | None, listed: list[Declarator]) -> Data:
        """In `array A, B[1:10]`, the bounds are those of both."""
        declared: list[s.Declaration] = []
        type_ = s.ArrayType((), element or s.INTEGER)
        for name, ranges, value in reversed(listed):
            if value:
                raise self.error(value, Message("an array's elements must be set one by one."))
            type_ = s.ArrayType(ranges, type_.element) if ranges else type_
            declared.append(self.variable(name, type_))
        return Data(declared[::-1], may_specify=True)

    def declarators(self, *listed: Declarator) -> list[Declarator]:
        return list(listed)

    def declarator(self, name: Token, ranges: Ranges | None, value: s.Expression | None) -> Declarator:
        return Declarator(name, ranges, value)

    # Parameters

    def parameters(self, *groups: list[Formal] | Token) -> tuple[Formal, ...]:
        return tuple(formal for group in groups if isinstance(group, list) for formal in group)

    def parameter_group(self, *written: tuple[Formal, Formal | None]) -> list[Formal]:
        """In `var x, y: integer` and in `x, y: in out integer`, the mode and the type are those of both."""
        group: list[Formal] = []
        run: list[Formal] = []
        for formal, shared in written:
            if formal.mode or formal.type:
                group += self.unshared(run)
                run = []
            run.append(formal)
            if shared:
                group += [Formal(each.name, shared.type, shared.mode or run[0].mode) for each in run]
                run = []
        return group + self.unshared(run)

    def unshared(self, run: list[Formal]) -> list[Formal]:
        if len(run) > 1 and run[0].mode:
            first, second = run[0].name, run[1].name
            cause = Message(
                "is {second} passed like {first}? Give it a mode word, or put ';' before it.",
                second=second,
                first=first,
            )
            raise self.error(second, cause)
        return run

    def parameter(
        self, mode: s.Mode | None, type_: s.Type | None, name: Token, late_mode: s.Mode | None, late_type: s.Type | None
    ) -> tuple[Formal, Formal | None]:
        """What stands up to the name, and what follows a colon."""
        if mode and late_mode:
            raise self.error(name, Message("{name} is given two modes.", name=name))
        if type_ and late_type:
            raise self.error(name, Message("{name} is given two types.", name=name))
        return Formal(name, type_, mode), Formal(name, late_type, late_mode) if late_type else None

    def modes(self, *words: Token) -> s.Mode | None:
        phrase = " ".join(words).lower().replace("const", "value")
        if words and phrase not in MODES:
            raise self.error(words[0], Message("'{phrase}' is not a way of passing a parameter.", phrase=phrase))
        return MODES.get(phrase)
