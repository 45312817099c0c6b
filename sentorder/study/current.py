"""Which rows count now. Nothing is deleted, so "now" is always the latest of its kind."""

from typing import Any

from sqlalchemy import Select, func, select, tuple_

from sentorder.study.schema import grades, outputs, references


def current_references() -> Select[*tuple[Any, ...]]:
    latest = select(func.max(references.c.id)).group_by(*references.c["person_id", "topic_id"])
    return select(references).where(references.c.id.in_(latest.correlate(None)))


def current_grades() -> Select[*tuple[Any, ...]]:
    latest = select(func.max(grades.c.id)).group_by(*grades.c["person_id", "ordering_id"])
    return select(grades).where(grades.c.id.in_(latest.correlate(None)))


def all_outputs() -> Select[*tuple[Any, ...]]:
    """Without their traces, which are large."""
    return select(*(column for column in outputs.c if column.name != "trace"))


def current_outputs() -> Select[*tuple[Any, ...]]:
    """Each method's outputs from the last run that it was in. Only finished runs have any."""
    latest = select(outputs.c.method, func.max(outputs.c.run_id)).group_by(outputs.c.method)
    return all_outputs().where(tuple_(*outputs.c["method", "run_id"]).in_(latest.correlate(None)))
