"""Classify sentences by a random walk on their graph, from one labelled sentence per class.

Formula numbers are those of Ji and Pulman (2006), "Sentence Ordering with Manifold-based
Classification in Multi-Document Summarization". The labelled sentences come first in every table.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import sparse

from sentorder.orderers.adjacency.source_classes import row_blocks
from sentorder.text.similarity import DECIMALS, Matrix

EM_ROUNDS = 30
_TINY = 1e-300  # keeps 0/0 at 0 for a sentence that the walk does not reach


def jensen_shannon(counts: sparse.csr_array) -> Matrix:
    """The divergence in bits between the rows' word distributions; 1 if they share no word."""
    size = counts.shape[0]
    shares = counts.copy()
    shares.data /= np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
    by_word = shares.T.tocsr()
    distances = np.empty((size, size))
    for rows in row_blocks(size):
        # Only shared words bring a pair below 1, so pair each word with its other occurrences.
        own = shares[rows].tocoo()
        others = by_word[own.col]
        meetings = np.diff(others.indptr)
        p, q = np.repeat(own.data, meetings), others.data
        overlap = (p * np.log2(1 + q / p) + q * np.log2(1 + p / q)) / 2
        cells = np.repeat(own.row, meetings) * size + others.indices
        summed = np.bincount(cells, overlap, minlength=own.shape[0] * size)
        distances[rows] = (1 - summed).reshape(-1, size).round(DECIMALS)
    return distances


def connecting_distance(distances: Matrix) -> float:
    """Section 3: the longest edge needed to connect all that shared words can connect."""
    nearest = np.ones(len(distances))  # Prim's algorithm; infinite once in the tree
    longest, newest = 0.0, 0
    for _ in range(len(distances) - 1):
        nearest[newest] = np.inf
        np.minimum(nearest, distances[newest], out=nearest, where=nearest < np.inf)
        newest = int(nearest.argmin())
        if longest < nearest[newest] < 1:
            longest = float(nearest[newest])
    return longest


def one_step(distances: Matrix, delta: float) -> Matrix:
    """Formulas 1 and 2: the chance of a step from each row to each column. Overwrites its input."""
    neighbours = distances <= connecting_distance(distances)
    distances /= -delta
    weights = np.exp(distances, out=distances)
    weights *= neighbours
    np.fill_diagonal(weights, 1)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights


def estimate(arrivals: Matrix) -> Matrix:
    """Formulas 5 and 6: EM for each start's label. [k, i] is about walks from i to labelled k."""
    labels = np.ones_like(arrivals)
    for _ in range(EM_ROUNDS):
        labels *= arrivals
        labels /= labels.sum(axis=1, keepdims=True) + _TINY  # 5: where did the walk to k start?
        labels /= labels.sum(axis=0) + _TINY  # 6
    return labels


def memberships(labels: Matrix, strides: Sequence[Matrix]) -> Matrix:
    """Formula 3: [i, k] is the mean label k of the starts of the walks that end at i."""
    carried = np.vstack([labels, np.ones(labels.shape[1])])
    for stride in strides:
        carried = carried @ stride
    return np.asarray((carried[:-1] / carried[-1]).T)


def walks(step: Matrix, labelled: int, lengths: range) -> Iterator[tuple[int, Matrix]]:
    """Each length of walk, with every sentence's memberships after it."""
    # Four steps at once save time, until the table of them costs more than it saves.
    stride = 4 if len(step) <= 800 else 1
    leap = np.linalg.matrix_power(step, stride)
    arrivals = np.eye(labelled, len(step))
    for length in range(1, lengths.stop):
        arrivals = arrivals @ step.T
        if length in lengths:
            strides = [leap] * (length // stride) + [step] * (length % stride)
            yield length, memberships(estimate(arrivals), strides)


def margin(chosen: Matrix) -> float:
    """Formula 8, as a mean: how far the sentences' best memberships stand above their others."""
    gaps = chosen.shape[1] * chosen.max(axis=1) - chosen.sum(axis=1)
    return float(gaps.mean()) if len(gaps) else 0.0
