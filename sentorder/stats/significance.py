"""Is a difference more than chance? All p-values are two-sided."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product

import numpy as np
from scipy import stats

from sentorder.stats.bootstrap import Estimate
from sentorder.stats.correlation import Series
from sentorder.stats.undefined import Undefined
from sentorder.wording import counted

LEVEL = 0.05
PERMUTATIONS = 4096  # up to 12 groups, that is all of them
_TINY = 1e-12


@dataclass(frozen=True)
class Test:
    statistic: float
    freedom: int
    p: float


def williams_test(first: float, second: float, between: float, points: int) -> Test | Undefined:
    """Williams (1959): whether two measures' correlations with one variable differ.

    `between` is the correlation of the two. It takes the points as independent.
    """
    if points < 4:
        return Undefined(f"it takes 4 points, and has {counted(points, 'point')}")
    determinant = 1 - first**2 - second**2 - between**2 + 2 * first * second * between
    variance = 2 * determinant * (points - 1) / (points - 3)
    variance += ((first + second) / 2) ** 2 * (1 - between) ** 3
    if variance < _TINY:
        return Undefined("one of the three follows exactly from the others; it takes more points")
    t = (first - second) * np.sqrt((points - 1) * (1 + between) / variance)
    return Test(float(t), points - 3, float(2 * stats.t.sf(abs(t), points - 3)))


def swap_test(first: Series, second: Series, y: Series, groups: Sequence[int]) -> float | Undefined:
    """The p of the same difference, from swapping the standardised measures group by group."""
    distinct, group = np.unique(groups, return_inverse=True)
    if len(distinct) < 2:
        return Undefined("all points are of one group of topics; it takes at least two")
    a, b, y = (stats.zscore(values) for values in (first, second, y))
    exact = 2 ** len(distinct) <= PERMUTATIONS
    if exact:
        swaps = np.array(list(product((0.0, 1.0), repeat=len(distinct))))
    else:
        swaps = np.random.default_rng(0).integers(0, 2, (PERMUTATIONS, len(distinct))).astype(float)
        swaps[0] = 0  # the data as they are count as one of the permutations
    of_a, of_b = (np.array([np.bincount(group, v) for v in (x, x * x, x * y)]).T for x in (a, b))
    moved = swaps @ (of_b - of_a)
    correlations = [
        products / np.sqrt(np.maximum(squares - sums**2 / len(y), _TINY) * len(y))
        for sums, squares, products in ((of_a.sum(0) + moved).T, (of_b.sum(0) - moved).T)
    ]
    differences = abs(correlations[0] - correlations[1])
    return float((differences >= differences[0] - _TINY).mean())


def paired_test(differences: Series, groups: Sequence[int]) -> tuple[Estimate, float | Undefined]:
    """The mean difference and its p: a paired t-test in which a group of topics counts once."""
    if not len(differences):
        return Estimate(), Undefined("the two have no topic in common")
    distinct, group = np.unique(groups, return_inverse=True)
    mean, count, size = float(np.mean(differences)), len(differences), len(distinct)
    if size < 2:
        why = "their topics are of one group; it takes at least two"
        return Estimate(mean, count=count), Undefined(why)
    residuals = np.bincount(group, np.asarray(differences) - mean)
    error = float(np.sqrt(size / (size - 1) * (residuals**2).sum())) / count
    if error < _TINY:  # t would be infinite, or 0/0; the sign test still holds
        return Estimate(mean, count=count), 1.0 if abs(mean) < _TINY else 2.0 ** (1 - size)
    reach = float(stats.t.isf(LEVEL / 2, size - 1)) * error
    p = float(2 * stats.t.sf(abs(mean) / error, size - 1))
    return Estimate(mean, mean - reach, mean + reach, count), p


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
    mean_square_error: float


def anova(samples: Sequence[Series]) -> Anova | Undefined:
    if len(samples) < 2:
        return Undefined(f"it takes two scored methods, and has {len(samples)}")
    everything = np.concatenate(samples)
    freedom = (len(samples) - 1, len(everything) - len(samples))
    within = float(sum(len(sample) * np.var(sample) for sample in samples))
    if freedom[1] < 1 or within < _TINY:
        return Undefined("no method's score varies; it takes more topics")
    between = max(0.0, float(len(everything) * np.var(everything)) - within)
    f = between / freedom[0] / (within / freedom[1])
    p = float(stats.f.sf(f, *freedom))
    return Anova(f, freedom, p, between / (between + within), within / freedom[1])


def tukey_hsd(samples: Sequence[Series], fitted: Anova) -> list[tuple[Estimate, float]]:
    """Tukey and Kramer's simultaneous interval and p for each pair, first less second."""
    shape = (len(samples), fitted.freedom[1])
    pairs = []
    for first, second in combinations(samples, 2):
        difference = float(np.mean(first) - np.mean(second))
        error = float(np.sqrt(fitted.mean_square_error * (1 / len(first) + 1 / len(second)) / 2))
        reach = _critical_range(*shape) * error
        found = Estimate(
            difference, difference - reach, difference + reach, len(first) + len(second)
        )
        pairs.append((found, float(stats.studentized_range.sf(abs(difference) / error, *shape))))
    return pairs


@lru_cache(maxsize=32)
def _critical_range(samples: int, freedom: int) -> float:
    return float(stats.studentized_range.isf(LEVEL, samples, freedom))
