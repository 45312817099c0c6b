from dataclasses import astuple
from itertools import combinations

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.multitest import multipletests

from sentorder.stats.significance import anova, holm, paired_test, tukey_hsd
from sentorder.stats.undefined import Undefined


def test_the_paired_test_is_scipys_and_with_even_groups_statsmodels(rng):
    a, b = rng.normal(size=(2, 20))
    theirs = stats.ttest_rel(a, b)
    assert astuple(paired_test(a - b, range(20)).at_large) == pytest.approx(
        (*theirs.confidence_interval(), theirs.pvalue)
    )
    groups = np.arange(20) // 4
    fit = sm.OLS(a - b, np.ones(20)).fit(
        cov_type="cluster", cov_kwds={"groups": groups}, use_t=True
    )
    assert paired_test(a - b, groups).at_large.p == pytest.approx(fit.pvalues[0])


@pytest.mark.parametrize(
    ("differences", "p"), [([0, 0, 0], 1), ([0.25] * 5, stats.binomtest(5, 5).pvalue)]
)
def test_constant_differences_get_the_sign_test(differences, p):
    assert paired_test(differences, range(len(differences))).at_large.p == p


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
    within = sum(len(sample) * sample.var() for sample in samples)
    assert fit.explained == pytest.approx(1 - within / (25 * np.concatenate(samples).var()))
    for pair, (lead, p) in zip(combinations(range(3), 2), tukey_hsd(samples), strict=True):
        expected = (theirs.pvalue[pair], theirs.confidence_interval().low[pair])
        assert (p, lead.low) == pytest.approx(expected)
    assert "two scored methods" in anova(samples[:1]).reason
    assert "more topics" in anova([[1], [2]]).reason


@pytest.mark.parametrize(("methods", "topics"), [(2, 2), (3, 2), (19, 12), (50, 2), (50, 400)])
def test_tukeys_p_and_interval_are_the_studentized_ranges(rng, methods, topics):
    samples = rng.normal(size=(methods, topics)) + rng.normal(size=(methods, 1)) * 2 / topics**0.5
    error, freedom = (samples.var(axis=1, ddof=1).mean() / topics) ** 0.5, methods * (topics - 1)
    found = sorted(tukey_hsd(samples), key=lambda test: test[1])
    for lead, p in found[:: len(found) // 4 or 1]:
        q = [abs(lead.mean) / error, (lead.high - lead.mean) / error]
        assert stats.studentized_range.sf(q, methods, freedom) == pytest.approx([p, 0.05], abs=1e-8)
