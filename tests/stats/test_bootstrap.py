import numpy as np
import pytest
from scipy import stats

from sentorder.stats.bootstrap import Estimate, estimate


def test_the_interval_agrees_with_scipys_percentile_bootstrap():
    values = np.random.default_rng(0).exponential(size=60)
    level = 2 * stats.norm.cdf(np.sqrt(60 / 59) * stats.t.ppf(0.975, 59)) - 1
    options = {"method": "percentile", "confidence_level": level, "rng": 1}
    theirs = stats.bootstrap([values], np.mean, **options).confidence_interval
    ours = estimate(values, range(60))
    assert ours.mean == pytest.approx(values.mean())
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs), abs=0.03)


def test_copies_within_a_group_do_not_narrow_it():
    values = np.random.default_rng(0).random(20)
    once, copied = (
        estimate(values, range(20)),
        estimate(np.repeat(values, 5), np.repeat(range(20), 5)),
    )
    assert (copied.low, copied.high) == pytest.approx((once.low, once.high))


@pytest.mark.parametrize(
    ("values", "groups", "expected"),
    [
        ([], [], Estimate()),
        ([0, 1, 2], [0, 0, 1], Estimate(1, count=3)),
        ([1, 1, 1, 1], [0, 1, 2, 3], Estimate(1, count=4)),
    ],
)
def test_no_interval_where_resampling_can_tell_nothing(values, groups, expected):
    assert estimate(values, groups) == expected
