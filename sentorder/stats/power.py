"""How large a study must be to show a difference."""

from bisect import bisect_left
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TypeAlias

import numpy as np
from scipy import stats

from sentorder.stats.undefined import Undefined

MOST_TOPICS = 1_000_000
FEWEST_TOPICS = 3
Grades: TypeAlias = Mapping[Hashable, float]  # one ordering's, by judge


def topics_needed(difference: float, spread: float, power: float, level: float) -> int | Undefined:
    """For a two-sided paired t-test; `spread` is the variance of one topic's difference."""
    if spread < 1e-12:
        return Undefined("the differences so far do not vary; it takes more topics")

    def is_enough(topics: int) -> bool:
        shift = difference * np.sqrt(topics / spread)
        critical = stats.t.isf(level / 2, topics - 1)
        reached = stats.nct.sf(critical, topics - 1, [shift, -shift]).sum()
        return bool(reached >= power)

    needed = bisect_left(range(MOST_TOPICS + 1), True, lo=2, key=is_enough)
    return needed if needed <= MOST_TOPICS else Undefined(f"it would take over {MOST_TOPICS:,}")


@dataclass(frozen=True)
class Noise:
    """The variance of a topic's difference in mean grade is `topics + judges / their number`."""

    topics: float
    judges: float

    def with_judges(self, number: int) -> float:
        return self.topics + self.judges / number


def grade_noise(pairs: Sequence[Sequence[tuple[Grades, Grades]]]) -> Noise | Undefined:
    """Averaged over pairs of systems, each given as their two orderings' grades by topic."""
    found = []
    for topics in pairs:
        repeated = [_judges_variance(a, b) for a, b in topics if min(len(a), len(b)) > 1]
        if len(topics) >= FEWEST_TOPICS and repeated:
            total = np.var([fmean(a.values()) - fmean(b.values()) for a, b in topics], ddof=1)
            share = fmean((1 / len(a) + 1 / len(b)) / 2 for a, b in topics)
            found.append((total - share * fmean(repeated), fmean(repeated)))
    if not found:
        return Undefined(
            f"it takes two methods graded on {FEWEST_TOPICS} topics, and two judges on some of them"
        )
    between_topics, between_judges = np.mean(found, axis=0)
    return Noise(max(0.0, float(between_topics)), float(between_judges))


def _judges_variance(first: Grades, second: Grades) -> float:
    """Where the same judges graded both, their leniency cancels."""
    if first.keys() == second.keys():
        return float(np.var([first[judge] - second[judge] for judge in first], ddof=1))
    return float(sum(np.var(list(grades.values()), ddof=1) for grades in (first, second)))
