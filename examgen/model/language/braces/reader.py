"""C-style text as a syntax tree: its tokens, its parse, and the rules that build statements and expressions."""

from itertools import pairwise
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree
from msgspec.structs import replace

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.model.language.braces import semicolons
from examgen.model.language.braces import written as w
from examgen.model.language.braces.declarators import Declarators
from examgen.model.language.braces.headings import Headings
from examgen.model.language.braces.literals import Literals
from examgen.model.language.braces.macros import Preprocessor
from examgen.model.language.braces.outermost import Program
from examgen.model.language.braces.respelling import respelled
from examgen.model.language.braces.type_names import TypeNames
from examgen.model.language.reading import MAX_INTEGER, TOKEN_WORDS, Reader
from examgen.model.language.source import Source
from examgen.model.language.typography import SIGNS

OPERATORS = SIGNS | {"||": "or", "&&": "and", "==": "=", "!=": "<>", "/": "div", "%": "rem"}
OPERATORS |= {"^": "xor", "<<": "shl", ">>": "shr"}
BEYOND = {
    "goto": Message("'goto' is beyond the C that is read. Use a loop, 'break' or 'return'."),
    "union": Message("a union is beyond the C that is read."),
    "FILE": Message("FILE is beyond the C that is read: a program has no files."),
}
BEYOND_BEFORE_A_NAME = ("class", "namespace", "try", "throw", "public", "private", "virtual")
WORDS = TOKEN_WORDS | {
    "TYPE": Message("a type"),
    "CHARACTER": Message("a character"),
    "BECOMES": "':='",
    "UNEQUAL": "'!='",
}


def read_c(text: str, file: str = "program") -> Source:
    return BracesReader(text, file).read()


