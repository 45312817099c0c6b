"""How far a figure would move with other topics and other judges.

The figure is computed again without each group of topics, without each judge, and without each
pair of the two (Dorfman, Berbaum and Metz 1992). For a mean over a complete panel, the three
variances are the mean squares of a two-way analysis of variance, over the number of grades.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
import scipy
from numpy.typing import NDArray

from sentorder.stats.bootstrap import Estimate
from sentorder.stats.undefined import Undefined

Array: TypeAlias = NDArray[np.float64]
Codes: TypeAlias = NDArray[np.intp]

LEVEL = 0.05
TINY = 1e-20  # a variance that is only rounding
TWO_JUDGES = Undefined("it takes three judges who share a fair part of the items")
ONE_JUDGE = Undefined(
    "it rests all or mostly on one judge, so nothing can be said of other readers"
)
ONE_GROUP = Undefined("it rests all or mostly on one group of topics, and takes more")
_FEWEST = 1.5  # effective judges or groups; under that, one of them is nearly everything


@dataclass(frozen=True)
class Interval:
    """At 95%, with the two-sided p of a true value of 0.

    It has no ends where nothing varies, as a width of 0 would claim certainty.
    """

    low: float | None
    high: float | None
    p: float


@dataclass(frozen=True)
class Judged:
    """A figure that rests on grades, and on `count` topics, texts or systems."""

    value: float
    count: int
    at_large: Interval | Undefined
    these_judges: Interval | Undefined

    @property
    def speaks_at_large(self) -> bool:
        """False where only the figure for these judges can be given."""
        return isinstance(self.at_large, Interval) or isinstance(self.these_judges, Undefined)

    @property
    def is_shown(self) -> bool:
        """To be other than 0, for those of whom it can speak."""
        found = self.interval(at_large=self.speaks_at_large)
        return isinstance(found, Interval) and found.p < LEVEL

    def interval(self, *, at_large: bool) -> Interval | Undefined:
        return self.at_large if at_large else self.these_judges

    def estimate(self, *, at_large: bool = True) -> Estimate:
        found = self.interval(at_large=at_large)
        ends = (None, None) if isinstance(found, Undefined) else (found.low, found.high)
        return Estimate(self.value, *ends, self.count)

    def through(self, change: Callable[[float], float]) -> "Judged":
        """On another scale."""

        def moved(found: Interval | Undefined) -> Interval | Undefined:
            if isinstance(found, Undefined) or found.low is None or found.high is None:
                return found
            low, high = sorted(float(change(end)) for end in (found.low, found.high))
            return Interval(low, high, found.p)

        value = float(change(self.value))
        return Judged(value, self.count, moved(self.at_large), moved(self.these_judges))

    def times(self, factor: float) -> "Judged":
        return self.through(lambda value: value * factor)

    def within(self, low: float, high: float) -> "Judged":
        return replace(self.through(lambda end: min(max(end, low), high)), value=self.value)


@dataclass(frozen=True)
class Spread:
    """A figure's variance from leaving out topics, judges, and both; NaN where it has none.

    `groups` and `panel` are effective numbers, which are smaller where the loads are uneven.
    """

    value: float
    topics: float
    judges: float
    both: float
    groups: float
    panel: float
    judges_freedom: float

    @property
    def tastes(self) -> float:
        """What other judges would add. By chance it can be negative."""
        return self.judges - self.both

    @property
    def variance(self) -> float:
        return self.topics + max(0.0, self.tastes)

    @property
    def topics_freedom(self) -> float:
        return max(1.0, self.groups - 1)

    @property
    def freedom(self) -> float:
        """Satterthwaite's, and no fewer than the scarcer of topics and judges has."""
        unsure = (
            self.topics**2 / self.topics_freedom
            + self.judges**2 / self.judges_freedom
            + self.both**2 / (self.topics_freedom * self.judges_freedom)
        )
        fewest = min(self.topics_freedom, self.judges_freedom)
        if self.panel < _FEWEST + 1:  # two judges who agree by chance would lend it the topics'
            return fewest
        return max(fewest, self.variance**2 / unsure) if unsure else fewest

    @property
    def has_judges(self) -> bool:
        return self.panel >= _FEWEST and not np.isnan(self.tastes)

    def judged(self, count: int) -> Judged:
        if self.groups < _FEWEST or np.isnan(self.topics):
            return Judged(self.value, count, ONE_GROUP, ONE_GROUP)
        these = self._interval(self.topics, self.topics_freedom)
        at_large = self._interval(self.variance, self.freedom) if self.has_judges else ONE_JUDGE
        return Judged(self.value, count, at_large, these)

    def _interval(self, variance: float, freedom: float) -> Interval:
        if variance < TINY:  # t would be infinite, or 0/0; the sign test still holds
            return Interval(None, None, 1.0 if self.value**2 < TINY else 2.0 ** (1 - self.groups))
        error = variance**0.5
        reach = float(scipy.special.stdtrit(freedom, 1 - LEVEL / 2)) * error
        p = float(2 * scipy.special.stdtr(freedom, -abs(self.value) / error))
        return Interval(self.value - reach, self.value + reach, p)


