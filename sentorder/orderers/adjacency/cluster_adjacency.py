"""Follow each sentence by the one whose cluster of source sentences stands nearest its own.

Formula numbers are those of Ji and Nie (2008), "Sentence Ordering based on Cluster Adjacency in
Multi-Document Summarization".
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.linalg import lu_factor, lu_solve

from sentorder.orderers.adjacency import source_classes
from sentorder.orderers.adjacency.counts import adjacency, most_adjacent
from sentorder.orderers.adjacency.source_classes import NO_CLASS, TOLERANCE, AllPairs, Labels
from sentorder.orderers.base import bounded
from sentorder.orderers.shared.greedy import Greedy, Scorer
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix

# Nearly equal sentences to order would make the scale so small that the graph falls apart.
LEAST_SCALE = 0.25


def edge_weights(distances: Matrix, labelled: int) -> Matrix:
    """Section 3: a Gaussian scaled by the labelled ones' mean distance. Overwrites `distances`."""
    scale = max(float(distances[np.triu_indices(labelled, 1)].mean()), LEAST_SCALE)
    distances **= 2
    distances /= -(scale**2)
    np.exp(distances, out=distances)
    np.fill_diagonal(distances, 0)
    return distances


def transitions(weights: Matrix) -> Matrix:
    """Formula 1: normalise by column, then by row. Overwrites `weights`."""
    weights /= weights.sum(axis=0)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights


def propagate(moves: Matrix, labelled: int) -> Matrix:
    """Formula 2: where label propagation settles, for the unlabelled rows. Overwrites `moves`."""
    # The labelled rows become equations that clamp their labels, so no block has to be copied.
    moves[:labelled] = 0
    moves *= -1
    moves[np.diag_indices_from(moves)] += 1
    factors = lu_factor(moves.T, overwrite_a=True, check_finite=False)
    return np.asarray(lu_solve(factors, np.eye(len(moves), labelled), trans=1)[labelled:])


def hard_clusters(memberships: Matrix, rng: np.random.Generator) -> Labels:
    """Section 3: a cluster keeps its likeliest members, down to the first that prefers another."""
    labels = source_classes.likeliest_class(memberships, rng.random(memberships.shape))
    prefers_another = memberships < memberships.max(axis=1, keepdims=True) * (1 - TOLERANCE)
    cut = np.where(prefers_another, memberships, 0).max(axis=0)
    return np.where(memberships.max(axis=1) >= cut[labels] * (1 - TOLERANCE), labels, NO_CLASS)


@dataclass(frozen=True)
class ClusterAdjacency(AllPairs, Greedy):
    name = "cluster-adjacency"
    label = "Ca"
    summary = "Next, the sentence whose cluster stands nearest in the sources"

    window: int = bounded(3, 2)

    def scorer(self, analysis: Analysis, rng: np.random.Generator) -> tuple[Scorer, str]:
        size = len(analysis)

        def memberships() -> Matrix:
            weights = edge_weights(source_classes.cosine_distances(analysis.vectors("tfidf")), size)
            return propagate(transitions(weights), size)

        labels = hard_clusters(analysis.shared("label propagation", memberships), rng)
        holds = sparse.csr_array(labels[:, None] == np.arange(size), dtype=float)
        table = adjacency(holds, analysis.source_places, self.window).toarray()
        sizes = source_classes.class_sizes(labels, size)
        score = most_adjacent(
            lambda last, unplaced: table[last, list(unplaced)],
            "cluster",
            {"source sentences in its cluster": sizes},
        )
        return score, "" if sizes.all() else source_classes.EMPTY_CLASS
