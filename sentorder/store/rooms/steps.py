"""Rooms and their steps. One room is open at a time, and only its last step takes answers."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from sentorder.errors import InputError
from sentorder.report.room.step import Offer, Step
from sentorder.store.current import WITHDRAWN, count
from sentorder.store.db.database import Database
from sentorder.store.db.schema import now, room_answers, room_steps, rooms, topics
from sentorder.store.questions import stored_question
from sentorder.store.topics import stored_topic

_CODE_LETTERS, _CODE_LENGTH = "23456789bcdfghjkmnpqrstvwxz", 6  # no look-alikes, and no words
_OPEN = select(*rooms.c["id", "code"]).where(rooms.c.closed_at.is_(None))


class OpenRoom(NamedTuple):
    """`step` is None before the first, and while its topic is withdrawn. `last` is its id, or 0."""

    id: int
    code: str
    last: int
    step: Step | None


class RoomSummary(NamedTuple):
    id: int
    opened: datetime
    closed: datetime | None
    steps: int
    phones: int


def open_room(db: Database) -> None:
    """Unless one is open."""
    with db.writing() as connection:
        if not count(connection, topics):
            raise InputError("A room needs a topic. Import some under Manage.")
        if not connection.execute(_OPEN).first():
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
            connection.execute(rooms.insert().values(code=code))


def close_room(db: Database, number: int) -> None:
    with db.writing() as connection:
        still_open = rooms.update().filter_by(id=number, closed_at=None)
        connection.execute(still_open.values(closed_at=now()))


def current_room(connection: Connection, db: Database) -> OpenRoom | None:
    if not (room := connection.execute(_OPEN).first()):
        return None
    last = connection.scalar(select(func.max(room_steps.c.id)).filter_by(room_id=room.id)) or 0
    found = find_steps(connection, db, room_steps.c.id == last)
    return OpenRoom(room.id, room.code, last, next((s for s in found if not s.withdrawn), None))


def room_steps_of(connection: Connection, db: Database, room: int) -> list[Step]:
    return find_steps(connection, db, room_steps.c.room_id == room)


def find_steps(connection: Connection, db: Database, which: ColumnElement[bool]) -> list[Step]:
    query = select(room_steps, room_steps.c.topic_id.in_(WITHDRAWN).label("withdrawn"))
    return [
        Step(
            row.kind,
            stored_topic(db, connection, row.topic_id),
            tuple(row.sentence_ids),
            tuple(row.makers),
            stored_question(connection, row.question_id),
            row.id,
            row.revealed_at,
            row.withdrawn,
        )
        for row in connection.execute(query.where(which).order_by(room_steps.c.id)).all()
    ]


def add_step(db: Database, offer: Offer, after: int) -> None:
    """Nothing happens unless the last step is `after`, so a call that is repeated skips no text."""
    with db.writing() as connection:
        if not (room := current_room(connection, db)) or room.last != after:
            return
        live = select(topics.c.id).filter_by(name=offer.topic).where(topics.c.id.not_in(WITHDRAWN))
        if not (topic := connection.scalar(live)):
            raise InputError(f"The topic {offer.topic!r} has been taken out. Reload this page.")
        ids: Sequence[str] = offer.order or _shuffled(
            stored_topic(db, connection, topic).sentence_ids
        )
        row = {"room_id": room.id, "kind": offer.kind, "topic_id": topic, "sentence_ids": ids}
        connection.execute(
            room_steps.insert(), row | {"makers": offer.makers, "question_id": offer.question.id}
        )


def _shuffled(ids: Sequence[str]) -> list[str]:
    return secrets.SystemRandom().sample(ids, len(ids))


def reveal_step(db: Database, step: int) -> None:
    with db.writing() as connection:
        hidden = room_steps.update().filter_by(id=step, revealed_at=None)
        connection.execute(hidden.values(revealed_at=now()))


def used_rooms(connection: Connection) -> list[RoomSummary]:
    """Those that have shown something."""
    phones = func.count(room_answers.c.sender.distinct()).filter(~room_answers.c.by_hand)
    own = rooms.c["id", "created_at", "closed_at"]
    query = select(*own, func.count(room_steps.c.id.distinct()), phones)
    query = query.select_from(rooms.join(room_steps).outerjoin(room_answers))
    return list(map(RoomSummary._make, connection.execute(query.group_by(*own).order_by(own[0]))))
