import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from examgen.exam import Form
from tests.checker.parts import labelled, make_part, mark, numbers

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
GAPS = make_part(
    "current; D[f(k-1)+2]", replace(labelled("formula", "f(0)", "f(k)"), names=("D[]", "current", "f()", "k"))
)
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

TWELVE = make_part("12", Form())
ELEVEN = replace(make_part("11", Form()), id="3c")
COPIES = make_part("13 8 9", numbers())
STATIC = make_part("0 0 2", numbers())
HEADER = make_part("529 15 9", labelled("number", "return address", "dynamic link", "static link"))
SIZES = make_part("3 4", labelled("number", "n", "m"))
BOUNDS = make_part("1 4", labelled("number", "a: lower bound 1", "a: upper bound 1"))
REFERENCES = make_part("6304 6320 12", labelled("number", "m", "m[1]", "m[0]"))
CALL = make_part("free; 750", replace(labelled("formula", "current", "ip"), names=("D[]", "current", "free", "ip")))
DANGLING = make_part("p s", Form("name", "set", names=("p", "q", "s", "u")))
LETTERS = make_part("A B C", Form("name", "set", names=("A", "B", "C", "D")))
CHOICE = make_part("B", Form("name", names=("A", "B", "C", "D")))
AT_ENTRY = make_part("rsp+8", Form("location"))
FAULT = make_part("3 71", labelled("number", "step", "right value"))
FAULT_ZH = make_part("6 78", labelled("number", "步骤", "正确的值"))
STORE_ZH = make_part("103 69 102 102", labelled("number", "地址", "动态链", "current", "free"))
READS = make_part("33 23", labelled("number", "static links", "display"))
READS_ZH = make_part("33 23", labelled("number", "静态链", "display 表"))
DISTANCE, OFFSET = make_part("80", Form()), make_part("-80", Form())

