import pandas as pd
import pytest
from sqlalchemy.exc import IntegrityError

import sentorder
from sentorder.errors import InputError
from sentorder.store.db import schema
from sentorder.study import GRADING, ORDERING
from tests.builders import corpus_of, every_row, grade_all, member, next_task, random_topic, send


def test_an_unused_topic_goes_with_its_references_and_can_come_again_changed(owner):
    owner.delete_topics(["t0", "t5"])
    assert set(owner.references()["topic"]) == {"t1", "t2", "t3", "t4"}
    owner.add_topics(corpus_of([random_topic(0, 4)]))
    assert next_task(owner._db, member(owner._db, "Ann", "annotator"), ORDERING).total == 5
    with pytest.raises(IntegrityError, match="append-only"), owner._db.writing() as connection:
        connection.execute(schema.references.delete())


def test_deleting_every_topic_leaves_an_empty_study(owner):
    owner.delete_topics([f"t{n}" for n in range(6)])
    left = {table: len(rows) for table, rows in every_row(owner._db).items() if rows}
    assert (left.keys(), left["people"]) == ({"settings", "people", "roles"}, 1)


@pytest.mark.parametrize("use", ["shown", "run"])
def test_a_topic_in_use_is_not_deleted_and_nor_are_the_others(owner, use):
    if use == "run":
        owner.run("random", grade=[])
    else:
        next_task(owner._db, member(owner._db, "Ann", "annotator"), ORDERING)
    before = every_row(owner._db)
    for names, says in ((["t5", "t0"], "only be withdrawn: .*'t0'"), ("t9", "no topic 't9'")):
        with pytest.raises(InputError, match=says):
            owner.delete_topics(names)
    assert every_row(owner._db) == before


def test_a_withdrawn_topic_is_given_to_nobody_though_a_waiting_answer_is_stored(owner):
    db = owner._db
    owner.run("random")
    pat = member(db, "Pat", "both")
    held = [next_task(db, pat, kind).task for kind in (ORDERING, GRADING)]
    owner.withdraw_topics("t0")
    send(db, pat, held[1], grade="poor")
    gone = sorted(held[0].texts)
    assert sorted(next_task(db, pat, ORDERING).task.texts) != gone
    assert gone not in map(sorted, grade_all(db, pat, lambda _: "poor"))
    assert {outcome.topic for outcome in owner.run("position").outcomes} == set(
        owner.coverage(GRADING)
    )
    assert (owner.overview().topics, owner.overview().grades) == (5, 10)
    assert "Still withdrawn: 1 topic" in str(owner.add_topics(corpus_of([random_topic(0)])))
    owner.restore_topics("t0")
    assert (owner.overview().topics, len(owner.grades())) == (6, 11)


def test_the_figures_are_those_without_the_topic_and_the_export_keeps_its_answers(owner, tmp_path):
    owner.run(["random", "position"])
    for name in "AB":
        judge = member(owner._db, name, "judge")
        grade_all(owner._db, judge, lambda texts: ["poor", "perfect"][len(texts[0]) % 2])
    without = owner.analyze(topics=["t1", "t2", "t3", "t4", "t5"])
    owner.withdraw_topics("t0")
    with pytest.warns(UserWarning, match=r"Withdrawn, with any answers: 1 topic \('t0'\)"):
        found = owner.analyze()
    pd.testing.assert_frame_equal(found.differences, without.differences)
    assert "withdrawn:1" in owner.grades().attrs["signature"]
    grades = pd.read_csv(owner.export(tmp_path / "out") / "grades.csv")
    assert set(grades["topic"][grades["excluded"]]) == {"t0"}
    with sentorder.open_study(tmp_path / "copy.db") as copy:
        copy.add_bundle(tmp_path / "out")
        assert (copy.withdrawn_topics(), len(copy.grades())) == (["t0"], len(owner.grades()))
