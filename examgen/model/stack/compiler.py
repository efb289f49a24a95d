"""A resolved program as a list of instructions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, takewhile
from typing import Any

from msgspec import Struct

from examgen.model.language import syntax as s
from examgen.model.language.resolver import Resolution
from examgen.model.language.source import Source
from examgen.model.stack import instructions as i
from examgen.model.stack.arithmetic import OPERATORS
from examgen.model.stack.convention import STANDARD, Convention
from examgen.model.stack.layout import Layout, Layouts
from examgen.model.stack.memory import Closure
from examgen.model.stack.passing import Passing
from examgen.model.stack.rules import USUAL, Rules
from examgen.model.stack.scope import Access

Operation = Callable[[Any, Any], None]


class Program(Struct, frozen=True, eq=False):
    source: Source
    resolution: Resolution
    layouts: Layouts
    code: list[tuple[Operation, Any]]
    nodes: list[s.Node]
    """What each instruction was compiled from."""
    starts: dict[Layout, int]


def compile_program(source: Source | Resolution, convention: Convention = STANDARD, rules: Rules = USUAL) -> Program:
    """The program, ready to run. Pass its resolution instead where one is at hand."""
    resolution = source if isinstance(source, Resolution) else Resolution(source, rules.scope.is_dynamic)
    return Compiler(Layouts(resolution, convention, rules)).program


class Exits(Struct):
    """A routine, a block or a loop that is being compiled, with the jumps out of it that have yet to land."""

    of: s.Routine | s.Statement
    to_end: list[int] = []
    to_step: list[int] = []


class Compiler:
    def __init__(self, layouts: Layouts) -> None:
        self.layouts, self.resolution, self.uses = layouts, layouts.resolution, layouts.resolution.uses
        self.source = self.resolution.source
        self.is_c = self.source.notation == "c"
        self.open: list[Exits] = []
        self.code: list[tuple[Operation, Any]] = []
        self.nodes: list[s.Node] = []
        self.program = Program(self.source, self.resolution, layouts, self.code, self.nodes, {})
        self.emit(self.source.program, i.start, layouts[self.source.program])
        for layout in layouts.values():
            if layout.routine not in self.resolution.blocks:
                self.routine(layout)

    def emit(self, node: s.Node, operation: Operation, operand: Any = None) -> None:
        self.code.append((operation, operand))
        self.nodes.append(node)

    def jump_ahead(self, node: s.Node, operation: Operation) -> int:
        """Emits a jump whose target `land` will fill in."""
        self.emit(node, operation)
        return len(self.code) - 1

    def land(self, jump: int) -> None:
        self.code[jump] = self.code[jump][0], len(self.code)

    @contextmanager
    def skipped(self, node: s.Node, operation: Operation) -> Iterator[None]:
        """Emits a jump over the code that the `with` block emits."""
        jump = self.jump_ahead(node, operation)
        yield
        self.land(jump)

    def routine(self, layout: Layout) -> None:
        self.program.starts[layout] = len(self.code)
        for slot in layout.variables:
            if slot.shape.is_semi_dynamic:
                assert isinstance(slot.declaration, s.Variable)
                self.bounds(slot.declaration.type)
                self.emit(slot.declaration, i.allocate, slot)
        self.open.append(Exits(layout.routine))
        self.body(layout.routine.body)
        self.close()
        for slot in layout.parameters if self.layouts.rules.copy_left_to_right else reversed(layout.parameters):
            if slot.passing.copies_back:
                self.emit(slot.declaration, i.locate_argument, slot)
                self.emit(slot.declaration, i.copy_back, slot)
        self.emit(layout.routine, i.return_ if layout.depth else i.halt, layout.result)

    def bounds(self, type_: s.Type) -> None:
        while isinstance(array := self.resolution.type(type_), s.ArrayType):
            for lower, upper in array.bounds:
                self.value(lower)
                self.value(upper)
            type_ = array.element

    # Statements

    def body(self, body: s.Body) -> None:
        for statement in body:
            self.emit(statement, i.reach, statement)
            self.statement(statement)

    def statement(self, node: s.Statement) -> None:
        top = len(self.code)
        match node:
            case s.Assign(target, value):
                self.place(target)
                self.converted(value, self.type_of(target))
                self.emit(node, i.store)
            case s.Call(callee, arguments):
                self.call(node, callee, arguments)
                self.emit(node, i.discard)
            case s.Write():
                self.write(node)
            case s.If(condition, then, otherwise):
                self.choose(condition, lambda: self.body(then), lambda: self.body(otherwise))
            case s.While(condition, body) | s.Loop(condition, body):
                self.value(condition)
                with self.skipped(node, i.jump_unless):
                    self.loop_body(node, body)
                    self.body(node.step if isinstance(node, s.Loop) else ())
                    self.emit(node, i.jump, top)
                self.close()
            case s.Repeat(body, until):
                self.loop_body(node, body)
                self.value(until)
                self.emit(node, i.jump_unless, top)
                self.close()
            case s.For() if self.is_c:
                self.c_for_loop(node)
            case s.For():
                self.for_loop(node)
            case s.Block(routine):
                self.emit(node, i.call, i.Callee(self.layouts[routine], 0))
                self.emit(node, i.discard)
                with self.skipped(node, i.jump):
                    self.routine(self.layouts[routine])
            case s.Return(value):
                if value:
                    self.set_result(node, value)
                self.unwind(node, self.open[0]).to_end.append(self.jump_ahead(node, i.jump))
            case s.Break() | s.Continue():
                loop = self.unwind(node, next(each for each in self.open[::-1] if not isinstance(each.of, s.Routine)))
                (loop.to_end if isinstance(node, s.Break) else loop.to_step).append(self.jump_ahead(node, i.jump))
            case s.Update():
                self.value(node)
                self.emit(node, i.discard)
            case s.Fill(array, rows):
                self.place(array)
                for value in chain(*rows):
                    self.converted(value, self.type_of(s.Element(array, ())))
                self.emit(node, i.fill, [len(row) for row in rows])

    def loop_body(self, loop: s.Statement, body: s.Body) -> None:
        """Opens a loop, which its caller must `close` where a `break` goes on."""
        self.open.append(Exits(loop))
        self.body(body)
        for jump in self.open[-1].to_step:
            self.land(jump)

    def close(self) -> None:
        for jump in self.open.pop().to_end:
            self.land(jump)

    def unwind(self, node: s.Statement, target: Exits) -> Exits:
        """Code that takes off the frames of the blocks, and the last values of the `for` loops, inside the target."""
        for each in takewhile(lambda each: each is not target, reversed(self.open)):
            if isinstance(each.of, s.Routine):
                self.emit(node, i.leave_block)
            elif isinstance(each.of, s.For) and not self.is_c:
                self.emit(node, i.discard)
        return target

    def set_result(self, node: s.Return, value: s.Expression) -> None:
        function, *blocks = [each.of for each in self.open if isinstance(each.of, s.Routine)]
        self.emit(node, i.locate_result, len(blocks))
        self.converted(value, function.result and self.resolution.type(function.result))
        self.emit(node, i.store)

    def choose(self, condition: s.Expression, then: Callable[[], None], otherwise: Callable[[], None]) -> None:
        self.value(condition)
        to_otherwise = self.jump_ahead(condition, i.jump_unless)
        then()
        to_end = self.jump_ahead(condition, i.jump)
        self.land(to_otherwise)
        otherwise()
        self.land(to_end)

    def for_loop(self, loop: s.For) -> None:
        """The last value is worked out once, and waits among the operands, under the counter's next value."""
        step = -1 if loop.down else 1
        self.value(loop.first)
        self.value(loop.last)
        self.emit(loop, i.swap)
        top = len(self.code)
        self.emit(loop, i.in_range, step)
        with self.skipped(loop, i.jump_unless):
            self.set_counter(loop)
            self.loop_body(loop, loop.body)
            self.place(loop.counter)
            self.emit(loop, i.load, int)
            self.emit(loop, i.advance, step)
            self.emit(loop, i.jump, top)
        if self.source.notation == "javascript":
            self.set_counter(loop)  # A function made in the loop sees the value that ended it.
        else:
            self.emit(loop, i.discard)
        self.close()
        self.emit(loop, i.discard)

    def c_for_loop(self, loop: s.For) -> None:
        """C works out the last value anew each time, and leaves the counter one step past it."""
        self.place(loop.counter)
        self.converted(loop.first, s.INTEGER)
        self.emit(loop, i.store)
        top = len(self.code)
        self.value(loop.counter)
        self.value(loop.last)
        self.emit(loop, i.operate, OPERATORS[">=" if loop.down else "<="])
        with self.skipped(loop, i.jump_unless):
            self.loop_body(loop, loop.body)
            self.place(loop.counter)
            self.emit(loop, i.push, -1 if loop.down else 1)
            self.emit(loop, i.update, (OPERATORS["+"], int, False))
            self.emit(loop, i.discard)
            self.emit(loop, i.jump, top)
        self.close()

    def set_counter(self, loop: s.For) -> None:
        self.place(loop.counter)
        self.emit(loop, i.swap)
        self.emit(loop, i.store)

    def write(self, node: s.Write) -> None:
        """Pascal writes each item as it comes to it. `printf` has them all first, and a call among them may write."""
        ahead = self.is_c and any(isinstance(each, s.Call) for each in s.walk(node))
        if ahead:
            for item in node.items:
                self.written(node, item)
            self.emit(node, i.reverse, len(node.items))
        for item in node.items:
            if not ahead:
                self.written(node, item)
            if isinstance(item, s.Padded):
                self.value(item.width)
            self.emit(node, i.write, isinstance(item, s.Padded))
        if node.newline:
            self.emit(node, i.push, "\n")
            self.emit(node, i.write, False)

    def written(self, node: s.Write, item: s.Expression | s.String | s.Padded) -> None:
        written = item.item if isinstance(item, s.Padded) else item
        if isinstance(written, s.String):
            self.emit(node, i.push, written.text)
        else:
            self.converted(written, s.INTEGER)

    # Expressions

    def value(self, node: s.Expression, wanted: s.Type | None = None) -> None:
        """Code that leaves the expression's value. A routine is called, unless a routine is what is wanted."""
        match node:
            case s.Name() | s.Element():
                self.named_value(node, wanted)
            case s.Number(value) | s.Truth(value):
                self.emit(node, i.push, value)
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
        meaning = self.resolution.meaning(node)
        if isinstance(meaning, s.Constant):
            self.emit(node, i.push, self.layouts.constant(node))
        elif self.is_variable(node) and not isinstance(wanted, s.Signature):
            self.place(node)
            self.emit(node, i.load, list if isinstance(wanted, s.ArrayType) else int)
        elif isinstance(wanted, s.Signature):
            self.routine_value(node)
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
        if isinstance(node, s.Element):
            self.place(node.array)
            for subscript in node.subscripts:
                self.value(subscript)
            self.emit(node, i.index, len(node.subscripts))
        elif (use := self.uses.get(node)) is None:
            self.emit(node, i.locate, Access(node, self.source.fold(node.name), 0, None))
        elif isinstance(use.declaration, s.Routine):
            self.emit(node, i.locate_result, use.hops - 1)
        else:
            slot = self.layouts.slots[use.declaration]
            self.emit(node, i.locate, Access(node, self.source.fold(node.name), use.hops, slot))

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
        return not isinstance(meaning, s.Constant | s.Routine) and not isinstance(self.type_of(node), s.Signature)

    def type_of(self, node: s.Name | s.Element) -> s.Type | None:
        """The declared type of a variable or an element, or of a function's result."""
        match self.resolution.meaning(node if isinstance(node, s.Name) else node.array):
            case s.Variable(_, type_) | s.Parameter(_, type_) | s.Routine(result=type_) if type_:
                type_ = self.resolution.type(type_)
            case _:
                return None
        while isinstance(node, s.Element) and isinstance(type_, s.ArrayType):
            type_ = self.resolution.type(type_.element)
        return type_


def _kind(type_: s.Type | None) -> type[int]:
    return bool if isinstance(type_, s.Scalar) and type_.name == "boolean" else int