RIGHT = {
    "step 3, current should be 71": FAULT,
    "it should have been 71; the step should be 3": FAULT,
    "3, correct value: 71": FAULT,
    "步骤6，应为78": FAULT_ZH,
    "步骤 6，free 的值本应是 78": FAULT_ZH,
    "地址103，值69，current=102，free=102": STORE_ZH,
    "地址为103，值为69，102，102": STORE_ZH,
    "33 with static links, 23 with the display": READS,
    "using the display: 23, by static links: 33": READS,
    "用 display 表时 23 次，用静态链时 33 次": READS_ZH,
    "80 bytes below fp": DISTANCE,
    "比 fp 低 80 字节": DISTANCE,
    "80 below fp": OFFSET,
    "rdi, xmm0, 8 bytes below rbp, rbp 之上 16 字节处": X86,
    "1022 (11 elements come before it)": ADDRESS,
    "1022，因为前面有 11 个元素": ADDRESS,
    "P R（Q 不可以）": CALLEES,
    "P and R, but not Q": CALLEES,
    "p s (q and u do not)": DANGLING,
    "B (not A)": CHOICE,
    "f(k) = D[f(k-1)+2]; f(0) = current": GAPS,
    "(2) D[f(k-1)+2] (1) current": GAPS,
    "- current\n- D[f(k-1)+2]": GAPS,
    "ip := 750; current := free": CALL,
    "current: free; ip: 750": CALL,
    "ip = 750 current = free": CALL,
    "addr(a[i, j]) = a + w*((i-l1)*d2 + j)": ELEMENT,
    "D[free + 2] := D[D[current+2]+4]": CELL,
    "d = na - (nb - 1) = na - nb + 1": HOPS,
    "na - nb + 1 (I think)": HOPS,
    "①13 ②8 ③9": COPIES,
    "(1) 13 (2) 8 (3) 9": COPIES,
    "1、13 2、8 3、9": COPIES,
    "(i) 13 (ii) 8 (iii) 9": COPIES,
    "a) 13 b) 8 c) 9": COPIES,
    "13 - 8 - 9": COPIES,
    "- 13\n- 8\n- 9": COPIES,
    "• 13 • 8 • 9": COPIES,
    "x = 13, y = 8, z = 4 + 5 = 9": COPIES,
    "1->0, 2->0, 3->2": STATIC,
    "3->2, 1->0, 2->0": STATIC,
    "frame 1 → frame 0; frame 2 → frame 0; frame 3 → frame 2": STATIC,
    "0: none, 1: 0, 2: 0, 3: 2": STATIC,
    "Ans: 0 0 2": STATIC,
    "11 = 6 + 5": ELEVEN,
    "3c - 11": ELEVEN,
    "3c - 8": replace(make_part("-8", Form()), id="3c"),
    "n=2+1=3, m=4": SIZES,
    "m = 2×2 = 4; n = 3": SIZES,
    "4 (m), 3 (n)": SIZES,
    "12 registers": TWELVE,
    "12个字节": TWELVE,
    "x = 12": TWELVE,
    "The size is 12 bytes.": TWELVE,
    "base + 2*w = 4 + 2(1 + 3) = 12": TWELVE,
    "12 // not sure, see line 9": TWELVE,
    "12 (3 * 4)": TWELVE,
    "12，因为要对齐": TWELVE,
    "D[12]": TWELVE,
    "= 12": TWELVE,
    "**12**": TWELVE,
    "8 bytes + 4 bytes = 12 bytes": TWELVE,
    "line 23: d = 2, line 21: d = 3": CALLS,
    "B)": CHOICE,
    "in: 4, at: 8, _x: 0": make_part("8 0 4", labelled("number", "at", "_x", "in")),
    "P and R only": CALLEES,
    "12 cells in total": TWELVE,
    "基址 67，free 依次为 91、115": make_part(
        "67 91 115", labelled("number", "基址", "分配 a 后的 free", "分配 b 后的 free")
    ),
    "RA=529, DL=15, SL=9": HEADER,
    "static 9, dyn 15, return address 529": HEADER,
    "1..4": BOUNDS,
    "upper bound: 4, lower bound: 1": BOUNDS,
    "1..5": make_part("1 2 3 4 5", numbers()),
    "主程序 P R P": CHAIN,
    "0:Main 1:P 2:R 3:P": CHAIN,
    "6,304 6320 12": REFERENCES,
    "m[0] = 12, m = 6,304, m[1] = 6,320": REFERENCES,
    "x: 1 link, offset 4; n: 2 links, offset 3": PAIRS,
    "links: 1 2, offsets: 4 3": PAIRS,
    "x: offset 4, links 1; n: 2, 3": PAIRS,
    "frame 3: b=18, a=4; frame 1: b=24, a=5": make_part(
        "5 24 4 18", labelled("number", "a in frame 1", "b in frame 1", "a in frame 3", "b in frame 3")
    ),
    "P - 1, R - 3, Q - 2": DEPTHS,
    "value result value": MODES,
    "A to C": LETTERS,
    "B // just a guess": CHOICE,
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
WRONG = {
    "33 with the display, 23 with static links": READS,
    "step 71, current should be 3": FAULT,
    "8 bytes below rsp": AT_ENTRY,
    "P (not R)": CALLEES,
    "4 -1 0 12": OUTPUT,
    "none": CALLEES,
    "P Q R": CALLEES,
    "na - nb": HOPS,
    "D[D[current]+2+4]": CELL,
    "?; D[f(k-1)+2]": GAPS,
    "f(k) = current; f(0) = D[f(k-1)+2]": GAPS,
    "m = 3, n = 4": SIZES,
    "x: offset 1, links 4; n: offset 2, links 3": PAIRS,
    "3: 0, 2: 0, 1: 2": STATIC,
    "13 -8 -9": COPIES,
    "1, 0, 2, 0, 3, 2": STATIC,
    "6 + 5 = 11": TWELVE,
    "rbp+8": AT_ENTRY,
    "$a1:$a0 $a2:$a3 16($sp) $f12": O32,
}
UNREADABLE = {
    "3, the step should be 71": FAULT,
    "6，步骤应为78": FAULT_ZH,
    "step 3, current should be 71 or 72": FAULT,
    "step 3, current should not be 71": FAULT,
    "step 3, either should be 71": FAULT,
    "n = 3, should be 4": SIZES,
    "12, should be 11": TWELVE,
    "33 with static links, 23 without the display": READS,
    "80 bytes above fp": DISTANCE,
    "80 bytes below sp": DISTANCE,
    "12 more": TWELVE,
    "12 (11 elements come before it)": TWELVE,
    "1022 (or 11 elements come before it)": ADDRESS,
    "1022 (11 elements)": ADDRESS,
    "P or R": CALLEES,
    "P R (not R)": CALLEES,
    "P R (maybe not Q)": CALLEES,
    "P R (not sure about Q)": CALLEES,
    "P R（Q 也可以）": CALLEES,
    "P R (Q is not impossible)": CALLEES,
    "x = 12 or x = 11": TWELVE,
    "x = 11 or x = 12": TWELVE,
    "32 or maybe size=12": TWELVE,
    "x = 11, x = 12": TWELVE,
    "11 = 12": TWELVE,
    "6 + 5 = 12": TWELVE,
    "12 // or 27": TWELVE,
    "12 # perhaps eleven": TWELVE,
    "12 (11)": TWELVE,
    "not 12": TWELVE,
    "> 12": TWELVE,
    "- 12": TWELVE,
    "at most: 12": TWELVE,
    "1.12": TWELVE,
    "11或12": TWELVE,
    "d = na - nb or d = na - nb + 1": HOPS,
    "na - nb = na - nb + 1": HOPS,
    "p s / p s u": DANGLING,
    "p s, p s": DANGLING,
    "p (s)": DANGLING,
    "p s ?": DANGLING,
    "p s // maybe u": DANGLING,
    "A-C": LETTERS,
    "rsi: rdi xmm0 rbp-8 rbp+16": X86,
    "A: B": CHOICE,
    "B // a is possible": CHOICE,
    "z = 9, x = 13, y = 8": COPIES,
    "1->0, 3->2": STATIC,
    "002": STATIC,
    "13--8--9": COPIES,
    "n = 4, n = 3, m = 4": SIZES,
    "3 4 // n and m may be the wrong way round": SIZES,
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


@pytest.mark.parametrize("typed", [typed for typed in RIGHT if " a " not in typed])
def test_capitals_spoil_no_answer(typed):
    """But the word `a` in capitals may be the option A."""
    assert {mark(RIGHT[typed], each).verdict for each in (typed.upper(), typed.title())} == {"right"}


def test_a_remark_is_not_read_as_python(recwarn):
    assert mark(TWELVE, "12 // 1or 2").verdict == "unreadable"
    assert not recwarn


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


def test_a_variable_may_be_named_like_a_word_of_the_grammar():
    names = Form("name", "set", names=("answer", "*answer", "big"))
    assert mark(make_part("answer big", names), "answer big").verdict == "right"
    assert mark(make_part("big", names), "answer big").answer == ("answer", "big")
    assert mark(make_part("big", names), "answer: big").verdict == "right"
    assert mark(make_part("4 8", labelled("number", "*at", "p")), "p: 8, *at: 4").verdict == "right"
    assert mark(make_part("4 8", labelled("number", "Link at", "Size of")), "Size of: 8, Link at: 4").verdict == "right"


def test_a_label_may_have_an_apostrophe():
    part = make_part("544 568", labelled("number", "Pointer", "Footer's address"))
    assert mark(part, "Footer's address: 568, Pointer: 544").verdict == "right"


def test_a_long_answer_may_number_its_entries_in_chinese():
    entries = [str(7 * at) for at in range(1, 21)]
    typed = " ".join(f"第{at}项：{entry}" for at, entry in enumerate(entries, 1))
    assert mark(make_part(" ".join(entries), numbers()), typed).verdict == "right"


@pytest.mark.parametrize("typed", ["P or R", "either R or P", "P, or R", "P或R", "P 或者 R"])
def test_or_joins_the_names_of_a_set_only_if_they_are_alternatives(typed):
    assert mark(make_part("P R", replace(CALLEES.form, alternatives=True)), typed).verdict == "right"
    assert mark(CALLEES, typed).verdict == "unreadable"


@pytest.mark.parametrize("typed", ["P or none", "P or P R", "P or Q or R"])
def test_a_hedge_among_alternatives_is_not_right(typed):
    assert mark(make_part("P R", replace(CALLEES.form, alternatives=True)), typed).verdict != "right"


@pytest.mark.parametrize(
    "typed",
    [
        "12 without, 7 with",
        "7 with, 12 without",
        "with: 7, without: 12",
        "with optimization 7, without 12",
    ],
)
def test_with_and_without_are_labels(typed):
    part = make_part("12 7", labelled("number", "Without optimisation", "With optimisation"))
    assert mark(part, typed).verdict == "right"
