"""In the demo, the visitor's own answers beside the models'."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import pandas as pd
import streamlit as st

from sentorder.lazy import alt
from sentorder.measures.papers import KENDALL
from sentorder.measures.scoring import Scorer
from sentorder.report.charts.scatter import Scatter
from sentorder.report.results import Results
from sentorder.report.sections.disputes import described
from sentorder.table import figure
from sentorder.ui.widgets import markup


@lru_cache(maxsize=4)
def unfiltered(results: Results) -> Results:
    """The visitor's answers stay in view, whatever part of the study is shown."""
    if not (results.has_visitors and results.selection.narrows):
        return results
    return Results(
        results.study, replace(results.selection, systems=(), topics=(), judges=(), rounds=())
    )


def grades(results: Results) -> pd.DataFrame:
    own = results.chosen_grades[results.chosen_grades["origin"] == "visitor"]
    return own[own["text"].isin(results.texts.index)]


def _orders(results: Results, scorer: Scorer) -> dict[int, dict[str, float]]:
    """Their measures against the models' references."""
    given, found = results.references, {}
    own = given[given["current"] & (given["origin"] == "visitor")]
    for text in own["text"][own["topic"].isin(results.topics)]:
        topic, order = results.study.orderings[text]
        if others := [r.order for r in results.study.corpus.references[topic] if r.by_model]:
            found[text] = scorer.one(results.topics[topic], order, others)
    return found


def add_layers(chart: alt.LayerChart, results: Results, plot: Scatter) -> None:
    if not results.has_visitors:
        return
    whole = unfiltered(results)
    points = Scatter(whole.verdicts, plot.measure).points
    graded = points[points.index.isin(grades(whole)["text"])][["x", "y"]]
    ordered = [
        own[plot.measure] for own in _orders(whole, whole.scorer).values() if plot.measure in own
    ]
    if len(graded) or ordered:
        lines, rings = plot.visitors_layers(graded, ordered)
        chart.layer = [lines, *chart.layer, rings]  # on top, so that a click is the ring's


def answers(results: Results) -> list[list[str]]:
    rows, results = [], unfiltered(results)
    for text, values in _orders(results, Scorer(results.combine)).items():
        said = f"τ = {figure(values.get(KENDALL.name), 2)} with their references"
        rows.append([described(results, text)[0], "You ordered it", said])
    for text, grade in grades(results)[["text", "grade"]].itertuples(index=False):
        theirs = results.valid_grades.query("origin == 'model' and text == @text")["grade"]
        title, makers = described(results, text)
        said = f"It was {makers}; the model judges said {', '.join(theirs) or 'nothing'}"
        rows.append([title, f"You graded it {grade}", said])
    return rows


def show_answers(rows: list[list[str]], *, count: bool) -> None:
    if rows:
        pooled = "They count in the figures" if count else "They change no figure"
        with st.container(key="yours"):
            shown = f"{pooled}. A pink ring is what you graded, and a pink line your order."
            markup.heading("Your answers", shown)
            markup.table(["Topic", "Your answer", "Beside the models"], rows)
