"""Taking in answers and skips, each exactly once."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeAlias

from pydantic import Field, ValidationError
from sqlalchemy import Connection, Insert, Row, Select, Table, bindparam, select

from sentorder.errors import InputError
from sentorder.store.db.database import Database
from sentorder.store.db.schema import exercise_answers, now, orderings, skips, tasks
from sentorder.store.kinds import TASK_KINDS
from sentorder.store.kinds.base import Comment, Response, Sent
from sentorder.store.people.roles import Person
from sentorder.store.work.exercises import exercise_of
from sentorder.store.work.slots import TaskState, recount_item, release

TaskRow: TypeAlias = Row[*tuple[Any, ...]]
# A person's tasks, with the topic and the ids that each shows unless it is an exercise.
TASK_ROWS = (
    select(tasks, *orderings.c["topic_id", "sentence_ids"])
    .outerjoin_from(tasks, orderings)
    .where(tasks.c.person_id == bindparam("person"))
)
_BY_KEY = TASK_ROWS.where(tasks.c.key == bindparam("key"))
_END = tasks.update().filter_by(id=bindparam("task")).values(state=TaskState.ENDED)


class _Envelope(Sent):
    """What every answer comes with. `skip` is the reason for one."""

    key: str = Field(pattern=r"^[\w-]{8,64}$")
    task: str = Field(pattern=r"^[\w-]{1,64}$")
    skip: Comment = ""
    seconds: float | None = Field(None, ge=0)


def own_task(connection: Connection, person: Person, key: str) -> TaskRow | None:
    return connection.execute(_BY_KEY, {"person": person.id, "key": key}).first()


def submit(db: Database, person: Person, sent: object) -> None:
    """Store an answer to a task. Sending it again adds nothing; a different one supersedes.

    It is stored even if its slot has since gone to someone else, or its round has closed.
    """
    try:
        envelope = _Envelope.model_validate(sent)
        with db.writing() as connection:
            if (task := own_task(connection, person, envelope.task)) is None:
                raise InputError("the answer is to a task that this study did not give you")
            if envelope.skip:
                _append(connection, skips, task, envelope, {"reason": envelope.skip})
            elif task.exercise_id:
                _store_attempt(connection, task, envelope, sent)
            else:
                _store_answer(connection, task, envelope, sent)
            if task.state != TaskState.ENDED:
                connection.execute(_END, {"task": task.id, "ended_at": now()})
            # An answer to a held task takes the slot that the task had.
            if task.item_id and (envelope.skip or task.state != TaskState.HELD):
                recount_item(connection, TASK_KINDS[task.kind], task.item_id)
    except ValidationError:
        raise InputError("the answer arrived damaged") from None


def given_answer(connection: Connection, task: TaskRow) -> Response | None:
    """What counts for a task; None if it was only skipped."""
    if task.exercise_id:
        row = _latest(connection, exercise_answers, {"task_id": task.id})
        return dict(row.response) if row else None
    kind = TASK_KINDS[task.kind]
    row = _latest(connection, kind.answers, _subject(task))
    return kind.from_row(connection, task, row) if row else None


def _subject(task: TaskRow) -> dict[str, int]:
    column = TASK_KINDS[task.kind].subject
    return {"person_id": task.person_id, column: getattr(task, column)}


def _store_attempt(
    connection: Connection, task: TaskRow, envelope: _Envelope, sent: object
) -> None:
    exercise = exercise_of(connection, task.exercise_id)
    response = exercise.kind.response(sent, len(exercise.texts))
    passed = exercise.kind.passes(response, exercise.solution(task.key), exercise.grades)
    _append(connection, exercise_answers, task, envelope, {"response": response, "passed": passed})


def _store_answer(connection: Connection, task: TaskRow, envelope: _Envelope, sent: object) -> None:
    kind = TASK_KINDS[task.kind]
    row = kind.to_row(connection, task, kind.response(sent, len(task.sentence_ids)))
    if added := _append(connection, kind.answers, task, envelope, row, _subject(task)):
        kind.after_storing(connection, added)
    # The same ordering may be waiting for them as a task of another kind.
    if barred := [name for name, other in TASK_KINDS.items() if other.barred_by is kind.answers]:
        theirs = (tasks.c.person_id == task.person_id) & tasks.c.kind.in_(barred)
        release(connection, theirs, tasks.c.ordering_id == row["ordering_id"])


def _latest(connection: Connection, table: Table, subject: Mapping[str, object]) -> Any:
    return connection.execute(_latest_by(table, *subject), subject).first()


@cache
def _latest_by(table: Table, *columns: str) -> Select[*tuple[Any, ...]]:
    same = (table.c[column] == bindparam(column) for column in columns)
    return select(table).where(*same).order_by(table.c.id.desc()).limit(1)


@cache
def _adding(table: Table) -> Insert:
    return table.insert().returning(table.c.id)


def _append(
    connection: Connection,
    table: Table,
    task: TaskRow,
    envelope: _Envelope,
    content: Mapping[str, object],
    subject: Mapping[str, int] | None = None,
) -> int | None:
    """The new row's id, if any. It supersedes the rows of `subject`, by default of its task."""
    subject = subject or {"task_id": task.id}
    if _latest(connection, table, {"key": envelope.key}):
        return None
    latest = _latest(connection, table, subject)
    if latest and all(getattr(latest, name) == value for name, value in content.items()):
        return None
    details = {"key": envelope.key, "task_id": task.id, "seconds": envelope.seconds}
    return int(connection.execute(_adding(table), {**subject, **details, **content}).scalar_one())
