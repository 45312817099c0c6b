"""Shared by the methods that sort the source sentences into classes by comparing every pair."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from sentorder.errors import CannotOrder
from sentorder.orderers.base import Sequential
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix, cosines

Labels: TypeAlias = NDArray[np.intp]

NO_CLASS = -1
TOLERANCE = 1e-9  # probabilities this close differ only by rounding
MOST_SOURCES = 8000  # a table of all their pairs takes half a gigabyte
EMPTY_CLASS = "Some sentences have no source sentence in their class, so nothing places them."


@dataclass(frozen=True)
class AllPairs(Sequential):
    """A method whose memory grows with the square of the sources."""

    def check(self, analysis: Analysis) -> list[str]:
        if (size := len(analysis.source_places)) > MOST_SOURCES:
            raise CannotOrder(
                f"it needs at most {MOST_SOURCES:,} source sentences, as it compares every pair, "
                f"and there are {size:,}"
            )
        return super().check(analysis)


def row_blocks(size: int) -> Iterator[slice]:
    """A table of all pairs is filled a block at a time, so that it is the only large array."""
    rows = max(1, 200_000 // size)
    return (slice(start, min(start + rows, size)) for start in range(0, size, rows))


def cosine_distances(vectors: sparse.csr_array) -> Matrix:
    distances = np.empty((vectors.shape[0],) * 2)
    for rows in row_blocks(len(distances)):
        distances[rows] = 1 - cosines(vectors[rows], vectors)
    return distances


def likeliest_class(memberships: Matrix, lots: Matrix) -> Labels:
    """Each row's best column, or `NO_CLASS` if all are equal. Of tied ones the higher lot wins."""
    best = memberships >= memberships.max(axis=1, keepdims=True) * (1 - TOLERANCE)
    return np.where(best.all(axis=1), NO_CLASS, np.where(best, lots, -1).argmax(axis=1))


def class_sizes(labels: Labels, classes: int) -> Matrix:
    return np.bincount(labels[labels != NO_CLASS], minlength=classes).astype(float)
