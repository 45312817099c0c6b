from concurrent.futures import ThreadPoolExecutor

import pytest

from sentorder.errors import InputError
from sentorder.orderers import METHODS
from sentorder.store.kinds import GRADING, ORDERING
from sentorder.store.overview import overview
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.topic import Corpus
from tests.builders import (
    bare,
    earlier_task,
    give_order,
    grade_all,
    member,
    next_task,
    random_topic,
    run,
    send,
    submit,
)

TOPIC = random_topic(0, 9)
BY_DATE = tuple(sorted(TOPIC.sentence_ids))


@pytest.fixture
def ann(study):
    import_topics(study, Corpus((TOPIC, bare("Too short to order."))))
    return member(study, "Ann", "both")


def stored(study):
    return [(answer.order, answer.current) for answer in snapshot(study).references]


def test_each_annotator_keeps_a_shuffle_of_their_own(study, ann):
    work = next_task(study, ann, ORDERING)
    assert (work.done, work.total) == (0, 1)
    assert next_task(study, ann, ORDERING) == work
    others = [next_task(study, member(study, name, "annotator"), ORDERING) for name in "xy"]
    assert {other.task.texts for other in others} != {work.task.texts}
    shown = [work.task.sources.documents[d].sentences[line] for d, line in work.task.places]
    assert tuple(shown) == work.task.texts


def test_a_resend_adds_nothing_and_a_correction_supersedes(study, ann):
    task = next_task(study, ann, ORDERING).task
    first = give_order(study, ann, TOPIC.texts(BY_DATE), task)
    give_order(study, ann, TOPIC.texts(BY_DATE), task)  # from a second tab
    assert stored(study) == [(BY_DATE, True)]
    give_order(study, ann, TOPIC.texts(BY_DATE[::-1]), task)
    submit(study, ann, first)
    assert stored(study) == [(BY_DATE, False), (BY_DATE[::-1], True)]
    assert next_task(study, ann, ORDERING).task is None


def test_tabs_that_race_get_one_task_and_write_one_row(study, ann):
    with ThreadPoolExecutor(8) as pool:
        tasks = set(pool.map(lambda _: next_task(study, ann, ORDERING).task, range(8)))
        (task,) = tasks
        list(pool.map(lambda _: give_order(study, ann, TOPIC.texts(BY_DATE), task), range(8)))
    assert stored(study) == [(BY_DATE, True)]


@pytest.mark.parametrize(
    "fields",
    [
        {"order": [0] * 9},
        {"order": [-1, *range(8)]},
        {"order": "012"},
        {"grade": "poor"},
        {"task": "x"},
    ],
)
def test_a_wrong_answer_is_refused(study, ann, fields):
    task = next_task(study, ann, ORDERING).task
    with pytest.raises(InputError):
        submit(study, ann, {"key": "12345678", "task": task.key, **fields})
    assert stored(study) == []


def test_nobody_answers_anothers_task(study, ann):
    task = next_task(study, ann, ORDERING).task
    with pytest.raises(InputError, match="did not give you"):
        give_order(study, member(study, "Bo", "annotator"), task.texts, task)


def test_judges_get_each_distinct_ordering_once_after_the_run_but_not_their_own(study, ann):
    give_order(study, ann, TOPIC.texts(BY_DATE[::-1]))
    give_order(study, member(study, "Bo", "annotator"), TOPIC.texts(BY_DATE))
    jo = member(study, "Jo", "judge")
    assert next_task(study, jo, GRADING).task is None
    made = {o.order for o in run(study, *METHODS, graded=METHODS) if o.topic == TOPIC.id}
    assert BY_DATE in made
    assert set(next_task(study, jo, GRADING).task.places) == {None}
    expected = {tuple(TOPIC.texts(order)) for order in made}
    own = tuple(TOPIC.texts(BY_DATE[::-1]))
    assert sorted(grade_all(study, jo, lambda _: "poor")) == sorted([*expected, own])
    assert sorted(grade_all(study, ann, lambda _: "poor")) == sorted(expected)
    sequences = {
        tuple(grade_all(study, member(study, n, "judge"), lambda _: "poor")) for n in "wxyz"
    }
    assert len(sequences) > 1


def test_a_grade_given_across_a_rerun_stays_with_the_text_that_was_read(study, ann):
    read = run(study, "random")[0].order
    task = next_task(study, ann, GRADING).task
    assert run(study, "random", seed=1)[0].order != read
    send(study, ann, task, grade="perfect")
    assert [answer.order for answer in snapshot(study).grades] == [read]
    assert next_task(study, ann, GRADING).task.texts != task.texts


def test_an_earlier_answer_comes_back_to_its_author_alone(study, ann):
    task = next_task(study, ann, ORDERING).task
    sent = give_order(study, ann, TOPIC.texts(BY_DATE), task)
    assert [key for key, _ in next_task(study, ann, ORDERING).earlier] == [task.key]
    again = earlier_task(study, ann, ORDERING, task.key)
    assert (again.texts, again.answer) == (task.texts, {"order": sent["order"]})
    assert earlier_task(study, member(study, "Bo", "both"), ORDERING, task.key) is None
    assert tuple(TOPIC.texts(snapshot(study).references[0].shown)) == task.texts


def test_a_comment_and_gaps_are_kept_with_the_grade(study, ann):
    run(study, "random")
    task = next_task(study, ann, GRADING).task
    send(study, ann, task, grade="poor")
    send(study, ann, task, grade="poor", comment=" Odd \ud83d\0 ", gaps=[8, 1, 1])
    for gap in (0, 9):
        with pytest.raises(InputError, match="gap"):
            send(study, ann, task, grade="poor", gaps=[gap])
    said = [(a.comment, a.gaps, a.current) for a in snapshot(study).grades]
    assert said == [("", (), False), ("Odd \ufffd\ufffd", (1, 8), True)]


def test_the_next_step_leads_through_a_study(study):
    steps = []

    def note():
        steps.append(overview(study).next_step.title)

    note()
    import_topics(study, Corpus((TOPIC,)))
    note()
    annotator = member(study, "Ann", "annotator")
    note()
    give_order(study, annotator, TOPIC.texts(BY_DATE))
    note()
    run(study, "random")
    note()
    judge = member(study, "Jo", "judge")
    note()
    grade_all(study, judge, lambda _: "poor")
    note()
    assert steps == [
        "Import topics",
        "Invite annotators",
        "Wait for the annotators",
        "Run the methods",
        "Invite judges",
        "Wait for the judges",
        "Read the results",
    ]
