from itertools import combinations

import numpy as np
import pytest

from sentorder.errors import CannotOrder, InputError
from sentorder.experiment.design import Design
from sentorder.experiment.run import run_methods
from sentorder.orderers.base import Example
from sentorder.orderers.preferences.experts import EXPERTS, Experts, Panel, hedge
from sentorder.orderers.preferences.word_transitions import transitions
from sentorder.text.analysis import Analysis
from tests.builders import bare, corpus_of, document, extract, numbered, random_topic

# B0 is the earlier and the more like A0; C1 is what followed A0, and A0 is what preceded C1.
TOPIC = extract(
    [
        document("A", "2031-03-01", "Storm river.", "Bridge tunnel."),
        document("B", "2031-03-02", "Storm museum."),
        document("C", "2031-03-03", "River farm.", "Bridge crew."),
    ],
    "A0", "B0", "C1",
)  # fmt: skip


def test_succession_and_precedence_outvote_chronology_and_topic():
    ordering = Experts().order(Analysis(TOPIC))
    assert ordering.ids == ("A0", "C1", "B0")
    first, second, _ = (step.values for step in ordering.steps)
    total = 0.984937  # of Table 1
    assert first["chronology"] == pytest.approx(2 * 0.327947 / total)
    assert first["topic"] == first["precedence"] == first["succession"] == 0
    lead = (0.444102 + 0.196562 - 0.327947 - 0.016287) / total
    assert second["lead"] == pytest.approx(lead, abs=0.00004)  # probability's whole weight
    assert second["lead"] == pytest.approx(sum(second[expert] for expert in EXPERTS))
    assert "published weights" in ordering.notes[0]


def test_it_goes_on_from_a_given_sentence():
    analysis, numbers = numbered(TOPIC)
    assert Experts().order(analysis, first=numbers("B0")[0]).ids == ("B0", "A0", "C1")


def test_the_losses_of_formula_15():
    analysis, numbers = numbered(TOPIC)
    # The two pairs that start with A0 have an empty Q and cost the last three experts 0.5 each.
    # The pair (C1, B0) costs chronology and topic 1.
    chronology, probability, *rest = Experts().features(analysis, numbers("A0 C1 B0"), 0)
    assert [chronology, *rest] == pytest.approx([1 / 3, 2 / 3, 1 / 3, 1 / 3])
    assert probability == pytest.approx(0.5, abs=0.05)


def literal_preferences(analysis, u, v, placed):
    """Formulas 3 and 8 to 14, for sentences from documents of different days."""
    words, places, model = analysis.words, analysis.places, transitions(analysis)

    def best(these, those):
        pairs = [(set(a), set(b)) for a in these for b in those]
        return max((len(a & b) / (len(a) * len(b)) ** 0.5 for a, b in pairs), default=0)

    def context(n, side):
        return [
            bag
            for place, bag in zip(analysis.source_places, analysis.source_words, strict=True)
            if place.document == places[n].document and side * (place.line - places[n].line) > 0
        ]

    def prefer(value):
        return 0.5 if not placed or value(u) == value(v) else float(value(u) > value(v))

    likely = model.following[placed[-1]] if placed else model.alone
    said = [words[q] for q in placed]
    return [
        float(places[u] < places[v]),
        (1 + likely[u] - likely[v]) / 2,
        prefer(lambda n: best([words[n]], said)),
        prefer(lambda n: best(context(n, -1), said)),
        prefer(lambda n: best([words[n]], context(placed[-1], 1))),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_the_preferences_and_losses_are_those_of_plain_loops(seed):
    analysis = Analysis(random_topic(seed))
    order = tuple(np.random.default_rng(seed).permutation(6).tolist())
    rows = []
    for i, j in combinations(range(6), 2):
        rows.append(literal_preferences(analysis, order[i], order[j], order[:i]))
        table = Panel(analysis).preferences(order[:i], order[i:])
        assert table[:, 0, j - i] == pytest.approx(rows[-1])
        assert table[:, j - i, 0] == pytest.approx(1 - np.array(rows[-1]))
    assert Experts().features(analysis, order, 0) == pytest.approx(1 - np.mean(rows, axis=0))


def test_hedge_is_formula_16_round_by_round():
    rounds = np.random.default_rng(0).random((20, 5))
    weights = np.full(5, 0.2)
    for loss in rounds:
        weights = weights * 0.5**loss / (weights * 0.5**loss).sum()
    assert hedge(rounds, 0.5) == pytest.approx(weights)
    assert hedge(np.tile([0.5, 0.5, 1, 1, 1], (10_000, 1)), 0.5).tolist() == [0.5, 0.5, 0, 0, 0]


def test_training_makes_a_copy_that_follows_the_better_expert():
    method = Experts()
    trained = method.trained([Example(np.array([0.0, 1, 1, 1, 1]), 0)] * 2, seed=0)
    assert trained.weights == pytest.approx((4 / 8, 1 / 8, 1 / 8, 1 / 8, 1 / 8))
    assert method.weights is None
    assert trained.settings == {"hedge_beta": 0.5}
    ordering = trained.order(Analysis(TOPIC))
    assert ordering.ids == ("A0", "B0", "C1")
    assert not any("published" in note for note in ordering.notes)


def test_it_learns_chronology_in_folds():
    corpus = corpus_of([random_topic(seed) for seed in range(12)])
    assert all(list(o.order) == sorted(o.order) for o in run_methods(Design(corpus, [Experts()])))


def test_a_topic_without_sources_teaches_nothing():
    with pytest.raises(CannotOrder, match="needs source documents"):
        Experts().features(Analysis(bare("Rain.", "Roads.")), (0, 1), 0)


@pytest.mark.parametrize("value", [0, 1.1, float("nan")])
def test_a_senseless_rate_is_refused(value):
    with pytest.raises(InputError, match="hedge_beta"):
        Experts(hedge_beta=value)
