from dataclasses import dataclass, field, replace

import pytest

from sentorder.errors import InputError
from sentorder.experiment.design import Design
from sentorder.experiment.outcome import outcome_remarks
from sentorder.experiment.run import run_methods
from sentorder.experiment.scores import Case, summarise, summarise_methods
from sentorder.measures.scoring import Scorer
from sentorder.orderers import METHODS, make_orderers
from sentorder.orderers.base import Arrangement, Learner
from sentorder.topic import Corpus
from tests.builders import bare, corpus_of, random_topic

TOPICS = [random_topic(seed) for seed in range(8)]


@dataclass(frozen=True)
class Spy(Learner):
    """Reports in its notes which topics it was trained on."""

    name = "spy"
    saw: tuple = field(default=(), repr=False)

    def features(self, analysis, order, seed):
        return analysis.topic.id

    def trained(self, examples, seed):
        return replace(self, saw=tuple(example.features for example in examples))

    def arrange(self, analysis, rng):
        return Arrangement(range(len(analysis)), notes=self.saw)


def trained_on(corpus, **options):
    return {o.topic: set(o.notes[1:]) for o in run_methods(Design(corpus, [Spy()], **options))}


def test_a_topic_is_left_out_with_its_group_and_all_that_share_a_document():
    sibling = random_topic(20, id="sibling", group="t0")
    respaced = replace(TOPICS[1].documents[0], id="Z", date=None)
    respaced = replace(respaced, sentences=(" ".join(respaced.sentences).upper(), "(AP)"))
    stranger = random_topic(21, id="undeclared")
    stranger = replace(stranger, documents=[*stranger.documents, respaced])
    seen = trained_on(corpus_of([*TOPICS, sibling, stranger]))
    assert seen["t0"] == seen["sibling"] == seen.keys() - {"t0", "sibling"}
    assert seen["t1"] == seen["undeclared"] == seen.keys() - {"t1", "undeclared"}
    assert seen["t2"] == seen.keys() - {"t2"}


def test_a_training_file_loses_what_it_shares_with_the_topic():
    test = corpus_of([replace(TOPICS[0], id="renamed", group="other"), random_topic(30)])
    everything = {topic.id for topic in TOPICS}
    assert trained_on(test, train=corpus_of(TOPICS)) == {
        "renamed": everything - {"t0"},
        "t30": everything,
    }


def test_k_folds_part_the_groups():
    seen = trained_on(corpus_of(TOPICS), folds=4)
    assert all(topic not in others and len(others) == 6 for topic, others in seen.items())
    assert len(set(map(frozenset, seen.values()))) == 4
    with pytest.raises(InputError, match="9 folds from 8 groups"):
        trained_on(corpus_of(TOPICS), folds=9)


@pytest.mark.parametrize("reverse", [False, True])
def test_agglomerative_learns_which_way_the_references_go(reverse):
    corpus = corpus_of([random_topic(seed, 2) for seed in range(30)], reverse)
    (summary,) = summarise_methods(
        corpus, run_methods(Design(corpus, make_orderers(["agglomerative"]), folds=3))
    )
    assert summary.means["kendall"] == 1


def test_a_topics_own_reference_and_the_files_order_cannot_move_its_order():
    method = make_orderers(["agglomerative"], {"sample": 200})
    corpus = corpus_of(TOPICS)
    flipped = {**corpus.references, "t0": corpus_of(TOPICS, reverse=True).references["t0"]}
    before, after = (
        run_methods(Design(corpus, method)),
        run_methods(Design(Corpus(corpus.topics[::-1], flipped), method)),
    )
    assert before[0] == after[-1]
    assert before[1].steps != after[-2].steps


def test_too_few_references_mean_the_shipped_weights_and_a_note():
    remarks = outcome_remarks(
        run_methods(Design(corpus_of(TOPICS[:5]), make_orderers(["agglomerative"])))
    )
    assert remarks[0].startswith("agglomerative, 5 topics: Too few references to train on")
    assert "Used the shipped weights" in remarks[1]


def test_failures_are_counted_and_the_rest_finishes():
    class Broken(Spy):
        name = "broken"

        def arrange(self, analysis, rng):
            return Arrangement([0, 0])

    corpus = corpus_of([TOPICS[0], bare("One.", "Two.", id="bare"), bare("One.", id="single")])
    outcomes = run_methods(Design(corpus, [Broken(), *make_orderers(["chronological"])]))
    broken, chronological = summarise_methods(corpus, outcomes)
    assert (broken.topics, broken.means["kendall"]) == (0, None)
    assert (chronological.topics, chronological.means["kendall"]) == (1, 1)
    assert chronological.left_out == {
        "the system gave no order": 1,
        "the measures need at least two sentences": 1,
    }
    assert "did not return a permutation" in outcome_remarks(outcomes)[0]


def test_each_topic_weighs_the_same():
    cases = [Case(bare(id="x"), 0, "ab", ["ab"])] * 3 + [Case(bare(id="y"), 1, "ba", ["ab"])]
    assert summarise("people", cases, Scorer()).means["kendall"] == pytest.approx(0)


def test_the_signature_follows_whatever_changes_a_figure():
    def signature(corpus=None, settings=None, seed=0, **options):
        orderers = make_orderers(["agglomerative"], settings)
        return Design(corpus or corpus_of(TOPICS), orderers, seed, **options).signature()

    variants = [
        signature(),
        signature(seed=1),
        signature(folds=2),
        signature(settings={"sample": 200}),
        signature(train=corpus_of(TOPICS[1:])),
        signature(corpus_of(TOPICS, reverse=True)),
    ]
    assert len(set(variants)) == len(variants)
    assert signature(corpus_of(TOPICS[::-1])) == variants[0]
    assert all(part in variants[0] for part in ("sentorder:", "analyzer:en=simplemma", "refs:1"))


def test_a_learner_that_crashes_fails_alone():
    class Clumsy(Spy):
        def trained(self, examples, seed):
            raise ZeroDivisionError

    outcomes = run_methods(Design(corpus_of(TOPICS), [Clumsy(), *make_orderers(["random"])]))
    assert [bool(outcome.order) for outcome in outcomes] == [False] * 8 + [True] * 8
    assert outcomes[0].failure == "it crashed with ZeroDivisionError()"


def test_any_number_of_workers_gives_the_same_outcomes():
    corpus, orderers = corpus_of(TOPICS), make_orderers(METHODS)
    alone = run_methods(Design(corpus, orderers, workers=1), first_given=True)
    assert all(outcome.order for outcome in alone)
    assert run_methods(Design(corpus, orderers, workers=3), first_given=True) == alone


def test_progress_names_the_method_at_work_and_counts_within_a_topic():
    told, methods = [], [*make_orderers(["random", "topical"]), Spy()]
    run_methods(Design(corpus_of(TOPICS[:1]), methods), lambda *step: told.append(step))
    assert told[0] == (0, 3, "reading the topics")
    assert {(1, 3, "running topical"), (2, 3, "training spy")} <= set(told)
    assert told[-1][:2] == (3, 3)
