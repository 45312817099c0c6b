from itertools import combinations, product

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.multitest import multipletests

from sentorder.stats.significance import (
    anova,
    holm,
    paired_test,
    swap_test,
    tukey_hsd,
    williams_test,
)
from sentorder.stats.undefined import Undefined


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_williams_known_value():
    found = williams_test(0.5447, 0.8, 0.0729, 70)
    assert (round(found.statistic, 3), found.freedom, round(found.p, 4)) == (-2.811, 67, 0.0065)
    assert "4 points" in williams_test(0.5, 0.8, 0.1, 3).reason
    assert "follows exactly" in williams_test(0.5, 0.5, 1, 70).reason


def test_the_permutation_test_is_every_swap_of_whole_groups(rng):
    y, groups = rng.normal(size=21), np.repeat(range(7), 3)
    a, b = 5 * (y + rng.normal(size=21)), y + 3 * rng.normal(size=21)
    gaps = []
    for swaps in product([False, True], repeat=7):
        swapped = np.array(swaps)[groups]
        pair = [np.where(swapped, stats.zscore(q), stats.zscore(p)) for p, q in ((a, b), (b, a))]
        gaps.append(abs(np.subtract(*(stats.pearsonr(x, y).statistic for x in pair))))
    assert swap_test(a, b, y, groups) == np.mean(np.array(gaps) >= gaps[0] - 1e-9) < 1


def test_a_sampled_permutation_test_never_gives_zero(rng):
    y = rng.normal(size=200)
    assert swap_test(y, rng.normal(size=200), y, range(200)) == 1 / 4096


def test_the_paired_test_is_scipys_and_with_groups_statsmodels(rng):
    a, b = rng.normal(size=(2, 20))
    lead, p = paired_test(a - b, range(20))
    theirs = stats.ttest_rel(a, b)
    assert (p, lead.low, lead.high) == pytest.approx((theirs.pvalue, *theirs.confidence_interval()))
    groups = rng.integers(0, 6, 20)
    fit = sm.OLS(a - b, np.ones(20)).fit(
        cov_type="cluster", cov_kwds={"groups": groups}, use_t=True
    )
    assert paired_test(a - b, groups)[1] == pytest.approx(fit.pvalues[0])


@pytest.mark.parametrize(
    ("differences", "p"), [([0, 0, 0], 1), ([0.25] * 5, stats.binomtest(5, 5).pvalue)]
)
def test_constant_differences_get_the_sign_test(differences, p):
    assert paired_test(differences, range(len(differences)))[1] == p


def test_holm_is_statsmodels_and_passes_over_the_undefined(rng):
    family = list(rng.random(9) ** 3)
    first, *rest = holm([Undefined("no"), *family])
    assert (first, rest) == (
        Undefined("no"),
        pytest.approx(multipletests(family, method="holm")[1]),
    )


def test_anova_and_tukey_are_scipys(rng):
    samples = [rng.normal(size=size) + size / 5 for size in (5, 8, 12)]
    fit, theirs = anova(samples), stats.tukey_hsd(*samples)
    assert (fit.f, fit.p) == pytest.approx(tuple(stats.f_oneway(*samples)))
    for pair, (lead, p) in zip(combinations(range(3), 2), tukey_hsd(samples, fit), strict=True):
        expected = (theirs.pvalue[pair], theirs.confidence_interval().low[pair])
        assert (p, lead.low) == pytest.approx(expected)
    assert "two scored methods" in anova(samples[:1]).reason
    assert "more topics" in anova([[1], [2]]).reason
