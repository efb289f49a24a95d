"""A run of a small C program, in which each variable and each heap block has a lifetime."""

import operator
from collections import ChainMap
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from examgen.model.native import c_program as c

Region = Literal["code", "static", "stack", "heap"]
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, ">": operator.gt}


@dataclass(eq=False)
class Cell:
    """A variable or a heap block. A pointer's value is a cell, and `NULL` is 0."""

    name: str
    region: Region
    line: int
    """Where it is declared or allocated."""
    value: Any = 0
    ended: int | None = None
    """The line on which its life ended."""
    set_on: int = 0
    """The line that last assigned to it."""


Scope = ChainMap[str, Cell]


class Step(NamedTuple):
    """A number stored in a variable or, where there is no `target`, printed."""

    call: str
    target: str | None
    working: str
    """The expression, with the values of its variables."""
    value: int


class Run:
    """The program, run until `main` is about to return. A misconception overrides one method."""

    def __init__(self, program: c.Program) -> None:
        self.program = program
        self.statics: dict[c.Variable, Cell] = {}
        self.blocks: list[Cell] = []
        self.freed_through: dict[Cell, Cell] = {}
        """For each freed block, the pointer that was handed to `free`."""
        self.steps: list[Step] = []
        self._calls, self._line = ["main()"], 0
        self._globals: Scope = ChainMap()
        self._execute(tuple(program.globals), self._globals)
        self.scope = self._globals.new_child()
        """What `main` can name."""
        self._execute(program.functions["main"].body, self.scope)

    @property
    def output(self) -> list[int]:
        return [step.value for step in self.steps if step.target is None]

    def is_static(self, variable: c.Variable) -> bool:
        return self.program.is_static(variable)

    def declare(self, variable: c.Variable, scope: Scope) -> Cell:
        """The variable's cell. A static one is made and initialised only once."""
        if variable in self.statics:
            return self.statics[variable]
        cell = Cell(variable.name, "static" if self.is_static(variable) else "stack", self.program.line[variable])
        if cell.region == "static":
            self.statics[variable] = cell
        if variable.value is not None:
            self.store(cell, variable.value, scope)
        return cell

    def bind(self, parameter: c.Variable, argument: c.Expression, scope: Scope) -> Cell:
        """The parameter's cell, which holds a copy of the argument."""
        return Cell(parameter.name, "stack", self.program.line[parameter], self._value(argument, scope))

    def release(self, cell: Cell, line: int) -> None:
        """Control leaves the block that declares the cell."""
        if cell.region == "stack":
            cell.ended = line

    def store(self, cell: Cell, expression: c.Expression, scope: Scope) -> None:
        cell.set_on = self._line
        cell.value = self._noted(cell.name, expression, scope)

    def _noted(self, target: str | None, expression: c.Expression, scope: Scope) -> Any:
        value = self._value(expression, scope)
        if isinstance(value, int):
            working = c.spelled(self._filled(expression, scope))
            self.steps.append(Step(self._calls[-1], target, working, value))
        return value

    def _filled(self, expression: c.Expression, scope: Scope) -> c.Expression:
        if isinstance(expression, c.Binary):
            left, right = self._filled(expression.left, scope), self._filled(expression.right, scope)
            return c.Binary(left, expression.operator, right)
        return scope[expression].value if isinstance(expression, str) and expression in scope else expression

    def _execute(self, body: c.Body, scope: Scope) -> Any:
        """The value of the `return` that ends the statements, if one does."""
        for statement in body:
            self._line = self.program.line[statement]
            match statement:
                case c.Variable(name):
                    scope[name] = self.declare(statement, scope)
                case c.Assign(target, value):
                    self.store(scope[target], value, scope)
                case c.Return(value):
                    return self._value(value, scope)
                case c.Block(then, condition, otherwise):
                    chosen = then if condition is None or self._value(condition, scope) else otherwise
                    if (result := self._block(statement, chosen, scope.new_child())) is not None:
                        return result
                case _:
                    self._value(statement, scope)
        return None

    def _block(self, block: c.Block | c.Function, body: c.Body, scope: Scope) -> Any:
        result = self._execute(body, scope)
        for cell in scope.maps[0].values():
            self.release(cell, self.program.closing[block])
        return result

    def _value(self, expression: c.Expression, scope: Scope) -> Any:
        match expression:
            case "NULL":
                return 0
            case str():
                return scope[expression].value
            case c.Binary(left, symbol, right):
                return OPERATORS[symbol](self._value(left, scope), self._value(right, scope))
            case c.Address(name):
                return scope[name]
            case c.Call("printf", (_, item)):
                return self._noted(None, item, scope)
            case c.Call("malloc"):
                self.blocks.append(Cell("", "heap", self._line))
                return self.blocks[-1]
            case c.Call("free", (str(name),)):
                block = scope[name].value
                block.ended, self.freed_through[block] = self._line, scope[name]
                return None
            case c.Call(name, arguments):
                return self._call(self.program.functions[name], arguments, scope)
        return expression

    def _call(self, function: c.Function, arguments: tuple[c.Expression, ...], scope: Scope) -> Any:
        pairs = zip(function.parameters, arguments, strict=True)
        cells = {parameter.name: self.bind(parameter, argument, scope) for parameter, argument in pairs}
        self._calls.append(f"{function.name}({', '.join([str(cell.value) for cell in cells.values()])})")
        result = self._block(function, function.body, self._globals.new_child(cells))
        self._calls.pop()
        return result
