"""What the C programs of `c-memory` and `storage-class` are built from, and how they are shown."""

from collections.abc import Iterable
from typing import NamedTuple

from examgen.document import Listing
from examgen.generator.programs.building import Operand, binary, call, expression, fitted
from examgen.model.language import syntax as s
from examgen.model.language.braces.printer import FILE
from examgen.model.language.braces.printer.programs import FilePrinter
from examgen.model.native.c_file import CFile

INT, CHAR, SHORT, FLOAT, DOUBLE = s.INTEGER, s.Scalar("char"), s.Scalar("short"), s.Scalar("float"), s.Scalar("double")
INT_POINTER, STRING = s.PointerType(INT), s.PointerType(CHAR)


class Declared(NamedTuple):
    """A variable, with the first value that it gets where it stands."""

    variable: s.Variable
    value: s.Expression | None


Item = Declared | s.Constant | s.TypeDefinition | s.Forward | s.Routine | s.Statement
"""What may stand between braces, or in a file."""


def declare(name: str, type_: s.Type, value: Operand | None = None, static: bool = False) -> Declared:
    first = None if value is None else expression(value)
    return Declared(s.Variable(name, type_, True, first), None) if static else Declared(s.Variable(name, type_), first)


def array_of(element: s.Type, length: Operand) -> s.ArrayType:
    last = s.Number(length - 1) if isinstance(length, int) else binary(length, "-", 1)
    return s.ArrayType(((s.Number(0), last),), element)


def pointed(pointer: Operand) -> s.Dereference:
    return s.Dereference(expression(pointer))


def update(target: Operand, operator: str, value: Operand) -> s.Update:
    """`target += value`, and the like."""
    return s.Update(expression(target), operator, expression(value))


def choice(condition: s.Expression, if_true: Operand, if_false: Operand) -> s.Choice:
    return s.Choice(condition, expression(if_true), expression(if_false))


def returns(value: Operand) -> s.Return:
    return s.Return(expression(value))


def address(name: str) -> s.AddressOf:
    return s.AddressOf(s.Name(name))


def increment(target: Operand, operator: str = "+") -> s.Update:
    return s.Update(expression(target), operator, s.Number(1), gives_old=True)


def puts(text: s.String | str) -> s.Write:
    return s.Write((s.Formatted(s.Name(text), "%s") if isinstance(text, str) else text,))


def function(
    name: str, parameters: tuple[s.Parameter, ...], items: Iterable[Item], result: s.Type | None = None
) -> s.Routine:
    declarations: list[s.Declaration] = []
    body: list[s.Statement] = []
    for item in items:
        if isinstance(item, Declared):
            declarations.append(item.variable)
            if item.value or (name == FILE and not item.variable.static):
                body.append(s.Initialise(s.Name(item.variable.name), item.value))
        elif isinstance(item, s.Routine | s.Constant | s.TypeDefinition | s.Forward):
            declarations.append(item)
        else:
            body.append(item)
    return s.Routine(name, parameters, tuple(declarations), tuple(body), result)


def block(*items: Item) -> s.Block:
    return s.Block(function("block", (), items))


def main(*items: Item) -> s.Routine:
    return function("main", (), (*items, s.Return(s.Number(0))), INT)


def fitting(*items: Item, headers: Iterable[str] = (), compact: bool = False) -> CFile:
    """Raises `Unfit` if the program is too long for a paper or, if it is `compact`, for a short question."""
    start = [call("main") for each in items if type(each) is s.Routine and each.name == "main"]
    return CFile(fitted(FilePrinter().file(function(FILE, (), (*items, *start)), headers), compact))


def listing(text: str) -> Listing:
    return Listing(text, "c", numbered=True)
