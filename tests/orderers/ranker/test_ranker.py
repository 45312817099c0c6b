import json
import re
from dataclasses import replace
from datetime import date
from importlib.resources import files
from itertools import pairwise, permutations

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import logsumexp
from sklearn.linear_model import LogisticRegression

import sentorder
from sentorder.demo import demo_corpus
from sentorder.errors import InputError
from sentorder.experiment.design import Design
from sentorder.experiment.run import run_methods
from sentorder.experiment.weights import train_ranker_weights
from sentorder.jobs import unwatched
from sentorder.orderers import make_orderers
from sentorder.orderers.ranker.evidence import Evidence, evidence_in, reduced_to, signals_of
from sentorder.orderers.ranker.fitting import fit_choices, fit_logistic
from sentorder.orderers.ranker.mentioned_dates import mentioned_date
from sentorder.orderers.ranker.search import Scores, best_order, exact, local_search
from sentorder.orderers.ranker.shipped import shipped, shipped_from_json
from sentorder.text.analysis import Analysis
from sentorder.topic import Corpus, Sentence
from tests.builders import bare, corpus_of, document, extract, numbered, random_topic

NEWS = next(topic for topic in demo_corpus().topics if topic.id == "ferry-grounding")


def random_scores(seed, size):
    rng = np.random.default_rng(seed)
    return Scores(rng.random((size, size)), 3 * rng.random((size, size)), *rng.random((2, size)))


@pytest.mark.parametrize("seed", range(8))
def test_the_exact_search_finds_the_best_of_all_orders(seed):
    scores = random_scores(seed, size := 1 + seed % 7)
    assert exact(scores) == max(map(list, permutations(range(size))), key=scores.of)


@pytest.mark.parametrize("seed", range(4))
def test_with_pins_it_finds_the_best_of_the_orders_that_obey_them(seed):
    scores, blocks = random_scores(seed, 8), [[4, 1], [2], [3], [6]]
    allowed = ([0, 7, *(n for block in some for n in block), 5] for some in permutations(blocks))
    assert best_order(scores, None, blocks, [0, 7], [5]) == max(allowed, key=scores.of)


def test_local_search_comes_near_the_exact_one():
    for seed in range(10):
        scores = random_scores(seed, 12)
        found = local_search(scores, np.random.default_rng(0))
        assert sorted(found) == list(range(12))
        assert scores.of(found) > 0.97 * scores.of(exact(scores))


def test_the_logistic_fit_is_scikit_learns():
    rng = np.random.default_rng(0)
    rows, counts = rng.normal(0.3, 1, (200, 5)), rng.random(200)
    theirs = LogisticRegression(C=1 / 6, fit_intercept=False, tol=1e-10).fit(
        np.vstack([rows, -rows]), np.repeat([1, 0], 200), np.tile(counts, 2)
    )
    assert fit_logistic(rows, counts, 3) == pytest.approx(theirs.coef_[0], abs=1e-5)


def test_the_fit_of_choices_maximises_their_literal_likelihood():
    rng = np.random.default_rng(0)
    choices, counts = [rng.normal(size=(2 + n % 4, 3)) for n in range(40)], rng.random(40)

    def loss(w):
        return w @ w - counts @ [rows[0] @ w - logsumexp(rows @ w) for rows in choices]

    assert fit_choices(choices, counts, 2) == pytest.approx(minimize(loss, np.zeros(3)).x, abs=1e-4)


