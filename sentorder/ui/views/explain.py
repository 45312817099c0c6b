"""The Explain page: one method's decisions on one topic."""

from dataclasses import asdict

import streamlit as st

from sentorder.errors import InputError
from sentorder.experiment.outcome import Outcome, outcome_of
from sentorder.orderers import DEFAULT_METHOD, OFFERED
from sentorder.orderers.neural import Neural
from sentorder.orderers.ranker import Ranker
from sentorder.orderers.ranker.pins import Pins
from sentorder.report.render.html import tag
from sentorder.study import Study
from sentorder.text.analysis import Analysis
from sentorder.topic import Topic
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.components import component, sentences_with_sources
from sentorder.ui.widgets.pickers import pick_topic

_LABEL_CHARACTERS = 80
_PINNABLE = {kind.name: kind for kind in (Ranker, Neural)}
_NOT_STORED = "With your pins, and not adapted to this study. The stored order is unchanged."


def chosen_pins(topic: Topic) -> Pins:
    texts = {sentence.id: sentence.text[:_LABEL_CHARACTERS] for sentence in topic.sentences}

    def one(label: str) -> str | None:
        return st.selectbox(
            label, texts, None, texts.__getitem__, f"pin-{label}-{topic.id}", placeholder="Any"
        )

    with st.popover("Pin sentences", icon=":material/keep:"), st.container(width=560):
        first, last = one("First sentence"), one("Last sentence")
        run = st.multiselect(
            "Keep together, in this order",
            texts,
            format_func=texts.__getitem__,
            key=f"pin-together-{topic.id}",
            placeholder="Two or more",
        )
    return Pins(first, last, [run] if len(run) > 1 else [])


def with_pins(study: Study, name: str, topic: Topic, pins: Pins) -> Outcome:
    analysis = Analysis(topic)
    try:
        pins.layout(analysis.numbers)
    except InputError:
        return Outcome(topic.id, name, None, "the pins contradict each other")
    try:
        orderer = _PINNABLE[name](pins).with_settings(study.settings_behind(topic.id, name))
    except InputError as error:  # its weights have gone since the run
        return Outcome(topic.id, name, None, str(error))
    return outcome_of(name, orderer, analysis, 0, notes=(_NOT_STORED,))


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
                    OFFERED[name].description() if name in OFFERED else "Made elsewhere",
                )
            )
        if name in _PINNABLE and (pins := chosen_pins(topic)):
            outcomes[name] = with_pins(study, name, topic, pins)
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
    if outcome.method in _PINNABLE:
        return "joins"
    if outcome.edges:
        return "graph"
    # Algorithm 1 is the search that joins segments by their strength.
    return "tree" if any("strength" in step.values for step in outcome.steps) else "list"
