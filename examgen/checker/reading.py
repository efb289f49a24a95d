"""Typed text as the entries of an answer. Reading knows an answer's form, but never its key."""

import re
from contextlib import suppress

from msgspec.structs import replace

from examgen.checker.labelled import by_labels
from examgen.checker.locations import read_locations, without_pair_colons
from examgen.checker.typed import GAP, Unreadable, normalised
from examgen.document import plain
from examgen.exam import Answer, Form

MAX_LENGTH = 2_000
SEPARATORS = re.compile(r"""(?:[\s,;/|()\[\]{}"']|-+>|=>|[→⇒>]|\band\b|\bthen\b|[和及])+""", re.IGNORECASE)
UNITS = re.compile(
    r"\b(?:frame|link|hop|step|offset|address|cell|byte|word|slot|element|call|read|time|line|depth|level|block|number)"
    r"(?:e?s)?(?![a-z])[:=]?|\bentr(?:y|ies)\b|\bno\.|\bthe\b|(?<=\d)(?:st|nd|rd|th)\b"
    r"|活动记录|偏移量?|层差|字节|单元|元素|地址|调用|深度|[#号帧步个次项第层行块]",
    re.IGNORECASE,
)
"""Words that people put beside a number, and that change nothing."""
NUMBER = re.compile(r"([-+]?)(?:0x([0-9a-f_]{1,20})|(\d[0-9a-f]{0,19})h|(\d{1,20})(?:\.0+)?)", re.IGNORECASE)
BARE_TAG = re.compile(r"\b(?!and\b|then\b|true\b|false\b)([^\W\d]\w*)\s+(?=-?\d+(?![\d ]*[:=行号]))")
ARGUMENTS = re.compile(r"(?<=\w)\((?:\w+ ?= ?)?-?\d[\w, =-]*\)")
GAP_MARK = re.compile(r"[-?_]+")
PREAMBLE = re.compile(
    r"^(?:(?:(?:the )?answer(?: is)?|options?|only|just)\b|答案?[是为]?|应?选择?|只有|仅):?\s*", re.IGNORECASE
)
BYTES = re.compile(r"\b(\d+) ?B\b")
FROM_FP = re.compile(r"\bfp ?([-+]) ?", re.IGNORECASE)
NOTHING = re.compile(r"none|nothing|empty|no one|nobody|[无空∅]|没有|\{\s*\}|\[\s*\]", re.IGNORECASE)


def read_answer(typed: str, form: Form) -> Answer:
    """Raises `Unreadable`."""
    if len(typed) > MAX_LENGTH:
        raise Unreadable("shorter")
    text = PREAMBLE.sub("", normalised(typed).removesuffix("."))
    if form.entry == "formula":
        from examgen.checker.formulas import read_formulas

        return read_formulas(text, form)
    if form.length is None and NOTHING.fullmatch(text) and text.lower() not in map(str.lower, form.names):
        return ()
    entries = _entries(text, form)
    if form.length is None or len(entries) != form.length:
        # A dash for the main program's frame, which has no link, is not an entry.
        entries = entries[1:] if entries[:1] == [GAP] else entries
    if set(entries) <= {GAP} or form.length not in (None, len(entries)):
        raise _expected(form)
    return tuple(dict.fromkeys(entries) if form.shape == "set" else entries)


def _entries(text: str, form: Form) -> list[str]:
    read = {"name": _names, "location": _locations}.get(form.entry, _numbers)
    text = without_pair_colons(text) if form.entry == "location" else text
    if form.shape != "one" and (form.labels or re.search("[:=](?!>)", text)):
        tagged = BARE_TAG.sub(r"\1: ", text) if read is _numbers else text
        labels = [normalised(plain(label)) for label in form.labels]
        with suppress(Unreadable):
            if entries := by_labels(
                tagged, labels, lambda piece: read(piece, replace(form, labels=())), read is _numbers
            ):
                return entries
    return read(text, form)


def _expected(form: Form) -> Unreadable:
    noun = "number" if form.entry == "address" else form.entry
    key = noun if form.length == 1 else f"count-{noun}s" if form.length else f"{noun}s"
    return Unreadable(key, count=form.length or 0, names=", ".join(form.names))


def as_hexadecimal(typed: str) -> str:
    """The text with `0x` before each number that has none, since people leave it off an address."""
    return re.sub(
        r"(?<![\w$])(\d[\da-f]*|[a-f][\da-f]{3,})(?!\w|\s*[:=])", r"0x\1", normalised(typed), flags=re.IGNORECASE
    )


def _locations(text: str, form: Form) -> list[str]:
    return read_locations(text)


def _numbers(text: str, form: Form) -> list[str]:
    text = UNITS.sub(" ", FROM_FP.sub(r"\1", BYTES.sub(r"\1", text)))
    if form.length == 1:
        text = text.rpartition("=")[2].strip()
        if re.fullmatch(r"-?\d{1,3}(,\d{3})+|[-+] +\d+", text):
            text = re.sub("[, ]", "", text)
    elif re.fullmatch(r"\s*\d+(-\d+)+\s*", text):
        text = text.replace("-", " ")
    elif "," in text:
        text = re.sub(r"(^|,)\s*- +(?=[1-9]\d*\s*(,|$))", r"\1-", text)
    words = [word for word in SEPARATORS.split(text) if word]
    if form.length and form.length > 2 and len(words) == 1 and len(words[0]) == form.length and words[0].isdecimal():
        words = list(words[0])
    entries = []
    for word in words:
        if number := NUMBER.fullmatch(word):
            sign, hexadecimal = number[1], (number[2] or number[3] or "").replace("_", "")
            entries.append(str(int(sign + hexadecimal, 16) if hexadecimal else int(sign + (number[4] or "0"))))
        elif word.lower() in ("true", "false"):
            entries.append(word.lower())
        elif GAP_MARK.fullmatch(word):
            entries.append(GAP)
        else:
            raise _expected(form)
    return entries


def _names(text: str, form: Form) -> list[str]:
    """The longest known spelling wins at each point, so names may hold spaces, and letters may be run together."""
    spellings = {normalised(spelling): name for spelling, name in form.aliases.items()} | {n: n for n in form.names}
    loosely = {_loose(spelling): name for spelling, name in spellings.items()}
    longest_first = sorted(spellings, key=len, reverse=True)
    known = re.compile("|".join(map(_pattern, longest_first)), re.IGNORECASE)
    if not any("(" in spelling for spelling in spellings):
        text = ARGUMENTS.sub(" ", text)
    entries, at = [], 0
    while at < len(text):
        found, separator = known.match(text, at), SEPARATORS.match(text, at)
        if separator and not (found and found.end() >= separator.end()):
            found = separator
        elif found:
            entries.append(spellings.get(found[0]) or loosely.get(_loose(found[0]), GAP))
        elif found := GAP_MARK.match(text, at):
            joins = at > 0 and text[at - 1].isalnum() and text[found.end() : found.end() + 1].isalnum()
            entries += [] if joins or (form.length is None and "?" not in found[0]) else [GAP]
        else:
            raise _expected(form)
        at = found.end()
    return entries


def _pattern(spelling: str) -> str:
    return r"[-_ ]?".join(map(re.escape, re.split("[-_ ]", spelling)))


def _loose(spelling: str) -> str:
    return re.sub("[-_ ]", "", spelling).casefold()
