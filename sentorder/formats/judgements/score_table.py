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
_OF_A_STUDY = tuple(map(Column, ("system_kind", "is_reference", "scale_low", "scale_high")))
_KINDS = METHOD, REFERENCE, NO_SYSTEM = "method", "reference", "none"
_SCORED = ("score", "grade", "rank")
_TYPES = dict.fromkeys(("topic", "group", "system", "text", "judge"), "str") | {
    "by_model": "bool",
    "score": "float",
}
_FURTHER_TYPES = {"system_kind": "str", "is_reference": "bool"}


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
    answers = AnswerRows(replace(table, columns=_with_ranks_as_scores(table) | places), log)
    ranks = "rank" in table.columns
    _read_answers(answers, ("system", "order", "methods"), ranks=ranks)
    _read_groups(answers)
    _read_ends(answers)
    if "is_reference" in table.columns:
        answers.read_flag("is_reference", default=False)
    for measure, column in columns.items():
        _read_measure(answers, measure, column)
    _credit_orders(answers)
    said = answers.finish("ranks" if ranks else "scores")
    rows = answers.rows.reset_index(drop=True)
    rows["text"] = rows.groupby(["topic", "order", "own"]).ngroup()
    values = rows[list(columns.values())].set_axis(list(columns), axis=1).astype(float)
    name = table.name.rpartition("/")[2]
    types = _TYPES | {c: kind for c, kind in _FURTHER_TYPES.items() if c in table.columns}
    ends = (rows["scale_low"].min(), rows["scale_high"].max()) if _has_ends(table) else None
    crowd = bool(rows["in_crowd"].any())
    return ScoreTable(name, rows[list(types)].astype(types), values, ranks, said, ends, crowd)


def is_own_heading(heading: str) -> bool:
    """Whether a measure's column under this heading would be read as something else."""
    return bool(column_of(heading, (*_COLUMNS, *_OF_A_STUDY, Column("signature", ("notice",)))))


def read_grades(given: Given, choices: Choices) -> tuple[list[GivenGrade], Sequence[str]]:
    """The same kind of table, with only the four grades or their scores; and its notes."""
    log = Log(choices)
    table = open_table(given, (*_COLUMNS, Column("comment")), log, "grade", "score")
    answers = AnswerRows(replace(table, columns=_with_ranks_as_scores(table)), log)
    _read_answers(answers, ("system", "methods"), ranks=False)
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
    headings = list(enumerate(table.headings))
    found = [at for at, heading in headings if heading == measure] or [
        at for at, heading in headings if heading and plain(heading) == plain(measure)
    ]
    if len(found) != 1:
        raise InputError.at(
            table.name,
            f"has {len(found) or 'no'} column{'s' * bool(found)} for the measure "
            f"{measure!r}; its columns are {listed(filter(None, table.headings), 20)}",
        )
    return found[0]


def _with_ranks_as_scores(table: Table) -> dict[str, Sequence[int]]:
    columns = dict(table.columns)
    scored = [table.headings[columns[column][0]] for column in _SCORED if column in columns]
    if "rank" in columns:
        if len(scored) > 1:
            raise InputError.at(
                table.name, f"has both scores and ranks, in {listed(scored)}; keep one"
            )
        columns["score"] = columns.pop("rank")
    return columns


def _read_answers(answers: AnswerRows, for_system: Sequence[str], *, ranks: bool) -> None:
    """Adds `own`, which tells a topic's texts apart where no order does."""
    table, columns = answers.table, answers.table.columns
    if not columns.keys() & for_system:
        headings = listed(filter(None, table.headings), 10)
        raise InputError.at(table.name, f"has the columns {headings} and lacks system", "--column")
    item = next(column for column in ("system", "order", "methods") if column in columns)
    answers.require("topic", item, "judge")
    answers.read_scores({} if ranks else SCORES)
    answers.read_origins()
    answers.read("order", lambda cell: cell and json.dumps(order_in(cell), ensure_ascii=False))
    if "system_kind" in columns:
        answers.read("system_kind", _kind)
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


def _kind(cell: str) -> str:
    if (kind := folded(cell) or METHOD) not in _KINDS:
        raise InputError(f"the system_kind is {cell[:40]!r}; write one of {listed(_KINDS)}")
    return kind


def _has_ends(table: Table) -> bool:
    return {"scale_low", "scale_high"} <= table.columns.keys()


def _read_ends(answers: AnswerRows) -> None:
    if _has_ends(answers.table):
        answers.require("scale_low", "scale_high")
        for end in ("scale_low", "scale_high"):
            answers.read(end, Scale(answers.rows[end].tolist(), {}, end).score)
        rows = answers.rows[["score", "scale_low", "scale_high"]].astype(float)
        answers.refuse(
            ~rows["score"].between(rows["scale_low"], rows["scale_high"]),
            lambda r: (
                f"{r['score']:g} is not on the scale from {r['scale_low']} to {r['scale_high']}"
            ),
        )


def _read_groups(answers: AnswerRows) -> None:
    if "group" in answers.table.columns:
        answers.read("group", lambda cell: cell or None)
        answers.settle(
            "group",
            ["topic"],
            lambda r: f"puts topic {r['topic']!r} in another group, {r['group']!r}",
        )
    rows = answers.rows
    rows["group"] = rows["group"].fillna(rows["topic"]) if "group" in rows else rows["topic"]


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
