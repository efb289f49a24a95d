import io

import pytest
from openpyxl import load_workbook

from examgen.files.spreadsheets import read_worksheets
from examgen.files.workbook import workbook


@pytest.mark.parametrize("text", ["=1+1", "{=A1}", "007", "<r><t>a</r>", "_x0041_", "mailto:a", "张 三"])
def test_text_stays_text(text):
    made = workbook({"marks": [["name", "mark"], [text, 1.5]]})
    assert read_worksheets(made, "marks.xlsx")[0].rows[1] == [text, "1.5"]
    cell = load_workbook(io.BytesIO(made)).active["A2"]
    assert (cell.data_type, cell.number_format, cell.hyperlink) == ("s", "@", None)


def test_the_heading_is_bold_and_stays_in_view():
    sheet = load_workbook(io.BytesIO(workbook({"marks": [["name"], ["Ann"]]}))).active
    assert (sheet.freeze_panes, sheet["A1"].font.bold, sheet["A2"].font.bold) == ("A2", True, False)
