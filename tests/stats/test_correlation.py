import pytest
from scipy import stats

from sentorder.stats.correlation import pearson
from sentorder.stats.undefined import Undefined


def test_r_agrees_with_scipy(rng):
    x, y = rng.random((2, 30))
    assert pearson(x, y) == pytest.approx(stats.pearsonr(x, y).statistic)


@pytest.mark.parametrize(
    ("x", "y", "reason"),
    [
        ([], [], "it takes 3 points, and has 0 points"),
        ([1, 2], [1, 3], "it takes 3 points, and has 2 points"),
        (
            [1, 2, 3],
            [0.1 + 0.2, 0.3, 0.3],
            "y is the same for every point; a correlation needs two values",
        ),
    ],
)
def test_an_undefined_r_says_why(x, y, reason):
    assert pearson(x, y) == Undefined(reason)
