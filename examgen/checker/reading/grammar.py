"""The one grammar of answers. A parse accounts for every character, and a text may have several.

    answer = {heading} item {joint item} [remark]
    item   = [tag] entry {"=" entry} [label]

Brackets may open before an item or an entry, and close in a joint. The form's scanner reads the entries.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from examgen.checker.reading.labels import labels_of
from examgen.checker.reading.remarks import REMARK, is_harmless, is_naming
from examgen.checker.reading.tags import (
    PREAMBLE,
    SURE_LINKS,
    Scheme,
    Tag,
    correction_tags,
    label_tags,
    number_tags,
    own_tags,
)
from examgen.checker.reading.typed import GAP, Habits, Scanner, Unreadable
from examgen.exam import Answer, Form

MAX_STEPS = 1_000
MAX_BRACKETS = 5
CONDITION = r"[,(]? ?(?:for|if|when|当)? ?\b[a-z] ?(?:>=|>|≥) ?\d+ ?时?(?:\)|:)?"
"""As in `f(k) = D[f(k-1)+2] (k >= 1)`."""
JOINT = r"""[\s,;|"'•◦▪)\]}]|/(?![/*])|-+>|=>|[→⇒>]|\b(?:and|then)\b|&(?= )|[和及与]|然后|(?m:^)\* |[.!](?=\n|$)"""
OR = r"\b(?:either|or)\b|或[者是]?"
LOOSE_DASH = r"-+(?= |$)|(?<=[\w)\]])-|-(?![\d\s])"
OPENER = re.compile(r'[(\[{"] ?(?:• )?')
GAP_MARK = re.compile(r"(?<![\w?])(?:[?_]+|-+(?![>\w(]))(?![\w?])")
NO_LINK = re.compile(r"(?:(?<=[:>→] )|(?<=[:>→]))(?:(?:none|null|nil)\b|[无空])", re.IGNORECASE)
"""As in `frame 0: none`."""
NOTHING = re.compile(r"(?:none|nothing|empty|no one|nobody)\b|空集|[无空∅]|没有|\{ ?\}|\[ ?\]", re.IGNORECASE)
CLOSING_WORDS = re.compile(r"(?:only|in total|in all|altogether|respectively)\.?", re.IGNORECASE)
EQUALS = re.compile(r" ?= ?")


class Item(NamedTuple):
    entry: str
    place: int
    """Its label, its number in the student's list, or else its position."""
    joint: str
    """What stands between it and the item before."""
    bracketed: bool


class Parse(NamedTuple):
    at: int = 0
    items: tuple[Item, ...] = ()
    depth: int = 0
    tag: Tag = Tag(0, Scheme.UNTAGGED)
    """The latest. It is kept without its end, so that two ways to the same parse are one."""
    subject: tuple[str, ...] = ()
    """In `x: links 1, offset 4`, the offset is still that of x."""

    @property
    def entries(self) -> Answer:
        return tuple([item.entry for item in self.items])


@cache
def _joint(dash: bool, formula: bool, alternatives: bool) -> re.Pattern[str]:
    """Any run of what may stand between two items."""
    ways = {CONDITION: formula, JOINT: True, "-+ " if formula else LOOSE_DASH: dash, OR: alternatives}
    return re.compile(f"(?:{'|'.join(way for way, applies in ways.items() if applies)})*+", re.IGNORECASE)


class Parser:
    def __init__(self, text: str, form: Form, habits: Habits, scan: Scanner) -> None:
        self.text, self.form, self.habits, self.scan = text, form, habits, scan
        self.labels = labels_of(form.labels)
        self.joint = _joint(habits.dash == "joint", form.entry == "formula", form.alternatives)
        self.furthest_fault: tuple[int, Unreadable] | None = None

    def parses(self) -> Iterator[Parse]:
        """Every way to read the whole text."""
        waiting, seen = [Parse()], set[Parse]()
        for parse in waiting:
            if len(waiting) > MAX_STEPS:
                raise Unreadable("shorter")
            joint = found[0] if (found := self.joint.match(self.text, parse.at)) else ""
            closed = re.sub(CONDITION, "", joint, flags=re.IGNORECASE) if self.form.entry == "formula" else joint
            depth = parse.depth - sum(map(closed.count, ")]}"))
            if depth < 0 or (not parse.items and re.search(r"(?<![-=])>|/", closed)):
                continue
            here = parse._replace(at=parse.at + len(joint), depth=depth)
            if self._may_end(here):
                yield here
            for step in (*self._headings(here), *self._items(here, closed)) if here.at < len(self.text) else ():
                if step not in seen:
                    seen.add(step)
                    waiting.append(step)

    def _may_end(self, parse: Parse) -> bool:
        """All that is left is a remark, the word for no entries, or the answer's name, as in `na - nb = d`."""
        text, at = self.text, parse.at
        if not parse.items:
            if not (nothing := NOTHING.match(text, at)) or nothing[0].lower() in map(str.lower, self.form.names):
                return False
            at = len(text) - len(text[nothing.end() :].lstrip(" .,;"))
        if at == len(text) or (parse.items and CLOSING_WORDS.fullmatch(text, at)):
            return not (parse.depth and self.form.entry == "formula")
        if self.form.shape == "one" and (equals := EQUALS.match(text, at)):
            return is_naming(text[equals.end() :], self.form, self.scan)
        remark = REMARK.match(text, at)
        rest = text[remark.end() :].removesuffix(")" if remark[0] == "(" else "") if remark else ""
        return bool(remark) and is_harmless(rest, parse.entries, self.form, self.scan)

    def _headings(self, parse: Parse) -> Iterator[Parse]:
        if parse.items:
            return
        preamble = PREAMBLE.match(self.text, parse.at)
        if preamble and not (preamble[0].strip() in self.form.names and self.form.shape != "one"):
            yield parse._replace(at=preamble.end())
        for tag in own_tags(self.text, parse.at, self.form, self.scan):
            yield parse._replace(at=tag.end)

    def _items(self, parse: Parse, joint: str) -> Iterator[Parse]:
        for opened in self._openings(parse):
            tags = list(self._tags(opened, joint))
            is_tagged = any(tag.scheme is parse.tag.scheme and tag.link in SURE_LINKS for tag in tags)
            for tag in tags if is_tagged else (None, *tags):
                for start in self._openings(opened._replace(at=tag.end)) if tag else [opened]:
                    for entries, end in self._entries(start):
                        for label, after in ((tag, end), *self._labels_after(tag, end)):
                            if placed := self._placed(start._replace(at=after), label, entries, joint):
                                yield placed
            if is_tagged:
                return

    def _openings(self, parse: Parse) -> Iterator[Parse]:
        yield parse
        while parse.depth < MAX_BRACKETS and (opener := OPENER.match(self.text, parse.at)):
            parse = parse._replace(at=opener.end(), depth=parse.depth + (opener[0][0] != '"'))
            yield parse

    def _tags(self, parse: Parse, joint: str) -> Iterator[Tag]:
        """One answer has one scheme. In `1, 0, 2, 0` and `1 → 0 → 2 → 0`, no number is a tag."""
        text, at, form, scheme = self.text, parse.at, self.form, parse.tag.scheme
        tags: list[Tag] = []
        if form.labels and scheme in (Scheme.UNTAGGED, Scheme.LABELS):
            tags += (*label_tags(text, at, form, self.habits), *correction_tags(text, at, form, self.scan))
        if scheme is Scheme.NUMBERS or not parse.items:
            tags += number_tags(text, at, form, self.habits)
        if form.shape == "sequence" and not form.labels and scheme in (Scheme.UNTAGGED, Scheme.OWN_NAMES):
            tags += own_tags(text, at, form, self.scan)
        return (
            tag for tag in tags if tag.link in SURE_LINKS or tag.link not in joint or ")" in joint or not parse.items
        )

    def _entries(self, parse: Parse) -> Iterator[tuple[Answer, int]]:
        text, at = self.text, parse.at
        gap = GAP_MARK.match(text, at) or (
            not parse.items and self.form.shape == "sequence" and NO_LINK.match(text, at)
        )
        if gap and (self.habits.dash == "gap" or "-" not in gap[0]):
            yield (GAP,), gap.end()
        found = self._scanned(at)
        for entries, end in found:
            yield entries, end
            if self.form.shape != "set" and (equals := EQUALS.match(text, end)):
                found += (each for each in self._scanned(equals.end()) if each[0] == entries and each not in found)

    def _scanned(self, at: int) -> list[tuple[Answer, int]]:
        try:
            return list(self.scan(self.text, at))
        except Unreadable as fault:
            if not self.furthest_fault or at > self.furthest_fault[0]:
                self.furthest_fault = at, fault
            return []

    def _labels_after(self, before: Tag | None, end: int) -> Iterator[tuple[Tag, int]]:
        """`4 (offset)`, `x: 1 link`"""
        if not self.form.labels or (before and before.scheme is not Scheme.LABELS):
            return
        for mention in self.labels.mentions(self.text, end + self.text.startswith(" ", end)):
            places = tuple(place for place in mention.best if not before or place in before.further)
            if places and self.labels.is_told_by(mention):
                tag = before or Tag(0, Scheme.LABELS, further=mention.all)
                yield tag._replace(places=places, words=tag.words + mention.words), mention.end

    def _placed(self, parse: Parse, tag: Tag | None, entries: Answer, joint: str) -> Parse | None:
        """The parse with the entries added, or None if there is no place for them."""
        for entry in entries:
            if (place := self._place(parse, tag)) is None:
                return None
            items = (*parse.items, Item(entry, place, joint, parse.depth > 0))
            subject = (tag and tag.words[:-1]) or parse.subject
            parse = Parse(parse.at, items, parse.depth, tag._replace(end=0) if tag else parse.tag, subject)
            tag, joint = None, ""
        return parse

    def _place(self, parse: Parse, tag: Tag | None) -> int | None:
        taken, length = [item.place for item in parse.items], self.form.length
        if length is not None and len(taken) >= length + (parse.entries[:1] == (GAP,)):
            return None
        match (tag or parse.tag).scheme:
            case Scheme.LABELS if tag:
                free = [place for place in tag.places if place not in taken]
                fits = free and parse.tag.scheme in (Scheme.UNTAGGED, Scheme.LABELS)
                return self.labels.meant(free, parse.subject) if fits else None
            case Scheme.LABELS:
                in_order = [len(taken)] if taken == list(range(len(taken))) else []
                return next((place for place in (*parse.tag.further, *in_order) if place not in taken), None)
            case Scheme.NUMBERS if tag:
                return None if tag.places[0] in taken else tag.places[0]
            case Scheme.NUMBERS:
                return taken[-1] if parse.tag.link in SURE_LINKS and (length or len(set(taken)) == 1) else None
        return len(taken)
