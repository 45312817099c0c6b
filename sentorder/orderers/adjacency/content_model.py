"""The order that a content model of the topic's own sources finds likeliest.

Barzilay and Lee (2004), "Catching the Drift: Probabilistic Content Models, with Applications to
Generation and Summarization".
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sentorder.orderers.adjacency import content_hmm
from sentorder.orderers.adjacency.content_hmm import EDGE
from sentorder.orderers.adjacency.source_classes import AllPairs, Labels
from sentorder.orderers.base import Arrangement, Step, bounded
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix
from sentorder.wording import counted, listed


class Model(NamedTuple):
    """The source sentences' states, the log emissions of those to order, and the transitions."""

    labels: Labels
    emissions: Matrix
    moves: Matrix


def likeliest_order(
    emissions: Matrix, moves: Matrix, opening: tuple[int, ...], beam: int, rng: np.random.Generator
) -> tuple[list[int], bool]:
    """Section 4.1: the order of highest forward probability, and whether it was drawn from ties.

    Every order is tried as long as the partial ones fit in the beam.
    """
    size = len(emissions)
    # A factor per sentence changes no ranking of whole orders. This one measures each against its
    # best possible entry, so that partial orders of different sentences can be compared.
    emitted = np.exp(emissions - emissions.max(axis=1, keepdims=True))
    emitted /= (moves[:, :EDGE] @ emitted.T).max(axis=0)[:, None]
    marks = rng.integers(2**62, size=(2, size))  # summed, they name a set and its last sentence
    orders, scores, ahead = np.empty((1, 0), int), np.zeros(1), moves[[EDGE]]
    for rank in range(size):
        free = np.ones((len(orders), size), bool)
        np.put_along_axis(free, orders, False, axis=1)
        if rank < len(opening):
            free &= np.arange(size) == opening[rank]
        parents, nexts = np.nonzero(free)
        gains = (ahead[:, :EDGE] @ emitted.T)[parents, nexts]
        scores = scores[parents] + np.log(gains)
        if len(scores) > beam:
            kept = _prune(
                scores, marks[0][orders].sum(axis=1)[parents] + marks[1][nexts], beam, rng
            )
            parents, nexts, gains, scores = parents[kept], nexts[kept], gains[kept], scores[kept]
        orders = np.column_stack([orders[parents], nexts])
        ahead = (ahead[parents, :EDGE] * emitted[nexts] / gains[:, None]) @ moves[:EDGE]
    scores += np.log(ahead[:, EDGE])
    best = np.flatnonzero(scores >= scores.max() - 1e-9)
    return orders[rng.choice(best)].tolist(), len(best) > 1


def _prune(scores: Matrix, kinds: Labels, beam: int, rng: np.random.Generator) -> Labels:
    """The best partial orders, and of those with the same sentences and ending only one."""
    keys = -scores + 1e-10 * rng.random(len(scores))  # the noise draws the ties
    for most in (min(32 * beam, len(keys)), len(keys)):  # sorting all is seldom needed
        best = np.flatnonzero(keys <= np.partition(keys, most - 1)[most - 1])
        ranked = best[np.argsort(keys[best])]
        if len(firsts := np.unique(kinds[ranked], return_index=True)[1]) >= beam:
            break
    return ranked[np.sort(firsts)[:beam]]


@dataclass(frozen=True)
class ContentModel(AllPairs):
    """The first four settings are the paper's k, T, δ1 and δ2."""

    name = "content-model"
    label = "CM"
    summary = "The likeliest order under a hidden Markov model of the sources"

    clusters: int = bounded(32, 1, 500)
    smallest_cluster: int = bounded(2, 1, 1000)
    word_smoothing: float = bounded(1e-7, 1e-10, 1000)
    state_smoothing: float = bounded(0.01, 1e-10, 1000)
    rounds: int = bounded(10, 0, 1000)
    beam: int = bounded(1000, 1, 100_000)

    def extend(
        self, analysis: Analysis, rng: np.random.Generator, opening: tuple[int, ...]
    ) -> Arrangement:
        notes = self.check(analysis)
        model = self.fit(analysis, rng)
        order, drawn = likeliest_order(model.emissions, model.moves, opening, self.beam, rng)
        if (model.labels == model.emissions.shape[1] - 1).all():
            notes.append("The sources have no cluster of like sentences, so the order is drawn.")
        steps = _steps(analysis, model, order, len(opening), drawn)
        return Arrangement(order, steps, [*notes, analysis.analyzer.caveat])

    def fit(self, analysis: Analysis, rng: np.random.Generator) -> Model:
        """Section 3: cluster, then estimate and decode in turn until the clusters stay put."""
        sources = analysis.source_words
        labels, states = content_hmm.initial_states(
            sources, self.clusters, self.smallest_cluster, rng
        )
        bigrams = content_hmm.count_bigrams(sources + analysis.words)
        starts = np.flatnonzero([place.line == 0 for place in analysis.source_places])[1:]
        for rounds_left in range(self.rounds, -1, -1):
            emissions = content_hmm.log_emissions(bigrams, labels, states, self.word_smoothing)
            moves = content_hmm.transitions(np.split(labels, starts), states, self.state_smoothing)
            if not rounds_left:
                break
            texts, log_moves = np.split(emissions[: len(sources)], starts), np.log(moves)
            decoded = np.concatenate([content_hmm.viterbi(text, log_moves) for text in texts])
            if np.array_equal(decoded, labels):
                break
            labels = decoded
        return Model(labels, emissions[len(sources) :], moves)


def _steps(
    analysis: Analysis, model: Model, order: list[int], given: int, drawn: bool
) -> list[Step[int]]:
    """The order is chosen whole; the steps follow its likeliest path through the states."""
    path = content_hmm.viterbi(model.emissions[order], np.log(model.moves)).tolist()
    steps = []
    for rank, (previous, state) in enumerate(zip([EDGE, *path], path, strict=False)):
        members = np.flatnonzero(model.labels == state)
        if rank < given:
            reason = "Given."
        elif state == model.emissions.shape[1] - 1:
            reason = "This sentence falls to the catch-all state, as it fits no cluster better."
        elif len(members):
            documents = sorted({analysis.source_places[n].document for n in members})
            ids = listed(analysis.documents[number].id for number in documents)
            held = counted(len(members), "source sentence")
            reason = f"This sentence falls to a state of {held}, from {ids}."
        else:
            reason = "This sentence falls to a state that has lost all its source sentences."
        if drawn and rank == given:
            reason += " The whole order is drawn from several that are equally likely."
        values = {
            "chance of moving to its state": float(model.moves[previous, state]),
            "source sentences in its state": float(len(members)),
        }
        steps.append(Step(tuple(order[:rank]), (order[rank],), values, reason))
    return steps
