"""Filling a new study with answers that were collected outside the app."""

import secrets
from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import true

from sentorder.questions import PAPERS_QUESTION
from sentorder.store.db.database import Database
from sentorder.store.db.schema import grades
from sentorder.store.orderings import ordering_ids
from sentorder.store.people.accounts import add_person
from sentorder.store.people.roles import Origin, Person, Role
from sentorder.store.topics import topic_ids
from sentorder.store.work.round_grades import place_grades
from sentorder.store.work.slots import recount


def add_member(db: Database, name: str, roles: Collection[Role], origin: Origin) -> Person:
    """Someone who needs no link."""
    with db.writing() as connection:
        return add_person(connection, name, roles, origin)


def add_grades(
    db: Database, judge: Person, given: Iterable[tuple[str, Sequence[str], str]]
) -> None:
    """Store (topic, order, grade) triples. They get their rounds as if the judge sent them now."""
    with db.writing() as connection:
        ids = topic_ids(connection)
        known = PAPERS_QUESTION.known
        graded = [((ids[topic], tuple(order)), known(grade)) for topic, order, grade in given]
        if not graded:
            return
        made = ordering_ids(connection, [ordering for ordering, _ in graded])
        rows = [
            {"key": secrets.token_hex(16), "ordering_id": made[ordering], "grade": grade}
            for ordering, grade in graded
        ]
        adding = grades.insert().values(person_id=judge.id).returning(grades.c.id)
        place_grades(connection, connection.scalars(adding, rows).all())
        recount(connection, true())
