"""A measure's correlation with the mean grade: over all texts, within topics and between systems.

The levels are those of Deutsch, Dror and Roth (2021). A measure has a value for each text, and
NaN for a text that is left out. Intervals are for other topics and another panel of this size.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np
import scipy

from sentorder.stats import jackknife
from sentorder.stats.correlation import FEWEST_POINTS, why_undefined
from sentorder.stats.jackknife import Array, Codes, Interval, Judged, Spread, ratio
from sentorder.stats.sample import Sample
from sentorder.stats.systems import moderated_freedom
from sentorder.stats.undefined import Undefined

COEFFICIENTS = ("Pearson", "Spearman", "Kendall")  # Kendall's is tau-b
Correlations: TypeAlias = tuple[Judged, ...] | Undefined  # one for each coefficient
_NAMES = ("the measure", "the mean grade")
_MOST_STEPS = 200  # of a table in which Kendall's pairs are counted
_DRAWS = 2000


def _tied(x: Array, y: Array) -> tuple[Array, Array]:
    """Values that differ by rounding alone must rank as equal; a measure's can be very small."""
    digits, exponent = np.frexp(x)
    return np.ldexp(np.round(digits, 12), exponent), np.round(y, 10)


def _cosine(product: Array, first: Array, second: Array) -> Array:
    defined = (first > 1e-11) & (second > 1e-11)
    return np.asarray(np.clip(product / np.sqrt(np.where(defined, first * second, np.nan)), -1, 1))


def _moments(x: Array, y: Array, groups: Codes) -> tuple[Array, ...]:
    """Both means, then the centred sums of xy, xx and yy; each without each judge and group."""
    lacking = x * y * 0
    x, y = x + lacking, y + lacking
    n, sx, sy, sxy, sxx, syy = (
        jackknife.without_each_group(values, groups)
        for values in (1 + lacking, x, y, x * y, x * x, y * y)
    )
    mx, my = ratio(sx, n), ratio(sy, n)
    return mx, my, sxy - mx * sy, sxx - mx * sx, syy - my * sy


def _pearson(x: Array, y: Array, groups: Codes) -> Array:
    standard = ((values - np.nanmean(values)) / np.nanstd(values) for values in (x, y))
    return _cosine(*_moments(next(standard), next(standard), groups)[2:])


def _kendall(x: Array, y: Array, groups: Codes) -> Array:
    """From each text's concordant and untied pairs. A group's pairs are counted from both ends."""
    counts = np.full((3, *y.shape), np.nan)
    for row, grades in enumerate(y):
        if (given := ~np.isnan(x * grades)).any():
            counts[:, row, given] = _pairs_of_each(x[given], grades[given])
    found = _cosine(*jackknife.without_each_group(counts, groups))
    return np.asarray(2 * found - found[:, :1])


