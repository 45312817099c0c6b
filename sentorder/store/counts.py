"""How many answers are in, counted by the database."""

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    case,
    func,
    literal,
    select,
    true,
    union_all,
)

from sentorder.store.current import WITHDRAWN
from sentorder.store.db.schema import items, orderings, people, topics
from sentorder.store.kinds import TaskKind
from sentorder.store.people.protocol import stored_protocol
from sentorder.store.work.allocation import Tally

_INCLUDED = people.c.exclusion.is_(None) & orderings.c.topic_id.not_in(WITHDRAWN)


def _asking(kind: TaskKind, rows: Table, question: int) -> ColumnElement[bool]:
    return rows.c.question_id == question if "question_id" in kind.subject else true()


def coverage(connection: Connection, kind: TaskKind, question: int = 0) -> dict[str, Tally]:
    """Each topic's answers towards its target, which is for the items offered or answered."""
    answers, target = kind.answers, stored_protocol(connection).work(kind).target
    given = (
        select(orderings.c.topic_id, answers.c[kind.subject[0]].label("subject"))
        .add_columns(func.count(answers.c.person_id.distinct()).label("number"))
        .join_from(answers, orderings, answers.c.ordering_id == orderings.c.id)
        .join(people, people.c.id == answers.c.person_id)
        .where(_INCLUDED, _asking(kind, answers, question))
        .group_by(orderings.c.topic_id, answers.c[kind.subject[0]])
    )
    offered = select(items.c.topic_id, items.c[kind.subject[0]].label("subject"), literal(0))
    offered = offered.where(items.c.kind == kind.name, items.c.open, _asking(kind, items, question))
    each = union_all(given, offered).subquery()
    capped = func.sum(case((each.c.number > target, target), else_=each.c.number))
    query = (
        select(topics.c.name, func.coalesce(capped, 0), func.count(each.c.subject.distinct()))
        .outerjoin_from(topics, each, (each.c.topic_id == topics.c.id) & (topics.c.size > 1))
        .where(topics.c.id.not_in(WITHDRAWN))
        .group_by(topics.c.id)
        .order_by(topics.c.id)
    )
    return {name: Tally(int(done), target * n) for name, done, n in connection.execute(query)}


def who_did_what(
    connection: Connection, kind: TaskKind, question: int = 0
) -> list[tuple[str, str, int]]:
    """A person's name, a topic, and how many of their answers to it count."""
    answers = kind.answers
    query = (
        select(people.c.name, topics.c.name, func.count(answers.c[kind.subject[0]].distinct()))
        .join_from(answers, orderings, answers.c.ordering_id == orderings.c.id)
        .join(people, people.c.id == answers.c.person_id)
        .join(topics, topics.c.id == orderings.c.topic_id)
        .where(_INCLUDED, _asking(kind, answers, question))
        .group_by(people.c.id, topics.c.id)
        .order_by(people.c.id, topics.c.id)
    )
    return [(person, topic, number) for person, topic, number in connection.execute(query)]
