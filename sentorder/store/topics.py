"""A study's topics, and importing them with their references."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, select, true

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.readers.topic_json import topic_from_json, topic_to_json
from sentorder.grouping import grouped
from sentorder.store.current import current_references
from sentorder.store.db.backend import Encoded
from sentorder.store.db.database import Database
from sentorder.store.db.schema import orderings, outputs, people, references, topics
from sentorder.store.db.settings import put_setting, setting
from sentorder.store.orderings import ordering_id
from sentorder.store.people.accounts import person_from_file
from sentorder.store.people.roles import Origin
from sentorder.store.runs.state import no_run_goes_on
from sentorder.store.work.slots import offer_topic, recount
from sentorder.topic import Corpus, Reference, Topic, digest
from sentorder.wording import counted

_DIGEST = select(topics.c.digest).filter_by(id=bindparam("topic"))


@dataclass(frozen=True)
class Imported:
    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    references: int = 0

    def __str__(self) -> str:
        text = (
            f"Imported {counted(self.added, 'topic')} and {counted(self.references, 'reference')}."
        )
        if self.replaced:
            text += f" Replaced {counted(self.replaced, 'topic')} not yet in use."
        if self.unchanged:
            text += f" The study already had {counted(self.unchanged, 'topic')}."
        return text


def stored_topic(db: Database, connection: Connection, topic_id: int) -> Topic:
    key = connection.execute(_DIGEST, {"topic": topic_id}).scalar_one()
    if key not in db.parsed_topics:
        content = connection.execute(select(topics.c.content).filter_by(id=topic_id)).scalar_one()
        db.parsed_topics[key] = topic_from_json(content)
    return db.parsed_topics[key]


def topic_ids(connection: Connection) -> dict[str, int]:
    """Each topic's row by its name, in order of import."""
    rows = connection.execute(select(topics.c.name, topics.c.id).order_by(topics.c.id))
    return {row.name: row.id for row in rows}


def stored_corpus(db: Database, connection: Connection) -> Corpus:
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
    rows = connection.execute(select(*topics.c["id", "name", "digest"]).order_by(topics.c.id)).all()
    if unread := [row.id for row in rows if row.digest not in db.parsed_topics]:
        later = select(*topics.c["digest", "content"]).where(topics.c.id >= unread[0])
        for key, content in connection.execute(later):
            db.parsed_topics.setdefault(key, topic_from_json(content))
    return Corpus(
        tuple(db.parsed_topics[row.digest] for row in rows),
        {row.name: tuple(given[row.id]) for row in rows},
        setting(connection, "notice"),
    )


def study_corpus(db: Database) -> Corpus:
    with db.reading() as connection:
        return stored_corpus(db, connection)


def import_topics(db: Database, corpus: Corpus, name: str = "") -> Imported:
    """Add its topics and references, all or none. A repeat adds nothing."""
    tally, log, rows = Counter[str](), Log(), list(map(_row_of, corpus.topics))
    with db.writing() as connection:
        if corpus.notice not in (notice := setting(connection, "notice")):
            put_setting(connection, "notice", f"{notice} {corpus.notice}".strip())
        for topic, row in zip(corpus.topics, rows, strict=True):
            with log.going_on(f"{name}, topic {topic.id!r}"):
                topic_id, change = _store_topic(connection, row)
                tally[change] += 1
                for reference in corpus.references.get(topic.id, ()):
                    tally["references"] += _store_reference(connection, topic_id, reference)
                offer_topic(connection, topic_id, len(topic.sentences))
        log.raise_problems()
        recount(connection, true())
    return Imported(**tally)


def _row_of(topic: Topic) -> dict[str, Any]:
    content = topic_to_json(topic)
    about = {"name": topic.id, "size": len(topic.sentences), "digest": digest(content)}
    return about | {"content": Encoded(content)}


def _store_topic(connection: Connection, values: Mapping[str, Any]) -> tuple[int, str]:
    row = connection.execute(
        select(*topics.c["id", "digest"]).filter_by(name=values["name"])
    ).first()
    if row is None:
        insert = topics.insert().returning(topics.c.id)
        return connection.execute(insert, values).scalar_one(), "added"
    if row.digest == values["digest"]:
        return row.id, "unchanged"
    uses = (select(table.c.id).filter_by(topic_id=row.id) for table in (orderings, outputs))
    if not no_run_goes_on(connection) or any(connection.scalar(use.limit(1)) for use in uses):
        raise InputError(
            "the study has a different topic with this id, which is in use and so cannot change; "
            "give this one a new id"
        )
    connection.execute(topics.update().filter_by(id=row.id).values(**values))
    return row.id, "replaced"


def _store_reference(connection: Connection, topic_id: int, reference: Reference) -> bool:
    person = person_from_file(connection, reference.by, by_model=reference.by_model)
    mine = {"person_id": person.id, "topic_id": topic_id}
    ordering = ordering_id(connection, topic_id, reference.order)
    earlier = set(connection.scalars(select(references.c.ordering_id).filter_by(**mine)))
    if ordering in earlier:
        return False
    if earlier:
        raise InputError(
            f"the study has a different reference by {reference.by!r}; give this one another 'by'"
        )
    key = secrets.token_hex(16)
    connection.execute(references.insert().values(**mine, ordering_id=ordering, key=key))
    return True
