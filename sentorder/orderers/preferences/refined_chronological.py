"""Chronological order, refined so that a sentence follows what it presupposes.

Sections are those of Okazaki, Matsuo and Ishizuka (2004), "Improving Chronological Sentence
Ordering by Precedence Relation".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sentorder.grouping import grouped
from sentorder.orderers.base import Arrangement, Sequential, Step, bounded
from sentorder.orderers.bottom_up.chronological import chronological_order, lacks_dates
from sentorder.orderers.preferences.pairwise import published_before
from sentorder.orderers.shared.greedy import Scores, place_greedily
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import DECIMALS, Matrix, cosines, unit_vectors


class Distances(NamedTuple):
    """Section 2.5. `to[x, y]` is how far y is from saying what preceded x in its source.

    `unaided[x]` is that distance when nothing is placed: 0 for a lead sentence, else 1.
    """

    to: Matrix
    unaided: Matrix

    def direct(self, number: int, placed: Sequence[int]) -> float:
        return float(self.to[number, list(placed)].min(initial=self.unaided[number]))


def document_clusters(analysis: Analysis, alpha: float) -> list[int]:
    """Formula 1 and section 2.3: each document's cluster, by single linkage under `alpha`."""
    spans = map(analysis.source_span, range(len(analysis.documents)))
    vectors = unit_vectors([_words(analysis, span) for span in spans], "counts")
    close = (1 - cosines(vectors, vectors)).round(DECIMALS) < alpha
    clusters: list[int] = sparse.csgraph.connected_components(close, directed=False)[1].tolist()
    return clusters


def precedence_distances(analysis: Analysis) -> Distances:
    preceding = [
        _words(analysis, analysis.source_span(place.document)[: place.line]) if place else ()
        for place in analysis.places
    ]
    vectors = unit_vectors([*preceding, *analysis.words], "counts")
    unaided = np.array([float(bool(place and place.line)) for place in analysis.places])
    likeness = cosines(vectors[: len(analysis)], vectors[len(analysis) :])
    return Distances(unaided[:, None] * (1 - likeness), unaided)


def _words(analysis: Analysis, span: range) -> tuple[str, ...]:
    return tuple(chain.from_iterable(analysis.source_words[span.start : span.stop]))


def by_date(
    analysis: Analysis, members: Sequence[int], given: Sequence[int], rng: np.random.Generator
) -> list[int]:
    """Section 2.4: by date and line; among equals, the one most like an earlier sentence."""
    dated = np.array([bool(p and analysis.dates[p.document]) for p in analysis.places])
    earlier = (published_before(analysis) == 1) | (dated[:, None] > dated)
    earlier = earlier[np.ix_(members, members)]
    similar = analysis.similarities("counts").within[np.ix_(members, members)]

    def score(placed: Sequence[int], unplaced: Sequence[int]) -> Scores:
        likeness = similar[np.ix_(placed, unplaced)].max(axis=0, initial=0)
        waiting = earlier[np.ix_(unplaced, unplaced)].any(axis=0)
        return Scores("likeness", np.where(waiting, -1, likeness))

    order, _ = place_greedily(len(members), [members.index(n) for n in given], score, rng)
    return [members[index] for index in order[len(given) :]]


def shortest_chain(
    distances: Distances, placed: Sequence[int], queue: Sequence[int]
) -> tuple[list[int], float]:
    """The shortest path from the queue's head to the placed, in reading order, and its length.

    A best-first search. Of equal paths the first found stands, so a tie moves no sentence.
    """
    best: list[int] = []
    shortest = np.inf
    frontier = {queue[0]: (0.0, [queue[0]])}
    frontier |= {number: (np.inf, []) for number in queue[1:]}
    while frontier:
        number = min(frontier, key=lambda n: frontier[n][0])
        length, path = frontier.pop(number)
        if length >= shortest:
            break
        if (whole := round(length + distances.direct(number, placed), DECIMALS)) < shortest:
            best, shortest = path, whole
        for other, (known, _) in frontier.items():
            if (further := round(length + float(distances.to[number, other]), DECIMALS)) < known:
                frontier[other] = (further, [other, *path])
    return best, shortest


def refine(
    distances: Distances, given: Sequence[int], queue: Sequence[int]
) -> Iterator[tuple[int, dict[str, float], str]]:
    """Section 2.5: the queue's sentences in their new order, each with its figures and reason."""
    placed = list(given)
    while queue := [number for number in queue if number not in placed]:
        path, length = shortest_chain(distances, placed, queue)
        direct = distances.direct(queue[0], placed)
        for number in path:
            values = {"distance from what is placed": distances.direct(number, placed)}
            if len(path) > 1:
                values |= {"length of the chain": length, "length without the chain": direct}
            if number != queue[0]:
                reason = "This sentence is moved up: it says what preceded the next in its source."
            elif len(path) > 1:
                reason = "This sentence is next by date, now that its background is placed."
            elif distances.unaided[number]:
                reason = "This sentence is next by date; no chain gives a closer background."
            else:
                reason = "This sentence is next by date, and nothing precedes it in its source."
            yield number, values, reason
            placed.append(number)


@dataclass(frozen=True)
class RefinedChronological(Sequential):
    name = "refined-chronological"
    label = "POT"
    summary = "By date, moving up sentences that give another's background"

    cluster_documents: bool = True
    cluster_distance: float = bounded(0.3, 0, 1)

    def extend(
        self, analysis: Analysis, rng: np.random.Generator, opening: tuple[int, ...]
    ) -> Arrangement:
        notes = self.check(analysis)
        if lacks_dates(analysis):
            notes.append("Documents without a date count as later than all that have one.")
        distances = precedence_distances(analysis)
        order = list(opening)
        steps = [Step(opening[:rank], (n,), reason="Given.") for rank, n in enumerate(opening)]
        for cluster, members in enumerate(self._clusters(analysis, rng, opening), 1):
            given = [number for number in opening if number in members]
            queue = by_date(analysis, members, given, rng)
            for number, values, reason in refine(distances, given, queue):
                if analysis.places[number] is None:
                    reason = "This sentence has no source, so it goes with those that have none."
                figures = {"cluster": float(cluster), **values}
                steps.append(Step(tuple(order), (number,), figures, reason))
                order.append(number)
        return Arrangement(order, steps, [*notes, analysis.analyzer.caveat])

    def _clusters(
        self, analysis: Analysis, rng: np.random.Generator, opening: tuple[int, ...]
    ) -> list[list[int]]:
        """The sentences of each cluster: the one that the opening ends in, then by date."""
        labels = [0] * len(analysis.documents)
        if self.cluster_documents:
            labels = document_clusters(analysis, self.cluster_distance)
        in_turn = dict.fromkeys([*opening[-1:], *chronological_order(analysis, rng)])
        places = [(analysis.places[number], number) for number in in_turn]
        return list(grouped((labels[p.document] if p else None, n) for p, n in places).values())
