"""Short ways to build syntax trees. A string stands for a name and an integer for a number, each as a fresh node."""

from examgen.model.language import syntax as s

Operand = s.Expression | str | int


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
