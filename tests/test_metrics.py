import itertools
import math
import random
from statistics import fmean

import pytest
from scipy import stats

from sentorder import average_continuity, kendall_tau, run_precision, spearman_rho
from sentorder.errors import InputError, UndefinedError
from sentorder.measures import scoring
from tests.builders import bare

TEN = list(range(1, 11))
ALL = (kendall_tau, spearman_rho, average_continuity)
TOPIC = bare("The papers' measures never look at it.")


def measure(order, references, combine="any"):
    return scoring.Scorer(combine).one(TOPIC, tuple(order), list(map(tuple, references)))


def chance_level(references, combine="any"):
    return scoring.Scorer(combine).chance(TOPIC, references)


@pytest.mark.parametrize(
    ("order", "references", "tau", "rho", "continuity"),
    [
        ("eabcd", ["abcde"], 0.2, 0, 0.63098),  # Figure 11
        ("eabcd", ["abcde", "bcdea"], 0.4, 0.35, 0.69440),  # Figure 12
        ([1, 4, 5, 6, 7, 8, 2, 3, 9, 10], [TEN], 0.5556, 0.5758, 0.41597),  # Figure 9
        ([4, 5, 6, 7, 1, 2, 3, 8, 9, 10], [TEN], 0.4667, 0.4909, 0.38288),
        ([4, 7, 2, 10, 8, 3, 1, 5, 6, 9], [TEN], 0.1111, 0.1273, 0.00482),
        ("abc", ["abc"], 1, 1, 1),
        ("ba", ["ab"], -1, -1, 0.001),
    ],
)
def test_the_first_papers_examples(order, references, tau, rho, continuity):
    assert kendall_tau(order, *references) == pytest.approx(tau, abs=5e-5)
    assert spearman_rho(order, *references) == pytest.approx(rho, abs=5e-5)
    assert average_continuity(order, *references) == pytest.approx(continuity, abs=5e-6)


@pytest.mark.parametrize(("order", "tau"), [("1243", 0.67), ("15234", 0.40), ("213", 0.33)])
def test_the_second_papers_table_1(order, tau):
    assert kendall_tau(order, sorted(order)) == pytest.approx(tau, abs=0.005)


def test_ranks_of_items_are_compared_not_items_at_ranks():
    assert kendall_tau("ABCED", "ABDEC") == pytest.approx(0.4)


def test_precision_of_figure_11():
    found = [run_precision("eabcd", "abcde", n=n) for n in (2, 3, 4, 5)]
    assert found == pytest.approx([3 / 4, 2 / 3, 1 / 2, 0])


def shuffles(seed, count):
    rng = random.Random(seed)
    size = rng.randint(2, 25)
    return [rng.sample(range(size), size) for _ in range(count)]


def test_one_reference_agrees_with_scipy():
    for seed in range(200):
        order, reference = shuffles(seed, 2)
        ranks = [[ranking.index(item) for item in sorted(order)] for ranking in (order, reference)]
        assert kendall_tau(order, reference) == pytest.approx(stats.kendalltau(*ranks).statistic)
        assert spearman_rho(order, reference) == pytest.approx(stats.spearmanr(*ranks).statistic)


def literal(order, references):
    size = len(order)
    pairs = itertools.combinations(order, 2)
    concordant = sum(any(r.index(a) < r.index(b) for r in references) for a, b in pairs)
    distance = sum(min((order.index(s) - r.index(s)) ** 2 for r in references) for s in order)

    def runs(ranking, n):
        return [ranking[i : i + n] for i in range(size - n + 1)]

    precisions = [
        fmean(any(run in runs(r, n) for r in references) for run in runs(order, n))
        for n in range(2, min(4, size) + 1)
    ]
    return {
        "kendall": 4 * concordant / (size * (size - 1)) - 1,
        "spearman": 1 - 6 * distance / (size * (size + 1) * (size - 1)),
        "continuity": min(1, math.exp(fmean(math.log(p + 0.001) for p in precisions))),
    }


def test_several_references_agree_with_the_literal_formulas():
    for seed in range(200):
        order, *references = shuffles(seed, 2 + seed % 3)
        references[0] = order[seed % len(order) :] + order[: seed % len(order)]  # shares long runs
        assert measure(order, references) == pytest.approx(literal(order, references))
        alone = [literal(order, [reference]) for reference in references]
        for combine, over in (("mean", fmean), ("best", max)):
            expected = {name: over(scores[name] for scores in alone) for name in alone[0]}
            assert measure(order, references, combine) == pytest.approx(expected)


@pytest.mark.parametrize("combine", ["any", "mean", "best"])
def test_chance_is_the_mean_over_all_orders(combine):
    references = ["abcde", "bcdea"]
    every = [measure(order, references, combine) for order in itertools.permutations("abcde")]
    expected = {name: fmean(scores[name] for scores in every) for name in every[0]}
    assert chance_level(references, combine) == pytest.approx(expected, abs=1e-9)


def test_chance_for_long_orders_rises_as_the_references_disagree():
    first, second = "abcdefghijkl", "cbadefglkjih"
    assert chance_level([first])["kendall"] == chance_level([first])["spearman"] == 0
    disputed = (1 - kendall_tau(first, second)) / 2
    assert chance_level([first, second])["kendall"] == pytest.approx(disputed)
    assert chance_level([first, second]) == chance_level([second, first])


@pytest.mark.parametrize("function", ALL)
@pytest.mark.parametrize(
    ("arguments", "error", "says"),
    [
        (("a", "a"), UndefinedError, "at least two"),
        (("ab",), UndefinedError, "no reference"),
        (("aab", "aab"), InputError, "repeats 'a'"),
        (("abc", "abc", "abd"), InputError, "reference 2.*leaves out 'c'.*unknown 'd'"),
    ],
)
def test_no_number_for_what_has_none(function, arguments, error, says):
    with pytest.raises(error, match=says):
        function(*arguments)
