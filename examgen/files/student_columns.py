"""The columns of a table that say whose each row is, and what spreadsheets do to the ids in them."""

import re
from unicodedata import normalize

from examgen.files.tables import Row
from examgen.files.text import JOINERS

HEADINGS = {
    "id": "studentid studentnumber studentno idnumber sisuserid 学号 学生学号 学生编号 学籍号 考号 id sid matricnumber "
    "matriculationnumber rollnumber rollno username",
    "name": "name studentname fullname 姓名 学生姓名 名字 student 学生",
    "first": "firstname givenname forename 名",
    "last": "lastname surname familyname 姓 姓氏",
    "lang": "lang language 语言 语种 试卷语言",
}
"""What each column may be called, the surest name first."""


def columns_of(heading: list[str], wanted: dict[str, str] = HEADINGS) -> dict[str, int]:
    """Which column holds each thing that is wanted. A heading may be bilingual, or carry a form's numbering."""
    names = [_names(cell) for cell in heading]
    found = {}
    for what, spellings in wanted.items():
        fitting = (column for spelling in spellings.split() for column, own in enumerate(names) if spelling in own)
        if (column := next(fitting, None)) is not None:
            found[what] = column
    return found


def _names(heading: str) -> set[str]:
    text = re.sub(r"^(q?\d+\s*[.、):]\s*)?(请输入|请填写)?(your|您的|你的)?", "", normalize("NFKC", heading).lower())
    return {re.sub(r"[\W_]", "", piece) for piece in [text, *re.split(r"[/(\n]|(?<=[^\0-~])\s*(?=[a-z])", text)]}


def name_in(row: Row, columns: dict[str, int]) -> str:
    """The student's name, from one column or from two."""
    name, first, last = (cleaned(row.cell(columns.get(what))) for what in ("name", "first", "last"))
    return name or (last + first if _is_chinese(last) else f"{first} {last}".strip())


def _is_chinese(name: str) -> bool:
    return "\u4e00" <= name[:1] <= "\u9fff"


def cleaned(cell: str) -> str:
    return "".join(char for char in " ".join(cell.split()) if char.isprintable() or char in JOINERS).strip(JOINERS)


def rounded_id(id: str) -> str:
    """What to tell the teacher if the id has become something like 2.02E+11, or else nothing."""
    is_rounded = re.fullmatch(r"\d([.,]\d+)?e\+\d+", id, re.IGNORECASE)
    return f"a spreadsheet has rounded the id to {id}. Format the column as text." if is_rounded else ""


def bare_id(id: str) -> str:
    """The id in lower case, and as a spreadsheet leaves it if it takes it for a number."""
    number = re.fullmatch(r"(\d[\d,]*)(?:\.0+)?", id)
    return (number[1].replace(",", "").lstrip("0") or "0") if number else id.casefold()
