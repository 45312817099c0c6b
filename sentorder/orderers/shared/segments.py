"""Runs of sentences, laid out so that many pairs of them are scored at once."""

from collections.abc import Sequence
from itertools import chain
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from sentorder.text.similarity import Matrix

Segment: TypeAlias = tuple[int, ...]
Pair: TypeAlias = tuple[Segment, Segment]


class Segments:
    """One side of many pairs. `sentences` holds the segments end to end."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        numbers: dict[Segment, int] = {}
        self.which = np.array([numbers.setdefault(segment, len(numbers)) for segment in segments])
        self.distinct = list(numbers)
        sizes = np.fromiter(map(len, self.distinct), dtype=np.intp)
        self.lengths = sizes[self.which]
        self.starts = self.lengths.cumsum() - self.lengths
        # One long segment is on this side of hundreds of pairs, so each is read only once.
        once = np.fromiter(chain.from_iterable(self.distinct), dtype=np.intp)
        shifts = ((sizes.cumsum() - sizes)[self.which] - self.starts).repeat(self.lengths)
        self.sentences = once[shifts + np.arange(len(shifts))]
        self.first = self.sentences[self.starts]
        self.last = self.sentences[self.starts + self.lengths - 1]


def mean_of_best(likeness: Matrix, *, best_in: Segments, mean_over: Segments) -> Matrix:
    """For each pair, the mean over one segment's j of the most likeness[i, j] in the other's i."""
    best = np.array([_best(likeness, segment) for segment in best_in.distinct])
    matches = best[best_in.which.repeat(mean_over.lengths), mean_over.sentences]
    return np.asarray(np.add.reduceat(matches, mean_over.starts) / mean_over.lengths)


def _best(likeness: Matrix, segment: Segment) -> Matrix:
    rows = likeness[segment[0]] if len(segment) == 1 else likeness.take(segment, 0).max(axis=0)
    return np.asarray(rows)


def count_pairs(size: int) -> int:
    return size * (size**2 - 1) // 6


def adjacent_pairs(order: Segment, numbers: NDArray[np.int64]) -> list[Pair]:
    """Some of the `count_pairs` pairs of segments that meet at a cut in the order (Figure 7)."""
    size, cuts = len(order), np.arange(len(order))
    up_to = (cuts * (size - cuts)).cumsum()  # how many pairs meet at this cut or an earlier one
    cut = up_to.searchsorted(numbers, side="right")
    start, length = np.divmod(numbers - up_to[cut - 1], size - cut)
    bounds = np.column_stack([start, cut, cut + length + 1]).tolist()
    return [(order[i:j], order[j:k]) for i, j, k in bounds]
