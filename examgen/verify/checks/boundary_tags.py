"""The check `boundary-tags`: an allocator that knows its blocks only by the words in its memory.

A probe gives the `headers` as addresses and words, the `pointers`, the `calls`, and what it `reads` after them.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from examgen.verify.cases import Case, Finding, worked_out


class Memory:
    def __init__(self, headers: Sequence[Sequence[int]]) -> None:
        self.words: dict[int, int] = {}
        for at, word in headers:
            self.mark(at, word)
        self.low, self.high = min(self.words), max(self.words) + 4

    def mark(self, at: int, word: int) -> None:
        self.words[at] = self.words[at + (word & ~7) - 4] = word

    def size(self, at: int) -> int:
        return self.words[at] & ~7

    def is_free(self, at: int) -> bool:
        return self.low <= at < self.high and not self.words[at] & 1

    def headers(self) -> Iterator[int]:
        at = self.low
        while at < self.high:
            yield at
            at += max(self.size(at), 8)

    def malloc(self, size: int) -> int:
        need = (size + 15) & ~7
        for at in self.headers():
            if self.is_free(at) and (rest := self.size(at) - need) >= 0:
                if rest >= 16:
                    self.mark(at + need, rest)
                self.mark(at, (need if rest >= 16 else need + rest) | 1)
                return at + 4
        return 0

    def free(self, pointer: int) -> None:
        start = pointer - 4
        end = start + self.size(start)
        if self.is_free(end):
            end += self.size(end)
        if self.is_free(start - 4):
            start -= self.size(start - 4)
        self.mark(start, end - start)


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    return (worked_out(_read(case.input)) for case in cases)


def _read(probe: dict[str, Any]) -> list[int]:
    memory, pointers = Memory(probe["headers"]), dict(probe["pointers"])
    for call in probe["calls"]:
        first, *_, last = re.findall(r"\w+", call)
        if first == "free":
            memory.free(pointers[last])
        else:
            pointers[first] = memory.malloc(int(last))
    match probe["reads"]:
        case "taken" | "merged" as reads:
            pointer = pointers[probe["name"]]
            header = max(at for at in memory.headers() if at < pointer)
            footer = header + memory.size(header) - 4
            return (
                [pointer, memory.words[header], footer] if reads == "taken" else [header, footer, memory.words[footer]]
            )
        case "headers":
            return [memory.words[at] for at in memory.headers()]
        case "sizes":
            tried = range(1, max(memory.words.values()))
            fitting = [size for size in tried if Memory(probe["headers"]).malloc(size) == probe["address"]]
            return fitting[:1] + fitting[-1:]
    raise LookupError(probe["reads"])