class BracesReader(Reader):
    """Each rule of `grammar.lark` is built by the method of the same name, here or in one of the `parts`."""

    grammar = Path(__file__).with_name("grammar.lark")
    notation = "c"

    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.type_names = TypeNames()
        declarators = Declarators(self, self.type_names)
        self.parts = Literals(self), declarators, Headings(self, declarators)
        self.has_include = False

    def read(self) -> Source:
        source = super().read()
        return replace(source, is_skeleton=self.program.is_skeleton)

    def parse_code(self, parser: Lark, code: str) -> Tree[Token]:
        preprocessor = Preprocessor(self, parser)
        tokens, self.has_include = preprocessor.tokens(code), preprocessor.has_include
        for token, following in pairwise(tokens):
            leads_a_word = following.type in ("NAME", "TYPE") and following.line == token.line
            if token in BEYOND:
                raise self.error(token, BEYOND[token])
            if (token in BEYOND_BEFORE_A_NAME and leads_a_word) or (token, following) == ("template", "<"):
                cause = Message("'{token}' belongs to C++ or Java, and is beyond the C that is read.", token=token)
                raise self.error(token, cause)
        return semicolons.parse(parser, respelled(tokens), self.type_names, self)

    def stray(self, char: str) -> Message:
        return Message("this comment is never closed.") if char == "/" else super().stray(char)

    def spelling(self, terminal: str, parser: Lark) -> str:
        """Nothing for a token that has no one spelling."""
        signs = {each.name: f"'{each.pattern.value}'" for each in parser.terminals if each.pattern.type == "str"}
        return WORDS.get(terminal) or signs.get(terminal, "")

    def likeliest(self, expected: set[str]) -> list[str]:
        return sorted(expected & {"';'", "')'", "']'", "':'"} or expected - {""})[:6]

    def start(self, *items: w.Items) -> s.Routine:
        self.program = Program(self, self.braces(*items), self.has_include)
        return self.program.routine()

    def braces(self, *items: w.Items) -> w.Braces:
        return w.Braces(tuple(each for item in items for each in item))

    # Statements. Each gives items, since an empty statement is none.

    def one(self, item: s.Node) -> w.Items:
        return (item,)

    def nothing(self, *_: Token) -> w.Items:
        return ()

    def skip(self) -> w.Items:
        return (s.Skip(),)

    def switch(self, subject: Any, body: w.Braces) -> w.Items:
        return (w.Switch(subject, body),)

    def label(self, low: Any = None, high: Any = None) -> w.Items:
        return (s.Case(((low, high) if high else low,), ()) if low else s.Case((), (), is_default=True),)

    def do(self, body: w.Items, condition: Any) -> w.Items:
        if isinstance(condition, s.Unary) and condition.operator == "not":
            return (s.Repeat(body, condition.operand),)
        return (s.Repeat(body, self.beside(condition, s.Unary("not", condition))),)

    def for_(self, opening: w.Items, condition: Any, step: Any, body: w.Items) -> w.Items:
        return (w.ThreePartLoop(opening, condition, step, body),)

    def return_(self, value: Any) -> w.Items:
        return (s.Return(value),)

    def break_(self) -> w.Items:
        return (s.Break(),)

    def continue_(self) -> w.Items:
        return (s.Continue(),)

    def print_(self, word: Token, *items: Any) -> w.Items:
        return (self.named_call(word, items),)

    def call_statement(self, word: Token, name: Token, arguments: w.Items | None) -> w.Items:
        return (self.named_call(name, arguments or ()),)

    def cout(self, word: Token, *items: Any) -> w.Items:
        """Each `<<` has written its item before the next item is worked out."""
        items = tuple(self.beside(each, s.String("\n")) if _is_endl(each) else each for each in items)
        if w.has_effect(*items):
            return tuple(s.Write((item,), newline=False) for item in items)
        newline = isinstance(items[-1], s.String) and items[-1].text == "\n"
        return (s.Write(items[:-1] if newline else items, newline),)

    def delete(self, word: Token, pointer: Any) -> w.Items:
        return (self.named_call(word.update(value="free"), (pointer,)),)

    # Expressions

    def operator(self, token: Token) -> Token:
        return token

    assigning = equating = comparing = shifting = adding = multiplying = stepping = operator

    def comma(self, left: Any, right: Any) -> s.Binary:
        return s.Binary(",", left, right)

    def assignment(self, target: Any, sign: Token, value: Any) -> s.Update:
        operator = sign.strip(":=←")
        return s.Update(target, OPERATORS.get(operator, operator) or None, value)

    def before(self, sign: Token, target: Any) -> s.Update:
        return s.Update(target, sign[0], self.at(sign, s.Number(1)))

    def after(self, target: Any, sign: Token) -> s.Update:
        return s.Update(target, sign[0], self.at(sign, s.Number(1)), gives_old=True)

    def choice(self, condition: Any, then: Any, otherwise: Any) -> s.Choice:
        return s.Choice(condition, then, otherwise)

    def binary(self, left: Any, operator: Token, right: Any) -> s.Binary:
        return self.at(operator, s.Binary(OPERATORS.get(operator, str(operator)), left, right))

    def positive(self, operand: Any) -> s.Expression:
        return operand if isinstance(operand, s.Number) else s.Unary("+", operand)

    def negative(self, operand: Any) -> s.Expression:
        is_int = isinstance(operand, s.Number) and operand.type == "integer" and 0 < operand.value <= MAX_INTEGER
        return s.Number(-operand.value) if is_int else s.Unary("-", operand)

    def complement(self, operand: Any) -> s.Unary:
        return s.Unary("~", operand)

    dereference, address_of, size_of, cast = s.Dereference, s.AddressOf, s.SizeOf, s.Cast

    def offset_of(self, type_: Any, member: Token, *path: Any) -> s.OffsetOf:
        return s.OffsetOf(type_, (str(member), *path))

    def path_step(self, step: Any) -> Any:
        return str(step) if isinstance(step, Token) else step

    def listed(self, *items: Any) -> s.Listed:
        return s.Listed(items)

    def designated(self, *pieces: Any) -> s.Designated:
        return s.Designated(pieces[:-2], pieces[-1])

    def new(self, word: Token, type_: Any, count: Any, arguments: w.Items | None) -> s.Cast:
        """`new T[n]` as a call of `malloc`, and `new T[n]()` as one of `calloc`."""
        if arguments:
            raise self.error(word, Message("'new' takes no first value here. Assign one in the next statement."))
        count, size = count or self.at(word, s.Number(1)), self.at(word, s.SizeOf(type_))
        if arguments is None:
            call = self.named_call(word.update(value="malloc"), (self.at(word, s.Binary("*", count, size)),))
        else:
            call = self.named_call(word.update(value="calloc"), (count, size))
        return s.Cast(s.PointerType(type_), self.at(word, call))

    def named_call(self, name: Token, arguments: w.Items) -> s.Call:
        return s.Call(self.at(name, self.name(name)), arguments)

    def call(self, callee: Any, arguments: w.Items) -> s.Call:
        return s.Call(callee, arguments)

    def arguments(self, *arguments: Any) -> w.Items:
        return arguments

    def element(self, array: Any, *subscripts: Any) -> s.Element:
        if isinstance(array, s.Element):
            return s.Element(array.array, array.subscripts + subscripts)
        return s.Element(array, subscripts)

    def field(self, record: Any, name: Token) -> s.Field:
        return s.Field(record, str(name))

    def arrow(self, pointer: Any, name: Token) -> s.Field:
        return s.Field(self.beside(pointer, s.Dereference(pointer)), str(name))


def _is_endl(item: s.Node) -> bool:
    return isinstance(item, s.Name) and item.name in ("endl", "std::endl")
