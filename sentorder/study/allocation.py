"""Who is handed which item next."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from sqlalchemy import ColumnElement, Connection, FromClause, func, select

from sentorder.orderers.base import generator
from sentorder.study.database import Study, setting
from sentorder.study.exercises import Kind
from sentorder.study.permissions import Person, Role
from sentorder.study.protocol import Protocol
from sentorder.study.schema import exercises, items, now, people, roles, tasks
from sentorder.study.sequence import judges_sequence
from sentorder.study.slots import TaskState, answers_to_item, closed_to, recount, release, wanted
from sentorder.study.topics import ordering_id, stored_topic
from sentorder.topic import digest

# A judge's next texts wait in the browser. An order takes minutes, so there the wait is no matter.
_HELD_AT_ONCE = {Role.ANNOTATOR: 1, Role.JUDGE: 3}
_PLENTY_OF_SLOTS = 10  # with fewer left in a pool, nobody holds one ahead
_ITEMS_PER_CHECK = 15
_RENEW_AFTER = timedelta(seconds=30)


@dataclass(frozen=True)
class Progress:
    done: int
    total: int


def count(connection: Connection, rows: FromClause, *conditions: ColumnElement[bool]) -> int:
    return int(connection.scalar(select(func.count()).select_from(rows).where(*conditions)) or 0)


class Allocation:
    """One person's share of one role's work, within one transaction."""

    def __init__(
        self, connection: Connection, person: Person, role: Role, protocol: Protocol
    ) -> None:
        self._connection, self._person, self._role = connection, person, role
        self._work, self._hold = protocol.work(role), timedelta(minutes=protocol.hold_minutes)
        self._wanted = wanted(role, self._work)
        self.theirs = (tasks.c.person_id == person.id) & (tasks.c.role == role)
        self.held = self.theirs & (tasks.c.state == TaskState.HELD)

    @cached_property
    def excluded(self) -> bool:
        exclusion = select(people.c.exclusion).filter_by(id=self._person.id)
        return self._connection.scalar(exclusion) is not None

    @cached_property
    def done(self) -> int:
        answers, _ = answers_to_item(self._role)
        subject = answers.c.ordering_id if self._role is Role.JUDGE else answers.c.topic_id
        given = select(func.count(subject.distinct())).where(answers.c.person_id == self._person.id)
        return int(self._connection.scalar(given) or 0)

    def progress(self) -> Progress:
        """Exercises aside. In a pool, `total` falls as others take what is left."""
        return Progress(self.done, self._begun() + self._room())

    def is_stale(self) -> bool:
        """Whether `top_up` would change anything; asking takes no write lock."""
        ageing = tasks.c.held_until < now() + self._hold - _RENEW_AFTER
        if self._work.pool and (
            self._count(tasks, self.held, ageing) or self._count(tasks, self._abandoned())
        ):
            return True
        return self._wants_more()

    def top_up(self, study: Study) -> None:
        """Renew the person's hold, take back abandoned slots, and hand out what is due."""
        self._connection.execute(
            tasks.update().where(self.held).values(held_until=now() + self._hold)
        )
        if self._work.pool:
            release(self._connection, self._abandoned())
        while self._wants_more():
            if exercise := self._due_exercise():
                self._hand_out(study, exercise_id=exercise)
            else:
                item = self._next_item()
                self._hand_out(study, item_id=item)
                recount(self._connection, items.c.id == item)

    def untaken_exercises(self, kind: Kind) -> list[int]:
        had = select(tasks.c.exercise_id).where(
            self.theirs, tasks.c.exercise_id.is_not(None), tasks.c.state != TaskState.RELEASED
        )
        query = select(exercises.c.id).filter_by(role=self._role, kind=kind, retired_at=None)
        return list(
            self._connection.scalars(query.where(exercises.c.id.not_in(had)).order_by("id"))
        )

    def _count(self, rows: FromClause, *conditions: ColumnElement[bool]) -> int:
        return count(self._connection, rows, *conditions)

    def _abandoned(self) -> ColumnElement[bool]:
        overdue = (tasks.c.state == TaskState.HELD) & (tasks.c.held_until < now())
        return overdue & (tasks.c.role == self._role) & tasks.c.item_id.is_not(None)

    def _begun(self) -> int:
        return self.done + self._count(tasks, self.held, tasks.c.item_id.is_not(None))

    def _room(self) -> int:
        """How many more items the person could be handed."""
        if self.excluded:
            return 0
        closed = items.c.id.in_(closed_to(self._person, self._role))
        left = self._count(items, self._wanted) - self._count(items, closed, self._wanted)
        most = self._work.most_each
        return left if most is None else max(0, min(left, most - self._begun()))

    def _wants_more(self) -> bool:
        holding = self._count(tasks, self.held)
        if holding >= _HELD_AT_ONCE[self._role]:
            return False
        if holding and self._work.pool:
            some = select(items.c.taken).where(self._wanted).limit(_PLENTY_OF_SLOTS + 1)
            free = sum(self._work.target - taken for taken in self._connection.scalars(some))
            if free <= _PLENTY_OF_SLOTS:
                return False
        return self._room() > 0

    def _due_exercise(self) -> int | None:
        """Practice comes first. Checks are spread over the early work, at places of one's own."""
        if practice := self.untaken_exercises(Kind.PRACTICE):
            return practice[0]
        if not (checks := self.untaken_exercises(Kind.CHECK)):
            return None
        live = (exercises.c.kind == Kind.CHECK) & exercises.c.retired_at.is_(None)
        number = self._count(exercises, live, exercises.c.role == self._role)
        span = min(self.progress().total, _ITEMS_PER_CHECK * number)
        jitter = generator(0, digest([self._salt, self._person.id, checks[0]])).random()
        place = 1 + int((number - len(checks) + jitter) * (span - 1) / number)
        return checks[0] if self._begun() >= min(place, span - 1) else None

    @cached_property
    def _salt(self) -> str:
        return setting(self._connection, "salt")

    def _next_item(self) -> int:
        """Topics come in one sequence for all, so that a part-done study has some in common."""
        connection = self._connection
        free = select(items.c.id, items.c.topic_id).where(
            self._wanted, items.c.id.not_in(closed_to(self._person, self._role))
        )
        first = connection.execute(free.order_by(items.c.deferred, items.c.topic_id).limit(1)).one()
        if self._role is Role.ANNOTATOR:
            begun = free.where(items.c.id.in_(select(tasks.c.item_id).where(self.theirs)))
            return int(connection.scalar(begun.limit(1)) or first.id)  # it may have a draft
        of_topic = items.c.topic_id == first.topic_id
        offered = select(items).where(of_topic, items.c.role == self._role, items.c.open)
        systems = {row.id: row.system for row in connection.execute(offered)}
        seat = self._count(roles, roles.c.role == self._role, roles.c.person_id < self._person.id)
        to_take = set(connection.scalars(free.where(of_topic)))
        sequence = judges_sequence(systems, seat, first.topic_id - 1, self._salt)
        return next(item for item in sequence if item in to_take)

    def _hand_out(self, study: Study, **subject: int) -> None:
        """A task that was released comes back under its key, and so with its draft."""
        hold = {"state": TaskState.HELD, "held_until": now() + self._hold}
        again = tasks.update().where(self.theirs).filter_by(**subject).values(**hold)
        if self._connection.execute(again).rowcount:
            return
        key = secrets.token_hex(16)
        shown = self._first_shown(study, subject["item_id"], key) if "item_id" in subject else None
        person = {"person_id": self._person.id, "role": self._role}
        self._connection.execute(
            tasks.insert().values(key=key, ordering_id=shown, **person, **subject, **hold)
        )

    def _first_shown(self, study: Study, item_id: int, key: str) -> int:
        """The ordering to grade, or a new shuffle to start from."""
        item = self._connection.execute(select(items).filter_by(id=item_id)).one()
        if item.ordering_id:
            return int(item.ordering_id)
        ids = stored_topic(study, self._connection, item.topic_id).sentence_ids
        shuffle = [ids[number] for number in generator(0, key).permutation(len(ids))]
        return ordering_id(self._connection, item.topic_id, shuffle)
