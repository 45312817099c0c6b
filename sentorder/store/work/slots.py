"""Items, each a thing to be answered, and how many slots of each are taken."""

from enum import StrEnum
from functools import cache
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Update,
    and_,
    bindparam,
    exists,
    func,
    literal,
    select,
)

from sentorder.store.current import WITHDRAWN, count
from sentorder.store.db.schema import items, people, tasks, topics
from sentorder.store.db.settings import put_setting, setting
from sentorder.store.kinds import GRADING, RANKING, TASK_KINDS, TaskKind
from sentorder.store.people.protocol import Work, stored_protocol
from sentorder.store.people.roles import Origin

_NO_LIMIT = 2**31 - 1
_IS_WANTED = select(items.c.wanted).filter_by(id=bindparam("item"))
_TAKE = (
    items.update()
    .filter_by(id=bindparam("item"))
    .values(taken=items.c.taken + 1, wanted=items.c.taken + 1 < bindparam("slots"))
    .returning(items.c.wanted)
)


class TaskState(StrEnum):
    HELD = "held"
    RELEASED = "released"  # its slot went back; an answer to it is still taken
    ENDED = "ended"  # answered or skipped


def answers_to_item(kind: TaskKind) -> ColumnElement[bool]:
    """How the kind's answers join `items`."""
    same = (kind.answers.c[column] == items.c[column] for column in kind.subject)
    return and_(*same, items.c.kind == kind.name)


def recount(connection: Connection, which: ColumnElement[bool]) -> None:
    """Counted afresh from the rows, so that nothing drifts."""
    protocol = stored_protocol(connection)
    for name, kind in TASK_KINDS.items():
        connection.execute(_recounting(kind).where(which), {"slots": _slots(protocol.work(kind))})
        number = count(connection, items, items.c.kind == name, items.c.wanted)
        put_setting(connection, f"wanted:{name}", str(number))


def recount_item(connection: Connection, kind: TaskKind, item_id: int) -> None:
    asked = {"item": item_id, "slots": _slots(stored_protocol(connection).work(kind))}
    was = connection.execute(_IS_WANTED, asked).scalar_one()
    _count_wanted(connection, kind, connection.scalar(_recounting_one(kind), asked) - was)


def take_slot(connection: Connection, kind: TaskKind, item_id: int, work: Work) -> None:
    """For a wanted item that was just handed out."""
    is_wanted = connection.scalar(_TAKE, {"item": item_id, "slots": _slots(work)})
    _count_wanted(connection, kind, is_wanted - 1)


def _count_wanted(connection: Connection, kind: TaskKind, change: Any) -> None:
    if change:
        number = number_wanted(connection, kind) + change
        put_setting(connection, f"wanted:{kind.name}", str(number))


def number_wanted(connection: Connection, kind: TaskKind) -> int:
    """Kept as a setting, since counting at every answer would slow a large study."""
    return int(setting(connection, f"wanted:{kind.name}") or 0)


def _slots(work: Work) -> int:
    return work.target if work.pool else _NO_LIMIT


@cache
def _recounting(kind: TaskKind) -> Update:
    holding = select(func.count()).where(
        tasks.c.item_id == items.c.id, tasks.c.state == TaskState.HELD
    )
    answers, about_item = kind.answers, answers_to_item(kind)
    answering = (
        select(func.count(answers.c.person_id.distinct()))
        .join_from(answers, people)
        .where(about_item, people.c.exclusion.is_(None), people.c.origin != Origin.MODEL)
    )
    taken = answering.scalar_subquery() + holding.scalar_subquery()
    wanted = items.c.open & (taken < bindparam("slots"))
    return items.update().where(items.c.kind == kind.name).values(taken=taken, wanted=wanted)


@cache
def _recounting_one(kind: TaskKind) -> Update:
    return _recounting(kind).where(items.c.id == bindparam("item")).returning(items.c.wanted)


def release(connection: Connection, *which: ColumnElement[bool]) -> None:
    """Give these tasks' slots back."""
    freeing = tasks.update().where(tasks.c.state == TaskState.HELD, *which)
    freed = connection.scalars(freeing.values(state=TaskState.RELEASED).returning(tasks.c.item_id))
    if item_ids := set(freed) - {None}:
        recount(connection, items.c.id.in_(item_ids))


def offer_topics(connection: Connection) -> None:
    """Offer each new or changed topic, unless it is withdrawn or there is nothing to order."""
    for name in (name for name, kind in TASK_KINDS.items() if kind.rearranges):
        of_kind = items.c.kind == name
        offered = exists().where(of_kind, items.c.topic_id == topics.c.id)
        new = select(literal(name), topics.c.id).where(~offered).order_by(topics.c.id)
        connection.execute(items.insert().from_select(["kind", "topic_id"], new))
        live = items.c.topic_id.not_in(WITHDRAWN)
        size = select(topics.c.size).where(topics.c.id == items.c.topic_id).scalar_subquery()
        connection.execute(items.update().where(of_kind).values(open=(size > 1) & live))
    recount(connection, items.c.ordering_id.is_(None))


def kinds_in_use(connection: Connection) -> list[TaskKind]:
    """Ranking once a round has asked for it; grading unless only ranking is going on."""

    def has(kind: TaskKind, *conditions: ColumnElement[bool]) -> bool:
        return bool(
            connection.scalar(select(exists().where(items.c.kind == kind.name, *conditions)))
        )

    used: dict[TaskKind, bool] = {
        RANKING: has(RANKING),
        GRADING: not has(RANKING, items.c.open) or has(GRADING, items.c.open),
    }
    return [kind for kind in TASK_KINDS.values() if used.get(kind, True)]
