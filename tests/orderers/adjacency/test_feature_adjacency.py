"""Feature adjacency, and the formula that it shares with cluster adjacency."""

from itertools import combinations

import numpy as np
import pytest
from scipy import sparse

from sentorder.errors import InputError
from sentorder.orderers.adjacency.counts import adjacency
from sentorder.orderers.adjacency.feature_adjacency import FeatureAdjacency, sentence_adjacency
from sentorder.text.analysis import Analysis, Place
from tests.builders import bare, document, extract, numbered

DOCUMENTS = [
    document("A", None, "Storm.", "Flood.", "Rescue."),
    document("B", None, "Storm.", "Rescue.", "Flood.", "Storm."),
]


def test_a_case_worked_by_hand():
    # In a window of 2: f(null) = 2, f(storm) = 3, f(flood) = f(rescue) = 2.
    # null-storm is 2² / (2·3); storm-flood, once each way, 2² / (3·2) against storm-rescue's
    # 1² / (3·2); flood-rescue is 2² / (2·2).
    ordering = FeatureAdjacency(window=2).order(Analysis(extract(DOCUMENTS, "A2", "A1", "B3")))
    assert ordering.ids == ("B3", "A1", "A2")
    assert [s.values["adjacency"] for s in ordering.steps] == pytest.approx([2 / 3, 2 / 3, 1])


def test_it_goes_on_from_a_given_sentence():
    analysis, numbers = numbered(extract(DOCUMENTS, "A0", "A1", "A2"))
    ordering = FeatureAdjacency(window=2).order(analysis, first=numbers("A2")[0])
    assert ordering.ids == ("A2", "A1", "A0")


@pytest.mark.parametrize(("top_pairs", "expected"), [(1, 8), (2, 6), (9, 3.5)])
def test_only_the_top_pairs_count(top_pairs, expected):
    assert sentence_adjacency(np.array([[0, 8], [4, 2]]), top_pairs) == expected


@pytest.mark.parametrize("window", [2, 3, 4, 10**9])
def test_formula_4_against_plain_loops(window):
    rng = np.random.default_rng(0)
    documents = [rng.random((length, 5)) < 0.4 for length in (6, 1, 3)]
    alone, together = np.zeros(6), np.zeros((6, 6))
    for rows in documents:
        text = [[5], *map(np.flatnonzero, rows)]
        for words in text:
            alone[words] += 1
        for i, j in combinations(range(len(text)), 2):
            for a in text[i] if j - i < window else ():
                for b in text[j]:
                    together[a, b] += 1
                    together[b, a] += 1
    places = [Place(n, line) for n, rows in enumerate(documents) for line in range(len(rows))]
    table = adjacency(sparse.csr_array(np.vstack(documents), dtype=float), places, window)
    assert table.toarray() == pytest.approx(together**2 / np.outer(alone, alone))


def test_without_evidence_the_order_is_drawn_and_says_so():
    analysis = Analysis(bare("Storm.", "Cats purr.", "Dogs bark.", documents=DOCUMENTS))
    orderings = [FeatureAdjacency().order(analysis, seed) for seed in range(12)]
    assert {o.ids for o in orderings} == {("s1", "s2", "s3"), ("s1", "s3", "s2")}
    assert orderings[0].steps[1].reason.startswith("No unplaced sentence")


@pytest.mark.parametrize("setting", [{"window": 1}, {"top_pairs": 0}])
def test_senseless_settings_are_refused(setting):
    with pytest.raises(InputError, match=next(iter(setting))):
        FeatureAdjacency(**setting)
