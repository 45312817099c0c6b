"""The stored ordering that a row of a file means by its topic, and its system or its order."""

from typing import Any

from sqlalchemy import Connection, Select, case, select

from sentorder.errors import InputError
from sentorder.formats.judgements.orderings import as_known, split_order
from sentorder.grouping import grouped
from sentorder.orderers import HUMAN, MODEL
from sentorder.store.current import current_outputs, current_references
from sentorder.store.db.schema import orderings, outputs, people, references
from sentorder.store.people.roles import Origin
from sentorder.store.topics import topic_ids, withdrawn_topics
from sentorder.wording import counted, listed


class NamedOrderings:
    def __init__(self, connection: Connection) -> None:
        self._topics, self._withdrawn = topic_ids(connection), withdrawn_topics(connection)
        rows = connection.execute(select(*orderings.c["topic_id", "sentence_ids", "id"]))
        self._by_order = {(topic, tuple(order)): number for topic, order, number in rows}
        self._sentence_ids = {topic: set(order) for topic, order in self._by_order}
        self._ever = _by_maker(connection, select(outputs), select(references))
        self._now = _by_maker(connection, current_outputs(), current_references())
        self._systems = sorted({system for _, system in self._ever})

    def find(self, topic: str, system: str, order: str) -> tuple[int, set[int]]:
        """Without an order, the system's latest; and then also those that it has replaced."""
        if (topic := as_known(topic, self._topics)) not in self._topics:
            raise InputError(f"the study has no topic {topic!r}")
        if system and (system := as_known(system, self._systems)) not in self._systems:
            raise InputError(
                f"the study has no system {system!r}, only {listed(self._systems, 20) or 'topics'}"
            )
        number = self._topics[topic]
        ever, whose = set(self._ever[number, system]), f" by {system!r}" * bool(system)
        if order:
            ids = self._sentence_ids.get(number, set())
            given = tuple(as_known(each, ids) for each in split_order(order, ids))
            found = self._by_order.get((number, given))
            if not found or (system and found not in ever):
                raise InputError(
                    f"the study has no ordering of {topic!r}{whose} with the order {order[:80]!r}"
                )
            return found, set()
        if topic in self._withdrawn:
            raise InputError(f"{topic!r} is withdrawn; restore it, or leave its rows out")
        if len(now := set(self._now[number, system])) != 1:
            advice = "; say which in a column 'order'" * bool(now)
            raise InputError(
                f"the study has {counted(len(now), 'ordering')} of {topic!r}{whose}{advice}"
            )
        return min(now), ever - now


def _by_maker(
    connection: Connection, made: Select[*tuple[Any, ...]], given: Select[*tuple[Any, ...]]
) -> dict[tuple[int, str], list[int]]:
    """The orderings of these outputs and references, by topic and system."""
    made = made.with_only_columns(*outputs.c["topic_id", "method", "ordering_id"])
    system = case((people.c.origin == Origin.MODEL, MODEL), else_=HUMAN)
    given = given.with_only_columns(references.c.topic_id, system, references.c.ordering_id)
    rows = (*connection.execute(made), *connection.execute(given.join_from(references, people)))
    return grouped(((topic, maker), ordering) for topic, maker, ordering in rows if ordering)
