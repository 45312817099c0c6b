"""Judgements made elsewhere or exported from a study: a table of ratings, or one of orders."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.formats.columns import Column
from sentorder.formats.orderings import split_order
from sentorder.formats.scores import Scale, folded, is_missing
from sentorder.formats.tabular import Row, Table, read_table
from sentorder.topic import permutation_faults
from sentorder.wording import counted, listed


def _or_id(*nouns: str) -> tuple[str, ...]:
    return tuple(f"{noun} {ending}".strip() for noun in nouns for ending in ("", "id", "name"))


_COLUMNS = (
    Column("topic", _or_id("topic", "item", "document", "doc", "set", "unit"), required=True),
    Column("system", _or_id("system", "method", "model")),
    Column(
        "judge",
        _or_id(
            "judge", "annotator", "rater", "person", "coder", "assessor", "worker", "participant"
        ),
        required=True,
    ),
    Column("score", ("rating", "value")),
    Column("grade", ("label", "judgement", "judgment")),
    Column("order", ("ordering", "sentence order", "permutation")),
    Column("current"),
    Column("excluded"),
    Column("origin"),
)
_TRUTHS = dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "0", "0.0"), False
)


class Rating(NamedTuple):
    topic: str
    system: str
    judge: str
    score: float


class AnnotatorOrder(NamedTuple):
    topic: str
    annotator: str
    order: tuple[str, ...]


@dataclass(frozen=True)
class Judgements:
    """Either `ratings` or `orders` is empty. `notes` say what was guessed or left out."""

    ratings: tuple[Rating, ...] = ()
    orders: tuple[AnnotatorOrder, ...] = ()
    notes: tuple[str, ...] = ()


def parse_judgements(
    data: bytes, name: str, grade_scores: Mapping[str, float], encoding: str = ""
) -> Judgements:
    """Ratings if the table has a score or a grade, else orders; or one error with every fault."""
    notes: list[str] = []
    table = read_table(
        data, name, _COLUMNS, any_of=("score", "grade", "order"), encoding=encoding, notes=notes
    )
    log = _Log(table)
    rows = list(_counted_rows(table, log))
    is_rated = "score" in table.columns or "grade" in table.columns
    ratings = _ratings(rows, grade_scores, log) if is_rated else ()
    orders = () if is_rated else _orders(rows, log)
    if log.problems:
        raise InputError.listing(sorted(log.problems, key=log.row_of))
    notes += [
        f"{table.name}: left out {counted(count, 'row')} {why}"
        for why, count in log.left_out.items()
    ]
    if not ratings and not orders:
        raise InputError.listing(
            [f"{name}: holds no {'ratings' if is_rated else 'orders'}", *notes]
        )
    if is_rated and _rates_orders(table):
        notes.append(f"{table.name}: each order of a topic was taken as an item of its own")
    if by_models := sum(row["origin"] == "model" for row in rows):
        notes.append(f"{table.name}: includes {counted(by_models, 'row')} by models, not people")
    return Judgements(ratings, orders, (*notes, *_lookalikes(rows, table.name)))


class _Log:
    def __init__(self, table: Table) -> None:
        self.problems: list[str] = []
        self.left_out: Counter[str] = Counter()
        self._prefix = f"{table.name}, row "

    @contextmanager
    def at(self, row: Row) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems.append(f"{self._prefix}{row.number}: {error}")

    def row_of(self, problem: str) -> int:
        return int(problem.removeprefix(self._prefix).partition(":")[0])


def _counted_rows(table: Table, log: _Log) -> Iterator[Row]:
    for row in table.rows(log.problems):
        with log.at(row):
            if not _flag(row, "current", True):
                log.left_out["that a later answer replaced"] += 1
            elif _flag(row, "excluded", False):
                log.left_out["marked as excluded"] += 1
            else:
                _require_names(row)
                # An accented letter is one character on some systems and two on others.
                yield replace(row, cells=[unicodedata.normalize("NFC", c) for c in row.cells])


def _flag(row: Row, column: str, default: bool) -> bool:
    if not row[column]:
        return default
    if (truth := _TRUTHS.get(row[column].lower())) is None:
        raise InputError(f"{column!r} is {row[column][:40]!r}; write True or False")
    return truth


def _require_names(row: Row) -> None:
    named = ["topic", "judge"]
    if row.table.columns.keys() & {"score", "grade"}:
        named.append("order" if _rates_orders(row.table) else "system")
    else:
        named.append("order")
    cells = [(column, *found) for column in named for found in row.each(column)]
    # A ratings table may keep a system column that it has no use for.
    if absent := [heading for column, heading, cell in cells if not cell and column != "system"]:
        raise InputError(f"has no {' and no '.join(absent)}")
    for column, heading, cell in cells:
        if column != "order" and "\n" in cell:
            raise InputError(f"the {heading} runs over several lines; is a quote left open?")


def _lookalikes(rows: Sequence[Row], name: str) -> Iterator[str]:
    """Names are taken as typed, so a slip of the shift key makes one judge two."""
    for column in ("topic", "system", "judge"):
        spellings: dict[str, list[str]] = {}
        for cell in dict.fromkeys(row[column] for row in rows):
            spellings.setdefault(folded(cell).rstrip("."), []).append(cell)
        if alike := [cell for cells in spellings.values() if len(cells) > 1 for cell in cells]:
            yield f"{name}: the {column}s {listed(alike, 6)} look alike, but were kept apart"


def _rates_orders(table: Table) -> bool:
    return "order" in table.columns and "system" not in table.columns


def _ratings(
    rows: Sequence[Row], grade_scores: Mapping[str, float], log: _Log
) -> tuple[Rating, ...]:
    cells = [_score_cell(row) for row in rows]
    scale = Scale(cells, grade_scores)
    has_systems = any(row["system"] for row in rows)
    found: dict[tuple[str, str, str], tuple[int, float]] = {}
    for row, cell in zip(rows, cells, strict=True):
        with log.at(row):
            if (score := scale.score(cell)) is None:
                log.left_out["with no score"] += 1
                continue
            if has_systems and not row["system"]:
                raise InputError("has no system, though other rows have one")
            key = (row["topic"], _system(row), row["judge"])
            number, first = found.setdefault(key, (row.number, score))
            if first != score:
                raise InputError(f"row {number} has another score for this item by {key[2]!r}")
            if number != row.number:
                log.left_out["repeating an earlier one"] += 1
    return tuple(Rating(*key, score) for key, (_, score) in found.items())


def _score_cell(row: Row) -> str:
    return (row["grade"] or row["score"]) if is_missing(row["score"]) else row["score"]


def _system(row: Row) -> str:
    """A study's grades belong to an ordering, whichever methods made it."""
    if _rates_orders(row.table):
        return json.dumps(_order(row["order"]), ensure_ascii=False)
    return row["system"]


