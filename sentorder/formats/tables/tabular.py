"""One reader for every table: delimited text or a workbook, as people save them.

Cells stay strings. Whatever the reader has to guess it adds to the caller's list of `notes`;
a caller that gives none gets a refusal instead.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from sentorder.errors import InputError
from sentorder.formats.io.encoding import refuse_binary, to_text
from sentorder.formats.io.files import unpack
from sentorder.formats.tables import delimited
from sentorder.formats.tables.columns import Column, plain
from sentorder.formats.tables.grid import MOST_COLUMNS, WHOLE_ROW, Record, filled
from sentorder.formats.tables.header import MOST_ROWS_ABOVE, Header, Wanted, find_header, no_header
from sentorder.formats.tables.workbook import Workbook, is_workbook
from sentorder.wording import listed

_TOP_CHARACTERS = 2**18


@dataclass(frozen=True, slots=True)
class Row:
    table: "Table"
    number: int
    cells: Sequence[str]  # may stop short of the headings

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
        self, problems: list[str], advice: str = "put quotes around a cell that holds the delimiter"
    ) -> Iterator[Row]:
        """The sound rows. Others go to `problems` in turn, so that the caller's stay in order."""
        used = {WHOLE_ROW}.union(*self.columns.values())
        named = _named_width(self.headings)
        for number, cells, faults in self.records:
            found = [fault for at, fault in faults.items() if at in used]
            if self.is_text and len(cells) > len(self.headings) and any(cells[named:]):
                found = found or [f"has more cells than the header; {advice}"]
            problems += [f"{self.name}, row {number}: {fault}" for fault in found]
            if not found and any(cells[:named]):
                yield Row(self, number, cells)


def read_table(
    data: bytes,
    name: str,
    columns: Sequence[Column],
    *,
    any_of: Sequence[str] = (),
    mapping: Mapping[str, str] | None = None,
    sheet: str = "",
    encoding: str = "",
    notes: list[str] | None = None,
) -> Table:
    """One of `any_of` is required too. `mapping` gives a heading its column, or "" for none."""
    source = open_source(data, name, encoding, notes)
    return find_table(
        source, name, columns, any_of=any_of, mapping=mapping, sheet=sheet, notes=notes
    )


def open_source(
    data: bytes, name: str, encoding: str = "", notes: list[str] | None = None
) -> str | Workbook:
    """The first half of `read_table`, for a caller whose text may be something else."""
    data = unpack(data, name)
    return Workbook(data, name) if is_workbook(data) else to_text(data, name, encoding, notes)


def find_table(
    source: str | Workbook,
    name: str,
    columns: Sequence[Column],
    *,
    any_of: Sequence[str] = (),
    mapping: Mapping[str, str] | None = None,
    sheet: str = "",
    notes: list[str] | None = None,
) -> Table:
    wanted = Wanted(columns, any_of, mapping or {})
    if isinstance(source, str):
        header = _text_header(source, name, wanted)
        records = delimited.records(source, header.reading)
    else:
        header = _sheet_header(source, name, wanted, sheet, notes)
        records = source.records(header.reading)
        name = f"{name}, sheet {header.reading!r}" if len(source.titles) > 1 else name
    places = _without_doubles(header, name, wanted, notes)
    body = list(_body(filled(records, name), header))
    table = Table(name, tuple(header.record.cells), places, body, isinstance(source, str))
    if notes is not None:
        notes += _unheaded(table)
    return table


def _top(records: Iterable[Record], name: str) -> list[Record]:
    return list(islice(filled(records, name), MOST_ROWS_ABOVE + 1))


def _text_header(text: str, name: str, wanted: Wanted) -> Header:
    refuse_binary(text, name)
    tops = {}
    for delimiter in delimited.delimiters(text):
        records = delimited.records(text[:_TOP_CHARACTERS], delimiter)
        # Under a wrong delimiter, one long cell can look like too many.
        tops[delimiter] = _top((r for r in records if len(r.cells) <= MOST_COLUMNS), name)
    if header := find_header(tops, wanted):
        return header
    raise no_header(tops, wanted, name)


def _sheet_header(
    book: Workbook, name: str, wanted: Wanted, sheet: str, notes: list[str] | None
) -> Header:
    if sheet and sheet not in book.titles:
        raise InputError(f"{name}: has no sheet {sheet!r}, only {listed(book.titles)}")
    tops = {title: _top(book.records(title), name) for title in ([sheet] if sheet else book.titles)}
    headers = [h for title, top in tops.items() if (h := find_header({title: top}, wanted))]
    if not headers:
        raise no_header(tops, wanted, name)
    # A sheet with nothing under its header is a template.
    headers = [h for h in headers if tops[h.reading][-1] is not h.record] or headers[:1]
    if len(headers) > 1:
        doubt = f"{name}: the sheets {listed(h.reading for h in headers)} each have the columns"
        if notes is None:
            raise InputError(f"{doubt}; keep one")
        notes.append(f"{doubt}; only {headers[0].reading!r} was read")
    return headers[0]


def _without_doubles(
    header: Header, name: str, wanted: Wanted, notes: list[str] | None
) -> dict[str, list[int]]:
    """A column's own name wins over a synonym; between equals nobody can tell."""
    places, headings, problems = dict(header.places), header.record.cells, []
    for column in wanted.columns:
        if column.many or len(found := places.get(column.name, [])) < 2:
            continue
        doubt = (
            f"{name}, row {header.record.number}: "
            f"the columns {listed(headings[at] for at in found)} mean the same"
        )
        places[column.name] = [at for at in found if plain(headings[at]) == plain(column.name)]
        if notes is None or len(places[column.name]) != 1:
            problems.append(f"{doubt}; keep one")
        else:
            notes.append(f"{doubt}; only {headings[places[column.name][0]]!r} was read")
    if problems:
        raise InputError.listing(problems)
    return places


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


def _unheaded(table: Table) -> list[str]:
    """Remarks in the margin, most likely, but they could be data."""
    named = _named_width(table.headings)
    return [
        f"{table.name}, row {number}: cells to the right of the last heading were ignored"
        for number in islice((r.number for r in table.records if any(r.cells[named:])), 1)
    ]
