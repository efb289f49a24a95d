"""Class lists: a table with each student's id and name, and perhaps their language."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from examgen.errors import ExamgenError, Faults, Location, unknown
from examgen.exam import Language, Student
from examgen.files.student_columns import cleaned, columns_of, name_in, rounded_id
from examgen.files.tables import MAX_BYTES, Row, read_rows
from examgen.files.text import read_bytes

MAX_TEXT = 200
LANGUAGES: dict[str, Language] = {
    **dict.fromkeys(["en", "eng", "english", "英文", "英语"], "en"),
    **dict.fromkeys(["zh", "cn", "chinese", "中文", "汉语", "简体中文"], "zh"),
    **dict.fromkeys(["both", "bilingual", "双语", "中英"], "both"),
}


class Enrolled(NamedTuple):
    student: Student
    lang: Language | None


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
        id, lang = (cleaned(row.cell(columns.get(what))) for what in ("id", "lang"))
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
