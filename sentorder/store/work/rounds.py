"""Grading rounds. A round freezes the orderings that it covers; judges get those of open ones."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, literal, select

from sentorder.errors import InputError
from sentorder.grouping import grouped
from sentorder.store.current import (
    WITHDRAWN,
    WITHDRAWN_ORDERINGS,
    current_outputs,
    unpooled_references,
)
from sentorder.store.db.database import Database
from sentorder.store.db.schema import (
    grades,
    items,
    now,
    orderings,
    outputs,
    people,
    references,
    round_entries,
    rounds,
    tasks,
    topics,
)
from sentorder.store.kinds import GRADING
from sentorder.store.work.round_grades import carry_grades
from sentorder.store.work.slots import recount, release
from sentorder.wording import counted, listed


@dataclass(frozen=True)
class Round:
    """The last three hold the ids of the rows that it covers."""

    id: int
    opened: datetime
    closed: datetime | None
    systems: tuple[str, ...]
    orderings: frozenset[int]
    outputs: frozenset[int]
    references: frozenset[int]

    @property
    def makers(self) -> list[str]:
        return [*self.systems, *(["the references"] if self.references else [])]

    def __str__(self) -> str:
        size = counted(len(self.orderings), "ordering")
        state = "closed" if self.closed else "open"
        return f"Round {self.id} ({state}): {size} by {', '.join(self.makers)}"


class Entry(NamedTuple):
    """An output or a reference, to be put before the judges."""

    topic_id: int
    ordering_id: int
    method: str | None = None
    output_id: int | None = None
    reference_id: int | None = None


def all_rounds(connection: Connection) -> list[Round]:
    query = select(round_entries, outputs.c.method).outerjoin(outputs).order_by(round_entries.c.id)
    entries = grouped((entry.round_id, entry) for entry in connection.execute(query))
    return [
        Round(
            row.id,
            row.created_at,
            row.closed_at,
            tuple(dict.fromkeys(entry.method for entry in entries[row.id] if entry.output_id)),
            frozenset(entry.ordering_id for entry in entries[row.id]),
            frozenset(entry.output_id for entry in entries[row.id] if entry.output_id),
            frozenset(entry.reference_id for entry in entries[row.id] if entry.reference_id),
        )
        for row in connection.execute(select(rounds).order_by("id")).all()
    ]


def open_round(
    db: Database,
    systems: Collection[str],
    *,
    with_references: bool = True,
    close_others: bool = True,
) -> Round:
    """Freeze the systems' latest orderings, and the references to their topics, for grading."""
    with db.writing() as connection:
        known = set(connection.scalars(select(outputs.c.method).distinct()))
        if unknown := [system for system in systems if system not in known]:
            raise InputError(f"the study has no orderings by {listed(unknown)}; run it first")
        if close_others:
            connection.execute(rounds.update().filter_by(closed_at=None).values(closed_at=now()))
        if not (entries := current_entries(connection, systems, with_references)):
            raise InputError("that leaves nothing to grade; choose a method that has orderings")
        carry_grades(connection, freeze(connection, entries))
        offer_orderings(connection)
        return all_rounds(connection)[-1]


def added_load(connection: Connection, systems: Collection[str], with_references: bool) -> int:
    """How many texts such a round would put before the judges that are not there now."""
    offered = select(items.c.ordering_id).filter_by(kind=GRADING.name, open=True)
    due = {entry.ordering_id for entry in current_entries(connection, systems, with_references)}
    return len(due.difference(connection.scalars(offered)))


def open_round_after_run(connection: Connection, systems: Collection[str]) -> bool:
    """A round of what is neither graded nor before the judges; False if there is no such.

    Earlier rounds go on, but for those that this one replaces before any grade was given.
    """
    due = current_entries(connection, systems, with_references=True)
    graded = set(connection.scalars(select(grades.c.ordering_id).distinct()))
    query = select(*round_entries.c["round_id", "ordering_id", "reference_id"], outputs.c.method)
    earlier = connection.execute(query.outerjoin(outputs)).all()

    def beyond(going_on: Collection[Round]) -> set[Entry]:
        ids = {found.id for found in going_on}
        had = {_as_judged(e) for e in earlier if e.round_id in ids or e.ordering_id in graded}
        return {entry for entry in due if _as_judged(entry) not in had}

    if not beyond(live := [found for found in all_rounds(connection) if not found.closed]):
        return False
    replaced = [
        old.id for old in live if set(old.systems) <= set(systems) and not old.orderings & graded
    ]
    new = beyond([old for old in live if old.id not in replaced])
    ordered = {entry.topic_id for entry in new if entry.output_id}
    entries = [e for e in due if e in new or (e.reference_id and e.topic_id in ordered)]
    carry_grades(connection, freeze(connection, entries))
    connection.execute(rounds.update().where(rounds.c.id.in_(replaced)).values(closed_at=now()))
    offer_orderings(connection)
    return True


