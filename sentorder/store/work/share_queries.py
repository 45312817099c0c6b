"""What is asked about a person's share of the work at every answer.

The statements are built once, as building one takes several times as long as running it.
"""

from functools import lru_cache, reduce
from operator import add

from sqlalchemy import (
    ColumnElement,
    Integer,
    ScalarSelect,
    Select,
    and_,
    bindparam,
    exists,
    false,
    func,
    literal,
    select,
    union,
)

from sentorder.store.db.schema import exercises, items, roles, tasks
from sentorder.store.db.settings import value_of
from sentorder.store.kinds import TaskKind
from sentorder.store.work.answers import TASK_ROWS
from sentorder.store.work.slots import TaskState, answers_to_item

PLENTY_OF_SLOTS = 10  # with fewer left in a pool, nobody holds one ahead
_TOGETHER = ("topic_id", "question_id")  # items that a person gets one after another


def overdue(kind: TaskKind, moment: object) -> ColumnElement[bool]:
    late = (tasks.c.state == TaskState.HELD) & (tasks.c.held_until < moment)
    return late & (tasks.c.kind == kind.name) & tasks.c.item_id.is_not(None)


def _first(query: Select[int]) -> ScalarSelect[int]:
    return query.limit(1).correlate(None).scalar_subquery()


class ShareQueries:
    """Each statement takes `person`, and some `subject`, `target`, `moment` or `_TOGETHER`.

    They are about the items in `languages`. Each language is looked up apart, so that the reader
    of a rare one does not wait for a search through the others.
    """

    def __init__(self, kind: TaskKind, languages: tuple[str, ...]) -> None:
        person, counting = bindparam("person", type_=Integer), select(func.count())
        answers, about_item = kind.answers, answers_to_item(kind)
        theirs = (tasks.c.person_id == person) & (tasks.c.kind == kind.name)
        had = theirs & (tasks.c.state != TaskState.RELEASED)
        # Asked for the state itself, PostgreSQL may go through everyone's held tasks.
        held = had & (tasks.c.state != TaskState.ENDED)

        self.held = TASK_ROWS.where(held).order_by(tasks.c.id)
        self.renew = tasks.update().where(held).values(held_until=bindparam("moment"))

        of_exercise = tasks.c.exercise_id == exercises.c.id
        state = select(tasks.c.state).where(theirs, of_exercise).scalar_subquery()
        self.exercises = (
            select(
                *exercises.c["id", "purpose", "retired_at", "grades", "language"],
                state.label("state"),
            )
            .where(exercises.c.kind == kind.name)
            .order_by(exercises.c.id)
        )

        # An item is closed to someone who holds it, has ended it, has an answer to it that was
        # imported, or is barred from it.
        others = [about_item & (answers.c.person_id == person) & answers.c.task_id.is_(None)]
        if (barred := kind.barred(person)) is not None:
            others.append(barred & (items.c.kind == kind.name))
        closings = [(tasks.c.item_id == items.c.id) & had, *others]
        unclosed = and_(*(~exists().where(closing) for closing in closings))
        wanted = (items.c.kind == kind.name) & items.c.wanted
        in_turn = items.c["question_id", "deferred", "topic_id"]
        in_each = [items.c.language == language for language in languages] or [false()]
        # As an expression, which keeps the database from looking these up by their language.
        readable = items.c.language.concat("").in_(list(map(literal, languages)))
        anywhere = select(items.c.id).where(wanted, unclosed)
        free = anywhere.where(readable)
        firsts = [anywhere.where(own).order_by(*in_turn) for own in in_each]
        earliest = select(items.c.id).where(items.c.id.in_(list(map(_first, firsts))))
        dealt = select(tasks.c.item_id).where(theirs, tasks.c.state == TaskState.RELEASED)
        choices = [
            free.where(*(items.c[name] == bindparam(name, type_=Integer) for name in _TOGETHER)),
            # They may have a draft of a topic whose slot went back.
            *[free.where(items.c.id.in_(dealt)).order_by(items.c.id)] * kind.rearranges,
            earliest.order_by(*in_turn) if len(firsts) > 1 else firsts[0],
        ]
        due = func.coalesce(*map(_first, choices))
        first = items.alias()
        beside = (items.c[name] == first.c[name] for name in _TOGETHER)
        self.due_topic = select(
            *items.c["id", "topic_id", "question_id", "system", "ordering_id"],
            (items.c.wanted & unclosed).label("free"),
            exists().where(theirs, tasks.c.item_id == items.c.id).label("dealt"),
        ).where(first.c.id == due, *beside, items.c.kind == kind.name, items.c.open)

        some = select(items.c.taken).where(wanted).order_by(*in_turn).limit(PLENTY_OF_SLOTS + 1)
        target = bindparam("target", type_=Integer)
        rooms = (func.sum(target - some.where(own).subquery().c.taken) for own in in_each)
        room = reduce(add, (select(func.coalesce(each, 0)).scalar_subquery() for each in rooms))
        seat = counting.where(roles.c.role == kind.role, roles.c.person_id < person)
        last = select(items.c.topic_id).join_from(tasks, items).where(held)
        asked = select(tasks.c.question_id).where(held)
        self.outlook = select(
            counting.where(held).scalar_subquery().label("held"),
            *(
                each.order_by(tasks.c.id.desc()).limit(1).scalar_subquery().label(name)
                for each, name in zip((last, asked), _TOGETHER, strict=True)
            ),
            select(func.min(tasks.c.held_until)).where(held).scalar_subquery().label("held_until"),
            room.label("room"),
            seat.scalar_subquery().label("seat"),
            value_of("salt").label("salt"),
            exists().where(overdue(kind, bindparam("moment"))).label("any_overdue"),
            exists().where(exercises.c.kind == kind.name).label("any_exercise"),
        )

        closed = union(
            select(tasks.c.item_id).where(had), *(select(items.c.id).where(c) for c in others)
        ).subquery()
        # As a join, PostgreSQL would read every item.
        is_wanted = (
            select(items.c.wanted & readable)
            .where(items.c.id == closed.c.item_id)
            .scalar_subquery()
        )
        answered = select(*answers.c[kind.subject]).where(answers.c.person_id == person)
        done = counting.select_from(answered.distinct().subquery())
        self.tally = select(
            done.scalar_subquery().label("done"),
            value_of(f"wanted:{kind.name}").label("wanted"),
            counting.select_from(closed).where(is_wanted).scalar_subquery().label("closed"),
            counting.where(held, tasks.c.item_id.is_not(None)).scalar_subquery().label("held"),
        )

        again = {"state": TaskState.HELD, "held_until": bindparam("moment")}
        again["question_id"] = bindparam("question")
        self.hold_again = {
            column: tasks.update()
            .where(theirs, tasks.c[column] == bindparam("subject"))
            .values(again)
            for column in ("item_id", "exercise_id")
        }


share_queries = lru_cache(maxsize=256)(ShareQueries)
