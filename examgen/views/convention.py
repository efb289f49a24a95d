"""A convention in words, so that a question can be solved with no textbook at hand."""

from functools import cache

from examgen.document import Text
from examgen.model.stack.convention import Convention
from examgen.wording import Wording


def depth_rule(convention: Convention, words: Wording) -> Text:
    return words("rules.depth", depth=convention.main_depth)


@cache
def frame_rule(convention: Convention, words: Wording, sizes: str = "rules.one-cell-each") -> Text:
    """What a frame holds, and in what order. `sizes` is the key of the sentence that gives the size of each item."""
    header = words.series(
        words("rules.cell" if offset else "rules.first-cell", cell=words.term(cell), at=offset)
        for offset, cell in enumerate(convention.header)
    )
    return words.prose(
        words(f"rules.frame.{convention.parameters}", header=header),
        words("rules.temporaries", count=convention.temporaries) if convention.temporaries else (),
        words("rules.main"),
        words(sizes),
    ).text
