"""A table with a row for each answer, checked a column at a time so that large ones are quick."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import pandas as pd

from sentorder.errors import InputError, Remark
from sentorder.formats.io.log import Log
from sentorder.formats.io.names import natural
from sentorder.formats.judgements.orderings import split_order
from sentorder.formats.judgements.survey_scores import likert_scores, missing_codes, unlabelled
from sentorder.formats.judgements.wide import read_wide
from sentorder.formats.sources import Given, open_one
from sentorder.formats.tables.columns import Column, NoHeader, mapped
from sentorder.formats.tables.scores import Scale, folded, is_missing
from sentorder.formats.tables.tabular import Table, read_table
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
    Column("excluded", ("exclude", "rejected", "was cancelled")),
    Column("status", ("assignment status", "submission status", "distribution channel"), many=True),
    Column("origin"),
)
# As MTurk, Prolific and Qualtrics mark what is no answer to go by.
_VOID = re.compile(r"(?i)rejected|returned|timed.out|screened.out|spam|(survey )?(preview|test)")
_TURN = re.compile(r"(?i)\d(\.0)?|first|ab|ba")  # as in a column that says when a text was shown
_TRUTHS = dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "0", "0.0"), False
)
# A study's export says how each person came to it.
_ORIGINS = dict.fromkeys(("human", "invited", "crowd", "file", "visitor"), "human") | {
    "model": "model"
}


def open_table(given: Given, columns: Sequence[Column], log: Log, *any_of: str) -> Table:
    """The one table that a command reads, so each matching of a column must be for it."""
    source, mapping = open_one(given, log), log.choices.columns
    known = [column.name for column in columns]
    if wrong := sorted(set(mapping.values()) - {"", *known}):
        raise InputError(f"there is no column {listed(wrong)}, only {listed(known, 20)}")
    wide = log.choices.wide
    try:
        table = (read_wide if wide else read_table)(source, columns, log, *any_of)
    except NoHeader as error:
        hint = Remark("", "if it has a column for each judge or item, say so", "--wide")
        is_apt = "score" in any_of and not wide
        raise InputError.listing([*error.problems, *[hint] * is_apt]) from None
    if absent := [k for k in mapping if all(mapped(h, {k: ""}) is None for h in log.headings)]:
        there = listed(log.headings, 20)
        raise InputError.at(table.name, f"has no column {listed(absent)}, only {there}", "--column")
    return table


class AnswerRows:
    """`rows` are those that still count, by their places in `given`; a faulty one is named once."""

    def __init__(self, table: Table, log: Log) -> None:
        self.table, self.log, self.given = table, log, list(table.rows(log))
        self._left_out: Counter[str] = Counter()
        cells = {column: [row[column] for row in self.given] for column in table.columns}
        absent = dict.fromkeys((column.name for column in COLUMNS), "")
        self.rows = pd.DataFrame(absent | cells, range(len(self.given)), dtype=object)
        self.rows["row"] = [row.number for row in self.given]
        for column in ("topic", "system", "judge"):
            self._fill_down(column)
        for at in table.columns.get("status", ()):
            for state in filter(_VOID.fullmatch, self.cells(at).unique()):
                self.leave_out(self.cells(at) == state, f"whose {table.headings[at]} is {state!r}")
        for column, default, why in (
            ("current", True, "that a later answer replaced"),
            ("excluded", False, "marked as excluded"),
        ):
            if column in table.columns:
                self.read_flag(column, default=default)
                self.leave_out(self.rows[column] != default, why)
        is_rated = table.columns.keys() & {"score", "grade"}
        if is_rated and any(map(_TURN.fullmatch, set(self.rows["order"]))):
            self.note(f"{self.heading('order')!r} was ignored, as it is no order of sentences")
            columns = {"turn" if c == "order" else c: at for c, at in table.columns.items()}
            self.table, self.rows["order"] = replace(table, columns=columns), ""

    def _fill_down(self, column: str) -> None:
        """A name that is typed once above its rows, as merged cells are saved."""
        typed = self.rows[column][self.rows[column] != ""]
        if 0 < 2 * len(typed) <= len(self.rows) and (typed != typed.shift()).all():
            self.note(f"empty {column} cells were filled down")
            self.rows[column] = typed.reindex(self.rows.index).ffill().fillna("")

    def cells(self, at: int) -> pd.Series:
        return pd.Series([self.given[n].cell(at) for n in self.rows.index], self.rows.index, object)

    def heading(self, column: str) -> str:
        return self.table.headings[self.table.columns[column][0]]

    def refuse(self, faulty: pd.Series, why: Callable[[dict[str, Any]], str]) -> None:
        if faulty.any():
            for row in self.rows[faulty].to_dict("records"):
                self.log.problem(f"{self.table.name}, row {row['row']}", why(row))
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
        headings = {column: self.heading(column) for column in columns}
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
        self.read("score", unlabelled)
        if grade_scores and (likert := likert_scores(set(self.rows["score"]))):
            self.note(f"the words were read as {', '.join(f'{n} {w}' for w, n in likert.items())}")
            grade_scores = likert
        self.read("score", Scale(self.rows["score"].tolist(), grade_scores).score)
        self.leave_out(self.rows["score"].isna(), "with no score")
        sure, possible = missing_codes(set(self.rows["score"]))
        for code in sure:
            self.leave_out(self.rows["score"] == code, f"with {code:g}, a code for no answer")
        for code in possible:
            self.note(f"{code} was read as a score; if it stands for no answer, empty its cells")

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
        numbers = self.rows["row"].astype(float).where(given.notna())
        alike = self.rows.assign(earlier=numbers).groupby(list(keys), sort=False)
        first = alike[[column, "earlier"]].transform("first")
        self.rows[[column, "earlier"]] = first
        differs = given.notna() & (given != first[column])
        self.refuse(differs, lambda row: f"row {row['earlier']:.0f} {says(row)}")

    def note(self, note: str) -> None:
        self.log.note(self.table.name, note)

    def finish(self, noun: str) -> tuple[str, ...]:
        """What was guessed or left out; or one error with every fault."""
        if problems := sorted(dict.fromkeys(self.log.problems), key=lambda p: natural(p.place)):
            raise InputError.listing([*problems, *(note for note in self.log.notes if note.option)])
        for why, count in self._left_out.items():
            self.note(f"left out {counted(count, 'row')} {why}")
        if self.rows.empty:
            raise InputError.listing([f"{self.table.name}: holds no {noun}", *self.log.notes])
        return tuple(map(str, self.log.notes))


def order_in(cell: str) -> tuple[str, ...]:
    """Beside commas or the like, a space is taken as part of an id."""
    spaced = any(gap in cell for gap in ",;|>→") and not cell.startswith("[")
    # An accented letter is one character on some systems and two on others.
    return split_order(unicodedata.normalize("NFC", cell), (" ",) if spaced else ())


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
