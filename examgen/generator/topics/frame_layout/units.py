"""Routines that are declared for the shape of their frames, with short bodies that use all that they declare."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from examgen.exam import Syntax
from examgen.generator import building as b
from examgen.model.language import syntax as s

Role = Literal["value", "reference", "shared", "copied", "scalar", "array", "matrix", "wide", "vector"]
"""`vector` is the main program's array, which a `shared` parameter takes by reference and a `copied` one by value."""
MODES: dict[Role, s.Mode | None] = {"value": None, "reference": "reference", "shared": "reference", "copied": None}
NAMES: dict[Role, str] = {
    "value": "nmk",
    "reference": "st",
    "shared": "w",
    "copied": "u",
    "scalar": "xyz",
    "array": "ab",
    "matrix": "c",
    "wide": "d",
    "vector": "v",
}
VECTOR = "Vec"


class Cell(NamedTuple):
    """A variable, or one element of an array."""

    name: str
    subscripts: tuple[int, ...] = ()

    def node(self) -> s.Name | s.Element:
        return b.element(self.name, *self.subscripts) if self.subscripts else s.Name(self.name)

    def set(self, value: b.Operand) -> s.Assign:
        return s.Assign(self.node(), b.expression(value))


class Style:
    """What the routines of one program share: the source of chance, and the arrays' sizes."""

    def __init__(self, random: Random, syntax: Syntax, longest: int = 8) -> None:
        self.random, self.syntax, self.longest = random, syntax, longest
        self.vector = self.bounds()
        self.filled, self.spare = random.sample(range(self.vector[0], self.vector[1] + 1), 2)
        """The element of the main program's array that is set first, and one that is left to other routines."""

    def bounds(self, extent: int | None = None) -> tuple[int, int]:
        lower = 0 if self.syntax == "c" else self.random.choice((0, 1, 1, 1, 2, 3))
        return lower, lower + (extent or self.random.randint(3, self.longest)) - 1

    def mixed(self, *roles: Role) -> list[Role]:
        return self.random.sample(roles, len(roles))


class Unit:
    """One routine while it is being written. Its statements read only what has been set."""

    def __init__(self, style: Style, name: str, roles: Sequence[Role], is_function: bool = False) -> None:
        self.style, self.random, self.name, self.is_function = style, style.random, name, is_function
        self.parameters: list[s.Parameter] = []
        self.variables: list[s.Variable] = []
        self.inner: list[Unit] = []
        self.body: list[s.Statement] = []
        self.cells: list[tuple[Role, Cell]] = []
        for role in roles:
            self.declare(role)
        self.known = self.having(*MODES)
        self.unread = self.known[::-1]

    def declare(self, role: Role, extent: int | None = None) -> None:
        style, random = self.style, self.random
        name = ("ijk" if self.name == "Main" and role == "scalar" else NAMES[role])[len(self.having(role))]
        type_: s.Type = s.Scalar("int64") if role == "wide" else s.INTEGER
        subscripts: tuple[int, ...] = ()
        if role in ("shared", "copied", "vector"):
            type_, subscripts = s.Name(VECTOR), (style.filled,)
        elif role in ("array", "matrix") or (role == "wide" and random.random() < 0.5):
            extents = random.sample(range(2, 6), 2) if role == "matrix" else [extent]
            bounds = [style.bounds(each) for each in extents]
            type_ = b.array(*bounds, of=type_)
            subscripts = tuple(random.randint(lower + 1, upper) for lower, upper in bounds)
        if role in MODES:
            self.parameters.append(s.Parameter(name, type_, MODES[role]))
        else:
            self.variables.append(s.Variable(name, type_))
        self.cells.append((role, Cell(name, subscripts)))

    def having(self, *roles: Role) -> list[Cell]:
        return [cell for role, cell in self.cells if role in roles]

    def operand(self) -> s.Expression:
        """Something that has a value, and if possible one that has not been read yet."""
        return (self.unread.pop() if self.unread else self.random.choice(self.known)).node()

    def value(self) -> b.Operand:
        if not self.known:
            return self.random.randint(2, 9)
        left = self.operand()
        if self.unread:
            return b.binary(left, "+", self.operand())
        return b.binary(left, "*", 2) if self.random.random() < 0.25 else b.binary(left, "+", self.random.randint(1, 6))

    def open(self, **constants: int) -> None:
        """Sets each local, and changes each variable that was passed by reference. The caller reads the `constants`."""
        for cell in self.having("scalar", "array", "matrix", "vector"):
            if cell.name in constants:
                self.body.append(cell.set(constants[cell.name]))
                continue
            self.body.append(cell.set(self.random.randint(2, 9) if self.name == "Main" else self.value()))
            self.known.append(cell)
            self.unread.append(cell)
        for wide in self.having("wide"):
            scalar = self.having("scalar")[0]
            self.body.append(wide.set(b.binary(scalar.node(), "*", 3)))
            self.body.append(scalar.set(b.binary(wide.node(), "div", 2)))
        for cell in self.having("reference"):
            self.body.append(cell.set(b.binary(cell.node(), "+", self.having("scalar", "array", "value")[-1].node())))
        for cell in self.having("shared"):
            self.body.append(Cell(cell.name, (self.style.spare,)).set(self.value()))

    def call(self, callee: "Unit", count: b.Operand | None = None) -> s.Statement:
        """A call, with `count` for the callee's parameter `n` if it is given."""
        scalars, vectors = self.having("scalar"), self.having("shared", "vector") or [Cell(NAMES["vector"])]
        lent = self.random.choice(scalars + self.having("reference")) if callee.having("reference") else None
        arguments: list[b.Operand] = []
        for role, cell in callee.cells[: len(callee.parameters)]:
            if role == "value":
                arguments.append(count if count is not None and cell.name == "n" else self.argument())
            else:
                arguments.append((lent if lent and role == "reference" else vectors[0]).name)
        call = b.call(callee.name, *arguments)
        if not callee.is_function:
            return call
        spare = [cell for cell in scalars if cell != lent and cell not in self.unread]
        if not spare:
            return b.writeln(call)
        self.unread.append(spare[-1])
        return spare[-1].set(call)

    def argument(self) -> b.Operand:
        return self.operand() if self.unread else self.value()

    def close(self) -> s.Statement:
        """Ends the body with a statement that prints or returns the sum of all that is still unread."""
        total = b.expression(self.operand() if self.body else self.value())
        while self.unread:
            total = b.binary(total, "+", self.operand())
        self.body.append(b.assign(self.name, total) if self.is_function else b.writeln(total))
        return self.body[-1]

    def routine(self) -> s.Routine:
        types = [s.TypeDefinition(VECTOR, b.array(self.style.vector))] if self.having("vector") else []
        declarations: list[s.Declaration] = [*types, *self.variables, *(unit.routine() for unit in self.inner)]
        result = s.INTEGER if self.is_function else None
        return s.Routine(self.name, tuple(self.parameters), tuple(declarations), tuple(self.body), result)
