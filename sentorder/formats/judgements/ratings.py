"""Judgements made elsewhere or exported from a study: a table of ratings, or one of orders."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

from sentorder.formats.io.log import Choices, Log
from sentorder.formats.judgements.answer_rows import COLUMNS, AnswerRows, open_table, order_in
from sentorder.formats.sources import Given
from sentorder.grades import SCORES
from sentorder.grouping import grouped
from sentorder.topic import permutation_faults
from sentorder.wording import counted


class Judgements(NamedTuple):
    """`rows` has topic, system, judge, score and by_model; or topic, judge, order and by_model."""

    rows: pd.DataFrame
    notes: tuple[str, ...]


def read_judgements(given: Given, choices: Choices = Choices()) -> Judgements:
    """Ratings if the table has a score or a grade, else orders; or one error with every fault."""
    table = open_table(given, COLUMNS, log := Log(choices), "score", "grade", "order")
    answers = AnswerRows(table, log)
    rated = answers.table.columns.keys() & {"score", "grade"}
    (_check_ratings if rated else _check_orders)(answers)
    notes = answers.finish("ratings" if rated else "orders")
    said = ("system", "judge", "score") if rated else ("judge", "order")
    return Judgements(answers.rows[["topic", *said, "by_model"]].infer_objects(), notes)


def _check_ratings(answers: AnswerRows) -> None:
    columns = answers.table.columns
    if "order" in columns and "system" not in columns:
        # A study's grades belong to an ordering, whichever methods made it.
        answers.require("topic", "judge", "order")
        answers.read("order", lambda cell: json.dumps(order_in(cell), ensure_ascii=False))
        answers.rows["system"] = answers.rows["order"]
        answers.note("each order of a topic was taken as an item of its own")
    else:
        answers.require("topic", "judge")
    answers.read_scores(SCORES)
    answers.read_origins()
    # A table may keep a system column that it has no use for.
    if not (unnamed := answers.rows["system"] == "").all():
        answers.refuse(unnamed, lambda _: "has no system, though other rows have one")
    if not columns.keys() & {"current", "order"}:  # a study's own columns are known
        _question_unread(answers)
    keys = ["topic", "system", "judge"]
    answers.settle("score", keys, lambda r: f"has another score for this item by {r['judge']!r}")
    answers.leave_out(answers.rows.duplicated(keys), "repeating an earlier one")


def _question_unread(answers: AnswerRows) -> None:
    """A column that differs among an item's rows may mean that they are of several items."""
    items = answers.rows.groupby(["topic", "system"]).ngroup()
    for at, heading in answers.table.unread(answers.log).items():
        cells = answers.cells(at)
        parts = cells.groupby([items, cells]).size()
        if (
            len(parts) > items.nunique() and cells.nunique() <= 20
        ):  # more are times, ids or comments
            is_design = (parts > 1).mean() > 0.9 and len(parts) >= 2 * items.nunique()
            is_of_judges = cells.groupby(answers.rows["judge"]).nunique().max() == 1
            is_likely = is_design and not is_of_judges and cells.str.match(r"[^\W\d]").all()
            advice = f"read it with '{heading}=system', or leave it out with '{heading}='"
            tell = answers.log.problem if is_likely else answers.log.note
            tell(answers.table.name, f"{heading!r} may tell texts apart; {advice}", "--column")


def _check_orders(answers: AnswerRows) -> None:
    answers.require("topic", "judge", "order")
    answers.read_origins()
    answers.read("order", order_in)
    answers.refuse(answers.rows["order"].map(len) == 0, lambda _: "has no order")
    given = answers.rows[["topic", "order"]].to_numpy().tolist()
    items = {topic: _usual_items(orders) for topic, orders in grouped(given).items()}
    answers.rows["faults"] = [_faults(order, items[topic]) for topic, order in given]
    answers.refuse(
        answers.rows["faults"] != "",
        lambda row: f"the order of topic {row['topic']!r} by {row['judge']!r} {row['faults']}",
    )
    keys = ["topic", "judge"]
    answers.settle("order", keys, lambda r: f"has another order of this topic by {r['judge']!r}")
    answers.leave_out(answers.rows.duplicated(keys), "repeating an earlier one")


def _faults(order: Sequence[str], items: Sequence[str]) -> str:
    # Listing what each of many short orders lacks of one huge one would take quadratic time.
    if len(items) > len(order) + 1000:
        return f"has {counted(len(order), 'item')}, not {len(items):,}"
    return permutation_faults(order, items)


def _usual_items(orders: Sequence[Sequence[str]]) -> list[str]:
    """What most of a topic's orders hold, so that the odd one is blamed even if it comes first."""
    votes = Counter(map(frozenset, orders))
    return sorted(max(votes, key=lambda items: (votes[items], len(items))))
