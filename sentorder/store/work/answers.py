"""Taking in answers and skips, each exactly once."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from pydantic import Field, ValidationError
from sqlalchemy import Connection, Insert, Row, Select, Table, and_, bindparam, exists, select

from sentorder.errors import InputError
from sentorder.store.db.schema import exercise_answers, items, now, orderings, skips, tasks, topics
from sentorder.store.kinds import TASK_KINDS, kinds_for
from sentorder.store.kinds.base import Comment, Response, Sent
from sentorder.store.people.roles import Person
from sentorder.store.questions import stored_question
from sentorder.store.work.exercises import exercise_of
from sentorder.store.work.slots import TaskState, recount_item, release

EPOCH, MILLISECOND = datetime(1970, 1, 1), timedelta(milliseconds=1)
TaskRow: TypeAlias = Row[*tuple[Any, ...]]
# A person's tasks, with the topic and the ids that each shows unless it is an exercise.
TASK_ROWS = (
    select(tasks, *orderings.c["topic_id", "sentence_ids"], topics.c.digest)
    .outerjoin_from(tasks, orderings)
    .outerjoin(topics)
    .where(tasks.c.person_id == bindparam("person"))
)
_BY_KEY = TASK_ROWS.where(tasks.c.key == bindparam("key"))
_END = (
    tasks.update()
    .filter_by(id=bindparam("task"))
    .values(
        state=TaskState.ENDED,
        ended_at=bindparam("ended"),
        decided_at=bindparam("decided"),
        browser=bindparam("by"),
    )
)


class Receipt(NamedTuple):
    """`refusal` is why the answer can never be stored. If `overtaken`, a later one counts."""

    refusal: str = ""
    overtaken: bool = False


class _Envelope(Sent):
    """What every answer comes with. `skip` is the reason for one.

    `at` is when it was given, in the server's milliseconds; by default, when it arrives.
    """

    key: str = Field(pattern=r"^[\w-]{8,64}$")
    task: str = Field(pattern=r"^[\w-]{1,64}$")
    skip: Comment = ""
    seconds: float | None = Field(None, ge=0)
    at: float = Field(1e14, le=1e14, ge=0)


def own_task(connection: Connection, person: Person, key: str) -> TaskRow | None:
    return connection.execute(_BY_KEY, {"person": person.id, "key": key}).first()


def is_hidden(task: TaskRow, person: Person) -> bool:
    """From a link for one browser, if another browser ended it."""
    return bool(person.browser and task.ended_at and task.browser != person.browser)


def submit(connection: Connection, person: Person, sent: object) -> Receipt:
    """Store an answer to a task. Sending it again adds nothing; the one given last counts.

    It is stored even if its slot has since gone to someone else, or its round has closed.
    A refusal comes before any change.
    """
    try:
        envelope = _Envelope.model_validate(sent)
        if (task := own_task(connection, person, envelope.task)) is None:
            raise InputError("the answer is to a task that this study did not give you")
        if is_hidden(task, person):
            raise InputError("that one was answered in another browser")
        return _store(connection, person, task, envelope, sent)
    except ValidationError:
        return Receipt("the answer arrived damaged")
    except InputError as error:
        return Receipt(str(error))


def given_answer(connection: Connection, task: TaskRow) -> Response | None:
    """What counts for a task; None if it was only skipped."""
    table = exercise_answers if task.exercise_id else TASK_KINDS[task.kind].answers
    if (row := _counting(_rows(connection, table, _subject(task, table), ""))) is None:
        return None
    if task.exercise_id:
        return dict(row.response)
    return TASK_KINDS[task.kind].from_row(connection, task, row)


def _store(
    connection: Connection, person: Person, task: TaskRow, envelope: _Envelope, sent: object
) -> Receipt:
    kind, (table, content) = TASK_KINDS[task.kind], _content(connection, task, envelope, sent)
    subject, arrived = _subject(task, table), now()
    rows = _rows(connection, table, subject, envelope.key)
    if any(row.task_id != task.id for row in rows if row.key == envelope.key):
        raise InputError("its key is that of another answer")
    counting = _counting(rows)
    differs = not counting or any(getattr(counting, name) != v for name, v in content.items())
    if any(row.key == envelope.key for row in rows):
        return Receipt(overtaken=differs and not envelope.skip)
    # A skip decides nothing, and so withdraws no answer.
    last = task.decided_at or EPOCH
    given = min(EPOCH + envelope.at * MILLISECOND, max(arrived, last))
    overtaken = not envelope.skip and given < last
    if differs:
        details = {"key": envelope.key, "task_id": task.id, "seconds": envelope.seconds}
        row = {**subject, **details, **content, "overtaken": overtaken or None}
        added = connection.execute(_adding(table), row).scalar_one()
        if table is kind.answers:
            kind.after_storing(connection, added)
            if kind.rearranges:
                _release_barred(connection, person)
    decided = task.decided_at if envelope.skip else max(given, last)
    ending = {"ended": task.ended_at or arrived, "by": task.browser or person.browser}
    connection.execute(_END, {"task": task.id, "decided": decided, **ending})
    # An answer to a held task takes the slot that the task had.
    if task.item_id and (envelope.skip or task.state != TaskState.HELD):
        recount_item(connection, kind, task.item_id)
    return Receipt(overtaken=overtaken and differs)


def _content(
    connection: Connection, task: TaskRow, envelope: _Envelope, sent: object
) -> tuple[Table, Mapping[str, Any]]:
    """Where it goes, and its own columns there."""
    kind = TASK_KINDS[task.kind]
    if envelope.skip:
        return skips, {"reason": envelope.skip}
    question = stored_question(connection, task.question_id)
    if not task.exercise_id:
        response = kind.response(sent, len(task.lineup or task.sentence_ids), question)
        return kind.answers, kind.to_row(connection, task, response)
    exercise = exercise_of(connection, task.exercise_id)
    solution = exercise.solution(task.key)
    response = kind.response(sent, len(solution), question)
    passed = kind.passes(response, solution, exercise.grades)
    return exercise_answers, {"response": response, "passed": passed}


def _release_barred(connection: Connection, person: Person) -> None:
    """The order that they gave may be waiting for them as a task of another kind."""
    for kind in kinds_for(person.roles):
        if (barred := kind.barred(person.id)) is not None:
            theirs = (tasks.c.person_id == person.id) & (tasks.c.kind == kind.name)
            release(connection, theirs, exists().where(items.c.id == tasks.c.item_id, barred))


def _subject(task: TaskRow, table: Table) -> dict[str, int]:
    """What the rows that supersede each other have in common."""
    if table is not (kind := TASK_KINDS[task.kind]).answers:
        return {"task_id": task.id}
    return {"person_id": task.person_id, **{name: getattr(task, name) for name in kind.subject}}


def _rows(
    connection: Connection, table: Table, subject: Mapping[str, int], key: str
) -> Sequence[Any]:
    """Those about the subject, and any with the key."""
    return connection.execute(_rows_by(table, *subject), {**subject, "key": key}).all()


def _counting(rows: Sequence[Any]) -> Any:
    return max((row for row in rows if not row.overtaken), key=lambda row: row.id, default=None)


@cache
def _rows_by(table: Table, *columns: str) -> Select[*tuple[Any, ...]]:
    same = and_(*(table.c[column] == bindparam(column) for column in columns))
    return select(table).where(same | (table.c.key == bindparam("key")))


@cache
def _adding(table: Table) -> Insert:
    return table.insert().returning(table.c.id)
