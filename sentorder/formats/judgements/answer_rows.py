"""A table with a row for each answer, checked a column at a time so that large ones are quick."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import pandas as pd

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.io.names import natural
from sentorder.formats.judgements.orderings import split_order
from sentorder.formats.tables.columns import Column
from sentorder.formats.tables.scores import Scale, folded, is_missing
from sentorder.formats.tables.tabular import Table
from sentorder.grouping import grouped
from sentorder.wording import counted, listed


def or_id(*nouns: str) -> tuple[str, ...]:
    return tuple(f"{noun} {ending}".strip() for noun in nouns for ending in ("", "id", "name"))


COLUMNS = (
    Column("topic", or_id("topic", "item", "document", "doc", "set", "unit"), required=True),
    Column("system", or_id("system", "method", "model")),
    Column(
        "judge",
        or_id(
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
# A study's export says how each person came to it.
_ORIGINS = dict.fromkeys(("human", "invited", "crowd", "file", "visitor"), "human") | {
    "model": "model"
}


class AnswerRows:
    """`rows` are those that still count, by their numbers; a faulty one is named only once."""

    def __init__(self, table: Table, log: Log) -> None:
        self.table, self._log = table, log
        self._left_out: Counter[str] = Counter()
        whole = list(table.rows(log))
        # An accented letter is one character on some systems and two on others.
        cells = {c: [unicodedata.normalize("NFC", row[c]) for row in whole] for c in table.columns}
        absent = dict.fromkeys((column.name for column in COLUMNS), "")
        self.rows = pd.DataFrame(absent | cells, [row.number for row in whole], dtype=object)
        for column, default, why in (
            ("current", True, "that a later answer replaced"),
            ("excluded", False, "marked as excluded"),
        ):
            if column in table.columns:
                self.read_flag(column, default=default)
                self.leave_out(self.rows[column] != default, why)

    def refuse(self, faulty: pd.Series, why: Callable[[dict[str, Any]], str]) -> None:
        if faulty.any():
            for number, row in self.rows[faulty].to_dict("index").items():
                self._log.problem(f"{self.table.name}, row {number}", why(row))
            self.rows = self.rows[~faulty]

    def leave_out(self, unwanted: pd.Series, why: str) -> None:
        if unwanted.any():
            self._left_out[why] += int(unwanted.sum())
            self.rows = self.rows[~unwanted]

    def read(self, column: str, parse: Callable[[Any], object]) -> None:
        """Replaces each cell by its value, parsing each different one once."""
        values, faults = {}, {}
        for cell in self.rows[column].unique():
            try:
                values[cell] = parse(cell)
            except InputError as error:
                faults[cell] = str(error)
        self.refuse(self.rows[column].isin(faults), lambda row: faults[row[column]])
        parsed = [values[cell] for cell in self.rows[column].tolist()]
        self.rows[column] = pd.Series(parsed, self.rows.index, dtype=object)

    def read_flag(self, column: str, *, default: bool) -> None:
        self.read(column, partial(_flag, column, default))

    def require(self, *columns: str) -> None:
        headings = {c: self.table.headings[self.table.columns[c][0]] for c in columns}
        self.refuse(
            (self.rows[list(columns)] == "").any(axis=1),
            lambda row: "has no " + " and no ".join(headings[c] for c in columns if not row[c]),
        )
        for column in ("topic", "system", "judge"):
            if column in self.table.columns:
                self.read(column, partial(_one_line, headings.get(column, column)))

    def read_scores(self, grade_scores: Mapping[str, float]) -> None:
        scores, grades = self.rows["score"], self.rows["grade"]
        missing = scores.isin([cell for cell in scores.unique() if is_missing(cell)])
        self.rows["score"] = scores.mask(missing & (grades != ""), grades)
        self.read("score", Scale(self.rows["score"].tolist(), grade_scores).score)
        self.leave_out(self.rows["score"].isna(), "with no score")

    def read_origins(self) -> None:
        """Adds `by_model` and `in_crowd`."""
        self.rows["in_crowd"] = self.rows["origin"].map(folded) == "crowd"
        self.read("origin", _origin)
        if "origin" in self.table.columns:
            self.settle("origin", ["judge"], lambda r: f"gives {r['judge']!r} another origin")
            if unsaid := self.rows["judge"][self.rows["origin"].isna()].unique().tolist():
                self.note(f"no origin is given for {listed(unsaid)}, so it was taken as human")
        self.rows["by_model"] = self.rows["origin"] == "model"

    def settle(
        self, column: str, keys: Sequence[str], says: Callable[[dict[str, Any]], str]
    ) -> None:
        """Rows with the same `keys` must agree in `column`; one that has None takes the others'."""
        given = self.rows[column]
        numbers = given.index.to_series().where(given.notna())
        alike = self.rows.assign(earlier=numbers).groupby(list(keys), sort=False)
        first = alike[[column, "earlier"]].transform("first")
        self.rows[[column, "earlier"]] = first
        differs = given.notna() & (given != first[column])
        self.refuse(differs, lambda row: f"row {row['earlier']:.0f} {says(row)}")

    def note(self, note: str) -> None:
        self._log.note(self.table.name, note)

    def finish(self, noun: str) -> tuple[str, ...]:
        """What was guessed or left out; or one error with every fault."""
        self._log.problems.sort(key=lambda problem: natural(problem.place))
        self._log.raise_problems()
        for why, count in self._left_out.items():
            self.note(f"left out {counted(count, 'row')} {why}")
        if self.rows.empty:
            raise InputError.listing([f"{self.table.name}: holds no {noun}", *self._log.notes])
        self._note_lookalikes()
        return tuple(map(str, self._log.notes))

    def _note_lookalikes(self) -> None:
        """Names are taken as typed, so a slip of the shift key makes one judge two."""
        for column in ("topic", "system", "judge", "group"):
            typed = self.rows[column].unique() if column in self.table.columns else ()
            spellings = grouped((folded(c).removesuffix(".0").rstrip("."), c) for c in typed)
            if alike := [cell for cells in spellings.values() if len(cells) > 1 for cell in cells]:
                self.note(f"the {column}s {listed(alike, 6)} look alike, but were kept apart")


def order_in(cell: str) -> tuple[str, ...]:
    """Beside commas or the like, a space is taken as part of an id."""
    spaced = any(gap in cell for gap in ",;|>→") and not cell.startswith("[")
    return split_order(cell, (" ",) if spaced else ())


def _flag(column: str, default: bool, cell: str) -> bool:
    if (truth := _TRUTHS.get(cell.lower()) if cell else default) is None:
        raise InputError(f"{column!r} is {cell[:40]!r}; write True or False")
    return truth


def _one_line(heading: str, cell: str) -> str:
    if "\n" in cell:
        raise InputError(f"the {heading} runs over several lines; is a quote left open?")
    return cell


def _origin(cell: str) -> str | None:
    if is_missing(cell):
        return None
    if (origin := _ORIGINS.get(folded(cell))) is None:
        raise InputError(f"the origin is {cell[:40]!r}; write human or model")
    return origin
