import csv
import gzip
import io
import json
import random
import re
import zipfile
from datetime import date, datetime

import openpyxl
import pytest

from sentorder.errors import InputError
from sentorder.formats.io import files
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.sources import open_one
from sentorder.formats.tables import grid
from sentorder.formats.tables.columns import Column, NoHeader
from sentorder.formats.tables.tabular import read_table
from tests.formats.reading import files_of, zipped

COLUMNS = (
    Column("id", ("sentence id",)),
    Column("text", ("sentence",), required=True),
    Column("reference", ("reference*",), many=True),
)
CLEAN = 'id,text\n007,"Zoë, then"\n7,-1\nNA,"a ""b""\nc"\n'
ROWS = [("007", "Zoë, then"), ("7", "-1"), ("NA", 'a "b"\nc')]
STRICT = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument|drawingml)/2006/"
SHEET = "xl/worksheets/sheet1.xml"


def table_of(data, log, name="in"):
    return read_table(open_one(files_of({name: data}), log), COLUMNS, log)


def read(data, notes=None, name="in", **choices):
    rows = list(table_of(data, log := Log(Choices(**choices)), name).rows(log))
    log.raise_problems()
    if notes is not None:
        notes += map(str, log.notes)
    return [(row["id"], row["text"]) for row in rows]


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def xlsx(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def parts_of(book):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(book, old, new):
    parts = parts_of(book)
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


SAVED = {
    **{f"delimiter {d!r}": written([("id", "text"), *ROWS], delimiter=d) for d in ",;\t|"},
    "sep line": "sep=:\r\n" + written([("id", "text"), *ROWS], delimiter=":"),
    "all quoted": written([("id", "text"), *ROWS], quoting=csv.QUOTE_ALL),
    "CR": CLEAN.replace("\n", "\r"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "gzip": gzip.compress(CLEAN.encode()),
    **{code: CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")},
    "headings": CLEAN.replace("id,text", " Sentence_ID\xa0, TEXT "),
    "title": '"My, first study\n\n,\n' + CLEAN,
    "title like a heading": "Text\n\n" + CLEAN,
    "joined files": CLEAN.replace("\n7,", "\n\n,\n\ufeffID,Text\n7,"),
    "margins": written([("", "", *row, "") for row in [("id", "text"), *ROWS]]),
    "trailing delimiters": written([("id", "text"), *((*row, "", "") for row in ROWS)]),
    "exported": CLEAN.replace("-1", "'-1"),
    "xlsx": xlsx(
        about=[["Notes"]], data=[["Title"], [], *([None, *r] for r in [("ID", "text"), *ROWS])]
    ),
    "strict": zipped(
        {
            name: re.sub(STRICT, rb"purl.oclc.org/ooxml/\1/", part)
            for name, part in parts_of(xlsx(s=[("id", "text"), *ROWS])).items()
        }
    ),
    "JSON Lines": "\r\n".join(json.dumps({"id": i, "text": text}) for i, text in ROWS),
    "JSON": json.dumps([{"ID": i, "text": text, "more": None} for i, text in ROWS], indent=1),
    "wrong dimensions": edited(xlsx(s=[("id", "text"), *ROWS]), b"A1:B4", b"A1:XFD1048576"),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_to_save_it_gives_the_same(way):
    assert read(SAVED[way]) == ROWS


def test_a_single_column_keeps_its_commas_and_quotes():
    data = f'text\nYes, no; maybe.\n"No," she said.\n"One,\ntwo"\n\'Tis.\n{"x" * 200_000}'
    expected = ["Yes, no; maybe.", '"No," she said.', "One,\ntwo", "'Tis.", "x" * 200_000]
    assert [text for _, text in read(data)] == expected


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    table = table_of(b'T\n\ntext,Reference 1,reference_b\n"a\nb",1,2\n\nc,3', Log())
    assert table.headings == ("text", "Reference 1", "reference_b")
    assert [(row.number, row.each("reference")) for row in table.rows(Log())] == [
        (4, [("Reference 1", "1"), ("reference_b", "2")]),
        (6, [("Reference 1", "3"), ("reference_b", "")]),
    ]


def test_a_person_can_match_the_columns():
    data = "Meine Sätze\nNr;Satz;sentence id\n1;Ja, gut.;x\n2;Nein.;y"
    with pytest.raises(NoHeader, match=r"row 2: .* lacks text"):
        table_of(data, log := Log())
    assert log.headings == {"Nr": "", "Satz": "", "sentence id": "id"}
    assert read(data, columns={"Satz": "text", "Nr": "id"}) == [("1", "Ja, gut."), ("2", "Nein.")]


@pytest.mark.parametrize(
    ("data", "note"),
    [
        ("sentence,text\nb,a", "row 1: the columns 'sentence', 'text' mean the same"),
        (xlsx(A=[["text"], ["a"]], B=[["text"], ["b"]], C=[["text"]]), "sheets 'A', 'B' each"),
    ],
    ids=["columns", "sheets"],
)
def test_a_choice_is_told(data, note):
    notes = []
    assert read(data, notes=notes) == [("", "a")]
    assert note in notes[0]


def test_a_sheet_can_be_named():
    assert read(xlsx(A=[["text"], ["a"]], B=[["text"], ["b"]]), sheet="B") == [("", "b")]


def test_cells_without_a_heading_are_mentioned():
    notes = []
    assert read("id,text,\n1,a,check", notes=notes) == [("1", "a")]
    assert notes == ["in, row 2: cells to the right of the last heading were ignored"]


def test_a_workbook_s_cells_become_text():
    cells = [7.0, 0.1 + 0.2, True, date(2031, 3, 2), datetime(2031, 3, 2, 14, 30)]
    found = [text for _, text in read(xlsx(s=[["text"], *zip(cells)]))]
    assert found == ["7", "0.3", "TRUE", "2031-03-02", "2031-03-02T14:30:00"]


def test_only_formulas_in_wanted_columns_need_a_value():
    book = xlsx(s=[["text", "sum"], ["=3+4", "=1+1"]])
    with pytest.raises(InputError, match=r"^in, row 2: cell A2 is a formula without[^\n]*$"):
        read(book)
    assert read(edited(book, b"3+4</f><v />", b"3+4</f><v>7</v>")) == [("", "7")]


def test_a_formula_that_gave_empty_text_is_an_empty_cell():
    book = xlsx(s=[["text", "id"], ["a", "=B1"]])
    assert read(edited(book, b'<c r="B2">', b'<c r="B2" t="str">')) == [("", "a")]


def test_a_number_has_the_digits_that_are_shown_and_loses_none():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["text"])
    shown = [(1.1, "0.0"), (1.1, "#,##0.00_)"), (2, "0.0"), (7, "000"), (-0.125, "0.0"), (10, "0")]
    for row, (value, form) in enumerate(shown, 2):
        book.active.cell(row, 1, value).number_format = form
    book.save(file)
    assert [text for _, text in read(file.getvalue())] == [
        "1.1",
        "1.10",
        "2.0",
        "007",
        "-0.125",
        "10",
    ]


def test_a_merged_cell_holds_for_its_rows():
    book = xlsx(s=[["Title"], ["text", "id"], ["a", 1], ["b"], [], ["c", "hidden"], ["d"]])
    merges = b'<mergeCells><mergeCell ref="A1:B1"/><mergeCell ref="B3:B6"/></mergeCells>'
    merged = edited(book, b"</sheetData>", b"</sheetData>" + merges)
    assert read(merged) == [("1", "a"), ("1", "b"), ("1", "c"), ("", "d")]


def test_a_workbook_s_escapes_are_undone_once():
    cells = ["a_x000D__x000A_b_x0009_c", "_x005F_x000A_", "_xD83D__xDE00__x0000_", "a_xy"]
    found = [text for _, text in read(xlsx(s=[["text"], *zip(cells)]))]
    assert found == ["a\nb\tc", "_x000A_", "😀", "a_xy"]


@pytest.mark.parametrize(
    "data",
    ['id\ttext\n1\t"We lost it.\n2\tAll of it."', 'text\tid\r\n"We lost it.\t1\r\nAll of it."\t2'],
)
def test_speech_over_two_rows_of_a_tsv_file_is_two_rows(data):
    assert read(data) == [("1", '"We lost it.'), ("2", 'All of it."')]


def test_speech_over_two_rows_of_a_csv_file_is_refused():
    with pytest.raises(InputError, match="row 2: a quote is left open"):
        read('id,text\n1,"We lost it.\n1,All of it."')


@pytest.mark.parametrize("gap", "\t ,;")
def test_r_s_row_names_and_quotes(gap):
    rows = [['"id"', '"text"'], ['"1"', "7", r'"\"No\" she said."'], ['"3"', "8", '"b"']]
    assert read("\n".join(map(gap.join, rows))) == [("7", '"No" she said.'), ("8", "b")]


def test_a_comma_in_every_sentence_is_not_taken_for_row_names():
    with pytest.raises(InputError, match="more cells than the header"):
        read("id,text\n1,Yes, no\n2,Well, maybe")


def test_each_faulty_row_is_named():
    with pytest.raises(InputError) as refusal:
        read('id,text\n1,a,b\ntext,id\n2,"open\n3,fine\n4,a,b')
    assert [line.split(";")[0] for line in str(refusal.value).splitlines()] == [
        "in, row 2: has more cells than the header",
        "in, row 3: repeats the header with its columns moved",
        "in, row 4: a quote is left open",
        "in, row 6: has more cells than the header",
    ]


REFUSED = {
    "is empty": b"",
    "line 2: holds a zero byte": b"text\nab\0c",
    "mean the same; keep one": "text,Text\na,b",
    r"old \.xls .* save it as": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    r"\.ods.* save it as": zipped({"content.xml": ""}),
    "zip file but no": zipped({"grades.csv": ""}),
    "damaged or cut short": xlsx(s=[["text"]])[:-30],
    "is damaged": edited(
        xlsx(s=[["text"]]), b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "">]><worksheet'
    ),
    "A2 holds the error #REF!": xlsx(s=[["text"], ["#REF!"]]),
    "more than 1 MiB": zipped(parts_of(xlsx(s=[["text"]])) | {"padding": " " * 2**20}),
    "more than 1,000 rows": edited(xlsx(s=[["text"], ["a"]]), b'row r="2"', b'row r="999999999"'),
    "more than 16,384 columns": "id,text\n" + "," * 20_000,
    "more than 50,000 cells": "id,text\n" + ("," * 1000 + "\n") * 60,
}


@pytest.mark.parametrize("says", REFUSED)
def test_a_refusal_says_why(says, monkeypatch):
    monkeypatch.setattr(files, "MOST_BYTES", 2**20)
    monkeypatch.setattr(grid, "MOST_ROWS", 1000)
    monkeypatch.setattr(grid, "MOST_CELLS", 50_000)
    with pytest.raises(InputError, match=says):
        read(REFUSED[says], name="in.xlsx")


def test_whatever_the_csv_module_writes_comes_back():
    rng = random.Random(0)
    for _ in range(300):
        cells = ["".join(rng.choices('aé",;|\t\n ', k=rng.randrange(6))) for _ in range(6)]
        rows = list(zip(cells[::2], cells[1::2], strict=True))
        # Between tabs, a cell with a tab and a line break could be two rows.
        gaps = ",;|" if any("\t" in a + b and "\n" in a + b for a, b in rows) else ",;|\t"
        data = written([("id", "text"), *rows], delimiter=rng.choice(gaps))
        assert read(data) == [(a.strip(), b.strip()) for a, b in rows if (a + b).strip()]


def test_damage_gives_rows_or_our_own_error():
    rng, refused = random.Random(0), 0
    whole = [data.encode() if isinstance(data, str) else data for data in SAVED.values()]
    parts = parts_of(SAVED["xlsx"])

    def damaged(data):
        at = rng.randrange(len(data))
        return data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.randrange(4) :]

    inside = [zipped(parts | {part: damaged(parts[part])}) for part in sorted(parts) * 5]
    for data in [*map(damaged, whole * 20), *inside]:
        try:
            read(data)
        except InputError:
            refused += 1
    assert 0 < refused < len(whole) * 20
