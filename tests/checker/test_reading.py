import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examgen.exam import Form
from tests.checker.parts import make_part, mark, numbers

LINKS = make_part("0 1 2 0 4 5 4", numbers(7))
OUTPUT = make_part("4 -10 12", numbers())
ADDRESS = make_part("1022", Form())
CHAIN = make_part("Main P R P", Form("name", "sequence", names=("Main", "P", "R")))
MODES = make_part(
    "value-result value",
    Form("name", "sequence", (("1",), ("2",)), ("value", "result", "value-result"), {"传值": "value"}),
)
CALLEES = make_part("P R", Form("name", "set", names=("P", "Q", "R")))
HOPS = make_part("na - nb + 1", Form("formula", names=("na", "nb")))
CELL = make_part("D[D[current+2]+4]", Form("formula", names=("D[]", "current")))
GAPS = make_part("current; D[f(k-1)+2]", Form("formula", "sequence", (("a",), ("b",)), ("D[]", "current", "f()", "k")))
ELEMENT = make_part("a + w*((i-l1)*d2 + j)", Form("formula", names=("a", "w", "i", "j", "l1", "d2")))

DEPTHS = make_part("1 2 3", Form("number", "sequence", (("P",), ("Q",), ("R",))))
PAIRS = make_part("1 4 2 3", Form("number", "sequence", (("x: links",), ("x: offset",), ("n: links",), ("n: offset",))))
CALLS = make_part("3 2", Form("number", "sequence", (("第 21 行",), ("第 23 行",))))
FRAMES = make_part("0 1 0", Form("number", "sequence", (("Frame 1",), ("Frame 2",), ("Frame 3",))))

X86 = make_part("rdi xmm0 rbp-8 rbp+16", Form("location", "sequence", (("a",), ("b",), ("c",), ("d",))))
O32 = make_part("$a0 $a2:$a3 16($sp) $f12", Form("location", "sequence", (("a",), ("b",), ("c",), ("d",))))
HEX = make_part("0x70000004 0x7000000C", Form("address", "sequence", (("a",), ("b",))))

METHODS = make_part("C D", Form("name", "sequence", (("p.move()",), ("q.draw()",)), ("C", "D")))

REGIONS = make_part("heap stack", Form("name", "sequence", (("*p",), ("p",)), ("heap", "stack")))

SAVED = make_part("r9 r10", Form("location", "set", names=("rbx", "r9", "r10")))

