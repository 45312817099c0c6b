from dataclasses import astuple
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from benchmarks.readers import SYSTEMS, panel, simulate
from sentorder.stats.systems import by_topic, differences, pair
from tests.tables import scores, verdicts_of


# From R's lmerTest 3.1.3, on each judge's B less A, and on their A alone:
# coef(summary(lmer(d ~ 1 + (1 | topic) + (1 | judge)))), with + (1 | group) for groups.
@pytest.mark.parametrize(
    ("design", "difference", "mean_p", "within"),
    [
        ({}, (0.25833333, 0.95167481, 4.6453716, 0.79768965), 0.88668435, 1e-4),
        (
            {"topics": 48, "judges": 6, "alike": 4},
            (0.11805556, 0.41933472, 15.182652, 0.78210436),
            0.71525567,
            2e-3,
        ),
        # In a pool the two estimate the variances in different ways.
        (
            {"topics": 60, "judges": 15, "each": 3},
            (0.16333333, 0.30146882, 21.553064, 0.59351939),
            0.11241515,
            0.16,
        ),
    ],
)
def test_a_difference_and_a_mean_are_lmertests(design, difference, mean_p, within):
    found = verdicts_of(scores(**design))
    spread, lead = found.pairs["B", "A"].spread, found.differences[0].lead
    ours = (lead.value, spread.variance**0.5, spread.freedom, lead.at_large.p)
    assert ours == pytest.approx(difference, rel=within)
    assert found.means["A"].at_large.p == pytest.approx(mean_p, rel=within)


def test_the_jackknife_is_the_literal_one_in_an_uneven_pool():
    table = scores(9, 5, 3, alike=2).sample(frac=0.85, random_state=0)

    def lead(group=None, judge=None):
        kept = table[(table["group"] != group) & (table["judge"] != judge)]
        means = kept.pivot_table("score", "topic", "system")
        return (means["B"] - means["A"]).mean()

    def scatter(values):
        return (len(values) - 1) * np.var(values)

    groups, judges = table["group"].unique(), table["judge"].unique()
    both = np.array([[lead(g, j) for g in groups] for j in judges])
    both = both - both.mean(0) - both.mean(1, keepdims=True) + both.mean()
    (pair,) = verdicts_of(table).pairs.values()
    assert astuple(pair.spread)[1:4] == pytest.approx(
        (
            scatter([lead(group=g) for g in groups]),
            scatter([lead(judge=j) for j in judges]),
            (len(groups) - 1) * (len(judges) - 1) * (both**2).mean(),
        )
    )


def test_for_these_judges_it_is_the_paired_t_test():
    table = scores()
    means = table.pivot_table("score", "topic", "system")
    theirs = stats.ttest_rel(means["B"], means["A"])
    assert astuple(verdicts_of(table).differences[0].lead.these_judges) == pytest.approx(
        (*theirs.confidence_interval(), theirs.pvalue)
    )


def test_of_one_judge_or_nearly_one_nothing_is_said_of_other_readers():
    table = scores(20, 2)
    nearly = table[(table["judge"] == "j00") | (table["topic"] == "t000")]
    for found in map(verdicts_of, (scores(judges=1), nearly)):
        (pair,) = found.differences
        assert "nothing can be said of other readers" in pair.lead.at_large.reason
        assert (pair.differ(), pair.lead.these_judges.p < 1) == (None, True)
        assert found.means["A"].estimate().low is None


def test_systems_with_the_same_texts_do_not_differ_and_disturb_no_other_pair():
    table = scores().assign(text=lambda t: t["topic"] + t["system"])
    twin = table[table["system"] == "A"].assign(system="C")
    found = {(c.first, c.second): c.lead for c in verdicts_of(pd.concat([table, twin])).differences}
    assert (found["A", "C"].value, found["A", "C"].at_large.p) == (0, 1)
    assert found["B", "A"] == found["B", "C"]
    alone = verdicts_of(table).differences[0].lead
    assert found["B", "A"].at_large.p == pytest.approx(alone.at_large.p, abs=0.02)


def test_a_crowd_in_blocks_gives_much_the_same(monkeypatch):
    table = scores(300, 150, 3)
    whole = verdicts_of(table).pairs["B", "A"].spread
    monkeypatch.setattr("sentorder.stats.sample._MOST_CELLS", 30_000)
    dealt = verdicts_of(table).pairs["B", "A"].spread
    assert (whole.panel, dealt.panel) == pytest.approx((150, 50))
    assert dealt.variance**0.5 == pytest.approx(whole.variance**0.5, rel=0.15)


def test_judges_with_tastes_fool_only_the_test_for_these_judges(rng):
    found = []
    for _ in range(150):
        study = simulate(rng, panel(100, 3), np.zeros(SYSTEMS))
        systems = [by_topic(study.sample, texts) for texts in study.systems]
        found += [
            (d.at_large.p, d.these_judges.p)
            for d in differences([pair(study.sample, *two) for two in combinations(systems, 2)])
        ]
    at_large, these_judges = np.mean(np.less(found, 0.05), axis=0)
    assert at_large < 0.08 < 0.3 < these_judges
