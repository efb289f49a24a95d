import io
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from examgen.errors import ExamgenError
from examgen.files.spreadsheets import is_spoilt
from examgen.files.tables import csv_text, read_tabs
from examgen.files.workbook_size import check_packed

SAVED = Path(__file__).parent / "saved"
"""Workbooks as LibreOffice 7.4 saves them."""


def read_rows(data, file):
    [tab] = read_tabs(data, file)
    return [(row.line, row.cells) for row in tab.rows]


def workbook(cells):
    book, file = Workbook(), io.BytesIO()
    for place, value in cells.items():
        book.active[place] = value
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("separator", ",;\t")
def test_tables_as_people_save_them(encoding, separator):
    text = '名单\r\n\r\n学号|姓名\r\n="007"| 张三 \r\n|\r\n```'.replace("|", separator)
    assert read_rows(text.encode(encoding), "a.csv") == [(1, ["名单"]), (3, ["学号", "姓名"]), (4, ["007", "张三"])]


def test_a_spreadsheet_keeps_its_row_numbers_and_whole_ids():
    assert read_rows(workbook({"A3": 20230001, "B3": 2.5}), "a.xlsx") == [(3, ["20230001", "2.5"])]


def test_a_huge_sheet_is_refused():
    with pytest.raises(ExamgenError, match="limit"):
        read_rows(workbook({"A1": 1, "ZZ100000": 1}), "a.xlsx")


@pytest.mark.parametrize("name", ["far.xls", "far.ods"])
def test_the_limit_on_cells_holds_in_every_format(name):
    """A1 and IV20000 are filled, which spans 5,120,000 cells."""
    with pytest.raises(ExamgenError, match="limit of 5,000,000 cells"):
        read_rows((SAVED / name).read_bytes(), name)


def test_a_huge_ods_file_is_refused_before_it_is_loaded():
    with ZipFile(SAVED / "far.ods") as packed, pytest.raises(ExamgenError, match="limit of 5,000,000 cells"):
        check_packed(packed, "far.ods")


def test_a_stray_member_does_not_hide_a_huge_sheet():
    with ZipFile(io.BytesIO(workbook({"A1": 1, "ZZ100000": 1})), "a") as packed:
        packed.writestr("content.xml", "")
        with pytest.raises(ExamgenError, match="limit of 5,000,000 cells"):
            check_packed(packed, "a.xlsx")


def test_a_formula_is_written_as_text_and_read_back():
    text = csv_text([["=1+1", "@a", -1]])
    assert text == "\ufeff'=1+1,'@a,-1\r\n"
    assert read_rows(text.encode(), "a.csv") == [(1, ["=1+1", "@a", "-1"])]


@pytest.mark.parametrize(
    "rest", ['"Ann\n2,Bo\n', '"Ann', '"Ann\n2,Bo\n3,"Lee, Cy"\n', '"Ann\n' + "2,Bo\n" * 40_000], ids=len
)
def test_an_open_quote_is_refused_where_it_opens(rest):
    with pytest.raises(ExamgenError, match=r"a.csv:2: a quote"):
        read_rows(f"id,name\n1,{rest}".encode(), "a.csv")


def test_quotes_that_hide_no_row():
    assert read_rows(b'1,"a\nb"\n2,"Bo" \n3,5"', "a.csv") == [(1, ["1", "a\nb"]), (3, ["2", "Bo"]), (4, ["3", '5"'])]


def test_only_a_bare_fence_or_rule_is_left_out():
    assert read_rows(b"```csv\n---,---\n```1 2```,7\n```", "a.csv") == [(3, ["```1 2```", "7"])]


def test_errors_and_formulas_without_a_value_are_not_empty():
    cells = {"A1": "#NAME?", "B1": "=1<2", "C1": 20230001123456789}
    assert read_rows(workbook(cells), "a.xlsx") == [(1, ["#NAME?", "=1<2", "2.02300011234568E+16"])]


@pytest.mark.parametrize(
    ("name", "shown"), [("errors.xls", ["#VALUE!", "#VALUE!"]), ("errors.ods", ["Err:509", "Err:502"])]
)
def test_errors_are_not_empty_in_the_other_formats(name, shown):
    """Typed into the row: =fp+nosuch, =1/0, =1 2, =SQRT(-1) and x."""
    assert read_rows((SAVED / name).read_bytes(), name) == [(1, ["#NAME?", "#DIV/0!", *shown, "x"])]


@pytest.mark.parametrize("error", ["#SPILL!", "#错误!"])
def test_an_error_of_any_spelling_is_kept(error):
    book, file = Workbook(), io.BytesIO()
    book.active["A1"] = error
    book.active["A1"].data_type = "e"
    book.save(file)
    assert read_rows(file.getvalue(), "a.xlsx") == [(1, [error])]


@pytest.mark.parametrize(
    "cell", ["2-Jan", "Jan-00", "1月2日", "2001/2/3", "1/2/2000", "2025-01-02", "1:02", "01:02:00", "#NAME?", "1.4E+14"]
)
def test_what_a_spreadsheet_makes_of_an_answer(cell):
    assert is_spoilt(cell)


@pytest.mark.parametrize("cell", ["1-2-0", "1/2", "1-2", "2000-40-8", "2000, 1, 2", "1:12", "#3", "dec", "2.0E+00"])
def test_what_a_student_may_have_typed(cell):
    assert not is_spoilt(cell)
