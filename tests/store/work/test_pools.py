from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from sentorder.errors import InputError
from sentorder.store.db import schema
from sentorder.store.kinds import GRADING, ORDERING
from sentorder.store.people import accounts
from sentorder.store.people.exclusion import exclude
from sentorder.store.people.protocol_changes import change_protocol
from sentorder.store.people.roles import Origin, Role
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.store.topics import study_corpus
from sentorder.store.work.seeding import add_grades, add_member
from sentorder.topic import Corpus, Reference
from tests.builders import (
    corpus_of,
    give_consent,
    give_order,
    grade_all,
    member,
    next_task,
    random_topic,
    results_of,
    run,
    send,
)


def pooled(study, topics, part="grading", **settings):
    import_topics(study, Corpus(tuple(map(random_topic, range(topics)))))
    if part == "grading":
        run(study, "random")
    settings = {f"{part}.{name}": value for name, value in {"pool": True, **settings}.items()}
    change_protocol(study, settings)


def let_minutes_pass(study, minutes):
    with study.writing() as connection:
        for task in connection.execute(schema.tasks.select()).all():
            earlier = task.held_until - timedelta(minutes=minutes)
            connection.execute(
                schema.tasks.update().filter_by(id=task.id).values(held_until=earlier)
            )


def grades_per_topic(study):
    return Counter(answer.topic for answer in snapshot(study).grades if answer.counts)


def test_a_crowd_at_once_meets_the_target_exactly(study):
    pooled(study, 12, target=3)
    judges = [member(study, f"J{n}", "judge") for n in range(10)]
    with ThreadPoolExecutor(10) as pool:
        list(pool.map(lambda judge: grade_all(study, judge, lambda _: "poor"), judges))
    assert grades_per_topic(study) == {f"t{n}": 3 for n in range(12)}