@pytest.mark.parametrize(
    ("text", "language", "day"),
    [
        ("It sank on Monday.", "en", date(2031, 1, 6)),
        ("Talks resume Thursday.", "en", date(2031, 1, 9)),
        ("She left on Dec. 28.", "en", date(2030, 12, 28)),
        ("It opens on 3 March.", "en", date(2031, 3, 3)),
        ("On Feb. 2, 1999, it closed.", "en", date(1999, 2, 2)),
        ("O navio afundou na segunda-feira.", "pt", date(2031, 1, 6)),
        ("Começou em 26 de dezembro.", "pt", date(2030, 12, 26)),
        ("12月30日に開通した。", "ja", date(2030, 12, 30)),
        ("The Mayor paid $1999 for 2,000 marches.", "en", None),
        ("Ela sofreu um desmaio.", "pt", None),
        ("Tuvo un desmayo.", "es", None),
        ("ومارس 3 هو الموعد", "ar", date(2031, 3, 3)),
    ],
)
def test_a_date_in_the_text_is_resolved_against_publication(text, language, day):
    mentioned = mentioned_date(text, language, date(2031, 1, 8))  # a Wednesday
    assert (mentioned and date.fromordinal(mentioned.day)) == day


def test_names_and_articles_tell_a_first_mention():
    topic = bare("Okafor sold the barge.", "Mayor Ada Okafor bought a barge.", "Rain fell.")
    analysis, numbers = numbered(topic)
    later, first, other = numbers("s1 s2 s3")
    for name in ("in full first", "indefinite first"):
        lead = signals_of(analysis).leads["mentions of names", name]
        assert (lead[first, later], lead[later, first], lead[first, other]) == (1, -1, 0)
    assert sentorder.order(topic, last="s3").ids == ("s2", "s1", "s3")


@pytest.mark.parametrize("evidence", Evidence)
def test_it_works_with_whatever_there_is_and_says_what_lacks(evidence):
    topic = reduced_to(NEWS, evidence)
    assert evidence_in(Analysis(topic)) is evidence
    ordering = sentorder.order(topic)
    assert (ordering.method, len(ordering.notes)) == ("ranker", 1 + (evidence is not Evidence.FULL))
    assert all(0 < step.values["confidence"] < 1 for step in ordering.steps)
    assert re.match("This way round (by|for) ", ordering.steps[1].reason)


def test_it_says_what_only_some_sentences_lack():
    dated = document("A", "2031-03-01", "The river rose.", "Roads closed.")
    topic = extract([dated, document("B", None, "Schools reopened.")], "A0", "A1")

    def notes(*added, **changes):
        changed = replace(topic, sentences=topic.sentences + added, **changes)
        return " ".join(sentorder.order(changed).notes[1:])

    assert notes() == ""
    assert re.fullmatch("Some sentences have no source[^.]*.", notes(Sentence("x", "Cats purr.")))
    assert re.fullmatch("[^.]*undated sources[^.]*.", notes(Sentence("x", "Schools reopened.")))
    assert "no pronouns or connectives of 'nl'" in notes(language="nl")


def test_a_lone_join_is_not_said_to_be_loose():
    topic = extract([document("A", "2031-03-01", "The river rose.", "Roads closed.")], "A0", "A1")
    assert "Nothing binds" not in sentorder.order(topic).steps[1].reason


def test_runs_may_come_from_an_iterator():
    wanted = sentorder.order(NEWS).ids[::-1]
    assert sentorder.order(NEWS, together=pairwise(wanted)).ids == wanted
    assert sentorder.order(NEWS, together=None).ids == wanted[::-1]


def test_pins_hold_and_are_named_in_the_steps():
    free = sentorder.order(NEWS).ids
    run = (free[4], free[1], free[3])
    found = sentorder.order(NEWS, first=free[-1], last=free[0], together=[run[:2], run[1:]])
    start = found.ids.index(run[0])
    assert (found.ids[0], found.ids[-1], found.ids[start : start + 3]) == (free[-1], free[0], run)
    assert sum("You pinned" in step.reason for step in found.steps) == 4
    assert (
        sentorder.order(NEWS, first=free[-1], last=free[0], together=[free[::-1]]).ids == free[::-1]
    )


