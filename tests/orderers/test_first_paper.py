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
from sentorder.experiment.shipping import train_shipped_weights
from sentorder.orderers import agglomerative
from sentorder.orderers.agglomerative import (
    Agglomerative,
    adjacent_pair,
    count_pairs,
    shipped_weights,
)
from sentorder.orderers.base import Example
from sentorder.orderers.svm import PlattSvm, fit_svm
from sentorder.text.analysis import Analysis
from sentorder.topic import document_marks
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
    pairs = {"|".join(adjacent_pair("abcd", number)) for number in range(count_pairs(4))}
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
    steps = [step for topic in topics for step in sentorder.order(topic).steps]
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
    assert ordering.ids == sentorder.order(topics[0]).ids


def test_the_shipped_weights_name_their_data_and_have_a_half_for_each_document():
    whole, one, other = shipped_weights()
    assert whole.origin == "Used the shipped weights, trained on duc2002-extracts."
    assert one.seen | other.seen == whole.seen
    assert not one.seen & other.seen
    assert sentorder.order(random_topic(0)).notes == (whole.origin,)


def test_shipped_weights_never_order_a_topic_that_they_saw(monkeypatch):
    topics = [random_topic(seed) for seed in range(10)]
    stored = train_shipped_weights(corpus_of(topics), "salad", lambda *_: None)
    assert stored == train_shipped_weights(corpus_of(topics[::-1]), "salad", lambda *_: None)
    assert not any(word in json.dumps(stored) for word in WORDS if word != "train")
    weights = agglomerative.weights_from_json(stored)
    monkeypatch.setattr(agglomerative, "shipped_weights", lambda: weights)
    assert "trained on salad." in sentorder.order(random_topic(99)).notes[0]
    assert all("the half of salad" in sentorder.order(topic).notes[0] for topic in topics)
    first, second = (next(t for t in topics if document_marks(t) <= w.seen) for w in weights[1:])
    both = replace(first, documents=[*first.documents, replace(second.documents[0], id="Z")])
    with pytest.raises(CannotOrder, match="needs references to train on"):
        sentorder.order(both)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"method": "best"}, "no method is called 'best'; choose from random"),
        ({"method": "random", "sample": 200}, "no chosen method has the setting 'sample'"),
        ({"sample": "many"}, "give a value like 4000"),
        ({"sample": 5}, "at least 100"),
        ({"without": "dates"}, "give one of chronology, topical"),
    ],
)
def test_wrong_names_and_settings_are_refused(arguments, says):
    with pytest.raises(InputError, match=says):
        sentorder.order(random_topic(0), **arguments)


def test_an_ablation_shares_the_lessons_and_never_sees_its_criterion():
    analyses = [Analysis(random_topic(seed)) for seed in range(6)]
    whole, ablated = Agglomerative(), Agglomerative(without="topical")
    order = tuple(range(6))
    assert ablated.lesson(analyses[0], order, 0) is whole.lesson(analyses[0], order, 0)
    examples = [Example(whole.lesson(a, order, 0), group) for group, a in enumerate(analyses)]
    spoiled = [Example(lesson * [1, 0, 1, 1], group) for lesson, group in examples]
    one, other = (ablated.trained(given, 0).order(analyses[0]) for given in (examples, spoiled))
    assert one == other
    assert "topical" not in one.steps[0].values
    with pytest.raises(CannotOrder, match="needs references to train on"):
        ablated.order(analyses[0])
