"""Text measured in terminal columns, where a Chinese character takes two."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from unicodedata import category, east_asian_width

UNSEEN = ("Mn", "Me", "Cf")
"""The categories that take no column: accents, and invisible characters such as the zero-width space."""


@lru_cache(maxsize=4_096)
def width(text: str) -> int:
    """The number of columns that the text fills."""
    if text.isascii():
        return len(text)
    return sum(0 if category(char) in UNSEEN else 2 if east_asian_width(char) in "WF" else 1 for char in text)


def pad(text: str, columns: int) -> str:
    """The text, with spaces after it up to the given width."""
    return text + " " * (columns - width(text))


def padded(cells: Sequence[str]) -> list[str]:
    """A column of a table, with each cell as wide as the widest."""
    if "".join(cells).isascii():
        return list(map(str.ljust, cells, repeat(max(1, *map(len, cells)))))
    return list(map(pad, cells, repeat(max(map(width, cells)))))
