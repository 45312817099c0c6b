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
from sentorder.formats.judgements.wide import lengthened
from sentorder.formats.sources import Given, open_one
from sentorder.formats.tables.columns import Column, NoHeader, mapped
from sentorder.formats.tables.scores import Scale, folded, is_missing
from sentorder.formats.tables.tabular import Table, read_table
from sentorder.wording import counted, listed


def or_id(*nouns: str) -> tuple[str, ...]:
    return tuple(f"{noun} {ending}".strip() for noun in nouns for ending in ("", "id", "name"))


_JUDGES = or_id(
    "judge", "annotator", "rater", "person", "coder", "assessor", "worker", "participant"
)
_RESPONDENT = Column("judge", (*_JUDGES, *or_id("respondent"), "response id"))
COLUMNS = (
    Column("topic", or_id("topic", "item", "document", "doc", "set", "unit"), required=True),
    Column("system", or_id("system", "method", "model")),
    Column("judge", _JUDGES, required=True),
    Column("score", ("rating", "value")),
    Column("grade", ("label", "judgement", "judgment")),
    Column("order", ("ordering", "sentence order", "permutation")),
    Column("current"),
    Column("excluded", ("exclude", "rejected", "was cancelled")),
    Column("status", ("assignment status", "submission status", "distribution channel"), many=True),
    Column("origin"),
)
# As MTurk, Prolific and Qualtrics mark what is no answer to go by.
_VOID = re.compile(r"rejected|returned|timed.out|screened.out|spam|(survey )?(preview|test)")
_TRUTHS = dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "0", "0.0"), False
)
# A study's export says how each person came to it.
_ORIGINS = dict.fromkeys(("human", "invited", "crowd", "file", "visitor"), "human") | {
    "model": "model"
}


def open_table(
    given: Given,
    columns: Sequence[Column],
    log: Log,
    any_of: Sequence[str],
    *,
    wide: bool | None = None,
) -> Table:
    """The one table that a command reads. `wide` is None where it has no such option."""
    source, mapping = open_one(given, log), log.choices.columns
    known = [column.name for column in columns]
    if wrong := sorted(set(mapping.values()) - {"", *known}):
        raise InputError.at(
            listed(wrong), f"no such column; there are {', '.join(known)}", "--column"
        )
    if wide:
        kept = [c for c in columns if c.name not in ("score", "grade", "rank", "order", "judge")]
        columns, any_of = [replace(c, required=False) for c in kept], ("topic", "judge")
        columns += [_RESPONDENT, *[Column("score", many=True)] * ("score" in mapping.values())]
    try:
        table = read_table(source, columns, log, any_of)
    except NoHeader as error:
        hint = Remark("", "if it has a column for each judge or item, say so", "--wide")
        raise InputError.listing([*error.problems, *[hint] * (wide is False)]) from None
    if absent := [key for key in mapping if not any(mapped(h, {key: key}) for h in table.headings)]:
        there = listed(filter(None, table.headings), 20)
        raise InputError.at(table.name, f"has no column {listed(absent)}, only {there}", "--column")
    return table


class AnswerRows:
    """`rows` are those that still count; a faulty one is named only once."""

    def __init__(self, table: Table, log: Log, *, wide: bool = False) -> None:
        table = lengthened(table, log) if wide else table
        self.table, self.log = table, log
        self._left_out: Counter[str] = Counter()
        whole = list(table.rows(log))
        cells = {column: [row[column] for row in whole] for column in table.columns}
        absent = dict.fromkeys((column.name for column in COLUMNS), "")
        self.rows = pd.DataFrame(absent | cells | {"row": [r.number for r in whole]}, dtype=object)
        for column in ("topic", "system", "judge"):
            self._fill_down(column)
        for at in table.columns.get("status", ()):
            states = pd.Series([row.cell(at) for row in whole], dtype=object)[self.rows.index]
            for state in filter(lambda cell: _VOID.fullmatch(folded(cell)), states.unique()):
                self.leave_out(
                    states[self.rows.index] == state, f"whose {table.headings[at]} is {state!r}"
                )
        for column, default, why in (
            ("current", True, "that a later answer replaced"),
            ("excluded", False, "marked as excluded"),
        ):
            if column in table.columns:
                self.read_flag(column, default=default)
                self.leave_out(self.rows[column] != default, why)
        if "order" in table.columns and table.columns.keys() & {"score", "grade"}:
            orders = set(self.rows["order"]) - {""}
            if orders and all(re.fullmatch(r"[\w.-]+", order) for order in orders):
                self.note(
                    f"{self.heading('order')!r} was ignored, as it holds no orders of sentences"
                )
                self.table = replace(
                    table, columns={c: at for c, at in table.columns.items() if c != "order"}
                )
                self.rows["order"] = ""

    def _fill_down(self, column: str) -> None:
        """A name that is typed once above its rows, as merged cells are saved."""
        typed = self.rows[column][self.rows[column] != ""]
        if (
            0 < 2 * len(typed) <= len(self.rows)
            and typed.index[0] == 0
            and (typed != typed.shift()).all()
        ):
            self.note(
                f"empty {column} cells were filled down, {len(self.rows) - len(typed):,} in all"
            )
            self.rows[column] = typed.reindex(self.rows.index).ffill()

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
        cells = set(self.rows["score"]) - {""}
        if grade_scores and not set(map(folded, cells)) <= grade_scores.keys():
            grade_scores = (likert := likert_scores(cells)) or grade_scores
            if steps := sorted((score, word) for word, score in likert.items()):
                self.note(f"the words were read as {', '.join(f'{n} {word}' for n, word in steps)}")
        self.read("score", Scale(self.rows["score"].tolist(), grade_scores).score)
        self.leave_out(self.rows["score"].isna(), "with no score")
        for code in missing_codes(set(self.rows["score"])):
            self.leave_out(self.rows["score"] == code, f"with {code:g}, a code for no answer")
        given = set(self.rows["score"])
        for code, beside in ((-1, {0, -2}), (9, {8, 10})):
            if code in given and given - {code} <= set(range(8)) - beside and len(given) > 3:
                self.note(
                    f"{code} was read as a score; if it stands for no answer, empty its cells"
                )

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
