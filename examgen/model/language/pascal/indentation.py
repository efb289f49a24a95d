"""Pseudocode with no `begin` or `end` at all, whose nesting is shown by indentation alone."""

from collections.abc import Callable, Iterator
from itertools import groupby

from lark import Token

from examgen.errors import ExamgenError
from examgen.model.language.pascal.words import HEADINGS

UNCLEAR = "with no 'begin' or 'end', only indentation shows the nesting, and here it is unclear."


def with_ends(tokens: list[Token], code: str, error: Callable[[Token, str], ExamgenError]) -> Iterator[Token]:
    """The tokens, with an `end` where each indented routine, branch or loop stops."""
    texts = code.expandtabs().split("\n")
    indents: list[int] = []
    opened: list[int] = []  # The indents of the lines that still need an end.
    opens, may_indent = False, True
    for number, group in groupby(tokens, lambda token: token.line or 0):
        line, text = list(group), texts[number - 1]
        indent = len(text) - len(text.lstrip())
        while indents and indent < indents[-1]:
            indents.pop()
            may_indent = not indents
        if not indents or indent > indents[-1]:
            if not may_indent or (indents and indent == indents[-1] + 1):
                raise error(line[0], UNCLEAR)
            indents.append(indent)
        is_heading = any(token.type in HEADINGS for token in line[:2])
        if opens and indent <= opened[-1] and not is_heading:
            raise error(line[0], UNCLEAR)
        while opened and indent <= opened[-1]:
            opened.pop()
            yield line[0].update("END", "end")
        yield from line
        branches = line[-1].type in ("THEN", "ELSE", "DO")
        if branches:
            yield line[-1].update("BEGIN", "begin")
        if opens := branches or is_heading:
            opened.append(indent)
        may_indent = opens or line[0].type in ("PROGRAM", "VAR", "CONST", "TYPE", "REPEAT")
    for _ in opened:
        yield tokens[-1].update("END", "end")
