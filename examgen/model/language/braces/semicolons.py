"""Parsing a text whose semicolons may be left out: before a `}`, and at a line's end if the next cannot go on."""

from collections.abc import Callable
from itertools import chain

from lark import Lark, Token, Tree, UnexpectedToken
from lark.parsers.lalr_analysis import Shift
from lark.parsers.lalr_interactive_parser import InteractiveParser

from examgen.errors import ExamgenError
from examgen.model.language.braces.statements import PRINTS

STATEMENT_ENDS = {"NAME", "NUMBER", "STRING", "RPAR", "RSQB", "TRUE", "FALSE", "STEP", "BREAK", "CONTINUE", "RETURN"}
START = Token("START", "", 0, 1, 1, 1, 1, 0)


def parse(parser: Lark, code: str, error: Callable[[Token, str], ExamgenError]) -> Tree[Token]:
    """The parse tree. Once a semicolon is left out, a line that could either end or go on is refused."""
    parsing = parser.parse_interactive()
    before = first = START
    depth, left_out, unclear = 0, False, []
    for lexed in chain(parser.lex(code), [None]):
        token = lexed or before.update("$END", "")
        new_line = token.line != before.line
        if before.type in STATEMENT_ENDS and (new_line or token.type in ("RBRACE", "$END")):
            if not _takes(parsing, token.type) and _takes(parsing, "SEMICOLON"):
                parsing.feed_token(before.update("SEMICOLON", ";"))
                left_out = True
            elif (before == "return" and token != ";") or (token == "{" and _may_be_a_call(first, parsing, depth)):
                unclear.append(before)
        try:
            tree: Tree[Token] = parsing.feed_token(token)
        except UnexpectedToken as unexpected:
            unexpected.interactive_parser = parsing
            raise
        depth += (token == "{") - (token == "}")
        first, before = token if new_line or before in ("", ";", "{", "}") else first, token
    if left_out and unclear:
        raise error(unclear[0], "does a statement end here? Put ';' after it, or join this line and the next.")
    return tree


def _may_be_a_call(first: Token, parsing: InteractiveParser, depth: int) -> bool:
    """Whether `f(x)` above a `{` may be a call and a block, rather than a routine's heading and its body."""
    return (depth > 0 or first in (*PRINTS, "printf")) and first.type == "NAME" and _takes(parsing, "SEMICOLON")


def _takes(parsing: InteractiveParser, terminal: str) -> bool:
    """Whether such a token may come next. Unlike the parser's own `accepts`, it copies no tree."""
    stack, table = list(parsing.parser_state.state_stack), parsing.parser_state.parse_conf
    while terminal in table.states[stack[-1]]:
        action, rule = table.states[stack[-1]][terminal]
        if action is Shift:
            return True
        del stack[len(stack) - len(rule.expansion) :]
        stack.append(table.states[stack[-1]][rule.origin.name][1])
        if terminal == "$END" and stack[-1] == table.end_state:
            return True
    return False
