"""Context inference: follow the heaviest edges of a graph drawn from the source documents.

Formula numbers are those of Li, Deng and Zhu, "Using Context Inference to Improve Sentence
Ordering for Multi-document Summarization". Our copy lacks formulas 2, 3 and 4.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sentorder.orderers.base import Arrangement, Sequential, bounded
from sentorder.orderers.bottom_up.chronological import (
    UNDATED_LAST,
    chronological_order,
    lacks_dates,
)
from sentorder.orderers.context.graph import Graph, build_graph, is_in_text
from sentorder.orderers.shared.greedy import Scores, place_greedily
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import DECIMALS, Matrix

OPENING_LINES = 3  # the paper's range around the null sentence that starts each document

OPENS = "The words of this sentence are the most bound to the openings of the documents."
FOLLOWS = "The heaviest edge from the last placed sentence leads to this one."
FROM_EARLIER = (
    "Fallback: no edge leads on from the last placed sentence, so this one has the heaviest "
    "from any placed sentence."
)
BY_DATE = (
    "Fallback: no edge leads on from any placed sentence, so this one is the earliest left by "
    "date and place in its document."
)


def opening_probabilities(analysis: Analysis) -> Matrix:
    """Formula 5: the mean share of each word's occurrences that lie at a document's start."""
    lines = list(zip(analysis.source_places, analysis.source_words, strict=True))
    anywhere = Counter(word for _, words in lines for word in words)
    early = Counter(word for place, words in lines if place.line < OPENING_LINES for word in words)
    means = [
        sum(early[word] / anywhere[word] for word in words if word in early) / max(1, len(words))
        for words in analysis.words
    ]
    return np.array(means).round(DECIMALS)


def heaviest_edges(
    graph: Graph, tails: Sequence[int], unplaced: Sequence[int], reason: str
) -> Scores:
    """Formula 6, when `tails` is the last placed sentence alone."""
    best = np.take(tails, graph.weight[np.ix_(tails, unplaced)].argmax(axis=0)), list(unplaced)
    parts = {"similarity": graph.similarity[best], "closeness in the source": graph.closeness[best]}
    return Scores("edge weight", graph.weight[best], reason, parts)


@dataclass(frozen=True)
class Context(Sequential):
    name = "context"
    label = "Co"
    summary = "By likeness to each other's neighbours in the articles"

    theta: float = bounded(0.3, 0, 1)
    w: float = bounded(0.6, 0, 1)

    def to_sources(self, analysis: Analysis) -> Matrix:
        """Formula 3, read as the cosine of TF-IDF vectors."""
        return analysis.similarities("tfidf").to_sources

    def extend(
        self, analysis: Analysis, rng: np.random.Generator, opening: tuple[int, ...]
    ) -> Arrangement:
        notes = [*self.check(analysis), analysis.analyzer.caveat]
        graph = build_graph(analysis, self.to_sources(analysis), self.theta, self.w)
        opens = analysis.shared("context openings", lambda: opening_probabilities(analysis))
        date_ranks = np.argsort(chronological_order(analysis, rng))
        went_by_date = False

        def score(placed: Sequence[int], unplaced: Sequence[int]) -> Scores:
            nonlocal went_by_date
            if not placed:
                return Scores("probability of being first", opens.take(unplaced), OPENS)
            # The paper does not say what happens when the last sentence has no edge left.
            for tails, reason in ((placed[-1:], FOLLOWS), (placed, FROM_EARLIER)):
                scores = heaviest_edges(graph, tails, unplaced, reason)
                if scores.values.any():
                    return scores
            went_by_date = True
            ranks = date_ranks.take(unplaced)
            return Scores("later sentences left", (ranks > ranks[:, None]).sum(axis=1), BY_DATE)

        order, steps = place_greedily(len(analysis), opening, score, rng)
        places = [place for place in analysis.places if place]
        if not all(is_in_text(analysis, place) for place in places):
            notes.append("A sentence that is not found in its document's text has no context.")
        if not graph.edges:
            notes.append("No sentence resembles another's context, so the graph has no edges.")
        elif len(analysis) > 3 and len(graph.edges) > 0.8 * len(analysis) * (len(analysis) - 1):
            notes.append(
                "Nearly every possible edge exists, so they say little; theta is low here."
            )
        if went_by_date and lacks_dates(analysis):
            notes.append(UNDATED_LAST)
        return Arrangement(order, steps, notes, graph.edges)
