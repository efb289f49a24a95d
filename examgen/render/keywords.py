"""The words that a listing prints in bold."""

import re
from collections.abc import Iterator

BRACES = "bool break char class const do double else float for function if int let long return short static struct "
KEYWORDS = {
    "pascal": "and array begin const div do downto else end for forward function if mod not of or procedure program "
    "repeat then to type until var while",
    **dict.fromkeys(("c", "cpp", "java", "javascript"), BRACES + "extends new unsigned var virtual void while"),
}
PATTERNS = {language: rf"\b({words.replace(' ', '|')})\b" for language, words in KEYWORDS.items()}


def runs(line: str, language: str) -> Iterator[tuple[str, bool]]:
    """The line in pieces, each with whether it is a keyword."""
    pieces = re.split(PATTERNS[language], line) if language in PATTERNS else [line]
    return ((piece, index % 2 == 1) for index, piece in enumerate(pieces) if piece)
