"""Tests on a measure's scores, which no judge has a part in, and correcting for many tests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
import scipy

from sentorder.stats.bootstrap import Estimate
from sentorder.stats.correlation import Series
from sentorder.stats.jackknife import LEVEL, TINY, Judged, mean_spread
from sentorder.stats.undefined import Undefined


def paired_test(differences: Series, groups: Sequence[int]) -> Judged | Undefined:
    """A paired t-test in which a group of topics counts once."""
    if not len(differences):
        return Undefined("the two have no topic in common")
    _, codes = np.unique(groups, return_inverse=True)
    found = mean_spread(np.array([differences]), codes, np.zeros(0)).judged(len(differences))
    return replace(found, at_large=found.these_judges)


def holm(family: Sequence[float | Undefined]) -> list[float | Undefined]:
    """Holm's (1979) adjusted p-values. An undefined one is no member of the family."""
    members = sorted((p, n) for n, p in enumerate(family) if not isinstance(p, Undefined))
    adjusted, highest = list(family), 0.0
    for rank, (p, number) in enumerate(members):
        adjusted[number] = highest = max(highest, min(1.0, (len(members) - rank) * p))
    return adjusted


@dataclass(frozen=True)
class Anova:
    """One-way analysis of variance. `explained` is eta squared."""

    f: float
    freedom: tuple[int, int]
    p: float
    explained: float


def anova(samples: Sequence[Series]) -> Anova | Undefined:
    if len(samples) < 2:
        return Undefined(f"it takes two scored methods, and has {len(samples)}")
    if max(np.var(sample) for sample in samples) < TINY:
        return Undefined("no method's score varies; it takes more topics")
    between, within = len(samples) - 1, sum(map(len, samples)) - len(samples)
    f, p = map(float, scipy.stats.f_oneway(*samples))
    return Anova(f, (between, within), p, f * between / (f * between + within))


def tukey_hsd(samples: Sequence[Series]) -> list[tuple[Estimate, float]] | Undefined:
    """The simultaneous interval and p for each pair, first less second."""
    if isinstance(undefined := anova(samples), Undefined):
        return undefined
    if min(map(len, samples)) < 2:
        return Undefined("a method is scored on one topic; it takes two for each")
    means, sizes = [float(np.mean(each)) for each in samples], [len(each) for each in samples]
    freedom = sum(sizes) - len(samples)
    within = sum(len(each) * float(np.var(each)) for each in samples) / freedom
    p_of = _studentized_range(len(samples), freedom)
    critical = scipy.optimize.brentq(lambda q: p_of(q) - LEVEL, 0, 100)

    def tested(a: int, b: int) -> tuple[Estimate, float]:
        lead, error = means[a] - means[b], (within / 2 * (1 / sizes[a] + 1 / sizes[b])) ** 0.5
        reach = critical * error
        return Estimate(lead, lead - reach, lead + reach), p_of(abs(lead) / error)

    return [tested(*pair) for pair in combinations(range(len(samples)), 2)]


def _studentized_range(means: int, freedom: int) -> Callable[[float], float]:
    """Its upper tail, by the trapezoid rule over the highest mean and the deviation's logarithm.

    SciPy's adaptive integration takes seconds for the pairs of twenty methods.
    """
    highest = np.linspace(-8, 8, 81)[:, np.newaxis]
    chi = scipy.stats.chi(freedom, scale=freedom**-0.5)
    deviation = np.geomspace(chi.ppf(1e-14), chi.isf(1e-14), 201)
    below = scipy.special.ndtr(highest)
    weights = scipy.stats.norm.pdf(highest) * below ** (means - 1) * chi.pdf(deviation) * deviation

    def tail(q: float) -> float:
        all_near = (1 - scipy.special.ndtr(highest - q * deviation) / below) ** (means - 1)
        return float(np.average(1 - all_near, weights=weights))

    return tail
