"""The tabs of the Compare page."""

from dataclasses import replace
from typing import Any

import streamlit as st

from sentorder.experiment import tables
from sentorder.experiment.trials import was_run_on
from sentorder.measures import DEFAULT, offered
from sentorder.measures.base import Ids
from sentorder.metrics import kendall_tau
from sentorder.report.charts.comparison import curves_chart, interval_chart, shared_runs
from sentorder.report.charts.style import system_colours
from sentorder.report.leaders import leading_measure, ranked
from sentorder.report.results import Results
from sentorder.table import Table, figure
from sentorder.ui.figures import Figures
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.blocks import chart_spec, show_table
from sentorder.ui.widgets.components import component, sentences_with_sources
from sentorder.ui.widgets.pickers import lasting, pick_topic
from sentorder.wording import joined

_THETA_COLOURS = ("#8fbde0", "#3d8bcf", "#1b3f73", "#f0a95c", "#c8501e")


def provenance(results: Results) -> tuple[list[str], str]:
    notes = [results.own_notice, *results.caveats, *results.remarks]
    return list(filter(None, notes)), results.signature


def _offered(results: Results) -> dict[str, str]:
    """The usual ones first."""
    return {name: each.label for name, each in results.measures.items()} | offered(
        results.study.measures
    )


def with_chosen_measure(usual: Figures) -> Figures:
    """The leaderboard's, which the table and the signature must have too."""
    name = st.session_state.get("leaderboard-measure")
    if name not in usual(_offered) or name in usual(_usual):
        return usual
    return replace(usual, selection=replace(usual.selection, measures=(DEFAULT, name)))


def _usual(results: Results) -> list[str]:
    return list(results.measures)


def _ranking(results: Results) -> list[str]:
    if not results.method_summaries:
        return []
    lead = leading_measure(summaries := results.method_summaries)
    return ranked({s.system: s.estimates[lead.name] for s in summaries}, lead.sign)


def _systems(figures: Figures) -> list[str]:
    """Best first. If none is scored, the page says so."""
    if not (ranking := figures(_ranking)):
        markup.panel("Nothing to compare yet", "This takes a run of the methods.")
    return ranking


def _colours(results: Results) -> dict[str, str]:
    return system_colours(list(results.study.outputs["system"].unique()))


def _means_chart(results: Results, name: str) -> dict[str, Any] | None:
    summaries = results.method_summaries
    if not any(summary.estimates[name].count for summary in summaries):
        return None
    chance = sorted({level for s in summaries if (level := s.chance[name]) is not None})
    found = {summary.system: summary.estimates[name] for summary in summaries}
    return chart_spec(interval_chart(found, results.measures[name], _colours(results), chance))


def _runs_chart(results: Results, chosen: list[str]) -> dict[str, Any] | None:
    summaries = [summary for summary in results.method_summaries if summary.system in chosen]
    if not any(summary.with_references for summary in summaries):
        return None
    shown = {system: _colours(results)[system] for system in chosen}
    means = tables.runs_table(summaries, results.combine).means
    return chart_spec(curves_chart(means, shown, "Sentences in the run", "Precision", 450))


def _means_table(results: Results) -> Table:
    return tables.measures_table(results.method_summaries, results.combine)


def leaderboard(figures: Figures) -> None:
    if not (ranking := _systems(figures)):
        return
    ranks, curves = st.columns([6, 5], gap="large")
    with ranks, st.container(key="chart-leaderboard"):
        with st.container(horizontal=True, vertical_alignment="center"):
            markup.heading(
                "Which method is best?", "Means, 95% intervals, and any chance level (dashed)."
            )
            choice = lasting("leaderboard-measure", figures(_offered))
            name = st.selectbox("Measure", label_visibility="collapsed", width=170, **choice)
        if chart := figures(_means_chart, name):
            st.vega_lite_chart(spec=chart, width="stretch")
        else:
            markup.panel("No ordering has a value for it", "The notes below say why.")
    with curves, st.container(key="chart-runs"):
        markup.heading(
            "How long are the runs that it gets right?",
            "The share of runs that a reference has too.",
        )
        usual = [s for s in ranking if s in (ranking[0], "agglomerative", "context", "random")]
        chosen = st.multiselect(
            "Systems", ranking, usual, label_visibility="collapsed", **lasting("runs-of")
        )
        if chart := figures(_runs_chart, chosen):
            st.vega_lite_chart(spec=chart, width="stretch")
        elif chosen:
            markup.panel("No runs to count", "This takes references.")
    with st.expander("As a table"):
        show_table(figures(_means_table))


