import pytest

from examgen.columns import width


@pytest.mark.parametrize(
    ("text", "columns"), [("free", 4), ("栈帧，a", 7), ("e\u0301", 1), ("a\u200bb\ufeff", 2), ("か\u3099", 2)]
)
def test_a_chinese_character_takes_two_columns_and_an_accent_or_an_invisible_one_none(text, columns):
    assert width(text) == columns
