"""Which rows count now. Nothing is deleted, so "now" is always the latest of its kind."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Select, Table, func, select

from sentorder.store.db.schema import (
    grades,
    orderings,
    outputs,
    people,
    rankings,
    references,
    withdrawals,
)
from sentorder.store.people.roles import Origin

WITHDRAWN = select(withdrawals.c.topic_id).correlate(None)
WITHDRAWN_ORDERINGS = (
    select(orderings.c.id).where(orderings.c.topic_id.in_(WITHDRAWN)).correlate(None)
)


def count(connection: Connection, rows: FromClause, *conditions: ColumnElement[bool]) -> int:
    return int(connection.scalar(select(func.count()).select_from(rows).where(*conditions)) or 0)


def latest_answers(answers: Table, *subject: str) -> Select[int]:
    """The ids of each person's last word on each thing that the `subject` columns name."""
    latest = select(func.max(answers.c.id)).where(answers.c.overtaken.is_(None))
    return latest.group_by(*answers.c["person_id", *subject]).correlate(None)


def _counting(answers: Table, *subject: str) -> Select[*tuple[Any, ...]]:
    excluded = select(people.c.id).where(people.c.exclusion.is_not(None)).correlate(None)
    return select(answers).where(
        answers.c.id.in_(latest_answers(answers, *subject)),
        answers.c.person_id.not_in(excluded),
        answers.c.ordering_id.not_in(WITHDRAWN_ORDERINGS),
    )


def current_references() -> Select[*tuple[Any, ...]]:
    return _counting(references, "topic_id")


def unpooled_references() -> Select[*tuple[Any, ...]]:
    """Those of `Corpus.unpooled`: the models' only if no person gave one."""
    models = select(people.c.id).filter_by(origin=Origin.MODEL).correlate(None)
    by_person = references.c.person_id.not_in(models)
    any_by_person = current_references().where(by_person).correlate(None).exists()
    return current_references().where(by_person | ~any_by_person)


def current_grades() -> Select[*tuple[Any, ...]]:
    return _counting(grades, "ordering_id", "question_id")


def current_rankings() -> Select[*tuple[Any, ...]]:
    return _counting(rankings, "topic_id", "question_id")


def judged_orderings(connection: Connection) -> set[tuple[int, int]]:
    """Each that has been graded or ranked, with the question."""
    graded = connection.execute(select(*grades.c["ordering_id", "question_id"]).distinct())
    first = select(func.min(rankings.c.id)).group_by(*rankings.c["topic_id", "question_id"])
    ranked = select(*rankings.c["places", "question_id"]).where(
        rankings.c.id.in_(first.correlate(None))
    )
    return {(ordering, question) for ordering, question in graded} | {
        (ordering, question)
        for places, question in connection.execute(ranked)
        for ordering, _ in places
    }


def all_outputs() -> Select[*tuple[Any, ...]]:
    """Without their traces, which are large."""
    return select(*(column for column in outputs.c if column.name != "trace"))


def current_outputs() -> Select[*tuple[Any, ...]]:
    """Each method's latest output for each topic. Only finished runs have any."""
    latest = select(func.max(outputs.c.id)).group_by(outputs.c.method, outputs.c.topic_id)
    return all_outputs().where(outputs.c.id.in_(latest.correlate(None)))
