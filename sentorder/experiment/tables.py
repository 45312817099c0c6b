"""The papers' tables that need only the orders. Every cell is a mean with its interval."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import fmean

from sentorder.experiment.scores import Score, Summary, floor_notes, topic_mean
from sentorder.grouping import grouped
from sentorder.measures.formulas import chance_by_formulas
from sentorder.measures.papers import KENDALL
from sentorder.metrics import Combine, kendall_tau, run_precision
from sentorder.orderers import CHANCE
from sentorder.table import Table

LONGEST_RUN_SHOWN = 8


def _table(
    title: str,
    summaries: Sequence[Summary],
    columns: Mapping[str, Callable[[Score], float | None]],
    note: str,
) -> Table:
    """A column's function gives an order's value, or None where the order does not count."""
    means = {
        summary.system: {
            name: topic_mean((score, value_of(score)) for score in summary.with_references)
            for name, value_of in columns.items()
        }
        for summary in summaries
    }
    return Table.of_means(title, means, [note])


def measures_table(summaries: Sequence[Summary], combine: Combine) -> Table:
    """Table 2 of both papers, with a row for each distinct chance level."""
    means = {summary.system: summary.columns for summary in summaries}
    sharing = grouped((tuple(s.chance.values()), s) for s in summaries if s.scores)
    for number, alike in enumerate(sorted(sharing.values(), key=len, reverse=True)):
        whose = f" for {', '.join(summary.system for summary in alike)}" if number else ""
        means[CHANCE + whose] = alike[0].chance_columns
    notes = floor_notes(summaries[0].measures) if summaries else []
    return Table.of_means("Methods by measures", means, notes, digits=3)


def runs_table(summaries: Sequence[Summary], combine: Combine) -> Table:
    """Figure 13 of Bollegala et al."""

    def precision(n: int, score: Score) -> float | None:
        if n > len(score.order):
            return None
        return run_precision(score.order, *score.references, n=n, combine=combine)

    columns = {f"P{n}": partial(precision, n) for n in range(2, LONGEST_RUN_SHOWN + 1)}
    note = (
        "Pn is the share of runs of n sentences that a reference has too; shorter topics drop out."
    )
    return _table("Precision of runs", summaries, columns, note)


def _starts_right(score: Score, length: int, combine: Combine) -> float:
    matches = [score.order[:length] == reference[:length] for reference in score.references]
    return fmean(matches) if combine == "mean" else float(any(matches))


def next_table(summaries: Sequence[Summary], combine: Combine) -> Table:
    """Table 3 of Li et al."""

    def given(k: int, score: Score) -> float | None:
        right_so_far = _starts_right(score, k, combine)
        # The last sentence follows from the others, so it is no test.
        if not right_so_far or len(score.order) < k + 2:
            return None
        return _starts_right(score, k + 1, combine) / right_so_far

    columns = {
        "2nd after a right 1st": partial(given, 1),
        "3rd after a right 2nd": partial(given, 2),
    }
    note = "Next-sentence accuracy counts only the topics where the system was right so far."
    return _table("Next-sentence accuracy", summaries, columns, note)


def openings_table(summaries: Sequence[Summary], combine: Combine) -> Table:
    """Table 4 of Li et al."""

    def lead(score: Score) -> float:
        (chance,) = chance_by_formulas([KENDALL], score.references, combine).values()
        return round(kendall_tau(score.order, *score.references, combine=combine) - chance, 9)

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
