"""A whole study as plain data, read at one instant, for reports and exports."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Table, select

from sentorder import table as tables
from sentorder.experiment.outcome import Outcome
from sentorder.report.material import Item
from sentorder.store.current import all_outputs, current_outputs, latest_answers
from sentorder.store.db.database import Study
from sentorder.store.db.schema import (
    consents,
    exercise_answers,
    findings,
    grades,
    items,
    orderings,
    outputs,
    references,
    round_grades,
    skips,
    tasks,
)
from sentorder.store.people.accounts import find_people
from sentorder.store.people.protocol import Protocol, stored_protocol
from sentorder.store.people.roles import Person, Role, require
from sentorder.store.runs.state import Run, all_runs
from sentorder.store.topics import stored_corpus, topic_ids
from sentorder.store.work.exercises import Exercise, find_exercises
from sentorder.store.work.rounds import Round, all_rounds
from sentorder.topic import Corpus


@dataclass(frozen=True)
class Answer:
    """A reference or, with `grade`, a grade. One that is not `current` was corrected later.

    `shown` is the shuffle that an annotator started from. A gap is the number of sentences
    before a place where the judge lost the thread. `rounds` are those that a grade belongs to.
    """

    id: int
    person: Person
    topic: str
    order: tuple[str, ...]
    current: bool
    seconds: float | None
    at: datetime
    shown: tuple[str, ...] | None = None
    grade: str = ""
    comment: str = ""
    gaps: tuple[int, ...] = ()
    rounds: tuple[int, ...] = ()

    @property
    def item(self) -> Item:
        return Item(self.topic, self.order)

    @property
    def counts(self) -> bool:
        return self.current and self.person.exclusion is None


@dataclass(frozen=True)
class Skip:
    """`item` is None for an exercise, and the person's shuffle for a topic to order."""

    person: Person
    role: Role
    item: Item | None
    reason: str
    at: datetime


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
    """`findings` holds the latest table of each trial; `orderings`, what rounds' ids stand for."""

    corpus: Corpus
    protocol: Protocol
    people: tuple[Person, ...]
    orderings: Mapping[int, Item]
    references: tuple[Answer, ...]
    grades: tuple[Answer, ...]
    skips: tuple[Skip, ...]
    attempts: tuple[Attempt, ...]
    consents: tuple[Consent, ...]
    exercises: tuple[Exercise, ...]
    rounds: tuple[Round, ...]
    offered: frozenset[Item]  # to the judges, now
    outputs: tuple[Output, ...]
    findings: Mapping[str, tables.Table]


def snapshot(study: Study, owner: Person) -> Snapshot:
    with study.reading() as connection:
        require(connection, owner, Role.OWNER)
        reader = _Reader(connection)
        latest = {row.trial: row.content for row in reader.rows(select(findings), findings)}
        offered = select(items.c.ordering_id).where(items.c.role == Role.JUDGE, items.c.open)
        return Snapshot(
            corpus=stored_corpus(study, connection),
            protocol=stored_protocol(connection),
            people=tuple(reader.people.values()),
            orderings=reader.orderings,
            references=reader.references(),
            grades=reader.grades(),
            skips=reader.skips(),
            attempts=reader.attempts(),
            consents=reader.consents(),
            exercises=tuple(reader.exercises.values()),
            rounds=tuple(all_rounds(connection)),
            offered=frozenset(reader.orderings[found] for found in connection.scalars(offered)),
            outputs=reader.outputs(),
            findings={trial: tables.Table.from_json(table) for trial, table in latest.items()},
        )


class _Reader:
    """Turns rows into the records above."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._topics = {topic_id: name for name, topic_id in topic_ids(connection).items()}
        self.people = {person.id: person for person in find_people(connection)}
        self.exercises = {exercise.id: exercise for exercise in find_exercises(connection)}
        self.orderings = {
            row.id: Item(self._topics[row.topic_id], tuple(row.sentence_ids))
            for row in self.rows(select(orderings), orderings)
        }

    def rows(self, query: Any, table: Table) -> Any:
        return self._connection.execute(query.order_by(table.c.id)).all()

    def references(self) -> tuple[Answer, ...]:
        query = select(references, tasks.c.ordering_id.label("dealt")).outerjoin(tasks)
        latest = set(self._connection.scalars(latest_answers(references)))
        return tuple(
            self._answer(row, latest, shown=row.dealt and self.orderings[row.dealt].order)
            for row in self.rows(query, references)
        )

    def grades(self) -> tuple[Answer, ...]:
        latest = set(self._connection.scalars(latest_answers(grades)))
        rounds: dict[int, tuple[int, ...]] = defaultdict(tuple)
        placed = select(round_grades).order_by(*round_grades.primary_key)
        for round_id, grade_id in self._connection.execute(placed).all():
            rounds[grade_id] += (round_id,)
        return tuple(
            self._answer(
                row,
                latest,
                grade=row.grade,
                comment=row.comment,
                gaps=tuple(row.gaps),
                rounds=rounds[row.id],
            )
            for row in self.rows(select(grades), grades)
        )

    def _answer(self, row: Any, latest: set[int], **details: Any) -> Answer:
        person, (topic, order) = self.people[row.person_id], self.orderings[row.ordering_id]
        current = row.id in latest
        return Answer(row.id, person, topic, order, current, row.seconds, row.created_at, **details)

    def skips(self) -> tuple[Skip, ...]:
        query = select(skips, *tasks.c["person_id", "role", "ordering_id"]).join(tasks)
        return tuple(
            Skip(
                self.people[row.person_id],
                Role(row.role),
                self.orderings.get(row.ordering_id),
                row.reason,
                row.created_at,
            )
            for row in self.rows(query, skips)
        )

    def attempts(self) -> tuple[Attempt, ...]:
        passed = {
            r.task_id: r.passed for r in self.rows(select(exercise_answers), exercise_answers)
        }
        ended = select(tasks).where(tasks.c.exercise_id.is_not(None), tasks.c.ended_at.is_not(None))
        return tuple(
            Attempt(
                self.people[r.person_id], self.exercises[r.exercise_id], passed.get(r.id, False)
            )
            for r in self.rows(ended, tasks)
        )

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
