"""Ji and Nie's label propagation, hard clusters and order."""

import numpy as np
import pytest

from sentorder.errors import CannotOrder, InputError
from sentorder.orderers.adjacency.cluster_adjacency import (
    ClusterAdjacency,
    edge_weights,
    hard_clusters,
    propagate,
    transitions,
)
from sentorder.orderers.adjacency.source_classes import MOST_SOURCES, NO_CLASS, cosine_distances
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import unit_vectors
from tests.builders import document, extract, random_topic


def test_a_case_worked_by_hand():
    # Each word is a cluster of 3, and f(null) = 3. In a window of 2, null-storm is 2² / (3·3),
    # storm-flood 3² / (3·3) and flood-rescue 3² / (3·3); C's reversed order counts all the same.
    documents = [
        document("A", None, "Storm.", "Flood.", "Rescue."),
        document("B", None, "Storm.", "Flood.", "Rescue."),
        document("C", None, "Rescue.", "Flood.", "Storm."),
    ]
    ordering = ClusterAdjacency(window=2).order(Analysis(extract(documents, "C0", "C1", "C2")))
    assert ordering.ids == ("C2", "C1", "C0")
    assert [s.values["adjacency"] for s in ordering.steps] == pytest.approx([4 / 9, 1, 1])
    assert {s.values["source sentences in its cluster"] for s in ordering.steps} == {3}


def test_formula_2_is_where_the_loop_of_figure_1_settles():
    distances = cosine_distances(Analysis(random_topic(1, 3)).vectors("tfidf"))
    scale = (distances[0, 1] + distances[0, 2] + distances[1, 2]) / 3
    weights = np.exp(-(distances**2) / scale**2) * (1 - np.eye(len(distances)))
    by_column = np.array([column / sum(column) for column in weights.T]).T
    moves = np.array([row / sum(row) for row in by_column])
    labels = np.eye(len(moves), 3)
    for _ in range(500):
        labels = moves @ labels
        labels[:3] = np.eye(3)
    assert propagate(transitions(edge_weights(distances, 3)), 3) == pytest.approx(labels[3:])


def test_a_cluster_ends_at_the_first_sentence_that_prefers_another():
    memberships = np.array(
        [
            [0.80, 0.10, 0.10],
            [0.45, 0.50, 0.05],  # second in cluster 0's list, which it ends
            [0.40, 0.30, 0.30],  # so this one is lost, though it prefers cluster 0
            [0.10, 0.20, 0.70],
            [1 / 3, 1 / 3, 1 / 3],
        ]
    )
    labels = hard_clusters(memberships, np.random.default_rng(0))
    assert labels.tolist() == [0, 1, NO_CLASS, 2, NO_CLASS]


def test_a_sentence_tied_between_clusters_is_drawn():
    tied = np.array([[0.4, 0.4, 0.2]])
    assert {hard_clusters(tied, np.random.default_rng(seed))[0] for seed in range(12)} == {0, 1}


def test_a_large_table_is_filled_in_blocks():
    kinds = np.arange(700) % 7
    distances = cosine_distances(unit_vectors([[str(kind)] for kind in kinds], "binary"))
    assert np.array_equal(distances, kinds[:, None] != kinds)


def test_too_many_sources_and_too_small_a_window_are_refused():
    huge = extract([document("A", None, *["Rain."] * (MOST_SOURCES + 1))], "A0", "A1")
    with pytest.raises(CannotOrder, match="it needs at most 8,000 source sentences"):
        ClusterAdjacency().order(Analysis(huge))
    with pytest.raises(InputError, match="window"):
        ClusterAdjacency(window=1)
