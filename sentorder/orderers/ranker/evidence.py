"""A topic's signals, and which kind of evidence it offers at all."""

from dataclasses import replace
from enum import StrEnum

from sentorder.orderers.ranker.cues import cue_words
from sentorder.orderers.ranker.from_sources import add_source_signals
from sentorder.orderers.ranker.from_text import add_text_signals
from sentorder.orderers.ranker.signals import Signals
from sentorder.text.analysis import Analysis
from sentorder.text.languages import base_language
from sentorder.topic import Document, Sentence, Topic


class Evidence(StrEnum):
    """Each has weights of its own, as what is left must stand in for what is lacking."""

    FULL = "full"
    UNDATED = "undated"
    PLACES = "places only"
    SENTENCES = "sentences only"


_LACKS = {
    Evidence.FULL: "",
    Evidence.UNDATED: "No source has a date, so it went by place and wording.",
    Evidence.PLACES: "The sources have no text, so it went by wording and any dates and places.",
    Evidence.SENTENCES: "No sentence has a source, so it went by wording alone, which says little.",
}


def evidence_in(analysis: Analysis) -> Evidence:
    if not any(analysis.places):
        return Evidence.SENTENCES
    if not analysis.source_places:
        return Evidence.PLACES
    return Evidence.FULL if any(analysis.dates) else Evidence.UNDATED


def what_lacks(analysis: Analysis) -> list[str]:
    """Notes on what the topic does not offer, or offers for only some of its sentences."""
    evidence = evidence_in(analysis)
    notes = [_LACKS[evidence]]
    undated = [analysis.dates[place.document] is None for place in analysis.places if place]
    if undated and None in analysis.places:
        notes.append("Some sentences have no source, and were given an average date and place.")
    if any(undated) and any(analysis.dates):
        notes.append("Some sentences come from undated sources, and were given an average date.")
    if not any(cue_words(language := base_language(analysis.topic.language)).values()):
        notes.append(f"It knows no pronouns or connectives of {language!r}, and did without.")
    return notes


def reduced_to(topic: Topic, evidence: Evidence) -> Topic:
    """The topic as it would be with no more than this, for training."""
    if evidence is Evidence.SENTENCES:
        return replace(
            topic, documents=(), sentences=tuple(Sentence(s.id, s.text) for s in topic.sentences)
        )
    dated, with_text = evidence is not Evidence.UNDATED, evidence is not Evidence.PLACES
    documents = (
        Document(d.id, d.date if dated else None, d.sentences if with_text else ())
        for d in topic.documents
    )
    return replace(topic, documents=tuple(documents))


def signals_of(analysis: Analysis) -> Signals:
    def compute() -> Signals:
        signals = Signals(len(analysis))
        add_source_signals(signals, analysis)
        add_text_signals(signals, analysis)
        return signals

    return analysis.shared("ranker", compute)
