"""The check `algol68`: the output by name or by need, from Algol 68 Genie.

The language has neither mode, so this is a separate implementation of both. Each argument becomes a thunk, a
`PROC REF INT`, which is called at each use and runs in the scope where it is written.
By need, the callee reaches each thunk through a routine of its own, which calls it once and keeps the value.
A probe that names a parameter to `watch` gets the values of its argument in the main program's call, and no output.
"""

from collections.abc import Sequence

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.models.rewriting import with_modes
from examgen.verify.tools.running import END, ToolFailed, each_output, in_batches, run_tool, scratch, values_in

NAME = "Algol 68 Genie"
COMMAND = ("a68g", "--no-warnings")
OPERATORS = {"<>": "/=", "div": "OVER", "mod": "MOD", "and": "ANDF", "or": "OREL"}
BATCH = 50
"""The time to read a program grows faster than its length."""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return answering(cases, in_batches(_together, cases, BATCH), lambda _, output: worked_out(values_in(output), NAME))


def _together(cases: Sequence[Case]) -> list[str]:
    programs = [Translator(with_modes(case), case.input.get("watch")).text() for case in cases]
    text = ";\n".join(f'{program};\nprint(("{END}", newline))' for program in programs)
    with scratch({"batch.a68": f"BEGIN\n{text}\nEND\n"}) as folder:
        return each_output(run_tool([*COMMAND, "batch.a68"], folder))


def _name(name: str) -> str:
    """In lower case, and with a prefix so that it hides nothing in the standard prelude."""
    return f"v{name.lower()}"


def _print(value: str) -> str:
    return f"print((whole({value}, 0), newline))"


def _keeper(name: str) -> str:
    """Declares a parameter that is passed by need, from its thunk, whose name has a `t` in front."""
    first_use = f"IF NOT has{name} THEN kept{name} := t{name}; has{name} := TRUE FI"
    return f"INT kept{name}; BOOL has{name} := FALSE; PROC {name} = REF INT: ({first_use}; kept{name}); "


class Translator:
    """Writes a tree as Algol 68."""

    def __init__(self, program: s.Routine, watch: str | None) -> None:
        self.program = program
        self.watched: s.Node | None = None
        if watch:
            call = next(
                node for each in program.body for node in s.walk(each) if isinstance(node, s.Call) and node.arguments
            )
            callee = next(each for each in program.routines if _name(each.name) == _name(s.name_of(call.callee)))
            self.watched = dict(zip([each.name for each in callee.parameters], call.arguments, strict=True)).get(watch)

    def text(self) -> str:
        return self.block(self.program)

    def block(self, routine: s.Routine) -> str:
        """A function keeps its result in `result`, and yields it last."""
        lines = [*map(self.declaration, routine.declarations), self.body(routine.body, routine)]
        return "(" + ";\n".join(["INT result", *lines, "result"] if routine.result else lines) + ")"

    def declaration(self, node: s.Declaration) -> str:
        match node:
            case s.Variable(name, s.Scalar("integer")):
                return f"INT {_name(name)}"
            case s.Variable(name, s.ArrayType(bounds, s.Scalar("integer"))):
                ranges = ", ".join(f"{self.expression(low)} : {self.expression(high)}" for low, high in bounds)
                return f"[{ranges}] INT {_name(name)}"
            case s.Routine(name, parameters, result=result):
                formals = ", ".join(f"PROC REF INT {'t' * (it.mode == 'need')}{_name(it.name)}" for it in parameters)
                keepers = "".join(_keeper(_name(each.name)) for each in parameters if each.mode == "need")
                heading = f"PROC {_name(name)} = {formals and f'({formals})'} {'INT' if result else 'VOID'}"
                return f"{heading}: ({keepers}{self.block(node)})"
        raise ToolFailed(Message("the declaration of {name} has no translation into Algol 68", name=node.name))

    def body(self, body: s.Body, routine: s.Routine) -> str:
        return ";\n".join(self.statement(each, routine) for each in body) or "SKIP"

    def statement(self, node: s.Statement, routine: s.Routine) -> str:
        text = self.expression
        match node:
            case s.Assign(s.Name(name), value) if routine.result and _name(name) == _name(routine.name):
                return f"result := {text(value)}"
            case s.Assign(target, value):
                return f"{text(target)} := {text(value)}"
            case s.Call():
                return text(node)
            case s.Write(items):
                values = [f"INT({text(each)})" for each in items if not isinstance(each, s.String)]
                return "; ".join(values if self.watched else map(_print, values)) or "SKIP"
            case s.If(condition, then, otherwise):
                return f"IF {text(condition)} THEN {self.body(then, routine)} ELSE {self.body(otherwise, routine)} FI"
            case s.While(condition, body):
                return f"WHILE {text(condition)} DO {self.body(body, routine)} OD"
        raise ToolFailed(Message("a {kind} statement has no translation into Algol 68", kind=type(node).__name__))

    def expression(self, node: s.Node) -> str:
        match node:
            case s.Number(value):
                return f"({value})"
            case s.Name(name):
                return _name(name)
            case s.Element(array, subscripts):
                return f"{_name(s.name_of(array))}[{', '.join(map(self.expression, subscripts))}]"
            case s.Binary(operator, left, right):
                return f"({self.expression(left)} {OPERATORS.get(operator, operator)} {self.expression(right)})"
            case s.Call(callee, arguments):
                return self.expression(callee) + (f"({', '.join(map(self.thunk, arguments))})" if arguments else "")
        raise ToolFailed(Message("a {kind} expression has no translation into Algol 68", kind=type(node).__name__))

    def thunk(self, argument: s.Expression) -> str:
        text = self.expression(argument)
        place = text if isinstance(argument, s.Name | s.Element) else f"(HEAP INT := {text})"
        if argument is self.watched:
            place = f"(REF INT place = {place}; {_print('place')}; place)"
        return f"REF INT: {place}"
