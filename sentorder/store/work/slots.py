"""Items, each a topic to order or an ordering to grade, and how many slots of each are taken."""

from enum import StrEnum
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Update, bindparam, func, select

from sentorder.store.current import count
from sentorder.store.db.schema import grades, items, people, references, tasks
from sentorder.store.db.settings import put_setting, setting
from sentorder.store.people.protocol import Work, stored_protocol
from sentorder.store.people.roles import Origin, Role

_NO_LIMIT = 2**31 - 1
_IS_WANTED = select(items.c.wanted).filter_by(id=bindparam("item"))


class TaskState(StrEnum):
    HELD = "held"
    RELEASED = "released"  # its slot went back; an answer to it is still taken
    ENDED = "ended"  # answered or skipped


def answers_to_item(role: Role) -> tuple[Any, ColumnElement[bool]]:
    """The role's table of answers, and how it joins `items`."""
    if role is Role.JUDGE:
        return grades, grades.c.ordering_id == items.c.ordering_id
    return references, (references.c.topic_id == items.c.topic_id) & (items.c.role == role)


def recount(connection: Connection, which: ColumnElement[bool]) -> None:
    """Counted afresh from the rows, so that nothing drifts."""
    protocol = stored_protocol(connection)
    for role in (Role.ANNOTATOR, Role.JUDGE):
        connection.execute(_recounting(role).where(which), {"slots": _slots(protocol.work(role))})
        number = count(connection, items, items.c.role == role, items.c.wanted)
        put_setting(connection, f"wanted:{role}", str(number))


def recount_item(connection: Connection, role: Role, item_id: int) -> None:
    asked = {"item": item_id, "slots": _slots(stored_protocol(connection).work(role))}
    was = connection.execute(_IS_WANTED, asked).scalar_one()
    if change := connection.execute(_recounting_one(role), asked).scalar_one() - was:
        put_setting(connection, f"wanted:{role}", str(number_wanted(connection, role) + change))


def number_wanted(connection: Connection, role: Role) -> int:
    """Kept as a setting, since counting at every answer would slow a large study."""
    return int(setting(connection, f"wanted:{role}") or 0)


def _slots(work: Work) -> int:
    return work.target if work.pool else _NO_LIMIT


@cache
def _recounting(role: Role) -> Update:
    holding = select(func.count()).where(
        tasks.c.item_id == items.c.id, tasks.c.state == TaskState.HELD
    )
    answers, about_item = answers_to_item(role)
    answering = (
        select(func.count(answers.c.person_id.distinct()))
        .join_from(answers, people)
        .where(about_item, people.c.exclusion.is_(None), people.c.origin != Origin.MODEL)
    )
    taken = answering.scalar_subquery() + holding.scalar_subquery()
    wanted = items.c.open & (taken < bindparam("slots"))
    return items.update().where(items.c.role == role).values(taken=taken, wanted=wanted)


@cache
def _recounting_one(role: Role) -> Update:
    return _recounting(role).where(items.c.id == bindparam("item")).returning(items.c.wanted)


def release(connection: Connection, *which: ColumnElement[bool]) -> None:
    """Give these tasks' slots back."""
    freeing = tasks.update().where(tasks.c.state == TaskState.HELD, *which)
    freed = connection.scalars(freeing.values(state=TaskState.RELEASED).returning(tasks.c.item_id))
    if item_ids := set(freed) - {None}:
        recount(connection, items.c.id.in_(item_ids))


def offer_topic(connection: Connection, topic_id: int, size: int) -> None:
    """Put a new or changed topic before the annotators, unless there is nothing to order.

    A `recount` must follow.
    """
    item = {"role": Role.ANNOTATOR, "topic_id": topic_id}
    if not connection.execute(items.update().filter_by(**item).values(open=size > 1)).rowcount:
        connection.execute(items.insert().values(**item, open=size > 1))
