"""Linear heads, which turn the encoder's vectors into evidence that one sentence comes first."""

from collections.abc import Sequence

import numpy as np
import scipy

from sentorder.orderers.neural.encoder import WIDTH
from sentorder.orderers.neural.reading import Reading
from sentorder.text.similarity import Matrix

HEADS = ("how the two read together", "what each says")  # a family for each of the vectors
_PULLS = (2000.0, 10000.0)  # towards 0, in pairs' worth, with each input at unit variance


def leads_of(reading: Reading, heads: Matrix) -> dict[tuple[str, str], Matrix]:
    """For each head, its view of the pair itself, and of each of the two against all others."""
    leads = {}
    partners = np.bincount([*reading.firsts, *reading.seconds])
    for family, head, vectors in zip(HEADS, heads, reading.vectors.swapaxes(0, 1), strict=True):
        table = np.zeros((reading.size, reading.size))
        table[reading.firsts, reading.seconds] = vectors @ head[:-1] + head[-1]
        table -= table.T
        ahead = table.sum(axis=1) / (partners + 1)
        overall = np.subtract.outer(ahead, ahead)
        leads[family, "the pair"] = np.where(table, table, overall)
        leads[family, "against all"] = overall
    return leads


def moments_of(examples: Sequence[tuple[Reading, Sequence[int]]]) -> Matrix:
    """For each head, the sums of products of its inputs, 1 and the answer. They add up."""
    moments = np.zeros((len(HEADS), WIDTH + 2, WIDTH + 2))
    for reading, order in examples:
        places = np.argsort(order)
        answers = np.sign(places[reading.seconds] - places[reading.firsts])
        for total, vectors in zip(moments, reading.vectors.swapaxes(0, 1), strict=True):
            rows = np.column_stack([vectors, np.ones(len(vectors)), answers])
            total += rows.T @ rows
    return moments


def fit_heads(moments: Matrix) -> Matrix:
    """Ridge regression. A row for each head, whose last number is its constant."""
    heads = []
    for sums, pull in zip(moments, _PULLS, strict=True):
        products, count = sums[:-1, :-1], max(sums[-2, -2], 1)
        variances = np.diag(products) / count - (products[-1] / count) ** 2
        heads.append(scipy.linalg.solve(products + np.diag(pull * variances + 1e-3), sums[-1, :-1]))
    return np.array(heads)
