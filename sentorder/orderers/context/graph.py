"""The weighted graph of context inference: which sentence resembles another's neighbours.

Formula numbers are those of Li, Deng and Zhu, "Using Context Inference to Improve Sentence
Ordering for Multi-document Summarization". Our copy lacks formulas 2, 3 and 4.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sentorder.orderers.base import Edge
from sentorder.text.analysis import Analysis, Place
from sentorder.text.similarity import DECIMALS, Matrix
from sentorder.wording import counted


class Graph(NamedTuple):
    """[a, b] is about the edge from a to b, and 0 where there is none."""

    weight: Matrix
    similarity: Matrix
    closeness: Matrix
    edges: list[Edge[int]]


class _Evidence(NamedTuple):
    """Of one side of the sentence at `place`, the `line` that speaks most for an edge."""

    weight: float
    similarity: float
    closeness: float
    place: Place
    line: int


def closeness_before(rank: int) -> Matrix:
    """The last term of formula 1, l / r, for each rank l before `rank`. Ranks count from 1."""
    return np.arange(1.0, rank) / rank


def closeness_after(rank: int, length: int) -> Matrix:
    """The last term of formula 2, read as formula 1 counted from the end: (L+1-l) / (L+1-r)."""
    return closeness_before(length + 1 - rank)[::-1]


def credibility(similarity: Matrix, closeness: Matrix, theta: float, w: float) -> Matrix:
    """Formulas 1 and 2, and 0 where the similarity is not above theta."""
    return np.where(similarity > theta, w * similarity + (1 - w) * closeness, 0).round(DECIMALS)


def is_in_text(analysis: Analysis, place: Place) -> bool:
    """False where only the document is known, so that nothing stands before or after."""
    return place.line < len(analysis.documents[place.document].sentences)


def build_graph(analysis: Analysis, to_sources: Matrix, theta: float, w: float) -> Graph:
    """Steps 1 and 2. `to_sources` has each sentence's similarity to each source sentence."""
    heaviest: dict[tuple[int, int], _Evidence] = {}
    for pair, evidence in _evidence(analysis, to_sources, theta, w):
        if pair not in heaviest or evidence.weight > heaviest[pair].weight:
            heaviest[pair] = evidence
    weight, similarity, closeness = np.zeros((3, len(analysis), len(analysis)))
    for pair, evidence in heaviest.items():
        weight[pair], similarity[pair], closeness[pair] = evidence[:3]
    edges = [_edge(analysis, *pair, heaviest[pair]) for pair in sorted(heaviest)]
    return Graph(weight, similarity, closeness, edges)


def _evidence(
    analysis: Analysis, to_sources: Matrix, theta: float, w: float
) -> Iterator[tuple[tuple[int, int], _Evidence]]:
    for i, place in enumerate(analysis.places):
        if place is None or not is_in_text(analysis, place):
            continue
        span, rank = analysis.source_span(place.document), place.line + 1
        for first, closeness in (
            (0, closeness_before(rank)),
            (rank, closeness_after(rank, len(span))),
        ):
            start = span.start + first
            similarity = to_sources[:, start : start + len(closeness)]
            weights = credibility(similarity, closeness, theta, w)
            weights[i] = 0
            for k in np.flatnonzero(weights.any(axis=1)).tolist():
                best = int(weights[k].argmax())
                figures = (
                    float(weights[k, best]),
                    float(similarity[k, best]),
                    float(closeness[best]),
                )
                yield (i, k) if first else (k, i), _Evidence(*figures, place, first + best)


def _edge(analysis: Analysis, before: int, after: int, evidence: _Evidence) -> Edge[int]:
    document = analysis.documents[evidence.place.document]
    gap = evidence.line - evidence.place.line
    side, resembled = ("after the first", "second") if gap > 0 else ("before the second", "first")
    reason = (
        f"In {document.id} it stands {counted(abs(gap), 'sentence')} {side} of the two, "
        f"and its similarity to the {resembled} is {evidence.similarity:.2f}."
    )
    return Edge(before, after, evidence.weight, document.sentences[evidence.line], reason)
