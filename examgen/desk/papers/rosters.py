"""Class lists that are dropped in or pasted, and how they were read."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from flask import request

from examgen.desk.pages import desk, explained, this_exam, words
from examgen.desk.papers.uploads import set_aside, store, uploaded
from examgen.errors import HAN, ExamgenError, Faults
from examgen.files.roster import Enrolled, read_roster
from examgen.files.student_columns import columns_of
from examgen.files.tables import MAX_BYTES, SEPARATORS
from examgen.files.text import read_text
from examgen.files.transaction import digest

PASTED = ".txt"


class ClassList(NamedTuple):
    path: Path | None = None
    students: tuple[Enrolled, ...] = ()
    fault: str = ""

    @property
    def mark(self) -> str:
        """What tells a form that was filled in for this list from one for another."""
        return digest(repr((self.students, bool(self.fault))))[:16]

    @property
    def pasted(self) -> str:
        try:
            return read_text(self.path, MAX_BYTES) if self.path and self.path.suffix == PASTED else ""
        except ExamgenError:
            return ""  # `fault` says why

    @property
    def classes(self) -> Counter[str]:
        return Counter(each.student.group for each in self.students if each.student.group)

    @property
    def languages(self) -> Counter[str]:
        return Counter(each.lang for each in self.students if each.lang)


def class_list(stem: str) -> ClassList:
    """This exam's upload of that name."""
    if not (path := uploaded(desk().workspace, this_exam(), stem)):
        return ClassList()
    try:
        return ClassList(path, tuple(read_roster(path)))
    except ExamgenError as error:
        faults = error.faults if isinstance(error, Faults) else [error]
        return ClassList(path, fault="\n".join(explained(_within(each, path)) for each in faults))


def _within(fault: ExamgenError, path: Path) -> ExamgenError:
    """Placed by its tab and line. The teacher knows the file by another name."""
    where = fault.location and fault.location._replace(file=fault.location.file.removeprefix(str(path)).strip("[]"))
    return ExamgenError(fault.cause, where)


def change_list(stem: str) -> dict[str, str]:
    """Removes the list, or stores the file or the text that was sent, or else gives the form's faults."""
    if "remove" in request.form:
        if request.form["remove"] != class_list(stem).mark:
            return {"roster": words().plain("papers.roster.changed")}
        set_aside(desk().workspace, this_exam(), stem)
    elif file := request.files.get("roster"):
        store(desk().workspace, this_exam(), stem, file.filename or "", file.read())
    elif text := request.form.get("pasted", "").strip("\r\n "):
        store(desk().workspace, this_exam(), stem, PASTED, as_table(text).encode())
    else:
        return {"pasted": words().plain("papers.roster.nothing")}
    return {}


def as_table(text: str) -> str:
    """A pasted list may have spaces between its columns, and no header. One is added only where it is plain to see."""
    lines = text.replace("\r\n", "\n").split("\n")
    if not any(separator in text for separator in SEPARATORS):
        lines = _parted_at_spaces(lines)
    rows = [[cell.strip() for cell in re.split(f"[{SEPARATORS}]", line)] for line in lines if line.strip()]
    if rows and not any(map(columns_of, rows)):
        shapes = {tuple("id" if re.search(r"\d", cell) else "name" for cell in row) for row in rows}
        if len(shapes) == 1 and len(set(shape := shapes.pop())) == len(shape):
            lines.insert(0, next((each for each in SEPARATORS if each in lines[0]), "").join(_headings(shape, text)))
    return "\n".join(lines) + "\n"


def _parted_at_spaces(lines: list[str]) -> list[str]:
    """Under a header, into as many cells as it has words. With none, after the id that starts each line."""
    header = lines[0].split()
    if len(header) > 1 and all(columns_of([word]) for word in header[:2]) and not columns_of([lines[0]]):
        cuts = len(header) - 1 if HAN.search(lines[0]) else 1
        return ["\t".join(line.split(maxsplit=cuts)) for line in lines]
    if all(re.match(r"\s*\S*\d|\s*$", line) for line in lines):
        return ["\t".join(line.split(maxsplit=-1 if HAN.search(line) else 1)) for line in lines]
    return lines


def _headings(shape: tuple[str, ...], text: str) -> list[str]:
    return [{"id": "学号", "name": "姓名"}[each] if HAN.search(text) else each for each in shape]
