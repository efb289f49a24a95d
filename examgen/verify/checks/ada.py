"""The check `ada`: the output by result or by value-result, from GNAT's own `out` and `in out` parameters.

Ada passes an integer by copy, and finds its address at the call. It leaves the order of copying back open. GNAT goes
from left to right, so the other order is had by reversing every list of parameters and of arguments.
"""

from collections.abc import Sequence

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.verify.cases import Case, Finding
from examgen.verify.models.rewriting import with_modes
from examgen.verify.tools.running import END, ToolFailed, build_and_run, each_output, findings, in_batches

NAME = "GNAT"
# Ada 2012 forbids passing one variable to two parameters that can be changed.
COMMAND = ("gnatmake", "-q", "-O0", "-gnat2005", "-gnatws")
MODES = {"result": "out", "value-result": "in out"}
OPERATORS = {"<>": "/=", "div": "/", "and": "and then", "or": "or else"}
OPENING = """with Ada.Text_IO; use Ada.Text_IO;
procedure Batch is
  procedure Show (Value : Integer) is begin Put_Line (Integer'Image (Value)); end;
begin"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return findings(NAME, in_batches(_together, cases))


def _together(cases: Sequence[Case]) -> list[str]:
    lines = [OPENING]
    for case in cases:
        ada, program = Translator(case.input["left-to-right"]), with_modes(case)
        lines += ["declare", ada.declaration(program), f'begin v_{program.name}; Put_Line("{END}"); end;']
    return each_output(build_and_run(COMMAND, "batch.adb", "\n".join([*lines, "end Batch;"])))


class Translator:
    """Writes a tree as Ada. Each name gets a prefix, so that none is a reserved word."""

    def __init__(self, left_to_right: bool) -> None:
        self.order = 1 if left_to_right else -1

    def listed(self, items: list[str], separator: str) -> str:
        return f"({separator.join(items[:: self.order])})" if items else ""

    def declaration(self, node: s.Declaration) -> str:
        match node:
            case s.Variable(name, s.Scalar("integer")):
                return f"v_{name} : Integer;"
            case s.Variable(name, s.ArrayType(bounds, s.Scalar("integer"))):
                ranges = ", ".join(f"{self.expression(low)} .. {self.expression(high)}" for low, high in bounds)
                return f"v_{name} : array (Integer range {ranges}) of Integer;"
            case s.Routine(name, parameters, declarations, body, None):
                formals = [
                    f"v_{each.name} : {MODES[each.mode]} Integer" if each.mode in MODES else f"in_{each.name} : Integer"
                    for each in parameters
                ]
                # An `in` parameter is a constant, but one that is passed by value is a variable.
                copies = [
                    f"v_{each.name} : Integer := in_{each.name};" for each in parameters if each.mode not in MODES
                ]
                heading = f"procedure v_{name}{self.listed(formals, '; ')} is"
                return "\n".join(
                    [heading, *copies, *map(self.declaration, declarations), "begin", self.body(body), "end;"]
                )
        raise ToolFailed(Message("the declaration of {name} has no translation into Ada", name=node.name))

    def body(self, body: s.Body) -> str:
        return "\n".join(map(self.statement, body)) or "null;"

    def statement(self, node: s.Statement) -> str:
        text = self.expression
        match node:
            case s.Assign(target, value):
                return f"{text(target)} := {text(value)};"
            case s.Call(callee, arguments):
                return f"{text(callee)}{self.listed(list(map(text, arguments)), ', ')};"
            case s.Write(items):
                numbers = [each for each in items if not isinstance(each, s.String)]
                return " ".join(f"Show({text(each)});" for each in numbers) or "null;"
            case s.If(condition, then, otherwise):
                return f"if {text(condition)} then {self.body(then)} else {self.body(otherwise)} end if;"
            case s.While(condition, body):
                return f"while {text(condition)} loop {self.body(body)} end loop;"
        raise ToolFailed(Message("a {kind} statement has no translation into Ada", kind=type(node).__name__))

    def expression(self, node: s.Node) -> str:
        match node:
            case s.Number(value):
                return f"({value})"
            case s.Name(name):
                return f"v_{name}"
            case s.Element(array, subscripts):
                return f"v_{s.name_of(array)}({', '.join(map(self.expression, subscripts))})"
            case s.Binary(operator, left, right):
                return f"({self.expression(left)} {OPERATORS.get(operator, operator)} {self.expression(right)})"
        raise ToolFailed(Message("a {kind} expression has no translation into Ada", kind=type(node).__name__))
