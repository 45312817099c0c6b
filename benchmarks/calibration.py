"""Do the tests reject 5% of the time under no effect, and do the intervals cover 95%?

`python -m benchmarks.calibration [STUDIES] [TABLE]` simulates studies whose truth is known.
TABLE is for its last part, `benchmarks.model_judges`.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import combinations

import numpy as np
from scipy import stats
from threadpoolctl import threadpool_limits

from benchmarks import model_judges
from benchmarks.readers import EFFECTS, SYSTEMS, Design, Simulated, panel, simulate
from sentorder.experiment.scores import trusted
from sentorder.measures.papers import CONTINUITY
from sentorder.stats import levels
from sentorder.stats.agreement import krippendorff_alpha
from sentorder.stats.bootstrap import Estimate, estimate
from sentorder.stats.ceiling import judges_ceiling
from sentorder.stats.jackknife import LEVEL, Array
from sentorder.stats.power import PUBLISHED_NOISE, Noise, Staffing, grades_power, observed_noise
from sentorder.stats.reliability import ordinal_alpha
from sentorder.stats.significance import anova, holm, paired_test
from sentorder.stats.systems import Pair, by_topic, differences, pair, system_mean
from tests.tables import sample_of

DESIGNS = {
    "12 × 3": panel(12, 3),
    "30 × 3": panel(30, 3),
    "100 × 3": panel(100, 3),
    "30 × 7": panel(30, 7),
    "30 × 2": panel(30, 2),
    "Pool": Design((1,) * 30, 15, 3),
    "Uneven pool": Design((1,) * 30, 15, 3, whole_topics=False, uneven_loads=True),
    "Uneven groups": Design((12, 8, 5, 4, 3, 2, 1, 1, 1, 1, 1, 1), 3, 3),
}
PAIRS = list(combinations(range(SYSTEMS), 2))
NO_EFFECT, LEAD = np.zeros(SYSTEMS), 1.5
FAVOUR = 0.15 * np.array([1, -1, -1, 0, 1])  # of a measure that flatters some methods
AT = (-0.6, 0, 0.6)  # places on the fitted line
POPULATION = 60_000


def pairs_of(study: Simulated) -> list[Pair]:
    return [
        pair(study.sample, *two)
        for two in combinations([by_topic(study.sample, texts) for texts in study.systems], 2)
    ]


def rejections(rng: np.random.Generator, design: Design) -> Iterator[tuple[str, object]]:
    null = simulate(rng, design, NO_EFFECT)
    found = differences(pairs_of(null))
    yield "rejects: difference in grade", [each.at_large.p < LEVEL for each in found]
    yield "rejects: any of 10 after Holm", min(holm([each.at_large.p for each in found])) < LEVEL
    yield "no verdict: these judges", [each.these_judges.p < LEVEL for each in found]
    taus, groups = null.tau.reshape(-1, SYSTEMS).T, null.sample.group
    for name, columns in (("τ", taus), ("continuity", skewed(taus) - null_continuity())):
        family = [paired_test(a - b, groups).at_large.p for a, b in combinations(columns, 2)]
        yield f"rejects: difference in {name}", np.less(family, LEVEL)
    yield "no verdict: ANOVA on τ", anova(taus).p < LEVEL
    study = simulate(rng, design, EFFECTS)
    lead = levels.lead(study.sample, study.tau, study.other_tau)
    yield "rejects: difference between measures", lead.at_large.p < LEVEL


def powers(rng: np.random.Generator, design: Design, best: int) -> Iterator[tuple[str, object]]:
    pairs = pairs_of(simulate(rng, design, LEAD * (np.arange(SYSTEMS) == best)))
    family = [each.at_large.p for each in differences(pairs)]
    theirs = [best in pair for pair in PAIRS]
    noises = {"model": PUBLISHED_NOISE, "study": observed_noise(pairs)}
    staffing, topics = Staffing(design.judges, design.each), sum(design.groups)
    for name, ps, level in (
        ("power", family, LEVEL),
        ("after Holm", holm(family), LEVEL / len(PAIRS)),
    ):
        yield f"{name}: simulated", np.mean(np.less(ps, LEVEL)[theirs])
        for source, noise in noises.items():
            if isinstance(noise, Noise):
                planned = grades_power(lead_in_grades(), noise, topics, staffing, SYSTEMS, level)
                yield f"{name}: planned from the {source}", planned


def intervals(study: Simulated) -> dict[str, list[Estimate]]:
    sample, tau, systems = study.sample, study.tau, study.systems
    judged = {
        "mean grade": [system_mean(sample, by_topic(sample, texts)) for texts in systems],
        "difference in grade": differences(pairs_of(study)),
        "correlation over all": levels.over_all(sample, tau),
        "correlation within topics": levels.within_topics(sample, tau),
        "correlation between methods": levels.between_systems(sample, flattered(tau), systems),
        "the same, with a true r near 1": levels.between_systems(sample, tau, systems),
        "fitted line": levels.fitted_line(sample, tau, AT),
        "α": [ordinal_alpha(sample)],
        "ceiling": [judges_ceiling(sample)],
    }
    return {name: [each.estimate() for each in found] for name, found in judged.items()} | {
        "mean τ": [estimate(tau[texts], sample.group) for texts in systems],
        "mean continuity": [
            trusted(estimate(skewed(tau[texts]), sample.group), CONTINUITY)
            for texts in systems[2::2]
        ],
    }


def skewed(tau: Array) -> Array:
    """Like continuity: mostly near 0, with rare high values."""
    return np.maximum(tau, 0) ** 4


@cache
def null_continuity() -> Array:
    """With no effect the systems' variances still differ, and so do these means."""
    return skewed(population(NO_EFFECT, 1)[0]).mean(axis=0)[:, np.newaxis]


