"""One reader for every table: delimited text or a workbook, as people save them.

Cells stay strings. Whatever the reader has to guess becomes a note.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import chain, islice, zip_longest
from unicodedata import normalize

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.readers.topic_json import json_values
from sentorder.formats.sources import Source
from sentorder.formats.tables import delimited
from sentorder.formats.tables.columns import (
    MOST_ROWS_ABOVE,
    Column,
    Header,
    Tops,
    Wanted,
    mapped,
    plain,
)
from sentorder.formats.tables.grid import MOST_COLUMNS, WHOLE_ROW, Record, filled, mended
from sentorder.formats.tables.scores import folded, without_decimals
from sentorder.formats.tables.workbook import Workbook
from sentorder.grouping import grouped
from sentorder.wording import counted, listed

_TOP_CHARACTERS = 2**18
_JSON_START = re.compile(r"\s*(\{\s*[\"}]|\[\s*([\[\]{]|$))")  # a title may start with "[" too
_NAMES = ("topic", "document", "system", "judge", "group")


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
        return self.cell(places[0]) if places else ""

    def each(self, column: str) -> list[tuple[str, str]]:
        """Heading and cell, for a column that may occur many times."""
        places = self.table.columns.get(column, ())
        return [(self.table.headings[at], self.cell(at)) for at in places]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    name: str  # with the sheet, in a workbook of several
    headings: tuple[str, ...]
    columns: Mapping[str, Sequence[int]]  # those found, with their indices among the headings
    records: Sequence[Record]
    is_text: bool

    @cached_property
    def width(self) -> int:
        return max(at for at, heading in enumerate(self.headings, 1) if heading)

    def cells(self, at: int) -> list[str]:
        return [record.cells[at] for record in self.records if at < len(record.cells)]

    def unread(self, log: Log) -> dict[int, str]:
        """The headings by their indices, but for those that the user has said to ignore."""
        used = set().union(*self.columns.values())
        others = {at: h for at, h in enumerate(self.headings) if h and at not in used}
        return {at: h for at, h in others.items() if mapped(h, log.choices.columns) != ""}

    def rows(
        self, log: Log, advice: str = "put quotes around a cell that holds the delimiter"
    ) -> Iterator[Row]:
        """The sound rows. Others become problems in turn, so that the caller's stay in order."""
        used = {WHOLE_ROW}.union(*self.columns.values())
        for number, cells, faults in self.records:
            found = [fault for at, fault in faults.items() if at in used]
            if self.is_text and len(cells) > len(self.headings) and any(cells[self.width :]):
                found = found or [f"has more cells than the header; {advice}"]
            for fault in found:
                log.problem(f"{self.name}, row {number}", fault)
            if not found and any(cells[: self.width]):
                yield Row(self, number, cells)


def read_table(
    source: Source,
    columns: Sequence[Column],
    log: Log,
    *any_of: str,
    strict: bool = False,
    any_sheet: bool = False,
) -> Table:
    """One of `any_of` is required too. With `any_sheet`, the chosen sheet need not be this table.

    With `strict`, a doubt about which rows are meant is a problem, as figures would hide it.
    """
    name, book, wanted = source.path, source.book, Wanted(columns, any_of, log.choices.columns)
    doubt, sheet = log.problem if strict else log.note, log.choices.sheet
    records: Callable[[str], Iterable[Record]]
    if book:
        tops, records = sheet_tops(book, name, "" if any_sheet else sheet), book.records
        fit = _sheet_headers(tops, wanted, sheet)
        if len(titles := [h.reading for h in fit if h.reading not in book.hidden]) > 1:
            choice = "keep one" if strict else f"only {titles[0]!r} was read"
            doubt(name, f"the sheets {listed(titles)} each have the columns; {choice}", "--sheet")
        if (header := next(iter(fit), None)) and sheet not in ("", header.reading):
            log.note(name, f"read the sheet {header.reading!r}, as {sheet!r} does not fit")
    elif _JSON_START.match(source.text) or source.name.endswith((".json", ".jsonl")):
        objects = list(filled(_json_records(source, log), name))
        header, records = wanted.header(tops := {"": objects[:1]}), lambda _: objects
    else:
        tops = {d: _text_top(source.text, d, name) for d in delimited.delimiters(source.text)}
        header, records = wanted.header(tops), partial(delimited.records, source.text)
    if not header:
        raise wanted.refusal(tops, name, log)
    if book and len(book.titles) > 1:
        name = f"{name}, sheet {header.reading!r}"
    log.headings |= header.read_as  # first, as two for one column are for a person to settle
    log.headings |= (header := _without_doubles(header, name, wanted, log)).read_as
    headings, body = header.record.cells, list(_body(filled(records(header.reading), name), header))
    if book and (hidden := book.hidden_rows(header.reading) & {r.number for r in body}):
        which = f"is hidden ({counted(len(hidden), 'row')} in all), and would count"
        doubt(f"{name}, row {min(hidden)}", f"{which}; show such rows, or delete them")
    if source.is_frame:  # its rows are numbered as by `iloc`
        body = [record._replace(number=record.number - 2) for record in body]
    # Under other delimiters and without quotes, one cell too many is more likely a slip.
    if (header.reading == "\t" or source.text[:1] == '"') and _has_row_names(headings, body):
        log.note(name, "every row has a cell more than the header, taken for R's row names")
        body = [record._replace(cells=record.cells[1:]) for record in body]
    for record in [r for r in body[:2] if _is_second_header(headings, r.cells)]:
        headings = [h or below for h, below in zip_longest(headings, record.cells, fillvalue="")]
        body.remove(record)
    table = Table(name, tuple(headings), header.places, body, not (book or source.is_frame))
    # Remarks in the margin, most likely, but they could be data.
    if number := next((r.number for r in body if any(r.cells[table.width :])), None):
        log.note(f"{name}, row {number}", "cells to the right of the last heading were ignored")
    for column in filter(table.columns.__contains__, _NAMES):
        _settle_names(table, column, log)
    return table


