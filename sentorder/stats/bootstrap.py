"""Means with intervals, from resampling whole groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import scipy
from numpy.typing import NDArray

RESAMPLES = 2000
FEWEST_GROUPS = 3
RELIABLE_GROUPS = 10  # with fewer, an interval tends to be too narrow


@dataclass(frozen=True)
class Estimate:
    """A mean of `count` values with its 95% interval. None stands for undefined."""

    mean: float | None = None
    low: float | None = None
    high: float | None = None
    count: int = 0


def estimate(
    values: Sequence[float], groups: Sequence[int], weights: Sequence[float] | None = None
) -> Estimate:
    """The weighted mean and its interval. Values of one group are drawn together."""
    if not len(values):
        return Estimate()
    _, numbers = np.unique(groups, return_inverse=True)
    weight = np.ones(len(values)) if weights is None else np.asarray(weights)
    sums, sizes = np.bincount(numbers, weight * values), np.bincount(numbers, weight)
    mean = float(sums.sum() / sizes.sum())
    drawn, size = _times_drawn(len(sums)), len(sums)
    resampled = (drawn @ sums) / (drawn @ sizes)
    # Where all groups agree, so do all resamples, and a width of 0 would claim certainty.
    if size < FEWEST_GROUPS or np.ptp(resampled) < 1e-12:
        return Estimate(mean, count=len(values))
    # Hesterberg's (2015) expanded percentile interval; the plain one is narrow for few groups.
    tail = scipy.special.ndtr(np.sqrt(size / (size - 1)) * scipy.special.stdtrit(size - 1, 0.025))
    low, high = np.quantile(resampled, [tail, 1 - tail])
    return Estimate(mean, float(low), float(high), len(values))


@lru_cache(maxsize=8)
def _times_drawn(groups: int) -> NDArray[np.float64]:
    """How often each resample holds each group."""
    even = np.full(groups, 1 / groups)
    return np.random.default_rng(0).multinomial(groups, even, RESAMPLES).astype(float)
