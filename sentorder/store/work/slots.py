"""Items, each a thing to be answered, and how many slots of each are taken."""

import json
from collections import Counter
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

from sentorder.store.current import WITHDRAWN
from sentorder.store.db.schema import items, people, tasks, topics
from sentorder.store.db.settings import put_setting, setting
from sentorder.store.kinds import GRADING, RANKING, TASK_KINDS, TaskKind
from sentorder.store.people.protocol import Work, stored_protocol
from sentorder.store.people.roles import Origin

_NO_LIMIT = 2**31 - 1
_IS_WANTED = select(items.c.wanted, items.c.language).filter_by(id=bindparam("item"))
_TAKE = (
    items.update()
    .filter_by(id=bindparam("item"))
    .values(taken=items.c.taken + 1, wanted=items.c.taken + 1 < bindparam("slots"))
    .returning(items.c.wanted, items.c.language)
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
        left = select(items.c.language, func.count()).where(items.c.kind == name, items.c.wanted)
        numbers = {row[0]: row[1] for row in connection.execute(left.group_by(items.c.language))}
        put_setting(connection, f"wanted:{name}", json.dumps(numbers))


def recount_item(connection: Connection, kind: TaskKind, item_id: int) -> None:
    asked = {"item": item_id, "slots": _slots(stored_protocol(connection).work(kind))}
    was, language = connection.execute(_IS_WANTED, asked).one()
    _count_wanted(connection, kind, language, connection.scalar(_recounting_one(kind), asked) - was)


def take_slot(connection: Connection, kind: TaskKind, item_id: int, work: Work) -> None:
    """For a wanted item that was just handed out."""
    is_wanted, language = connection.execute(_TAKE, {"item": item_id, "slots": _slots(work)}).one()
    _count_wanted(connection, kind, language, is_wanted - 1)


def _count_wanted(connection: Connection, kind: TaskKind, language: str, change: Any) -> None:
    if change:
        numbers = number_wanted(connection, kind)
        numbers[language] += change
        put_setting(connection, f"wanted:{kind.name}", json.dumps(numbers))


def number_wanted(connection: Connection, kind: TaskKind) -> Counter[str]:
    """By language. Kept as a setting, since counting at every answer would slow a large study."""
    return Counter(json.loads(setting(connection, f"wanted:{kind.name}") or "{}"))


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
    its = select(topics.c.language).filter_by(id=items.c.topic_id).scalar_subquery()
    connection.execute(items.update().where(items.c.ordering_id.is_(None)).values(language=its))
    # A topic that was damaged at an upgrade has none until it is repaired.
    connection.execute(items.update().filter_by(language="").values(language=its))
    in_use = select(topics.c.language).where(topics.c.id.not_in(WITHDRAWN), topics.c.language != "")
    put_setting(connection, "languages", json.dumps(sorted(connection.scalars(in_use.distinct()))))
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
