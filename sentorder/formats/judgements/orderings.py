"""Orderings made elsewhere: a row for each topic and system, as a table or as JSON Lines."""

import json
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.reading_tags import of_another_reading
from sentorder.formats.sources import Given, open_tables
from sentorder.formats.tables.columns import Column
from sentorder.formats.tables.scores import without_decimals
from sentorder.formats.tables.tabular import Row, read_table
from sentorder.topic import Topic, permutation_faults

_COLUMNS = (
    Column("topic", ("topic id",), required=True),
    Column("system", ("method", "system name", "system id"), required=True),
    Column("order", ("ordering", "sentence order"), required=True),
)
_PRINTED_TUPLE = re.compile(r"c?\((['\"].*['\"]|[\d, ]+),?\)")  # as pandas and R save a list
# 1. or 1) or (1) or 1 - ; or a bare number before a name.
_PLACE = re.compile(r"(?<![^\s,;|>])[(#]?(\d{1,4})(?:[.):]+(?!\d)|\s[-–=]\s|(?=\s[^\W\d]))")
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
    found: dict[tuple[str, str], tuple[Row, GivenOrder]] = {}
    for source in open_tables(given, log):
        table = read_table(source, _COLUMNS, log, any_sheet=True)  # the chosen may be the topics'
        for row in table.rows(log, "put the order in quotes, or spaces between its ids"):
            with log.going_on(row.place):
                one = _given(row, known, taken)
                other, first = found.setdefault(one[:2], (row, one))
                if first != one:
                    place = f"row {other.number}" if other.table is table else other.place
                    raise InputError(f"{place} has another order of this topic by {one.system!r}")
        if not table.records:
            log.problem(table.name, "holds no orderings")
    log.raise_problems()
    return [one for *_, one in found.values()]


def _given(row: Row, topics: Mapping[str, Topic], taken: Collection[str]) -> GivenOrder:
    if absent := [column.name for column in _COLUMNS if not row[column.name]]:
        raise InputError(f"has no {' and no '.join(absent)}")
    topic_id, system = row["topic"], " ".join(row["system"].split())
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
    """An accented letter is one character on some systems and two on others; and 3.0 is 3."""
    if given in known:
        return given
    forms = (
        *(unicodedata.normalize(form, given) for form in ("NFC", "NFD")),
        without_decimals(given),
    )
    return next((form for form in forms if form in known), given)


def split_order(text: str, ids: Collection[str] = ()) -> tuple[str, ...]:
    """A JSON list, a numbered list, or ids between spaces, commas or the like."""
    if printed := _PRINTED_TUPLE.fullmatch(text):
        text = f"[{printed[1]}]"
    if text.startswith("["):
        try:
            return tuple(map(str, json.loads(text)))
        except (ValueError, RecursionError):
            text = re.sub(r"[\[\]'\"]", " ", text)  # as Python prints a list
    # What some id holds cannot be what parts them.
    gaps = [re.escape(gap) for gap in _GAPS if not any(gap in i for i in ids)]
    parts = re.split("|".join(gaps), text) if gaps else [text]
    order = tuple(part.strip() for part in parts if part.strip())
    if set(order) <= set(ids):
        return order
    pieces = [piece.strip("".join(_GAPS)) for piece in _PLACE.split(text)]
    places, names = list(map(int, pieces[1::2])), list(filter(None, pieces[::2]))
    if len(places) == len(names) > 1 and places == list(range(1, len(places) + 1)):
        return tuple(names)
    if len(places) == len(names) > 1 and len(order) > len(names) and re.search(r"\d[.):]", text):
        raise InputError(f"the order {text[:40]!r} has numbers that do not count up from 1")
    return order
