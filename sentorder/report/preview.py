"""What the owner should know of some topics before importing them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from sentorder.errors import CannotOrder
from sentorder.formats.drafts import Draft
from sentorder.orderers import METHODS, make_orderers
from sentorder.text.analysis import Analysis
from sentorder.text.splitting import sentences_with_doubts
from sentorder.topic import Topic, topic_faults

WEAK_LIKENESS = 0.2  # TF-IDF cosine; below it, the nearest sentence is seldom about the same thing


class WeakAlignment(NamedTuple):
    topic: str
    text: str
    nearest: str  # empty if it shares no word with any source
    likeness: float


@dataclass(frozen=True)
class Preview:
    """`hindered` has, for each reason and set of methods, how many topics it stops."""

    weak: Sequence[WeakAlignment]
    hindered: Counter[tuple[str, tuple[str, ...]]]
    doubts: Sequence[tuple[str, ...]]  # uncorrected splits: topic, text, place, how it was read


def preview(topics: Sequence[Topic], drafts: Mapping[str, Draft]) -> Preview:
    orderers = make_orderers(METHODS)
    weak: list[WeakAlignment] = []
    hindered: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for analysis in (Analysis(topic) for topic in topics if not topic_faults(topic)):
        stopped = defaultdict(list)
        for orderer in orderers:
            try:
                orderer.check(analysis)
            except CannotOrder as error:
                stopped[str(error)].append(orderer.name)
        hindered.update((why, tuple(names)) for why, names in stopped.items())
        try:
            weak += _weak_alignments(analysis)
        except CannotOrder:
            continue  # a language's extra is missing, as `hindered` says
    return Preview(sorted(weak, key=lambda w: w.likeness), hindered, list(_doubts(topics, drafts)))


def _weak_alignments(analysis: Analysis) -> list[WeakAlignment]:
    found = []
    for number, sentence in enumerate(analysis.sentences if analysis.source_places else ()):
        place, nearest, likeness = analysis.places[number], "", 0.0
        source = analysis.documents[place.document].sentences if place else ()
        if sentence.index is not None or sentence.text in source:
            continue
        if place and place.line < len(source):
            column = analysis.source_span(place.document)[place.line]
            nearest = source[place.line]
            likeness = float(analysis.similarities("tfidf").to_sources[number, column])
        if likeness < WEAK_LIKENESS:
            found.append(WeakAlignment(analysis.topic.id, sentence.text, nearest, likeness))
    return found


def _doubts(topics: Sequence[Topic], drafts: Mapping[str, Draft]) -> Iterator[tuple[str, ...]]:
    seen = {""}  # topics share articles
    for topic in topics:
        draft = drafts[topic.id]
        texts = [("the summary", draft.summary, draft.summary_split)]
        for name, text, corrected in texts + [(d.id, d.text, d.sentences) for d in draft.documents]:
            split = () if text in seen else sentences_with_doubts(text, topic.language)
            seen.add(text)
            for (sentence, places), (following, _) in pairwise([*split, ("", [])]):
                for at in places if corrected is None or sentence in corrected else ():
                    place = f"…{sentence[:at][-40:]} ¦ {(sentence[at:].strip() or following)[:30]}…"
                    yield (
                        topic.id,
                        name,
                        place,
                        "one sentence" if sentence[at:] else "two sentences",
                    )
