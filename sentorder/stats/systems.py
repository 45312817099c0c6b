"""Each system's mean grade, and the difference between two, for readers at large."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sentorder.stats.jackknife import (
    Array,
    Codes,
    Judged,
    Spread,
    mean_spread,
    ratio,
    sums_by,
    without_each_group,
)
from sentorder.stats.sample import Sample
from sentorder.stats.undefined import Undefined

# What all pairs together weigh against one pair's own judges. More would gain power, and reject
# too often for the pair on which tastes differ most; see docs/statistics.md.
PRIOR_FREEDOM = 4


@dataclass(frozen=True)
class ByTopic:
    """One system on each topic: its mean, then without each judge; and each judge's share of it.

    `text` is its text, or -1 where it has none or several.
    """

    means: Array
    shares: Array
    text: Codes

    @property
    def has(self) -> np.ndarray:
        return np.asarray(~np.isnan(self.means[0]))


def by_topic(sample: Sample, texts: Codes) -> ByTopic:
    topics = sample.topic[texts]

    def averaged(values: Array) -> Array:
        parts = (np.nan_to_num(values), 1.0 - np.isnan(values))
        return ratio(*(sums_by(part, topics, len(sample.group)) for part in parts))

    text = np.full(len(sample.group), -1)
    text[topics] = texts
    text[np.bincount(topics, minlength=len(text)) > 1] = -1
    return ByTopic(averaged(sample.means[:, texts]), averaged(sample.shares[:, texts]), text)


def system_mean(sample: Sample, system: ByTopic) -> Judged:
    """Each topic weighs the same."""
    spread = mean_spread(system.means, sample.group, system.shares[:, system.has].sum(axis=1))
    return spread.judged(int(system.has.sum()))


def pooled_mean(sample: Sample, texts: Codes) -> Judged:
    """Each grade weighs the same."""
    used = np.isin(np.arange(len(sample.topic)), texts)
    sums = (sample.totals(sample.score), sample.counts)
    left_out = ratio(*(without_each_group(each * used, sample.text_group) for each in sums))
    return sample.spread(left_out, used).judged(len(texts))


@dataclass(frozen=True)
class Pair:
    """The first system less the second, over the topics that both have.

    Judges' tastes add their variance times `exposure`: 1/3 for a panel of three, and less where
    the two share texts. `grades` is the mean number of grades that a text has.
    """

    spread: Spread
    topics: int
    exposure: float
    grades: float


def pair(sample: Sample, first: ByTopic, second: ByTopic) -> Pair | None:
    if not (common := first.has & second.has).any():
        return None
    shares = (first.shares + second.shares) / 2
    differ = common & ((first.text != second.text) | (first.text < 0))
    weights = shares[:, differ if differ.any() else common].sum(axis=1) / common.sum()
    spread = mean_spread(first.means - second.means, sample.group, weights)
    grades = 1 / ((first.shares[:, common] ** 2 + second.shares[:, common] ** 2) / 2).sum(0).mean()
    return Pair(spread, int(common.sum()), float(weights @ weights) * differ.any(), float(grades))


def telling(pairs: Sequence[Pair | None]) -> list[Pair]:
    """The pairs that say something of judges' tastes."""
    return [p for p in pairs if p and p.exposure and p.spread.has_judges]


def taste_variance(pairs: Sequence[Pair]) -> float:
    """Of one judge's liking for one system over another. A pair weighs what it can tell."""
    weights = [p.topics * p.exposure * p.spread.panel for p in pairs]
    return float(np.average([p.spread.tastes / p.exposure for p in pairs], weights=weights))


def own_share(freedom: float) -> float:
    return freedom / (freedom + PRIOR_FREEDOM)


def moderated_freedom(own: float, systems: float) -> float:
    """Satterthwaite's, for a pair's own estimate mixed with the mean of all pairs'."""
    kept = own_share(own) ** 2
    return own / (kept + (1 - kept) / (systems - 1))


def differences(pairs: Sequence[Pair | None]) -> list[Judged | Undefined]:
    """Three judges say little of how tastes vary, so each pair's estimate leans on all pairs'.

    This is the moderated t of Smyth (2004), for the judges' part of the variance.
    """
    usable = telling(pairs)
    common = taste_variance(usable) if usable else 0.0
    systems = (1 + (1 + 8 * len(usable)) ** 0.5) / 2  # that would have this many pairs

    def moderated(found: Pair) -> Spread:
        spread, own = found.spread, found.spread.judges_freedom
        if not found.exposure or not spread.has_judges:
            return spread
        tastes = own_share(own) * spread.tastes + (1 - own_share(own)) * common * found.exposure
        judges = max(0.0, spread.both + tastes)
        return replace(spread, judges=judges, judges_freedom=moderated_freedom(own, systems))

    apart = Undefined("the two have no topic in common")
    return [moderated(found).judged(found.topics) if found else apart for found in pairs]
