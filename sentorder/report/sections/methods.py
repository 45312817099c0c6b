"""How good is each method: by the measures, and beside an annotator."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sentorder.experiment.scores import NEAR_FLOOR, Summary
from sentorder.experiment.signature import span
from sentorder.experiment.tables import TABLES
from sentorder.metrics import MEASURES
from sentorder.orderers import CHANCE
from sentorder.report.charts.panels import dot_panels
from sentorder.report.leaders import leaders
from sentorder.report.render.blocks import (
    INTERVALS,
    Block,
    Cell,
    Figure,
    Sheet,
    cell,
    figure,
    sheet_of,
)
from sentorder.report.results import Results
from sentorder.stats.bootstrap import Estimate
from sentorder.wording import counted


def _row(name: str, summary: Summary, found: Sequence[Estimate]) -> list[Cell]:
    references = span(len(score.references) for score in summary.scores)
    return [
        name,
        summary.topics,
        int(references) if references.isdigit() else references,
        *map(cell, found),
    ]


def _score_blocks(
    name: str, title: str, summaries: Sequence[Summary], ceiling: Summary | None, notes: list[str]
) -> list[Block]:
    """Methods that cover the same topics share a chance level and a ceiling."""
    alike = defaultdict(list)
    for summary in sorted(summaries, key=lambda summary: -(summary.means["kendall"] or 0)):
        alike[frozenset(score.topic for score in summary.scores)].append(summary)
    rows: list[list[Cell]] = []
    lines: dict[str, dict[str, float]] = {}
    for topics in sorted(alike, key=len, reverse=True):
        first = alike[topics][0]
        rows += [_row(s.system, s, list(s.estimates.values())) for s in alike[topics]]
        guides = {"chance": (CHANCE, [Estimate(first.chance[each]) for each in MEASURES])}
        if ceiling:
            theirs = replace(ceiling, scores=[s for s in ceiling.scores if s.topic in topics])
            guides = {"ceiling": (ceiling.system, list(theirs.estimates.values()))} | guides
        whose = f" on these {counted(len(topics), 'topic')}" * (len(alike) > 1)
        rows += [_row(label + whose, first, found) for label, found in guides.values() if topics]
        lines = lines or {
            label: {guide: found[n].mean or 0 for guide, (_, found) in guides.items()}
            for n, label in enumerate(MEASURES.values())
        }
    widest = alike[max(alike, key=len)]
    labels = {
        s.system: s.system if s in widest else f"{s.system} ({counted(s.topics, 'topic')})"
        for topics in sorted(filter(None, alike), key=len, reverse=True)
        for s in alike[topics]
    }
    panels = {
        label: {labels[s.system]: s.estimates[each] for s in summaries if s.scores}
        for each, label in MEASURES.items()
    }
    beside = " and ".join(
        f"{g} is at {figure(at, 2)}" for g, at in lines[MEASURES["kendall"]].items()
    )
    references = span(len(score.references) for score in widest[0].scores)
    finding = (
        f"Means with 95% intervals, against {references} reference{'s' * (references != '1')} a "
        f"topic, where for τ {beside}. "
        + leaders({summary.system: summary.estimates["kendall"] for summary in summaries}, "τ")
    )
    columns = ["Method", "Topics", "References", *MEASURES.values()]
    caption = "Methods by measures" + (", beside the ceiling" if ceiling else "")
    return [
        Figure(name, title, finding, dot_panels(panels, list(labels.values()), lines)),
        Sheet(name, caption, "", columns, rows, [INTERVALS, NEAR_FLOOR, *notes]),
    ]


def measure_blocks(results: Results) -> list[Block]:
    """Table 2 of both papers."""
    title = "How near is each method to the references?"
    if not any(summary.scores for summary in results.method_summaries):
        why = "Nothing to score. This takes references, and a method that was run and is shown."
        return [Figure("methods", title, why, None)]
    return _score_blocks("methods", title, results.method_summaries, None, results.remarks)


def ceiling_blocks(results: Results) -> list[Block]:
    title = "How far is each method from the ceiling?"
    if not any(summary.scores for summary in results.held_out_summaries):
        why = "The ceiling is undefined: it takes a topic with two references and a method's order."
        return [Figure("ceiling", title, why, None)]
    notes = [
        "The ceiling is what one reference scores against the others. So that all have the same "
        "number of references, each is held out in turn for the methods and for chance too."
    ]
    if dropped := sum(len(orders) < 2 for orders in results.orders.values()):
        notes.append(f"Dropped for having fewer than two references: {counted(dropped, 'topic')}.")
    return _score_blocks("ceiling", title, results.held_out_summaries, results.ceiling, notes)


def blocks(results: Results) -> list[Block]:
    return [*measure_blocks(results), *ceiling_blocks(results)]


def experiment_blocks(results: Results) -> list[Block]:
    """The papers' other tables. Those from a trial were made on the study as it was then."""
    summaries = [summary for summary in results.method_summaries if summary.scores]
    made = {n: make(summaries, results.combine) for n, make in TABLES.items() if n != "measures"}
    stored = "From an earlier run on the whole study; its signature is its own."
    return [
        *(sheet_of(name, table, digits=2) for name, table in made.items() if table.rows),
        *(sheet_of(name, table, stored, 2) for name, table in results.study.findings.items()),
    ]
