import io

import pytest
from openpyxl import Workbook

from examgen.errors import ExamgenError
from examgen.files.tables import csv_text, read_rows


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


def test_a_formula_is_written_as_text_and_read_back():
    text = csv_text([["=1+1", "@a", -1]])
    assert text == "\ufeff'=1+1,'@a,-1\r\n"
    assert read_rows(text.encode(), "a.csv") == [(1, ["=1+1", "@a", "-1"])]
