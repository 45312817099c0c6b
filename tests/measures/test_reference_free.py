from dataclasses import replace
from itertools import permutations
from statistics import fmean

import pytest

import sentorder
from sentorder import Sentence, Topic
from sentorder.demo import demo_corpus
from sentorder.measures import chosen
from sentorder.measures.scoring import Scorer
from sentorder.report.sections.plots import scatters
from sentorder.store.people.roles import Origin, Role
from sentorder.store.topic_import import import_topics
from sentorder.store.work.seeding import add_grades, add_member
from sentorder.topic import Corpus
from tests.builders import results_of, run, write_corpus

FREE = chosen(["cohesion", "ranker_score"])
TEXTS = {
    "a": "The pier and the harbour.",
    "b": "The harbour and a boat.",
    "c": "A boat.",
    "d": "A cow.",
}
PIER = Topic("pier", tuple(Sentence(*each) for each in TEXTS.items()))
NEWS = demo_corpus().topics[:3]


def test_cohesion_is_the_mean_cosine_of_neighbours():
    found = Scorer(measures=FREE).one(PIER, tuple("abcd"), [])
    assert found["cohesion"] == pytest.approx((1 / 2 + 1 / 2**0.5 + 0) / 3)


def test_chance_is_the_mean_over_every_order_and_no_order_beats_the_rankers_own():
    topic, scorer = replace(NEWS[0], sentences=NEWS[0].sentences[:5]), Scorer(measures=FREE)
    every = {order: scorer.one(topic, order, []) for order in permutations(topic.sentence_ids)}
    means = {name: fmean(each[name] for each in every.values()) for name in FREE}
    assert scorer.chance(topic, []) == pytest.approx(means)
    best = max(every, key=lambda order: every[order]["ranker_score"])
    assert best == tuple(sentorder.order(topic, "ranker").ids)


def test_the_maximiser_has_no_value_under_any_name(tmp_path):
    path = write_corpus(tmp_path / "t.jsonl", Corpus(NEWS))
    methods = ["random", sentorder.method("ranker", name="ours")]
    with pytest.warns(UserWarning) as notes:
        found = sentorder.evaluate(path, methods, measures=list(FREE))
    assert found[list(FREE)].isna().to_numpy().tolist() == [[False, False], [False, True]]
    assert any(
        "ours: 3 orders not scored, as a measure is not compared" in str(n.message) for n in notes
    )


def test_a_study_with_no_annotator_has_plots_without_the_maximisers_orderings(study):
    import_topics(study, Corpus(NEWS))
    run(study, "random", "chronological", "ranker")
    made = results_of(study).outcomes
    given = {(o.topic, o.order): "perfect" if o.method == "ranker" else "poor" for o in made}
    judge = add_member(study, "Jo", [Role.JUDGE], Origin.INVITED)
    add_grades(study, judge, [(*text, grade) for text, grade in given.items()])
    results = results_of(study)
    counts = {plot.measure: len(plot.points) for plot in scatters(results)}
    assert counts == {"cohesion": len(given), "ranker_score": len(given) - 3}
    assert results.unplotted[0].startswith("3 orderings not plotted, as a measure is not compared")
    assert "|measures:cohesion,ranker_score|analyzer:en=" in results.signature
