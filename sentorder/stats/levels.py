"""Correlation over all points, within topics and between systems, with intervals.

The levels are those of Deutsch, Dror and Roth (2021). Whole groups of topics are resampled.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, stats

from sentorder.stats.bootstrap import Estimate, estimate, times_drawn, with_interval
from sentorder.stats.correlation import FEWEST_POINTS, Series, why_undefined
from sentorder.stats.undefined import Undefined

COEFFICIENTS = ("Pearson", "Spearman", "Kendall")  # Kendall's is tau-b
Array: TypeAlias = NDArray[np.float64]
Correlations: TypeAlias = tuple[Estimate, ...] | Undefined  # one for each coefficient
_NAMES = ("the measure", "the mean grade")
_CELLS_AT_ONCE = 2_000_000


def _tied(values: Series) -> Array:
    """Values that differ by rounding alone must rank as equal."""
    return np.round(np.asarray(values, float), 10)


def _ratio(covariance: Array, first: Array, second: Array) -> Array:
    spread = first * second
    return np.asarray(covariance / np.sqrt(np.where(spread > 1e-20, spread, np.nan)))


def _of_rows(x: Array, y: Array) -> Array:
    """The coefficients of each row of x with that row of y, for short rows."""

    def cosine(a: Array, b: Array) -> Array:
        return _ratio((a * b).sum(-1), (a * a).sum(-1), (b * b).sum(-1))

    def centred(values: Array) -> Array:
        return np.asarray(values - values.mean(-1, keepdims=True))

    x, y = _tied(x), _tied(y)
    first, second = np.triu_indices(x.shape[-1], 1)
    signs = (np.sign(values[..., first] - values[..., second]) for values in (x, y))
    ranks = (centred(stats.rankdata(values, axis=-1)) for values in (x, y))
    return np.array([cosine(centred(x), centred(y)), cosine(*ranks), cosine(*signs)])


def _of_tables(tables: Array, xs: Array, ys: Array) -> Array:
    """The coefficients of contingency tables, whose rows stand for `xs` and columns for `ys`."""
    across, down = tables.sum(2), tables.sum(1)
    size = across.sum(1, keepdims=True)

    def product_moment(x: Array, y: Array) -> Array:
        x = x - (across * x).sum(1, keepdims=True) / size
        y = y - (down * y).sum(1, keepdims=True) / size
        covariance = (x[:, np.newaxis] @ tables @ y[..., np.newaxis]).ravel()
        return _ratio(covariance, (across * x**2).sum(1), (down * y**2).sum(1))

    ranks = (margin.cumsum(1) - margin / 2 for margin in (across, down))
    signs = np.sign(ys[np.newaxis] - ys[:, np.newaxis])
    concordant = (((tables.cumsum(1) - tables) @ signs) * tables).sum((1, 2))
    untied = ((size[:, 0] ** 2 - (margin**2).sum(1)) / 2 for margin in (across, down))
    return np.array([product_moment(xs, ys), product_moment(*ranks), _ratio(concordant, *untied)])


def _estimates(values: Array, resampled: Array, groups: int, count: int) -> tuple[Estimate, ...]:
    pairs = zip(values, resampled, strict=True)
    return tuple(with_interval(float(value), drawn, groups, count) for value, drawn in pairs)


def over_all(x: Series, y: Series, groups: Sequence[int]) -> Correlations:
    """Counted into tables, as grades take few values; so time is linear in the points."""
    if undefined := why_undefined(x, y, _NAMES):
        return undefined
    (xs, row), (ys, column) = (np.unique(_tied(v), return_inverse=True) for v in (x, y))
    distinct, group = np.unique(groups, return_inverse=True)
    shape = (len(xs) * len(ys), len(distinct))
    cells = sparse.csr_array((np.ones(len(x)), (row * len(ys) + column, group)), shape)
    weights = np.vstack([np.ones(len(distinct)), times_drawn(len(distinct))])
    batches = np.array_split(
        weights, min(len(weights), 1 + len(weights) * shape[0] // _CELLS_AT_ONCE)
    )
    found = np.hstack(
        [_of_tables((cells @ batch.T).T.reshape(-1, len(xs), len(ys)), xs, ys) for batch in batches]
    )
    return _estimates(found[:, 0], found[:, 1:], len(distinct), len(x))


def within_topics(topics: Sequence[tuple[Series, Series]], groups: Sequence[int]) -> Correlations:
    """The mean of each topic's own correlation; `count` says how many topics have one."""
    usable = [number for number, (x, y) in enumerate(topics) if not why_undefined(x, y)]
    if not usable:
        return Undefined(
            f"no topic has {FEWEST_POINTS} graded orderings that differ in both measure and grade"
        )
    found = np.array([_of_rows(*map(_tied, topics[number])) for number in usable])
    return tuple(estimate(column, [groups[number] for number in usable]) for column in found.T)


def between_systems(x: Array, y: Array, groups: Sequence[int]) -> Correlations:
    """Of the systems' means. x and y are topics by systems, with NaN at the same places."""
    distinct, group = np.unique(groups, return_inverse=True)
    if x.shape[1] < FEWEST_POINTS:
        return Undefined(f"it takes {FEWEST_POINTS} graded methods, and has {x.shape[1]}")
    weights = np.vstack([np.ones(len(distinct)), times_drawn(len(distinct))])[:, group]
    sizes = weights @ ~np.isnan(x)
    means = [weights @ np.nan_to_num(values) / np.where(sizes, sizes, np.nan) for values in (x, y)]
    if undefined := why_undefined(means[0][0], means[1][0], _NAMES, "method"):
        return undefined
    found = _of_rows(*means)
    plain = _estimates(found[:, 0], found[:, 1:], len(distinct), x.shape[1])
    return tuple(map(_allowing_for_attenuation, plain, found[:, 1:]))


def _allowing_for_attenuation(found: Estimate, resampled: Array) -> Estimate:
    """Noise in the means weakens r once in the study, and once more in each resample.

    Left at that, an interval would never reach a true r near 1.
    """
    if found.mean is None or found.low is None or found.high is None:
        return found
    lost = 2 * (found.mean - float(np.nanmean(resampled)))
    low, high = found.low + min(0, lost), found.high + max(0, lost)
    return replace(found, low=max(-1.0, low), high=min(1.0, high))
