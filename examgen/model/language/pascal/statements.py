"""Pascal's statements and expressions. Each method builds the rule of the same name in `grammar.lark`."""

from typing import TypeVar

from lark import Token

from examgen.model.language import syntax as s
from examgen.model.language.reading import Reader
from examgen.model.language.typography import SIGNS

T = TypeVar("T")
SPELLINGS = {**SIGNS, "==": "=", "!=": "<>", "%": "rem"}
STEPS = {"inc": "+", "dec": "-"}


class StatementReader(Reader):
    """Each statement gives a body, since an empty or a compound statement is not one node."""

    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.subscripted: set[tuple[int, int]] = set()
        """Where `A(i)` is known to be an element rather than a call."""
        self.standard: set[str] = set()
        """The built-in routines that the program has not given another meaning."""

    def same(self, built: T) -> T:
        return built

    def gap(self, dots: Token) -> s.Body:
        return ()

    def statements(self, *bodies: s.Body) -> s.Body:
        return tuple(statement for body in bodies for statement in body)

    def update(self, target: s.Name | s.Element, value: s.Expression) -> s.Update:
        return s.Update(target, None, value)

    def compound_assign(self, target: s.Name | s.Element, sign: Token, value: s.Expression) -> s.Body:
        return (s.Update(target, sign[0], value),)

    def assign_element(self, array: s.Name, subscripts: tuple[s.Expression, ...], value: s.Expression) -> s.Body:
        if not subscripts:
            raise self.error(array, f"{array.name} needs a subscript here.")
        element = s.Element(array, subscripts)
        self.positions[element] = self.positions[array]
        return self.assign(element, value)

    def for_step(
        self, counter: s.Name, first: s.Expression, step: s.Expression, last: s.Expression, body: s.Body
    ) -> s.Body:
        if not (isinstance(step, s.Number) and abs(step.value) == 1):
            raise self.error(step, "a step must be 1 or -1: write this loop with 'while'.")
        return (s.For(counter, first, last, body, step.value < 0),)

    def return_(self, word: Token, value: s.Expression | None = None) -> s.Body:
        return (s.Return(value),)

    def assign(self, target: s.Name | s.Element, value: s.Expression) -> s.Body:
        return (s.Assign(target, value),)

    def call_statement(self, callee: s.Name, arguments: tuple[s.Expression, ...] | None) -> s.Body:
        word = callee.name.lower()
        match arguments:
            case (s.Name() | s.Element() as target, *step) if word in self.standard & STEPS.keys() and len(step) < 2:
                return (s.Update(target, STEPS[word], step[0] if step else self.beside(callee, s.Number(1))),)
        return (s.Call(callee, arguments or ()),)

    def repeat(self, body: s.Body, until: s.Expression) -> s.Body:
        return (s.Repeat(body, until),)

    def for_(self, counter: s.Name, first: s.Expression, way: Token, last: s.Expression, body: s.Body) -> s.Body:
        return (s.For(counter, first, last, body, way.type == "DOWNTO"),)

    def write(self, word: Token, *items: s.Expression | s.String | s.Padded) -> s.Body:
        return (s.Write(items, word.lower() != "write"),)

    def padded(self, item: s.Expression | s.String, width: s.Expression) -> s.Padded:
        return s.Padded(item, width)

    def string(self, quoted: Token) -> s.String:
        return s.String(quoted[1:-1].replace(quoted[0] * 2, quoted[0]))

    # Expressions

    def binary(self, left: s.Expression, operator: Token, right: s.Expression) -> s.Binary:
        return self.at(operator, s.Binary(SPELLINGS.get(operator, operator.lower()), left, right))

    def operator(self, token: Token) -> Token:
        return token

    comparing = adding = multiplying = operator

    def call(self, callee: s.Name, arguments: tuple[s.Expression, ...]) -> s.Expression:
        if callee.name.lower() in self.standard & {"odd"} and len(arguments) == 1:
            two, one = (self.beside(callee, s.Number(value)) for value in (2, 1))
            return s.Binary("=", self.beside(callee, s.Binary("mod", arguments[0], two)), one)
        return (s.Element if self.positions[callee] in self.subscripted else s.Call)(callee, arguments)

    def arguments(self, *arguments: s.Expression | Token) -> tuple[s.Expression, ...]:
        return tuple(each for each in arguments if not isinstance(each, Token))

    def element(self, array: s.Name | s.Element, *subscripts: s.Expression) -> s.Element:
        if isinstance(array, s.Element):
            return s.Element(array.array, array.subscripts + subscripts)
        return s.Element(array, subscripts)