def flattered(tau: Array) -> Array:
    return (tau.reshape(-1, SYSTEMS) + FAVOUR).ravel()


def population(effects: Array, each: int) -> tuple[Array, Array]:
    """Each text's τ and its grades, in a huge study where each panel sees only ten topics."""
    rng = np.random.default_rng(1)
    parts = [simulate(rng, panel(10, each), effects) for _ in range(POPULATION // 10)]
    scores = np.concatenate([part.sample.score for part in parts]).reshape(-1, SYSTEMS, each)
    return np.concatenate([part.tau for part in parts]).reshape(-1, SYSTEMS), scores


@cache
def lead_in_grades() -> float:
    means = population(LEAD * np.array([0, 1, 0, 1, 0]), 3)[1].mean(axis=(0, 2))
    return means[1::2].mean() - means[::2].mean()


def truths(design: Design) -> dict[str, list[float]]:
    """By SciPy. A correlation is with the mean of as many grades as the design has.

    Over all texts, it is the mean of what panels or pools like the design's give on many topics.
    """
    tau, scores = population(EFFECTS, design.each)
    grade, rng = scores.mean(axis=-1), np.random.default_rng(2)
    large = [simulate(rng, design._replace(groups=(1,) * 500), EFFECTS) for _ in range(400)]
    topics = [
        (x, y)
        for study in large
        for x, y in zip(*(v.reshape(-1, SYSTEMS)[:25] for v in _points(study)), strict=True)
        if np.ptp(x) and np.ptp(y)
    ]
    functions, means = (stats.pearsonr, stats.spearmanr, stats.kendalltau), grade.mean(axis=0)

    def mean_over(points: list[tuple[Array, Array]]) -> list[float]:
        return [np.mean([f(*each).statistic for each in points]) for f in functions]

    return {
        "mean grade": list(means),
        "difference in grade": [means[a] - means[b] for a, b in PAIRS],
        "correlation over all": mean_over(list(map(_points, large))),
        "correlation within topics": mean_over(topics),
        "correlation between methods": mean_over([(tau.mean(axis=0) + FAVOUR, means)]),
        "the same, with a true r near 1": mean_over([(tau.mean(axis=0), means)]),
        "fitted line": list(np.polyval(np.polyfit(tau.ravel(), grade.ravel(), 1), AT)),
        "α": [krippendorff_alpha(sample_of(scores.reshape(-1, design.each))).value],
        "ceiling": [np.mean([_r_of_true_quality(design, seed) for seed in range(400)])],
        "mean τ": list(tau.mean(axis=0)),
        "mean continuity": list(skewed(tau).mean(axis=0)[2::2]),
    }


def _r_of_true_quality(design: Design, seed: int) -> float:
    """One seed gives the same texts to any judges, and the mean of 400 stands for the truth."""
    means = (
        simulate(np.random.default_rng(seed), each, EFFECTS).sample.means[0]
        for each in (design._replace(groups=(1,) * 60), panel(60, 400))
    )
    return stats.pearsonr(*means).statistic


def _points(study: Simulated) -> tuple[Array, Array]:
    return study.tau, np.round(study.sample.means[0], 10)


def column(design: Design, studies: int) -> dict[str, str]:
    """Each row's share over its pairs, systems or coefficients; in brackets, the worst one's."""
    rng, truth, hits = np.random.default_rng(0), truths(design), defaultdict(list)
    for number in range(studies):
        for name, hit in (*rejections(rng, design), *powers(rng, design, number % SYSTEMS)):
            hits[name].append(hit)
        for name, found in intervals(simulate(rng, design, EFFECTS)).items():
            missed = [
                each.low is not None and not each.low - 1e-9 <= true <= each.high + 1e-9
                for each, true in zip(found, truth[name], strict=True)
            ]
            if any(each.low is not None for each in found):
                hits[f"misses: {name}"].append(missed)
    shares = {name: np.atleast_1d(np.mean(values, axis=0)) for name, values in hits.items()}
    return {
        name: f"{100 * each.mean():.1f}" + f" ({100 * each.max():.1f})" * (len(each) > 1)
        for name, each in shares.items()
    }


def main(studies: int, table: str = "") -> None:
    with ProcessPoolExecutor(initializer=threadpool_limits, initargs=[1]) as pool:
        columns = list(pool.map(partial(column, studies=studies), DESIGNS.values()))
    print(f"| Per cent of {studies:,} studies |", *(f"{name} |" for name in DESIGNS))
    for name in columns[0]:
        print(f"| {name} |", *(f"{found.get(name, '')} |" for found in columns))
    model_judges.main(studies, table)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000, *sys.argv[2:])
