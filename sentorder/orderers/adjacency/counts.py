"""Adjacency: how often two things stand near each other in the sources, in either order.

Formula numbers are those of Ji and Nie (2008), "Sentence Ordering based on Cluster Adjacency in
Multi-Document Summarization".
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from scipy import sparse

from sentorder.orderers.shared.greedy import Scorer, Scores
from sentorder.text.analysis import Place
from sentorder.text.similarity import Matrix

NULL = -1  # the row and column of the null sentence, which stands before every document


def adjacency(holds: sparse.csr_array, places: Sequence[Place], window: int) -> sparse.csr_array:
    """Formula 4, f(a, b)² / (f(a) f(b)), between the columns of `holds` and then `NULL`.

    `holds` has a row per source sentence, with a 1 for each word or cluster that it holds.
    """
    lines = np.array([place.line for place in places])
    nulls = np.count_nonzero(lines == 0)
    holds = sparse.csr_array(sparse.block_diag([holds, np.ones((nulls, 1))]))
    near = _shortly_after(lines, window)
    together = holds.T @ near @ holds
    alone = np.maximum(holds.sum(axis=0), 1)  # what never occurs is adjacent to nothing
    table = (together + together.T).tocoo()
    table.data = table.data**2 / (alone[table.row] * alone[table.col])
    return sparse.csr_array(table)


def _shortly_after(lines: Matrix, window: int) -> sparse.csr_array:
    """[i, j]: is j after i in one window? The null sentences are numbered after the others."""
    null_before = len(lines) + np.cumsum(lines == 0) - 1
    earlier, later = [], []
    for gap in range(1, min(window, int(lines.max()) + 2)):
        rows = np.flatnonzero(lines >= gap - 1)
        earlier.append(np.where(lines[rows] >= gap, rows - gap, null_before[rows]))
        later.append(rows)
    pairs = np.concatenate(earlier), np.concatenate(later)
    return sparse.csr_array((np.ones(len(pairs[0])), pairs), shape=(null_before[-1] + 1,) * 2)


def most_adjacent(
    between: Callable[[int, Sequence[int]], Matrix], what: str, parts: Mapping[str, Matrix]
) -> Scorer:
    """Formulas 5 and 6: score the unplaced by their adjacency to the last placed, or to `NULL`."""

    def score(placed: Sequence[int], unplaced: Sequence[int]) -> Scores:
        values = between(placed[-1] if placed else NULL, unplaced)
        target = f"the previous sentence's {what}" if placed else "the start of a document"
        if values.any():
            reason = f"This sentence has the {what} most adjacent to {target} in the sources."
        else:
            reason = f"No unplaced sentence has its {what} near {target} in any source."
        own = {name: figures[list(unplaced)] for name, figures in parts.items()}
        return Scores("adjacency", values, reason, own)

    return score
