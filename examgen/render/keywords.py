"""The words that a listing prints in bold."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

C = (
    "bool break case char const continue default do double else enum extern float for if int long register return "
    "short signed sizeof static struct switch typedef union unsigned void volatile while"
)
CLASSES = "catch class new private protected public this throw try"
JAVA = (
    f"{CLASSES} boolean break byte case char continue default do double else extends final finally float for if "
    "implements int interface long return short static super switch throws void while"
)
KEYWORDS = {
    "pascal": "and array begin case const div do downto else end for forward function if mod nil not of or procedure "
    "program record repeat then to type until var while with",
    "c": C,
    "cpp": f"{C} {CLASSES} delete override virtual",
    "java": JAVA,
    "decaf": f"{JAVA} bool string",
    "javascript": "break case catch const continue default do else finally for function if let return switch throw "
    "try typeof var while",
}
PASCAL_PROSE = r"'.*?'|\{.*?(?:\}|$)|\(\*.*?(?:\*\)|$)|//.*"
BRACES_PROSE = r"""(?P<quote>["'`])(?:\\.|[^\\\n])*?(?P=quote)|/\*.*?(?:\*/|$)|//.*"""
"""Strings and comments, as far as the end of their line, since some formats print each line by itself."""


@cache
def _pattern(language: str) -> re.Pattern[str]:
    prose, case = (PASCAL_PROSE, re.IGNORECASE) if language == "pascal" else (BRACES_PROSE, re.NOFLAG)
    return re.compile(rf"{prose}|\b(?P<keyword>{KEYWORDS[language].replace(' ', '|')})\b", case | re.MULTILINE)


def split_at_keywords(text: str, language: str) -> list[str]:
    """The text in pieces, of which every second one is a keyword."""
    found = _pattern(language).finditer(text) if language in KEYWORDS else ()
    cuts = [0, *(at for each in found if each["keyword"] for at in each.span()), len(text)]
    return [text[start:end] for start, end in pairwise(cuts)]


def runs(line: str, language: str) -> Iterator[tuple[str, bool]]:
    """The line in pieces, each with whether it is a keyword."""
    return ((piece, index % 2 == 1) for index, piece in enumerate(split_at_keywords(line, language)) if piece)
