"""A resolved program as a list of instructions."""

from itertools import chain, takewhile

from msgspec import Struct

from examgen.model.language import syntax as s
from examgen.model.language.resolver import Resolution
from examgen.model.language.source import Source
from examgen.model.stack import instructions as i
from examgen.model.stack.arithmetic import OPERATORS
from examgen.model.stack.convention import STANDARD, Convention
from examgen.model.stack.expressions import ExpressionCompiler, Instruction
from examgen.model.stack.layout import Layout, Layouts
from examgen.model.stack.rules import USUAL, Rules


class Program(Struct, frozen=True, eq=False):
    source: Source
    resolution: Resolution
    layouts: Layouts
    code: list[Instruction]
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


class Compiler(ExpressionCompiler):
    """Adds routines and statements."""

    def __init__(self, layouts: Layouts) -> None:
        super().__init__(layouts)
        self.open: list[Exits] = []
        self.program = Program(self.source, self.resolution, layouts, self.code, {})
        self.emit(self.source.program, i.start, layouts[self.source.program])
        for layout in layouts.values():
            if layout.routine not in self.resolution.blocks:
                self.routine(layout)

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
            if type(item) is s.Padded:
                self.value(item.width)
            self.emit(node, i.write, type(item) is s.Padded)
        if node.newline:
            self.emit(node, i.push, "\n")
            self.emit(node, i.write, False)

    def written(self, node: s.Write, item: s.Expression | s.String | s.Padded) -> None:
        written = item.item if isinstance(item, s.Padded) else item
        if isinstance(written, s.String):
            self.emit(node, i.push, written.text)
        else:
            self.converted(written, s.INTEGER)
