"""Working that a student shows, such as `base + 2*4 = 100 + 8 = 108`. It is read only if it holds."""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from fractions import Fraction

from examgen.checker.reading.typed import Habits
from examgen.exam import Answer

LONGEST = 300
UNIT = r" ?(?:(?:bytes?|cells?|words?)\b|字节|个?单元)|B\b"
NAME = r"[a-z]\w*+(?:\[[^]=]*\]|\([\w ,+-]*\))*+"
OPERAND = rf"(?:[-+]?\( ?)*+[-+]?+(?:{NAME}|0x[\da-f]++|\d++(?:,\d{{3}}\b)*+(?:{UNIT})?+)(?: ?\))*+"
SIDE = rf"{OPERAND}(?:(?: ?[-+*/x] ?|(?=\()|(?<=\))){OPERAND})*"
EQUATIONS = re.compile(rf"(?:{SIDE} ?= ?)+", re.IGNORECASE | re.ASCII)
LAST_SIDES = [re.compile(each, re.IGNORECASE | re.ASCII) for each in (SIDE, r"[-+]?\w+")]
NUMBER = re.compile(r"0x[\da-f]+|\d+", re.IGNORECASE)
SYMBOL = re.compile(r"(?<!\w)(?!x[ \d(])[a-z]", re.IGNORECASE)
ARITHMETIC = re.compile(r"[-+*/()\d\s]+")
"""Python's parser sees nothing else, since it warns of such things as `3in`."""
OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def worked_out(text: str, at: int, habits: Habits) -> Iterator[tuple[Answer, int]]:
    """The number on which all sides agree. One side must be just that number, and none may be just a name."""
    if "=" not in text or not (equations := EQUATIONS.match(text, at, at + LONGEST)):
        return
    earlier = equations[0].split("=")[:-1]
    for last in filter(None, (pattern.match(text, equations.end(), at + LONGEST) for pattern in LAST_SIDES)):
        sides = [
            side.strip() if "0x" in side else re.sub(rf"(?<=\d)(?:{UNIT})", "", side).strip()
            for side in (*earlier, last[0])
        ]
        symbolic = [side for side in sides if SYMBOL.search(side)]
        if not all(re.search("[-+*/]", re.sub(r"\[.*?\]", "", side)) for side in symbolic):
            continue
        values = {value_of(side, habits) for side in sides if side not in symbolic}
        if len(values) == 1 and any(NUMBER.fullmatch(side.lstrip("+-").replace(",", "")) for side in sides):
            yield from (((str(value),), last.end()) for value in values if value is not None)


def value_of(sum: str, habits: Habits) -> Fraction | None:
    """None unless it is arithmetic on whole numbers."""
    if len(sum) > LONGEST:
        return None
    digits = sum.replace(",", "") if habits.thousands else sum
    decimal = NUMBER.sub(
        lambda found: str(int(found[0], 16 if habits.hexadecimal or "x" in found[0].lower() else 10)), digits
    )
    python = re.sub(r"[xX]|(?<=[\d)])(?=\()|(?<=\))(?=\d)", "*", decimal).strip()
    try:
        return _evaluated(ast.parse(python, mode="eval").body) if ARITHMETIC.fullmatch(python) else None
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None


def _evaluated(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(int(value)):
            return Fraction(value)
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return _evaluated(operand) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            return OPERATORS[type(sign)](_evaluated(left), _evaluated(right))
    raise ValueError