RIGHT = {
    "0-1-2-0-4-5-4": LINKS,
    "4, - 10, 12": OUTPUT,
    "r10 和 r9": SAVED,
    "只有 P、R": CALLEES,
    "The answer is 1022 B": ADDRESS,
    "4B, fp - 10, 12B": OUTPUT,
    "p: stack, *p: heap": REGIONS,
    "q.draw(): D, p.move(): C": METHODS,
    "1: 4, 2: -10, 3: 12": OUTPUT,
    "1 2 R=3": DEPTHS,
    "%rdi %xmm0 -8(%rbp) 16(%rbp)": X86,
    "EDI, XMM0, [rbp-8], QWORD PTR [rbp + 0x10]": X86,
    "rdi xmm0 rbp - 8 16+rbp": X86,
    "b: xmm0, a: rdi, c = (rbp−8), d = 16(rbp)": X86,
    "$4 $6/$7 sp+16 $f12:$f13": O32,
    "a0, a2-a3, [$sp + 16], f12": O32,
    "70000004 7000000c": HEX,
    "1879048196, 1879048204": HEX,
    "b = 7000000CH, a = 0x7000_0004": HEX,
    "1022 elements": ADDRESS,
    "第1022次": ADDRESS,
    "the 1022nd call": ADDRESS,
    "P 1次，R 3次，Q 2次": DEPTHS,
    "P=1, R=3, Q=2": DEPTHS,
    "q 2; p 1; r 3": DEPTHS,
    "n：2，3；x：1，4": PAIRS,
    "n: offset 3, links 2; x: links 1, offset 4": PAIRS,
    "(1, 4), (2, 3)": PAIRS,
    "第23行：2，第 21 行：3": CALLS,
    "1→0, 2→1, 3→0": FRAMES,
    "frame 3: 0, frame 1: 0, frame 2: 1": FRAMES,
    "0 → 1 → 0": FRAMES,
    "frame 0, frame 1, frame 0": FRAMES,
    "output: 4 -10 12": OUTPUT,
    "Main P(2) R P(n = 1)": CHAIN,
    "2: value, 1: value-result": MODES,
    "0 1 2 0 4 5 4": LINKS,
    "0,1,2,0,4,5,4": LINKS,
    "[0, 1, 2, 0, 4, 5, 4]": LINKS,
    "0、1、2、0、4、5、4。": LINKS,
    "０，１，２，０，４，５，４": LINKS,
    "- 0 1 2 0 4 5 4": LINKS,
    "0120454": LINKS,
    "#0 #1 #2 frame 0; 4号 5 and 4": LINKS,
    "(4, −10), (12)": OUTPUT,
    "4 -> -10 → +12.": OUTPUT,
    "1,022": ADDRESS,
    "0x3FE": ADDRESS,
    "3feh": ADDRESS,
    "979 + 43 = 1022": ADDRESS,
    "main → p → r → p": CHAIN,
    "Main-P-R-P": CHAIN,
    "MainPRP": CHAIN,
    "Value Result, 传值": MODES,
    "{R, P}": CALLEES,
    "1 + na - nb": HOPS,
    "d = n_a − (n_{b} − 1)": HOPS,
    "NA-NB+1 = d": HOPS,
    "D[4 + D[2 + current]]": CELL,
    "d【d(Current+1+1)+4】": CELL,
    "f(0) = current, f(k) = D[2 + f(-1 + k)] (k >= 1)": GAPS,
    "a + wj + (i − l1)×d2·w": ELEMENT,
    "(2na - 2nb + 2) / 2": HOPS,
}
WRONG = {"4 -1 0 12": OUTPUT, "none": CALLEES, "P Q R": CALLEES, "na - nb": HOPS, "D[D[current]+2+4]": CELL}
UNREADABLE = {
    "100: 12, 140: 8": OUTPUT,
    "rdi xmm0 rbq-8 16": X86,
    "P=1, Q=2, S=3": DEPTHS,
    "up one": LINKS,
    "0 1 2": LINKS,
    "4.5": ADDRESS,
    "Main X": CHAIN,
    "na - m": HOPS,
    "na -": HOPS,
    "9^9^9": HOPS,
    "(((9^4)^4)^4)^4": HOPS,
    "(na+nb)" * 16: HOPS,
    "(" * 100 + "1" + ")" * 100: HOPS,
    "__import__('os').getcwd()": HOPS,
    "na / 0": HOPS,
    "current": GAPS,
    "1 " * 5000: OUTPUT,
}


@pytest.mark.parametrize(
    ("typed", "part", "verdicts"),
    [
        *((typed, part, ["right"]) for typed, part in RIGHT.items()),
        *((typed, part, ["wrong", "partial"]) for typed, part in WRONG.items()),
        *((typed, part, ["unreadable"]) for typed, part in UNREADABLE.items()),
        *((typed, LINKS, ["blank"]) for typed in ("", "  ", "____", "?", "\u200b")),
    ],
    ids=lambda each: each[:30] if isinstance(each, str) else "",
)
def test_verdict(typed, part, verdicts):
    assert mark(part, typed).verdict in verdicts


FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@given(
    st.lists(st.integers(-999, 999), min_size=2, max_size=9),
    st.sampled_from([" ", ",", ", ", "、", ";", "\t", "\u3000", " , ", "\u00a0"]),
    st.sampled_from(["{}", "[{}]", "({})", " {} ", "{}。", "{},", '"{}"']),
    st.sampled_from([{}, FULL_WIDTH, {ord("-"): "−"}]),
    st.booleans(),
)
def test_the_key_earns_everything_however_it_is_typed(key, separator, wrapping, characters, counted):
    part = make_part(" ".join(map(str, key)), numbers(len(key) if counted else 0))
    assert mark(part, wrapping.format(separator.join(map(str, key))).translate(characters)).score == part.points


@settings(max_examples=400)
@given(
    st.text() | st.text("0123456789abxhknDfP+-*/^()[]{},;=?_ .²٣"),
    st.sampled_from([LINKS, OUTPUT, ADDRESS, CHAIN, MODES, CALLEES, HOPS, CELL, GAPS, X86, HEX]),
)
def test_no_text_crashes_the_checker(typed, part):
    assert 0 <= mark(part, typed).score <= part.points
