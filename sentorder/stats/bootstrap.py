"""Means with intervals, from resampling whole groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 2000
FEWEST_GROUPS = 3
RELIABLE_GROUPS = 10  # with fewer, a percentile interval is clearly too narrow


@dataclass(frozen=True)
class Estimate:
    """A mean of `count` values with its 95% interval. None stands for undefined."""

    mean: float | None = None
    low: float | None = None
    high: float | None = None
    count: int = 0


def estimate(
    values: Sequence[float],
    groups: Sequence[int],
    weights: Sequence[float] | None = None,
    seed: int = 0,
) -> Estimate:
    """The weighted mean and its percentile interval. Values of one group are drawn together."""
    if not len(values):
        return Estimate()
    _, numbers = np.unique(groups, return_inverse=True)
    weight = np.ones(len(values)) if weights is None else np.asarray(weights)
    sums, sizes = np.bincount(numbers, weight * values), np.bincount(numbers, weight)
    mean = float(sums.sum() / sizes.sum())
    # Where all groups agree, so do all resamples, and a width of 0 would claim certainty.
    if len(sums) < FEWEST_GROUPS or np.ptp(sums / sizes) < 1e-12:
        return Estimate(mean, count=len(values))
    drawn = _times_drawn(len(sums), seed)
    low, high = np.quantile((drawn @ sums) / (drawn @ sizes), [0.025, 0.975])
    return Estimate(mean, float(low), float(high), len(values))


@lru_cache(maxsize=8)
def _times_drawn(groups: int, seed: int) -> NDArray[np.float64]:
    """How often each resample holds each group."""
    even = np.full(groups, 1 / groups)
    return np.random.default_rng(seed).multinomial(groups, even, RESAMPLES).astype(float)
