import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from sentorder.stats import levels
from tests.tables import scores, verdicts_of

FUNCTIONS = (stats.pearsonr, stats.spearmanr, stats.kendalltau)
MEANS = (0, 0.2, 0.5, 0.6, 1)


def scipys(points):
    return [f(points["m"].round(10), points["score"].round(10)).statistic for f in FUNCTIONS]


def points_of(table):
    return table.groupby(["topic", "system"])[["m", "noise", "score"]].mean()


def values(found):
    return [each.value for each in found]


@pytest.mark.parametrize("seed", range(3))
def test_every_level_agrees_with_scipy_despite_ties_and_gaps(seed):
    table = scores(25, 5, 3, MEANS, seed=seed).round(0)
    table.loc[table["topic"] == "t000", "score"] = 1
    table.loc[(table["topic"] < "t005") & (table["system"] == "A"), "m"] = np.nan
    found, points = verdicts_of(table), points_of(table).dropna()
    assert values(found.over_all["measure m"]) == pytest.approx(scipys(points))
    each = [scipys(own) for _, own in points.groupby("topic") if own[["m", "score"]].std().all()]
    within = found.within_topics["measure m"]
    assert (values(within), within[0].count) == (pytest.approx(np.mean(each, axis=0)), len(each))
    between = scipys(points.groupby("system").mean())
    assert values(found.between_systems["measure m"]) == pytest.approx(between)


def test_for_these_judges_the_intervals_are_those_of_resampling_topics():
    table = scores(80, 3, means=MEANS)
    found, points = verdicts_of(table), points_of(table)
    x, y = (points[name].round(10).to_numpy().reshape(80, -1) for name in ("m", "score"))
    for function, ours in zip(FUNCTIONS, found.over_all["measure m"], strict=True):
        theirs = stats.bootstrap(
            [np.arange(80)],
            lambda topics, f=function: f(x[topics].ravel(), y[topics].ravel()).statistic,
            n_resamples=800,
            method="percentile",
            rng=0,
        )
        ends = (ours.these_judges.low, ours.these_judges.high)
        assert ends == pytest.approx(tuple(theirs.confidence_interval), abs=0.015)
        assert ours.at_large.low <= ends[0] < ends[1] <= ours.at_large.high


def test_the_lead_of_a_measure_has_the_literal_jackknifes_error():
    table = scores(10, 1, means=MEANS)
    points = points_of(table)

    def lead(kept):
        return np.subtract(*kept.corr()["score"][["m", "noise"]])

    left_out = [lead(points.drop(topic)) for topic in table["topic"].unique()]
    t = lead(points) / np.sqrt(9 * np.var(left_out))
    (found,) = verdicts_of(table).measure_leads
    assert (found.first, found.lead.value, found.lead.these_judges.p) == pytest.approx(
        ("measure m", lead(points), 2 * stats.t.sf(t, 9))
    )


def test_the_line_and_its_band_are_statsmodels_with_clustered_errors():
    table = scores(200, 1, means=MEANS)
    fit = sm.OLS(table["score"], sm.add_constant(table["m"])).fit(
        cov_type="cluster", cov_kwds={"groups": table["topic"].factorize()[0]}, use_t=True
    )
    theirs = fit.get_prediction([[1, -1], [1, 2]])
    found = verdicts_of(table)
    ours = levels.fitted_line(found.sample, found.values("measure m"), [-1, 2])
    assert values(ours) == pytest.approx(theirs.predicted_mean)
    assert [h.these_judges.low for h in ours] == pytest.approx(theirs.conf_int()[:, 0], abs=0.003)


@pytest.mark.parametrize(("factor", "offset"), [(1e-14, 0), (1e9, 0), (1, 1e6)])
def test_a_measures_unit_changes_nothing(factor, offset):
    table = scores(means=MEANS)
    plain, other = (verdicts_of(t) for t in (table, table.assign(m=table["m"] * factor + offset)))
    for level in ("over_all", "within_topics", "between_systems"):
        expected = values(getattr(plain, level)["measure m"])
        assert values(getattr(other, level)["measure m"]) == pytest.approx(expected)
