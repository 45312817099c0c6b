import numpy as np
import pytest
from scipy import special

from sentorder.stats.ceiling import judges_ceiling
from sentorder.stats.sample import Sample

GAP = np.nan
SHROUT_AND_FLEISS = np.array(
    [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]
)


def ceiling_of(table, topic=None):
    """Texts by judges. Each text is a topic, unless `topic` says otherwise."""
    table = np.array(table, float)
    text, judge = np.nonzero(~np.isnan(table))
    topic = np.arange(len(table)) if topic is None else np.array(topic)
    group = np.arange(topic.max() + 1)
    return judges_ceiling(Sample(text, judge, table[text, judge], topic, group))


def study(rng, texts, judges, counts):
    """Four grades from an ordinal model, and their means' r with the true expected grade."""
    thresholds, leniency = np.array([-2, 0, 2.5]), 1.5
    quality = rng.normal(0, 1.5, (texts, 1))
    seen = quality + rng.normal(0, leniency, judges) + rng.logistic(size=(texts, judges))
    asked = rng.random((texts, judges)).argsort(axis=1) < rng.choice(counts, (texts, 1))
    table = np.where(asked, np.digitize(seen, thresholds), GAP)[:, asked.any(axis=0)]
    everyone = quality + leniency * special.ndtri(np.linspace(0.01, 0.99, 50))
    expected = special.expit(everyone[..., np.newaxis] - thresholds).sum(axis=-1).mean(axis=-1)
    return table, np.corrcoef(expected, np.nanmean(table, axis=1))[0, 1]


def test_its_square_is_shrout_and_fleisss_icc():
    found = ceiling_of(SHROUT_AND_FLEISS)
    assert (round(found.value**2, 2), found.count) == (0.91, 6)


@pytest.mark.parametrize("judges", [2, 3, 7])
def test_a_complete_panel_gives_what_an_analysis_of_variance_does(rng, judges):
    table, _ = study(rng, 200, judges, [judges])
    residuals = table - table.mean(axis=0) - table.mean(axis=1, keepdims=True) + table.mean()
    error = (residuals**2).sum() / (199 * (judges - 1))
    between = judges * table.mean(axis=1).var(ddof=1)
    assert ceiling_of(table).value ** 2 == pytest.approx(1 - error / between)


def test_judges_who_grade_one_text_each_give_the_one_way_icc():
    table = np.full((6, 24), GAP)
    table[np.arange(6).repeat(4), np.arange(24)] = SHROUT_AND_FLEISS.ravel()
    assert round(ceiling_of(table).value ** 2, 2) == 0.44  # their ICC(1,4)


@pytest.mark.parametrize(
    ("judges", "counts"), [(3, [3]), (3, [2]), (5, [1, 2, 5]), (60, [3]), (20, [1, 1, 2, 6])]
)
def test_it_is_the_r_that_the_true_quality_has(rng, judges, counts):
    tables, actual = zip(*(study(rng, 400, judges, counts) for _ in range(40)), strict=True)
    found = [ceiling_of(table).value for table in tables]
    assert np.mean(found) == pytest.approx(np.mean(actual), abs=0.015)


@pytest.mark.parametrize(("judges", "counts"), [(6, [6]), (30, [1, 2, 4])])
def test_the_interval_covers_it(rng, judges, counts):
    tables, actual = zip(*(study(rng, 100, judges, counts) for _ in range(150)), strict=True)
    found = [ceiling_of(table) for table in tables]
    low, high = np.transpose([(each.at_large.low, each.at_large.high) for each in found])
    assert np.mean((low <= np.mean(actual)) & (np.mean(actual) <= high)) > 0.9
    assert np.median(high - low) < 6 * np.std([each.value for each in found])


@pytest.mark.parametrize(("unit", "origin"), [(1e-6, 0), (-25, 1e9)])
def test_the_scale_does_not_matter(rng, unit, origin):
    table, _ = study(rng, 60, 8, [1, 3, 4])
    plain, moved = (ceiling_of(each) for each in (table, table * unit + origin))
    assert (moved.value, moved.at_large.low) == pytest.approx((plain.value, plain.at_large.low))


def test_judges_who_differ_only_in_leniency_set_it_at_1_with_no_interval():
    found = ceiling_of(np.arange(8)[:, np.newaxis] + [0, 1, 3])
    assert (found.value, found.at_large.low, found.these_judges.low) == (1, None, None)


def test_judges_who_contradict_each_other_set_it_at_0_and_show_nothing(rng):
    first = rng.normal(size=50)
    found = ceiling_of(np.c_[first, rng.normal(0, 0.3, 50) - first])
    assert (found.value, found.these_judges.high, found.is_shown) == (0, None, False)


def test_two_judges_say_nothing_of_other_readers(rng):
    found = ceiling_of(study(rng, 60, 2, [2])[0])
    assert "three judges" in found.at_large.reason
    assert found.these_judges.low < found.value < found.these_judges.high


def test_second_grades_in_one_topic_alone_give_no_interval():
    table = [[1, 2], [4, 4], [2, 2], [1, GAP], [GAP, 3], [4, GAP]]
    assert "one group" in ceiling_of(table, [0, 0, 0, 1, 2, 3]).these_judges.reason


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ([[1], [2], [3]], "judge"),
        ([[1, GAP], [GAP, 2], [3, GAP]], "no two judges have an item in common"),
        ([[2, 2], [2, 2], [2, 2]], "every grade is the same"),
        ([[1, 3], [3, 1], [2, 2]], "the mean grade is the same for every text"),
        ([[1, 2], [3, 4]], "it takes 3 texts"),
    ],
)
def test_where_it_cannot_be_told_it_says_why(table, reason):
    assert reason in ceiling_of(table).reason
