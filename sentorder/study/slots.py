"""Items, each a topic to order or an ordering to grade, and how many slots of each are taken."""

from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, CompoundSelect, Connection, func, select, union

from sentorder.study.permissions import Person, Role
from sentorder.study.protocol import Work
from sentorder.study.schema import grades, items, people, references, tasks


class TaskState(StrEnum):
    HELD = "held"
    RELEASED = "released"  # its slot went back; an answer to it is still taken
    ENDED = "ended"  # answered or skipped


def answers_to_item(role: Role) -> tuple[Any, ColumnElement[bool]]:
    """The role's table of answers, and how it joins `items`."""
    if role is Role.JUDGE:
        return grades, grades.c.ordering_id == items.c.ordering_id
    return references, (references.c.topic_id == items.c.topic_id) & (items.c.role == role)


def recount(connection: Connection, which: ColumnElement[bool]) -> None:
    """Counted afresh from the rows, so that `taken` cannot drift."""
    holding = select(func.count()).where(
        tasks.c.item_id == items.c.id, tasks.c.state == TaskState.HELD
    )
    for role in (Role.ANNOTATOR, Role.JUDGE):
        answers, about_item = answers_to_item(role)
        answering = (
            select(func.count(answers.c.person_id.distinct()))
            .join_from(answers, people)
            .where(about_item, people.c.exclusion.is_(None))
        )
        taken = answering.scalar_subquery() + holding.scalar_subquery()
        connection.execute(items.update().where(which, items.c.role == role).values(taken=taken))


def release(connection: Connection, *which: ColumnElement[bool]) -> None:
    """Give these tasks' slots back."""
    freeing = tasks.update().where(tasks.c.state == TaskState.HELD, *which)
    freed = connection.scalars(freeing.values(state=TaskState.RELEASED).returning(tasks.c.item_id))
    if item_ids := set(freed):
        recount(connection, items.c.id.in_(item_ids))


def offer_topic(connection: Connection, topic_id: int, size: int) -> None:
    """Put a new or changed topic before the annotators, unless there is nothing to order."""
    item = {"role": Role.ANNOTATOR, "topic_id": topic_id}
    if not connection.execute(items.update().filter_by(**item).values(open=size > 1)).rowcount:
        connection.execute(items.insert().values(**item, open=size > 1))
    recount(connection, items.c.topic_id == topic_id)


def wanted(role: Role, work: Work) -> ColumnElement[bool]:
    """The items that take another answer."""
    offered = (items.c.role == role) & items.c.open
    return offered & (items.c.taken < work.target) if work.pool else offered


def closed_to(person: Person, role: Role) -> CompoundSelect[int]:
    """The items that a person holds, has ended or, being their own reference, may not grade."""
    answers, about_item = answers_to_item(role)
    had = select(tasks.c.item_id).where(
        tasks.c.person_id == person.id,
        tasks.c.role == role,
        tasks.c.state != TaskState.RELEASED,
        tasks.c.item_id.is_not(None),
    )
    answered = select(items.c.id).join(answers, about_item).where(answers.c.person_id == person.id)
    own = (
        select(items.c.id)
        .join(references, references.c.ordering_id == items.c.ordering_id)
        .where(references.c.person_id == person.id)
    )
    return union(had, answered, own)
