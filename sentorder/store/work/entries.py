"""What a round puts before the judges: outputs, references and spread orderings."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, literal, select

from sentorder.grouping import grouped
from sentorder.store.current import WITHDRAWN, current_outputs, unpooled_references
from sentorder.store.db.schema import orderings, outputs, references, round_entries, rounds, topics

GRADABLE = select(topics.c.id).where(topics.c.size > 1, topics.c.id.not_in(WITHDRAWN))


class Entry(NamedTuple):
    """An output or a reference, or with neither a spread ordering."""

    topic_id: int
    ordering_id: int
    method: str | None = None
    output_id: int | None = None
    reference_id: int | None = None


def current_entries(
    connection: Connection, systems: Collection[str], with_references: bool
) -> list[Entry]:
    made = current_outputs().where(
        outputs.c.method.in_(systems),
        outputs.c.ordering_id.is_not(None),
        outputs.c.topic_id.in_(GRADABLE),
    )
    # A reference without a method's ordering beside it would be known for what it is.
    beside = made.with_only_columns(outputs.c.topic_id) if systems else GRADABLE
    given = unpooled_references().where(references.c.topic_id.in_(beside), literal(with_references))
    return [
        Entry(row.topic_id, row.ordering_id, row.method, output_id=row.id)
        for row in connection.execute(made.order_by("id"))
    ] + [
        Entry(row.topic_id, row.ordering_id, reference_id=row.id)
        for row in connection.execute(given.order_by("id"))
    ]


def with_one_reference(connection: Connection, entries: Sequence[Entry]) -> list[Entry]:
    """For each topic: one that a round has had, or else each annotator's in turn."""
    had = set(connection.scalars(select(round_entries.c.reference_id).distinct()))
    given = grouped((entry.topic_id, entry) for entry in entries if entry.reference_id)
    chosen = {
        next((e for e in own if e.reference_id in had), own[topic % len(own)])
        for topic, own in given.items()
    }
    return [entry for entry in entries if not entry.reference_id or entry in chosen]


def lineup_of(connection: Connection, topic_id: int, question_id: int) -> dict[int, list[str]]:
    """The makers of each ordering that a question ranks for a topic. A reference's is empty."""
    query = (
        select(orderings.c.id, outputs.c.method)
        .join_from(orderings, round_entries)
        .join(rounds)
        .outerjoin(outputs, outputs.c.id == round_entries.c.output_id)
        .where(orderings.c.topic_id == topic_id, rounds.c.question_id == question_id)
    )
    return dict(grouped((row.id, row.method or "") for row in connection.execute(query)))


def freeze(
    connection: Connection,
    entries: Iterable[Entry],
    question_id: int = 0,
    closed: datetime | None = None,
) -> int:
    """The number of a new round that covers these."""
    adding = (
        rounds.insert().values(closed_at=closed, question_id=question_id).returning(rounds.c.id)
    )
    round_id: int = connection.execute(adding).scalar_one()
    rows = [
        {"ordering_id": e.ordering_id, "output_id": e.output_id, "reference_id": e.reference_id}
        for e in entries
    ]
    connection.execute(round_entries.insert().values(round_id=round_id), rows)
    return round_id