def test_of_those_who_race_for_the_last_slots_each_gets_one_or_none(study):
    pooled(study, 2, target=1)
    judges = [member(study, f"J{n}", "judge") for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        loads = list(pool.map(lambda judge: next_task(study, judge, GRADING), judges))
    assert sorted(len(work.tasks) for work in loads) == [0, 0, 0, 0, 1, 1]
    assert len({work.task.texts for work in loads if work.task}) == 2
    assert all(work.pool_is_dry for work in loads if not work.task)


def test_an_abandoned_slot_goes_back_and_a_late_answer_is_still_kept(study):
    pooled(study, 1, "ordering", target=1)
    ann, bo = member(study, "Ann", "annotator"), member(study, "Bo", "annotator")
    task = next_task(study, ann, ORDERING).task
    let_minutes_pass(study, 20)
    assert next_task(study, ann, ORDERING).task == task  # which renews her hold
    let_minutes_pass(study, 20)
    assert next_task(study, bo, ORDERING).task is None
    let_minutes_pass(study, 11)
    assert next_task(study, bo, ORDERING).task is not None
    assert next_task(study, ann, ORDERING).task is None
    give_order(study, ann, task.texts, task)
    assert [answer.person.name for answer in snapshot(study).references] == ["Ann"]


def test_a_slot_that_nobody_took_comes_back_as_the_same_task(study):
    pooled(study, 3, "ordering", target=1)
    ann, bo = member(study, "Ann", "annotator"), member(study, "Bo", "annotator")
    next_task(study, bo, ORDERING)
    task = next_task(study, ann, ORDERING).task  # the second topic
    let_minutes_pass(study, 60)
    next_task(study, member(study, "Cy", "judge"), GRADING)
    accounts.revoke(study, ["Bo"])
    ann = accounts.sign_in(study, accounts.revoke(study, ["Ann"], reissue=True)["Ann"])
    assert next_task(study, ann, ORDERING).task == task  # although the first is free


def test_imported_references_fill_slots(study):
    import_topics(study, corpus_of([random_topic(0)]))
    change_protocol(study, {"ordering.pool": True, "ordering.target": 2})
    loads = [next_task(study, member(study, n, "annotator"), ORDERING) for n in "ab"]
    assert [work.total for work in loads] == [1, 0]


def test_a_skip_frees_the_slot_and_is_no_part_of_a_persons_limit(study):
    pooled(study, 5, target=1, most_each=2)
    jo = member(study, "Jo", "judge")
    skipped = next_task(study, jo, GRADING).task
    send(study, jo, skipped, skip="Cannot read it")
    assert skipped.texts not in (seen := grade_all(study, jo, lambda _: "poor"))
    assert len(seen) == 2
    assert next_task(study, member(study, "Kim", "judge"), GRADING).task.texts == skipped.texts
    assert [(s.person.name, s.item.topic, s.reason) for s in snapshot(study).skips] == [
        ("Jo", "t0", "Cannot read it")
    ]


def test_excluding_frees_slots_deletes_nothing_and_can_be_undone(study):
    pooled(study, 2, target=1)
    jo, kim = member(study, "Jo", "both"), member(study, "Kim", "judge")
    give_order(study, jo, random_topic(0).texts(sorted(random_topic(0).sentence_ids)))
    grade_all(study, jo, lambda _: "poor")
    before = results_of(study)
    assert next_task(study, kim, GRADING).task is None

    exclude(study, ["Jo"], "too fast")
    during = results_of(study)
    assert (len(during.study.grades), len(during.grades), during.orders["t0"]) == (2, 0, [])
    assert study_corpus(study).references["t0"] == ()
    assert during.caveats[0] == (
        "Excluded: 1 person, with 1 reference and 2 grades. Reasons: too fast (1)."
    )
    assert "|excluded:1" in during.signature
    assert next_task(study, kim, GRADING).total == 2
    assert next_task(study, jo, ORDERING).task is None

    exclude(study, ["Jo"], None)
    after = results_of(study)
    assert (len(after.grades), after.signature) == (2, before.signature)


@pytest.mark.parametrize(
    ("names", "reason", "says"),
    [(["Jo"], " ", "reason"), (["Jo", "Joe"], "x", "'Joe'"), ([schema.OWNER_NAME], "x", "owner")],
)
def test_a_wrong_exclusion_excludes_nobody(study, names, reason, says):
    member(study, "Jo", "judge")
    with pytest.raises(InputError, match=says):
        exclude(study, names, reason)
    assert not any(person.exclusion for person in snapshot(study).people)


def test_no_task_before_consent_and_a_changed_text_is_asked_anew(study):
    pooled(study, 2)
    jo = member(study, "Jo", "judge")
    change_protocol(study, {"consent": "First text"})
    assert (next_task(study, jo, GRADING).consent, next_task(study, jo, GRADING).tasks) == (
        "First text",
        (),
    )
    give_consent(study, jo, "First text")
    task = next_task(study, jo, GRADING).task
    change_protocol(study, {"consent": "Second text"})
    send(study, jo, task, grade="poor")  # it was given under the first
    assert next_task(study, jo, GRADING).task is None
    give_consent(study, jo, "First text")
    assert next_task(study, jo, GRADING).consent == "Second text"
    stored = snapshot(study)
    assert ([given.text for given in stored.consents], len(stored.grades)) == (["First text"], 1)


def test_hidden_sources_are_not_sent(study):
    pooled(study, 1, "ordering", sources=False)
    task = next_task(study, member(study, "Ann", "annotator"), ORDERING).task
    assert (task.sources, set(task.places)) == (None, {None})


@pytest.mark.parametrize(
    ("name", "value"),
    [("grading.target", 0), ("grading.pool", "perhaps"), ("target", 1), ("consent", "x" * 30_000)],
)
def test_a_wrong_setting_is_named_and_changes_nothing(study, name, value):
    with pytest.raises(InputError, match=name):
        change_protocol(study, {"hold_minutes": 9, name: value})
    assert change_protocol(study, {}).hold_minutes == 30


def test_a_models_grade_fills_no_persons_slot(study):
    pooled(study, 1, target=1)
    (item,) = snapshot(study).offered[GRADING]
    add_grades(study, add_member(study, "LM", [Role.JUDGE], Origin.MODEL), [(*item, "poor")])
    graded = [grade_all(study, member(study, name, "judge"), lambda _: "poor") for name in "AB"]
    assert list(map(len, graded)) == [1, 0]


def test_a_models_reference_fills_no_persons_slot(study):
    pooled(study, 2, "ordering", target=1)
    topics = (random_topic(0), random_topic(1))
    given = {t.id: (Reference(t.id, t.sentence_ids, by_model=t.id == "t1"),) for t in topics}
    import_topics(study, Corpus(topics, given))
    work = next_task(study, member(study, "Ann", "annotator"), ORDERING)
    assert (work.total, set(work.task.texts)) == (1, {s.text for s in topics[1].sentences})
