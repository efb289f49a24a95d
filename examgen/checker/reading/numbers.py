"""Numbers and addresses, with the words that people put beside them and the working that they show."""

import re
from collections.abc import Iterator
from functools import lru_cache

from examgen.checker.reading.distances import distance_at
from examgen.checker.reading.typed import Habits, Scanner
from examgen.checker.reading.working import worked_out
from examgen.exam import Answer

ENGLISH_UNITS = (
    "frame link hop step offset address cell byte word slot element call read time line depth level block number "
    "register variable temporary argument parameter entry unit access activation"
)
CHINESE_UNITS = (
    "活动记录 偏移量 偏移 层差 字节 单元 元素 地址 调用 深度 寄存器 变量 参数 栈帧 槽 号 帧 步 个 次 项 第 层 行 块 条"
)
VALUE = r"value(?: ?[:=]| is)?|值[:=为是]?"
FRAME_POINTERS = ("fp", "$fp", "ebp", "rbp")
LONGEST_RANGE = 40


@lru_cache(maxsize=1_000)
def number_scanner(habits: Habits, label_words: frozenset[str] = frozenset()) -> Scanner:
    """A unit that tells one label from another is not passed over, since it says which entry the number is."""
    english = "|".join(re.sub("y$", "(?:y|ie)", each) for each in ENGLISH_UNITS.split() if each not in label_words)
    chinese = "|".join(each for each in CHINESE_UNITS.split() if label_words.isdisjoint(each))
    unit = rf"(?:(?:{english})(?:e?s)?(?![a-z])|{chinese})"
    value = VALUE if label_words.isdisjoint(("value", "值")) else "(?!)"
    before = re.compile(rf"(?:(?:{unit}|{value}|the\b|no\.|#) ?)*+", re.IGNORECASE)
    after = re.compile(rf" ?(?!第){unit}" + r"| (?-i:B)\b" * ("b" not in label_words), re.IGNORECASE)
    number = _number(habits)

    def scan(text: str, at: int) -> Iterator[tuple[Answer, int]]:
        start = words.end() if (words := before.match(text, at)) else at
        for entries, end in (*_written(number, text, start, habits), *worked_out(text, start, habits)):
            yield entries, end
            while words := after.match(text, end):
                end = words.end()
                yield entries, end
        yield from _below_the_frame_pointer(text, start)

    return scan


def _below_the_frame_pointer(text: str, at: int) -> Iterator[tuple[Answer, int]]:
    """`80 bytes below fp` tells both a distance and an offset."""
    if (distance := distance_at(text, at)) and distance.register in FRAME_POINTERS and distance.offset < 0:
        yield from (((str(each),), distance.end) for each in (-distance.offset, distance.offset))


def _number(habits: Habits) -> re.Pattern[str]:
    """`-8`, `- 8`, `fp - 8`, `D[38]`, `0x3FE`, `3FEh`, `1,022`, `1022.0`, `3rd`, `4B`, `true`"""
    sign = r"(?<![\d])[-+] ?" if habits.dash == "sign" else r"(?<![\w)\]])[-+]"
    bare = r"\d[\da-f]{0,19}|[a-f][\da-f]{3,19}" if habits.hexadecimal else "(?!)"
    grouped = r"\d{1,3}(?:,\d{3}){1,5}|" if habits.thousands else ""
    return re.compile(
        rf"(?P<cell>D ?\[ ?)?(?P<sign>\$?(?:[fs]p|[er]bp) ?[-+] ?|{sign})?"
        rf"(?:0x(?P<hex>[\da-f][\da-f_]{{0,19}})|(?P<h>\d[\da-f]{{0,19}})h|(?P<bare>{bare})"
        rf"|(?P<decimal>{grouped}\d{{1,20}})(?:\.0+|st|nd|rd|th|(?-i:B)\b)?|(?P<truth>true|false))"
        r"(?![a-z\d_]|\.\d)(?(cell) ?\])",
        re.IGNORECASE | re.ASCII,
    )


def _written(number: re.Pattern[str], text: str, at: int, habits: Habits) -> Iterator[tuple[Answer, int]]:
    """The number itself. `1..4` is two bounds, or all the numbers from one to the other."""
    if not (first := number.match(text, at)):
        return
    if first["truth"]:
        yield (first["truth"].lower(),), first.end()
        return
    low = _value(first)
    yield (str(low),), first.end()
    through = re.compile(r" ?(?:\.\.|~|(?i:to)|到|至) ?" + "|-" * (habits.dash == "joint")).match(text, first.end())
    if through and (last := number.match(text, through.end())) and not last["truth"]:
        high = _value(last)
        if through[0] != "-":
            yield (str(low), str(high)), last.end()
        if 1 < high - low < LONGEST_RANGE and (through[0] != "-" or last.end() - at == len(text)):
            yield tuple(map(str, range(low, high + 1))), last.end()


def _value(found: re.Match[str]) -> int:
    hexadecimal = found["hex"] or found["h"] or found["bare"]
    size = int(hexadecimal.replace("_", ""), 16) if hexadecimal else int(found["decimal"].replace(",", ""))
    return -size if "-" in (found["sign"] or "") else size
