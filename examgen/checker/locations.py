"""Registers and stack slots, in AT&T's, Intel's or MIPS's notation, or as plain sums."""

import re

from examgen.checker.typed import GAP, Unreadable

MIPS = "zero at v0 v1 a0 a1 a2 a3 t0 t1 t2 t3 t4 t5 t6 t7 s0 s1 s2 s3 s4 s5 s6 s7 t8 t9 k0 k1 gp sp fp ra"
REGISTERS = {
    **{part: f"r{x}x" for x in "abcd" for part in (f"r{x}x", f"e{x}x", f"{x}x", f"{x}l")},
    **{part: f"r{x}" for x in ("si", "di", "bp") for part in (f"r{x}", f"e{x}", x, f"{x}l")},
    **{"rsp": "rsp", "esp": "rsp"},
    **{f"r{number}{width}": f"r{number}" for number in range(8, 16) for width in ("", "d", "w", "b")},
    **{f"xmm{number}": f"xmm{number}" for number in range(16)},
    **{each: f"${name}" for number, name in enumerate(MIPS.split()) for each in (name, f"${name}", f"${number}")},
    **{spelling: f"$f{number}" for number in range(32) for spelling in (f"f{number}", f"$f{number}")},
    **{"s8": "$fp", "$s8": "$fp"},
}
"""Every spelling of a register or of a part of it."""
REGISTER = r"%?(?:\$\w+|[a-z]\w*)"
NUMBER = r"(?:0x[0-9a-f]{1,16}|\d{1,16})\b"
PAIRED = r"\$?(?:a[0-3]|f1[2-5])|\$[4-7]"
LOCATION = re.compile(
    rf"(?:(?P<before>[-+]? ?{NUMBER}) ?)?\( ?(?P<base>{REGISTER}) ?\)"
    rf"|(?P<first>{PAIRED})(?: ?[:/+&~-] ?| and |和)(?P<second>{PAIRED})\b"
    rf"|(?P<lead>{NUMBER}) ?\+ ?(?P<added>{REGISTER})"
    rf"|(?P<register>{REGISTER})(?: ?(?P<after>[-+] ?{NUMBER})(?! ?\())?"
    r"|(?P<gap>[-?_]+)"
)
NOISE = re.compile(r"\b(?:[qd]?word|byte) ptr\b|\b(?:stack|mem|m)\b:?|栈上?")
BETWEEN = re.compile(r"(?:[ ,;\[\]{}\"]|and\b|[和及]|\((?!%?\$?\w+ ?\))|\))+")


def without_pair_colons(text: str) -> str:
    """The text with `$a2:$a3` as `$a2/$a3`, so that the first register is not taken for a label."""
    return re.sub(rf"(?<!\w)({PAIRED}) ?: ?(?=(?:{PAIRED})\b)", r"\1/", text, flags=re.IGNORECASE)


def read_locations(text: str) -> list[str]:
    """Each as a register's usual name, as two of them with a colon between, or as a register with `+N` or `-N`."""
    text = " ".join(NOISE.sub(" ", text.lower()).split())
    entries, at = [], 0
    while at < len(text):
        if not (found := BETWEEN.match(text, at)):
            if not (found := LOCATION.match(text, at)):
                raise Unreadable("locations")
            entries.append(_spelled(found))
        at = found.end()
    return entries


def _spelled(found: re.Match[str]) -> str:
    if found["gap"]:
        return GAP
    if found["first"]:
        low, high = sorted(map(_register, (found["first"], found["second"])))
        # A double is named by the even register of its pair.
        return low if (low, high) in (("$f12", "$f13"), ("$f14", "$f15")) else f"{low}:{high}"
    written = (found["before"] or found["lead"] or found["after"] or "0").replace(" ", "")
    offset = int(written, 16 if "x" in written else 10)
    return _register(found["base"] or found["added"] or found["register"]) + (f"{offset:+}" if offset else "")


def _register(typed: str) -> str:
    if (name := REGISTERS.get(typed.removeprefix("%"))) is None:
        raise Unreadable("locations")
    return name
