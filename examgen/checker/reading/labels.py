"""Which of a form's labels a student means by `Q`, `offset`, `第 23 行` or `RA`."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from examgen.checker.reading.typed import normalised
from examgen.document import Text, plain

WORD = re.compile(r"[*&]|[a-z]+\d*|(?:- ?)?\d+|[^\W\da-z_]", re.IGNORECASE)
NEXT_WORD = re.compile(rf"(?:[ ,.$%_()\[\]+/\"']|-(?! ?\d)|:(?! ?-?\d))*+({WORD.pattern})", re.IGNORECASE)
CLOSERS = re.compile(r"(?:\(\))?[)\]]*\"?(?: ?时)?")
MANNER = re.compile(r"(?:with|using|by|under|via) |(?:[使采]?用|按) ?", re.IGNORECASE)
"""As in `23 with the display`."""
SMALL_WORDS = frozenset(("the", "of", "on", "in", "at", "for", "的", "第", "中"))
SYNONYMS = {"行": "line", "hop": "link", "hops": "link", "correct": "right", "optimization": "optimisation"}
SHORTEST_PREFIX = 3


class Mention(NamedTuple):
    end: int
    best: tuple[int, ...]
    """The labels that it fits best."""
    all: tuple[int, ...]
    """Every label that has all its words. Further values go to these, as in `x: 1, 4`."""
    words: tuple[str, ...]

    @property
    def is_number(self) -> bool:
        return all(word.lstrip("-").isdecimal() for word in self.words)


class Labels:
    def __init__(self, labels: tuple[Text, ...]) -> None:
        texts = [normalised(plain(label)) for label in labels]
        self._spellings = [{_squeezed(each) for each in (text, *text.split(" / "))} for text in texts]
        self._words = [Counter(_words(text)) for text in texts]
        self._initials = [
            {"".join(word[0] for word in _words(each)) for each in re.split(" / |:", text)} for text in texts
        ]
        self._everywhere = set.intersection(*map(set, self._words)) if len(labels) > 1 else set()
        self.distinctive = frozenset(word for words in self._words for word in words) - self._everywhere
        """The words that tell one label from another."""
        self.of_corrections = tuple(at for at, words in enumerate(self._words) if _asks_for_a_correction(words))
        """The labels such as `right value`."""

    def mentions(self, text: str, start: int) -> Iterator[Mention]:
        """Each stretch of the text from `start` whose words are all in one label."""
        if manner := MANNER.match(text, start):
            yield from self._mentions(text, manner.end())
        yield from self._mentions(text, start)

    def _mentions(self, text: str, start: int) -> Iterator[Mention]:
        said: list[str] = []
        at, fitting = start, range(len(self._words))
        if not (WORD.match(text, at) or text[at : at + 1] in '($%_"'):
            return
        while found := NEXT_WORD.match(text, at):
            at = found.end()
            if found[1].lower() not in SMALL_WORDS or found[1].lower() in self.distinctive:
                said.append(_stem(found[1]))
            elif not (said and text[at:].lstrip().startswith((":", "="))):
                continue
            if not (fits := tuple(index for index in fitting if self._has(index, said))):
                return
            closers = CLOSERS.match(text, at)
            for end in range(at, closers.end() + 1 if closers else at):
                written = text[start:end]
                if written.count("(") <= written.count(")") and written.count("[") == written.count("]"):
                    yield Mention(end, self._best(fits, written, said), fits, tuple(said))

    def meant(self, fitting: list[int], subject: tuple[str, ...]) -> int:
        """A word such as `offset` may fit several labels. It means the first of those about the subject at hand."""
        return max(fitting, key=lambda index: sum(word in self._words[index] for word in subject))

    def is_told_by(self, mention: Mention) -> bool:
        """Whether it says more than a bare number, or a word that every label has."""
        return not (mention.is_number or self._everywhere.issuperset(mention.words))

    def is_mentioned_in(self, text: str) -> bool:
        """Whether the text has a word of a label that asks for no correction."""
        others = (words for index, words in enumerate(self._words) if index not in self.of_corrections)
        return any(words.keys() & _words(text) for words in others)

    def occur_in(self, text: str) -> bool:
        return any(word in self.distinctive for word in _words(text) if word.isascii())

    def _has(self, index: int, said: list[str]) -> bool:
        """A word may be cut short, and initials may stand for several."""
        words = self._words[index]
        extra = Counter(said) - words
        return all(count == 1 and word not in words and self._abbreviates(word, index) for word, count in extra.items())

    def _abbreviates(self, word: str, index: int) -> bool:
        if not (word.isascii() and word.isalpha()) or word in self.distinctive:
            return False
        is_prefix = len(word) >= SHORTEST_PREFIX and any(each.startswith(word) for each in self._words[index])
        return is_prefix or (len(word) > 1 and word in self._initials[index])

    def _best(self, fits: tuple[int, ...], written: str, said: list[str]) -> tuple[int, ...]:
        """`p` is not `*p` if there is a `p`, nor is it `P`."""
        letter_for_letter = tuple(index for index in fits if _squeezed(written) in self._spellings[index])
        return letter_for_letter or tuple(index for index in fits if set(self._words[index]) == set(said)) or fits


@lru_cache(maxsize=1_000)
def labels_of(labels: tuple[Text, ...]) -> Labels:
    return Labels(labels)


def _asks_for_a_correction(words: Counter[str]) -> bool:
    return words.keys() >= {"right", "value"} or words.keys() >= set("正确值")


def _words(text: str) -> list[str]:
    """The small words go, unless they are all that there is, as in a pointer called `*at`."""
    words = list(map(_stem, WORD.findall(text)))
    kept = [word for word in words if word not in SMALL_WORDS]
    return words if set(kept) <= {"*", "&"} else kept


def _stem(word: str) -> str:
    word = SYNONYMS.get(word.lower(), word.lower()).replace(" ", "")
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word


def _squeezed(text: str) -> str:
    return re.sub(r'[ ()"]', "", text)
