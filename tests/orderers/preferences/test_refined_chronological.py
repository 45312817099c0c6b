from itertools import pairwise, permutations

import numpy as np
import pytest

from sentorder.errors import InputError
from sentorder.orderers.preferences.refined_chronological import (
    Distances,
    RefinedChronological,
    precedence_distances,
    refine,
    shortest_chain,
)
from sentorder.text.analysis import Analysis
from tests.builders import document, extract, numbered

UNCLUSTERED = RefinedChronological(cluster_documents=False)

# The shape of Figure 3: what precedes B1 is said by C0, which came out later.
FIGURE_3 = extract(
    [
        document("A", "2031-03-01", "Storm river."),
        document("B", "2031-03-02", "Bridge tunnel.", "Crew wagon."),
        document("C", "2031-03-03", "Bridge tunnel mayor vote."),
    ],
    "A0", "B1", "C0",
)  # fmt: skip


def test_figure_3_moves_the_background_up():
    ordering = UNCLUSTERED.order(Analysis(FIGURE_3))
    assert ordering.ids == ("A0", "C0", "B1")
    # Two shared words, between vectors of two and four: 1 - 2 / sqrt(8). C0 is a lead, at 0.
    assert ordering.steps[1].values["length of the chain"] == pytest.approx(1 - 2 / 8**0.5)
    assert ordering.steps[1].values["length without the chain"] == 1
    assert "moved up" in ordering.steps[1].reason


def test_a_chain_stays_inside_its_cluster():
    # B and C share two of four words each, so they are at a distance of 0.5.
    analysis = Analysis(FIGURE_3)
    assert RefinedChronological(cluster_distance=0.5).order(analysis).ids == ("A0", "B1", "C0")
    assert RefinedChronological(cluster_distance=0.51).order(analysis).ids == ("A0", "C0", "B1")


def test_a_lead_sentence_is_at_no_distance():
    analysis, numbers = numbered(FIGURE_3)
    assert not precedence_distances(analysis).to[list(numbers("A0 C0"))].any()


def test_figure_4():
    a, b, c, d, e, f = range(6)
    to = np.ones((6, 6))
    to[[a, b, e]] = 0
    to[c, [a, b, e]] = 0.7, 0.7, 0.2
    to[d, [c, f]] = 0.4, 0.8
    distances = Distances(to, np.array([0.0, 0, 1, 1, 0, 1]))
    assert [number for number, _, _ in refine(distances, [], range(6))] == [a, b, e, c, d, f]


@pytest.mark.parametrize("seed", range(10))
def test_the_chain_is_the_shortest_of_all(seed):
    distances = Distances(np.random.default_rng(seed).random((6, 6)) ** 2, np.ones(6))

    def length(path):
        return sum(distances.to[step] for step in pairwise([*path, 5]))

    paths = [[0, *rest] for n in range(5) for rest in permutations(range(1, 5), n)]
    best = min(paths, key=length)
    assert shortest_chain(distances, [5], range(5)) == (best[::-1], pytest.approx(length(best)))


CLUSTERED = extract(
    [
        document("A", "2031-03-01", "Storm river flood bridge."),
        document("B", "2031-03-02", "Museum castle."),
        document("C", "2031-03-03", "Storm river flood crew."),
    ],
    "A0", "B0", "C0",
)  # fmt: skip


def test_a_cluster_s_documents_stay_together():
    # A and C are at 1 - 3/4, under 0.3.
    assert RefinedChronological().order(Analysis(CLUSTERED)).ids == ("A0", "C0", "B0")
    assert UNCLUSTERED.order(Analysis(CLUSTERED)).ids == ("A0", "B0", "C0")


def test_it_goes_on_in_the_cluster_of_a_given_sentence():
    analysis, numbers = numbered(CLUSTERED)
    ordering = RefinedChronological().order(analysis, first=numbers("C0")[0])
    assert ordering.ids == ("C0", "A0", "B0")
    assert ordering.steps[0].reason == "Given."


@pytest.mark.parametrize("seed", range(5))
def test_on_one_day_the_more_connected_sentence_goes_first_and_the_undated_last(seed):
    documents = [
        document("A", "2031-03-01", "Storm river."),
        document("B", "2031-03-02", "Museum castle."),
        document("C", "2031-03-02", "River crew."),
        document("D", None, "Storm river rose."),
    ]
    ordering = UNCLUSTERED.order(Analysis(extract(documents, "A0", "B0", "C0", "D0")), seed)
    assert ordering.ids == ("A0", "C0", "B0", "D0")
    assert ordering.notes == ("Documents without a date count as later than all that have one.",)


@pytest.mark.parametrize("value", [-0.1, 1.1, float("nan")])
def test_a_senseless_distance_is_refused(value):
    with pytest.raises(InputError, match="cluster_distance"):
        RefinedChronological(cluster_distance=value)
