"""Importing topics with their references, in a few statements, as answers wait meanwhile."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.readers.topic_json import topic_to_json
from sentorder.grouping import grouped
from sentorder.store.db.backend import Encoded
from sentorder.store.db.database import Database
from sentorder.store.db.schema import orderings, outputs, references, topics
from sentorder.store.db.settings import put_setting, setting
from sentorder.store.orderings import ordering_ids
from sentorder.store.people.accounts import person_from_file
from sentorder.store.runs.state import no_run_goes_on
from sentorder.store.topics import damaged_topics, topic_ids, withdrawn_topics
from sentorder.store.work.slots import offer_topics
from sentorder.text.languages import base_language
from sentorder.topic import Corpus, Topic, digest
from sentorder.wording import counted


@dataclass(frozen=True)
class Imported:
    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    references: int = 0
    repaired: int = 0
    withdrawn: int = 0

    def __str__(self) -> str:
        text = (
            f"Imported {counted(self.added, 'topic')} and {counted(self.references, 'reference')}."
        )
        if self.replaced:
            text += f" Replaced {counted(self.replaced, 'topic')} not yet in use."
        if self.repaired:
            text += f" Repaired {counted(self.repaired, 'damaged topic')}."
        if self.unchanged:
            text += f" The study already had {counted(self.unchanged, 'topic')}."
        if self.withdrawn:
            text += f" Still withdrawn: {counted(self.withdrawn, 'topic')}."
        return text


def import_topics(db: Database, corpus: Corpus, name: str = "") -> Imported:
    """Add its topics and references, all or none. A repeat adds nothing."""
    log, rows, damaged = Log(), list(map(_row_of, corpus.topics)), db.read(damaged_topics)
    places = {topic.id: f"{name}, topic {topic.id!r}" for topic in corpus.topics}
    with db.writing() as connection:
        if corpus.notice not in (notice := setting(connection, "notice")):
            put_setting(connection, "notice", f"{notice} {corpus.notice}".strip())
        had = {
            row.name: row for row in connection.execute(select(*topics.c["id", "name", "digest"]))
        }
        new = [row for row in rows if row["name"] not in had]
        changed = [r for r in rows if r["name"] in had and r["digest"] != had[r["name"]].digest]
        repaired = [row for row in rows if row["name"] in damaged and row not in changed]
        for row in changed:
            with log.going_on(places[row["name"]]):
                _refuse_if_in_use(connection, had[row["name"]].id)
        log.raise_problems()
        for row in (*changed, *repaired):
            connection.execute(topics.update().filter_by(name=row["name"]).values(**row))
        if new:
            connection.execute(topics.insert(), new)
        given = _store_references(connection, corpus, places, log)
        offer_topics(connection)
        withdrawn = len(places.keys() & withdrawn_topics(connection))
    unchanged = len(rows) - len(new) - len(changed) - len(repaired)
    return Imported(len(new), len(changed), unchanged, given, len(repaired), withdrawn)


def _row_of(topic: Topic) -> dict[str, Any]:
    content = topic_to_json(topic)
    about = {"name": topic.id, "size": len(topic.sentences), "digest": digest(content)}
    return about | {"language": base_language(topic.language), "content": Encoded(content)}


def _refuse_if_in_use(connection: Connection, topic_id: int) -> None:
    uses = (select(table.c.id).filter_by(topic_id=topic_id) for table in (orderings, outputs))
    if not no_run_goes_on(connection) or any(connection.scalar(use.limit(1)) for use in uses):
        raise InputError(
            "the study has a different topic with this id, which is in use and so cannot change; "
            "give this one a new id, or rename its file if the id comes from that; files of lines "
            "get ids of their own when they are imported together"
        )


def _store_references(
    connection: Connection, corpus: Corpus, places: Mapping[str, str], log: Log
) -> int:
    ids, authors, new = topic_ids(connection), {}, []
    given = [(t.id, each) for t in corpus.topics for each in corpus.references.get(t.id, ())]
    made = ordering_ids(connection, [(ids[topic], tuple(each.order)) for topic, each in given])
    columns = references.c["person_id", "topic_id", "ordering_id"]
    earlier = grouped((row[:2], row.ordering_id) for row in connection.execute(select(*columns)))
    for topic, reference in given:
        by, by_model = reference.by, reference.by_model
        with log.going_on(places[topic]):
            if (by, by_model) not in authors:
                authors[by, by_model] = person_from_file(connection, by, by_model=by_model).id
            person, ordering = authors[by, by_model], made[ids[topic], tuple(reference.order)]
            if ordering in (theirs := earlier[person, ids[topic]]):
                continue
            if theirs:
                raise InputError(
                    f"the study has a different reference by {by!r}; give this one another 'by'"
                )
            theirs.append(ordering)
            row = {"person_id": person, "topic_id": ids[topic], "ordering_id": ordering}
            new.append(row | {"key": secrets.token_hex(16)})
    log.raise_problems()
    if new:
        connection.execute(references.insert(), new)
    return len(new)
