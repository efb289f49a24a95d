"""Pascal text as a syntax tree. Each method builds the rule of the same name in `grammar.lark`."""

from pathlib import Path
from typing import Any, NamedTuple

from lark import Token

from examgen.model.language import syntax as s
from examgen.model.language.reading import Reader
from examgen.model.language.source import Source

SCALARS = {"integer": s.INTEGER, "longint": s.INTEGER, "boolean": s.BOOLEAN, "int64": s.Scalar("int64")}
Declarations = tuple[s.Declaration, ...]


def read_pascal(text: str, file: str = "program") -> Source:
    return PascalReader(text, file).read()


class Heading(NamedTuple):
    name: Token
    is_function: bool
    parameters: tuple[s.Parameter, ...]
    result: s.Type | None


class Definition(NamedTuple):
    """A routine as written, with no block if it is only announced."""

    heading: Heading
    block: tuple[Declarations, s.Body] | None


class PascalReader(Reader):
    grammar = Path(__file__).with_name("grammar.lark")
    notation = "pascal"

    def stray(self, char: str) -> str:
        causes = {"{": "this comment is never closed.", "/": "there are only integers here: divide with 'div'."}
        return causes.get(char) or super().stray(char)

    # Declarations

    def start(self, name: Token, files: None, block: tuple[Declarations, s.Body]) -> s.Routine:
        return s.Routine(str(name), (), *block)

    def files(self, *names: Token) -> None:
        """The files in a program's heading play no part."""

    def block(self, declarations: Declarations, body: s.Body) -> tuple[Declarations, s.Body]:
        return declarations, body

    def declarations(self, *sections: list[s.Declaration] | Definition) -> Declarations:
        declared: list[s.Declaration] = []
        announced: dict[str, Heading] = {}
        for section in sections:
            if isinstance(section, list):
                declared += section
            elif section.block is None:
                announced[section.heading.name.lower()] = section.heading
                declared.append(self.at(section.heading.name, s.Forward(str(section.heading.name))))
            else:
                name = section.heading.name
                signature = self.signature(self.agreed(section.heading, announced.pop(name.lower(), None)))
                routine = s.Routine(str(name), signature.parameters, *section.block, signature.result)
                declared.append(self.at(name, routine))
        for heading in announced.values():
            raise self.error(heading.name, f"{heading.name} is declared forward, but its body never follows.")
        return tuple(declared)

    def agreed(self, heading: Heading, announced: Heading | None) -> Heading:
        """A routine's heading. After `forward`, it may be left out or repeated, but not changed."""
        if announced is None:
            return heading
        shortened = not heading.parameters and heading.result is None
        if heading.is_function != announced.is_function or not (shortened or _same(heading[2:], announced[2:])):
            raise self.error(heading.name, f"this heading differs from the forward one on line {announced.name.line}.")
        return announced

    def signature(self, heading: Heading) -> s.Signature:
        if heading.is_function != (heading.result is not None):
            cause = "needs a result type" if heading.is_function else "is a procedure, so it has no result type"
            raise self.error(heading.name, f"{heading.name} {cause}.")
        return s.Signature(heading.parameters, heading.result)

    def constants(self, *constants: s.Constant) -> list[s.Constant]:
        return list(constants)

    def constant(self, name: Token, value: s.Expression) -> s.Constant:
        return s.Constant(str(name), value)

    def types(self, *definitions: s.TypeDefinition) -> list[s.TypeDefinition]:
        return list(definitions)

    def type_definition(self, name: Token, type_: s.Type) -> s.TypeDefinition:
        return s.TypeDefinition(str(name), type_)

    def variables(self, *groups: list[s.Variable]) -> list[s.Variable]:
        return [variable for group in groups for variable in group]

    def variable_group(self, names: list[Token], type_: s.Type) -> list[s.Variable]:
        return [self.at(name, s.Variable(str(name), type_)) for name in names]

    def names(self, *names: Token) -> list[Token]:
        return list(names)

    def routine(self, heading: Heading, block: tuple[Declarations, s.Body]) -> Definition:
        return Definition(heading, block)

    def forward(self, heading: Heading) -> Definition:
        return Definition(heading, None)

    def heading(
        self, word: Token, name: Token, parameters: tuple[s.Parameter, ...] | None, result: s.Type | None
    ) -> Heading:
        return Heading(name, word.type == "FUNCTION", parameters or (), result)

    def parameters(self, *groups: list[s.Parameter]) -> tuple[s.Parameter, ...]:
        return tuple(parameter for group in groups for parameter in group)

    def parameter_group(self, var: Token | None, names: list[Token], type_: s.Type) -> list[s.Parameter]:
        return [self.at(name, s.Parameter(str(name), type_, "reference" if var else None)) for name in names]

    def routine_parameter(self, heading: Heading) -> list[s.Parameter]:
        return [self.at(heading.name, s.Parameter(str(heading.name), self.signature(heading)))]

    def named_type(self, name: Token) -> s.Type:
        return SCALARS.get(name.lower()) or s.Name(str(name))

    def array_type(self, *pieces: Any) -> s.ArrayType:
        *bounds, element = pieces
        return s.ArrayType(tuple(bounds), element)

    def bounds(self, low: s.Expression, high: s.Expression) -> tuple[s.Expression, s.Expression]:
        return low, high

    # Statements. Each gives a body, since an empty or a compound statement is not one node.

    def compound(self, body: s.Body) -> s.Body:
        return body

    def statements(self, *bodies: s.Body) -> s.Body:
        return tuple(statement for body in bodies for statement in body)

    def assign(self, target: s.Name | s.Element, value: s.Expression) -> s.Body:
        return (s.Assign(target, value),)

    def call_statement(self, callee: s.Name, arguments: tuple[s.Expression, ...] | None) -> s.Body:
        return (s.Call(callee, arguments or ()),)

    def if_(self, condition: s.Expression, then: s.Body, otherwise: s.Body | None) -> s.Body:
        return (s.If(condition, then, otherwise or ()),)

    def while_(self, condition: s.Expression, body: s.Body) -> s.Body:
        return (s.While(condition, body),)

    def repeat(self, body: s.Body, until: s.Expression) -> s.Body:
        return (s.Repeat(body, until),)

    def for_(self, counter: s.Name, first: s.Expression, way: Token, last: s.Expression, body: s.Body) -> s.Body:
        return (s.For(counter, first, last, body, way.type == "DOWNTO"),)

    def write(self, word: Token, *items: s.Expression | s.String | s.Padded) -> s.Body:
        return (s.Write(items, word.type == "WRITELN"),)

    def padded(self, item: s.Expression | s.String, width: s.Expression) -> s.Padded:
        return s.Padded(item, width)

    def string(self, quoted: Token) -> s.String:
        return s.String(quoted[1:-1].replace("''", "'"))

    # Expressions

    def binary(self, left: s.Expression, operator: Token, right: s.Expression) -> s.Binary:
        return self.at(operator, s.Binary(operator.lower(), left, right))

    def operator(self, token: Token) -> Token:
        return token

    comparing = adding = multiplying = operator

    def negative(self, operand: s.Expression) -> s.Expression:
        if isinstance(operand, s.Number) and operand.value > 0:
            return s.Number(-operand.value)
        return s.Unary("-", operand)

    def not_(self, operand: s.Expression) -> s.Unary:
        return s.Unary("not", operand)

    def true(self) -> s.Truth:
        return s.Truth(True)

    def false(self) -> s.Truth:
        return s.Truth(False)

    def call(self, callee: s.Name, arguments: tuple[s.Expression, ...]) -> s.Call:
        return s.Call(callee, arguments)

    def arguments(self, *arguments: s.Expression) -> tuple[s.Expression, ...]:
        return arguments

    def element(self, array: s.Name | s.Element, *subscripts: s.Expression) -> s.Element:
        if isinstance(array, s.Element):
            return s.Element(array.array, array.subscripts + subscripts)
        return s.Element(array, subscripts)


def _same(first: object, second: object) -> bool:
    return repr(first).lower() == repr(second).lower()
