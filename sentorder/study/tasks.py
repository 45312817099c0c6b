"""What each annotator and judge is given next.

A task holds texts and a random key, and nothing else: no method, score or sentence id.
"""

import secrets
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, select, union

from sentorder.orderers.base import generator
from sentorder.study.current import current_outputs, current_references
from sentorder.study.database import Study, setting
from sentorder.study.permissions import Person, Role, require
from sentorder.study.schema import grades, orderings, references, tasks, topics
from sentorder.study.topics import ordering_id, stored_topic
from sentorder.text.analysis import Analysis, Place
from sentorder.topic import Document, digest


@dataclass(frozen=True)
class Task:
    """`places` says where in `documents` each text stands, as far as the topic's file did."""

    key: str
    title: str
    language: str
    texts: tuple[str, ...]
    places: tuple[Place | None, ...]
    documents: tuple[Document, ...]


@dataclass(frozen=True)
class Workload:
    """How far a person is, and their next task if any is left."""

    done: int
    total: int
    task: Task | None = None


def topics_to_order(connection: Connection) -> list[int]:
    """Every annotator gets the same sequence, so that a part-done study has topics in common."""
    return list(connection.scalars(select(topics.c.id).where(topics.c.size > 1).order_by("id")))


def orderings_to_grade(connection: Connection) -> dict[int, int]:
    """The topic of each ordering that is up for grading.

    A topic's references wait for its run, or a judge would see them alone and know them.
    """
    made, given = current_outputs().subquery(), current_references().subquery()
    has_run = select(made.c.topic_id).where(made.c.ordering_id.is_not(None))
    pool = union(
        select(made.c.ordering_id), select(given.c.ordering_id).where(given.c.topic_id.in_(has_run))
    )
    query = select(orderings.c.id, orderings.c.topic_id).join(topics)
    rows = connection.execute(query.where(orderings.c.id.in_(pool), topics.c.size > 1))
    return {row.id: row.topic_id for row in rows}


def progress_of(connection: Connection, person: Person, role: Role) -> tuple[int, list[int]]:
    """How many answers the person has given, and the topics or orderings still open to them."""
    own = connection.execute(select(references).filter_by(person_id=person.id)).all()
    if role is Role.ANNOTATOR:
        done = {row.topic_id for row in own}
        return len(done), [topic for topic in topics_to_order(connection) if topic not in done]
    done = set(connection.scalars(select(grades.c.ordering_id).filter_by(person_id=person.id)))
    closed = done | {row.ordering_id for row in own}  # nobody grades their own reference
    pool = orderings_to_grade(connection)
    scored = set(connection.scalars(select(references.c.topic_id).distinct()))
    salt = setting(connection, "salt")

    def turn(ordering: int) -> tuple[bool, int, str]:
        """Topic by topic, those with a reference first; within one, a shuffle per judge."""
        return pool[ordering] not in scored, pool[ordering], digest([salt, person.id, ordering])

    return len(done), sorted(pool.keys() - closed, key=turn)


def next_task(study: Study, person: Person, role: Role) -> Workload:
    """The same task until it is answered, also across reloads, tabs and restarts."""
    with study.reading() as connection:
        require(connection, person, role)
        done, remaining = progress_of(connection, person, role)
        issued = _open_task(connection, person, role, remaining)
    if remaining and issued is None:
        with study.writing() as connection:
            done, remaining = progress_of(connection, person, role)
            if remaining and _open_task(connection, person, role, remaining) is None:
                _issue(study, connection, person, role, remaining[0])
            issued = _open_task(connection, person, role, remaining)
    return Workload(done, done + len(remaining), _shown(study, issued, role) if issued else None)


def _open_task(
    connection: Connection, person: Person, role: Role, remaining: list[int]
) -> Row[*tuple[Any, ...]] | None:
    query = (
        select(tasks.c.key, tasks.c.ordering_id, orderings.c.topic_id, orderings.c.sentence_ids)
        .join(orderings)
        .where(tasks.c.person_id == person.id, tasks.c.role == role)
        .order_by(tasks.c.id.desc())
    )
    still_open = set(remaining)
    for row in connection.execute(query).all():
        if (row.topic_id if role is Role.ANNOTATOR else row.ordering_id) in still_open:
            return row
    return None


def _issue(study: Study, connection: Connection, person: Person, role: Role, subject: int) -> None:
    key, ordering = secrets.token_hex(16), subject
    if role is Role.ANNOTATOR:
        ids = stored_topic(study, connection, subject).sentence_ids
        shuffle = [ids[number] for number in generator(0, key).permutation(len(ids))]
        ordering = ordering_id(connection, subject, shuffle)
    values = {"key": key, "person_id": person.id, "role": role, "ordering_id": ordering}
    connection.execute(tasks.insert().values(**values))


def _shown(study: Study, issued: Row[*tuple[Any, ...]], role: Role) -> Task:
    with study.reading() as connection:
        topic = stored_topic(study, connection, issued.topic_id)
    documents = Analysis(topic).documents
    numbers = {document.id: number for number, document in enumerate(documents)}
    places = {
        s.id: Place(numbers[s.document], s.index)
        for s in topic.sentences
        # Places would let a judge tell which ordering is the chronological one.
        if role is Role.ANNOTATOR and s.document is not None and s.index is not None
    }
    ids = issued.sentence_ids
    texts = tuple(topic.texts(ids))
    return Task(
        issued.key, topic.title, topic.language, texts, tuple(map(places.get, ids)), documents
    )
