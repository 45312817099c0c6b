import math
import random
from datetime import datetime

import numpy as np
import pytest

from benchmarks.literal import LiteralCriteria, rescoring_every_pair, training_rows
from sentorder.orderers.bottom_up.agglomerative import Agglomerative, shipped_weights
from sentorder.orderers.bottom_up.search import bottom_up, final_order
from sentorder.orderers.shared.criteria import Criteria
from sentorder.text.analysis import Analysis
from tests.builders import document, extract, numbered, random_topic


def chronology(first, second, pair="A0 B0", **options):
    documents = [document("A", first, "One.", "Two."), document("B", second, "Three.")]
    analysis, at = numbered(extract(documents, "A0", "A1", "B0"))
    a, b = at(pair)
    return Criteria(analysis, **options).table([((a,), (b,))])[0, 0]


def moment(text):
    return datetime.fromisoformat(f"2031-03-02T{text}")


@pytest.mark.parametrize(
    ("first", "second", "value"),
    [
        ("2031-03-02", "2031-03-03", 1),
        ("2031-03-03", "2031-03-02", 0),
        ("2031-03-02", "2031-03-02", 0.5),
        ("2031-03-02", None, 0.5),
        (moment("09:00"), moment("10:00"), 1),
        (moment("09:00"), "2031-03-02", 0.5),
        (moment("09:00"), "2031-03-01", 0),
        (moment("12:00+09:00"), moment("08:00+00:00"), 1),
        (moment("12:00+09:00"), moment("08:00"), 0),
    ],
)
def test_formula_8_between_documents(first, second, value):
    assert chronology(first, second) == value


def test_formula_8_within_a_document_needs_no_date():
    assert [chronology(None, None, pair) for pair in ("A0 A1", "A1 A0")] == [1, 0]


def test_day_distance_is_relative_to_the_longest():
    days = {"A": "2031-03-01", "B": "2031-03-02", "C": "2031-03-05"}
    topic = extract([document(n, day, f"{n}.") for n, day in days.items()], "A0", "B0", "C0")
    analysis, at = numbered(topic)
    criteria = Criteria(analysis, day_distance=True)
    pairs = [("A0", "B0"), ("A0", "C0"), ("C0", "B0")]
    assert criteria.table([(at(a), at(b)) for a, b in pairs])[:, 0].tolist() == [0.625, 1, 0.125]


def test_the_cases_of_table_4_that_follow_from_the_formulas():
    lines = ["Jet retired.", "Fleet grew.", "Prototype flew.", "Hours counted.", "Museum waits."]
    analysis, at = numbered(extract([document("A", "2031-12-09", *lines)], "A0", "A2", "A4"))
    first_step, second_step = Criteria(analysis).table(
        [(at("A0"), at("A4")), (at("A0 A4"), at("A2"))]
    )
    assert first_step.tolist() == [1, 0, 1, 1]
    # A4 ends its article, so it adds 0 to the mean of formula 11.
    assert second_step.tolist() == [0, 0, 1, 0.5]


def test_word_counts_weigh_a_repeated_word():
    analysis, at = numbered(
        extract([document("A", None, "Rain, rain, wind.", "Rain.")], "A0", "A1")
    )
    values = [
        Criteria(analysis, word_counts=on).table([(at("A0"), at("A1"))])[0, 1]
        for on in (False, True)
    ]
    assert values == pytest.approx([1 / math.sqrt(2), 2 / math.sqrt(5)])


def test_formulas_8_to_11_agree_with_plain_loops_on_every_training_pair():
    for seed in range(12):
        analysis = Analysis(random_topic(seed, 2 + seed % 7))
        order = tuple(random.Random(seed).sample(range(len(analysis)), len(analysis)))
        rows = Agglomerative().features(analysis, order, 0)
        np.testing.assert_allclose(rows, training_rows(analysis, order), atol=1e-11)


def test_algorithm_1_on_figure_2():
    a, b, c, d = range(4)
    known = {((b,), (a,)): 0.9, ((c,), (d,)): 0.8, ((b, a), (c, d)): 0.7}

    def strength(pairs):
        return np.array([known.get(pair, 0.1) for pair in pairs])

    merges = bottom_up(4, strength, np.random.default_rng(0))
    assert [(merge.before, merge.after) for merge in merges] == list(known)
    assert final_order(merges) == (b, a, c, d)


def test_algorithm_1_equals_rescoring_every_pair_even_among_ties():
    def strength(pairs):
        return np.array([random.Random(str(pair)).randrange(5) / 4 for pair in pairs])

    for size in range(2, 14):
        ours, theirs = np.random.default_rng(size), np.random.default_rng(size)
        merges = bottom_up(size, strength, ours)
        assert final_order(merges) == rescoring_every_pair(size, strength, theirs)


def test_the_method_equals_its_literal_form():
    analysis, weights = Analysis(random_topic(0, 12)), shipped_weights()[0]
    table = LiteralCriteria(analysis).table
    ours, theirs = np.random.default_rng(0), np.random.default_rng(0)
    order = rescoring_every_pair(12, lambda p: weights.machine.posterior(table(p)), theirs)
    assert Agglomerative().arrange(analysis, ours).order == order
