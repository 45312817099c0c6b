"""Taking in references and grades, each exactly once."""

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from sqlalchemy import Connection, Table, select

from sentorder.errors import InputError
from sentorder.study.database import Study
from sentorder.study.grading import GRADES
from sentorder.study.permissions import Person, Role, require
from sentorder.study.schema import grades, orderings, references, tasks
from sentorder.study.topics import ordering_id
from sentorder.topic import permutation_faults


class _Answer(BaseModel):
    """As a browser sends it. `order` lists the task's texts by their number."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    key: str = Field(min_length=8, max_length=64)
    task: str = Field(max_length=64)
    order: list[int] = []
    grade: str = ""
    seconds: float | None = Field(None, ge=0)


def submit(study: Study, person: Person, sent: object) -> None:
    """Store an answer to a task. Sending it again adds nothing; a different one supersedes."""
    try:
        answer = _Answer.model_validate(sent)
    except ValidationError:
        raise InputError("the answer arrived damaged") from None
    with study.writing() as connection:
        query = select(tasks, orderings.c.topic_id, orderings.c.sentence_ids).join(orderings)
        mine = query.where(tasks.c.key == answer.task, tasks.c.person_id == person.id)
        if (task := connection.execute(mine).first()) is None:
            raise InputError("the answer is to a task that this study did not give you")
        require(connection, person, Role(task.role))
        details = {"key": answer.key, "task_id": task.id, "seconds": answer.seconds}
        if task.role == Role.JUDGE:
            subject = {"person_id": person.id, "ordering_id": task.ordering_id}
            _append(connection, grades, subject, "grade", known_grade(answer.grade), details)
            return
        if faults := permutation_faults(answer.order, range(len(task.sentence_ids))):
            raise InputError(f"the order {faults}")
        order = [task.sentence_ids[number] for number in answer.order]
        subject = {"person_id": person.id, "topic_id": task.topic_id}
        chosen = ordering_id(connection, task.topic_id, order)
        _append(connection, references, subject, "ordering_id", chosen, details)


def known_grade(grade: str) -> str:
    if grade not in GRADES:
        raise InputError(f"{grade!r} is not a grade; the grades are {', '.join(GRADES)}")
    return grade


def _append(
    connection: Connection,
    table: Table,
    subject: dict[str, int],
    column: str,
    value: object,
    details: dict[str, object],
) -> None:
    resent = connection.scalar(select(table.c.id).filter_by(key=details["key"]))
    latest = select(table.c[column]).filter_by(**subject).order_by(table.c.id.desc()).limit(1)
    if not resent and connection.scalar(latest) != value:
        connection.execute(table.insert().values(**subject, **details, **{column: value}))
