"""Importing topics with their references, in a few statements, as answers wait meanwhile."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, select

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.readers.topic_json import topic_to_json
from sentorder.formats.reading_tags import texts_by_id
from sentorder.grouping import grouped
from sentorder.store.db.backend import Encoded
from sentorder.store.db.database import Database
from sentorder.store.db.schema import orderings, outputs, references, topics
from sentorder.store.db.settings import put_setting, setting
from sentorder.store.orderings import ordering_ids
from sentorder.store.people.accounts import person_from_file
from sentorder.store.runs.state import no_run_goes_on
from sentorder.store.topics import damaged_topics, stored_topic, topic_ids, withdrawn_topics
from sentorder.store.work.slots import offer_topics
from sentorder.text.languages import base_language
from sentorder.topic import Corpus, Reference, Topic, digest
from sentorder.wording import counted

_IN_USE = (
    "the study has a different topic with this id, which is in use and so cannot change; "
    "give this one a new id, or rename its file if the id comes from that; files of lines "
    "get ids of their own when they are imported together"
)


@dataclass(frozen=True)
class Imported:
    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    references: int = 0
    repaired: int = 0
    withdrawn: int = 0
    kept: int = 0  # in use, and now split otherwise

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
        if self.kept:
            text += (
                f" Kept the stored splits and references of {counted(self.kept, 'topic')} in use."
            )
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
        kept = {row["name"] for row in changed if _is_in_use(connection, had[row["name"]].id)}
        orders = dict(corpus.references)
        for topic in (topic for topic in corpus.topics if topic.id in kept):
            stored = None if topic.id in damaged else stored_topic(db, connection, had[topic.id].id)
            if not (stored and _is_cut_otherwise(stored, topic)):
                log.problem(places[topic.id], _IN_USE)
            elif texts_by_id(stored) != texts_by_id(topic):  # so its orders are of other sentences
                orders[topic.id] = ()
        log.raise_problems()
        changed = [row for row in changed if row["name"] not in kept]
        for row in (*changed, *repaired):
            connection.execute(topics.update().filter_by(name=row["name"]).values(**row))
        if new:
            connection.execute(topics.insert(), new)
        given = _store_references(connection, orders, places, log)
        offer_topics(connection)
        withdrawn = len(places.keys() & withdrawn_topics(connection))
    unchanged = len(rows) - len(new) - len(changed) - len(repaired) - len(kept)
    return Imported(len(new), len(changed), unchanged, given, len(repaired), withdrawn, len(kept))


def _row_of(topic: Topic) -> dict[str, Any]:
    content = topic_to_json(topic)
    about = {"name": topic.id, "size": len(topic.sentences), "digest": digest(content)}
    return about | {"language": base_language(topic.language), "content": Encoded(content)}


def _is_in_use(connection: Connection, topic_id: int) -> bool:
    uses = (select(table.c.id).filter_by(topic_id=topic_id) for table in (orderings, outputs))
    return not no_run_goes_on(connection) or any(connection.scalar(use.limit(1)) for use in uses)


def _is_cut_otherwise(stored: Topic, given: Topic) -> bool:
    """Whether they differ only in where sentences end, as after a change to the splitter."""
    if _uncut(stored) != _uncut(given):
        return False
    old, new = (set(texts_by_id(topic).values()) for topic in (stored, given))
    if stored.documents != given.documents:  # an extract that was picked from them changes too
        sources = {text for d in (*stored.documents, *given.documents) for text in d.sentences}
        if old == new or old | new <= sources:
            return True
    # The sentences are not listed in the summary's order, so they cannot be joined again.
    nested = all(any(a in b or b in a for b in old - new) for a in new - old)
    return old != new and nested and sorted(_letters(old)) == sorted(_letters(new))


def _uncut(topic: Topic) -> Topic:
    documents = tuple(replace(d, sentences=(_letters(d.sentences),)) for d in topic.documents)
    return replace(topic, sentences=(), documents=documents)


def _letters(texts: Iterable[str]) -> str:
    return "".join("".join(texts).split())


def _store_references(
    connection: Connection,
    orders: Mapping[str, Sequence[Reference]],
    places: Mapping[str, str],
    log: Log,
) -> int:
    ids, authors, new = topic_ids(connection), {}, []
    given = [(topic, each) for topic in places for each in orders.get(topic, ())]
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
