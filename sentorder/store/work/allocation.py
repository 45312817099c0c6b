"""Who is handed which item next."""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable

from sentorder.orderers.base import generator
from sentorder.store.db.database import Database
from sentorder.store.db.schema import now, tasks
from sentorder.store.kinds import TaskKind
from sentorder.store.orderings import ordering_id
from sentorder.store.people.languages import study_languages
from sentorder.store.people.protocol import Protocol, consent_owed
from sentorder.store.people.roles import Person
from sentorder.store.questions import stored_question
from sentorder.store.topics import stored_topic
from sentorder.store.work.answers import TaskRow
from sentorder.store.work.entries import lineup_of
from sentorder.store.work.exercises import Purpose
from sentorder.store.work.sequence import judges_sequence
from sentorder.store.work.share_queries import PLENTY_OF_SLOTS, overdue, share_queries
from sentorder.store.work.slots import TaskState, release, take_slot
from sentorder.text.languages import base_language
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
        self.study_languages = study_languages(connection)
        # Until they have been asked about a language, it counts among their work.
        self.languages = tuple(x for x in self.study_languages if x not in person.cannot_read)
        self.protocol, self._sql = protocol, share_queries(kind, self.languages)
        self._due_question: int | None = None

    @cached_property
    def awaits_consent(self) -> bool:
        return consent_owed(self._connection, self.person, self.protocol)

    def held(self) -> Sequence[TaskRow]:
        return self._run(self._sql.held).all()

    def progress(self) -> Tally:
        """Exercises aside. In a pool, `total` falls as others take what is left."""
        done, wanted, closed, held = self._tally
        wanted = sum(n for x, n in json.loads(wanted or "{}").items() if x in self.languages)
        left, most = 0 if self.person.exclusion else wanted - closed, self._work.most_each
        room = left if most is None else max(0, min(left, most - done - held))
        return Tally(done, done + held + room)

    def checks(self, *, more_to_come: bool) -> Tally:
        """The attention checks among the person's tasks."""
        states = [row.state for row in self._exercises if row.purpose == Purpose.CHECK]
        done, ahead = states.count(TaskState.ENDED), states.count(TaskState.HELD)
        return Tally(done, done + ahead + more_to_come * len(self._untaken(Purpose.CHECK)))

    def top_up(self, db: Database) -> None:
        """Renew the person's hold, take back abandoned slots, and hand out what is due."""
        if self._outlook.held and self._outlook.held_until < now() + self._hold - _RENEW_AFTER:
            self._run(self._sql.renew, moment=now() + self._hold)
        if self._work.pool and self._outlook.any_overdue:
            release(self._connection, overdue(self.kind, now()))
            del self._outlook
        while offered := self._due_topic():
            self._due_question = offered[0].question_id
            if exercise := self._due_exercise():
                self._hand_out_exercise(exercise)
            else:
                self._hand_out_item(db, offered)
            vars(self).pop("_tally", None)
            if self._outlook.held + 1 >= self.kind.held_at_once:
                break
            del self._outlook  # to be read again

    def _run(self, statement: Executable, **values: object) -> CursorResult[*tuple[Any, ...]]:
        return self._connection.execute(statement, {"person": self.person.id, **values})

    @cached_property
    def _tally(self) -> Any:
        return self._run(self._sql.tally).one()

    @cached_property
    def _outlook(self) -> Any:
        return self._run(self._sql.outlook, moment=now(), target=self._work.target).one()

    @cached_property
    def _exercises(self) -> Sequence[Any]:
        """The kind's exercises, each with the state of the person's task if they have one."""
        return self._run(self._sql.exercises).all() if self._outlook.any_exercise else ()

    def _begun(self) -> int:
        return int(self._tally.done + self._tally.held)

    @property
    def _asked(self) -> int:
        """The question that the person has come to."""
        due = self._due_question
        return int(self._outlook.question_id or 0) if due is None else due

    def _live(self, purpose: Purpose) -> list[Any]:
        """The exercises that they can read, whose right answers are on that question's scale."""
        live = [row for row in self._exercises if row.purpose == purpose and not row.retired_at]
        if self.person.reads or self.person.cannot_read:
            read = self.person.reads.union(self.languages)
            live = [row for row in live if base_language(row.language) in read]
        labels = stored_question(self._connection, self._asked).scores if live else {}
        return [row for row in live if labels.keys() >= set(row.grades)]

    def _untaken(self, purpose: Purpose) -> list[int]:
        return [row.id for row in self._live(purpose) if row.state in (None, TaskState.RELEASED)]

    def _takes_more(self) -> bool:
        most = self._work.most_each
        if self._outlook.held >= self.kind.held_at_once or self.person.exclusion:
            return False
        if most is not None and self._begun() >= most:
            return False
        if self._outlook.held and self._work.pool:
            return bool(self._outlook.room > PLENTY_OF_SLOTS)
        return True

    def _due_topic(self) -> Sequence[Any]:
        """The items of the topic that the person's next is from; none if nothing is due.

        They finish the one that they are in. Then topics come in one sequence for all, so that a
        part-done study has some in common.
        """
        begun = {"topic_id": self._outlook.topic_id, "question_id": self._outlook.question_id}
        return self._run(self._sql.due_topic, **begun).all() if self._takes_more() else []

    def _due_exercise(self) -> int | None:
        """Practice comes first. Checks are spread over the early work, at places of one's own."""
        if practice := self._untaken(Purpose.PRACTICE):
            return practice[0]
        if not (checks := self._untaken(Purpose.CHECK)):
            return None
        number = len(self._live(Purpose.CHECK))
        span = min(self.progress().total, _ITEMS_PER_CHECK * number)
        jitter = generator(0, digest([self._outlook.salt, self.person.id, checks[0]])).random()
        place = 1 + int((number - len(checks) + jitter) * (span - 1) / number)
        return checks[0] if self._begun() >= min(place, span - 1) else None

    def _hand_out_exercise(self, exercise_id: int) -> None:
        if not self._hold_again("exercise_id", exercise_id):
            self._add_task(secrets.token_hex(16), exercise_id=exercise_id)
        del self._exercises

    def _hand_out_item(self, db: Database, offered: Sequence[Any]) -> None:
        sequence = self._in_sequence(
            {item.id: item.system for item in offered}, offered[0].topic_id
        )
        item = min((item for item in offered if item.free), key=lambda one: sequence.index(one.id))
        if not (item.dealt and self._hold_again("item_id", item.id)):
            key, lineup = secrets.token_hex(16), self._lineup(item) if self.kind.compares else None
            first = lineup[0][0] if lineup else item.ordering_id
            shown = first or self._shuffle(db, item.topic_id, key)
            self._add_task(key, item_id=item.id, ordering_id=shown, lineup=lineup)
        take_slot(self._connection, self.kind, item.id, self._work)

    def _in_sequence(self, systems: Mapping[int, str], topic_id: int) -> list[int]:
        return judges_sequence(systems, self._outlook.seat, topic_id - 1, self._outlook.salt)

    def _lineup(self, item: Any) -> list[list[int]]:
        """Balanced from left to right as a topic's grades are from first to last."""
        makers = lineup_of(self._connection, item.topic_id, item.question_id)
        sequence = self._in_sequence({n: min(own) for n, own in makers.items()}, item.topic_id)
        return [[ordering, len(makers[ordering])] for ordering in sequence]

    def _shuffle(self, db: Database, topic_id: int, key: str) -> int:
        ids = stored_topic(db, self._connection, topic_id).sentence_ids
        shuffle = [ids[number] for number in generator(0, key).permutation(len(ids))]
        return ordering_id(self._connection, topic_id, shuffle)

    def _hold_again(self, column: str, subject: int) -> bool:
        """A task that was released comes back under its key, and so with its draft."""
        again = self._sql.hold_again[column]
        terms = {"subject": subject, "question": self._asked, "moment": now() + self._hold}
        return bool(self._run(again, **terms).rowcount)

    def _add_task(self, key: str, **subject: object) -> None:
        whose = {"key": key, "person_id": self.person.id, "kind": self.kind.name}
        hold = {"state": TaskState.HELD, "held_until": now() + self._hold}
        subject["question_id"] = self._asked
        self._connection.execute(_NEW_TASK, whose | hold | subject)
