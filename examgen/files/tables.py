"""Tables as people save them: CSV with any usual separator, or a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile, is_zipfile

from examgen.errors import ExamgenError, Location
from examgen.files.text import decode

MAX_BYTES = 20_000_000
MAX_UNPACKED = 200_000_000
MAX_CELLS = 5_000_000
SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (".csv", ".tsv", *SPREADSHEETS)
SEPARATORS = ",;\t|，"
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*>')


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_rows(data: bytes, file: str) -> list[Row]:
    """The rows that are not empty, with each cell as trimmed text. Of a workbook, the first sheet that has any."""
    is_spreadsheet = PurePath(file).suffix.lower() in SPREADSHEETS
    rows = _spreadsheet(data, file) if is_spreadsheet else _delimited(decode(data, file), file)
    trimmed = (Row(line, [_unquoted(cell.strip()) for cell in cells]) for line, cells in rows)
    return [row for row in trimmed if any(row.cells) and not row.cells[0].startswith("```")]


def _delimited(text: str, file: str) -> Iterator[tuple[int, list[str]]]:
    # A title above the header has no separator, so the lines vote.
    sample = [line for line in text[:20_000].split("\n") if line.strip()][:20]
    separator = max(SEPARATORS, key=lambda each: sum(len(row) > 1 for row in csv.reader(sample, delimiter=each)))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=False)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise ExamgenError(f"this row cannot be read: {error}. Is a quote left open?", Location(file, line)) from None


def _spreadsheet(data: bytes, file: str) -> Iterator[tuple[int, list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if is_zipfile(io.BytesIO(data)):
            _check_extent(ZipFile(io.BytesIO(data)), file)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = (workbook.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in workbook.sheet_names)
        rows = next(filter(None, sheets), [])
    except (CalamineError, BadZipFile) as error:
        raise ExamgenError(f"this spreadsheet cannot be read: {error}.", Location(file)) from None
    return ((line, list(map(_text, cells))) for line, cells in enumerate(rows, 1))


def _check_extent(workbook: ZipFile, file: str) -> None:
    """Refuses a small file that stands for a huge sheet. A sheet is loaded whole, out to its last filled cell."""
    if sum(member.file_size for member in workbook.infolist()) > MAX_UNPACKED:
        raise ExamgenError(f"it unpacks to more than the limit of {MAX_UNPACKED:,} bytes.", Location(file))
    for name in workbook.namelist():
        cells = FILLED_CELL.findall(workbook.read(name)) if "worksheets/" in name else []
        last_column = max((letters for letters, _ in cells), key=lambda each: (len(each), each), default=b"")
        columns = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last_column)))
        if columns * max((int(row) for _, row in cells), default=0) > MAX_CELLS:
            raise ExamgenError(f"a sheet spans more than the limit of {MAX_CELLS:,} cells.", Location(file))


def _text(value: Any) -> str:
    """A spreadsheet keeps the id 20230001 as 20230001.0."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _unquoted(cell: str) -> str:
    """Undoes the two usual ways of keeping a cell as text: `'007` and `="007"`."""
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and (cell[1:].startswith(FORMULA_STARTS) or cell[1:].isdigit()) else cell


def csv_text(rows: Iterable[Sequence[str | float]], mark: bool = True) -> str:
    """CSV in which no text can be taken for a formula. The byte order `mark` tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell for cell in row]
        for row in rows
    )
    return "\ufeff" * mark + text.getvalue()
