import json
from dataclasses import replace
from datetime import datetime

import numpy as np
import pytest
from sklearn.calibration import CalibratedClassifierCV
from sklearn.model_selection import GroupKFold
from sklearn.svm import SVC

import sentorder
from sentorder.errors import CannotOrder, InputError
from sentorder.experiment.weights import train_agglomerative_weights
from sentorder.orderers.base import Example
from sentorder.orderers.bottom_up import agglomerative
from sentorder.orderers.bottom_up.agglomerative import Agglomerative, shipped_weights
from sentorder.orderers.bottom_up.merging import grid_cells, merge
from sentorder.orderers.bottom_up.svm import PlattSvm, fit_svm
from sentorder.orderers.shared.segments import adjacent_pairs, count_pairs
from sentorder.text.analysis import Analysis
from sentorder.text.minhash import document_marks
from tests.builders import WORDS, corpus_of, document, extract, random_topic


def orders(topic, method):
    return {" ".join(sentorder.order(topic, method, seed).ids) for seed in range(40)}


def test_chronology_shuffles_tied_documents_and_puts_the_undated_last():
    days = {"A": None, "B": "2031-03-03", "C": "2031-03-03", "D": "2031-03-02"}
    documents = [document(name, day, f"{name} one.", f"{name} two.") for name, day in days.items()]
    topic = extract(documents, "A0", "B1", "B0", "C0", "D1")
    assert orders(topic, "chronological") == {"D1 B0 B1 C0 A0", "D1 C0 B0 B1 A0"}
    assert "without a date are put last" in sentorder.order(topic, "chronological").notes[0]


def test_chronology_compares_times_only_where_both_have_one():
    times = {"A": datetime(2031, 3, 2, 18), "B": datetime(2031, 3, 2, 9), "C": "2031-03-02"}
    topic = extract([document(n, when, f"{n}.") for n, when in times.items()], "A0", "B0", "C0")
    assert orders(topic, "chronological") == {"C0 B0 A0", "B0 C0 A0", "B0 A0 C0"}


@pytest.mark.parametrize("method", ["precedence", "succession"])
def test_context_in_another_article_decides(method):
    documents = [
        document("A", None, "Storm warning issued.", "Storm floods harbour."),
        document("B", None, "Storm warning lifted.", "Harbour floods recede."),
    ]
    # Precedence: B0 is like what leads up to A1. Succession: A1 is like what follows B0.
    assert orders(extract(documents, "A1", "B0"), method) == {"B0 A1"}


def test_topical_keeps_like_sentences_together():
    lines = ["Quake hits coast.", "Aid arrives.", "Quake hits city.", "Aid arrives late."]
    for order in orders(extract([document("A", None, *lines)], "A0", "A1", "A2", "A3"), "topical"):
        assert set(order.split()[:2]) in ({"A0", "A2"}, {"A1", "A3"})


def test_the_ten_pairs_of_figure_7():
    pairs = {"|".join(pair) for pair in adjacent_pairs("abcd", np.arange(count_pairs(4)))}
    assert pairs == {"a|b", "a|bc", "a|bcd", "b|c", "ab|c", "b|cd", "ab|cd", "c|d", "bc|d", "abc|d"}


def test_the_posterior_is_scikit_learns_calibrated_svm_also_after_json():
    rng = np.random.default_rng(0)
    rows, groups = rng.random((300, 4)), np.arange(300) % 7
    positive = rows[:, 0] + rows[:, 2] + rng.normal(0, 0.3, 300) > 1
    folds = list(GroupKFold(3).split(rows, positive, groups))
    theirs = CalibratedClassifierCV(SVC(C=32, gamma=0.5), cv=folds, ensemble=False).fit(
        rows, positive
    )
    ours = PlattSvm.from_json(json.loads(json.dumps(fit_svm(rows, positive, groups).to_json())))
    fresh = rng.random((100, 4))
    np.testing.assert_allclose(ours.posterior(fresh), theirs.predict_proba(fresh)[:, 1], atol=1e-3)


def test_steps_hold_the_criteria_and_formula_2():
    topics = [random_topic(seed, 8) for seed in range(20)]
    steps = [step for topic in topics for step in sentorder.order(topic, "agglomerative").steps]
    assert len(steps) == 20 * 7
    assert {"chronology", "topical", "precedence", "succession"} < steps[0].values.keys()
    for values in (step.values for step in steps):
        assert values["strength"] == (values["posterior"] if values["posterior"] >= 0.5 else 0)
    sure_of_nothing = replace(shipped_weights()[0].machine, offset=-9.0)
    method = agglomerative.Agglomerative(
        weights=shipped_weights()[0]._replace(machine=sure_of_nothing)
    )
    ordering = method.order(Analysis(topics[0]))
    assert {step.values["strength"] for step in ordering.steps} == {0}
    assert ordering.ids == sentorder.order(topics[0], "agglomerative").ids


def test_the_shipped_weights_name_their_data_and_have_a_half_for_each_document():
    whole, one, other = shipped_weights()
    assert whole.origin == "Used the shipped weights, trained on duc2002-extracts."
    assert one.seen | other.seen == whole.seen
    assert not one.seen & other.seen
    assert sentorder.order(random_topic(0), "agglomerative").notes == (whole.origin,)


