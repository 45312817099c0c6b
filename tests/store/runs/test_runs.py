from dataclasses import replace
from datetime import timedelta

import pytest

from sentorder.errors import InputError, StudyError
from sentorder.experiment.plan import Plan
from sentorder.experiment.run import run_methods
from sentorder.store.db import schema
from sentorder.store.material import material
from sentorder.store.overview import overview
from sentorder.store.runs.running import cancel_run, execute_run, finish_run, start_run
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.store.topics import study_corpus
from sentorder.study import Study
from sentorder.topic import Corpus, Reference
from tests.builders import corpus_of, random_topic, run

PLAN = Plan(["random", "topical"])


@pytest.fixture
def booked(study):
    import_topics(study, corpus_of([random_topic(0), random_topic(1)]))
    return start_run(study, PLAN)


def statuses(study):
    return [found.status for found in Study(study).runs()]


def test_each_method_counts_from_its_latest_run(study, booked):
    execute_run(study, booked, PLAN)
    run(study, "random", seed=2**70)
    current = {(o.outcome.method, o.run.seed) for o in snapshot(study).outputs if o.current}
    assert current == {("random", 2**70), ("topical", 0)}


def test_one_run_at_a_time_unless_it_has_gone_silent(study, booked):
    with pytest.raises(StudyError, match="under way"):
        run(study, "random")
    with study.writing() as connection:
        connection.execute(
            schema.runs.update().values(heard_at=schema.now() - timedelta(minutes=1))
        )
    assert statuses(study) == ["cut off"]
    run(study, "random")
    assert statuses(study) == ["finished", "cut off"]


def test_a_cancelled_run_stores_nothing(study, booked):
    with pytest.raises(StudyError, match="cancelled"):
        execute_run(study, booked, PLAN, lambda *_: cancel_run(study, booked))
    assert (statuses(study), snapshot(study).outputs) == (["cancelled"], ())


@pytest.mark.parametrize(
    ("error", "status"), [(KeyboardInterrupt, "cut off"), (MemoryError, "failed")]
)
def test_a_run_that_ends_early_says_so_and_stores_nothing(study, booked, error, status):
    def progress(done, total, method):
        if done:
            raise error

    with pytest.raises(error):
        execute_run(study, booked, PLAN, progress)
    assert (statuses(study), snapshot(study).outputs) == ([status], ())


def test_a_run_learns_from_its_training_file_and_its_experiments_are_not_graded(study):
    import_topics(study, corpus_of([random_topic(0, 2), random_topic(1, 2)]))
    backwards = corpus_of([random_topic(seed, 2) for seed in range(10, 30)], reverse=True)
    run(study, "agglomerative", train=backwards, trials=["ablation", "grid"])
    stored = snapshot(study)
    assert [o.outcome.method for o in stored.outputs] == ["agglomerative"] * 2
    assert material(study).findings["ablation"].means["all four criteria"]["Kendall’s τ"].mean == -1
    assert material(study).findings["grid"].means["w = 0.6"]["θ = 0.3"].count == 20


@pytest.mark.parametrize(
    ("plan", "says"),
    [
        (Plan(["random"], folds=3), "3 folds from 2 groups"),
        (Plan(["random"], replace=["position"]), "'position' cannot be replaced"),
        (Plan(["random"], trials=["x"]), "no experiment"),
    ],
)
def test_an_impossible_plan_is_refused_before_it_is_booked(study, booked, plan, says):
    with pytest.raises(InputError, match=says):
        start_run(study, plan)
    assert len(statuses(study)) == 1


def test_a_silent_run_cannot_finish_once_a_topic_has_been_replaced(study):
    import_topics(study, Corpus((random_topic(0, 3),)))
    booked = start_run(study, Plan(["random"]))
    outcomes = run_methods(Plan(["random"]).design(study_corpus(study)), lambda *_: None)
    with study.writing() as connection:
        connection.execute(schema.runs.update().values(heard_at=schema.now() - timedelta(hours=1)))
    assert import_topics(study, Corpus((random_topic(0, 4),))).replaced
    with pytest.raises(StudyError, match="cut off"):
        finish_run(study, booked, PLAN, outcomes, "", {})


def with_models(corpus):
    """Three models disagree with each person."""
    given = {
        topic: (own, *(Reference(f"m{n}", own.order[::-1], by_model=True) for n in range(3)))
        for topic, (own,) in corpus.references.items()
    }
    return replace(corpus, references=given)


@pytest.mark.parametrize("from_file", [False, True])
def test_a_run_learns_from_people_and_puts_up_only_their_references(study, from_file):
    tested, other = (corpus_of([random_topic(n + k, 2) for n in range(12)]) for k in (0, 12))
    import_topics(study, with_models(tested))
    made = run(study, "agglomerative", train=with_models(other) if from_file else None)
    assert [[o.order] for o in made] == list(map(tested.reference_orders, tested.topics))
    stored = snapshot(study)
    put_up = [a.person.name for a in stored.references if a.id in stored.rounds[0].references]
    assert put_up == ["r1"] * 12
    assert overview(study).references_in_no_round == 0
    assert "not pooled: 36 model-labelled references" in Study(study).runs()[0].detail


def test_where_only_models_gave_references_theirs_are_put_up(study):
    topic = random_topic(0)
    given = {topic.id: (Reference("m", topic.sentence_ids, by_model=True),)}
    import_topics(study, Corpus((topic,), given))
    run(study, "random")
    assert len(snapshot(study).rounds[0].references) == 1
    assert Study(study).runs()[0].detail == ""