def _json_records(source: Source, log: Log) -> Iterator[Record]:
    """The keys as a header, and the objects as rows from 1. Inner keys are as in `data.topic`."""
    rows = []
    for place, value in json_values(source, log):
        if not isinstance(value, dict):
            raise InputError.at(f"{source.path}, {place}", "must be an object in { }")
        inner = (key for key in value if isinstance(value[key], dict))
        rows.append(value | {f"{key}.{k}": v for key in inner for k, v in value[key].items()})
    log.raise_problems()
    keys = list(dict.fromkeys(key for row in rows for key in row))
    for number, values in enumerate(chain([keys], (map(row.get, keys) for row in rows))):
        texts = (v if isinstance(v, str) else "" if v is None else json.dumps(v) for v in values)
        yield Record(number, list(map(mended, texts)), {})


def _has_row_names(headings: Sequence[str], body: Sequence[Record]) -> bool:
    names = {record.cells[0] for record in body if len(record.cells) == len(headings) + 1}
    return len(names) == len(body) > 1 and all(record.cells[-1] for record in body)


def _is_second_header(headings: Sequence[str], cells: Sequence[str]) -> bool:
    """SurveyMonkey puts the questions' parts under the header, and Qualtrics texts and ids."""
    if "Collector ID" in headings:
        return not cells[0]
    return "Response ID" in cells or any(cell.startswith('{"ImportId"') for cell in cells)


def _settle_names(table: Table, column: str, log: Log) -> None:
    """Joins 3 and 3.0, and an accent however it is composed. Other likenesses are only told."""
    at = table.columns[column][0]
    names = {cell: normalize("NFC", cell) for cell in dict.fromkeys(table.cells(at))}
    floats = {c: whole for c in names if (whole := without_decimals(c)) != c and whole in names}
    if floats:
        log.note(table.name, f"the {column}s {listed(floats)} were read without their decimals")
    names |= floats
    for cells in (record.cells for record in table.records if at < len(record.cells)):
        cells[at] = names[cells[at]]
    spellings = grouped((folded(name).rstrip("."), name) for name in dict.fromkeys(names.values()))
    if alike := [name for same in spellings.values() if len(same) > 1 for name in same]:
        log.note(table.name, f"the {column}s {listed(alike, 6)} look alike, but were kept apart")


def _top(records: Iterable[Record], name: str) -> list[Record]:
    return list(islice(filled(records, name), MOST_ROWS_ABOVE + 1))


def _text_top(text: str, delimiter: str, name: str) -> list[Record]:
    records = delimited.records(text[:_TOP_CHARACTERS], delimiter)
    # Under a wrong delimiter, one long cell can look like too many.
    return _top((record for record in records if len(record.cells) <= MOST_COLUMNS), name)


def sheet_tops(book: Workbook, name: str, sheet: str) -> Tops:
    if sheet and sheet not in book.titles:
        raise InputError.at(name, f"has no sheet {sheet!r}, only {listed(book.titles)}")
    return {title: _top(book.records(title), name) for title in ([sheet] if sheet else book.titles)}


def _sheet_headers(tops: Tops, wanted: Wanted, chosen: str) -> list[Header]:
    headers = [h for title, top in tops.items() if (h := wanted.header({title: top}))]
    headers = [h for h in headers if h.reading == chosen] or headers
    # A sheet with nothing under its header is a template.
    return [h for h in headers if tops[h.reading][-1] is not h.record] or headers[:1]


def _without_doubles(header: Header, name: str, wanted: Wanted, log: Log) -> Header:
    """A column's own name wins over a synonym; between equals nobody can tell."""
    places, headings = dict(header.places), header.record.cells
    for column in wanted.columns:
        if column.many or len(found := places.get(column.name, [])) < 2:
            continue
        place = f"{name}, row {header.record.number or 1}"
        doubt = f"the columns {listed(headings[at] for at in found)} mean the same"
        places[column.name] = [at for at in found if plain(headings[at]) == plain(column.name)]
        if len(places[column.name]) != 1:
            raise InputError.at(place, f"{doubt}; keep one", "--column")
        log.note(place, f"{doubt}; only {headings[places[column.name][0]]!r} was read")
    return header._replace(places=places)


def _body(records: Iterable[Record], header: Header) -> Iterator[Record]:
    """What follows the header, without its repeats, which come from joining files."""
    # In a single column, only the very same word can be told from a value.
    key = cache(plain) if len(header.headings) > 1 else str
    layout = list(map(key, header.record.cells))
    words = set(layout) - {""}
    for record in (record for record in records if record.number > header.record.number):
        could_repeat = key(next(filter(None, record.cells), "")) in words
        found = list(map(key, record.cells)) if could_repeat else []
        if set(found) - {""} != words:
            yield record
        elif any(a != b for a, b in zip(found, layout, strict=False)):
            yield record._replace(faults={WHOLE_ROW: "repeats the header with its columns moved"})
