"""Short ways to build a program and print it.

A string stands for a name and an integer for a number, each as a fresh node.
"""

from examgen.exam import Stop
from examgen.generator.kind import Unfit
from examgen.model.language import syntax as s
from examgen.model.language.notations import print_program
from examgen.model.language.source import Notation, Source

Operand = s.Expression | str | int

MAX_LINES = 50


def expression(operand: Operand) -> s.Expression:
    if isinstance(operand, str):
        return s.Name(operand)
    return s.Number(operand) if isinstance(operand, int) else operand


def binary(left: Operand, operator: str, right: Operand) -> s.Binary:
    return s.Binary(operator, expression(left), expression(right))


def element(array: str, *subscripts: Operand) -> s.Element:
    return s.Element(s.Name(array), tuple(map(expression, subscripts)))


def assign(target: str | s.Element, value: Operand) -> s.Assign:
    return s.Assign(s.Name(target) if isinstance(target, str) else target, expression(value))


def call(routine: str, *arguments: Operand) -> s.Call:
    return s.Call(s.Name(routine), tuple(map(expression, arguments)))


def writeln(*values: Operand) -> s.Write:
    return s.Write(tuple(map(expression, values)))


def array(*bounds: tuple[Operand, Operand], of: s.Type = s.INTEGER) -> s.ArrayType:
    return s.ArrayType(tuple((expression(lower), expression(upper)) for lower, upper in bounds), of)


def printed(program: s.Routine, notation: Notation) -> Source:
    """The program in a notation. Raises `Unfit` if it is too long for a paper."""
    source = print_program(program, notation)
    if source.text.count("\n") >= MAX_LINES:
        raise Unfit(f"the program has more than {MAX_LINES} lines")
    return source


def printed_with_stop(program: s.Routine, stop: s.Statement, notation: Notation, hit: int = 1) -> tuple[Source, Stop]:
    source = printed(program, notation)
    return source, Stop(source.line(stop), hit)