def _order(cell: str) -> tuple[str, ...]:
    """Beside commas or the like, a space is taken as part of an id."""
    spaced = re.search(r"[,;|>→]", cell) and not cell.startswith("[")
    return split_order(cell, (" ",) if spaced else ())


def _orders(rows: Sequence[Row], log: _Log) -> tuple[AnnotatorOrder, ...]:
    given = [AnnotatorOrder(row["topic"], row["judge"], _order(row["order"])) for row in rows]
    items = _usual_items(given)
    found: dict[tuple[str, str], tuple[int, AnnotatorOrder]] = {}
    for row, one in zip(rows, given, strict=True):
        with log.at(row):
            if not one.order:
                raise InputError("has no order")
            if faults := _faults(one.order, items[one.topic]):
                raise InputError(f"the order of topic {one.topic!r} by {one.annotator!r} {faults}")
            number, first = found.setdefault((one.topic, one.annotator), (row.number, one))
            if first != one:
                raise InputError(
                    f"row {number} has another order of this topic by {one.annotator!r}"
                )
            if number != row.number:
                log.left_out["repeating an earlier one"] += 1
    return tuple(one for _, one in found.values())


def _faults(order: Sequence[str], items: Sequence[str]) -> str:
    # Listing what each of many short orders lacks of one huge one would take quadratic time.
    if len(items) > len(order) + 1000:
        return f"has {counted(len(order), 'item')}, not {len(items):,}"
    return permutation_faults(order, items)


def _usual_items(orders: Sequence[AnnotatorOrder]) -> dict[str, list[str]]:
    """What most of a topic's orders hold, so that the odd one is blamed even if it comes first."""
    votes: dict[str, Counter[frozenset[str]]] = {}
    for one in orders:
        votes.setdefault(one.topic, Counter())[frozenset(one.order)] += 1
    return {
        topic: sorted(max(count.items(), key=lambda vote: (vote[1], len(vote[0])))[0])
        for topic, count in votes.items()
    }
