"""Orderings made elsewhere: a row for each topic and system, as a table or as JSON Lines."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.readers.topic_json import json_values
from sentorder.formats.reading_tags import of_another_reading
from sentorder.formats.sources import Given, Source, open_tables
from sentorder.formats.tables.columns import Column, column_of, plain
from sentorder.formats.tables.tabular import read_table
from sentorder.topic import Topic, permutation_faults

_COLUMNS = (
    Column("topic", ("topic id",), required=True),
    Column("system", ("method", "system name", "system id"), required=True),
    Column("order", ("ordering", "sentence order"), required=True),
)
_JSON_START = re.compile(r"\s*(\{|\[\s*([\[\]{]|$))")  # a title may start with "[" too
_PRINTED_TUPLE = re.compile(r"\(('.*'),?\)")  # as pandas saves the orders that a study gives
_LONGEST_NAME = 60
_GAPS = ("->", *" \t\r\n\xa0\u3000,;|>→、，")


class GivenOrder(NamedTuple):
    topic: str
    system: str
    order: tuple[str, ...]


def read_orderings(
    given: Given, topics: Sequence[Topic], taken: Collection[str], log: Log
) -> list[GivenOrder]:
    """Every row, or one error that lists each faulty row. `taken` are names no system may have."""
    known = {topic.id: topic for topic in topics}
    found: dict[tuple[str, str], tuple[str, str, GivenOrder]] = {}
    for source in open_tables(given, log):
        name, earlier, place = source.path, len(log.problems), ""
        for place, row in (_json_rows if _JSON_START.match(source.text) else _rows)(source, log):
            with log.going_on(f"{name}, {place}"):
                one = _given(row, known, taken)
                file, other, first = found.setdefault(one[:2], (name, place, one))
                if first != one:
                    other = other if file == name else f"{file}, {other}"
                    raise InputError(f"{other} has another order of this topic by {one.system!r}")
        if not place and len(log.problems) == earlier:
            log.problem(name, "holds no orderings")
    log.raise_problems()
    return [one for *_, one in found.values()]


def _json_rows(source: Source, log: Log) -> Iterator[tuple[str, Mapping[str, object]]]:
    for place, value in json_values(source, log):
        given = value if isinstance(value, dict) else {}
        # Where both are there, "system" wins over "method".
        keys = sorted(given, key=lambda key: plain(key) in (column.name for column in _COLUMNS))
        yield place, {column.name: given[k] for k in keys if (column := column_of(k, _COLUMNS))}


def _rows(source: Source, log: Log) -> Iterator[tuple[str, Mapping[str, object]]]:
    advice = "put the order in quotes, or spaces between its ids"
    for row in read_table(source, _COLUMNS, log).rows(log, advice):
        yield f"row {row.number}", {column.name: row[column.name] for column in _COLUMNS}


def _given(
    row: Mapping[str, object], topics: Mapping[str, Topic], taken: Collection[str]
) -> GivenOrder:
    if absent := [column.name for column in _COLUMNS if row.get(column.name) in (None, "")]:
        raise InputError(f"has no {' and no '.join(absent)}")
    topic_id, system = str(row["topic"]), " ".join(str(row["system"]).split())
    topic_id = as_known(topic_id, topics)
    if topic_id not in topics:
        raise InputError(f"there is no topic {topic_id!r}")
    if system in taken:
        raise InputError(f"{system!r} is one of sentorder's own names; call the system otherwise")
    if not 0 < len(system) <= _LONGEST_NAME or not system.isprintable():
        raise InputError(f"a system's name is plain text of at most {_LONGEST_NAME} characters")
    ids = topics[topic_id].sentence_ids
    known = set(ids)
    order = tuple(as_known(given, known) for given in split_order(row["order"], ids))
    if of_another_reading(order, ids):
        raise InputError(
            f"the order of topic {topic_id!r} by {system!r} is of other sentences, with ids such "
            f"as {order[0]!r} for {ids[0]!r}; make the orders and read the topics with the same "
            "options, such as --mapped. If you did, with an earlier version, see Upgrading in "
            "CHANGELOG.md"
        )
    if faults := permutation_faults(order, ids):
        raise InputError(f"the order of topic {topic_id!r} by {system!r} {faults}")
    return GivenOrder(topic_id, system, order)


def as_known(given: str, known: Collection[str]) -> str:
    """An accented letter is one character on some systems and two on others."""
    forms = (given, unicodedata.normalize("NFC", given), unicodedata.normalize("NFD", given))
    return next((form for form in forms if form in known), given)


def split_order(value: object, ids: Collection[str] = ()) -> tuple[str, ...]:
    """A list, a JSON list in a cell, or ids between spaces, commas or the like."""
    if isinstance(value, str) and (printed := _PRINTED_TUPLE.fullmatch(value)):
        value = f"[{printed[1]}]"
    if isinstance(value, str) and value.startswith("["):
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            value = re.sub(r"[\[\]'\"]", " ", value)  # as Python prints a list
    if isinstance(value, list):
        return tuple(map(str, value))
    text = str(value)
    # What some id holds cannot be what parts them.
    gaps = [re.escape(gap) for gap in _GAPS if not any(gap in i for i in ids)]
    parts = re.split("|".join(gaps), text) if gaps else [text]
    return tuple(part.strip() for part in parts if part.strip())
