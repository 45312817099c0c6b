import json
import pickle

import pytest

from sentorder import SentorderError, method
from sentorder.experiment.plan import Plan
from sentorder.experiment.signature import data_hash
from sentorder.orderers import METHODS
from sentorder.orderers.functions import plugin_class
from tests.builders import corpus_of, random_topic

CORPUS = corpus_of([random_topic(0), random_topic(1)])


def mine(topic, rng):
    return topic.sentence_ids


def test_it_resolves_any_mix_and_describes_it_without_texts():
    loose = method("context", name="loose", theta=0.1)
    plan = Plan(
        [mine, "context(theta=0.2)", loose],
        3,
        {"w": "0.5"},
        train=CORPUS,
        graded=[mine, "context(theta=.20)", "mine"],
        replace="loose",
    )
    plan.check(CORPUS)
    assert plan.names == ["mine", "context(theta=0.2)", "loose"]
    assert json.loads(json.dumps(plan.description())) == {
        "methods": {
            "mine": {"method": "function", "settings": {}},
            "context(theta=0.2)": {"method": "context", "settings": {"theta": 0.2, "w": 0.5}},
            "loose": {"method": "context", "settings": {"theta": 0.1, "w": 0.5}},
        },
        "seed": 3,
        "folds": None,
        "train": data_hash(CORPUS),
        "trials": [],
        "graded": ["mine", "context(theta=0.2)"],
        "replace": ["loose"],
    }


@pytest.mark.parametrize("absent", ["context", "context(w=0.2)", "nobody", mine])
def test_only_a_system_of_the_run_can_be_graded(absent):
    with pytest.raises(SentorderError, match="cannot be graded"):
        Plan("context(w=0.1)", graded=[absent]).check(CORPUS)


def test_it_survives_pickle():
    plugin = plugin_class("theirs", "nowhere:order", "theirs-1")()
    plan = Plan([*METHODS, "context(w=0.1)", plugin], train=CORPUS)
    copy = pickle.loads(pickle.dumps(plan))
    assert vars(copy) == vars(plan) and copy.graded is None
    assert [orderer.name for orderer in copy.design(CORPUS).orderers] == plan.names
