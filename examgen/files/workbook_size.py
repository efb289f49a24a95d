"""Refuses a small workbook that stands for huge sheets. A sheet is loaded whole, out to its last filled cell."""

import re
from collections.abc import Iterator
from zipfile import ZipFile

from examgen.errors import ExamgenError, Location, Message

MAX_UNPACKED = 200_000_000
MAX_CELLS = 5_000_000

XLSX_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>/]*>')
ODS_ROW_OR_CELL = re.compile(rb"<table:(table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>")
ODS_REPEATS = re.compile(rb'-repeated="(\d{1,18})"')


def check_packed(workbook: ZipFile, file: str) -> None:
    """Measures an .xlsx or .ods file before it is loaded."""
    if sum(member.file_size for member in workbook.infolist()) > MAX_UNPACKED:
        raise ExamgenError(
            Message("it unpacks to more than the limit of {most:,} bytes.", most=MAX_UNPACKED), Location(file)
        )
    check_span(sum(_spans(workbook)), file)


def check_span(cells: int, file: str) -> None:
    if cells > MAX_CELLS:
        raise ExamgenError(
            Message("its sheets span more than the limit of {most:,} cells.", most=MAX_CELLS), Location(file)
        )


def _spans(workbook: ZipFile) -> Iterator[int]:
    for name in workbook.namelist():
        if "worksheets/" in name:
            yield _xlsx_span(workbook.read(name))
        elif name == "content.xml":
            yield from map(_ods_span, workbook.read(name).split(b"</table:table>"))


def _xlsx_span(sheet: bytes) -> int:
    cells = XLSX_FILLED_CELL.findall(sheet)
    last_column = max((letters for letters, _ in cells), key=lambda each: (len(each), each), default=b"")
    columns: int = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last_column)))
    return columns * max((int(row) for _, row in cells), default=0)


def _ods_span(sheet: bytes) -> int:
    """A cell has no address: it follows the one before, and one tag may stand for many rows or cells."""
    row = column = last_row = last_column = 0
    for tag in ODS_ROW_OR_CELL.finditer(sheet):
        name, attributes = tag.groups()
        count = int(repeats[1]) if (repeats := ODS_REPEATS.search(attributes)) else 1
        if name == b"table-row":
            row, column = row + count, 0
            continue
        column += count
        if b"office:value-type" in attributes:
            last_row, last_column = row, max(last_column, column)
    return last_row * last_column
