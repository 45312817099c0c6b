"""How likely one sentence is after another, from the words of adjacent source sentences.

Formula numbers are those of Lapata (2003), "Probabilistic Text Structuring".
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from sentorder.errors import CannotOrder
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import DECIMALS, Matrix

# Katz takes counts above this as reliable.
RELIABLE_COUNT = 5
_MOST_PAIRS = 30_000_000  # the largest sources allowed have a third of that, if split well


class Transitions(NamedTuple):
    """Geometric means of word probabilities, for the sentences to order."""

    alone: Matrix  # P(S)
    start: Matrix  # P(S | START)
    following: Matrix  # [i, j] is P(Sj | Si)
    caveat: str


class BackOff(NamedTuple):
    """P(b | a) is `seen[a, b]` if the pair was seen, and else `weights[a] * alone[b]`."""

    seen: sparse.csr_array
    weights: Matrix
    alone: Matrix


def transitions(analysis: Analysis) -> Transitions:
    return analysis.shared(__name__, lambda: _transitions(analysis))


def check_word_pairs(analysis: Analysis) -> None:
    sizes = np.diff(analysis.vectors("binary").indptr)[len(analysis) :].astype(float)
    if sizes[1:] @ sizes[:-1] > _MOST_PAIRS:
        raise CannotOrder("it needs shorter source sentences, as it pairs the words of neighbours")


def pair_counts(sources: sparse.csr_array, lines: list[int]) -> sparse.csr_array:
    """[a, b] is f(b, a) of formula 5. The last feature is START, which precedes each line 0."""
    size, features = sources.shape
    start = sparse.csr_array(([1.0], ([0], [features - 1])), shape=(1, features))
    previous = np.where(np.array(lines) == 0, size, np.arange(size) - 1)
    return sparse.csr_array(sparse.vstack([sources, start], format="csr")[previous].T @ sources)


def katz_discounts(counts: Matrix) -> Matrix | None:
    """Katz's Good-Turing factors for the counts 1 to k, for the largest k that gives sound ones."""
    pairs = np.bincount(counts.astype(int), minlength=RELIABLE_COUNT + 2)
    for k in range(RELIABLE_COUNT, 1, -1):
        if pairs[1 : k + 1].all() and (kept := (k + 1) * pairs[k + 1] / pairs[1]) < 1:
            r = np.arange(1, k + 1)
            factors: Matrix = ((r + 1) * pairs[r + 1] / (r * pairs[r]) - kept) / (1 - kept)
            if ((factors > 0) & (factors <= 1)).all():
                return factors
    return None


def back_off(counts: sparse.csr_array, discounts: Matrix | None, alone: Matrix) -> BackOff:
    """Formula 5, with what the discounts take shared among the unseen pairs."""
    size = counts.shape[0]
    rows = np.repeat(np.arange(size), np.diff(counts.indptr))
    if discounts is None:
        kept = counts.data - 0.5
    else:
        factors = np.append(discounts, 1)
        kept = counts.data * factors[np.minimum(counts.data.astype(int), len(factors)) - 1]
    totals, kept_totals = np.bincount(rows, counts.data, size), np.bincount(rows, kept, size)
    # With only reliable counts, or none, a word would leave nothing for the unseen.
    totals += kept_totals == totals
    seen = sparse.csr_array((kept / totals[rows], counts.indices, counts.indptr), counts.shape)
    unseen = 1 - np.bincount(rows, alone[counts.indices], size)
    return BackOff(seen, (1 - kept_totals / totals) / unseen, alone)


def mean_log_probabilities(
    model: BackOff, previous: sparse.csr_array, following: sparse.csr_array
) -> Matrix:
    """The log of formula 4 over its number of pairs. Each row's features must sum to 1.

    All pairs are first taken as unseen, so that no table of all words by all words is needed.
    """
    seen = model.seen.tocoo()
    gains = np.log(seen.data / (model.weights[seen.row] * model.alone[seen.col]))
    gain = sparse.csr_array((gains, model.seen.indices, model.seen.indptr), seen.shape)
    unseen = (previous @ np.log(model.weights))[:, None] + following @ np.log(model.alone)
    return np.asarray(unseen + (previous @ gain @ following.T).toarray())


def _transitions(analysis: Analysis) -> Transitions:
    check_word_pairs(analysis)
    size = len(analysis)
    words = analysis.vectors("binary").sign()
    # Two more features: having no content word, so that every mean is defined, and START.
    extra = np.column_stack([np.diff(words.indptr) == 0, np.zeros(words.shape[0])])
    features = sparse.hstack([words, sparse.csr_array(extra)], format="csr")
    sources, own = features[size:], features[:size]
    counts = pair_counts(sources, [place.line for place in analysis.source_places])
    discounts = katz_discounts(counts.data)
    frequencies = sources.sum(axis=0) + 1  # a written sentence may hold words that no source has
    model = back_off(counts, discounts, frequencies / frequencies.sum())

    means = sparse.csr_array(own.multiply(1 / own.sum(axis=1)[:, None]))
    start = sparse.csr_array(([1.0], ([0], [own.shape[1] - 1])), shape=(1, own.shape[1]))
    logs = mean_log_probabilities(model, sparse.vstack([means, start], format="csr"), means)
    table = np.exp(logs.round(DECIMALS))
    caveat = "The word counts do not suit Good-Turing discounts; 0.5 is taken off each instead."
    return Transitions(
        alone=np.exp((means @ np.log(model.alone)).round(DECIMALS)),
        start=table[-1],
        following=table[:-1],
        caveat=caveat if discounts is None else "",
    )
