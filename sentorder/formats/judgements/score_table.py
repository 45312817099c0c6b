"""A table of the scores or ranks that judges gave to systems, from a file or a DataFrame."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import pandas as pd

from sentorder.errors import InputError
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.judgements.answer_rows import COLUMNS, AnswerRows, or_id, order_in
from sentorder.formats.sources import Given, open_one
from sentorder.formats.tables.columns import Column, plain
from sentorder.formats.tables.scores import Scale, folded
from sentorder.formats.tables.tabular import Table, read_table
from sentorder.grades import SCORES
from sentorder.wording import listed

_COLUMNS = (
    *COLUMNS,
    Column("rank", ("ranking",)),
    Column("group", or_id("group")),
    Column("methods", ("systems",)),
)
_SCORED = ("score", "grade", "rank")
_TYPES = dict.fromkeys(("topic", "group", "system", "text", "judge"), "str") | {
    "by_model": "bool",
    "score": "float",
}


@dataclass(frozen=True)
class ScoreTable:
    """`rows` has topic, group, system, text, judge, by_model and score; `measures` has its index.

    Systems that gave a topic the same order share a `text`, and no two topics do.
    """

    name: str
    rows: pd.DataFrame
    measures: pd.DataFrame
    ranks: bool
    notes: tuple[str, ...]


class GivenGrade(NamedTuple):
    place: str
    topic: str
    system: str
    judge: str
    grade: str
    by_model: bool
    comment: str
    order: tuple[str, ...]  # if the table gives it


def read_scores(given: Given, measures: Sequence[str] = (), encoding: str = "") -> ScoreTable:
    """The rows that count, or one error with every fault. `measures` name further columns."""
    source = open_one(given, log := Log(Choices(encoding)))
    table = read_table(source, _COLUMNS, log, _SCORED)
    columns = {measure: f"measure {measure}" for measure in measures}
    places = {column: [_place(table, measure)] for measure, column in columns.items()}
    answers = AnswerRows(
        replace(table, columns=_with_ranks_as_scores(table, "methods", "order") | places), log
    )
    ranks = "rank" in table.columns
    _read_answers(answers, ranks=ranks)
    _read_groups(answers)
    for measure, column in columns.items():
        _read_measure(answers, measure, column)
    _credit_orders(answers)
    said = answers.finish("ranks" if ranks else "scores")
    rows = answers.rows.reset_index(drop=True)
    rows["text"] = rows.groupby(["topic", "order", "own"]).ngroup()
    values = rows[list(columns.values())].set_axis(list(columns), axis=1).astype(float)
    name = source.path.rpartition("/")[2]
    return ScoreTable(name, rows[list(_TYPES)].astype(_TYPES), values, ranks, said)


def read_grades(given: Given, encoding: str = "") -> tuple[list[GivenGrade], Sequence[str]]:
    """The same kind of table, with only the four grades or their scores; and its notes."""
    source = open_one(given, log := Log(Choices(encoding)))
    table = read_table(source, (*_COLUMNS, Column("comment")), log, ("grade", "score"))
    answers = AnswerRows(replace(table, columns=_with_ranks_as_scores(table, "methods")), log)
    _read_answers(answers, ranks=False)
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
        place=[f"{table.name}, row {number}" for number in answers.rows.index],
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


def _with_ranks_as_scores(table: Table, *for_system: str) -> dict[str, Sequence[int]]:
    columns = dict(table.columns)
    if not columns.keys() & {"system", *for_system}:
        headings = listed(filter(None, table.headings), 10)
        raise InputError.at(table.name, f"has the columns {headings} and lacks system")
    scored = [table.headings[columns[column][0]] for column in _SCORED if column in columns]
    if "rank" in columns:
        if len(scored) > 1:
            raise InputError.at(
                table.name, f"has both scores and ranks, in {listed(scored)}; keep one"
            )
        columns["score"] = columns.pop("rank")
    return columns


def _read_answers(answers: AnswerRows, *, ranks: bool) -> None:
    """Adds `own`, which tells a topic's texts apart where no order does."""
    columns = answers.table.columns
    item = next(column for column in ("system", "order", "methods") if column in columns)
    answers.require("topic", item, "judge")
    answers.read_scores({} if ranks else SCORES)
    answers.read_origins()
    answers.read("order", lambda cell: cell and json.dumps(order_in(cell), ensure_ascii=False))
    rows = answers.rows
    rows["own"] = rows[item].where(rows["order"] == "", "")
    rows["number"] = rows.index
    answers.settle(
        "number",
        ["topic", item, "judge"],
        lambda row: (
            f"already has what {row['judge']!r} gave {row[item]!r} on topic {row['topic']!r}; "
            "keep one"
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
