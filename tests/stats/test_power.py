import math

import numpy as np
import pytest
from statsmodels.stats.power import TTestPower

from sentorder.stats.power import grade_noise, topics_needed


@pytest.mark.parametrize(
    ("difference", "spread", "power", "level"),
    [(0.1, 0.04, 0.8, 0.05), (0.02, 0.09, 0.9, 0.05), (0.25, 0.05, 0.8, 0.001)],
)
def test_topics_needed_is_statsmodels(difference, spread, power, level):
    theirs = TTestPower().solve_power(difference / spread**0.5, alpha=level, power=power)
    assert topics_needed(difference, spread, power, level) == math.ceil(theirs)


def test_the_noise_of_topics_and_of_judges_is_recovered_despite_leniency():
    rng = np.random.default_rng(0)
    leniency = np.array([-0.5, 0, 0.5])

    def ordering():
        return dict(enumerate(rng.normal(0, 0.2) + leniency + rng.normal(0, 0.3, 3)))

    noise = grade_noise([[(ordering(), ordering()) for _ in range(3000)]])
    assert (noise.topics, noise.judges) == pytest.approx((2 * 0.2**2, 2 * 0.3**2), rel=0.1)
    assert "two judges" in grade_noise([[({0: 1}, {0: 0.5})] * 5]).reason
