"""How good is each method: by the measures, and beside an annotator."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sentorder.experiment.scores import Summary, floor_notes
from sentorder.experiment.signature import span
from sentorder.experiment.tables import TABLES
from sentorder.grouping import grouped
from sentorder.orderers import CHANCE
from sentorder.report.charts.panels import dot_panels
from sentorder.report.leaders import leaders, leading_measure
from sentorder.report.render.blocks import Block, Figure
from sentorder.report.results import MOST_HELD_OUT, Results
from sentorder.stats.bootstrap import Estimate
from sentorder.table import INTERVALS, Cell, Table, figure, mean_cells
from sentorder.wording import counted


def _references(summary: Summary) -> int | str:
    counts = {len(score.references) for score in summary.scores}
    return span(counts) if len(counts) > 1 else max(counts, default=0)


def _row(name: str, summary: Summary, found: Mapping[str, Estimate]) -> list[Cell]:
    return [name, summary.topics, _references(summary), *mean_cells(found.values())]


def _coverage(summary: Summary) -> frozenset[tuple[str, str]]:
    each = ((s.topic, name) for s in summary.scores for name in (*s.values, *summary.maximised))
    return frozenset(each)


def _score_blocks(
    name: str, title: str, summaries: Sequence[Summary], ceiling: Summary | None, notes: list[str]
) -> list[Block]:
    """Methods that cover the same topics share a chance level and a ceiling."""
    valued = {name for s in summaries for name, found in s.estimates.items() if found.count}
    measures = {name: each for name, each in summaries[0].measures.items() if name in valued}
    summaries = [replace(summary, measures=measures) for summary in summaries]
    lead, ceiling = leading_measure(summaries), ceiling and replace(ceiling, measures=measures)
    means = {s.system: s.means[lead.name] for s in summaries}
    best_first = sorted(
        summaries, key=lambda s: (means[s.system] is None, -lead.sign * (means[s.system] or 0))
    )
    alike = grouped((_coverage(s), s) for s in best_first)
    groups = sorted(alike.values(), key=lambda group: -group[0].topics)
    rows: list[list[Cell]] = []
    lines: dict[str, dict[str, float]] = {}  # by measure, for those with the most topics
    for first, *others in groups:
        rows += [_row(s.system, s, s.columns) for s in (first, *others)]
        guides = [("chance", CHANCE, first.chance_columns)]
        if ceiling:
            topics = {score.topic for score in first.scores}
            theirs = replace(ceiling, scores=[s for s in ceiling.scores if s.topic in topics])
            guides.insert(0, ("ceiling", ceiling.system, theirs.columns))
        whose = f" on these {counted(first.topics, 'topic')}" * (len(groups) > 1)
        rows += [_row(label + whose, first, found) for _, label, found in guides if first.scores]
        lines = lines or {
            each: {g: at for g, _, found in guides if (at := found[m.label].mean) is not None}
            for each, m in measures.items()
        }
    labels = {
        s.system: s.system if group is groups[0] else f"{s.system} ({counted(s.topics, 'topic')})"
        for group in groups
        for s in group
        if s.scores
    }
    panels = {
        measure.label: {labels[s.system]: s.estimates[each] for s in summaries if s.scores}
        for each, measure in measures.items()
    }
    chart = dot_panels(panels, list(labels.values()), list(lines.values()))
    beside = " and ".join(f"{g} is at {figure(at, 2)}" for g, at in lines[lead.name].items())
    references = _references(groups[0][0])
    against = f", against {references} reference{'s' * (references != 1)} a topic"
    finding = (
        f"Means with 95% intervals{against * lead.needs_references}"
        f"{f', where for {lead.symbol or lead.label} {beside}' * bool(beside)}. "
        + leaders({summary.system: summary.estimates[lead.name] for summary in summaries}, lead)
    )
    columns = ["Method", "Topics", "References", *summaries[0].columns]
    caption = "Methods by measures" + (", beside the ceiling" if ceiling else "")
    table = Table(name, caption, "", columns, rows, [INTERVALS, *floor_notes(measures), *notes])
    return [Figure(name, title, finding, chart), table]


def _measure_blocks(results: Results) -> list[Block]:
    """Table 2 of both papers."""
    has_references = any(results.orders.values())
    title = (
        "How near is each method to the references?"
        if has_references
        else "How does each method score?"
    )
    if not any(summary.scores for summary in results.method_summaries):
        why = "Nothing to score. This takes references, and a method that was run and is shown."
        return [Figure("methods", title, why, None)]
    return _score_blocks("methods", title, results.method_summaries, None, results.remarks)


def _ceiling_blocks(results: Results) -> list[Block]:
    title = "How far is each method from the ceiling?"
    if not any(summary.scores for summary in results.held_out_summaries):
        why = "The ceiling is undefined: it takes a topic with two references and a method's order."
        return [Figure("ceiling", title, why, None)]
    notes = [
        "The ceiling is what one reference scores against the others. So that all have the same "
        "number of references, each is held out in turn for the methods and for chance too."
    ]
    if max(map(len, results.orders.values())) > MOST_HELD_OUT:
        notes.append(f"Of over {MOST_HELD_OUT} references, only an even sample is held out.")
    if dropped := sum(len(orders) < 2 for orders in results.orders.values()):
        notes.append(f"Dropped for having fewer than two references: {counted(dropped, 'topic')}.")
    return _score_blocks("ceiling", title, results.held_out_summaries, results.ceiling, notes)


def blocks(results: Results) -> list[Block]:
    return [*_measure_blocks(results), *_ceiling_blocks(results)]


def experiment_blocks(results: Results) -> list[Block]:
    """The papers' other tables. Those from a trial were made on the study as it was then."""
    summaries = [summary for summary in results.method_summaries if summary.with_references]
    made = {n: make(summaries, results.combine) for n, make in TABLES.items() if n != "measures"}
    stored = "From an earlier run on the whole study; its signature is its own."
    return [
        *(replace(table, name=name) for name, table in made.items() if table.rows),
        *(replace(t, name=name, finding=stored) for name, t in results.study.findings.items()),
    ]
