"""Krippendorff's ordinal alpha, with its interval for other topics and other judges."""

from dataclasses import replace

import numpy as np
from scipy import stats

from sentorder.stats.agreement import why_no_alpha
from sentorder.stats.bootstrap import Estimate
from sentorder.stats.jackknife import (
    LEVEL,
    TINY,
    TWO_JUDGES,
    Array,
    Interval,
    Judged,
    effective,
    ratio,
    without_each_group,
)
from sentorder.stats.sample import Sample
from sentorder.stats.undefined import Undefined


def ordinal_alpha(sample: Sample) -> Judged | Undefined:
    """`count` is the number of texts with two grades or more."""
    used = sample.counts[0] > 1
    paired = used[sample.text]
    if undefined := why_no_alpha(sample.judges, sample.score[paired]):
        return undefined
    ranks = np.zeros(len(paired))  # the ordinal distance is that between mid-ranks
    ranks[paired] = stats.zscore(stats.rankdata(sample.score[paired]))
    spread = sample.spread(_alphas(sample, ranks), used)
    found = spread.judged(int(used.sum()))
    if isinstance(found.at_large, Interval):
        others = _for_other_judges(sample, ranks, spread.value)
        found = replace(found, at_large=_around(others, found.estimate(at_large=False)))
    elif isinstance(found.these_judges, Interval):
        found = replace(found, at_large=TWO_JUDGES)
    return found.within(-1, 1)


def _around(wide: Interval, narrow: Estimate) -> Interval:
    """What is open for these judges is open for readers at large."""
    ends = [end for end in (wide.low, wide.high, narrow.low, narrow.high) if end is not None]
    return Interval(min(ends, default=None), max(ends, default=None), wide.p)


def _alphas(sample: Sample, values: Array) -> Array:
    """With the interval distance, without each judge and group."""
    counts = np.where(sample.counts > 1, sample.counts, np.nan)
    sums, squares = (sample.totals(each) + 0 * counts for each in (values, values**2))
    n, total, all_squares, observed = (
        without_each_group(each, sample.text_group)
        for each in (counts, sums, squares, (counts * squares - sums**2) / (counts - 1))
    )
    return 1 - ratio((n - 1) * observed, n * all_squares - total**2)


def _for_other_judges(sample: Sample, ranks: Array, alpha: float) -> Interval:
    """A few judges who happen to be equally strict agree well, whichever of them is left out.

    So the variance in leniency has a chi-square interval of its own, and the jackknife is of the
    rest. The reaches add in squares, as in Graybill and Wang (1980).
    """
    used, paired = sample.counts[0] > 1, sample.counts[0, sample.text] > 1
    above = ranks - (sample.totals(ranks)[0] / sample.counts[0])[sample.text]
    loads = np.bincount(sample.judge, paired).astype(float)
    leniency = np.bincount(sample.judge, above) / np.maximum(loads, 1)
    rest = sample.spread(_alphas(sample, ranks - leniency[sample.judge]), used)
    if rest.variance < TINY:
        return Interval(None, None, np.nan)
    factors = stats.t.isf(LEVEL / 2, [rest.topics_freedom, rest.judges_freedom])
    reach = np.sqrt(factors**2 @ [rest.topics, max(0.0, rest.tastes)])
    judges = max(2.0, effective(loads))
    seen = np.average(leniency**2, weights=loads) / (1 - 1 / judges)
    possible = seen * (judges - 1) / stats.chi2.ppf([LEVEL / 2, 1 - LEVEL / 2], judges - 1)
    # A panel's own mean leniency is missing from its expected disagreement; all readers' is not.
    centre, lowest, highest = (alpha + seen / judges) / (
        1 + seen / judges + np.array([seen, *possible]) - seen
    )
    low = centre - np.hypot(reach, max(0.0, centre - lowest))
    high = centre + np.hypot(reach, max(0.0, highest - centre))
    return Interval(float(low), float(high), np.nan)
