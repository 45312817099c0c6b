import pytest

from sentorder.report.charts.comparison import shared_runs
from sentorder.report.leaders import ranked
from sentorder.stats.bootstrap import Estimate


@pytest.mark.parametrize(
    ("order", "runs"),
    [("eabcd", ["abcd"]), ("deabc", ["de", "abc"]), ("edcba", []), ("abcde", ["abcde"])],
)
def test_shared_runs(order, runs):
    assert [order[run.start : run.stop] for run in shared_runs(order, "abcde")] == runs


def test_a_system_that_lacks_many_topics_ranks_last():
    found = {"lucky": (1.0, 2), "random": (0.0, 20), "good": (0.5, 19), "failed": (None, 0)}
    means = {name: Estimate(mean, count=n) for name, (mean, n) in found.items()}
    assert ranked(means) == ["good", "random", "lucky"]
    assert ranked(means, -1) == ["random", "good", "lucky"]
