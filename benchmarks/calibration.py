"""Do the tests reject 5% of the time under no effect, and do the intervals cover 95%?

`python -m benchmarks.calibration [STUDIES]` simulates studies whose truth is known. Orderings of
one topic resemble each other, grades are coarse, and one measure is skewed like continuity.
"""

import sys
from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy import stats

from sentorder.experiment.scores import trusted_continuity
from sentorder.stats.bootstrap import Estimate, estimate
from sentorder.stats.levels import COEFFICIENTS, Array, between_systems, over_all, within_topics
from sentorder.stats.significance import (
    LEVEL,
    anova,
    holm,
    paired_test,
    swap_test,
    tukey_hsd,
    williams_test,
)
from sentorder.stats.undefined import Undefined

SYSTEMS, JUDGES = 6, 3
SKILLS = np.linspace(-1, 1, SYSTEMS)
FAVOUR = 0.1 * np.array([1, -1, 0, 1, -1, 0])  # of a measure that flatters some methods
POPULATION = 40_000
# Topics, and how many of them share their documents.
DESIGNS = ((12, 1), (30, 1), (60, 4))


class Simulated(NamedTuple):
    """Topics by systems. The two taus follow the grade equally well."""

    tau: Array
    other_tau: Array
    continuity: Array
    grade: Array


def simulate(rng: np.random.Generator, topics: int, alike: int, skills: Array) -> Simulated:
    def noise(of_topic: float, of_ordering: float) -> Array:
        shape = (topics // alike, SYSTEMS)
        shared = of_topic * rng.normal(size=(shape[0], 1)) + of_ordering * rng.normal(size=shape)
        own = of_topic * rng.normal(size=(topics, 1)) + of_ordering * rng.normal(
            size=(topics, SYSTEMS)
        )
        return (np.repeat(shared, alike, axis=0) + own) / np.sqrt(2)

    quality = skills + noise(0.5, 0.8)
    tau, other = (np.round(np.tanh(0.5 * (quality + noise(0.5, 0.6))) * 20) / 20 for _ in range(2))
    seen = (quality + noise(0.4, 0.3))[..., np.newaxis] + 0.6 * rng.normal(
        size=(*tau.shape, JUDGES)
    )
    grade = (1 + np.digitize(seen, [-0.5, 0.5, 1.4])).mean(axis=-1) / 4
    return Simulated(tau, other, np.maximum(tau, 0) ** 4, grade)


def rejections(rng: np.random.Generator, topics: int, alike: int) -> dict[str, bool]:
    groups = np.arange(topics) // alike
    null = simulate(rng, topics, alike, np.zeros(SYSTEMS))
    found: dict[str, float | Undefined] = {}
    for name in ("tau", "continuity", "grade"):
        columns = getattr(null, name).T
        family = [paired_test(a - b, groups)[1] for a, b in combinations(columns, 2)]
        found[f"paired test, {name}"] = family[0]
        found[f"any of 15 after Holm, {name}"] = min(holm(family))
    fit = anova(null.tau.T)
    found["ANOVA, tau"] = fit.p
    found["any of 15 by Tukey, tau"] = min(p for _, p in tukey_hsd(null.tau.T, fit))
    study = simulate(rng, topics, alike, SKILLS)
    a, b, y = study.tau.ravel(), study.other_tau.ravel(), study.grade.ravel()
    r = np.corrcoef([a, b, y])
    found["Williams' test"] = williams_test(r[0, 2], r[1, 2], r[0, 1], len(y)).p
    found["permutation test"] = swap_test(a, b, y, np.repeat(groups, SYSTEMS))
    return {name: p < LEVEL for name, p in found.items()}


def intervals(study: Simulated, groups: np.ndarray) -> dict[str, Estimate]:
    weak = estimate(study.continuity[:, 0], groups)
    levels = {
        "over all": over_all(study.tau.ravel(), study.grade.ravel(), np.repeat(groups, SYSTEMS)),
        "within topics": within_topics(list(zip(study.tau, study.grade, strict=True)), groups),
        "between methods": between_systems(study.tau + FAVOUR, study.grade, groups),
        "between methods, true r near 1": between_systems(study.tau, study.grade, groups),
    }
    return {
        **{f"mean {n}": estimate(getattr(study, n)[:, 3], groups) for n in study._fields[::3]},
        "mean continuity": trusted_continuity(estimate(study.continuity[:, 5], groups)),
        "mean continuity of a weak method": trusted_continuity(weak),
        "the same, if no interval were withheld": weak,
        "difference in grade": paired_test(study.grade[:, 3] - study.grade[:, 2], groups)[0],
        **{
            f"{coefficient} {level}": found
            for level, each in levels.items()
            for coefficient, found in zip(COEFFICIENTS, each, strict=True)
        },
    }


def truths(rng: np.random.Generator) -> dict[str, float]:
    """From a huge study, by SciPy."""
    tau, _, continuity, grade = simulate(rng, POPULATION, 1, SKILLS)
    found = {
        "mean tau": tau[:, 3].mean(),
        "mean grade": grade[:, 3].mean(),
        "mean continuity": continuity[:, 5].mean(),
        "mean continuity of a weak method": continuity[:, 0].mean(),
        "the same, if no interval were withheld": continuity[:, 0].mean(),
        "difference in grade": (grade[:, 3] - grade[:, 2]).mean(),
    }
    varied = (np.ptp(tau, axis=1) > 0) & (np.ptp(grade, axis=1) > 0)
    functions = (stats.pearsonr, stats.spearmanr, stats.kendalltau)
    for name, correlate in zip(COEFFICIENTS, functions, strict=True):
        topics = zip(tau[varied][:10_000], grade[varied], strict=False)
        found[f"{name} over all"] = correlate(tau.ravel(), grade.ravel()).statistic
        found[f"{name} within topics"] = np.mean([correlate(x, y).statistic for x, y in topics])
        for level, favour in (("between methods", FAVOUR), ("between methods, true r near 1", 0)):
            found[f"{name} {level}"] = correlate(tau.mean(0) + favour, grade.mean(0)).statistic
    return found


def main(studies: int) -> None:
    rng = np.random.default_rng(0)
    truth = truths(rng)
    rates = defaultdict(list)
    for topics, alike in DESIGNS:
        hits = defaultdict(list)
        for _ in range(studies):
            for name, rejected in rejections(rng, topics, alike).items():
                hits[f"rejects: {name}"].append(rejected)
            study = simulate(rng, topics, alike, SKILLS)
            for name, found in intervals(study, np.arange(topics) // alike).items():
                given = found.low is not None
                misses = given and not found.low - 1e-9 <= truth[name] <= found.high + 1e-9
                hits[f"misses: {name}"].append(misses)
                hits[f"gives none: {name}"].append(not given)
        for name, values in hits.items():
            rates[name].append(f"{np.mean(values):.1%}")
    print(f"| {studies} studies each |", *(f"{t} topics in groups of {a} |" for t, a in DESIGNS))
    for name, row in rates.items():
        if set(row) != {"0.0%"} or not name.startswith("gives none"):
            print(f"| {name} |", *(f"{rate} |" for rate in row))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
