"""How far many orders of one topic agree, without setting each against each by the formulas."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from sentorder.metrics import ALPHA, LONGEST_RUN, Order, Ranks, Values, ranks_of

_CELLS_AT_ONCE = 1_000_000


def summed_taus(places: Ranks, counting: Values) -> Values:
    """Each order's τ with all those that are `counting`, itself too: a sum over pairs of items."""
    size = places.shape[1]
    signs = (np.sign(places[:, n:] - places[:, [n - 1]]) for n in range(1, size))
    return np.asarray(sum(each @ (counting @ each) for each in signs) / (size * (size - 1) / 2))


def _summed_continuity(places: Ranks, times: Values) -> float:
    """It is no sum over parts, so here different orders do meet, a block at a time."""
    (count, size), total = places.shape, 0.0
    after = np.take_along_axis(np.roll(places.argsort(), -1, axis=1), places, axis=1).T
    # By length: the run that starts with each item in each order, as one number; NaN past the end.
    runs = [np.where(size - 1 > places.T, after, np.nan)]
    while len(runs) < min(LONGEST_RUN, size) - 1:
        runs.append(runs[0] + size * np.take_along_axis(runs[-1], after, axis=0))
    for rows in np.array_split(np.arange(count), 1 + count**2 * size // _CELLS_AT_ONCE):
        shared = ((run[:, rows, None] == run[:, None]).sum(axis=0) for run in runs)
        logs = sum(np.log(each / (size - n) + ALPHA) for n, each in enumerate(shared, 1))
        total += times[rows] @ np.minimum(np.exp(logs / len(runs)), 1) @ times
    return total


def mutual_agreement(orders: Sequence[Order]) -> dict[str, float]:
    """Each of the paper's measures, as a mean over all pairs of two or more orders."""
    given = Counter(map(tuple, orders))
    places, times = ranks_of(orders[0], list(given)), np.array(list(given.values()), float)
    centred = places - (places.shape[1] - 1) / 2
    sums = {
        "kendall": times @ summed_taus(places, times),
        "spearman": ((times @ centred) ** 2).sum() / (centred[0] ** 2).sum(),
        "continuity": _summed_continuity(places, times),
    }
    count = len(orders)  # each of which scored 1 against itself
    return {name: float(total - count) / (count * (count - 1)) for name, total in sums.items()}
