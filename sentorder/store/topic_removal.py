"""Taking topics out of a study: deleting unused ones, and withdrawing any."""

from collections.abc import Sequence

from sqlalchemy import Connection, select, union

from sentorder.errors import InputError
from sentorder.store.current import count
from sentorder.store.db.database import Database
from sentorder.store.db.migrations import delete_imported
from sentorder.store.db.schema import (
    items,
    measures,
    orderings,
    outputs,
    people,
    references,
    roles,
    room_steps,
    round_entries,
    scores,
    tasks,
    topics,
    withdrawals,
)
from sentorder.store.db.settings import drop_setting
from sentorder.store.runs.state import no_run_goes_on
from sentorder.store.topics import topic_ids, withdrawn_topics
from sentorder.store.work.offers import offer_orderings
from sentorder.store.work.slots import offer_topics
from sentorder.wording import listed

# A task that was only shown counts, as its answer may be waiting in a browser.
_USED = union(
    select(outputs.c.topic_id),
    select(room_steps.c.topic_id),
    *(select(orderings.c.topic_id).join_from(table, orderings) for table in (tasks, round_entries)),
)


def delete_topics(db: Database, names: Sequence[str]) -> None:
    """With their imported references and scores, and any author or measure that then has none."""
    with db.writing() as connection:
        ids = _ids(connection, names)
        if not no_run_goes_on(connection):
            raise InputError("a run is under way; wait for it, or cancel it")
        used = select(topics.c.name).where(topics.c.id.in_(ids), topics.c.id.in_(_USED))
        if in_use := connection.scalars(used).all():
            raise InputError(
                f"what has been shown to someone or run can only be withdrawn: {listed(in_use)}"
            )
        delete_imported(connection, references, references.c.topic_id.in_(ids))
        theirs = select(orderings.c.id).where(orderings.c.topic_id.in_(ids))
        connection.execute(scores.delete().where(scores.c.ordering_id.in_(theirs)))
        connection.execute(
            measures.delete().where(measures.c.id.not_in(select(scores.c.measure_id)))
        )
        for table in (items, orderings, withdrawals):
            connection.execute(table.delete().where(table.c.topic_id.in_(ids)))
        connection.execute(topics.delete().where(topics.c.id.in_(ids)))
        needed = union(select(references.c.person_id), select(roles.c.person_id))
        connection.execute(people.delete().where(people.c.id.not_in(needed)))
        if not count(connection, topics):
            drop_setting(connection, "notice")
        offer_topics(connection)


def set_withdrawn(db: Database, names: Sequence[str], *, withdrawn: bool) -> None:
    with db.writing() as connection:
        ids, gone = _ids(connection, names), withdrawn_topics(connection)
        if not withdrawn and (live := [name for name in names if name not in gone]):
            raise InputError(f"only what is withdrawn can be restored, and {listed(live)} is not")
        connection.execute(withdrawals.delete().where(withdrawals.c.topic_id.in_(ids)))
        if withdrawn:
            connection.execute(withdrawals.insert(), [{"topic_id": number} for number in ids])
        offer_topics(connection)
        offer_orderings(connection)


def _ids(connection: Connection, names: Sequence[str]) -> set[int]:
    known = topic_ids(connection)
    if not names:
        raise InputError("choose at least one topic")
    if unknown := [name for name in names if name not in known]:
        raise InputError(f"the study has no topic {listed(unknown)}")
    return {known[name] for name in names}
