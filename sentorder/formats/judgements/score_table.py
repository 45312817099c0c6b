"""A table of the scores or ranks that judges gave to systems, from a file or a DataFrame."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import pandas as pd

from sentorder.errors import InputError
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.judgements.answer_rows import (
    COLUMNS,
    AnswerRows,
    open_table,
    or_id,
    order_in,
)
from sentorder.formats.sources import Given
from sentorder.formats.tables.columns import Column, column_of, plain
from sentorder.formats.tables.scores import Scale, folded
from sentorder.formats.tables.tabular import Table
from sentorder.grades import SCORES
from sentorder.wording import listed

_COLUMNS = (
    *COLUMNS,
    Column("rank", ("ranking",)),
    Column("group", or_id("group")),
    Column("methods", ("systems",)),
)
# What a study's tidy file adds, so that its figures are those of the study.
_ENDS = ("scale_low", "scale_high")
_OF_A_STUDY = tuple(map(Column, ("system_kind", "is_reference", *_ENDS)))
_KINDS = METHOD, REFERENCE, NO_SYSTEM = "method", "reference", "none"
_SCORED = ("score", "grade", "rank")
_TYPES = dict.fromkeys(("topic", "group", "system", "text", "judge"), "str")
_TYPES |= {"by_model": "bool", "score": "float", "system_kind": "str", "is_reference": "bool"}


@dataclass(frozen=True)
class ScoreTable:
    """`rows` has topic, group, system, text, judge, by_model and score; `measures` has its index.

    Systems that gave a topic the same order share a `text`, and no two topics do. It may have
    system_kind and is_reference too. `ends` are those of the scale, if the table gives them.
    """

    name: str
    rows: pd.DataFrame
    measures: pd.DataFrame
    ranks: bool
    notes: tuple[str, ...]
    ends: tuple[float, float] | None = None
    has_crowd: bool = False


class GivenGrade(NamedTuple):
    place: str
    topic: str
    system: str
    judge: str
    grade: str
    by_model: bool
    comment: str
    order: tuple[str, ...]  # if the table gives it


def read_scores(
    given: Given, measures: Sequence[str] = (), choices: Choices = Choices()
) -> ScoreTable:
    """The rows that count, or one error with every fault. `measures` name further columns."""
    table = open_table(given, (*_COLUMNS, *_OF_A_STUDY), log := Log(choices), *_SCORED)
    columns = {measure: f"measure {measure}" for measure in measures}
    places = {column: [_place(table, measure)] for measure, column in columns.items()}
    answers = _answers(replace(table, columns={**table.columns, **places}), log, "order")
    ranks = "rank" in table.columns
    if "group" in table.columns:
        answers.read("group", lambda cell: cell or None)
        answers.settle(
            "group",
            ["topic"],
            lambda r: f"puts topic {r['topic']!r} in another group, {r['group']!r}",
        )
    ends = _read_ends(answers) if table.columns.keys() >= {*_ENDS} else None
    if "is_reference" in table.columns:
        answers.read_flag("is_reference", default=False)
    for measure, column in columns.items():
        _read_measure(answers, measure, column)
    _credit_orders(answers)
    said = answers.finish("ranks" if ranks else "scores")
    rows = answers.rows.reset_index(drop=True)
    rows["group"] = rows["group"].fillna(rows["topic"]) if "group" in rows else rows["topic"]
    rows["text"] = rows.groupby(["topic", "order", "own"]).ngroup()
    values = rows[list(columns.values())].set_axis(list(columns), axis=1).astype(float)
    name = table.name.rpartition("/")[2]
    types = {column: kind for column, kind in _TYPES.items() if column in rows}
    crowd = bool(rows["in_crowd"].any())
    return ScoreTable(name, rows[list(types)].astype(types), values, ranks, said, ends, crowd)


def is_own_heading(heading: str) -> bool:
    """Whether a measure's column under this heading would be read as something else."""
    return bool(column_of(heading, (*_COLUMNS, *_OF_A_STUDY, Column("signature", ("notice",)))))


def read_grades(given: Given, choices: Choices) -> tuple[list[GivenGrade], Sequence[str]]:
    """The same kind of table, with only the four grades or their scores; and its notes."""
    log = Log(choices)
    table = open_table(given, (*_COLUMNS, Column("comment")), log, "grade", "score")
    answers = _answers(table, log)
    words = {score: word for word, score in SCORES.items()}
    scale = ", ".join(f"{word} ({score:g})" for score, word in words.items())
    answers.refuse(
        ~answers.rows["score"].isin(words),
        lambda row: f"{row['score']:g} is none of the study's grades: {scale}",
    )
    named = answers.rows["grade"].map(lambda cell: SCORES.get(folded(cell)))
    answers.refuse(
        named.notna() & (named != answers.rows["score"]),
        lambda row: f"the grade {row['grade']!r} does not go with the score {row['score']:g}",
    )
    _credit_orders(answers)
    notes = answers.finish("grades")
    rows = answers.rows.assign(
        place=[f"{table.name}, row {number}" for number in answers.rows["row"]],
        grade=answers.rows["score"].map(words),
        comment=answers.rows.get("comment", ""),
        order=answers.rows["order"].map(order_in),
    )
    return list(map(GivenGrade._make, rows[list(GivenGrade._fields)].to_numpy().tolist())), notes


