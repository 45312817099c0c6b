import pytest

from sentorder.report.comparison import shared_runs


@pytest.mark.parametrize(
    ("order", "runs"),
    [("eabcd", ["abcd"]), ("deabc", ["de", "abc"]), ("edcba", []), ("abcde", ["abcde"])],
)
def test_shared_runs(order, runs):
    assert [order[run.start : run.stop] for run in shared_runs(order, "abcde")] == runs
