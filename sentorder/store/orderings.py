"""The one row for each topic and permutation, whoever arrived at it."""

from collections.abc import Sequence
from typing import TypeAlias

from sqlalchemy import Connection, bindparam, select

from sentorder.store.db.schema import orderings
from sentorder.topic import digest

_ORDERINGS = select(*orderings.c["id", "topic_id", "digest"]).where(
    # Written out, as there can be more topics than a statement takes parameters.
    orderings.c.topic_id.in_(bindparam("topics", literal_execute=True))
)
_Permutation: TypeAlias = tuple[int, tuple[str, ...]]


def ordering_id(connection: Connection, topic_id: int, order: Sequence[str]) -> int:
    """Made if need be."""
    return ordering_ids(connection, [(topic_id, tuple(order))])[topic_id, tuple(order)]


def ordering_ids(connection: Connection, wanted: Sequence[_Permutation]) -> dict[_Permutation, int]:
    keys = {(topic_id, digest(list(order))): (topic_id, order) for topic_id, order in wanted}
    topics_in = {"topics": sorted({topic_id for topic_id, _ in keys})}

    def stored() -> dict[tuple[int, str], int]:
        return {(r.topic_id, r.digest): r.id for r in connection.execute(_ORDERINGS, topics_in)}

    known = stored()
    if new := [
        {"topic_id": key[0], "digest": key[1], "sentence_ids": list(order)}
        for key, (_, order) in keys.items()
        if key not in known
    ]:
        connection.execute(orderings.insert(), new)
        known = stored()
    return {permutation: known[key] for key, permutation in keys.items()}