def test_shipped_weights_never_order_a_topic_that_they_saw(monkeypatch):
    topics = [random_topic(seed) for seed in range(10)]
    stored = train_agglomerative_weights(corpus_of(topics), "salad", lambda *_: None)
    assert stored == train_agglomerative_weights(corpus_of(topics[::-1]), "salad", lambda *_: None)
    assert not any(word in json.dumps(stored) for word in WORDS if word != "train")
    weights = agglomerative.weights_from_json(stored)
    monkeypatch.setattr(agglomerative, "shipped_weights", lambda: weights)
    assert "trained on salad." in sentorder.order(random_topic(99), "agglomerative").notes[0]
    assert all(
        "the half of salad" in sentorder.order(topic, "agglomerative").notes[0] for topic in topics
    )
    first, second = (next(t for t in topics if document_marks(t) <= w.seen) for w in weights[1:])
    both = replace(first, documents=[*first.documents, replace(second.documents[0], id="Z")])
    with pytest.raises(CannotOrder, match="needs references to train on"):
        sentorder.order(both, "agglomerative")


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"method": "best"}, "no method is called 'best'; choose from random"),
        ({"method": "random", "sample": 200}, "no chosen method has the setting 'sample'"),
        ({"sample": "many"}, "give a value like 1000"),
        ({"sample": 5}, "at least 100"),
        ({"without": "dates"}, "give one of chronology, topical"),
    ],
)
def test_wrong_names_and_settings_are_refused(arguments, says):
    with pytest.raises(InputError, match=says):
        sentorder.order(random_topic(0), **{"method": "agglomerative", **arguments})


def test_an_ablation_shares_the_features_and_never_sees_its_criterion():
    analyses = [Analysis(random_topic(seed)) for seed in range(6)]
    whole, ablated = Agglomerative(), Agglomerative(without="topical")
    order = tuple(range(6))
    assert ablated.features(analyses[0], order, 0) is whole.features(analyses[0], order, 0)
    examples = [Example(whole.features(a, order, 0), group) for group, a in enumerate(analyses)]
    spoiled = [Example(features * [1, 0, 1, 1], group) for features, group in examples]
    one, other = (ablated.trained(given, 0).order(analyses[0]) for given in (examples, spoiled))
    assert one == other
    assert "topical" not in one.steps[0].values
    with pytest.raises(CannotOrder, match="needs references to train on"):
        ablated.order(analyses[0])


def noisy_rows(count):
    rng = np.random.default_rng(0)
    rows = rng.random((count, 4))
    return rows, rows[:, 0] + rows[:, 2] + rng.normal(0, 0.3, count) > 1


def test_merging_keeps_the_count_and_the_sum_of_each_class():
    rows, positive = noisy_rows(3000)
    merged = merge(rows, positive, grid_cells(rows, positive, 600))
    assert 200 < len(merged.rows) <= 600
    for label in (True, False):
        ours, theirs = merged.positive == label, positive == label
        assert merged.counts[ours].sum() == theirs.sum()
        assert merged.counts[ours] @ merged.rows[ours] == pytest.approx(rows[theirs].sum(axis=0))


@pytest.mark.parametrize("groups", [1, 7])
def test_the_merged_fit_is_near_the_exact_one(groups):
    rows, positive = noisy_rows(3000)
    exact, merged = (
        fit_svm(rows[:2000], positive[:2000], np.arange(2000) % groups, most).posterior(rows[2000:])
        for most in (0, 1000)
    )
    assert np.mean((exact > 0.5) == (merged > 0.5)) >= 0.97
    assert 0 < np.abs(exact - merged).mean() < 0.03


def test_a_long_reference_gives_a_seeded_draw_of_its_pairs_unless_sample_is_0(monkeypatch):
    monkeypatch.setattr(agglomerative, "MOST_PAIRS_PER_REFERENCE", 20)
    topic, order = random_topic(0, 9), tuple(range(9))
    analysis = Analysis(topic)
    drawn, other = (
        Agglomerative().features(analysis, order, seed).reshape(-1, 8) for seed in (0, 1)
    )
    every = Agglomerative(sample=0).features(analysis, order, 0).reshape(-1, 8).tolist()
    assert (len(drawn), len(every)) == (20, 120)
    assert all(pair in every for pair in drawn.tolist())
    assert drawn.tolist() != other.tolist()
    assert np.array_equal(
        drawn.ravel(), Agglomerative().features(Analysis(topic), order, 0).ravel()
    )


@pytest.mark.parametrize(("sample", "count"), [(100, 60), (0, 200)])
def test_a_fit_draws_whole_pairs_and_keeps_their_groups(monkeypatch, sample, count):
    fits = []
    monkeypatch.setattr(agglomerative, "MOST_PAIRS_PER_FIT", 30)
    monkeypatch.setattr(agglomerative, "fit_svm", lambda *given: fits.append(given))
    # Each row holds its own number.
    features = np.arange(200.0).repeat(4).reshape(50, 4, 4)
    Agglomerative(sample=sample).trained([Example(rows, n) for n, rows in enumerate(features)], 0)
    ((rows, positive, groups, _),) = fits
    numbers = rows[:, 0]
    assert len(set(numbers)) == len(numbers) == count
    assert np.array_equal(numbers[positive] + 1, numbers[~positive])
    assert np.array_equal(numbers % 2 == 0, positive)
    assert np.array_equal(numbers // 4, groups)


def test_heavy_merged_rows_keep_their_decisions_in_json():
    rows, positive = noisy_rows(10_000)
    machine = fit_svm(rows, positive, np.arange(10_000) % 7, 200)
    stored = PlattSvm.from_json(machine.to_json())
    np.testing.assert_allclose(stored.decision(rows), machine.decision(rows), atol=1e-5)
