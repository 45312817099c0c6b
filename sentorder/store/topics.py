"""Reading a study's topics, with their references."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Text, bindparam, cast, select, true

from sentorder.errors import StudyError
from sentorder.formats.readers.topic_json import topic_from_json
from sentorder.grouping import grouped
from sentorder.store.current import WITHDRAWN, current_references
from sentorder.store.db.database import Database
from sentorder.store.db.schema import orderings, people, references, topics
from sentorder.store.db.settings import setting
from sentorder.store.people.roles import Origin
from sentorder.topic import Corpus, Reference, Topic, digest
from sentorder.wording import counted, listed

_DIGEST = select(topics.c.digest).filter_by(id=bindparam("topic"))
_CONTENTS = select(*topics.c["name", "digest"], cast(topics.c.content, Text).label("text"))


def stored_topic(db: Database, connection: Connection, topic_id: int, key: str = "") -> Topic:
    """`key` is its digest, if the caller has that at hand."""
    key = key or connection.execute(_DIGEST, {"topic": topic_id}).scalar_one()
    if key not in db.parsed_topics:
        row = connection.execute(_CONTENTS.where(topics.c.id == topic_id)).one()
        db.parsed_topics[key] = _parsed(row, db.name)
    return db.parsed_topics[key]


def damaged_topics(connection: Connection) -> list[str]:
    return [row.name for row in connection.execute(_CONTENTS) if not _content(row)]


def damage(study: str, names: Sequence[str]) -> StudyError:
    return StudyError(
        f"{study}: the stored text of {counted(len(names), 'topic')} is damaged: {listed(names)}. "
        "Importing the same topics again repairs it"
    )


def _content(row: Any) -> Any:
    """None unless it is what was stored."""
    with suppress(ValueError, TypeError):
        if digest(content := json.loads(row.text)) == row.digest:
            return content
    return None


def _parsed(row: Any, study: str) -> Topic:
    if not (content := _content(row)):
        raise damage(study, [row.name])
    return topic_from_json(content)


def topic_ids(connection: Connection) -> dict[str, int]:
    """Each topic's row by its name, in order of import."""
    rows = connection.execute(select(topics.c.name, topics.c.id).order_by(topics.c.id))
    return {row.name: row.id for row in rows}


def withdrawn_topics(connection: Connection) -> list[str]:
    query = select(topics.c.name).where(topics.c.id.in_(WITHDRAWN))
    return list(connection.scalars(query.order_by(topics.c.id)))


def stored_corpus(db: Database, connection: Connection, *, withdrawn_too: bool = False) -> Corpus:
    query = (
        current_references()
        .add_columns(people.c.name, people.c.origin, orderings.c.sentence_ids)
        .join(people, people.c.id == references.c.person_id)
        .join(orderings, orderings.c.id == references.c.ordering_id)
        .order_by(references.c.id)
    )
    given = grouped(
        (row.topic_id, Reference(row.name, tuple(row.sentence_ids), row.origin == Origin.MODEL))
        for row in connection.execute(query)
    )
    wanted = true() if withdrawn_too else topics.c.id.not_in(WITHDRAWN)
    listing = select(*topics.c["id", "name", "digest"]).where(wanted)
    rows = connection.execute(listing.order_by(topics.c.id)).all()
    if unread := [row.id for row in rows if row.digest not in db.parsed_topics]:
        for row in connection.execute(_CONTENTS.where(wanted, topics.c.id >= unread[0])):
            if row.digest not in db.parsed_topics:
                db.parsed_topics[row.digest] = _parsed(row, db.name)
    return Corpus(
        tuple(db.parsed_topics[row.digest] for row in rows),
        {row.name: tuple(given[row.id]) for row in rows},
        setting(connection, "notice"),
    )


def study_corpus(db: Database) -> Corpus:
    with db.reading() as connection:
        return stored_corpus(db, connection)
