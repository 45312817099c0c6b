import pytest

from sentorder.errors import InputError
from sentorder.store.kinds import GRADING, ORDERING
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.store.work.exercises import Purpose, add_exercise, retire_exercise
from sentorder.study import Study
from sentorder.study.fieldwork import Fieldwork
from sentorder.topic import Corpus
from tests.builders import give_order, grade_all, member, next_task, random_topic, run, send

STEPS = ("First.", "Second.", "Third.")


@pytest.fixture
def add(study):
    import_topics(study, Corpus(tuple(map(random_topic, range(6)))))
    run(study, "random")
    return lambda purpose, kind, texts=STEPS, **more: add_exercise(
        study, purpose, kind, "\n".join(texts), **more
    )


def test_practice_comes_first_teaches_and_does_not_count(study, add):
    add(Purpose.PRACTICE, ORDERING, explanation="By number.")
    ann = member(study, "Ann", "annotator")
    work = next_task(study, ann, ORDERING)
    assert work.task.texts != STEPS
    assert tuple(work.task.texts[n] for n in work.task.feedback["order"]) == STEPS
    give_order(study, ann, STEPS)
    after, stored = next_task(study, ann, ORDERING), snapshot(study)
    assert (work.total, after.done, after.total, after.task.feedback) == (6, 0, 6, None)
    assert (stored.references, [attempt.passed for attempt in stored.attempts]) == ((), [True])


def test_a_check_comes_once_unannounced_at_a_place_of_ones_own(study, add):
    add(Purpose.CHECK, GRADING, grades=["poor"])
    places = set()
    for number in range(12):
        judge = member(study, f"J{number}", "judge")
        work = next_task(study, judge, GRADING)
        assert (work.total, {task.feedback for task in work.tasks}) == (7, {None})
        seen = grade_all(study, judge, lambda _: "poor")
        assert (seen.count(STEPS), next_task(study, judge, GRADING).done) == (1, 7)
        places.add(seen.index(STEPS))
    assert len(places) > 1
    assert not places & {0, 6}
    assert len(snapshot(study).grades) == 12 * 6


def test_a_failed_check_flags_until_it_is_corrected_or_removed(study, add):
    add(Purpose.CHECK, GRADING, grades=["poor"])
    jo = member(study, "Jo", "judge")
    while (check := next_task(study, jo, GRADING).task).texts != STEPS:
        send(study, jo, check, grade="poor")

    def flags():
        (conduct,) = Fieldwork(snapshot(study), GRADING).people().values()
        return conduct.flags

    send(study, jo, check, skip="Too odd")
    assert flags() == ("failed 1 check",)
    for grade, expected in (("perfect", 1), ("poor", 0), ("acceptable", 1)):
        send(study, jo, check, grade=grade)
        assert flags() == ("failed 1 check",) * expected
    retire_exercise(study, Study(study).exercises()[0].id)
    assert (flags(), Study(study).exercises()) == ((), [])


@pytest.mark.parametrize(
    ("kind", "texts", "grades", "says"),
    [
        (GRADING, STEPS, [], "Choose the grades"),
        (GRADING, STEPS, ["perfect", "acceptable", "poor", "unacceptable"], "Nobody can fail"),
        (ORDERING, ["Same.", "Same."], [], "no one right order"),
        (ORDERING, ["Alone."], [], "from 2 to"),
    ],
)
def test_a_check_that_cannot_work_is_refused(add, kind, texts, grades, says):
    with pytest.raises(InputError, match=says):
        add(Purpose.CHECK, kind, texts, grades=grades)
