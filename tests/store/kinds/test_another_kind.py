"""A kind of task is one class and its table: here, a judge says whether a topic is news."""

from statistics import fmean

import pytest
from sqlalchemy import Boolean, Column, DateTime, Float, ForeignKey, Integer, MetaData, Table, Text

from sentorder.store.db import schema
from sentorder.store.kinds import TASK_KINDS, TaskKind
from sentorder.store.kinds.base import Sent
from sentorder.store.people.roles import Role
from sentorder.study import Study, datasheet_blocks
from sentorder.topic import Corpus
from tests.builders import exchange, random_topic

VOTES = Table(
    "votes",
    MetaData(),
    Column("id", Integer, primary_key=True),
    Column("key", Text),
    Column("person_id", Integer, ForeignKey(schema.people.c.id)),
    Column("task_id", Integer, ForeignKey(schema.tasks.c.id)),
    Column("topic_id", Integer),
    Column("ordering_id", Integer),
    Column("news", Boolean),
    Column("seconds", Float),
    Column("overtaken", Boolean),
    Column("created_at", DateTime, default=schema.now),
)


class Vote(Sent):
    news: bool


class Voting(TaskKind):
    name, role, page, answers, rearranges = "voting", Role.JUDGE, "Vote", VOTES, True
    subject = ("topic_id",)
    recalled, usual_target, usual_fastest_seconds, fewest_to_time = 5, 1, 1, 5
    statistic = "share", "The share that said yes"

    def response(self, sent, size, question):
        return dict(Vote.model_validate(sent))

    def passes(self, response, order, choices):
        return response["news"]

    def to_row(self, connection, task, response):
        return response | {"ordering_id": task.ordering_id}

    def from_row(self, connection, task, row):
        return {"news": row.news}

    def details(self, stored, rows):
        return [{"grade": "yes" * row.news} for row in rows]

    def agreement(self, answers):
        return fmean([bool(answer.grade) for answer in answers] or [0])

    def standings(self, answers, trusted):
        return {}


@pytest.fixture
def voting(study, monkeypatch):
    with study.writing() as connection:
        VOTES.create(connection)
    monkeypatch.setitem(TASK_KINDS, "voting", kind := Voting())
    return kind


def test_it_is_pooled_handed_out_stored_corrected_and_reported(study, voting):
    owner = Study(study)
    owner.add_topics(Corpus((random_topic(0), random_topic(1))))
    assert owner.protocol({"voting.pool": True})["voting.target"] == 1
    jo, kim = (owner.sign_in(owner.invite(name, "judge").rpartition("/")[2]) for name in "JK")

    task = exchange(jo, voting).work.task
    said = {"a": "perhaps", "b": False, "c": True}
    sent = ({"key": key * 8, "task": task.key, "news": news} for key, news in said.items())
    reply = exchange(jo, voting, *sent, open=task.key)
    assert [receipt.refusal for receipt in reply.receipts] == ["the answer arrived damaged", "", ""]
    assert reply.opened.answer == {"news": True}
    assert reply.work.task.texts != task.texts
    assert exchange(kim, voting).work.pool_is_dry

    assert [(t.done, t.total) for t in owner.coverage(voting).values()] == [(1, 1), (0, 1)]
    counts = datasheet_blocks(owner.snapshot())[3]
    assert counts.columns[2] == "Voting"
    assert {row[0]: row[2] for row in counts.rows}["Corrected later"] == "1"
