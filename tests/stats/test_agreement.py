from itertools import combinations, permutations

import numpy as np
import pytest
from scipy import stats

from sentorder import average_continuity
from sentorder.stats.agreement import judge_standings, kendall_w, krippendorff_alpha
from sentorder.stats.orders import mutual_agreement
from sentorder.stats.sample import Sample
from tests.tables import sample_of

GAP = np.nan


def literal_alpha(ratings, level):
    """From the definition: observed against expected disagreement over pairs of values."""
    units = [[v for v in row if not np.isnan(v)] for row in ratings]
    units = [unit for unit in units if len(unit) > 1]
    pooled = [value for unit in units for value in unit]

    def distance(a, b):
        if level == "nominal":
            return a != b
        if level == "interval":
            return (a - b) ** 2
        between = sum(min(a, b) <= value <= max(a, b) for value in pooled)
        return (between - (pooled.count(a) + pooled.count(b)) / 2) ** 2

    def disagreement(values):
        return sum(distance(a, b) for a, b in permutations(values, 2)) / (len(values) - 1)

    return 1 - sum(map(disagreement, units)) / disagreement(pooled)


def random_ratings(seed, items=12, judges=4, gaps=0.3):
    rng = np.random.default_rng(seed)
    ratings = np.clip(rng.integers(1, 6, (items, 1)) + rng.integers(-1, 2, (items, judges)), 1, 5)
    return np.where(rng.random((items, judges)) < gaps, GAP, ratings)


@pytest.mark.parametrize("level", ["nominal", "ordinal", "interval"])
@pytest.mark.parametrize("seed", range(5))
def test_alpha_is_its_definition(seed, level):
    ratings = random_ratings(seed)
    assert krippendorff_alpha(sample_of(ratings), level).value == pytest.approx(
        literal_alpha(ratings, level)
    )


def test_alpha_counts_the_items_that_it_drops():
    found = krippendorff_alpha(sample_of([[1, 1], [GAP, 3], [2, 2], [GAP, GAP]]))
    assert (found.value, found.items, found.dropped) == (1, 2, 1)


@pytest.mark.parametrize(
    ("ratings", "says"),
    [
        (np.empty((0, 0)), "no grade yet"),
        ([[1], [2]], "one judge"),
        ([[1, GAP], [GAP, 2]], "no two judges have an item in common"),
        ([[2, 2], [2, 2], [1, GAP]], "is the same"),
    ],
)
def test_an_undefined_alpha_says_why(ratings, says):
    assert says in krippendorff_alpha(sample_of(ratings)).reason


def test_a_judge_is_set_against_the_mean_of_the_others():
    ratings = np.array([[2, 1, 1], [3, 1, 3], [4, 3, GAP], [4, GAP, GAP]])
    first = judge_standings(sample_of(ratings))[0]
    assert (first.shared, first.leniency, first.agreement) == (3, 1, pytest.approx(1))


@pytest.mark.parametrize("seed", range(3))
def test_kendalls_w_is_friedmans_statistic_rescaled(seed):
    ratings = random_ratings(seed, gaps=0)
    found, theirs = kendall_w(sample_of(ratings)), stats.friedmanchisquare(*ratings)
    assert (found.w, found.p) == pytest.approx((theirs.statistic / (4 * 11), theirs.pvalue))


def test_kendalls_w_worked_by_hand():
    # The ranks are 1 2 3 and 1.5 1.5 3; their sums lie 1.5, 0.5 and 2 from the mean.
    found = kendall_w(sample_of([[1, 1], [2, 1], [3, 2.0]]))
    assert (found.uncorrected, found.w) == pytest.approx((12 * 6.5 / 96, 12 * 6.5 / (96 - 12)))
    assert "1 of 2 items lack" in kendall_w(sample_of([[1, GAP], [2, 1]])).reason
    assert "one grade throughout" in kendall_w(sample_of([[1.0, 2], [1, 2]])).reason


def test_a_judge_who_is_not_trusted_is_none_of_the_others():
    ratings = sample_of([[2, 1, 9], [3, 2, 0], [4, GAP, 7]])
    found = judge_standings(ratings, [True, True, False])
    assert [(each.shared, each.leniency) for each in found] == [(2, 1), (2, -1), (3, 8 / 3)]


def test_a_panel_whose_matrix_would_take_twenty_gigabytes_is_no_trouble():
    size = 50_000
    text = np.arange(size).repeat(2)
    crowd = Sample(text, (text + np.tile([0, 1], size)) % size, text % 5.0, text[::2], text[::2])
    assert krippendorff_alpha(crowd).value == 1
    assert "50,000 of 50,000 items lack" in kendall_w(crowd).reason


@pytest.mark.parametrize("size", [2, 3, 4, 9])
def test_many_orders_agree_as_their_pairs_do(size, monkeypatch):
    monkeypatch.setattr("sentorder.stats.orders._CELLS_AT_ONCE", 50)
    rng = np.random.default_rng(size)
    orders = [tuple(np.argsort(rng.normal(np.arange(size), 0.7))) for _ in range(7)]
    pairs = list(combinations([*orders, orders[0]], 2))
    places = [np.argsort(pair) for pair in pairs]
    assert mutual_agreement([*orders, orders[0]]) == pytest.approx(
        {
            "kendall": np.mean([stats.kendalltau(*pair).statistic for pair in places]),
            "spearman": np.mean([np.corrcoef(*pair)[0, 1] for pair in places]),
            "continuity": np.mean([average_continuity(*pair) for pair in pairs]),
        }
    )
