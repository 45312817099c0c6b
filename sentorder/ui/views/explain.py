"""The Explain page: one method's decisions on one topic."""

from dataclasses import asdict

import streamlit as st

from sentorder.experiment.outcome import Outcome
from sentorder.orderers import DEFAULT_METHOD, METHODS
from sentorder.orderers.ranker import Ranker
from sentorder.report.render.html import tag
from sentorder.study import Study
from sentorder.ui.views.pinning import chosen_pins, with_pins
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.components import component, sentences_with_sources
from sentorder.ui.widgets.pickers import pick_topic


def explain(study: Study) -> None:
    corpus = study.corpus()
    if not corpus.topics:
        markup.panel("Nothing to explain yet", "Import topics and run the methods, under Manage.")
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        topic = pick_topic(corpus)
        outcomes = {outcome.method: outcome for outcome in study.explained(topic.id)}
        usual = list(outcomes).index(DEFAULT_METHOD) if DEFAULT_METHOD in outcomes else 0
        name = st.selectbox(
            "Method", outcomes, usual, key="explained", width=240, disabled=not outcomes
        )
        if name:
            markup.show(
                tag(
                    "p.so-aside",
                    METHODS[name].description() if name in METHODS else "Made elsewhere",
                )
            )
        if name == Ranker.name and (pins := chosen_pins(topic)):
            outcomes[name] = with_pins(topic, pins)
    if not name:
        markup.panel("Nothing to explain yet", "The methods have not been run on this topic.")
        return
    outcome = outcomes[name]
    if outcome.order is None:
        markup.panel("No order", f"{name} gave none for this topic: {outcome.failure}.")
        return
    data = {
        **sentences_with_sources(topic),
        "order": outcome.order,
        "steps": [asdict(step) for step in outcome.steps],
        "edges": [asdict(edge) for edge in outcome.edges],
        "drawing": _drawing(outcome),
    }
    component("explain")(data=data)
    markup.small_print(outcome.notes)


def _drawing(outcome: Outcome) -> str:
    if outcome.method == Ranker.name:
        return "joins"
    if outcome.edges:
        return "graph"
    # Algorithm 1 is the search that joins segments by their strength.
    return "tree" if any("strength" in step.values for step in outcome.steps) else "list"
