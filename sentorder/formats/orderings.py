"""Orderings made elsewhere: a row for each topic and system, as a table or as JSON Lines."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.formats.files import decode
from sentorder.formats.topic_json import json_values
from sentorder.topic import Topic, permutation_faults

_COLUMNS = {
    "topic": ("topic", "topic id"),
    "system": ("system", "method"),
    "order": ("order", "ordering"),
}
_DELIMITERS = ",;\t|"
_MOST_LINES_ABOVE_HEADER = 20
_LONGEST_NAME = 60


class GivenOrder(NamedTuple):
    topic: str
    system: str
    order: tuple[str, ...]


def parse_orderings(
    data: bytes, name: str, topics: Sequence[Topic], taken: Collection[str]
) -> list[GivenOrder]:
    """Every row, or one error that lists each faulty row. `taken` are names no system may have."""
    text = decode(data, name)
    problems: list[str] = []
    is_json = text.lstrip().startswith(("{", "["))
    rows = _json_rows(text, name, problems) if is_json else _table_rows(text, name, problems)
    known = {topic.id: topic for topic in topics}
    found: dict[tuple[str, str], tuple[str, GivenOrder]] = {}
    for place, row in rows:
        try:
            given = _given(row, known, taken)
            other, first = found.setdefault((given.topic, given.system), (place, given))
            if first != given:
                raise InputError(f"{other} has another order of this topic by {given.system!r}")
        except InputError as error:
            problems.append(f"{name}, {place}: {error}")
    if problems or not found:
        raise InputError.listing(problems or [f"{name}: holds no orderings"])
    return [given for _, given in found.values()]


def _column_of(heading: str) -> str | None:
    plain = " ".join(heading.replace("_", " ").lower().split())
    return next((column for column, names in _COLUMNS.items() if plain in names), None)


def _json_rows(
    text: str, name: str, problems: list[str]
) -> Iterator[tuple[str, Mapping[str, object]]]:
    for place, value in json_values(text, name, problems):
        given = value if isinstance(value, dict) else {}
        # Where both are there, "system" wins over "method".
        keys = sorted(given, key=lambda key: key.lower() in _COLUMNS)
        yield place, {column: given[key] for key in keys if (column := _column_of(key))}


def _table_rows(
    text: str, name: str, problems: list[str]
) -> Iterator[tuple[str, Mapping[str, object]]]:
    delimiter, header_row, header = _header(text, name)
    columns = {column: at for at, cell in enumerate(header) if (column := _column_of(cell))}
    for number, cells in _records(text, delimiter, name):
        if number <= header_row or cells == header or not "".join(cells).strip():
            continue
        if "".join(cells[len(header) :]).strip():
            problems.append(
                f"{name}, row {number}: has more cells than the header; "
                "put the order in quotes, or spaces between its ids"
            )
            continue
        yield (
            f"row {number}",
            {c: cells[at].strip() for c, at in columns.items() if at < len(cells)},
        )


def _records(text: str, delimiter: str, name: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from enumerate(reader, 1)
    except csv.Error as error:
        raise InputError(
            f"{name}, line {reader.line_num}: {error}; is a quote left open?"
        ) from None


def _header(text: str, name: str) -> tuple[str, int, list[str]]:
    """The delimiter is the one under which some early row names all three columns."""
    top = "\n".join(re.split(r"\r\n?|\n", text[:100_000])[:_MOST_LINES_ABOVE_HEADER])
    for delimiter in _DELIMITERS:
        for number, cells in _records(top, delimiter, name):
            columns = [column for column in map(_column_of, cells) if column]
            if len(set(columns)) == len(_COLUMNS):
                if len(columns) > len(_COLUMNS):
                    raise InputError(f"{name}, row {number}: two columns mean the same; keep one")
                return delimiter, number, cells
    raise InputError(f"{name}, row 1: no header with the columns topic, system and order was found")


def _given(
    row: Mapping[str, object], topics: Mapping[str, Topic], taken: Collection[str]
) -> GivenOrder:
    if absent := [column for column in _COLUMNS if row.get(column) in (None, "")]:
        raise InputError(f"has no {' and no '.join(absent)}")
    topic_id, system = str(row["topic"]), " ".join(str(row["system"]).split())
    if topic_id not in topics:
        raise InputError(f"there is no topic {topic_id!r}")
    if system in taken:
        raise InputError(f"{system!r} is one of sentorder's own names; call the system otherwise")
    if not 0 < len(system) <= _LONGEST_NAME or not system.isprintable():
        raise InputError(f"a system's name is plain text of at most {_LONGEST_NAME} characters")
    ids = topics[topic_id].sentence_ids
    order = _order(row["order"], ids)
    if faults := permutation_faults(order, ids):
        raise InputError(f"the order of topic {topic_id!r} by {system!r} {faults}")
    return GivenOrder(topic_id, system, order)


def _order(value: object, ids: Collection[str]) -> tuple[str, ...]:
    """A list, a JSON list in a cell, or ids between spaces, commas or the like."""
    if isinstance(value, str) and value.startswith("["):
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            value = re.sub(r"[\[\]'\"]", " ", value)  # as Python prints a list
    if isinstance(value, list):
        return tuple(map(str, value))
    # A character that some id holds cannot be what parts them.
    gaps = [re.escape(gap) for gap in " \t\r\n\xa0,;|>" if not any(gap in i for i in ids)]
    parts = re.split(f"[{''.join(gaps)}]", str(value)) if gaps else [str(value)]
    return tuple(part.strip() for part in parts if part.strip())
