from datetime import timedelta

import pytest

from sentorder.errors import StudyError
from sentorder.study import schema
from sentorder.study.permissions import OPERATOR
from sentorder.study.runs import cancel_run, execute_run, list_runs, start_run
from sentorder.study.snapshot import snapshot
from sentorder.study.topics import import_topics
from tests.builders import corpus_of, random_topic, run


@pytest.fixture
def booked(study):
    import_topics(study, OPERATOR, {"file": corpus_of([random_topic(0), random_topic(1)])})
    return start_run(study, OPERATOR, ["random", "topical"])


def statuses(study):
    return [found.status for found in list_runs(study, OPERATOR)]


def test_each_method_counts_from_its_latest_run(study, booked):
    execute_run(study, booked)
    run(study, "random", seed=2**70)
    current = {
        (o.outcome.method, o.run.seed) for o in snapshot(study, OPERATOR).outputs if o.current
    }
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
        execute_run(study, booked, lambda *_: cancel_run(study, OPERATOR, booked))
    assert (statuses(study), snapshot(study, OPERATOR).outputs) == (["cancelled"], ())


@pytest.mark.parametrize(
    ("error", "status"), [(KeyboardInterrupt, "cut off"), (MemoryError, "failed")]
)
def test_a_run_that_ends_early_says_so_and_stores_nothing(study, booked, error, status):
    def progress(done, total, method):
        if done == 3:
            raise error

    with pytest.raises(error):
        execute_run(study, booked, progress)
    assert (statuses(study), snapshot(study, OPERATOR).outputs) == ([status], ())
