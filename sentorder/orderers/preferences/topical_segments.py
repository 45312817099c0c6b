"""Cuts each source document where its vocabulary shifts, in the manner of TextTiling."""

import numpy as np
from scipy import sparse

from sentorder.text.analysis import Analysis
from sentorder.text.similarity import DECIMALS, Matrix


def segment_starts(analysis: Analysis, window: int) -> list[list[int]]:
    """For each document, the lines that open a segment, the first segment aside."""
    cohesion = gap_cohesion(analysis, window)
    ends = np.cumsum([len(document.sentences) for document in analysis.documents])
    return [[gap + 1 for gap in deep_valleys(gaps[1:])] for gaps in np.split(cohesion, ends[:-1])]


def gap_cohesion(analysis: Analysis, window: int) -> Matrix:
    """For each source sentence, the cosine of the windows that meet just before it."""
    vectors = analysis.vectors("tfidf")[len(analysis) :]
    documents = np.array([place.document for place in analysis.source_places])
    size = len(documents)
    window = min(window, max(len(document.sentences) for document in analysis.documents))

    def sums(offsets: range) -> sparse.csr_array:
        rows = np.repeat(np.arange(size), len(offsets))
        columns = rows + np.tile(offsets, size)
        inside = (columns >= 0) & (columns < size) & (documents[columns % size] == documents[rows])
        chosen = (np.ones(inside.sum()), (rows[inside], columns[inside]))
        return sparse.csr_array(chosen, shape=(size, size)) @ vectors

    before, after = sums(range(-window, 0)), sums(range(window))
    lengths = np.sqrt(before.power(2).sum(axis=1) * after.power(2).sum(axis=1))
    products = before.multiply(after).sum(axis=1)
    cosines: Matrix = np.divide(products, lengths, out=np.zeros(size), where=lengths > 0)
    return cosines.round(DECIMALS)


def deep_valleys(cohesion: Matrix) -> list[int]:
    """The local minima at least as deep as the mean one, less half a standard deviation.

    A valley's depth is the climb to the nearest peak on its left plus that on its right.
    """
    values = cohesion.tolist()
    depths = {}
    for gap in range(1, len(values) - 1):
        if values[gap - 1] > values[gap] <= values[gap + 1]:
            left = right = gap
            while left > 0 and values[left - 1] >= values[left]:
                left -= 1
            while right < len(values) - 1 and values[right + 1] >= values[right]:
                right += 1
            depths[gap] = values[left] + values[right] - 2 * values[gap]
    if not depths:
        return []
    spread = np.array(list(depths.values()))
    least = spread.mean() - spread.std() / 2 - 10.0**-DECIMALS
    return [gap for gap, depth in depths.items() if depth >= least]
