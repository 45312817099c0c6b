"""A desk's one call: it hands in its answers, and is told what to show.

Calls that arrive together share a transaction, so an answer costs less the busier the study is.
"""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import Field
from sqlalchemy import Connection

from sentorder.errors import Busy, NotAllowed, StorageError, StudyError
from sentorder.store.db.database import Database
from sentorder.store.db.schema import now
from sentorder.store.kinds import TaskKind
from sentorder.store.kinds.base import Sent
from sentorder.store.people.accounts import holder_of
from sentorder.store.people.entrance import Told, take_down
from sentorder.store.people.protocol import Protocol, give_consent, stored_protocol
from sentorder.store.work.allocation import Allocation
from sentorder.store.work.answers import EPOCH, MILLISECOND, Receipt, is_hidden, own_task, submit
from sentorder.store.work.tasks import Task, Workload, earlier_task, workload

MOST_ANSWERS = 20
_MOST_AT_ONCE = 25
_MOST_WAITING = 400


class Message(Sent):
    """`study` and `person` are what the desk was opened for. It has the sources in `have`.

    `open` is a task that it shows or wants, and `agree` a text that the person has consented to.
    `told` is what they said of themselves at the entrance.
    """

    study: str
    person: int
    answers: list[dict[str, Any]] = Field([], max_length=MOST_ANSWERS)
    open: Annotated[str, Field(pattern=r"^[\w-]{1,64}$")] | None = None
    have: list[str] = Field([])
    agree: str | None = None
    told: Told | None = None


class OtherPerson(NotAllowed):
    """The browser has been signed in as someone else. The message is their name."""


@dataclass(frozen=True)
class Reply:
    """With a receipt for each answer. `work` is the fault, if it could not be made up.

    `opened` is the open task if it has ended, and `now` the clock that answers are dated by.
    """

    receipts: list[Receipt]
    work: Workload | StudyError
    opened: Task | None
    now: float
    unknown: bool = False  # the open task, to this person in this browser


class _Call(NamedTuple):
    token: str
    kind: TaskKind
    message: Message
    reply: Future[Reply]


class Exchange:
    def __init__(self, db: Database) -> None:
        self._db, self._waiting = db, deque[_Call]()
        self._writer = ThreadPoolExecutor(1, "exchange")

    def call(self, token: str, kind: TaskKind, message: Message) -> Future[Reply]:
        """It is done only once the answers are on disk."""
        if len(self._waiting) >= _MOST_WAITING:
            raise Busy(f"{self._db.name}: more answers are arriving than it can store")
        self._waiting.append(call := _Call(token, kind, message, Future()))
        self._writer.submit(self._serve_waiting)
        return call.reply

    def _serve_waiting(self) -> None:
        calls = [self._waiting.popleft() for _ in range(min(len(self._waiting), _MOST_AT_ONCE))]
        if calls := [call for call in calls if call.reply.set_running_or_notify_cancel()]:
            self._serve(calls)

    def _serve(self, calls: Sequence[_Call]) -> None:
        replies: Sequence[Reply | Exception]
        try:
            with self._db.writing() as connection:
                connection.exec_driver_sql(self._db.backend.begin_lookups)
                protocol = stored_protocol(connection)
                replies = [self._reply(connection, protocol, call) for call in calls]
        except Exception as error:
            if len(calls) > 1 and not isinstance(error, StorageError):
                for call in calls:  # so that one call's fault is no other's
                    self._serve([call])
                return
            replies = [error] * len(calls)
        for call, reply in zip(calls, replies, strict=True):
            if isinstance(reply, Exception):
                call.reply.set_exception(reply)
            else:
                call.reply.set_result(reply)

    def _reply(self, connection: Connection, protocol: Protocol, call: _Call) -> Reply | NotAllowed:
        person, kind, message = holder_of(connection, call.token), call.kind, call.message
        if person is None:
            return NotAllowed("This link has been revoked or replaced.")
        if person.id != message.person:
            return OtherPerson(person.name)
        if kind.role not in person.roles:
            return NotAllowed(f"This is for the study's {kind.role.audience} only.")
        if message.agree is not None:
            give_consent(connection, person, protocol, message.agree)
        if message.told:
            person = take_down(connection, person, protocol, message.told)
        receipts = [submit(connection, person, sent) for sent in message.answers]
        share, clock = Allocation(connection, person, kind, protocol), now()
        opened, unknown = None, False
        try:
            work = workload(self._db, connection, share)
            if message.open and all(task.key != message.open for task in work.tasks):
                opened = earlier_task(self._db, connection, share, message.open)
                row = None if opened else own_task(connection, person, message.open)
                unknown = not opened and (row is None or is_hidden(row, person))
        except StudyError as damage:  # which must not cost the answers
            return Reply(receipts, damage, None, (clock - EPOCH) / MILLISECOND)
        # A correction must come after what it corrects, even if this clock has been put back.
        clock = max(clock, opened.decided or clock) if opened else clock
        return Reply(receipts, work, opened, (clock - EPOCH) / MILLISECOND, unknown)
