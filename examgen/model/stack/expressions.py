"""The half of the compiler that emits instructions, and turns expressions and calls into them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from examgen.model.language import syntax as s
from examgen.model.stack import instructions as i
from examgen.model.stack.arithmetic import OPERATORS
from examgen.model.stack.layout import Layouts
from examgen.model.stack.memory import Closure
from examgen.model.stack.passing import Passing
from examgen.model.stack.scope import Access

Operation = Callable[[Any, Any], None]
Instruction = tuple[Operation, Any, s.Node]
"""An operation, its operand, and what it was compiled from."""


class ExpressionCompiler:
    def __init__(self, layouts: Layouts) -> None:
        self.layouts, self.resolution, self.uses = layouts, layouts.resolution, layouts.resolution.uses
        self.source = self.resolution.source
        self.is_c = self.source.notation == "c"
        self.code: list[Instruction] = []

    def emit(self, node: s.Node, operation: Operation, operand: Any = None) -> None:
        self.code.append((operation, operand, node))

    def jump_ahead(self, node: s.Node, operation: Operation) -> int:
        """Emits a jump whose target `land` will fill in."""
        self.emit(node, operation)
        return len(self.code) - 1

    def land(self, jump: int) -> None:
        operation, _, node = self.code[jump]
        self.code[jump] = operation, len(self.code), node

    @contextmanager
    def skipped(self, node: s.Node, operation: Operation) -> Iterator[None]:
        """Emits a jump over the code that the `with` block emits."""
        jump = self.jump_ahead(node, operation)
        yield
        self.land(jump)

    def choose(self, condition: s.Expression, then: Callable[[], None], otherwise: Callable[[], None]) -> None:
        self.value(condition)
        to_otherwise = self.jump_ahead(condition, i.jump_unless)
        then()
        to_end = self.jump_ahead(condition, i.jump)
        self.land(to_otherwise)
        otherwise()
        self.land(to_end)

    def value(self, node: s.Expression, wanted: s.Type | None = None) -> None:
        """Code that leaves the expression's value. A routine is called, unless a routine is what is wanted."""
        match node:
            case s.Name() | s.Element():
                self.named_value(node, wanted)
            case s.Number() | s.Truth():
                self.emit(node, i.push, node.value)
            case s.Binary(operator, left, right) if operator in OPERATORS:
                self.value(left)
                self.value(right)
                self.emit(node, i.operate, OPERATORS[operator])
            case s.Binary("and", left, right):
                self.choose(left, lambda: self.converted(right, s.BOOLEAN), lambda: self.emit(node, i.push, False))
            case s.Binary(_, left, right):
                self.choose(left, lambda: self.emit(node, i.push, True), lambda: self.converted(right, s.BOOLEAN))
            case s.Unary("not", operand):
                self.value(operand)
                self.emit(node, i.negate)
            case s.Unary(_, operand):
                self.emit(node, i.push, 0)
                self.value(operand)
                self.emit(node, i.operate, OPERATORS["-"])
            case s.Call(callee, arguments):
                self.call(node, callee, arguments)
                self.emit(node, i.take_result, s.name_of(callee))
            case s.Choice(condition, then, otherwise):
                self.choose(condition, lambda: self.value(then), lambda: self.value(otherwise))
            case s.Update(target, operator, value, gives_old):
                self.place(target)
                self.value(value)
                self.emit(node, i.update, (operator and OPERATORS[operator], _kind(self.type_of(target)), gives_old))

    def converted(self, node: s.Expression, wanted: s.Type | None) -> None:
        """Code that leaves the value as the wanted type holds it. Only C mixes numbers and truth values."""
        self.value(node, wanted)
        if self.is_c and isinstance(wanted, s.Scalar):
            self.emit(node, i.convert, _kind(wanted))

    def named_value(self, node: s.Name | s.Element, wanted: s.Type | None) -> None:
        if type(wanted) is s.Signature:
            self.routine_value(node)
        elif self.is_variable(node):
            self.place(node)
            self.emit(node, i.load, list if type(wanted) is s.ArrayType else int)
        elif isinstance(self.resolution.meaning(node), s.Constant):
            self.emit(node, i.push, self.layouts.constant(node))
        else:
            self.call(node, node, ())
            self.emit(node, i.take_result, s.name_of(node))

    def routine_value(self, node: s.Name | s.Element) -> None:
        if callee := self.callee(node):
            self.emit(node, i.close, callee)
        else:
            self.place(node)
            self.emit(node, i.load, Closure)

    def place(self, node: s.Name | s.Element) -> None:
        """Code that leaves the place of a variable, an element or a function's result."""
        if not isinstance(node, s.Name):
            self.place(node.array)
            for subscript in node.subscripts:
                self.value(subscript)
            self.emit(node, i.index, len(node.subscripts))
        elif (use := self.uses.get(node)) is None:
            self.emit(node, i.locate, Access(node, self.source.fold(node.name), 0, None))
        elif type(use.declaration) is s.Routine:
            self.emit(node, i.locate_result, use.hops - 1)
        else:
            self.emit(node, i.locate, Access(node, use.key, use.hops, self.layouts.slots[use.declaration]))

    # Calls

    def call(self, node: s.Node, name: s.Name | s.Element, arguments: tuple[s.Expression, ...]) -> None:
        if callee := self.callee(name):
            self.arguments(arguments, callee.layout.routine.parameters)
            self.emit(node, i.call, callee)
        else:
            signature = self.type_of(name)
            unknown = (s.Parameter(""),) * len(arguments)
            self.routine_value(name)
            modes = self.arguments(arguments, signature.parameters if isinstance(signature, s.Signature) else unknown)
            self.emit(node, i.call_passed, modes)

    def callee(self, name: s.Name | s.Element) -> i.Callee | None:
        """The routine that the name declares, with d = na - nb + 1."""
        routine = self.resolution.meaning(name)
        if not (isinstance(name, s.Name) and isinstance(routine, s.Routine)):
            return None
        na, nb = self.resolution.depth[self.uses[name].user], self.resolution.depth[routine]
        return i.Callee(self.layouts[routine], na - nb + 1)

    def arguments(self, given: tuple[s.Expression, ...], parameters: tuple[s.Parameter, ...]) -> tuple[Passing, ...]:
        """Code that prepares each argument as its mode needs it. Gives those modes."""
        modes = tuple([self.layouts.passing(parameter) for parameter in parameters])
        for argument, parameter, mode in zip(given, parameters, modes, strict=True):
            for needed in mode.takes:
                if needed == "value":
                    self.converted(argument, self.resolution.type(parameter.type))
                elif needed == "place":
                    self.argument_place(argument, assignable=True)
                else:
                    with self.skipped(argument, i.thunk):
                        self.argument_place(argument, assignable=False)
                        self.emit(argument, i.end_thunk)
        return modes

    def argument_place(self, argument: s.Expression, assignable: bool) -> None:
        if isinstance(argument, s.Name | s.Element) and self.is_variable(argument):
            self.place(argument)
        else:
            self.value(argument)
            self.emit(argument, i.temporary, assignable)

    # What names mean

    def is_variable(self, node: s.Name | s.Element) -> bool:
        """Whether the node stands for data, rather than for a constant or a routine."""
        meaning = self.resolution.meaning(node)
        if type(meaning) in (s.Constant, s.Routine):
            return False
        return getattr(meaning, "type", None) is s.INTEGER or type(self.type_of(node)) is not s.Signature

    def type_of(self, node: s.Name | s.Element) -> s.Type | None:
        """The declared type of a variable or an element, or of a function's result."""
        meaning = self.resolution.meaning(node if isinstance(node, s.Name) else node.array)
        declared: s.Type | None = getattr(meaning, "type", None) or getattr(meaning, "result", None)
        if declared is None or declared is s.INTEGER:
            return declared
        type_ = self.resolution.type(declared)
        while isinstance(node, s.Element) and isinstance(type_, s.ArrayType):
            type_ = self.resolution.type(type_.element)
        return type_


def _kind(type_: s.Type | None) -> type[int]:
    return bool if isinstance(type_, s.Scalar) and type_.name == "boolean" else int
