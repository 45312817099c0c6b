import numpy as np
import pytest
from scipy import stats

from sentorder.stats.correlation import pearson
from sentorder.stats.undefined import Undefined


def test_the_fit_agrees_with_scipy():
    rng = np.random.default_rng(0)
    for size in range(3, 60):
        x, y = rng.random((2, size))
        ours, theirs = pearson(x, y), stats.linregress(x, y)
        expected = (theirs.rvalue, theirs.slope, theirs.intercept)
        assert (ours.r, ours.slope, ours.intercept) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("x", "y", "reason"),
    [
        ([], [], "it takes 3 points, and has 0 points"),
        ([1, 2], [1, 3], "it takes 3 points, and has 2 points"),
        (
            [1, 2, 3],
            [0.1 + 0.2, 0.3, 0.3],
            "y is the same for every point; it takes two different values",
        ),
    ],
)
def test_an_undefined_r_says_why(x, y, reason):
    assert pearson(x, y) == Undefined(reason)
