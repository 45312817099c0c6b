"""The papers' tables that need only the orders. Every cell is a mean with its interval."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from sentorder.experiment.scores import NEAR_FLOOR, Score, Summary, topic_mean
from sentorder.metrics import MEASURES, Combine, run_precision
from sentorder.orderers import CHANCE
from sentorder.stats.bootstrap import Estimate

LONGEST_RUN_SHOWN = 8


@dataclass(frozen=True)
class Table:
    """`signature` is set when the table was made from other data than the figures around it."""

    title: str
    rows: Mapping[str, Mapping[str, Estimate]]
    notes: Sequence[str] = ()
    signature: str = ""

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(column for cells in self.rows.values() for column in cells))

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> "Table":
        """The reverse of `dataclasses.asdict`."""
        rows = {
            row: {column: Estimate(**cell) for column, cell in cells.items()}
            for row, cells in value["rows"].items()
        }
        return cls(value["title"], rows, value["notes"], value["signature"])


def _table(
    title: str,
    summaries: Sequence[Summary],
    columns: Mapping[str, Callable[[Score], float | None]],
    *notes: str,
) -> Table:
    """A column's function gives an order's value, or None where the order does not count."""

    def cell(summary: Summary, value_of: Callable[[Score], float | None]) -> Estimate:
        values = ((score, value_of(score)) for score in summary.scores)
        return topic_mean((score, value) for score, value in values if value is not None)

    rows = {
        s.system: {name: cell(s, column) for name, column in columns.items()} for s in summaries
    }
    return Table(title, rows, notes)


def measures_table(summaries: Sequence[Summary], combine: Combine) -> Table:
    """Table 2 of both papers, with a row for each distinct chance level."""
    rows = {s.system: {MEASURES[name]: e for name, e in s.estimates.items()} for s in summaries}
    sharing = defaultdict(list)
    for summary in summaries:
        if summary.scores:
            sharing[tuple(summary.chance.values())].append(summary)
    for level, (first, *others) in sorted(sharing.items(), key=lambda item: -len(item[1])):
        whose = f" for {', '.join(s.system for s in [first, *others])}" if CHANCE in rows else ""
        cells = (Estimate(value, count=first.topics) for value in level)
        rows[CHANCE + whose] = dict(zip(MEASURES.values(), cells, strict=True))
    return Table("Methods by measures", rows, [NEAR_FLOOR])


def runs_table(summaries: Sequence[Summary], combine: Combine) -> Table:
    """Figure 13 of Bollegala et al."""

    def precision(n: int) -> Callable[[Score], float | None]:
        return lambda score: (
            run_precision(score.order, *score.references, n=n, combine=combine)
            if n <= len(score.order)
            else None
        )

    columns = {f"P{n}": precision(n) for n in range(2, LONGEST_RUN_SHOWN + 1)}
    note = (
        "Pn is the share of runs of n sentences that a reference has too; shorter topics drop out."
    )
    return _table("Precision of runs", summaries, columns, note)


def _starts_right(score: Score, length: int, combine: Combine) -> float:
    matches = [score.order[:length] == reference[:length] for reference in score.references]
    return fmean(matches) if combine == "mean" else float(any(matches))


def next_table(summaries: Sequence[Summary], combine: Combine) -> Table:
    """Table 3 of Li et al."""

    def accuracy(k: int) -> Callable[[Score], float | None]:
        def given_the_first_k(score: Score) -> float | None:
            right_so_far = _starts_right(score, k, combine)
            # The last sentence follows from the others, so it is no test.
            if not right_so_far or len(score.order) < k + 2:
                return None
            return _starts_right(score, k + 1, combine) / right_so_far

        return given_the_first_k

    columns = {"2nd after a right 1st": accuracy(1), "3rd after a right 2nd": accuracy(2)}
    note = "Next-sentence accuracy counts only the topics where the system was right so far."
    return _table("Next-sentence accuracy", summaries, columns, note)


def openings_table(summaries: Sequence[Summary], combine: Combine) -> Table:
    """Table 4 of Li et al."""

    def lead(score: Score) -> float:
        return round(score.values["kendall"] - score.chance["kendall"], 9)

    columns: dict[str, Callable[[Score], float | None]] = {
        "First sentence right": lambda score: _starts_right(score, 1, combine),
        "Positive": lambda score: float(lead(score) > 0),
        "Negative": lambda score: float(lead(score) < 0),
    }
    note = (
        "Positive and negative: τ above and below its chance level, which is 0 for one reference."
    )
    return _table("First sentences, positive and negative orderings", summaries, columns, note)


TABLES: dict[str, Callable[[Sequence[Summary], Combine], Table]] = {
    "measures": measures_table,
    "runs": runs_table,
    "next": next_table,
    "openings": openings_table,
}
