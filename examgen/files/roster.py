"""Class lists: a table with each student's id and name, and perhaps their language."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from examgen.errors import ExamgenError, Location, unknown
from examgen.exam import Language, Student
from examgen.files.tables import MAX_BYTES, Row, read_rows
from examgen.files.text import read_bytes
from examgen.files.yaml_file import Faults

MAX_TEXT = 200
JOINERS = "\u200c\u200d"
"""Invisible, but part of how Persian and Indic names are spelled."""
HEADINGS = {
    "id": "studentid studentnumber studentno idnumber sisuserid 学号 学生学号 学生编号 学籍号 考号 id sid matricnumber "
    "matriculationnumber rollnumber rollno username",
    "name": "name studentname fullname 姓名 学生姓名 名字 student 学生",
    "first": "firstname givenname forename 名",
    "last": "lastname surname familyname 姓 姓氏",
    "lang": "lang language 语言 语种 试卷语言",
}
"""What each column may be called, the surest name first."""
LANGUAGES: dict[str, Language] = {
    **dict.fromkeys(["en", "eng", "english", "英文", "英语"], "en"),
    **dict.fromkeys(["zh", "cn", "chinese", "中文", "汉语", "简体中文"], "zh"),
    **dict.fromkeys(["both", "bilingual", "双语", "中英"], "both"),
}


class Enrolled(NamedTuple):
    student: Student
    lang: Language | None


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


def read_roster(path: Path) -> list[Enrolled]:
    file = str(path)
    rows = read_rows(read_bytes(path, MAX_BYTES), file)
    headed = [(len(columns_of(row.cells)), -index) for index, row in enumerate(rows[:30])]
    start = -max(headed, default=(0, 0))[1]
    columns = columns_of(rows[start].cells) if rows else {}
    if not columns.keys() & {"id", "name", "last"}:
        raise ExamgenError("no row names the columns. Add a header such as 'id,name' or '学号,姓名'.", Location(file))

    found = list(_students([row for row in rows[start + 1 :] if row.cells != rows[start].cells], columns, file))
    if faults := [each for each in found if isinstance(each, ExamgenError)]:
        raise Faults(faults[:20])
    if not found:
        raise ExamgenError("there is no student under the header.", Location(file, rows[start].line))
    return [each for each in found if isinstance(each, Enrolled)]


def _students(rows: list[Row], columns: dict[str, int], file: str) -> Iterator[Enrolled | ExamgenError]:
    lines: dict[str, int] = {}
    for row in rows:
        id, lang = (_clean(row.cell(columns.get(what))) for what in ("id", "lang"))
        name, where = name_in(row, columns), Location(file, row.line)
        if name == "Points Possible":  # the first row of a Canvas gradebook
            continue
        if max(len(id), len(name)) > MAX_TEXT:
            yield ExamgenError(f"an id or a name is over {MAX_TEXT} characters. Is a quote left open?", where)
        elif not id and ("id" in columns or not name):
            yield ExamgenError(f"this row has no student id: {', '.join(row.cells)[:60]}", where)
        elif advice := rounded_id(id):
            yield ExamgenError(advice, where)
        elif (earlier := lines.setdefault((id or name).casefold(), row.line)) != row.line:
            yield ExamgenError(f"{id or name} is already on line {earlier}.", where)
        elif lang and (language := re.split("[-_]", lang.lower())[0]) not in LANGUAGES:
            yield unknown("language", lang, ("en", "zh", "both"), where)
        else:
            yield Enrolled(Student(id, name), LANGUAGES[language] if lang else None)


def name_in(row: Row, columns: dict[str, int]) -> str:
    """The student's name, from one column or from two."""
    name, first, last = (_clean(row.cell(columns.get(what))) for what in ("name", "first", "last"))
    return name or (last + first if _is_chinese(last) else f"{first} {last}".strip())


def rounded_id(id: str) -> str:
    """What to tell the teacher if the id has become something like 2.02E+11, or else nothing."""
    is_rounded = re.fullmatch(r"\d([.,]\d+)?e\+\d+", id, re.IGNORECASE)
    return f"a spreadsheet has rounded the id to {id}. Format the column as text." if is_rounded else ""


def _clean(cell: str) -> str:
    return "".join(char for char in " ".join(cell.split()) if char.isprintable() or char in JOINERS).strip(JOINERS)


def _is_chinese(name: str) -> bool:
    return "\u4e00" <= name[:1] <= "\u9fff"
