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


def split_at_keywords(text: str, language: str) -> list[str]:
    """The text in pieces, of which every second one is a keyword."""
    return re.split(PATTERNS[language], text) if language in PATTERNS else [text]


def runs(line: str, language: str) -> Iterator[tuple[str, bool]]:
    """The line in pieces, each with whether it is a keyword."""
    return ((piece, index % 2 == 1) for index, piece in enumerate(split_at_keywords(line, language)) if piece)
