"""The ways to type an answer. An LMS compares text with text, ignoring only case, so each way has to be listed."""

import re
from collections.abc import Iterable

from examgen.exam import Answer, Form

SEPARATORS = (" ", ", ", ",", "，", "、")
NOTHING = ("none", "nothing", "empty", "无", "空")
MEMBERSHIP = {"in": ["y", "yes", "是"], "out": ["n", "no", "否"]}
"""For the entries that `positions` makes of a set."""
FULL_WIDTH = str.maketrans("-0123456789", "－０１２３４５６７８９")
MIPS_NUMBERS = {"v": range(2, 4), "a": range(4, 8), "t": (*range(8, 16), 24, 25), "s": range(16, 24)}
MIPS_NAMED = {"$gp": ["$28"], "$sp": ["$29"], "$fp": ["$30", "$s8"], "$ra": ["$31"]}


def spellings(form: Form, entries: Answer) -> list[str]:
    """The usual one first. Several entries are all spelled in one style, with one separator."""
    if not entries:
        return list(NOTHING)
    styles = [_styles(form, entry) for entry in entries]
    if len(entries) == 1:
        return distinct(styles[0])
    count = 1 if form.entry == "number" and form.shape != "set" else max(map(len, styles))
    separators = (*SEPARATORS, "") if form.shape == "set" else SEPARATORS
    rows = ([each[min(style, len(each) - 1)] for each in styles] for style in range(count))
    return distinct(separator.join(row) for row in rows for separator in separators)


def distinct(texts: Iterable[str]) -> list[str]:
    """The first of each that an LMS can tell apart."""
    first: dict[str, str] = {}
    for text in texts:
        first.setdefault(text.lower(), text)
    return list(first.values())


def _styles(form: Form, entry: str) -> list[str]:
    if form.shape == "set":
        return MEMBERSHIP[entry]
    if form.entry == "name":
        return [entry, *(alias for alias, name in form.aliases.items() if name == entry)]
    if form.entry == "location":
        return [entry, *_location(entry)]
    if re.fullmatch("0x[0-9a-f]+", entry, re.IGNORECASE):
        value = int(entry, 16)
        digits = (entry[2:], f"{value:X}", f"{value:08X}")
        return [*(prefix + each for each in digits for prefix in ("0x", "")), f"0{value:X}h", str(value)]
    if re.fullmatch(r"-?\d+", entry):
        value = int(entry)
        signed = f"{value:+}".replace("-", "−")
        return [entry, signed, f"{value:02}", f"{value}.0", f"{value:,}", hex(value), entry.translate(FULL_WIDTH)]
    return [entry]


def _location(entry: str) -> list[str]:
    if ":" in entry:
        pairs = zip(*map(_register, entry.split(":")), strict=False)
        return [between.join(pair) for pair in pairs for between in (":", "/", "-", "+", " and ")]
    if found := re.fullmatch(r"(?P<offset>-?\d+)\((?P<base>.+)\)", entry) or re.fullmatch(
        r"(?P<base>.+)(?P<offset>[-+]\d+)", entry
    ):
        return [each for base in _register(found["base"])[:2] for each in _slot(base, int(found["offset"]))]
    return _register(entry)


def _slot(base: str, offset: int) -> list[str]:
    sign, size = "-" if offset < 0 else "+", abs(offset)
    sums = [f"{base}{sign}{size}", f"{base} {sign} {size}", f"{base}{sign}{size:#x}" if offset else base]
    return [f"{offset}({base})", f"{offset:#x}({base})", *sums, *(f"[{each}]" for each in sums)]


def _register(name: str) -> list[str]:
    """Its names with and without their sigil, its own name first."""
    if name.startswith("$"):
        if found := re.fullmatch(r"\$([vats])(\d)", name):
            return [name, name[1:], f"${MIPS_NUMBERS[found[1]][int(found[2])]}"]
        return [name, name[1:], *MIPS_NAMED.get(name, [])]
    parts = []
    if re.fullmatch(r"r\d+", name):
        parts = [name + width for width in "dwb"]
    elif re.fullmatch("r([a-d]x|[sd]i|bp)", name):
        parts = ["e" + name[1:], name[1:], name[1:].removesuffix("x") + "l"]
    return [sigil + each for each in (name, *parts) for sigil in ("", "%")]
