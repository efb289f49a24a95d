"""Tables written as an Excel workbook, in which text stays text."""

import io

from examgen.columns import width
from examgen.files.text import printable

Rows = list[list[str | float]]
NARROWEST, WIDEST = 4, 80


def workbook(sheets: dict[str, Rows]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        text, heading = (book.add_format({"num_format": "@", "bold": bold}) for bold in (False, True))
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title.replace(" / ", " "))
            sheet.freeze_panes(1, 0)
            for column, values in enumerate(zip(*rows, strict=True)):
                needed = max(width(str(value)) for value in set(values))
                sheet.set_column(column, column, min(max(needed, NARROWEST), WIDEST) + 2)
                for row, value in enumerate(values):
                    if not isinstance(value, str):
                        sheet.write_number(row, column, value)
                    elif value:
                        sheet.write_string(row, column, printable(value), text if row else heading)
    return file.getvalue()
