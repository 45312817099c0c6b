"""How long `analyze(...).differences` takes: `python -m benchmarks.analysis`.

The baseline is pandas' and SciPy's paired t-tests over topics, which hold the judges fixed.
"""

from itertools import combinations
from statistics import median

import pandas as pd
from scipy import stats

import sentorder
from benchmarks.stopwatch import timed
from tests.tables import scores

DESIGNS = ((100, 7, None), (3000, 7, None), (3000, 1000, 3))  # topics, judges, judges to a text
REPEATS = 7


def plain_tests(table: pd.DataFrame) -> list[float]:
    means = table.pivot_table("score", "topic", "system")
    return [stats.ttest_rel(means[a], means[b]).pvalue for a, b in combinations(means, 2)]


def differences(table: pd.DataFrame) -> pd.DataFrame:
    return sentorder.analyze(table).differences


def main() -> None:
    for topics, judges, each in DESIGNS:
        table = scores(topics, judges, each, means=(0,) * 5).drop(columns=["m", "noise"])
        ours, baseline = (
            median(timed(work, table)[1].wall for _ in range(REPEATS))
            for work in (differences, plain_tests)
        )
        print(
            f"{topics:,} topics, {judges:,} judges, {len(table):,} rows: {ours:.3f} s, "
            f"{ours / baseline:.1f} times the baseline's {baseline:.3f} s"
        )


if __name__ == "__main__":
    main()
