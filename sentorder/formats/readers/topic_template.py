"""A small topic table to start from. Its news is invented."""

import csv
import io
from typing import Literal

_ROWS = (
    ("topic", "document", "date", "position", "text", "selected", "reference"),
    ("flood", "001", "2031-03-02", 1, "The river Aller burst its banks on Sunday.", 1, 1),
    ("flood", "001", "2031-03-02", 2, "It had rained for nine days.", 0, None),
    ("flood", "001", "2031-03-02", 3, "Police closed the bridge, and two schools shut.", 1, 2),
    ("flood", "002", "2031-03-05", 1, "The schools reopened on Wednesday.", 1, 4),
    ("flood", "002", "2031-03-05", 2, "The water had begun to fall a day earlier.", 1, 3),
    ("ferry", "003", "2031-06-10", 1, "Ferry crews voted to strike over pay.", 1, 1),
    ("ferry", "003", "2031-06-10", 2, "The company called the vote a mistake.", 1, 2),
    ("ferry", "004", "2031-06-14", 1, "A deal ended the strike after three days.", 1, 3),
    ("ferry", "004", "2031-06-14", 2, "The first boat left at dawn.", 0, None),
)
_WIDTHS = {"A": 12, "B": 12, "C": 12, "D": 10, "E": 60, "F": 10, "G": 12}
_TEXT_COLUMNS = "ABE"  # or a spreadsheet makes 7 of 007, and a formula of "- Yes"


def template(kind: Literal["csv", "xlsx"]) -> bytes:
    if kind == "xlsx":
        return _workbook()
    csv.writer(text := io.StringIO()).writerows(_ROWS)
    return text.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 only by its mark


def _workbook() -> bytes:
    import openpyxl  # slow to load

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Sentences", "A2"
    for row in _ROWS:
        sheet.append(row)
    for letter, width in _WIDTHS.items():
        sheet.column_dimensions[letter].width = width
    for letter in _TEXT_COLUMNS:
        for styled in (sheet.column_dimensions[letter], *sheet[letter]):
            styled.number_format = "@"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
