"""Ji and Pulman's random walk and historical ordering."""

import math

import numpy as np
import pytest
from scipy.spatial.distance import jensenshannon

from sentorder.errors import CannotOrder, InputError
from sentorder.orderers.adjacency.manifold import (
    START,
    Manifold,
    after_history,
    class_graph,
    top_members,
)
from sentorder.orderers.adjacency.random_walk import (
    EM_ROUNDS,
    connecting_distance,
    jensen_shannon,
    margin,
    one_step,
    walks,
)
from sentorder.orderers.adjacency.source_classes import NO_CLASS
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import unit_vectors
from tests.builders import document, extract, random_topic

FIGURE_4 = ["231", "231", "321", "321", "32", "23", "12323232"]


def test_figure_4_gives_the_graph_of_figure_6():
    labels = np.array([int(c) - 1 for text in FIGURE_4 for c in text])
    documents = np.repeat(range(7), [len(text) for text in FIGURE_4])
    follows = class_graph(labels, documents, 3)
    assert follows[START].tolist() == [1, 3, 3]
    assert follows[:START].tolist() == [[0, 1, 0], [2, 0, 6], [2, 6, 0]]
    assert after_history(follows, [1])[[0, 2]].tolist() == [3, 9]


def test_figure_4_gives_the_papers_two_orders():
    words = {"1": "Aid.", "2": "Storm.", "3": "Flood."}
    documents = [
        document(name, None, *map(words.get, text))
        for name, text in zip("ABCDEFG", FIGURE_4, strict=True)
    ]
    analysis = Analysis(extract(documents, "G0", "G1", "G2"))
    orderings = [Manifold().order(analysis, seed) for seed in range(8)]
    assert {o.ids for o in orderings} == {("G1", "G2", "G0"), ("G2", "G1", "G0")}
    counts = [s.values["times it opens or follows the placed"] for s in orderings[0].steps]
    assert counts == [3, 9, 5]


def test_sentences_without_a_class_are_passed_over():
    follows = class_graph(np.array([NO_CLASS, 0, NO_CLASS, 1, 1]), np.array([0, 0, 0, 0, 1]), 2)
    assert follows.tolist() == [[0, 1], [0, 0], [1, 1]]


def test_the_divergence_is_scipys():
    counts = unit_vectors(["aab", "abc", "cd", "e", "aab"], "counts")
    rows = counts.toarray()
    expected = [[jensenshannon(p, q, base=2) ** 2 for q in rows] for p in rows]
    assert jensen_shannon(counts) == pytest.approx(np.array(expected))


def test_edges_are_added_until_all_but_strangers_are_connected():
    distances = np.array([[0, 0.3, 0.9, 1], [0.3, 0, 0.6, 1], [0.9, 0.6, 0, 1], [1, 1, 1, 0]])
    assert connecting_distance(distances) == 0.6
    step = one_step(distances, 0.6)
    near = math.exp(-0.3 / 0.6)
    assert step[0] == pytest.approx(np.array([1, near, 0, 0]) / (1 + near))
    assert step[3].tolist() == [0, 0, 0, 1]


def test_formulas_3_5_and_6_against_plain_loops():
    step = one_step(jensen_shannon(Analysis(random_topic(2, 3)).vectors("counts")), 0.6)
    everyone = range(len(step))
    for length, found in walks(step, 3, range(6, 10, 3)):
        walk = np.linalg.matrix_power(step, length)
        label = np.full((len(step), 3), 1 / 3)
        for _ in range(EM_ROUNDS):
            totals = [sum(label[i, k] * walk[i, k] for i in everyone) for k in range(3)]
            start = [[label[i, k] * walk[i, k] / totals[k] for k in range(3)] for i in everyone]
            label = np.array([[share / sum(row) for share in row] for row in start])
        expected = [
            sum(label[j] * walk[j, i] for j in everyone) / sum(walk[:, i]) for i in everyone
        ]
        assert found == pytest.approx(np.array(expected))


def test_a_class_keeps_its_top_share_and_formula_8_scores_it():
    first = np.array([0.6, 0.9, 0.7, 0.8, 0.55, 0.3, 0.5])
    memberships = np.column_stack([first, 1 - first])
    labels = top_members(memberships, 0.4, np.zeros((7, 2)))
    assert labels.tolist() == [NO_CLASS, 0, NO_CLASS, 0, NO_CLASS, 1, NO_CLASS]
    assert margin(memberships[labels != NO_CLASS]) == pytest.approx((0.8 + 0.6 + 0.4) / 3)


@pytest.mark.parametrize(
    "setting",
    [{"delta": 0}, {"delta": math.nan}, {"class_share": 0}, {"class_share": 1.1},
     {"shortest_walk": 0}, {"longest_walk": 2}],
)  # fmt: skip
def test_senseless_settings_are_refused(setting):
    with pytest.raises(InputError, match=next(iter(setting))):
        Manifold(**setting)


def test_walks_that_would_take_minutes_are_refused_unless_they_are_shortened():
    source = document("A", None, *["Rain."] * 7900)
    analysis = Analysis(extract([source], *(f"A{n}" for n in range(500))))
    with pytest.raises(CannotOrder, match="at most 1,197 source sentences for 500 to order"):
        Manifold().order(analysis)
    assert Manifold(longest_walk=4).check(analysis) == []