def _place(table: Table, measure: str) -> int:
    alike = [at for at, h in enumerate(table.headings) if h and plain(h) == plain(measure)]
    if len(found := [at for at in alike if table.headings[at] == measure] or alike) != 1:
        lack = f"has {len(found) or 'no'} column{'s' * bool(found)} for the measure {measure!r}"
        there = listed(filter(None, table.headings), 20)
        raise InputError.at(table.name, f"{lack}; its columns are {there}")
    return found[0]


def _answers(table: Table, log: Log, *for_system: str) -> AnswerRows:
    """With `own`, which tells a topic's texts apart where no order does."""
    columns = dict(table.columns)
    if ranks := "rank" in columns:
        if len(scored := [table.headings[columns[c][0]] for c in _SCORED if c in columns]) > 1:
            both = f"has both scores and ranks, in {listed(scored)}"
            raise InputError.at(table.name, f"{both}; keep one")
        columns["score"] = columns.pop("rank")
    answers = AnswerRows(replace(table, columns=columns), log)
    columns = dict(answers.table.columns)  # without an order that is one of turns
    if not columns.keys() & {"system", "methods", *for_system}:
        headings = listed(filter(None, table.headings), 10)
        raise InputError.at(table.name, f"has the columns {headings} and lacks system", "--column")
    item = next(column for column in ("system", "order", "methods") if column in columns)
    answers.require("topic", item, "judge")
    answers.read_scores({} if ranks else SCORES)
    answers.read_origins()
    answers.read("order", lambda cell: cell and json.dumps(order_in(cell), ensure_ascii=False))
    if "system_kind" in columns:
        kinds = {kind: kind for kind in _KINDS} | {"": METHOD}
        answers.read_words("system_kind", kinds, f"one of {listed(_KINDS)}")
    rows = answers.rows
    rows["own"] = rows[item].where(rows["order"] == "", "")
    # A method has one order for a topic, and the references have one for each annotator.
    rows["which"] = (
        rows["order"].where(rows["system_kind"] != METHOD, "") if "system_kind" in rows else ""
    )
    rows["number"] = rows.index
    answers.settle(
        "number",
        ["topic", item, "which", "judge"],
        lambda row: (
            f"already has what {row['judge']!r} gave {row[item]!r} on topic {row['topic']!r}; "
            "keep one"
        ),
    )
    return answers


def _read_ends(answers: AnswerRows) -> tuple[float, float]:
    answers.require(*_ENDS)
    for end in _ENDS:
        answers.read(end, Scale(answers.rows[end].tolist(), {}, end).score)
    score, low, high = (answers.rows[column].astype(float) for column in ("score", *_ENDS))
    answers.refuse(
        ~score.between(low, high),
        lambda r: f"{r['score']:g} is not on the scale from {r['scale_low']} to {r['scale_high']}",
    )
    return low.min(), high.max()


def _read_measure(answers: AnswerRows, measure: str, column: str) -> None:
    answers.read(column, Scale(answers.rows[column].tolist(), {}, f"{measure} value").score)
    answers.rows[column] = answers.rows[column].astype(float)
    answers.settle(
        column,
        ["topic", "system", "order", "own"],
        lambda row: f"has another {measure} value for this topic and system, {row[column]}",
    )


def _names_in(cell: str) -> list[str]:
    names = order_in(cell) if cell.startswith(('["', "[]")) else cell.split(",")
    return list(dict.fromkeys(filter(None, map(str.strip, names))))


def _credit_orders(answers: AnswerRows) -> None:
    """A study's grades belong to an ordering, and count for each method that made it."""
    if "system" in answers.table.columns:
        return
    if "methods" not in answers.table.columns:
        answers.note("names no systems, so each order of a topic was taken as one of its own")
        answers.rows["system"] = answers.rows["topic"] + " " + answers.rows["order"]
        return
    answers.read("methods", _names_in)
    answers.leave_out(answers.rows["methods"].map(len) == 0, "with no method")
    answers.rows = answers.rows.assign(system=answers.rows["methods"]).explode("system")
