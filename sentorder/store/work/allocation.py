"""Who is handed which item next."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable

from sentorder.orderers.base import generator
from sentorder.store.db.database import Database
from sentorder.store.db.schema import now, tasks
from sentorder.store.db.settings import setting
from sentorder.store.kinds import TaskKind
from sentorder.store.orderings import ordering_id
from sentorder.store.people.protocol import Protocol, consent_owed
from sentorder.store.people.roles import Person
from sentorder.store.topics import stored_topic
from sentorder.store.work.exercises import Purpose
from sentorder.store.work.sequence import judges_sequence
from sentorder.store.work.share_queries import PLENTY_OF_SLOTS, overdue, share_queries
from sentorder.store.work.slots import TaskState, number_wanted, recount_item, release
from sentorder.topic import digest

_ITEMS_PER_CHECK = 15
_RENEW_AFTER = timedelta(seconds=30)
_NEW_TASK = tasks.insert()


@dataclass(frozen=True)
class Tally:
    done: int
    total: int


class Allocation:
    """One person's share of one kind of work, within one transaction."""

    def __init__(
        self, connection: Connection, person: Person, kind: TaskKind, protocol: Protocol
    ) -> None:
        self._connection, self.person, self.kind = connection, person, kind
        self._work, self._hold = protocol.work(kind), timedelta(minutes=protocol.hold_minutes)
        self.protocol, self._sql = protocol, share_queries(kind)

    @cached_property
    def awaits_consent(self) -> bool:
        return consent_owed(self._connection, self.person, self.protocol)

    @cached_property
    def excluded(self) -> bool:
        return self._run(self._sql.exclusion).scalar() is not None

    @cached_property
    def done(self) -> int:
        return self._count(self._sql.done)

    def progress(self) -> Tally:
        """Exercises aside. In a pool, `total` falls as others take what is left."""
        begun, most = self._begun(), self._work.most_each
        if self.excluded:
            return Tally(self.done, begun)
        wanted = number_wanted(self._connection, self.kind)
        left = wanted - self._count(self._sql.wanted_but_closed)
        room = left if most is None else max(0, min(left, most - begun))
        return Tally(self.done, begun + room)

    def checks(self, *, more_to_come: bool) -> Tally:
        """The attention checks among the person's tasks."""
        states = [row.state for row in self._exercises if row.purpose == Purpose.CHECK]
        done, ahead = states.count(TaskState.ENDED), states.count(TaskState.HELD)
        return Tally(done, done + ahead + more_to_come * len(self._untaken(Purpose.CHECK)))

    def is_stale(self) -> bool:
        """Whether `top_up` would change anything; asking takes no write lock."""
        ageing = now() + self._hold - _RENEW_AFTER
        if self._work.pool and (
            any(task.held_until < ageing for task in self._held) or self._any_overdue()
        ):
            return True
        return bool(self._due_topic())

    def top_up(self, db: Database) -> None:
        """Renew the person's hold, take back abandoned slots, and hand out what is due."""
        self._run(self._sql.renew, moment=now() + self._hold)
        if self._work.pool and self._any_overdue():
            release(self._connection, overdue(self.kind, now()))
        while offered := self._due_topic():
            if exercise := self._due_exercise():
                self._hand_out_exercise(exercise)
            else:
                self._hand_out_item(db, offered)
            del self._held  # to be read again

    def _run(self, statement: Executable, **values: object) -> CursorResult[*tuple[Any, ...]]:
        return self._connection.execute(statement, {"person": self.person.id, **values})

    def _count(self, statement: Executable) -> int:
        return int(self._run(statement).scalar_one())

    @cached_property
    def _held(self) -> Sequence[Any]:
        return self._run(self._sql.held).all()

    @cached_property
    def _exercises(self) -> Sequence[Any]:
        """The kind's exercises, each with the state of the person's task if they have one."""
        return self._run(self._sql.exercises).all()

    @cached_property
    def _salt(self) -> str:
        return setting(self._connection, "salt")

    def _any_overdue(self) -> bool:
        return self._run(self._sql.any_overdue, moment=now()).first() is not None

    def _begun(self) -> int:
        return self.done + sum(task.topic_id is not None for task in self._held)

    def _untaken(self, purpose: Purpose) -> list[int]:
        live = (row for row in self._exercises if row.purpose == purpose and not row.retired_at)
        return [row.id for row in live if row.state in (None, TaskState.RELEASED)]

    def _takes_more(self) -> bool:
        most = self._work.most_each
        if len(self._held) >= self.kind.held_at_once or self.excluded:
            return False
        if most is not None and self._begun() >= most:
            return False
        if self._held and self._work.pool:
            taken = self._run(self._sql.some_taken).scalars()
            return sum(self._work.target - number for number in taken) > PLENTY_OF_SLOTS
        return True

    def _due_topic(self) -> Sequence[Any]:
        """The items of the topic that the person's next is from; none if nothing is due.

        They finish the one that they are in. Then topics come in one sequence for all, so that a
        part-done study has some in common.
        """
        if not self._takes_more():
            return []
        if begun := [task.topic_id for task in self._held if task.topic_id]:
            offered = self._run(self._sql.of_topic, topic=begun[-1]).all()
            if any(item.free for item in offered):
                return offered
        # They may have a draft of a topic whose slot went back.
        again = self.kind.rearranges and self._run(self._sql.free_again).scalar()
        topic = again or self._run(self._sql.first_free).scalar()
        return self._run(self._sql.of_topic, topic=topic).all() if topic else []

    def _due_exercise(self) -> int | None:
        """Practice comes first. Checks are spread over the early work, at places of one's own."""
        if practice := self._untaken(Purpose.PRACTICE):
            return practice[0]
        if not (checks := self._untaken(Purpose.CHECK)):
            return None
        number = sum(row.purpose == Purpose.CHECK and not row.retired_at for row in self._exercises)
        span = min(self.progress().total, _ITEMS_PER_CHECK * number)
        jitter = generator(0, digest([self._salt, self.person.id, checks[0]])).random()
        place = 1 + int((number - len(checks) + jitter) * (span - 1) / number)
        return checks[0] if self._begun() >= min(place, span - 1) else None

    def _hand_out_exercise(self, exercise_id: int) -> None:
        if not self._hold_again("exercise_id", exercise_id):
            self._add_task(secrets.token_hex(16), exercise_id=exercise_id)
        del self._exercises

    def _hand_out_item(self, db: Database, offered: Sequence[Any]) -> None:
        systems = {item.id: item.system for item in offered}
        seat, topic_id = self._count(self._sql.seat), offered[0].topic_id
        sequence = judges_sequence(systems, seat, topic_id - 1, self._salt)
        item = min((item for item in offered if item.free), key=lambda one: sequence.index(one.id))
        if not self._hold_again("item_id", item.id):
            key = secrets.token_hex(16)
            shown = item.ordering_id or self._shuffle(db, topic_id, key)
            self._add_task(key, item_id=item.id, ordering_id=shown)
        recount_item(self._connection, self.kind, item.id)

    def _shuffle(self, db: Database, topic_id: int, key: str) -> int:
        ids = stored_topic(db, self._connection, topic_id).sentence_ids
        shuffle = [ids[number] for number in generator(0, key).permutation(len(ids))]
        return ordering_id(self._connection, topic_id, shuffle)

    def _hold_again(self, column: str, subject: int) -> bool:
        """A task that was released comes back under its key, and so with its draft."""
        again = self._sql.hold_again[column]
        return bool(self._run(again, subject=subject, moment=now() + self._hold).rowcount)

    def _add_task(self, key: str, **subject: int) -> None:
        whose = {"key": key, "person_id": self.person.id, "kind": self.kind.name}
        hold = {"state": TaskState.HELD, "held_until": now() + self._hold}
        self._connection.execute(_NEW_TASK, whose | hold | subject)