def _orders_of(results: Results, topic: str) -> tuple[dict[str, Ids], dict[str, Ids]]:
    given = results.corpus.references.get(topic, ())
    made = {o.method: o.order for o in results.outcomes if o.topic == topic and o.order}
    return {f"Reference by {reference.by}": reference.order for reference in given}, made


def _every_maker(results: Results) -> list[str]:
    """Of any topic, so that a choice outlasts a change of topic."""
    authors = (reference.by for given in results.corpus.references.values() for reference in given)
    return [*(f"Reference by {author}" for author in dict.fromkeys(authors)), *results.methods]


def side_by_side(figures: Figures) -> None:
    if not (corpus := figures.study.corpus()).topics:
        markup.panel("No topics yet", "Import some under Manage.")
        return
    with st.container(horizontal=True):
        topic = pick_topic(corpus)
        references, made = figures(_orders_of, topic.id)
        orders = references | made
        if not orders:
            markup.panel("No ordering of this topic yet", "It takes a reference or a run.")
            return
        base = st.selectbox("Against", orders, width=280, **lasting("beside-base"))
        every = figures(_every_maker)
        usual = [name for name in ("chronological", "ranker") if name in every]
        wanted = st.multiselect("Show", every, usual or every[-2:], **lasting("beside"))
    chosen = [name for name in wanted if name in orders and name != base]
    if lacking := [name for name in wanted if name not in orders]:
        markup.message(f"This topic has no ordering by {joined(lacking)}.")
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


def _beginnings(results: Results) -> Table:
    summaries = results.method_summaries
    openings = tables.openings_table(summaries, results.combine)
    following = tables.next_table(summaries, results.combine)
    first, then = openings.means, following.means
    means = {system: {**first[system], **then[system]} for system in _ranking(results)}
    return Table.of_means("", means, [*openings.notes, *following.notes])


def beginnings(figures: Figures) -> None:
    if not _systems(figures):
        return
    markup.heading("Does it start well?", "Shares of topics, in the order of the leaderboard.")
    show_table(figures(_beginnings))


def experiments(figures: Figures) -> None:
    left, right = st.columns([7, 5], gap="large")
    with left:
        markup.heading("Which criterion matters?", "agglomerative, trained without each in turn.")
        if table := _finding(figures, "ablation"):
            show_table(table)
        markup.heading("How do θ and w matter?", "Context inference at each setting.")
        if table := _finding(figures, "grid"):
            by_w = table.means
            by_theta = {c: {w: row[c] for w, row in by_w.items()} for c in table.columns[2:]}
            colours = dict(zip(by_theta, _THETA_COLOURS, strict=False))
            with st.container(key="chart-grid"):
                chart = curves_chart(by_theta, colours, "", table.title, 340)
                st.altair_chart(chart, width="stretch")
            markup.provenance([table.legend, *table.notes], table.signature)
    with right:
        markup.heading("What if the first sentence is given?", "Kendall’s τ without and with it.")
        if table := _finding(figures, "first-given"):
            unaided = {system: next(iter(row.values())) for system, row in table.means.items()}
            rows = dict(zip(unaided, table.rows, strict=True))
            show_table(replace(table, rows=[*map(rows.pop, ranked(unaided)), *rows.values()]))


def _stored_finding(results: Results, trial: str) -> tuple[Table | None, bool]:
    table = results.study.findings.get(trial)
    return table, bool(table and was_run_on(table, results.corpus))


def _finding(figures: Figures, trial: str) -> Table | None:
    table, is_current = figures(_stored_finding, trial)
    if table is None:
        markup.panel("Not run yet", f"Tick “{trial}” under Manage, Methods, and run.")
    elif not is_current:
        markup.message("The study's topics or references have changed since this was run.")
    elif figures.selection.combine != "any":
        markup.message("This table was made with the paper's rule for several references.")
    return table
