import numpy as np
import pytest

from benchmarks.readers import EFFECTS, panel, simulate
from sentorder.stats.agreement import krippendorff_alpha
from sentorder.stats.model_judges import alternative_annotator_test
from sentorder.stats.reliability import ordinal_alpha
from tests.tables import sample_of, scores, verdicts_of


def test_the_value_is_krippendorffs_with_gaps():
    sample = verdicts_of(scores(20, 5, 3).round(0).sample(frac=0.7, random_state=0)).sample
    ours, theirs = ordinal_alpha(sample), krippendorff_alpha(sample)
    assert (ours.value, ours.count) == (pytest.approx(theirs.value), theirs.items)


def test_the_interval_covers_the_agreement_of_readers_at_large(rng):
    panels = [simulate(rng, panel(2, 3), EFFECTS).sample.score for _ in range(2000)]
    truth = krippendorff_alpha(sample_of(np.reshape(panels, (-1, 3)))).value
    found = [ordinal_alpha(simulate(rng, panel(100, 3), EFFECTS).sample) for _ in range(150)]
    at_large, these_judges = (
        np.mean([not ends.low <= truth <= ends.high for ends in whose])
        for whose in ([a.at_large for a in found], [a.these_judges for a in found])
    )
    assert at_large < 0.09 < 0.25 < these_judges


def test_two_judges_say_nothing_of_how_others_agree():
    found = verdicts_of(scores(judges=2)).alpha
    assert "three judges" in found.at_large.reason
    assert found.these_judges.low < found.value < found.these_judges.high


def test_a_models_advantage_is_the_papers_by_literal_rmse(rng):
    sample = verdicts_of(scores(40, 4).round(0)).sample
    people = sample.score[np.lexsort((sample.judge, sample.text))].reshape(-1, 4)
    model = np.round(people.mean(axis=1) + rng.normal(size=80))
    wins = []
    for person in range(4):
        others = np.delete(people, person, axis=1)
        theirs, own = (np.sqrt(((others.T - v) ** 2).mean(0)) for v in (model, people[:, person]))
        wins.append(np.mean(theirs <= own + 1e-9))
    assert alternative_annotator_test(sample, model).advantage == pytest.approx(np.mean(wins))
    rates = (alternative_annotator_test(sample, m) for m in (people.mean(axis=1), model + 9))
    assert [found.winning_rate for found in rates] == [1, 0]
    assert "30 texts" in alternative_annotator_test(sample, model * np.nan).reason
