"""A small part of JavaScript with exceptions: its syntax, its text, and a run that records how the stack unwinds."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct


class Sum(NamedTuple):
    """A variable plus a number, or with no name just the number."""

    name: str
    number: int = 0

    def __str__(self) -> str:
        if not (self.name and self.number):
            return self.name or str(self.number)
        return f"{self.name} {'+' if self.number > 0 else '-'} {abs(self.number)}"


class Node(Struct, frozen=True, eq=False):
    pass


class Print(Node, frozen=True):
    value: Sum


class Throw(Node, frozen=True):
    value: Sum


class Call(Node, frozen=True):
    callee: str
    argument: Sum
    passing: str = ""
    """A function that is a second argument."""


class If(Node, frozen=True):
    """It tests whether a variable is greater than the limit."""

    name: str
    limit: int
    then: Throw | Call
    otherwise: Call | None = None


class Catch(Node, frozen=True):
    """It calls the exception `e`."""

    body: "Body"


class Try(Node, frozen=True):
    body: "Body"
    catch: Catch | None = None
    cleanup: "Body" = ()


class Function(Node, frozen=True):
    """Its first parameter is a number, and any second one a function. It uses no variable but its own."""

    name: str
    parameters: tuple[str, ...]
    body: "Body"


Statement = Print | Throw | Call | If | Try | Function
Body = tuple[Statement, ...]


class Text:
    """A program as JavaScript. If it is `compact`, each clause of a `try` has one line."""

    def __init__(self, program: Body, compact: bool = False) -> None:
        self.compact = compact
        self.lines: list[str] = []
        self.line: dict[Node, int] = {}
        for statement in program:
            self._statement(statement, "")

    def __str__(self) -> str:
        return "\n".join(self.lines)

    def _statement(self, statement: Statement, indent: str) -> None:
        match statement:
            case Function(name, parameters, body):
                self._block(f"function {name}({', '.join(parameters)})", body, indent)
                self.lines.append(f"{indent}}}")
            case Try(body, catch, cleanup):
                self._clause("try", body, indent)
                if catch:
                    self.line[catch] = len(self.lines) + 1
                    self._clause("catch (e)", catch.body, indent)
                if cleanup:
                    self._clause("finally", cleanup, indent)
                self.lines += [f"{indent}}}"] * (not self.compact)
            case _:
                self.lines.append(indent + self._simple(statement))

    def _clause(self, heading: str, body: Body, indent: str) -> None:
        if self.compact:
            self.lines.append(f"{indent}{heading} {{ {' '.join(map(self._simple, body))} }}")
        else:
            self._block(heading if heading == "try" else f"}} {heading}", body, indent)

    def _block(self, heading: str, body: Body, indent: str) -> None:
        self.lines.append(f"{indent}{heading} {{")
        for statement in body:
            self._statement(statement, indent + "  ")

    def _simple(self, statement: Statement) -> str:
        self.line[statement] = len(self.lines) + 1
        match statement:
            case Print(value):
                return f"console.log({value});"
            case Throw(value):
                return f"throw {value};"
            case Call(callee, argument, passing):
                return f"{callee}({argument}{passing and ', '}{passing});"
            case If(name, limit, then, otherwise):
                test = f"if ({name} > {limit}) {self._simple(then)}"
                return f"{test} else {self._simple(otherwise)}" if otherwise else test
        raise AssertionError("a block cannot share a line")


class Activation(NamedTuple):
    function: Function
    argument: int

    def __str__(self) -> str:
        return f"{self.function.name}({self.argument})"


class Effect(NamedTuple):
    """A value is printed, thrown or caught, at a `Print`, a `Throw` or a `Catch`."""

    node: Node
    value: int
    stack: tuple[Activation, ...]


class Thrown(Exception):
    def __init__(self, value: int, around: tuple[Try, ...]) -> None:
        self.value, self.around = value, around
        """`around` has the `try` statements whose first block holds the `throw` in the text, outermost first."""


class Closure(NamedTuple):
    function: Function
    around: tuple[Try, ...]


Variables = Mapping[str, int | Closure]


class Run:
    """A misconception overrides `catches`, `unwind` or `abandon`."""

    def __init__(self, program: Body) -> None:
        self.effects: list[Effect] = []
        self.stack: list[Activation] = []
        self.globals = dict(_declared(program, ()))
        with suppress(Thrown):
            self.body(program, {}, ())

    def at(self, kind: type[Node]) -> list[Effect]:
        return [effect for effect in self.effects if type(effect.node) is kind]

    def body(self, body: Body, variables: Variables, around: tuple[Try, ...]) -> None:
        variables = {**variables, **dict(_declared(body, around))}
        for done, statement in enumerate(body, 1):
            try:
                self.statement(statement, variables, around)
            except Thrown:
                self.abandon(body[done:], variables)
                raise

    def abandon(self, rest: Body, variables: Variables) -> None:
        """The statements after one that an exception leaves do not run."""

    def statement(self, statement: Statement, variables: Variables, around: tuple[Try, ...]) -> None:
        match statement:
            case Print(value):
                self.note(statement, _value(value, variables))
            case Throw(value):
                self.note(statement, _value(value, variables))
                raise Thrown(_value(value, variables), around)
            case If(name, limit, then, otherwise):
                if chosen := then if _value(Sum(name), variables) > limit else otherwise:
                    self.statement(chosen, variables, around)
            case Call():
                self.call(statement, {**self.globals, **variables})
            case Try():
                self.attempt(statement, variables, around)

    def note(self, node: Node, value: int) -> None:
        self.effects.append(Effect(node, value, tuple(self.stack)))

    def call(self, call: Call, visible: Variables) -> None:
        callee, argument = visible[call.callee], _value(call.argument, visible)
        assert isinstance(callee, Closure)
        given = [argument, *([visible[call.passing]] if call.passing else [])]
        self.stack.append(Activation(callee.function, argument))
        try:
            self.body(callee.function.body, dict(zip(callee.function.parameters, given, strict=True)), callee.around)
        finally:
            self.stack.pop()

    def attempt(self, statement: Try, variables: Variables, around: tuple[Try, ...]) -> None:
        try:
            try:
                self.body(statement.body, variables, (*around, statement))
            except Thrown as thrown:
                if not (statement.catch and self.catches(statement, thrown)):
                    raise
                self.note(statement.catch, thrown.value)
                self.body(statement.catch.body, {**variables, "e": thrown.value}, around)
        except Thrown:
            self.unwind(statement, variables, around)
            raise
        self.body(statement.cleanup, variables, around)

    def catches(self, statement: Try, thrown: Thrown) -> bool:
        """The innermost `try` in progress that has a `catch` takes any exception."""
        return True

    def unwind(self, statement: Try, variables: Variables, around: tuple[Try, ...]) -> None:
        """What a `try` does as an exception leaves it."""
        self.body(statement.cleanup, variables, around)


def _declared(body: Body, around: tuple[Try, ...]) -> Iterator[tuple[str, Closure]]:
    return ((each.name, Closure(each, around)) for each in body if isinstance(each, Function))


def _value(value: Sum, variables: Variables) -> int:
    held = variables[value.name] if value.name else 0
    assert isinstance(held, int)
    return held + value.number
