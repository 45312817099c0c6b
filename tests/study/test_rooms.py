import csv
import io
import itertools
from collections import Counter
from random import Random

import pytest
from scipy.stats import kendalltau

import sentorder
from sentorder.demo import build_demo
from sentorder.errors import InputError
from sentorder.report.room.programme import programme_of
from sentorder.report.room.step import Step
from sentorder.report.selection import Selection
from sentorder.store.bundle import make_bundle
from sentorder.store.rooms import answers
from sentorder.study import RoomAnswer
from tests.builders import corpus_of, random_topic


def programme(study):
    return programme_of(study.results()(Selection()))


def show(study, kind, topic=""):
    study.rooms.open()
    study.rooms.go_on(programme(study), kind, topic, study.rooms.current().last)
    return study.rooms.current()


def send(study, room, phone, response, number=1, code=None):
    answer = RoomAnswer(sender=f"{phone:032x}", step=room.last, number=number, response=response)
    return study.rooms.answer(code or room.code, answer).result()


def reveal(study, room):
    study.rooms.reveal(room.last)
    return study.rooms.result(room.id, room.last, programme(study))


def test_each_phones_last_answer_before_the_reveal_counts_once(owner, monkeypatch):
    owner.run(["random"], grade=[], workers=1)
    owner.open_round(["random"], question="Clear?", levels=["no", "partly", "yes"])
    stamp, room = owner.stamp(), show(owner, "grading")
    owner.rooms.go_on(programme(owner), "grading", "", 0)  # a repeat
    sent = [(1, "yes", 2), (1, "no", 1), (1, "yes", 2), (2, "partly", 1)]
    assert {send(owner, room, *each) for each in sent} == {"stored"}
    assert {send(owner, room, 3, each) for each in ("poor", [0], None)} == {"unfit"}
    assert send(owner, room, 3, "no", code="other") == "late"
    monkeypatch.setattr(answers, "MOST_SENDERS", 2)
    monkeypatch.setattr(answers, "MOST_CHANGES", 2)
    assert [send(owner, room, 3, "no"), send(owner, room, 1, "no", 3)] == ["full", "full"]
    with pytest.raises(InputError, match="not been revealed"):
        owner.rooms.result(room.id, room.last, programme(owner))

    with sentorder.open_study(owner.location) as restarted:
        assert (restarted.rooms.current(), restarted.rooms.count(room.last)) == (room, 2)
        result = reveal(restarted, room)
    assert [send(owner, room, 2, "partly"), send(owner, room, 2, "no", 2)] == ["stored", "late"]
    tally = {level["label"]: level["room"] for level in result["levels"]}
    assert (tally, result["mean"]) == ({"yes": 1, "partly": 1, "no": 0}, 2.5)
    assert result["methods"] == ["random"]
    assert result["value"] == pytest.approx(kendalltau(room.step.order, sorted(room.step.order))[0])
    assert owner.stamp() == stamp
    assert [(each.steps, each.phones) for each in owner.rooms.used()] == [(1, 2)]


def test_the_rooms_order_is_by_mean_place_and_its_topic_can_only_be_withdrawn(owner):
    room = show(owner, "ordering", "t2")
    for phone, start in enumerate(([1, 2, 0], [1, 2, 0], [0, 1, 2])):
        send(owner, room, phone, [*start, 3, 4, 5])
    assert send(owner, room, 9, [0, 0, 1, 2, 3, 4]) == "unfit"
    with pytest.raises(InputError, match="only be withdrawn"):
        owner.delete_topics("t2")
    owner.withdraw_topics("t2")
    assert owner.rooms.current().step is None
    assert send(owner, room, 9, list(range(6))) == "late"
    assert not owner.rooms.table()["counts"].any()
    owner.restore_topics("t2")

    result = reveal(owner, room)
    # The places add up to 4, 1 and 4.
    assert (result["room"]["order"], result["tied"]) == ([1, 0, 2, 3, 4, 5], True)
    ids = [room.step.order[place] for place in result["room"]["order"]]
    assert result["room"]["tau"] == pytest.approx(kendalltau(ids, sorted(ids))[0])


def test_a_bundle_and_the_export_have_the_answers_but_no_way_in(tmp_path):
    with sentorder.open_study(tmp_path / "a.db") as study:
        study.add_topics(corpus_of([random_topic(0, 2)]))
        room = show(study, "ordering")
        send(study, room, 7, [0, 1])
        send(study, room, 7, [1, 0], 2)
        files = study.export_files(anonymous=True)
        bundle = make_bundle(study._db, anonymous=True)
    rows = csv.DictReader(io.StringIO(files["rooms.csv"].decode("utf-8-sig")))
    assert [(row["sender"], row["counts"]) for row in rows] == [("1", "False"), ("1", "True")]
    assert room.code.encode() not in bundle
    with sentorder.open_study(tmp_path / "b.db") as copy:
        copy.add_bundle(("b", bundle))
        assert (copy.rooms.current(), len(copy.rooms.table())) == (None, 2)


def test_good_and_bad_texts_even_out_in_no_fixed_turn(tmp_path):
    with build_demo(tmp_path / "demo.db").study as study:
        offered, topics = programme(study), {topic.id: topic for topic in study.corpus().topics}
    chance, turns = Random(0), Counter()
    for _ in range(30):
        steps, good = [], []
        for _ in range(6):
            kind, topic, order, *rest = offered.offer("grading", "", steps, chance)
            steps.append(Step(kind, topics[topic], order, *rest, 0, None, False))
            good.append(offered.mean(offered.texts[topic, order].grades) > 0.625)
        assert len({step.topic.id for step in steps}) == 6
        turns.update(itertools.pairwise(good))
    assert len(turns) == 4
    assert all(0.1 < times / turns.total() < 0.4 for times in turns.values())
