import struct
from random import Random

import pytest

from examgen.model.language.arithmetic import Fault
from examgen.model.language.printf import split_format
from examgen.model.stack.formatting import formatted, padded
from examgen.verify.tools import gcc
from examgen.verify.tools.running import build_and_run

CASES = 3000


def real(random):
    short = round(random.uniform(-1, 1) * 10 ** random.randint(-3, 6), random.randint(0, 5))
    wide = random.uniform(-1, 1) * 10.0 ** random.randint(-300, 300)
    return random.choice((short, short, short, wide, random.randint(-99, 99) / 8, random.randint(1, 999) / 7, 0.0))


def printf_case(random):
    """A format, the integers for its stars, a value, and that value in C."""
    letter = random.choice("diuoxXcsfFeEgG")
    flags = "-" * random.randint(0, 1) if letter in "cs" else "".join(random.sample("-+ #0", random.randint(0, 3)))
    width = random.choice(("", "", "*", str(random.randint(1, 25))))
    precision = "" if letter == "c" else random.choice(("", "", ".", ".*", f".{random.randint(0, 20)}"))
    stars = [random.randint(-12, 12) for _ in range((width + precision).count("*"))]
    length = random.choice(("", "", "hh", "h", "l", "ll", "z")) if letter in "diuoxX" else ""
    if letter == "s":
        value = "frame pointer"[: random.randint(0, 13)]
        literal = f'"{value}"'
    elif letter in "fFeEgG":
        value = random.choice((real(random),) * 9 + (-0.0, float("inf"), -float("inf")))
        literal = value.hex().replace("inf", "1e999")
    else:
        bits = 63 if length in ("l", "ll", "z") else 31
        value = random.randint(32, 126) if letter == "c" else random.randint(-(2**bits) + 1, 2**bits - 1)
        value >>= 0 if letter == "c" else random.randint(0, bits)
        literal = f"{value}{'L' * (bits == 63)}"
    return f"%{flags}{width}{precision}{length}{letter}", stars, value, literal


@pytest.mark.needs("gcc")
def test_conversions_write_what_glibc_writes():
    random = Random(0)
    cases = [printf_case(random) for _ in range(CASES)]
    calls = [f'printf("[{form}]\\n", {", ".join(map(str, (*stars, literal)))});' for form, stars, _, literal in cases]
    [printed] = gcc.outputs(["\n  ".join(("int main(void) {", *calls, "}"))])
    for (form, stars, value, _), line in zip(cases, printed.splitlines(), strict=True):
        assert f"[{formatted(*split_format(form), value, *stars)}]" == line, (form, stars, value)


@pytest.mark.needs("fpc")
def test_reals_are_written_as_free_pascal_writes_them():
    random = Random(0)
    sizes = [(random.randint(-2, 28), random.choice((-1, 0, 1, 1, 2, 2, 3, 4, 9, 18, 230))) for _ in range(CASES)]
    cases = [(real(random), *size[: random.choice((0, 1, 2, 2, 2))]) for size in sizes]
    lines = ["var x: real; bits: int64 absolute x;", "begin"]
    for value, *size in cases:
        [bits] = struct.unpack("q", struct.pack("d", value))
        lines.append(f"bits := {bits}; writeln({':'.join(map(str, ('x', *size)))});")
    printed = build_and_run(("fpc", "-v0e"), "batch.pas", "\n".join((*lines, "end.")))
    for case, line in zip(cases, printed.splitlines(), strict=True):
        assert padded(*case) == line, case


@pytest.mark.parametrize(
    ("value", "width", "text"),
    [(42, 5, "   42"), (-42, 1, "-42"), (True, 6, "  true"), ("a", 3, "  a"), ("link", 2, "link"), (7, -4, "7")],
)
def test_other_values_stand_at_the_right_of_their_field(value, width, text):
    assert padded(value, width) == text


def test_a_format_is_split_into_text_and_conversions():
    pieces = split_format("100%% of %-*.3ld%s\n")
    assert [str(piece) for piece in pieces] == ["100% of ", "%-*.3ld", "%s", "\n"]
    assert [(piece.stars, piece.takes) for piece in pieces[1:3]] == [(1, "integer"), (0, "string")]


def test_a_string_is_measured_in_bytes():
    assert formatted(*split_format("%5s"), "栈") == "  栈"


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("%p", "%p writes an address"),
        ("%n", "%n stores a count"),
        ("50%", "ends the format"),
        ("%y", "%y is not a conversion"),
        ("%hf", "%hf is not a conversion"),
        ("%999999d", "at most 100,000"),
        pytest.param(f"%.{'9' * 5000}d", "at most 100,000", id="endless precision"),
    ],
)
def test_a_conversion_that_cannot_be_written_is_refused_with_its_cause(pattern, cause):
    with pytest.raises(Fault, match=cause):
        formatted(*split_format(pattern), 1)
