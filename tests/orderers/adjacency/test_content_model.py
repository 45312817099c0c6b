"""Barzilay and Lee's content model, against its formulas written out."""

import math
from collections import Counter
from itertools import pairwise, permutations, product

import numpy as np
import pytest

from sentorder.errors import InputError
from sentorder.orderers.adjacency.content_hmm import (
    EDGE,
    count_bigrams,
    initial_states,
    log_emissions,
    transitions,
    viterbi,
)
from sentorder.orderers.adjacency.content_model import ContentModel, likeliest_order
from sentorder.text.analysis import Analysis
from tests.builders import bare, document, extract, numbered

REPORTS = [
    document(name, None, f"Storm hit {town}.", f"Rivers flooded {town}.", f"Crews cleared {town}.")
    for name, town in zip("ABCD", ["Alton", "Brill", "Corby", "Deal"], strict=True)
]


def random_model(seed, sentences, states=3):
    rng = np.random.default_rng(seed)
    return np.log(rng.random((sentences, states)) ** 4), rng.dirichlet(
        [1] * (states + 1), states + 1
    )


def path_probability(path, emissions, moves):
    moved = math.prod(moves[a, b] for a, b in pairwise([EDGE, *path, EDGE]))
    return moved * math.exp(sum(row[state] for row, state in zip(emissions, path, strict=True)))


def test_a_case_worked_by_hand():
    # Three clusters, the catch-all and the dummy state make m = 5. All four documents take the
    # same path, so each of its moves has (4 + 0.5) / (4 + 0.5·5).
    ordering = ContentModel(state_smoothing=0.5).order(Analysis(extract(REPORTS, "A2", "B1", "C0")))
    assert ordering.ids == ("C0", "B1", "A2")
    for step in ordering.steps:
        assert step.values["chance of moving to its state"] == pytest.approx(4.5 / 6.5)
        assert "a state of 4 source sentences" in step.reason


def test_it_goes_on_from_a_given_sentence():
    analysis, numbers = numbered(extract(REPORTS, "A2", "B1", "C0"))
    ordering = ContentModel().order(analysis, first=numbers("A2")[0])
    assert ordering.ids == ("A2", "C0", "B1")
    assert ordering.steps[0].reason == "Given."


def test_small_clusters_join_the_catch_all_and_numbers_are_alike():
    sentences = [text.split() for text in ("12 die", "300 die", "rain fall", "road shut")]
    labels, states = initial_states(sentences, 3, 2, np.random.default_rng(0))
    assert (labels.tolist(), states) == ([0, 0, 1, 1], 2)


def test_a_document_counts_once_in_a_transition():
    moves = transitions([np.array([0, 1, 0, 1]), np.array([0, 0])], 2, 1)
    # D(0) = 2 with D(0, 0) = D(0, 1) = D(0, end) = 1; D(1) = 1 with D(1, 0) = D(1, end) = 1.
    expected = [[2 / 5, 2 / 5, 2 / 5], [2 / 4, 1 / 4, 2 / 4], [3 / 5, 1 / 5, 1 / 5]]
    assert moves == pytest.approx(np.array(expected))


@pytest.mark.parametrize("delta", [1e-7, 0.5])
def test_emissions_against_plain_loops(delta):
    sentences, labels = ["abc", "abd", "cda", "dd", "e", "", "bae"], [0, 0, 1, 1, 2, 0]
    vocabulary = ["", *"abcde"]
    counts = [Counter(), Counter(), Counter()]
    for words, label in zip(sentences, labels, strict=False):
        counts[label].update(pairwise(["", *words]))

    def chance(state, a, b):
        if state == 2:
            left = {u: 1 - max(chance(0, a, u), chance(1, a, u)) for u in vocabulary}
            return left[b] / sum(left.values())
        seen = sum(counts[state][a, u] for u in vocabulary)
        return (counts[state][a, b] + delta) / (seen + delta * len(vocabulary))

    expected = [
        [
            sum(math.log(chance(state, *pair)) for pair in pairwise(["", *words]))
            for state in range(3)
        ]
        for words in sentences
    ]
    found = log_emissions(count_bigrams(sentences), np.array(labels), 3, delta)
    assert found == pytest.approx(np.array(expected), abs=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_decoding_and_search_against_trying_everything(seed):
    emissions, moves = random_model(seed, 4)
    paths = list(product(range(3), repeat=4))
    path = max(paths, key=lambda path: path_probability(path, emissions, moves))
    assert tuple(viterbi(emissions, np.log(moves))) == path
    order = max(
        map(list, permutations(range(4))),
        key=lambda order: sum(path_probability(path, emissions[order], moves) for path in paths),
    )
    assert likeliest_order(emissions, moves, (), 24, np.random.default_rng(0)) == (order, False)


def test_a_narrow_beam_follows_a_clear_chain():
    moves = 0.001 + np.roll(np.eye(13), 1, axis=1)
    states = np.random.default_rng(0).permutation(12)
    order, _ = likeliest_order(50.0 * np.eye(12)[states], moves, (), 5, np.random.default_rng(0))
    assert states[order].tolist() == list(range(12))


def test_without_clusters_the_order_is_drawn_and_says_so():
    analysis = Analysis(bare("Storm.", "Rivers.", "Crews.", documents=REPORTS[:1]))
    orderings = [ContentModel().order(analysis, seed) for seed in range(30)]
    assert len({o.ids for o in orderings}) == 6
    assert "no cluster" in orderings[0].notes[0]


@pytest.mark.parametrize(
    "setting",
    [{"clusters": 0}, {"smallest_cluster": 0}, {"word_smoothing": 0}, {"rounds": -1},
     {"state_smoothing": math.nan}, {"beam": 0}],
)  # fmt: skip
def test_senseless_settings_are_refused(setting):
    with pytest.raises(InputError, match=next(iter(setting))):
        ContentModel(**setting)
