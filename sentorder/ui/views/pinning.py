"""Pinning sentences on the Explain page, and the order that follows."""

import streamlit as st

from sentorder.errors import InputError
from sentorder.experiment.outcome import Outcome, outcome_of
from sentorder.orderers.ranker import Ranker
from sentorder.orderers.ranker.pins import Pins
from sentorder.text.analysis import Analysis
from sentorder.topic import Topic

_LABEL_CHARACTERS = 80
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


def with_pins(topic: Topic, pins: Pins) -> Outcome:
    analysis = Analysis(topic)
    try:
        pins.layout(analysis.numbers)
    except InputError:
        return Outcome(topic.id, Ranker.name, None, "the pins contradict each other")
    return outcome_of(Ranker.name, Ranker(pins), analysis, 0, notes=(_NOT_STORED,))
