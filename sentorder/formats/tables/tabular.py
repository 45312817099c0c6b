"""One reader for every table: delimited text or a workbook, as people save them.

Cells stay strings. Whatever the reader has to guess becomes a note.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.sources import Source
from sentorder.formats.tables import delimited
from sentorder.formats.tables.columns import MOST_ROWS_ABOVE, Column, Header, Tops, Wanted, plain
from sentorder.formats.tables.grid import MOST_COLUMNS, WHOLE_ROW, Record, filled
from sentorder.formats.tables.workbook import Workbook
from sentorder.wording import listed

_TOP_CHARACTERS = 2**18


@dataclass(frozen=True, slots=True)
class Row:
    table: "Table"
    number: int
    cells: Sequence[str]  # may stop short of the headings

    @property
    def place(self) -> str:
        return f"{self.table.name}, row {self.number}"

    def __getitem__(self, column: str) -> str:
        """Empty if the table has no such column."""
        places = self.table.columns.get(column)
        return self._cell(places[0]) if places else ""

    def each(self, column: str) -> list[tuple[str, str]]:
        """Heading and cell, for a column that may occur many times."""
        places = self.table.columns.get(column, ())
        return [(self.table.headings[at], self._cell(at)) for at in places]

    def _cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    name: str  # with the sheet, in a workbook of several
    headings: tuple[str, ...]
    columns: Mapping[str, Sequence[int]]  # those found, with their indices among the headings
    records: Sequence[Record]
    is_text: bool

    def rows(
        self, log: Log, advice: str = "put quotes around a cell that holds the delimiter"
    ) -> Iterator[Row]:
        """The sound rows. Others become problems in turn, so that the caller's stay in order."""
        used = {WHOLE_ROW}.union(*self.columns.values())
        named = _named_width(self.headings)
        for number, cells, faults in self.records:
            found = [fault for at, fault in faults.items() if at in used]
            if self.is_text and len(cells) > len(self.headings) and any(cells[named:]):
                found = found or [f"has more cells than the header; {advice}"]
            for fault in found:
                log.problem(f"{self.name}, row {number}", fault)
            if not found and any(cells[:named]):
                yield Row(self, number, cells)


def read_table(
    source: Source, columns: Sequence[Column], log: Log, any_of: Sequence[str] = ()
) -> Table:
    """One of `any_of` is required too."""
    name, book, wanted = source.path, source.book, Wanted(columns, any_of, log.choices.columns)
    tops = sheet_tops(book, name, log.choices.sheet) if book else _text_tops(source.text, name)
    header = _sheet_header(tops, name, wanted, log) if book else wanted.header(tops)
    if not header:
        raise wanted.refusal(tops, name, log)
    if book and len(book.titles) > 1:
        name = f"{name}, sheet {header.reading!r}"
    log.headings |= header.read_as  # first, as two for one column are for a person to settle
    log.headings |= (header := _without_doubles(header, name, wanted, log)).read_as
    rest = book.records(header.reading) if book else delimited.records(source.text, header.reading)
    body = list(_body(filled(rest, name), header))
    if source.is_frame:  # its rows are numbered as by `iloc`
        body = [record._replace(number=record.number - 2) for record in body]
    named = _named_width(header.record.cells)
    # Remarks in the margin, most likely, but they could be data.
    for record in islice((record for record in body if any(record.cells[named:])), 1):
        place = f"{name}, row {record.number}"
        log.note(place, "cells to the right of the last heading were ignored")
    return Table(name, tuple(header.record.cells), header.places, body, not book)


def _top(records: Iterable[Record], name: str) -> list[Record]:
    return list(islice(filled(records, name), MOST_ROWS_ABOVE + 1))


def _text_tops(text: str, name: str) -> Tops:
    tops = {}
    for delimiter in delimited.delimiters(text):
        records = delimited.records(text[:_TOP_CHARACTERS], delimiter)
        # Under a wrong delimiter, one long cell can look like too many.
        tops[delimiter] = _top((r for r in records if len(r.cells) <= MOST_COLUMNS), name)
    return tops


def sheet_tops(book: Workbook, name: str, sheet: str) -> Tops:
    if sheet and sheet not in book.titles:
        raise InputError.at(name, f"has no sheet {sheet!r}, only {listed(book.titles)}")
    return {title: _top(book.records(title), name) for title in ([sheet] if sheet else book.titles)}


def _sheet_header(tops: Tops, name: str, wanted: Wanted, log: Log) -> Header | None:
    headers = [h for title, top in tops.items() if (h := wanted.header({title: top}))]
    # A sheet with nothing under its header is a template.
    headers = [h for h in headers if tops[h.reading][-1] is not h.record] or headers[:1]
    if len(titles := [header.reading for header in headers]) > 1:
        doubt = f"the sheets {listed(titles)} each have the columns"
        log.note(name, f"{doubt}; only {titles[0]!r} was read")
    return next(iter(headers), None)


def _without_doubles(header: Header, name: str, wanted: Wanted, log: Log) -> Header:
    """A column's own name wins over a synonym; between equals nobody can tell."""
    places, headings = dict(header.places), header.record.cells
    for column in wanted.columns:
        if column.many or len(found := places.get(column.name, [])) < 2:
            continue
        place = f"{name}, row {header.record.number}"
        doubt = f"the columns {listed(headings[at] for at in found)} mean the same"
        places[column.name] = [at for at in found if plain(headings[at]) == plain(column.name)]
        if len(places[column.name]) != 1:
            raise InputError.at(place, f"{doubt}; keep one")
        log.note(place, f"{doubt}; only {headings[places[column.name][0]]!r} was read")
    return header._replace(places=places)


def _body(records: Iterable[Record], header: Header) -> Iterator[Record]:
    """What follows the header, without its repeats, which come from joining files."""
    # In a single column, only the very same word can be told from a value.
    key = cache(plain) if len(header.headings) > 1 else str
    layout = _layout(map(key, header.record.cells))
    words = set(layout.values())
    for record in records:
        if record.number <= header.record.number:
            continue
        could_repeat = key(next(filter(None, record.cells), "")) in words
        found = _layout(map(key, record.cells)) if could_repeat else {}
        if set(found.values()) != words:
            yield record
        elif found != layout:
            yield record._replace(faults={WHOLE_ROW: "repeats the header with its columns moved"})


def _layout(cells: Iterable[str]) -> dict[int, str]:
    return {at: cell for at, cell in enumerate(cells) if cell}


def _named_width(headings: Sequence[str]) -> int:
    return max(_layout(headings)) + 1
