"""Leaving a person's answers out of every figure, without deleting one."""

from collections.abc import Sequence

from sqlalchemy import true

from sentorder.errors import InputError
from sentorder.store.db.database import Database
from sentorder.store.db.schema import people, tasks
from sentorder.store.people.accounts import named
from sentorder.store.people.roles import Role
from sentorder.store.work.offers import offer_orderings
from sentorder.store.work.slots import recount, release


def exclude(db: Database, names: Sequence[str], reason: str | None) -> None:
    """They are handed nothing more, and their slots go back to the pool. None undoes that."""
    if reason is not None and not (reason := " ".join(reason.split())):
        raise InputError("give a reason for the exclusion; the report states it")
    with db.writing() as connection:
        found = named(connection, names)
        if any(person.roles == {Role.OWNER} for person in found):
            raise InputError("the owner gives no answers, so there is nothing to exclude")
        ids = [person.id for person in found]
        connection.execute(people.update().where(people.c.id.in_(ids)).values(exclusion=reason))
        if reason:
            release(connection, tasks.c.person_id.in_(ids))
        recount(connection, true())
        offer_orderings(connection)
