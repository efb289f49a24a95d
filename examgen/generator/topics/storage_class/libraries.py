"""The functions that the programs of `lifetime` call: one library each for strings, scores and linked lists."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from examgen.generator.programs import c_programs as c
from examgen.generator.programs.building import Operand, assign, binary, call, expression
from examgen.generator.programs.c_programs import CHAR, INT, INT_POINTER, STRING, Item
from examgen.model.language import syntax as s

PEOPLE = ("Ann", "Bo", "Eve", "Ian", "Kim", "Lee", "Max", "Sam", "Tom", "Zoe")


class Lender(NamedTuple):
    """A function that returns the address of its own variable, which may be static or not."""

    name: str
    parameter: s.Parameter
    body: Callable[[bool], list[Item]]


class Library(NamedTuple):
    type: s.PointerType
    pointers: Sequence[str]
    """Names for the variables of `main`."""
    maker: s.Routine
    """It returns a new heap block."""
    lenders: Sequence[Lender]
    headers: Sequence[str] = ("stdlib",)
    types: Sequence[s.TypeDefinition] = ()

    @property
    def is_linked(self) -> bool:
        return bool(self.types)

    def make(self, random: Random, following: str = "") -> s.Call:
        link: list[Operand] = [following or s.Null()] if self.is_linked else []
        return call(self.maker.name, *link, argument(self.maker.parameters[-1], random))

    def discard(self) -> s.Routine:
        return c.function("discard", (s.Parameter("old", self.type),), [call("free", "old"), assign("old", s.Null())])

    def renew(self, random: Random) -> s.Routine:
        return c.function("renew", (s.Parameter("old", self.type),), [assign("old", self.make(random))])


def argument(parameter: s.Parameter, random: Random) -> Operand:
    return random.randint(2, 9) if parameter.type is INT else s.String(random.choice(PEOPLE))


@cache
def lending(lender: Lender, result: s.Type, static: bool) -> s.Routine:
    return c.function(lender.name, (lender.parameter,), lender.body(static), result)


# Strings


def _greeting(static: bool) -> list[Item]:
    text = c.declare("text", c.array_of(CHAR, 8), static=static)
    return [text, call("strcpy", "text", s.String("Hi ")), c.returns(call("strcat", "text", "who"))]


def _parity(static: bool) -> list[Item]:
    word = c.choice(binary("n", "rem", 2), s.String("odd"), s.String("even"))
    return [c.declare("word", c.array_of(CHAR, 5), static=static), c.returns(call("strcpy", "word", word))]


def _strings() -> Library:
    room = c.declare("t", STRING, call("malloc", binary(call("strlen", "s"), "+", 1)))
    return Library(
        STRING,
        ("author", "buyer", "guest", "host", "leader", "name", "owner", "user"),
        c.function("copy", (s.Parameter("s", STRING),), [room, c.returns(call("strcpy", "t", "s"))], STRING),
        [Lender("greeting", s.Parameter("who", STRING), _greeting), Lender("parity", s.Parameter("n"), _parity)],
        ("stdlib", "string"),
    )


# Scores


def _lent_number(name: str, value: s.Expression, static: bool) -> list[Item]:
    pointer = c.declare("p", INT_POINTER, c.address(name))
    return [c.declare(name, INT, static=static), pointer, s.Assign(c.pointed("p"), value), c.returns("p")]


def _scores() -> Library:
    body: list[Item] = [
        c.declare("p", INT_POINTER, call("malloc", s.SizeOf(INT))),
        s.Assign(c.pointed("p"), s.Name("points")),
        c.returns("p"),
    ]
    return Library(
        INT_POINTER,
        ("away", "best", "home", "last", "mine", "record", "top", "yours"),
        c.function("new_score", (s.Parameter("points"),), body, INT_POINTER),
        [
            Lender("doubled", s.Parameter("n"), lambda static: _lent_number("twice", binary(2, "*", "n"), static)),
            Lender("percent", s.Parameter("n"), lambda static: _lent_number("share", binary(10, "*", "n"), static)),
        ],
    )


# Linked lists


def _node_pointer() -> s.PointerType:
    return s.PointerType(s.Name("struct node"))


def _filled(following: Operand, value: Operand) -> list[Item]:
    fields = {"value": value, "next": following}
    return [
        *(s.Assign(s.Field(c.pointed("p"), name), expression(each)) for name, each in fields.items()),
        c.returns("p"),
    ]


def _lent_node(name: str, value: Operand, static: bool) -> list[Item]:
    node = c.declare(name, s.Name("struct node"), static=static)
    return [node, c.declare("p", _node_pointer(), c.address(name)), *_filled(s.Null(), value)]


def _lists() -> Library:
    node = s.RecordType("node", (s.Member("value", INT), s.Member("next", _node_pointer())))
    room = c.declare("p", _node_pointer(), call("malloc", s.SizeOf(s.Name("struct node"))))
    parameters = s.Parameter("rest", _node_pointer()), s.Parameter("n")
    return Library(
        _node_pointer(),
        ("done", "front", "head", "jobs", "list", "saved", "todo", "work"),
        c.function("push", parameters, [room, *_filled("rest", "n")], _node_pointer()),
        [
            Lender("single", s.Parameter("n"), lambda static: _lent_node("only", "n", static)),
            Lender("marker", s.Parameter("n"), lambda static: _lent_node("mark", s.Unary("-", s.Name("n")), static)),
        ],
        types=[s.TypeDefinition("struct node", node)],
    )


STRINGS, SCORES, LISTS = _strings(), _scores(), _lists()
