"""Judgements made elsewhere or exported from a study: a table of ratings, or one of orders."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sentorder.formats.io.log import Choices, Log
from sentorder.formats.judgements.answer_rows import COLUMNS, AnswerRows, order_in
from sentorder.formats.sources import Given, open_one
from sentorder.formats.tables.tabular import read_table
from sentorder.grades import SCORES
from sentorder.topic import permutation_faults
from sentorder.wording import counted


class Rating(NamedTuple):
    topic: str
    system: str
    judge: str
    score: float
    by_model: bool = False


class AnnotatorOrder(NamedTuple):
    topic: str
    annotator: str
    order: tuple[str, ...]
    by_model: bool = False


@dataclass(frozen=True)
class Judgements:
    """Either `ratings` or `orders` is empty. `notes` say what was guessed or left out."""

    ratings: tuple[Rating, ...] = ()
    orders: tuple[AnnotatorOrder, ...] = ()
    notes: tuple[str, ...] = ()


def read_judgements(given: Given, encoding: str = "") -> Judgements:
    """Ratings if the table has a score or a grade, else orders; or one error with every fault."""
    log = Log(Choices(encoding))
    table = read_table(open_one(given, log), COLUMNS, log, ("score", "grade", "order"))
    answers = AnswerRows(table, log)
    if table.columns.keys() & {"score", "grade"}:
        return Judgements(ratings=_ratings(answers), notes=answers.finish("ratings"))
    return Judgements(orders=_orders(answers), notes=answers.finish("orders"))


def _ratings(answers: AnswerRows) -> tuple[Rating, ...]:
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
    keys = ["topic", "system", "judge"]
    answers.settle("score", keys, lambda r: f"has another score for this item by {r['judge']!r}")
    answers.leave_out(answers.rows.duplicated(keys), "repeating an earlier one")
    return tuple(map(Rating._make, answers.rows[list(Rating._fields)].to_numpy().tolist()))


def _orders(answers: AnswerRows) -> tuple[AnnotatorOrder, ...]:
    def given() -> list[AnnotatorOrder]:
        cells = answers.rows[["topic", "judge", "order", "by_model"]].to_numpy().tolist()
        return list(map(AnnotatorOrder._make, cells))

    answers.require("topic", "judge", "order")
    answers.read_origins()
    answers.read("order", order_in)
    answers.refuse(answers.rows["order"].map(len) == 0, lambda _: "has no order")
    items = _usual_items(given())
    answers.rows["faults"] = [_faults(one.order, items[one.topic]) for one in given()]
    answers.refuse(
        answers.rows["faults"] != "",
        lambda row: f"the order of topic {row['topic']!r} by {row['judge']!r} {row['faults']}",
    )
    keys = ["topic", "judge"]
    answers.settle("order", keys, lambda r: f"has another order of this topic by {r['judge']!r}")
    answers.leave_out(answers.rows.duplicated(keys), "repeating an earlier one")
    return tuple(given())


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