@pytest.mark.parametrize(
    ("pins", "says"),
    [
        ({"first": "x"}, "no sentence 'x'"),
        ({"first": "s1", "last": "s1"}, "no room"),
        ({"first": "s2", "together": [("s1", "s2")]}, "cannot be first"),
        ({"last": "s1", "together": [("s1", "s2")]}, "cannot be last"),
        ({"together": [("s1", "s2"), ("s1", "s3")]}, "two different neighbours"),
        ({"together": [("s1", "s2"), ("s2", "s1")]}, "circle"),
        ({"together": ("s1", "s2")}, "two ids or more"),
        ({"together": [1, 2]}, "two ids or more"),
        ({"together": [{"s1", "s2"}]}, "a set has no order"),
        ({"first": ["s1"]}, "valid string"),
        ({"first": "s1", "method": "random"}, "random cannot pin"),
    ],
)
def test_pins_that_cannot_hold_are_refused(pins, says):
    with pytest.raises(InputError, match=says):
        sentorder.order(NEWS, **pins)


def mean_tau(corpus, outcomes):
    return np.mean(
        [sentorder.kendall_tau(o.order, corpus.references[o.topic][0].order) for o in outcomes]
    )


def test_it_adapts_to_a_study_but_never_to_a_topics_own_reference():
    topics, ranker = [random_topic(seed) for seed in range(40)], make_orderers(["ranker"])
    backwards = corpus_of(topics, reverse=True)
    adapted = run_methods(Design(backwards, ranker))
    too_few = run_methods(Design(corpus_of(topics[:4], reverse=True), ranker))
    assert mean_tau(backwards, too_few) < 0 < 0.5 < mean_tau(backwards, adapted)
    flipped = replace(backwards, references=backwards.references | corpus_of(topics[:1]).references)
    assert run_methods(Design(flipped, ranker))[0] == adapted[0]


def test_it_says_when_no_reference_is_of_the_topics_kind():
    topics = [random_topic(seed) for seed in range(7)]
    topics[0] = reduced_to(topics[0], Evidence.UNDATED)
    outcomes = run_methods(Design(corpus_of(topics), make_orderers(["ranker"])))
    assert ["did not adapt" in " ".join(o.notes) for o in outcomes] == [True] + [False] * 6


def test_training_is_repeatable_and_keeps_a_model_that_has_not_seen_each_topic():
    topics = [random_topic(seed, 4) for seed in range(12)]
    stored = train_ranker_weights({"salad": corpus_of(topics)}, unwatched)
    shuffled = [replace(t, sentences=t.sentences[::-1]) for t in topics[::-1]]
    again = train_ranker_weights({"salad": corpus_of(shuffled)}, unwatched)
    assert (again["models"], again["parts"]) == (stored["models"], stored["parts"])
    weights = shipped_from_json(stored)
    model, origin = weights.unseen_by(Analysis(topics[0]))
    assert (model > 0, origin.endswith("without this topic's documents")) == (True, True)
    assert weights.unseen_by(Analysis(reduced_to(topics[0], Evidence.SENTENCES)))[0] == model
    assert weights.unseen_by(Analysis(NEWS))[0] == 0
    changed = Corpus(
        tuple(topics), corpus_of(topics).references | corpus_of(topics[:1], True).references
    )
    other = train_ranker_weights({"salad": changed}, unwatched)["models"]
    assert (other[model] == stored["models"][model], other[0] == stored["models"][0]) == (
        True,
        False,
    )


def test_the_shipped_weights_hold_no_text_and_fit_the_signals():
    stored = json.loads((files("sentorder.orderers") / "weights/ranker.json").read_bytes())
    assert stored.keys() == {"signature", "trained_on", "models", "parts"}
    assert re.fullmatch("[0-9a-f ]+", "".join(stored["parts"]))
    assert "2004" not in stored["trained_on"]
    signals = signals_of(Analysis(NEWS))
    for model in shipped().models:
        assert {len(w.first) for w in model.values()} == {len(signals.own) + len(signals.leads)}
