import io
import re

import openpyxl
import pytest

from sentorder.formats.dispatch import parse
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Choices

FOLDER = [
    File("pier/post.txt", b"A gale hit the coast. The pier was shut. Crews mended the planks."),
    File("pier/summary.txt", b"The coast had a gale. It shut the pier."),
]


def ids(files, **choices):
    (topic,) = parse(files, Choices(**choices)).reading().checked().topics
    return " ".join(topic.sentence_ids)


def workbook(heading, *sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in zip("ABC", sheets, strict=False):
        sheet = book.create_sheet(title)
        for row in (heading, *rows):
            sheet.append(row)
    book.save(file)
    return [File("book.xlsx", file.getvalue())]


@pytest.mark.parametrize(
    ("files", "choices"),
    [
        (FOLDER, {}),
        (FOLDER, {"language": "en", "dates": "dmy", "encoding": "utf-8"}),
        (FOLDER[:1], {"extract": 2}),
        ([File("t.csv", b"Zeile\nIt rained.\nIt stopped.")], {"columns": {"Zeile": "text"}}),
    ],
)
def test_options_that_bring_no_other_sentences_keep_the_ids(files, choices):
    assert ids(files, **choices) == "s1 s2"


def test_each_sheet_has_ids_of_its_own():
    book = workbook(
        ["text"], *([[f"It rained on {day}."]] for day in ("Monday", "Friday", "Sunday"))
    )
    first, second, third = (ids(book, sheet=title) for title in "ABC")
    assert first == "s1"
    assert re.fullmatch("s1-[0-9a-f]{4}", second)
    assert third not in (first, second)


def test_ids_that_the_file_gives_never_change():
    book = workbook(["id", "text"], [["s1", "It rained."]], [["s1", "It snowed."]])
    assert ids(book, sheet="B") == "s1"


def test_articles_are_told_from_rows():
    rows = [File("t.csv", b"text\nA gale hit the coast. It shut the pier.\nCrews came. They left.")]
    assert set(ids(rows, articles=True, extract=2).split()).isdisjoint(ids(rows).split())
