"""How large a study must be to show a difference."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np
import scipy

from sentorder.stats.jackknife import TINY, Spread
from sentorder.stats.systems import Pair, moderated_freedom, taste_variance, telling
from sentorder.stats.undefined import Undefined

MOST_TOPICS = 100_000
FEWEST_TOPICS = 3
_STEPS = np.unique(np.geomspace(2, MOST_TOPICS, 17).round().astype(int)).tolist()
_FEWEST_JUDGES = 2.5  # effectively; two would give the variance of tastes one degree of freedom


@dataclass(frozen=True)
class Noise:
    """Variances of the difference between two systems' grades.

    They are between topics, between judges' tastes, and what is left in one judge's two grades.
    `groups` is the effective number of groups for each topic, which is 1 if they are independent.
    """

    topics: float
    tastes: float
    rest: float
    groups: float = 1


# Of four grades worth 0.25 to 1, under the model of Steen and Markert (2021); a test derives it.
PUBLISHED_NOISE = Noise(topics=0.0094, tastes=0.0044, rest=0.0624)


class Staffing(NamedTuple):
    """Each topic's texts go to `each` of the `judges`."""

    judges: int
    each: int


def observed_noise(pairs: Sequence[Pair | None]) -> Noise | Undefined:
    usable = [
        pair
        for pair in telling(pairs)
        if pair.spread.groups >= FEWEST_TOPICS
        and pair.spread.panel >= _FEWEST_JUDGES
        and pair.grades > 1.5
    ]
    if not usable:
        return Undefined(
            f"it takes two methods graded on {FEWEST_TOPICS} topics by three judges, two to a text"
        )

    def parts(pair: Pair) -> tuple[float, float]:
        spread, each = pair.spread, pair.grades
        rest = spread.both * pair.topics * (each - 1) * spread.panel / (spread.panel - 1)
        # In a pool, topics also differ by who happened to grade them.
        by_lot = max(0.0, tastes) * max(0.0, 1 - each / spread.panel)
        return spread.topics * pair.topics - rest / each, rest - by_lot

    tastes = taste_variance(usable)
    topics, rest = np.average(list(map(parts, usable)), axis=0, weights=[p.topics for p in usable])
    groups = fmean(pair.spread.groups / pair.topics for pair in usable)
    if max(topics, tastes, rest) < TINY:
        return Undefined("the differences so far do not vary")
    return Noise(max(0.0, float(topics)), max(0.0, tastes), max(0.0, float(rest)), groups)


def _power(difference: float, variance: float, freedom: float, level: float) -> float:
    """Of a two-sided t-test."""
    critical, shift = scipy.special.stdtrit(freedom, 1 - level / 2), difference / variance**0.5
    missed = scipy.special.nctdtr(freedom, [shift, -shift], critical)
    return float(1 - np.nan_to_num(missed[0]) + 1 - np.nan_to_num(missed[1], nan=1))


def grades_power(
    difference: float, noise: Noise, topics: int, staffing: Staffing, systems: int, level: float
) -> float:
    judges, each = staffing
    both = noise.rest / (topics * each)
    by_topics, by_judges = noise.topics / topics + both, noise.tastes / judges + both
    freedom = moderated_freedom(judges - 1, systems)
    spread = Spread(difference, by_topics, by_judges, both, topics * noise.groups, judges, freedom)
    return _power(difference, spread.variance, spread.freedom, level)


def measure_power(difference: float, variance: float, topics: int, level: float) -> float:
    """Of a paired t-test; `variance` is that of one topic's difference."""
    return _power(difference, variance / topics, topics - 1, level)


def topics_needed(power_of: Callable[[int], float], power: float) -> int | None:
    """None if no number will do."""
    # With few judges, power can fall again as topics grow, so the search goes up by steps.
    enough = next((n for n in _STEPS if power_of(n) >= power), None)
    if enough is None:
        return None
    return bisect_left(range(enough), True, lo=2, key=lambda topics: power_of(topics) >= power)
