"""The measures that work on sentence ordering has reported since about 2016.

With several references they follow the first paper's rule: a sentence or a pair is right if any
reference has it so. A whole order or a subsequence must be that of one reference.
"""

import math

import numpy as np

from sentorder.measures.base import Measure, OnRanks
from sentorder.metrics import Ranks, Values, kendall


def _in_place(ranks: Ranks) -> np.ndarray:
    return np.asarray(ranks == np.arange(ranks.shape[-1]))


def exact(ranks: Ranks) -> Values:
    return np.asarray(_in_place(ranks).all(axis=-1).any(axis=-1), float)


def accuracy(ranks: Ranks) -> Values:
    return np.asarray(_in_place(ranks).any(axis=-2).mean(axis=-1))


def lcs(ranks: Ranks) -> Values:
    """What two permutations have in common is an increasing subsequence of the ranks."""
    n = ranks.shape[-1]
    ends = np.full(ranks.shape, n)  # the lowest last rank of a subsequence of each length
    for place in range(n):
        rank = ranks[..., place, np.newaxis]
        np.put_along_axis(ends, (ends[..., :place] < rank).sum(-1, keepdims=True), rank, axis=-1)
    return np.asarray((ends < n).mean(axis=-1).max(axis=-1))


def rouge_s(ranks: Ranks) -> Values:
    return (kendall(ranks) + 1) / 2


def first(ranks: Ranks) -> Values:
    return np.asarray(_in_place(ranks)[..., 0].any(axis=-1), float)


def last(ranks: Ranks) -> Values:
    return np.asarray(_in_place(ranks)[..., -1].any(axis=-1), float)


FIELD = (
    Measure("exact", "Exact (PMR)", OnRanks(exact), (0, 1)),
    Measure("accuracy", "Accuracy", OnRanks(accuracy), (0, 1), pooled_over=lambda n: n),
    Measure("lcs", "LCS", OnRanks(lcs), (0, 1), pooled_over=lambda n: n),
    Measure("rouge_s", "ROUGE-S", OnRanks(rouge_s), (0, 1), pooled_over=lambda n: math.comb(n, 2)),
    Measure("first", "First right", OnRanks(first), (0, 1)),
    Measure("last", "Last right", OnRanks(last), (0, 1)),
)
