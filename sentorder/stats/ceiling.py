"""The Pearson's r with the mean grades that a perfect measure could be expected to have.

It is the root of their reliability. A grade is the text's quality, the judge's leniency and an
error; in a complete panel, the reliability is Shrout and Fleiss's (1979) ICC(3,k).
"""

from dataclasses import replace

import numpy as np

from sentorder.stats.agreement import why_no_alpha
from sentorder.stats.correlation import why_undefined
from sentorder.stats.jackknife import (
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

_MOST_NOISE = 100  # times the means' variance, which can vanish when a part is left out


def judges_ceiling(sample: Sample) -> Judged | Undefined:
    """From 0 to 1, over all `count` texts, for as many grades of each as the study has."""
    paired, means = sample.counts[0] > 1, sample.means[0]
    if undefined := why_no_alpha(sample.judges, sample.score[paired[sample.text]]) or why_undefined(
        means, means, ("the mean grade",) * 2, "text"
    ):
        return undefined
    # Like F, a ratio of variances is near normal in its cube root (Wilson and Hilferty 1931).
    spread = sample.spread(1 - np.cbrt(_share_of_noise(sample)), np.ones(len(means)))
    groups = min(spread.groups, effective(np.bincount(sample.text_group, paired).astype(float)))
    found = replace(spread, groups=groups).judged(len(means))
    if isinstance(found.at_large, Undefined) and isinstance(found.these_judges, Interval):
        found = replace(found, at_large=TWO_JUDGES)
    found = found.through(lambda root: np.sqrt(np.clip(1 - (1 - root) ** 3, 0, 1)))
    if found.value:
        return found
    return replace(found, at_large=_at_0(found.at_large), these_judges=_at_0(found.these_judges))


def _at_0(found: Interval | Undefined) -> Interval | Undefined:
    """Less agreement than by chance shows no ceiling above 0, and is not certainty either."""
    if isinstance(found, Undefined):
        return found
    return replace(found, p=1.0) if found.high else Interval(None, None, 1.0)


def _share_of_noise(sample: Sample) -> Array:
    """In the variance of the texts' means, without each judge and group.

    Without a judge the means are noisier, so the share is taken back to the study's own counts.
    """
    grades = (sample.score - sample.score.mean()) / sample.score.std()
    means = ratio(sample.totals(grades), sample.counts)
    texts, total, squares, inverse_counts = (
        without_each_group(each, sample.text_group)
        for each in (1 + 0 * means, means, means**2, 1 / (sample.counts + 0 * means))
    )
    of_a_grade, weight = _noise_of_a_grade(sample, grades), ratio(inverse_counts, texts)
    quality = ratio(squares - ratio(total**2, texts), texts - 1) - of_a_grade * weight
    noise = of_a_grade * weight[0]
    return np.asarray(noise / np.maximum(quality + noise, (noise + 1e-12) / _MOST_NOISE))


def _noise_of_a_grade(sample: Sample, grades: Array) -> Array:
    """Error, and so much of leniency as does not cancel between texts."""
    counts, loads = sample.counts[0, sample.text], np.bincount(sample.judge)[sample.judge]

    def judges_mean(values: Array) -> Array:
        return np.asarray(np.bincount(sample.judge, values)[sample.judge] / loads)

    def within_texts(a: Array, b: Array, freedom: Array) -> Array:
        products = sample.totals(a * b) - ratio(sample.totals(a) * sample.totals(b), sample.counts)
        left = ratio(sample.totals(freedom) * (sample.counts - 1), sample.counts)
        return ratio(*(without_each_group(each, sample.text_group) for each in (products, left)))

    disagreement = within_texts(grades, grades, np.ones(len(grades)))
    # Where panels differ, a judge's mean holds their texts' quality, and their lead over the others
    # holds the others' leniency. Less the one and less the other, grades share only their error.
    lead = judges_mean(grades - sample.totals(grades)[0, sample.text] / counts)
    error = within_texts(grades - judges_mean(grades), grades - lead, 1 - 1 / loads)
    error = np.where(np.isnan(error), disagreement, error)  # judges who graded one text each
    cancels = _overlap(sample)
    return np.asarray(np.round(cancels * error + (1 - cancels) * disagreement, 12).clip(0))


def _overlap(sample: Sample) -> float:
    """How far two texts have the same judges: 1 in a complete panel, near 0 in a crowd."""
    weights = 1 / sample.counts[0, sample.text]
    own = (weights**2).sum()
    shared = (np.bincount(sample.judge, weights) ** 2).sum() - own
    return float(shared / (own * (len(sample.topic) - 1)))
