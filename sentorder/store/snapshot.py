"""A whole study as plain data, read at one instant, for reports and exports."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Table, func, select

from sentorder.experiment.outcome import Outcome
from sentorder.questions import PAPERS_QUESTION, Question
from sentorder.report.material import Item
from sentorder.store.current import all_outputs, current_outputs, latest_answers
from sentorder.store.db.database import Database
from sentorder.store.db.schema import (
    consents,
    exercise_answers,
    items,
    orderings,
    outputs,
    skips,
    tasks,
)
from sentorder.store.kinds import GRADING, ORDERING, TASK_KINDS, TaskKind
from sentorder.store.kinds.base import Answer, Stored
from sentorder.store.people.accounts import find_people
from sentorder.store.people.background import BackgroundAnswer, background_of
from sentorder.store.people.protocol import Protocol, stored_protocol
from sentorder.store.people.roles import Person
from sentorder.store.questions import all_questions
from sentorder.store.runs.state import Run, all_runs
from sentorder.store.topics import stored_corpus, topic_ids, withdrawn_topics
from sentorder.store.work.exercises import Exercise, find_exercises
from sentorder.store.work.rounds import Round, all_rounds
from sentorder.topic import Corpus


@dataclass(frozen=True)
class Skip:
    """`item` is None for an exercise, and the person's shuffle for a topic to order."""

    person: Person
    kind: TaskKind
    item: Item | None
    reason: str
    at: datetime
    question_id: int


@dataclass(frozen=True)
class Attempt:
    """A person's last answer to a practice item or an attention check. A skip does not pass."""

    person: Person
    exercise: Exercise
    passed: bool


@dataclass(frozen=True)
class Consent:
    person: Person
    text: str
    at: datetime


@dataclass(frozen=True)
class Output:
    """`current` if it is the method's latest for its topic."""

    id: int
    run: Run
    outcome: Outcome
    current: bool


@dataclass(frozen=True)
class Snapshot:
    """`orderings` holds what the rounds' ids stand for."""

    corpus: Corpus
    protocol: Protocol
    people: tuple[Person, ...]
    orderings: Mapping[int, Item]
    answers: Mapping[TaskKind, tuple[Answer, ...]]
    skips: tuple[Skip, ...]
    attempts: tuple[Attempt, ...]
    consents: tuple[Consent, ...]
    exercises: tuple[Exercise, ...]
    rounds: tuple[Round, ...]
    offered: Mapping[TaskKind, frozenset[Item]]  # now; a topic to order has an empty order
    outputs: tuple[Output, ...]
    browsers: Mapping[int, int]  # by person: in how many they have answered
    background: tuple[BackgroundAnswer, ...]

    @property
    def references(self) -> tuple[Answer, ...]:
        return self.answers[ORDERING]

    @property
    def grades(self) -> tuple[Answer, ...]:
        return self.answers[GRADING]

    @property
    def questions(self) -> list[Question]:
        """Those that it has asked; the paper's if none."""
        asked = {found.question for found in self.rounds} | {a.question for a in self.grades}
        return sorted(asked, key=lambda question: question.id) or [PAPERS_QUESTION]


def snapshot(db: Database) -> Snapshot:
    with db.reading() as connection:
        reader = _Reader(connection)
        return Snapshot(
            corpus=stored_corpus(db, connection),
            protocol=stored_protocol(connection),
            people=tuple(reader.people.values()),
            orderings=reader.orderings,
            answers={kind: reader.answers(kind) for kind in TASK_KINDS.values()},
            skips=reader.skips(),
            attempts=reader.attempts(),
            consents=reader.consents(),
            exercises=tuple(reader.exercises.values()),
            rounds=tuple(all_rounds(connection)),
            offered={kind: reader.offered(kind) for kind in TASK_KINDS.values()},
            outputs=reader.outputs(),
            browsers=reader.browsers(),
            background=tuple(background_of(connection)),
        )


class _Reader:
    """Turns rows into the records above."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._topics = {topic_id: name for name, topic_id in topic_ids(connection).items()}
        self._withdrawn = set(withdrawn_topics(connection))
        self.people = {person.id: person for person in find_people(connection)}
        self.exercises = {exercise.id: exercise for exercise in find_exercises(connection)}
        self.orderings = {
            row.id: Item(self._topics[row.topic_id], tuple(row.sentence_ids))
            for row in self.rows(select(orderings), orderings)
        }

    def rows(self, query: Any, table: Table) -> Any:
        return self._connection.execute(query.order_by(table.c.id)).all()

    def answers(self, kind: TaskKind) -> tuple[Answer, ...]:
        query = select(kind.answers, tasks.c.ordering_id.label("dealt")).outerjoin(tasks)
        rows = self.rows(query, kind.answers)
        latest = set(self._connection.scalars(latest_answers(kind.answers, *kind.subject)))
        stored = Stored(self._connection, self.orderings, all_questions(self._connection))
        return tuple(
            Answer(
                row.id,
                self.people[row.person_id],
                *self.orderings[row.ordering_id],
                current=row.id in latest,
                seconds=row.seconds,
                at=row.created_at,
                shown=self.orderings[row.dealt].order if kind.rearranges and row.dealt else None,
                withdrawn=self.orderings[row.ordering_id].topic in self._withdrawn,
                **details,
            )
            for row, details in zip(rows, kind.details(stored, rows), strict=True)
        )

    def offered(self, kind: TaskKind) -> frozenset[Item]:
        rows = self.rows(select(items).where(items.c.kind == kind.name, items.c.open), items)
        return frozenset(
            self.orderings.get(row.ordering_id) or Item(self._topics[row.topic_id], ())
            for row in rows
        )

    def skips(self) -> tuple[Skip, ...]:
        query = select(skips, *tasks.c["person_id", "kind", "ordering_id", "question_id"]).join(
            tasks
        )
        return tuple(
            Skip(
                self.people[row.person_id],
                TASK_KINDS[row.kind],
                self.orderings.get(row.ordering_id),
                row.reason,
                row.created_at,
                row.question_id,
            )
            for row in self.rows(query, skips)
        )

    def attempts(self) -> tuple[Attempt, ...]:
        counting = select(exercise_answers).filter_by(overtaken=None)
        passed = {r.task_id: r.passed for r in self.rows(counting, exercise_answers)}
        ended = select(tasks).where(tasks.c.exercise_id.is_not(None), tasks.c.ended_at.is_not(None))
        return tuple(
            Attempt(
                self.people[r.person_id], self.exercises[r.exercise_id], passed.get(r.id, False)
            )
            for r in self.rows(ended, tasks)
        )

    def browsers(self) -> dict[int, int]:
        query = select(tasks.c.person_id, func.count(tasks.c.browser.distinct()))
        rows = self._connection.execute(query.group_by(tasks.c.person_id))
        return {person: number for person, number in rows if number}

    def consents(self) -> tuple[Consent, ...]:
        rows = self.rows(select(consents), consents)
        return tuple(Consent(self.people[row.person_id], row.text, row.created_at) for row in rows)

    def outputs(self) -> tuple[Output, ...]:
        runs = {run.id: run for run in all_runs(self._connection)}
        current = set(self._connection.scalars(current_outputs().with_only_columns(outputs.c.id)))

        def outcome(row: Any) -> Outcome:
            order = self.orderings[row.ordering_id].order if row.ordering_id else None
            topic = self._topics[row.topic_id]
            return Outcome(topic, row.method, order, row.failure, tuple(row.notes))

        return tuple(
            Output(row.id, runs[row.run_id], outcome(row), row.id in current)
            for row in self.rows(all_outputs(), outputs)
        )
