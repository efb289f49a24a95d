"""The syntax tree that every notation reads into and prints from.

Nodes are compared by identity, so that a table can say something about one use of a name. A node therefore stands in
one place only, and holds no position: `Source.positions` does.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple, replace


class Node(Struct, frozen=True, eq=False, gc=False):
    pass


# Expressions


class Number(Node, frozen=True):
    value: int


class Truth(Node, frozen=True):
    value: bool


class Name(Node, frozen=True):
    """A variable, a constant, a routine being passed, or a call of a function that takes no arguments."""

    name: str


class Element(Node, frozen=True):
    array: Name
    subscripts: tuple[Expression, ...]


class Call(Node, frozen=True):
    """A call of a function or, as a statement, of a procedure."""

    callee: Name | Element
    arguments: tuple[Expression, ...] = ()


class Unary(Node, frozen=True):
    operator: Literal["-", "not"]
    operand: Expression


class Binary(Node, frozen=True):
    """An operator, in Pascal's spelling, and its operands. C's `%`, which keeps the left operand's sign, is `rem`."""

    operator: str
    left: Expression
    right: Expression


class Choice(Node, frozen=True):
    """C's `condition ? if_true : if_false`."""

    condition: Expression
    if_true: Expression
    if_false: Expression


class Update(Node, frozen=True):
    """An assignment that has a value and finds its target once: `=` where there is no operator, `+=`, `++`."""

    target: Name | Element
    operator: str | None
    value: Expression
    gives_old: bool = False


Expression = Number | Truth | Name | Element | Call | Unary | Binary | Choice | Update
COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")


# Statements


class Assign(Node, frozen=True):
    """An assignment to a variable or, through its name, to a function's result."""

    target: Name | Element
    value: Expression


class If(Node, frozen=True):
    condition: Expression
    then: Body
    otherwise: Body = ()


class While(Node, frozen=True):
    condition: Expression
    body: Body


class Repeat(Node, frozen=True):
    body: Body
    until: Expression


class For(Node, frozen=True):
    counter: Name
    first: Expression
    last: Expression
    body: Body
    down: bool = False


class String(Node, frozen=True):
    text: str


class Padded(Node, frozen=True):
    """Something written in a field of a given width, as in `write(x:4)`."""

    item: Expression | String
    width: Expression


class Write(Node, frozen=True):
    items: tuple[Expression | String | Padded, ...]
    newline: bool = True


class Block(Node, frozen=True):
    """A block with declarations of its own. It runs like a routine that is called where it stands."""

    routine: Routine


class Return(Node, frozen=True):
    """Leaves the routine, and any blocks that are open in it. In the main program it ends the run."""

    value: Expression | None = None


class Loop(Node, frozen=True):
    """A `while` loop with a step, which runs after the body and after a `Continue`."""

    condition: Expression
    body: Body
    step: Body


class Break(Node, frozen=True):
    pass


class Continue(Node, frozen=True):
    pass


class Fill(Node, frozen=True):
    """Gives an array its first values, and 0 where they run out. A single row may run on through the whole array."""

    array: Name
    rows: tuple[tuple[Expression, ...], ...] = ()


Statement = Assign | Call | If | While | Repeat | For | Write | Block | Return | Loop | Break | Continue | Update | Fill
Body = tuple[Statement, ...]

BODIES = ("body", "then", "otherwise")
"""The fields that hold statements."""


# Types


class Scalar(Node, frozen=True):
    name: Literal["integer", "boolean", "int64"] = "integer"


class ArrayType(Node, frozen=True):
    """An array, with a lower and an upper bound for each dimension. It is semi-dynamic unless they are constant."""

    bounds: tuple[tuple[Expression, Expression], ...]
    element: Type


class Signature(Node, frozen=True):
    """The type of a routine that is passed or stored."""

    parameters: tuple[Parameter, ...] = ()
    result: Type | None = None


Type = Scalar | ArrayType | Signature | Name
INTEGER = Scalar("integer")
BOOLEAN = Scalar("boolean")
UNBOUNDED = 2**31 - 1
"""The upper bound of a parameter `a[]`, which takes its bounds from its argument."""


# Declarations

Mode = Literal["value", "reference", "result", "value-result", "name"]


class Constant(Node, frozen=True):
    name: str
    value: Expression


class TypeDefinition(Node, frozen=True):
    name: str
    type: Type


class Variable(Node, frozen=True):
    name: str
    type: Type = INTEGER


class Parameter(Node, frozen=True):
    """A formal parameter. One with no mode of its own is passed in the run's mode."""

    name: str
    type: Type = INTEGER
    mode: Mode | None = None


class Forward(Node, frozen=True):
    """The announcement of a routine that is declared later in the same block."""

    name: str


class Routine(Node, frozen=True):
    """A procedure, a function (which has a result type) or the main program."""

    name: str
    parameters: tuple[Parameter, ...] = ()
    declarations: tuple[Declaration, ...] = ()
    body: Body = ()
    result: Type | None = None

    @property
    def variables(self) -> list[Variable]:
        return [each for each in self.declarations if isinstance(each, Variable)]

    @property
    def routines(self) -> list[Routine]:
        return [each for each in self.declarations if isinstance(each, Routine)]


Declaration = Constant | TypeDefinition | Variable | Forward | Routine


def children(node: Node) -> Iterator[Node]:
    """The nodes directly inside a node, in the order of its fields."""
    pending = list(reversed(astuple(node)))
    while pending:
        field = pending.pop()
        if isinstance(field, Node):
            yield field
        elif isinstance(field, tuple):
            pending += reversed(field)


def walk(node: Node) -> Iterator[Node]:
    """The node and all the nodes inside it, each before its own children."""
    pending: list[object] = [node]
    while pending:
        field = pending.pop()
        if isinstance(field, tuple):
            pending += field[::-1]
        elif isinstance(field, Node):
            yield field
            pending += astuple(field)[::-1]


def name_of(designator: Name | Element) -> str:
    return designator.name if isinstance(designator, Name) else designator.array.name


def with_bodies(statement: Statement, rewritten: Callable[[Body], Iterable[Statement]]) -> Statement:
    """A copy of the statement, in which each body has been rewritten."""
    bodies = {field: tuple(rewritten(getattr(statement, field))) for field in BODIES if hasattr(statement, field)}
    return replace(statement, **bodies)
