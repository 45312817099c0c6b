"""Taking in references, grades and skips, each exactly once."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, TypeAlias

import regex
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from sqlalchemy import Connection, Insert, Row, Select, Table, bindparam, select

from sentorder.errors import InputError
from sentorder.grades import known_grade
from sentorder.store.db.database import Study
from sentorder.store.db.schema import (
    exercise_answers,
    exercises,
    grades,
    now,
    orderings,
    references,
    skips,
    tasks,
)
from sentorder.store.people.roles import Person, Role, require
from sentorder.store.topics import ordering_id
from sentorder.store.work.exercises import find_exercises
from sentorder.store.work.round_grades import place_grades
from sentorder.store.work.slots import TaskState, recount_item, release
from sentorder.topic import permutation_faults

LONGEST_COMMENT = 2000
TaskRow: TypeAlias = Row[*tuple[Any, ...]]
# A person's tasks, with the topic and the ids that each shows unless it is an exercise.
TASK_ROWS = (
    select(tasks, *orderings.c["topic_id", "sentence_ids"])
    .outerjoin_from(tasks, orderings)
    .where(tasks.c.person_id == bindparam("person"))
)
_BY_KEY = TASK_ROWS.where(tasks.c.key == bindparam("key"))
_END = tasks.update().filter_by(id=bindparam("task")).values(state=TaskState.ENDED)


def _storable(text: object) -> object:
    """A broken character must not cost the answer that it came with."""
    if not isinstance(text, str):
        return text
    return regex.sub(r"[\0\p{Surrogate}]", "\ufffd", text).strip()


_Remark = Annotated[str, Field(max_length=LONGEST_COMMENT), BeforeValidator(_storable)]


class _Answer(BaseModel):
    """As a browser sends it. `order` lists the task's texts by their number.

    A gap is given as the number of sentences before it. `skip` is the reason for one.
    """

    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    key: str = Field(pattern=r"^[\w-]{8,64}$")
    task: str = Field(pattern=r"^[\w-]{1,64}$")
    order: list[int] = []
    grade: str = ""
    comment: _Remark = ""
    gaps: list[int] = []
    skip: _Remark = ""
    seconds: float | None = Field(None, ge=0)


def own_task(connection: Connection, person: Person, key: str) -> TaskRow | None:
    return connection.execute(_BY_KEY, {"person": person.id, "key": key}).first()


def submit(study: Study, person: Person, sent: object) -> None:
    """Store an answer to a task. Sending it again adds nothing; a different one supersedes.

    It is stored even if its slot has since gone to someone else, or its round has closed.
    """
    try:
        answer = _Answer.model_validate(sent)
    except ValidationError:
        raise InputError("the answer arrived damaged") from None
    with study.writing() as connection:
        if (task := own_task(connection, person, answer.task)) is None:
            raise InputError("the answer is to a task that this study did not give you")
        require(connection, person, Role(task.role))
        if answer.skip:
            _append(connection, skips, task, answer, {"reason": answer.skip})
        elif task.exercise_id:
            _append(connection, exercise_answers, task, answer, _attempt(connection, task, answer))
        elif task.role == Role.JUDGE:
            subject = {"person_id": person.id, "ordering_id": task.ordering_id}
            if added := _append(connection, grades, task, answer, _verdict(task, answer), subject):
                place_grades(connection, [added])
        else:
            _append_reference(connection, task, answer)
        if task.state != TaskState.ENDED:
            connection.execute(_END, {"task": task.id, "ended_at": now()})
        # An answer to a held task takes the slot that the task had.
        if task.item_id and (answer.skip or task.state != TaskState.HELD):
            recount_item(connection, Role(task.role), task.item_id)


def given_answer(connection: Connection, task: TaskRow) -> dict[str, Any] | None:
    """What counts for a task, in the form in which it was sent; None if it was only skipped."""
    if task.exercise_id:
        row = _latest(connection, exercise_answers, {"task_id": task.id})
        return dict(row.response) if row else None
    whose = {"person_id": task.person_id}
    if task.role == Role.JUDGE:
        row = _latest(connection, grades, whose | {"ordering_id": task.ordering_id})
        return {"grade": row.grade, "comment": row.comment, "gaps": row.gaps} if row else None
    if (row := _latest(connection, references, whose | {"topic_id": task.topic_id})) is None:
        return None
    chosen = select(orderings.c.sentence_ids).filter_by(id=row.ordering_id)
    return {"order": list(map(task.sentence_ids.index, connection.execute(chosen).scalar_one()))}


def _whole_order(answer: _Answer, size: int) -> list[int]:
    if faults := permutation_faults(answer.order, range(size)):
        raise InputError(f"the order {faults}")
    return answer.order


def _verdict(task: TaskRow, answer: _Answer) -> dict[str, object]:
    if any(not 0 < gap < len(task.sentence_ids) for gap in answer.gaps):
        raise InputError("a marked gap is not between two sentences")
    gaps = sorted(set(answer.gaps))
    return {"grade": known_grade(answer.grade), "comment": answer.comment, "gaps": gaps}


def _attempt(connection: Connection, task: TaskRow, answer: _Answer) -> dict[str, object]:
    (exercise,) = find_exercises(connection, exercises.c.id == task.exercise_id)
    if exercise.role is Role.JUDGE:
        said = {"grade": known_grade(answer.grade), "comment": answer.comment, "gaps": answer.gaps}
        return {"response": said, "passed": answer.grade in exercise.grades}
    order = _whole_order(answer, len(exercise.texts))
    return {"response": {"order": order}, "passed": order == exercise.solution(task.key)}


def _append_reference(connection: Connection, task: TaskRow, answer: _Answer) -> None:
    order = [task.sentence_ids[n] for n in _whole_order(answer, len(task.sentence_ids))]
    chosen = ordering_id(connection, task.topic_id, order)
    subject = {"person_id": task.person_id, "topic_id": task.topic_id}
    _append(connection, references, task, answer, {"ordering_id": chosen}, subject)
    # Nobody grades their own reference, also if it was waiting for them.
    theirs_to_grade = (tasks.c.person_id == task.person_id) & (tasks.c.role == Role.JUDGE)
    release(connection, theirs_to_grade, tasks.c.ordering_id == chosen)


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
    answer: _Answer,
    content: Mapping[str, object],
    subject: Mapping[str, int] | None = None,
) -> int | None:
    """The new row's id, if any. It supersedes the rows of `subject`, by default of its task."""
    subject = subject or {"task_id": task.id}
    if _latest(connection, table, {"key": answer.key}):
        return None
    latest = _latest(connection, table, subject)
    if latest and all(getattr(latest, name) == value for name, value in content.items()):
        return None
    details = {"key": answer.key, "task_id": task.id, "seconds": answer.seconds}
    return int(connection.execute(_adding(table), {**subject, **details, **content}).scalar_one())
