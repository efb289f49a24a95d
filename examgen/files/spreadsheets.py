"""The cells of a workbook as text, and what spreadsheets do to what is typed into them."""

import io
import re
from typing import TYPE_CHECKING, NamedTuple
from zipfile import BadZipFile, ZipFile, is_zipfile

from examgen.errors import ExamgenError, Location, Message
from examgen.files.workbook_size import check_packed, check_span

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

EXACT_BELOW = 1e15
"""A spreadsheet keeps 15 digits of a number."""

UNWORKED_FORMULA = re.compile(rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*><f>([^<]+)</f>(?:<v ?/>|<v></v>)?</c>')

DAY, YEAR = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:19|20)\d\d"
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
SPOILT = re.compile(
    rf"""\#(?:name\?|value!|ref!|div/0!|n/a|num!|null!|spill!|calc!|error!|\#\#+) | err:5\d\d
    | {DAY}[-\ ]{MONTH}(?:[-\ ]\d\d(?:\d\d)?)? | {MONTH}-\d\d
    | (?:\d+年)?\d+月\d+日 | \d+年\d+月
    | (?:{YEAR}([-/.]){DAY}\1{DAY} | {DAY}([-/.]){DAY}\2{YEAR} | 0\d/\d\d/\d\d)(?:\ \d+:\d\d(?::\d\d)?(?:\.\d+)?)?
    | (?:\d+\ days?,\ )?\d+:[0-5]\d:[0-5]\d(?:\.\d+)?(?:\ [ap]m)? | \d+:0\d
    | \d(?:[.,]\d+)?e\+[1-9]\d""",
    re.IGNORECASE | re.VERBOSE,
)
"""An error; a date made of `1-2` or `1/2/0`; a time made of `1:2`; a long number that has lost its last digits."""


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    rows: list[list[str]]


def is_spoilt(cell: str) -> bool:
    """Whether the text is what a spreadsheet puts in the place of something that it took for a formula or a date."""
    return SPOILT.fullmatch(cell) is not None


def read_worksheets(data: bytes, file: str) -> list[Worksheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if is_zipfile(io.BytesIO(data)):
            packed = ZipFile(io.BytesIO(data))
            check_packed(packed, file)
            data = _with_formulas_as_text(packed)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            (about, workbook.get_sheet_by_name(about.name, load_merged_cells=False))
            for about in workbook.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet
        ]
    except (CalamineError, BadZipFile) as error:
        raise ExamgenError(
            Message("this spreadsheet cannot be read: {detail}.", detail=str(error)), Location(file)
        ) from None
    # An .xls file can be measured only now. Its format keeps a sheet to 65,536 rows of 256 cells.
    check_span(sum((sheet.end[0] + 1) * (sheet.end[1] + 1) for _, sheet in sheets if sheet.end), file)
    return [Worksheet(about.name, about.visible != SheetVisibleEnum.Visible, _rows(sheet)) for about, sheet in sheets]


def _with_formulas_as_text(workbook: ZipFile) -> bytes:
    """A copy in which formulas that were never worked out are text. calamine gives them as empty."""
    copy = io.BytesIO()
    with ZipFile(copy, "w") as written:
        for name in dict.fromkeys(workbook.namelist()):
            content = workbook.read(name)
            if "worksheets/" in name:
                content = UNWORKED_FORMULA.sub(rb'<c \1 t="str"><v>=\2</v></c>', content)
            written.writestr(name, content)
    return copy.getvalue()


def _rows(sheet: "CalamineSheet") -> list[list[str]]:
    from python_calamine import CellError

    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    return [[cell.value if isinstance(cell, CellError) else _text(cell) for cell in row] for row in rows]


def _text(value: object) -> str:
    """A spreadsheet keeps the id 20230001 as 20230001.0."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value)) if abs(value) < EXACT_BELOW else f"{value:.14E}"
    return str(value)
