from statistics import fmean

import pytest
from sqlalchemy.exc import IntegrityError

from sentorder.grades import GRADES
from sentorder.store.db import schema
from sentorder.store.kinds import GRADING
from sentorder.store.people.roles import Origin, Role
from sentorder.store.topic_import import import_topics
from sentorder.store.work.rounds import set_round_open
from sentorder.store.work.seeding import add_grades, add_member
from sentorder.topic import Corpus
from tests.builders import grade_all, member, next_task, open_round, random_topic, run, send, stored

TOPIC = random_topic(0, 9)


@pytest.fixture
def order(study):
    """The one ordering of round 1."""
    import_topics(study, Corpus((TOPIC,)))
    return run(study, "random")[0].order


@pytest.fixture
def jo(study, order):
    return member(study, "Jo", "judge")


def another_round(study, close_others=True):
    open_round(study, ["random"], close_others=close_others)


def rounds(study):
    return [answer.rounds for answer in stored(study, "grades")]


def mean(study, number):
    given = [a for a in stored(study, "grades") if a.counts and number in a.rounds]
    return fmean(GRADES[answer.grade].score for answer in given)


def test_a_later_round_leaves_a_closed_one_as_it_was_and_starts_with_its_grades(study, jo):
    grade_all(study, jo, lambda _: "perfect")
    another_round(study)
    assert grade_all(study, jo, lambda _: "poor") == []
    grade_all(study, member(study, "Kim", "judge"), lambda _: "unacceptable")
    assert rounds(study) == [(1, 2), (2,)]
    assert (mean(study, 1), mean(study, 2)) == (1.0, 0.625)
    set_round_open(study, 1, is_open=True)
    assert mean(study, 1) == 1.0


def test_a_grade_belongs_to_every_open_round_that_covers_it(study, jo):
    another_round(study)
    another_round(study, close_others=False)
    task = next_task(study, jo, GRADING).task
    run(study, "position")
    answer = send(study, jo, task, grade="poor")
    send(study, jo, task, key=answer["key"], grade="poor")
    assert rounds(study) == [(2, 3)]


def test_a_late_grade_goes_to_the_round_closed_last(study, jo):
    another_round(study, close_others=False)
    task = next_task(study, jo, GRADING).task
    for number in (2, 1):
        set_round_open(study, number, is_open=False)
    send(study, jo, task, grade="poor")
    assert rounds(study) == [(1,)]


def test_a_correction_has_the_rounds_of_what_it_corrects(study, jo):
    another_round(study)
    task = next_task(study, jo, GRADING).task
    send(study, jo, task, grade="poor")
    set_round_open(study, 2, is_open=False)
    set_round_open(study, 1, is_open=True)
    send(study, jo, task, grade="perfect")
    assert (rounds(study), mean(study, 2)) == ([(2,), (2,)], 1.0)


def test_grades_in_bulk_follow_the_same_rules(study, order):
    judge = add_member(study, "Lu", [Role.JUDGE], Origin.FILE)
    add_grades(study, judge, [])
    given = [(order, "poor"), (order[::-1], "poor"), (order, "perfect")]
    add_grades(study, judge, [(TOPIC.id, *each) for each in given])
    assert (rounds(study), mean(study, 1)) == ([(1,), (), (1,)], 1.0)


def test_a_grade_cannot_leave_its_round(study, jo):
    grade_all(study, jo, lambda _: "poor")
    for change in (schema.round_grades.delete(), schema.round_grades.update().values(round_id=1)):
        with pytest.raises(IntegrityError, match="append-only"), study.writing() as connection:
            connection.execute(change)