def set_round_open(db: Database, round_id: int, *, is_open: bool) -> None:
    """Closing deletes nothing, and a grade that is on its way is still stored."""
    with db.writing() as connection:
        if round_id not in set(connection.scalars(select(rounds.c.id))):
            raise InputError(f"the study has no round {round_id}")
        change = rounds.update().filter_by(id=round_id)
        connection.execute(change.values(closed_at=None if is_open else now()))
        offer_orderings(connection)


def _as_judged(entry: Any) -> tuple[int, str | None, int | None]:
    """A method that arrives at an ordering again has nothing new for the judges."""
    return entry.ordering_id, entry.method, entry.reference_id


def current_entries(
    connection: Connection, systems: Collection[str], with_references: bool
) -> list[Entry]:
    gradable = select(topics.c.id).where(topics.c.size > 1, topics.c.id.not_in(WITHDRAWN))
    made = current_outputs().where(
        outputs.c.method.in_(systems),
        outputs.c.ordering_id.is_not(None),
        outputs.c.topic_id.in_(gradable),
    )
    # A reference without a method's ordering beside it would be known for what it is.
    beside = made.with_only_columns(outputs.c.topic_id) if systems else gradable
    given = unpooled_references().where(references.c.topic_id.in_(beside), literal(with_references))
    return [
        Entry(row.topic_id, row.ordering_id, row.method, output_id=row.id)
        for row in connection.execute(made.order_by("id"))
    ] + [
        Entry(row.topic_id, row.ordering_id, reference_id=row.id)
        for row in connection.execute(given.order_by("id"))
    ]


def freeze(connection: Connection, entries: Iterable[Entry], closed: datetime | None = None) -> int:
    """The number of a new round that covers these."""
    adding = rounds.insert().values(closed_at=closed).returning(rounds.c.id)
    round_id: int = connection.execute(adding).scalar_one()
    rows = [
        {"ordering_id": e.ordering_id, "output_id": e.output_id, "reference_id": e.reference_id}
        for e in entries
    ]
    connection.execute(round_entries.insert().values(round_id=round_id), rows)
    return round_id


def offer_orderings(connection: Connection) -> None:
    """Make the judges' open items those of the open rounds, less what is excluded or withdrawn."""
    excluded = select(references.c.id).join(people).where(people.c.exclusion.is_not(None))
    live = (
        select(round_entries.c.ordering_id)
        .join(rounds)
        .where(
            rounds.c.closed_at.is_(None),
            round_entries.c.ordering_id.not_in(WITHDRAWN_ORDERINGS),
            round_entries.c.output_id.is_not(None) | round_entries.c.reference_id.not_in(excluded),
        )
    )
    known = select(items.c.ordering_id).where(items.c.kind == GRADING.name)
    unlisted = (
        live.add_columns(orderings.c.topic_id, outputs.c.method)
        .join(orderings, orderings.c.id == round_entries.c.ordering_id)
        .outerjoin(outputs, outputs.c.id == round_entries.c.output_id)
        .where(round_entries.c.ordering_id.not_in(known))
    )
    new: dict[int, dict[str, object]] = {}
    for ordering, topic, system in connection.execute(unlisted.order_by(round_entries.c.id)):
        new.setdefault(
            ordering, {"ordering_id": ordering, "topic_id": topic, "system": system or ""}
        )
    if new:
        connection.execute(items.insert().values(kind=GRADING.name), list(new.values()))
    for_judges = items.c.kind == GRADING.name
    unscored = items.c.topic_id.not_in(select(references.c.topic_id))
    offered = items.update().values(open=items.c.ordering_id.in_(live), deferred=unscored)
    connection.execute(offered.where(for_judges))
    release(connection, tasks.c.item_id.in_(select(items.c.id).where(~items.c.open)))
    recount(connection, for_judges)