def sums_by(values: Array, codes: Codes, size: int) -> Array:
    """Sums along the last axis, into `size` bins."""
    rows = values.reshape(int(np.prod(values.shape[:-1])), len(codes))
    cells = (size * np.arange(len(rows))[:, np.newaxis] + codes).ravel()
    sums = np.asarray(np.bincount(cells, rows.ravel(), len(rows) * size), float)
    return sums.reshape(*values.shape[:-1], size)


def without_each_group(values: Array, groups: Codes) -> Array:
    """Along the last axis: the sum of all, then the sum without each group. NaN counts as 0."""
    sums = sums_by(np.nan_to_num(values), groups, int(groups.max()) + 1)
    whole = sums.sum(axis=-1, keepdims=True)
    return np.concatenate([whole, whole - sums], axis=-1)


def ratio(above: Array, below: Array) -> Array:
    """NaN where there is nothing to divide by."""
    return np.asarray(above / np.where(below > 1e-9, below, np.nan))


def effective(weights: Array) -> float:
    """Kish's number of equal weights that would be as precise."""
    return float(weights.sum() ** 2 / (weights**2).sum()) if weights.any() else 0.0


def jackknife(left_out: Array, group_weights: Array, judge_weights: Array) -> Spread:
    """`left_out[j, g]` lacks judge j and group g, each counted from 1; at 0 none is lacking.

    The weights say how much of the figure rests on each.
    """
    rows, columns = (np.r_[0, 1 + np.flatnonzero(w)] for w in (judge_weights, group_weights))
    table = left_out[np.ix_(rows, columns)]
    value, by_group, by_judge = table[0, 0], table[0, 1:], table[1:, 0]
    topics, judges, both = _scatter(by_group), _scatter(by_judge), np.nan
    if len(by_group) > 1 and len(by_judge) > 1:
        crossed = np.nan_to_num(table[1:, 1:] - by_judge[:, np.newaxis] - by_group + value)
        crossed -= crossed.mean(axis=0)
        crossed -= crossed.mean(axis=1, keepdims=True)
        both = (len(by_group) - 1) * (len(by_judge) - 1) * (crossed**2).mean()
    groups, panel = effective(group_weights), effective(judge_weights)
    return Spread(float(value), topics, judges, float(both), groups, panel, max(1.0, panel - 1))


def _scatter(left_out: Array) -> float:
    return float((len(left_out) - 1) * left_out.var()) if len(left_out) > 1 else np.nan


def mean_spread(values: Array, groups: Codes, judge_weights: Array) -> Spread:
    """Of the mean of `values[0]`, NaN aside. Row j holds the values without judge j."""
    given = ~np.isnan(values)
    means = ratio(*(without_each_group(part, groups) for part in (values, given * 1.0)))
    return jackknife(means, sums_by(given[0] * 1.0, groups, int(groups.max()) + 1), judge_weights)
