import numpy as np
import pytest
from scipy import stats

from sentorder.stats.levels import between_systems, over_all, within_topics


def scipys(x, y):
    return [f(x, y).statistic for f in (stats.pearsonr, stats.spearmanr, stats.kendalltau)]


def coarse(seed, topics=25, systems=5):
    """With many ties on both sides."""
    rng = np.random.default_rng(seed)
    quality = rng.normal(size=(topics, systems)) + np.linspace(0, 1, systems)
    return (np.round((quality + rng.normal(size=quality.shape)) * k) / k for k in (3, 1))


def means(found):
    return [each.mean for each in found]


@pytest.mark.parametrize("seed", range(4))
def test_every_level_agrees_with_scipy(seed):
    x, y = coarse(seed)
    groups = np.arange(25)
    found = over_all(x.ravel(), y.ravel(), np.repeat(groups, 5))
    assert means(found) == pytest.approx(scipys(x.ravel(), y.ravel()))
    y[0] = 1
    each = [scipys(a, b) for a, b in zip(x, y, strict=True) if np.ptp(a) and np.ptp(b)]
    found = within_topics(list(zip(x, y, strict=True)), groups)
    assert (means(found), found[0].count) == (pytest.approx(np.mean(each, axis=0)), len(each))
    x[:4, 0] = y[:4, 0] = np.nan
    expected = scipys(*(np.round(np.nanmean(values, axis=0), 10) for values in (x, y)))
    assert means(between_systems(x, y, groups)) == pytest.approx(expected)


def test_the_interval_is_that_of_resampling_topics():
    x, y = coarse(0, topics=80)

    def statistic(topics):
        return stats.spearmanr(x[topics].ravel(), y[topics].ravel()).statistic

    theirs = stats.bootstrap(
        [np.arange(80)], statistic, n_resamples=1500, method="percentile", rng=0
    )
    _, ours, _ = over_all(x.ravel(), y.ravel(), np.repeat(np.arange(80), 5))
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs.confidence_interval), abs=0.015)


def test_values_that_differ_by_rounding_tie():
    x, y = [0.1 + 0.2, 0.3, 0.5, 0.9], [2, 1, 3, 3]
    assert means(over_all(x, y, range(4))) == pytest.approx(scipys([0.3, 0.3, 0.5, 0.9], y))
