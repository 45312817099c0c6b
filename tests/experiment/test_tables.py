from dataclasses import replace

import pytest

import sentorder
from sentorder.errors import InputError
from sentorder.experiment import trials
from sentorder.experiment.design import Design
from sentorder.experiment.run import run_methods
from sentorder.experiment.scores import Case, summarise
from sentorder.experiment.tables import TABLES
from sentorder.jobs import unwatched
from sentorder.measures.scoring import Scorer
from sentorder.orderers import make_orderers
from sentorder.table import Table
from tests.builders import bare, corpus_of, random_topic

# Against abcde: right throughout; right for two; right for one; wrong from the start.
ORDERS = ["abcde", "abdce", "aedcb", "eabcd", "cebad"]


def row(name, orders=ORDERS, references=("abcde",), combine="any"):
    cases = [
        Case(bare(id=f"t{n}"), n, tuple(o), list(map(tuple, references)))
        for n, o in enumerate(orders)
    ]
    cells = TABLES[name]([summarise("mine", cases, Scorer(combine))], combine).means["mine"]
    return {column: (found.mean, found.count) for column, found in cells.items()}


def test_next_sentence_accuracy_counts_only_right_beginnings():
    assert list(row("next").values()) == [(pytest.approx(2 / 3), 3), (0.5, 2)]
    assert list(row("next", ["ab"], ["ab"]).values()) == [(None, 0), (None, 0)]


def test_first_sentences_and_positive_and_negative_orderings():
    # tau is 1, 0.8, -0.2, 0.2 and -0.2.
    assert list(row("openings").values()) == [(0.6, 5), (0.6, 5), (0.4, 5)]


def test_with_two_references_positive_means_above_chance():
    # tau is 0.2, and a random order gets 0.4.
    assert row("openings", ["acebd"], ["abcde", "bcdea"])["Positive"] == (0, 1)
    assert row("openings", ["acebd"], ["abcde", "bcdea"], "mean")["First sentence right"] == (
        0.5,
        1,
    )


def test_the_curve_of_runs_ends_with_the_topics():
    found = row("runs", ["abcde", "eabcd"])
    assert [found[f"P{n}"][0] for n in range(2, 7)] == pytest.approx(
        [7 / 8, 5 / 6, 3 / 4, 1 / 2, None]
    )


def test_the_ablation_shows_which_criterion_the_references_follow():
    corpus = corpus_of([random_topic(seed, 2) for seed in range(40)])
    table = trials.ablation(Design(corpus, [], folds=3), unwatched)
    changes = {name: cells["Change in τ"].mean for name, cells in table.means.items()}
    assert changes.pop("without chronology") < -0.3
    assert set(changes.values()) == {0}
    assert Table.from_json(table.to_json()) == table


def test_a_given_first_sentence_lifts_a_random_order():
    corpus = corpus_of([random_topic(seed, 2) for seed in range(20)])
    table = trials.first_given(Design(corpus, make_orderers(["random", "context"])), unwatched)
    assert [cells["τ, first sentence given"].mean for cells in table.means.values()] == [1, 1]
    assert table.means["random"]["τ"].mean < 1
    assert trials.was_run_on(table, corpus)


def test_the_grid_is_run_on_the_development_data():
    development = corpus_of([random_topic(1, 10)])
    design = Design(corpus_of([random_topic(0)]), [], train=development)
    table = trials.grid(design, unwatched)
    (topic,) = development.topics
    for theta, w in ((0.2, 0.9), (0.4, 0.2)):
        ids = sentorder.order(topic, "context", theta=theta, w=w).ids
        expected = sentorder.kendall_tau(ids, sorted(ids))
        assert table.means[f"w = {w}"][f"θ = {theta}"].mean == pytest.approx(expected)
    assert (trials.was_run_on(table, design.corpus), trials.was_run_on(table, development)) == (
        True,
        False,
    )
    assert "other topics only" in trials.grid(replace(design, train=None), unwatched).notes[0]


def test_development_data_is_never_the_test_data():
    tested = corpus_of([random_topic(0)])
    design = Design(tested, [], train=corpus_of([random_topic(0, 4, id="twin"), random_topic(1)]))
    assert trials.grid(design, unwatched).means["w = 0.6"]["θ = 0.3"].count == 1
    with pytest.raises(InputError, match="needs development data"):
        trials.check_trial("grid", replace(design, train=tested))


def test_too_few_references_refuse_the_ablation_and_show_in_a_signature():
    design = Design(corpus_of([random_topic(n) for n in range(5)]), make_orderers(["experts"]))
    with pytest.raises(InputError, match="this split leaves 4"):
        trials.check_trial("ablation", design)
    assert design.signature(run_methods(design, unwatched)).endswith("|built-in-weights:experts=5")


def test_being_told_its_own_first_sentence_changes_no_order():
    corpus = corpus_of([random_topic(seed) for seed in range(20)])
    outcomes = run_methods(
        Design(corpus, make_orderers(["content-model"])), unwatched, first_given=True
    )
    agreed = [outcome for outcome in outcomes if outcome.order[0] in outcome.started]
    assert agreed
    assert all(outcome.started[outcome.order[0]] == outcome.order for outcome in agreed)
