"""A room's answers. Those that arrive together share a transaction."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field
from sqlalchemy import Connection, bindparam, func, select

from sentorder.errors import Busy
from sentorder.report.room.step import Response
from sentorder.store.db.database import Database
from sentorder.store.db.schema import room_answers, room_steps, rooms
from sentorder.store.rooms.steps import current_room, reveal_step

MOST_SENDERS, MOST_CHANGES = 2_000, 50  # at one step; they bound what a stranger can store
_MOST_AT_ONCE, _MOST_WAITING = 200, 1_000
_Id = Annotated[int, Field(gt=0, lt=2**31)]
_AT_STEP = room_answers.c.step_id == bindparam("step")
_SENDERS = select(func.count(room_answers.c.sender.distinct())).where(_AT_STEP)
_NUMBERS = (
    select(room_answers.c.number)
    .select_from(room_answers.join(room_steps).join(rooms))
    .where(_AT_STEP, room_answers.c.sender == bindparam("sender"))
    .where(rooms.c.code == bindparam("code"))
)


class RoomAnswer(BaseModel, strict=True):
    """`number` rises with each answer of the sender's, so neither a resend nor a delay matters."""

    sender: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
    step: _Id
    number: _Id
    response: Response | None


class Fate(StrEnum):
    STORED = "stored"
    LATE = "late"
    FULL = "full"
    UNFIT = "unfit"


class Given(NamedTuple):
    sender: str
    response: Response | None
    by_hand: bool
    time: datetime
    counts: bool


class _Call(NamedTuple):
    code: str
    answer: RoomAnswer
    by_hand: bool
    fate: Future[Fate]


def given_at(connection: Connection, step: int) -> list[Given]:
    """In the order of arrival."""
    rows = connection.execute(select(room_answers).filter_by(step_id=step).order_by("id")).all()
    last = {row.sender: row.id for row in sorted(rows, key=lambda row: row.number)}
    counting = {row.id for row in rows if last[row.sender] == row.id and row.response is not None}
    return [Given(r.sender, r.response, r.by_hand, r.created_at, r.id in counting) for r in rows]


def count_at(connection: Connection, step: int) -> int:
    """How many answers count. A hand that was taken back is never raised again."""
    taken_back = _SENDERS.where(room_answers.c.response.is_(None))
    everyone, gone = (connection.scalar(q, {"step": step}) or 0 for q in (_SENDERS, taken_back))
    return everyone - gone


class RoomWriter:
    def __init__(self, db: Database) -> None:
        self._db, self._waiting = db, deque[_Call]()
        self._writer = ThreadPoolExecutor(1, "room")

    def answer(self, code: str, answer: RoomAnswer, *, by_hand: bool) -> Future[Fate]:
        """It is done only once the answer is on disk."""
        if len(self._waiting) >= _MOST_WAITING:
            raise Busy(f"{self._db.name}: more answers are arriving than it can store")
        self._waiting.append(call := _Call(code, answer, by_hand, Future()))
        self._writer.submit(self._serve_waiting)
        return call.fate

    def reveal(self, step: int) -> None:
        """It queues behind the answers that have arrived, so that those count."""
        self._writer.submit(reveal_step, self._db, step).result()

    def _serve_waiting(self) -> None:
        calls = [self._waiting.popleft() for _ in range(min(len(self._waiting), _MOST_AT_ONCE))]
        if not (calls := [call for call in calls if call.fate.set_running_or_notify_cancel()]):
            return
        try:
            with self._db.writing() as connection:
                fates = self._store(connection, calls)
        except Exception as error:
            for call in calls:
                call.fate.set_exception(error)
        else:
            for call, fate in zip(calls, fates, strict=True):
                call.fate.set_result(fate)

    def _store(self, connection: Connection, calls: Sequence[_Call]) -> list[Fate]:
        room = current_room(connection, self._db)
        step = room.step if room and room.step and not room.step.revealed else None
        senders = (step and connection.scalar(_SENDERS, {"step": step.id})) or 0
        fates = []
        for code, answer, by_hand, _ in calls:
            theirs = {"code": code, "step": answer.step, "sender": answer.sender}
            numbers = connection.scalars(_NUMBERS, theirs).all()
            takes_back = by_hand and answer.response is None
            if answer.number in numbers:
                fates.append(Fate.STORED)
            elif not (room and step) or (code, answer.step) != (room.code, step.id):
                fates.append(Fate.LATE)
            elif not (takes_back or step.takes(answer.response)):
                fates.append(Fate.UNFIT)
            elif len(numbers) >= MOST_CHANGES or (not numbers and senders >= MOST_SENDERS):
                fates.append(Fate.FULL)
            else:
                row = answer.model_dump(exclude={"step"}) | {"step_id": step.id, "by_hand": by_hand}
                connection.execute(room_answers.insert(), row)
                senders += not numbers
                fates.append(Fate.STORED)
        return fates
