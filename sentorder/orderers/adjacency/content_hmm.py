"""The hidden Markov model of Barzilay and Lee (2004), "Catching the Drift", section 3.

The paper does not number its formulas. States are numbered from 0, and the last is the catch-all
(its "etcetera" or insertion state).
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sentorder.orderers.adjacency.source_classes import Labels, cosine_distances
from sentorder.text.similarity import Matrix, unit_vectors

EDGE = -1  # in a table of transitions, the row of the initial state and the column of the final


class Bigrams(NamedTuple):
    """Per sentence, the counts of each bigram and of each word as the first of a bigram."""

    pairs: sparse.csr_array
    firsts: sparse.csr_array
    first_of: Labels  # each bigram's first word


def count_bigrams(sentences: Sequence[Sequence[str]]) -> Bigrams:
    """Word 0 of the vocabulary is a marker that stands before every sentence."""
    vocabulary = {"": 0}
    numbered = [[vocabulary.setdefault(w, len(vocabulary)) for w in words] for words in sentences]
    size = len(vocabulary)
    codes = np.array([a * size + b for words in numbered for a, b in pairwise([0, *words])], int)
    kinds, columns = np.unique(codes, return_inverse=True)
    rows = np.repeat(np.arange(len(sentences)), [len(words) for words in sentences])
    ones = np.ones(len(rows))
    return Bigrams(
        sparse.csr_array((ones, (rows, columns)), shape=(len(sentences), len(kinds))),
        sparse.csr_array((ones, (rows, codes // size)), shape=(len(sentences), size)),
        kinds // size,
    )


def initial_states(
    sentences: Sequence[Sequence[str]], clusters: int, smallest: int, rng: np.random.Generator
) -> tuple[Labels, int]:
    """Initial topic induction: each sentence's state, and the number of states."""
    shuffled = rng.permutation(len(sentences))  # linkage breaks its ties by position
    found = np.zeros(len(sentences), int)
    # A few short sources would otherwise stay one sentence to a cluster, and none would be kept.
    clusters = min(clusters, max(1, len(sentences) // smallest))
    found[shuffled] = _complete_link([sentences[n] for n in shuffled], clusters)
    sizes = np.bincount(found)
    ranked = np.lexsort((rng.random(len(sizes)), -sizes))[:clusters]
    kept = ranked[sizes[ranked] >= smallest]
    states = np.full(len(sizes), len(kept))
    states[kept] = np.arange(len(kept))
    return states[found], len(kept) + 1


def _complete_link(sentences: Sequence[Sequence[str]], clusters: int) -> Labels:
    if len(sentences) <= clusters:
        return np.arange(len(sentences))
    masked = [["#" if word[:1].isdigit() else word for word in words] for words in sentences]
    bags = [[f"{a} {b}" for a, b in pairwise(["", *words])] for words in masked]
    from scipy.cluster.hierarchy import fcluster, linkage  # slow to load
    from scipy.spatial.distance import squareform

    tree = linkage(
        squareform(cosine_distances(unit_vectors(bags, "counts")), checks=False), "complete"
    )
    # At distance 1 every merge is as bad as any other, so those are not made.
    merges = min(len(sentences) - clusters, int(np.count_nonzero(tree[:, 2] < 1)))
    tree[:, 2] = np.arange(1, len(tree) + 1)
    return np.asarray(fcluster(tree, merges, "distance"))


def log_emissions(bigrams: Bigrams, labels: Labels, states: int, smoothing: float) -> Matrix:
    """[sentence, state]: log p(sentence | state). `labels` are those of the first sentences."""
    rows = np.flatnonzero(labels < states - 1)
    shape = (states - 1, bigrams.pairs.shape[0])
    members = sparse.csr_array((np.ones(len(rows)), (labels[rows], rows)), shape=shape)
    pairs, firsts = members @ bigrams.pairs, members @ bigrams.firsts
    words = firsts.shape[1]
    # (f(ww') + δ) / (f(w) + δ|V|) is split so that what a state has not seen adds nothing.
    ordinary = (
        bigrams.pairs @ (pairs / smoothing).log1p().T
        - bigrams.firsts @ (firsts / (smoothing * words)).log1p().T
    ).toarray() - np.log(words) * bigrams.firsts.sum(axis=1)[:, None]
    catch_all = _complement(pairs.tocoo(), firsts.toarray(), bigrams.first_of, smoothing)
    return np.column_stack([ordinary, bigrams.pairs @ np.log(catch_all)])


def _complement(
    pairs: sparse.coo_array, firsts: Matrix, first_of: Labels, smoothing: float
) -> Matrix:
    """The catch-all's p(w' | w) per bigram: 1 less the best of the other states, normalised."""
    words = firsts.shape[1]
    totals = firsts + smoothing * words
    unseen = (smoothing / totals).max(axis=0, initial=0)
    best = unseen[first_of]
    seen = (pairs.data + smoothing) / totals[pairs.row, first_of[pairs.col]]
    np.maximum.at(best, pairs.col, seen)
    taken = words * unseen + np.bincount(first_of, best - unseen[first_of], minlength=words)
    return np.asarray((1 - best) / (words - taken)[first_of])


def transitions(documents: Sequence[Labels], states: int, smoothing: float) -> Matrix:
    """(D(c, c') + δ) / (D(c) + δm), where D counts documents and m includes the `EDGE`."""
    moves, holding = np.zeros((states + 1, states + 1)), np.zeros(states + 1)
    for labels in documents:
        path = np.array([EDGE, *labels, EDGE])
        # Indexed addition counts a repeated index once, which is what D asks for.
        moves[path[:-1], path[1:]] += 1
        holding[path] += 1
    return (moves + smoothing) / (holding[:, None] + smoothing * (states + 1))


def viterbi(emissions: Matrix, moves: Matrix) -> Labels:
    """The likeliest states of one text, from log probabilities."""
    into = np.ascontiguousarray(moves[:EDGE, :EDGE].T)
    best = [moves[EDGE, :EDGE] + emissions[0]]
    for emitted in emissions[1:]:
        best.append((into + best[-1]).max(axis=1) + emitted)
    # States are numbered by size and then by lot, so the first of equals is a fair choice.
    path = [int((best.pop() + moves[:EDGE, EDGE]).argmax())]
    while best:
        path.append(int((best.pop() + into[path[-1]]).argmax()))
    return np.array(path[::-1])
