"""Keeping the judges' open items those of the open rounds."""

from sqlalchemy import Connection, bindparam, exists, select

from sentorder.store.current import WITHDRAWN
from sentorder.store.db.schema import (
    items,
    orderings,
    outputs,
    people,
    references,
    round_entries,
    rounds,
    tasks,
    topics,
)
from sentorder.store.kinds import GRADING, RANKING, kind_of
from sentorder.store.questions import all_questions
from sentorder.store.work.slots import recount, release

FOR_JUDGES = items.c.kind.in_([GRADING.name, RANKING.name])
_EXCLUDED = exists().where(
    references.c.id == round_entries.c.reference_id,
    people.c.id == references.c.person_id,
    people.c.exclusion.is_not(None),
)
_LIVE = (
    select(rounds.c.question_id, *orderings.c["topic_id", "id"], outputs.c.method, _EXCLUDED)
    .join_from(round_entries, rounds)
    .join(orderings, orderings.c.id == round_entries.c.ordering_id)
    .outerjoin(outputs, outputs.c.id == round_entries.c.output_id)
    .where(rounds.c.closed_at.is_(None), orderings.c.topic_id.not_in(WITHDRAWN))
    .order_by(round_entries.c.id)
)
_ITEM = ("kind", "question_id", "topic_id", "ordering_id")


def offer_orderings(connection: Connection) -> None:
    """Less what is withdrawn, and what only excluded people made."""
    questions, live = all_questions(connection), dict[tuple[object, ...], str]()
    for question, topic, ordering, system, is_excluded in map(tuple, connection.execute(_LIVE)):
        kind = kind_of(questions[question])
        if not is_excluded:
            item = (kind.name, question, topic, None if kind.compares else ordering)
            live.setdefault(item, system or "")
    rows = connection.execute(select(*items.c[*_ITEM, "id", "open"]).where(FOR_JUDGES))
    known = {tuple(item): (number, is_open) for *item, number, is_open in rows}
    if new := [
        dict(zip(_ITEM, item, strict=True)) | {"system": system, "open": True}
        for item, system in live.items()
        if item not in known
    ]:
        its = dict(map(tuple, connection.execute(select(*topics.c["id", "language"]))))
        connection.execute(items.insert(), [r | {"language": its[r["topic_id"]]} for r in new])
    if turned := [{"item": n} for item, (n, is_open) in known.items() if is_open != (item in live)]:
        turning = items.update().filter_by(id=bindparam("item")).values(open=~items.c.open)
        connection.execute(turning, turned)
    unscored = items.c.topic_id.not_in(select(references.c.topic_id))
    connection.execute(items.update().where(FOR_JUDGES).values(deferred=unscored))
    release(connection, tasks.c.item_id.in_(select(items.c.id).where(~items.c.open)))
    recount(connection, FOR_JUDGES)
