"""Scores that a measure gave to orderings elsewhere: a row for each, and a column a measure."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from sentorder.errors import InputError
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.judgements.answer_rows import COLUMNS, open_table
from sentorder.formats.sources import Given
from sentorder.formats.tables.columns import column_of, mapped
from sentorder.formats.tables.scores import Scale, is_missing, is_numeric
from sentorder.formats.tables.tabular import Row, Table
from sentorder.topic import repeated
from sentorder.wording import listed

_COLUMNS = [column for column in COLUMNS if column.name in ("topic", "system", "order")]
# As pandas, R and people head the numbers of rows.
_ROW_NUMBERS = re.compile(r"(?i:|unnamed: \d+|level_\d+|\.\.\.\d+|index|idx|id|row|no\.?|#)|X")
OwnColumns: TypeAlias = Callable[[Sequence[str]], Collection[str]]


class ScoredRow(NamedTuple):
    place: str
    topic: str
    system: str  # this or the order may be empty
    order: str  # as written, since only the topic's ids tell how to split it
    scores: dict[str, float]


class MeasureScores(NamedTuple):
    name: str
    measures: list[str]
    rows: list[ScoredRow]  # those that have a score
    notes: list[str]


def read_measure_scores(
    given: Given, own: OwnColumns, choices: Choices = Choices()
) -> MeasureScores:
    """Or one error with every fault. `own` picks sentorder's own columns from the headings."""
    table = open_table(given, _COLUMNS, log := Log(choices), "system", "order")
    if not table.records:
        raise InputError.at(table.name, "has no rows under its header")
    measures = _measure_columns(table, own, log)
    # Added to the table, so that a workbook's errors in them are faults.
    table = replace(table, columns={**table.columns, "measures": list(measures.values())})
    scales = {name: Scale(table.cells(at), {}, f"{name} score") for name, at in measures.items()}
    rows = []
    for row in table.rows(log):
        with log.going_on(row.place):
            rows.append(_scored(row, scales))
    log.raise_problems()
    if not measures:
        lack = f"{table.name}: has no column of scores; add one, headed by the measure's name"
        raise InputError.listing([lack, *log.notes])
    scored = [row for row in rows if row.scores]
    return MeasureScores(table.name, list(measures), scored, list(map(str, log.notes)))


def _measure_columns(table: Table, own: OwnColumns, log: Log) -> dict[str, int]:
    """Where each is, by its name. A note names the other columns."""
    headings = [unicodedata.normalize("NFC", " ".join(h.split())) for h in table.headings]
    ours, used = own(headings), set().union(*table.columns.values())
    ignored: dict[str, list[str]] = {}
    found = []
    for at, heading in enumerate(headings):
        cells = table.cells(at)
        if (
            at in used
            or not (heading or any(cells))
            or mapped(table.headings[at], log.choices.columns) == ""
        ):
            continue
        given = [cell for cell in cells if not is_missing(cell)]
        numbers = sum(map(is_numeric, given)) + sum(at in r.faults for r in table.records)
        if heading in ours:
            why = "sentorder's own"
        elif not numbers or numbers < len(given) / 2:
            why = "text" if given else "empty"
        elif column_of(heading, _COLUMNS) or (
            _ROW_NUMBERS.fullmatch(heading) and all(map(str.isdecimal, given))
        ):
            why = "ids or row numbers"
        elif heading:
            found.append((heading, at))
            continue
        else:
            why = "unnamed"
        ignored.setdefault(why, []).append(heading or f"column {at + 1}")
    names = [*(heading for heading, _ in found), *(h for h in headings if h in ours)]
    if twice := repeated(name.casefold() for name in names):
        raise InputError.at(table.name, f"has two columns called {listed(twice)}; rename one")
    for why, columns in ignored.items():
        log.note(table.name, f"ignored as {why}: {listed(columns, 20)}")
    return dict(found)


def _scored(row: Row, scales: dict[str, Scale]) -> ScoredRow:
    cells = zip(scales.items(), row.each("measures"), strict=True)
    values = {name: scale.score(cell) for (name, scale), (_, cell) in cells}
    scores = {name: value for name, value in values.items() if value is not None}
    if scores and not row["topic"]:
        raise InputError("has no topic")
    if scores and not (row["system"] or row["order"]):
        raise InputError("has no system and no order")
    return ScoredRow(row.place, row["topic"], " ".join(row["system"].split()), row["order"], scores)