def _pairs_of_each(x: Array, y: Array) -> Array:
    def steps(values: Array) -> Codes:
        distinct, codes = np.unique(values, return_inverse=True)
        return np.asarray(codes * min(_MOST_STEPS, len(distinct)) // len(distinct))

    row, column = steps(x), steps(y)
    table = np.zeros((row.max() + 1, column.max() + 1))
    np.add.at(table, (row, column), 1)
    signs = [np.sign(np.arange(size)[:, np.newaxis] - np.arange(size)) for size in table.shape]
    concordant = signs[0] @ table @ signs[1].T
    untied = (len(x) - table.sum(1)[row], len(x) - table.sum(0)[column])
    return np.array([concordant[row, column], *untied])


def _on_fishers_scale(sample: Sample, left_out: Array, used: np.ndarray, r: float) -> Judged:
    z = np.arctanh(np.clip(left_out, -0.999999, 0.999999))
    spread = replace(sample.spread(z, used), value=float(np.arctanh(r * (1 - 1e-12))))
    return replace(spread.judged(int(used.sum())).through(np.tanh), value=r)


def pearson_over_all(sample: Sample, x: Array) -> Judged | Undefined:
    used = ~np.isnan(x)
    if undefined := why_undefined(x[used], sample.means[0, used], _NAMES):
        return undefined
    left_out = _pearson(x, sample.means, sample.text_group)
    return _on_fishers_scale(sample, left_out, used, float(left_out[0, 0]))


def over_all(sample: Sample, x: Array) -> Correlations:
    if isinstance(first := pearson_over_all(sample, x), Undefined):
        return first
    used, groups = ~np.isnan(x), sample.text_group
    x, y = _tied(x, sample.means + 0 * x)
    ranks = (scipy.stats.rankdata(values, axis=-1, nan_policy="omit") for values in (x, y))
    rho = _pearson(next(ranks), next(ranks), groups)
    tau = float(scipy.stats.kendalltau(x[used], y[0, used]).statistic)
    return (
        first,
        _on_fishers_scale(sample, rho, used, float(rho[0, 0])),
        _on_fishers_scale(sample, _kendall(x, y, groups), used, tau),
    )


def lead(sample: Sample, first: Array, second: Array) -> Judged | Undefined:
    """The first measure's Pearson's r less the second's, over the texts that both have."""
    used = ~np.isnan(first * second)
    for x in (first, second):
        if undefined := why_undefined(x[used], sample.means[0, used], _NAMES):
            return undefined
    a, b = (
        _pearson(np.where(used, x, np.nan), sample.means, sample.text_group)
        for x in (first, second)
    )
    return sample.spread(a - b, used).judged(int(used.sum())).within(-2, 2)


def fitted_line(sample: Sample, x: Array, at: Sequence[float]) -> list[Judged]:
    """The least-squares line's mean grade at these values of the measure."""
    used = ~np.isnan(x)
    centre, unit = x[used].mean(), x[used].std()
    mx, my, sxy, sxx, _ = _moments((x - centre) / unit, sample.means, sample.text_group)
    heights = (my + ratio(sxy, sxx) * ((place - centre) / unit - mx) for place in at)
    return [sample.spread(left_out, used).judged(int(used.sum())) for left_out in heights]


def _of_rows(x: Array, y: Array) -> Array:
    """The coefficients of each row of x with that row of y, for short rows with gaps."""

    def cosine(a: Array, b: Array) -> Array:
        return _cosine(*(np.nansum(product, axis=-1) for product in (a * b, a * a, b * b)))

    def centred(values: Array) -> Array:
        sums = (np.nansum(part, axis=-1, keepdims=True) for part in (values, 1 + 0 * values))
        return np.asarray(values - ratio(next(sums), next(sums)))

    def signs(values: Array) -> Array:
        return np.asarray(np.sign(values[..., first] - values[..., second]))

    def ranks(values: Array) -> Array:
        """NaN ranks last as infinity, which is much faster than leaving it out."""
        return centred(
            scipy.stats.rankdata(np.nan_to_num(values, nan=np.inf), axis=-1) + 0 * values
        )

    x, y = _tied(x + 0 * y, y + 0 * x)
    first, second = np.triu_indices(x.shape[-1], 1)
    found = [cosine(centred(x), centred(y)), cosine(ranks(x), ranks(y)), cosine(signs(x), signs(y))]
    return np.where((~np.isnan(x)).sum(axis=-1) >= FEWEST_POINTS, found, np.nan)


def _standard(x: Array) -> Array:
    """So that no threshold depends on a measure's unit."""
    spread = np.nanstd(x) if np.isfinite(x).any() else 0
    return x / (spread or 1)


def within_topics(sample: Sample, x: Array) -> Correlations:
    """The mean of each topic's own correlation; `count` says how many topics have one."""
    in_turn = np.argsort(sample.topic, kind="stable")
    topics = sample.topic[in_turn]
    places = np.arange(len(topics)) - np.searchsorted(topics, topics)

    def by_topic(values: Array) -> Array:
        table = np.full((len(sample.group), places.max() + 1), np.nan)
        table[topics, places] = values[in_turn]
        return table

    measure = by_topic(_standard(x))
    found = np.stack([_of_rows(measure, by_topic(grades)) for grades in sample.means], axis=1)
    if not (usable := ~np.isnan(found[0, 0])).any():
        return Undefined(
            f"no topic has {FEWEST_POINTS} graded orderings that differ in both measure and grade"
        )
    weights = sample.shares @ (usable[sample.topic] & ~np.isnan(x))
    spreads = (jackknife.mean_spread(values, sample.group, weights) for values in found)
    return tuple(spread.judged(int(usable.sum())).within(-1, 1) for spread in spreads)


def between_systems(sample: Sample, x: Array, systems: Sequence[Codes]) -> Correlations:
    """Of the systems' means, each over those of its texts that have the measure."""
    systems = [scored for texts in systems if len(scored := texts[~np.isnan(x[texts])])]
    if len(systems) < FEWEST_POINTS:
        return Undefined(
            f"it takes {FEWEST_POINTS} graded methods with this measure, and has {len(systems)}"
        )
    both = np.stack(np.broadcast_arrays(_standard(x), sample.means))

    def means(texts: Codes) -> Array:
        values, size = both[..., texts], int(sample.group.max()) + 1
        parts = (np.nan_to_num(values), 1.0 - np.isnan(values))
        sums = (jackknife.sums_by(part, sample.text_group[texts], size) for part in parts)
        return ratio(*(jackknife.without_each_group(each, np.arange(size)) for each in sums))

    left_out = np.stack([means(texts) for texts in systems], axis=-1)  # both, judge, group, system
    if undefined := why_undefined(left_out[0, 0, 0], left_out[1, 0, 0], _NAMES, "method"):
        return undefined
    used = np.isin(np.arange(len(x)), np.concatenate(systems))
    return _by_draws(left_out, sample.spread(left_out[1].sum(axis=-1), used))


def _by_draws(left_out: Array, spread: Spread) -> tuple[Judged, ...]:
    """Ranks of a few means move in jumps, so the means are drawn from their own spread instead."""
    # The draws must not depend on how systems, groups and judges happen to be numbered.
    left_out = left_out[..., np.lexsort(left_out[:, 0, 0].round(9))]
    rng, means = np.random.default_rng(0), left_out[:, 0, 0]

    def noise(moved: Array, freedom: float) -> Array:
        rows = (
            np.nan_to_num(moved - means[:, np.newaxis]).transpose(1, 0, 2).reshape(-1, means.size)
        )
        rows -= rows.mean(axis=0)
        _, sizes, axes = np.linalg.svd(rows, full_matrices=False)
        drawn = rng.normal(size=(_DRAWS, means.size)) @ (axes.T * sizes @ axes)
        widened = np.sqrt(freedom / rng.chisquare(freedom, (_DRAWS, 1)) * (1 - 1 / len(rows)))
        return np.asarray((drawn * widened).reshape(_DRAWS, *means.shape))

    def intervals(drawn: Array) -> list[Interval]:
        return list(map(_allowing_for_noise, values, _of_rows(drawn[:, 0], drawn[:, 1])))

    values, known = _of_rows(*means), spread.judged(means.shape[1])
    by_topics = means + noise(left_out[:, 0, 1:], spread.topics_freedom)
    by_both = by_topics + noise(
        left_out[:, 1:, 0], moderated_freedom(spread.judges_freedom, known.count)
    )
    at_large, these = (
        [found] * len(values) if isinstance(found, Undefined) else intervals(drawn)
        for found, drawn in ((known.at_large, by_both), (known.these_judges, by_topics))
    )
    return tuple(map(Judged, map(float, values), [known.count] * len(values), at_large, these))


def _allowing_for_noise(value: float, drawn: Array) -> Interval:
    """Noise in the means weakens r once in the study, and once more in each draw.

    Left at that, an interval would never reach a true r near 1; so it reaches as far away from 0
    as towards it.
    """
    p = min(1.0, 2 * float(min(np.mean(drawn <= 0), np.mean(drawn >= 0))))
    if not np.nanvar(drawn) > jackknife.TINY:
        return Interval(None, None, p)
    low, high = np.nanquantile(drawn, [jackknife.LEVEL / 2, 1 - jackknife.LEVEL / 2])
    if value < 0:
        low = min(low, 2 * value - high)
    else:
        high = max(high, 2 * value - low)
    return Interval(float(max(-1, min(low, value))), float(min(1, max(high, value))), p)
