"""Filling a new study with answers that were collected outside the app."""

import secrets
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import true

from sentorder.questions import PAPERS_QUESTION
from sentorder.store.db.database import Database
from sentorder.store.db.schema import grades
from sentorder.store.orderings import ordering_ids
from sentorder.store.people.accounts import add_person
from sentorder.store.people.roles import Origin, Person, Role
from sentorder.store.topics import topic_ids
from sentorder.store.work.entries import Entry, freeze
from sentorder.store.work.offers import offer_orderings
from sentorder.store.work.round_grades import place_grades
from sentorder.store.work.slots import recount


def add_member(db: Database, name: str, roles: Collection[Role], origin: Origin) -> Person:
    """Someone who needs no link."""
    with db.writing() as connection:
        return add_person(connection, name, roles, origin)


def add_spread_round(db: Database, given: Iterable[tuple[str, Sequence[str]]]) -> None:
    """Of these orders of these topics."""
    with db.writing() as connection:
        ids = topic_ids(connection)
        made = ordering_ids(connection, [(ids[topic], tuple(order)) for topic, order in given])
        freeze(connection, (Entry(topic, ordering) for (topic, _), ordering in made.items()))
        offer_orderings(connection)


def add_grades(db: Database, judge: Person, given: Iterable[Sequence[Any]]) -> None:
    """Each is a topic, an order, a grade and any gaps. They get their rounds as if sent now."""
    with db.writing() as connection:
        ids = topic_ids(connection)
        graded = [
            ((ids[topic], tuple(order)), {"grade": PAPERS_QUESTION.known(grade), "gaps": gaps})
            for topic, order, grade, *gaps in given
        ]
        if not graded:
            return
        made = ordering_ids(connection, [ordering for ordering, _ in graded])
        rows = [
            {"key": secrets.token_hex(16), "ordering_id": made[ordering], **said}
            for ordering, said in graded
        ]
        adding = grades.insert().values(person_id=judge.id).returning(grades.c.id)
        place_grades(connection, connection.scalars(adding, rows).all())
        recount(connection, true())
