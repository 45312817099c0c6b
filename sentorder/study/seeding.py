"""Filling a new study with answers that were collected outside the app."""

import secrets
from collections.abc import Collection, Iterable, Sequence

from sentorder.grades import known_grade
from sentorder.study.database import Study
from sentorder.study.people import add_person
from sentorder.study.permissions import Origin, Person, Role
from sentorder.study.schema import grades, items
from sentorder.study.slots import recount
from sentorder.study.topics import ordering_id, topic_ids


def add_member(study: Study, name: str, roles: Collection[Role], origin: Origin) -> Person:
    """Someone who needs no link."""
    with study.writing() as connection:
        return add_person(connection, name, roles, origin)


def add_grades(
    study: Study, judge: Person, given: Iterable[tuple[str, Sequence[str], str]]
) -> None:
    """Store (topic, order, grade) triples."""
    with study.writing() as connection:
        ids = topic_ids(connection)
        rows = [
            {
                "key": secrets.token_hex(16),
                "person_id": judge.id,
                "ordering_id": ordering_id(connection, ids[topic], order),
                "grade": known_grade(grade),
            }
            for topic, order, grade in given
        ]
        connection.execute(grades.insert(), rows)
        recount(connection, items.c.role == Role.JUDGE)
