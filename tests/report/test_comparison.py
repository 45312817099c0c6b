import pytest

from sentorder.experiment.tables import Table
from sentorder.report.charts.comparison import ranked_rows, shared_runs
from sentorder.stats.bootstrap import Estimate


@pytest.mark.parametrize(
    ("order", "runs"),
    [("eabcd", ["abcd"]), ("deabc", ["de", "abc"]), ("edcba", []), ("abcde", ["abcde"])],
)
def test_shared_runs(order, runs):
    assert [order[run.start : run.stop] for run in shared_runs(order, "abcde")] == runs


def test_a_system_that_lacks_many_topics_ranks_last():
    found = {"lucky": (1.0, 2), "random": (0.0, 20), "good": (0.5, 19), "failed": (None, 0)}
    table = Table("", {name: {"τ": Estimate(mean, count=n)} for name, (mean, n) in found.items()})
    assert ranked_rows(table, "τ") == ["good", "random", "lucky"]
