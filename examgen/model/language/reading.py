"""What every reader shares: limits, positions, and syntax errors in plain words."""

from collections.abc import Callable
from functools import cache, reduce
from pathlib import Path
from typing import Any, Protocol, TypeVar

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from examgen.errors import ExamgenError, Location, Message, listed
from examgen.model.language import syntax as s
from examgen.model.language.source import Notation, Source, locate, quoted
from examgen.model.language.typography import as_code

N = TypeVar("N", bound=s.Node)
MAX_CHARACTERS = 100_000
MAX_NESTING = 150
MAX_INTEGER = 2**31 - 1
TOKEN_WORDS = {
    "NAME": Message("a name"),
    "NUMBER": Message("a number"),
    "STRING": Message("a string"),
    "$END": Message("the end of the program"),
}
OPERATORS = {f"'{each}'" for each in ("+", "-", "*", "div", "mod", "and", "or", "(", "[", *s.COMPARISONS)}


class Placed(Protocol):
    """A token of any reader."""

    @property
    def line(self) -> int | None: ...

    @property
    def column(self) -> int | None: ...


Where = Placed | s.Node | tuple[int, int]


class Reading:
    """A text that is being read, with the place of each node that has been made of it."""

    notation: Notation

    def __init__(self, text: str, file: str) -> None:
        if len(text) > MAX_CHARACTERS:
            cause = Message("a program may have at most {most:,} characters.", most=MAX_CHARACTERS)
            raise ExamgenError(cause, Location(file))
        self.text, self.file = text, file
        self.positions: dict[s.Node, tuple[int, int]] = {}

    def source(self, program: s.Routine) -> Source:
        statements = [each for node in s.walk(program) for name in s.BODIES for each in getattr(node, name, ())]
        statements.sort(key=self.positions.__getitem__, reverse=True)
        lines = {self.positions[each][0]: each for each in statements}
        return Source(program, self.text, self.notation, self.positions, lines, self.file, is_typed=True)

    def position(self, where: Where) -> tuple[int, int]:
        if isinstance(where, s.Node):
            return self.positions.get(where, (1, 1))
        return where if isinstance(where, tuple) else (where.line or 0, where.column or 0)

    def at(self, where: Where, node: N) -> N:
        """The node, placed at a token or where another node is."""
        self.positions[node] = self.position(where)
        return node

    beside = at

    def error(self, where: Where, cause: Message) -> ExamgenError:
        return ExamgenError(cause, locate(self.text, self.file, *self.position(where)))

    def too_deep(self, where: Where) -> ExamgenError:
        return self.error(where, Message("the program is nested more than {most} levels deep here.", most=MAX_NESTING))


class Reader(Reading):
    """Builds the syntax tree from a grammar's parse tree. Each method is a rule, and takes that rule's children."""

    grammar: Path
    parts: tuple[object, ...] = ()
    """They have the methods for a notation's own rules."""

    def read(self) -> Source:
        return self.source(self.build(self.parse()))

    def parse(self) -> Tree[Token]:
        parser = _parser(self.grammar)
        try:
            tree = self.parse_code(parser, as_code(self.text))
        except UnexpectedCharacters as error:
            raise self.error((error.line, error.column), self.stray(error.char)) from None
        except UnexpectedToken as error:
            raise self.unexpected(error, parser) from None
        self.check_nesting(tree)
        return tree

    def parse_code(self, parser: Lark, code: str) -> Tree[Token]:
        return parser.parse(code)

    def spelling(self, terminal: str, parser: Lark) -> str:
        """A kind of token, as a message names it."""
        return TOKEN_WORDS.get(terminal) or f"'{parser.get_terminal(terminal).pattern.value}'"

    def stray(self, char: str) -> Message:
        """Why no token starts with this character."""
        return (
            Message("this string is never closed.")
            if char in "'\""
            else Message("{char} has no meaning here.", char=repr(char))
        )

    def unexpected(self, error: UnexpectedToken, parser: Lark) -> ExamgenError:
        token, accepted = error.token, error.accepts or error.expected
        if {"NAME", "NUMBER"} <= accepted:
            wanted: list[str] = [Message("an expression")]
        else:
            wanted = self.likeliest({self.spelling(name, parser) for name in accepted})
        if token.type == "$END":
            position = token.end_line or 1, token.end_column or 1
            cause = Message("the program ends too soon: expected {wanted}.", wanted=_either(wanted))
            return self.error(position, cause)
        cause = Message("expected {wanted}, but found '{found}'.", wanted=_either(wanted), found=token[:40])
        return self.error(token, cause)

    def likeliest(self, expected: set[str]) -> list[str]:
        """The few tokens worth naming. An operator could follow most things, and is seldom what is missing."""
        return sorted(expected - OPERATORS if "'*'" in expected else expected)[:6]

    def check_nesting(self, tree: Tree[Token]) -> None:
        """Refuses a tree so deep that the passes over it would run out of stack."""
        level = [tree]
        for _ in range(MAX_NESTING):
            level = [child for parent in level for child in parent.children if isinstance(child, Tree)]
        if deepest := [each.meta for each in level if not each.meta.empty]:
            raise self.too_deep((deepest[0].line, deepest[0].column))

    def build(self, tree: Tree[Token]) -> Any:
        """Calls a rule's method on what its children build, and notes where the nodes that it makes start."""
        children = [self.build(child) if isinstance(child, Tree) else child for child in tree.children]
        made = self.rule(tree.data)(*children)
        for node in made if isinstance(made, tuple) else (made,):
            if isinstance(node, s.Node) and not tree.meta.empty:
                self.positions.setdefault(node, (tree.meta.line, tree.meta.column))
        return made

    def rule(self, name: str) -> Callable[..., Any]:
        parts = *self.parts, self
        method: Callable[..., Any] = next(getattr(each, name) for each in parts if hasattr(type(each), name))
        return method

    # The rules that every grammar has

    def name(self, token: Token) -> s.Name:
        return s.Name(str(token))

    def true(self) -> s.Truth:
        return s.Truth(True)

    def false(self) -> s.Truth:
        return s.Truth(False)

    def negative(self, operand: s.Expression) -> s.Expression:
        if isinstance(operand, s.Number) and operand.value > 0:
            return s.Number(-operand.value)
        return s.Unary("-", operand)

    def not_(self, operand: s.Expression) -> s.Unary:
        return s.Unary("not", operand)

    def while_(self, condition: s.Expression, body: s.Body) -> s.Body:
        return (s.While(condition, body),)

    def if_(self, condition: s.Expression, then: s.Body, otherwise: s.Body | None) -> s.Body:
        return (s.If(condition, then, otherwise or ()),)


def _either(spellings: list[str]) -> str:
    """`a or b or c`, of tokens that are spelled in words or between quotes."""
    each = [one if isinstance(one, Message) else quoted(one[1:-1]) for one in spellings]
    return reduce(lambda others, last: listed((others, last), "or"), each) if each else ""


@cache
def _parser(grammar: Path) -> Lark:
    return Lark(grammar.read_text("utf-8"), parser="lalr", lexer="basic", propagate_positions=True)
