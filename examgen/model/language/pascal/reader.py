"""Pascal text, strict or as exam papers print it, as a syntax tree."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken

from examgen.errors import ExamgenError, Message
from examgen.model.language import syntax as s
from examgen.model.language.pascal.declarations import Declarations
from examgen.model.language.pascal.expressions import DeclaredNames, Expressions, Survey
from examgen.model.language.pascal.indentation import nested_somehow
from examgen.model.language.pascal.inference import Inference
from examgen.model.language.pascal.lookalikes import SKIPPED, check_comments, check_declarations, is_whole
from examgen.model.language.pascal.phrases import classified
from examgen.model.language.pascal.routines import Routines
from examgen.model.language.pascal.statements import Statements
from examgen.model.language.pascal.type_rules import Types
from examgen.model.language.pascal.unsupported import check_words
from examgen.model.language.pascal.words import NOTHING, OPERAND_ENDS
from examgen.model.language.reading import TOKEN_WORDS, Reader
from examgen.model.language.resolver import Resolution
from examgen.model.language.source import Source
from examgen.model.language.typography import SIGNS

SPELLINGS = {"_FI": "'fi'", "_OD": "'od'", "_OPEN_THEN": "'then'", "_OPEN_DO": "'do'", "_STEP": "'step'"}
WANTED_FIRST = ("'then'", "'do'", "']'", "')'", "'until'", "'to'", "'of'", "'fi'", "'od'", "'end'", "':='")
JOINED = re.compile(r"\b(?:and|or)\b[^\n;]*\Z", re.IGNORECASE)
ROUTINES = ("routine", "forward")
NAME_PLACES = {"type_definition": 0, "constant": 0, "declarator": 0, "parameter": 2, "heading": 2}
"""Which child of each declaring rule is the name."""
SCOPES = (*ROUTINES, "compound", "with_")


def read_pascal(text: str, file: str = "program") -> Source:
    return PascalReader(text, file).read()


class PascalReader(Reader):
    """Each rule of `grammar.lark` is built by the method of the same name in one of the `parts`."""

    grammar = Path(__file__).with_name("grammar.lark")
    notation = "pascal"

    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.inferred: dict[tuple[int, int], s.Type] = {}
        self.subscripted: set[tuple[int, int]] = set()

    def read(self) -> Source:
        """Builds the tree, and again if it shows what an untyped parameter or an `A(i)` is."""
        source = super().read()
        arrays = [node for node in s.walk(source.program) if _is_array(node)]
        if not (self.data.untyped or arrays):
            return source
        for node in arrays:
            if node not in self.data.untyped and any(
                isinstance(each, s.ArrayType) and not each.bounds for each in _types(node)
            ):
                raise self.error(node, Message("this array needs its bounds."))
        try:
            resolution = Resolution(source, dynamic=True)
        except ExamgenError:
            return source  # Whoever resolves its names will report this.
        inference = Inference(resolution, self.data.untyped, self.expressions.scopes)
        self.inferred, self.subscripted = inference.types(), inference.subscripted()
        return super().read() if self.inferred or self.subscripted else source

    def parse(self) -> Tree[Token]:
        """The text is parsed once, and each pass over it has parts of its own."""
        tree = self.tree
        self.expressions = Expressions(self, self.survey, self.subscripted)
        self.data = Declarations(types := Types(self.expressions), self.inferred)
        self.parts = self.expressions, Statements(self.expressions), types, self.data, Routines(self.data)
        return tree

    def build(self, tree: Tree[Token]) -> Any:
        if tree.data not in SCOPES:
            return super().build(tree)
        outer = self.expressions.open_routines
        self.expressions.open_routines = [*outer, ""] if tree.data in ROUTINES else outer
        with self.expressions.scopes.inner():
            built = super().build(tree)
        self.expressions.open_routines = outer
        return built

    @cached_property
    def tree(self) -> Tree[Token]:
        return super().parse()

    def parse_code(self, parser: Lark, code: str) -> Tree[Token]:
        everything = list(parser.lex(code, dont_ignore=True))
        lexed = [token for token in everything if token.type not in SKIPPED]
        if not lexed:
            raise self.error((0, 0), Message("there is no program here."))
        if lexed[-1].type == "UNCLOSED":
            raise self.error(lexed[-1], Message("this comment is never closed."))
        check_comments(everything, self.error)
        tokens = classified(lexed)
        check_words(tokens, self.error)
        is_ada = any(token.type in ("DO", "_OPEN_DO") and token.lower() == "loop" for token in tokens)
        tree = nested_somehow(tokens, code, partial(self.parse_tokens, parser), self.error)
        check_declarations(tree, lexed, self.error)
        self.survey = Survey(_declared_names(tree), is_whole(lexed), is_ada)
        return tree

    def parse_tokens(self, parser: Lark, tokens: list[Token]) -> Tree[Token]:
        parsing = parser.parse_interactive()
        try:
            for token in self.separated(tokens):
                parsing.feed_token(token)
            tree: Tree[Token] = parsing.feed_token(tokens[-1].update("$END", ""))
        except UnexpectedToken as error:
            error.interactive_parser = parsing
            raise
        return tree

    def separated(self, tokens: list[Token]) -> Iterator[Token]:
        """The tokens. A semicolon may be left out at the end of a line, but `x := 2 y` is a slip."""
        for before, token in pairwise([NOTHING, *tokens]):
            if token.type == "NAME" and before.type in OPERAND_ENDS and before.line == token.line:
                raise self.error(token, Message("expected ';' or an operator, but found '{found}'.", found=token[:40]))
            yield token

    # Messages

    def unexpected(self, error: UnexpectedToken, parser: Lark) -> ExamgenError:
        token = error.token
        if token.type == "GAP":
            cause = Message("only statements, declarations or a whole list can be left out with dots.")
            return self.error(token, cause)
        if token in (*s.COMPARISONS, *SIGNS, "==", "!=") and JOINED.search(self.text[: token.start_pos][-200:]):
            cause = Message("'and' and 'or' bind tightly in Pascal: put each comparison in parentheses.")
            return self.error(token, cause)
        if token == "," and re.search(r"=\s*\([^()]*\Z", self.text[: token.start_pos][-200:]):
            return self.error(token, Message("an array's elements must be set one by one."))
        return super().unexpected(error, parser)

    def spelling(self, terminal: str, parser: Lark) -> str:
        if terminal in SPELLINGS:
            return SPELLINGS[terminal]
        is_fixed = any(each.name == terminal and each.pattern.type == "str" for each in parser.terminals)
        return super().spelling(terminal, parser) if is_fixed or terminal in TOKEN_WORDS else ""

    def likeliest(self, expected: set[str]) -> list[str]:
        if "'while'" in expected:
            closers = [each for each in ("'end'", "'until'", "'fi'", "'od'") if each in expected]
            return [Message("a statement"), *closers]
        return [each for each in WANTED_FIRST if each in expected] or super().likeliest(expected - {""})


def _declared_names(tree: Tree[Token]) -> DeclaredNames:
    found: defaultdict[str, set[str]] = defaultdict(set)
    for rule in tree.iter_subtrees():
        if rule.data in NAME_PLACES:
            found[rule.data].add(str(rule.children[NAME_PLACES[rule.data]]).lower())
    return DeclaredNames(found["type_definition"], found["heading"], set().union(*found.values()))


def _types(node: s.Node) -> Iterator[s.Node]:
    """The type of a declaration, and those of its elements."""
    type_ = getattr(node, "type", None) or getattr(node, "result", None)
    while type_:
        yield type_
        type_ = getattr(type_, "element", None)


def _is_array(node: s.Node) -> bool:
    return any(isinstance(each, s.ArrayType) for each in _types(node))
