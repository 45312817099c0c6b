"""The tabs of the Compare page."""

from dataclasses import replace

import streamlit as st

from sentorder.experiment import tables
from sentorder.experiment.signature import data_hash
from sentorder.experiment.tables import Table
from sentorder.metrics import MEASURES, kendall_tau
from sentorder.report.charts.comparison import (
    curves_chart,
    interval_chart,
    ranked_rows,
    shared_runs,
)
from sentorder.report.charts.style import system_colours
from sentorder.report.render.blocks import INTERVALS, figure, sheet_of
from sentorder.report.results import Results
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.blocks import show_sheet
from sentorder.ui.widgets.components import component, sentences_with_sources
from sentorder.ui.widgets.pickers import pick_topic

_THETA_COLOURS = ("#8fbde0", "#3d8bcf", "#1b3f73", "#f0a95c", "#c8501e")


def _ranking(results: Results) -> list[str]:
    rows = {summary.system: summary.estimates for summary in results.method_summaries}
    return ranked_rows(Table("", rows), "kendall")


def _colours(results: Results) -> dict[str, str]:
    colours = system_colours(list(results.study.outputs["system"].unique()))
    return {system: colours[system] for system in _ranking(results)}


def _nothing_scored(results: Results) -> bool:
    if not (scored := _ranking(results)):
        markup.panel("Nothing to compare yet", "This takes references, and a run of the methods.")
    return not scored


def leaderboard(results: Results) -> None:
    if _nothing_scored(results):
        return
    summaries, colours = results.method_summaries, _colours(results)
    ranks, curves = st.columns([6, 5], gap="large")
    with ranks, st.container(key="chart-leaderboard"):
        with st.container(horizontal=True, vertical_alignment="center"):
            markup.heading("Which method is best?", "Means, 95% intervals, and chance (dashed).")
            name = st.selectbox(
                "Measure",
                MEASURES,
                format_func=MEASURES.__getitem__,
                label_visibility="collapsed",
                width=170,
                key="leaderboard-measure",
                persist_state="session",
            )
        chance = sorted({level for s in summaries if (level := s.chance[name]) is not None})
        measures = tables.measures_table(summaries, results.combine)
        st.altair_chart(interval_chart(measures, MEASURES[name], colours, chance), width="stretch")
    with curves, st.container(key="chart-runs"):
        markup.heading(
            "How long are the runs that it gets right?",
            "The share of runs that a reference has too.",
        )
        usual = [
            s
            for at, s in enumerate(colours)
            if not at or s in ("agglomerative", "context", "random")
        ]
        chosen = st.multiselect(
            "Systems",
            colours,
            usual,
            label_visibility="collapsed",
            key="runs-of",
            persist_state="session",
        )
        runs = tables.runs_table([s for s in summaries if s.system in chosen], results.combine)
        if chosen:
            shown = {system: colours[system] for system in chosen}
            chart = curves_chart(runs, shown, "Sentences in the run", "Precision", 450)
            st.altair_chart(chart, width="stretch")
    with st.expander("As a table"):
        _show_table(measures)


def side_by_side(results: Results) -> None:
    corpus = results.corpus
    if not corpus.topics:
        markup.panel("No topics yet", "Import some under Manage.")
        return
    with st.container(horizontal=True):
        topic = pick_topic(corpus)
        references = {f"Reference by {r.by}": r.order for r in corpus.references[topic.id]}
        made = {o.method: o.order for o in results.outcomes if o.topic == topic.id and o.order}
        orders = references | made
        if not orders:
            markup.panel("No ordering of this topic yet", "It takes a reference or a run.")
            return
        base = st.selectbox("Against", orders, width=280)
        others = [name for name in orders if name != base]
        usual = [name for name in ("chronological", "ranker") if name in others]
        chosen = st.multiselect("Show", others, usual or others[:2])
    columns = [
        {
            "name": name,
            "order": orders[name],
            "runs": [[run.start, run.stop] for run in shared_runs(orders[name], orders[base])],
            "score": f"τ = {figure(kendall_tau(orders[name], orders[base]), 2)}"
            if len(orders[base]) > 1
            else "",
        }
        for name in chosen
    ]
    if not references:
        markup.message(f"This topic has no reference, so τ is only the likeness to {base}.")
    first = {"name": base, "order": orders[base], "runs": [], "score": ""}
    component("side_by_side")(data={**sentences_with_sources(topic), "columns": [first, *columns]})


def beginnings(results: Results) -> None:
    if _nothing_scored(results):
        return
    summaries = results.method_summaries
    openings = tables.openings_table(summaries, results.combine)
    following = tables.next_table(summaries, results.combine)
    rows = {
        system: {**openings.rows[system], **following.rows[system]} for system in _ranking(results)
    }
    markup.heading("Does it start well?", "Shares of topics, in the order of the leaderboard.")
    _show_table(Table("", rows, [*openings.notes, *following.notes]), digits=2)


def experiments(results: Results) -> None:
    left, right = st.columns([7, 5], gap="large")
    with left:
        markup.heading("Which criterion matters?", "agglomerative, trained without each in turn.")
        if table := _finding(results, "ablation"):
            _show_table(table, digits=2)
        markup.heading("How do θ and w matter?", "Context inference at each setting.")
        if table := _finding(results, "grid"):
            by_theta = {
                c: {row: cells[c] for row, cells in table.rows.items()} for c in table.columns
            }
            colours = dict(zip(by_theta, _THETA_COLOURS, strict=False))
            with st.container(key="chart-grid"):
                st.altair_chart(
                    curves_chart(Table("", by_theta), colours, "", table.title, 340),
                    width="stretch",
                )
            markup.provenance([INTERVALS, *table.notes], table.signature)
    with right:
        markup.heading("What if the first sentence is given?", "Kendall’s τ without and with it.")
        if table := _finding(results, "first-given"):
            rows = {row: table.rows[row] for row in [*ranked_rows(table, "τ"), *table.rows]}
            _show_table(replace(table, rows=rows), digits=2)


def _finding(results: Results, trial: str) -> Table | None:
    table = results.study.findings.get(trial)
    if table is None:
        markup.panel("Not run yet", f"Tick “{trial}” under Manage, Methods, and run.")
    elif data_hash(results.corpus) not in table.signature:
        markup.message("The study's topics or references have changed since this was run.")
    elif results.combine != "any":
        markup.message("This table was made with the paper's rule for several references.")
    return table


def _show_table(table: Table, digits: int = 3) -> None:
    show_sheet(sheet_of("", table, digits=digits))
