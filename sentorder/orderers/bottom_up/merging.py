"""Many training rows as a few weighted ones.

The kernel barely changes across a small cell, so the rows of one class in it pull on an SVM
much as their mean does with their number as its weight.
"""

from bisect import bisect_right
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sentorder.text.similarity import Matrix

Labels: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int64]

_MOST_STEPS = 255  # along one criterion


class Merged(NamedTuple):
    rows: Matrix
    positive: Labels
    counts: Numbers


def grid_cells(rows: Matrix, positive: Labels, most: int) -> Numbers:
    """Each row's cell in a grid over [0, 1], as fine as `most` filled cells allow.

    The two classes never share a cell.
    """

    def cells(steps: int) -> Numbers:
        keys = positive.astype(np.int64)
        for column in rows.T:
            keys = keys * (steps + 1) + np.rint(column * steps).astype(np.int64)
        return keys

    def filled(steps: int) -> int:
        return 1 + int(np.count_nonzero(np.diff(np.sort(cells(steps)))))

    return cells(max(1, bisect_right(range(1, _MOST_STEPS + 1), most, key=filled)))


def merge(rows: Matrix, positive: Labels, cells: Numbers) -> Merged:
    _, cell, counts = np.unique(cells, return_inverse=True, return_counts=True)
    means = np.column_stack([np.bincount(cell, column) / counts for column in rows.T])
    return Merged(means, np.bincount(cell, positive) > 0, counts)
