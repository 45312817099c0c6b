"""A whole study as plain data, read at one instant, for reports and exports."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Row, select

from sentorder.experiment.outcome import Outcome
from sentorder.experiment.tables import Table
from sentorder.study.current import all_outputs, current_grades, current_outputs, current_references
from sentorder.study.database import Study
from sentorder.study.people import find_people
from sentorder.study.permissions import Person, Role, require
from sentorder.study.run_state import Run, all_runs
from sentorder.study.schema import findings, grades, orderings, references
from sentorder.study.topics import stored_corpus, topic_ids
from sentorder.topic import Corpus


@dataclass(frozen=True)
class Answer:
    """A reference or, with `grade`, a grade. One that is not `current` was corrected later."""

    person: Person
    topic: str
    order: tuple[str, ...]
    grade: str
    current: bool
    seconds: float | None
    at: datetime


@dataclass(frozen=True)
class Output:
    """`current` if no later run had this method."""

    run: Run
    outcome: Outcome
    current: bool


@dataclass(frozen=True)
class Snapshot:
    """`findings` holds the latest table of each trial that has been run."""

    corpus: Corpus
    references: tuple[Answer, ...]
    grades: tuple[Answer, ...]
    outputs: tuple[Output, ...]
    findings: Mapping[str, Table]


def snapshot(study: Study, owner: Person) -> Snapshot:
    with study.reading() as connection:
        require(connection, owner, Role.OWNER)
        names = {topic_id: name for name, topic_id in topic_ids(connection).items()}
        persons = {person.id: person for person in find_people(connection)}
        runs = {run.id: run for run in all_runs(connection)}
        orders = {row.id: row for row in connection.execute(select(orderings))}

        def rows(everything: Any, current: Any) -> list[tuple[Row[*tuple[Any, ...]], bool]]:
            counting = set(connection.scalars(select(current.subquery().c.id)))
            return [(r, r.id in counting) for r in connection.execute(everything.order_by("id"))]

        def answer(row: Row[*tuple[Any, ...]], current: bool) -> Answer:
            ordering = orders[row.ordering_id]
            return Answer(
                persons[row.person_id],
                names[ordering.topic_id],
                tuple(ordering.sentence_ids),
                getattr(row, "grade", ""),
                current,
                row.seconds,
                row.created_at,
            )

        def output(row: Row[*tuple[Any, ...]], current: bool) -> Output:
            order = tuple(orders[row.ordering_id].sentence_ids) if row.ordering_id else None
            outcome = Outcome(names[row.topic_id], row.method, order, row.failure, tuple(row.notes))
            return Output(runs[row.run_id], outcome, current)

        latest = {
            row.trial: row.content for row in connection.execute(select(findings).order_by("id"))
        }
        return Snapshot(
            stored_corpus(study, connection),
            tuple(answer(*found) for found in rows(select(references), current_references())),
            tuple(answer(*found) for found in rows(select(grades), current_grades())),
            tuple(output(*found) for found in rows(all_outputs(), current_outputs())),
            {trial: Table.from_json(content) for trial, content in latest.items()},
        )
