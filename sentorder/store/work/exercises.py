"""Practice items and attention checks. Their answers are stored apart, and so never count."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, select

from sentorder.errors import InputError
from sentorder.formats.readers.pasted import pasted_topic
from sentorder.grades import GRADES, known_grade
from sentorder.store.db.database import Study
from sentorder.store.db.schema import exercises, now, tasks
from sentorder.store.people.roles import Person, Role, require
from sentorder.store.work.slots import release
from sentorder.topic import digest, repeated


class Kind(StrEnum):
    PRACTICE = "practice"
    CHECK = "check"


@dataclass(frozen=True)
class Exercise:
    """For annotators, `texts` is in the right order; for judges, as shown, and `grades` pass."""

    id: int
    kind: Kind
    role: Role
    title: str
    language: str
    texts: tuple[str, ...]
    grades: tuple[str, ...]
    explanation: str
    retired: bool

    def dealt(self, task_key: str) -> list[int]:
        """The texts' numbers as a task shows them. A list to order never starts out right."""
        right = list(range(len(self.texts)))
        if self.role is Role.JUDGE:
            return right
        shuffle = sorted(right, key=lambda number: digest([task_key, number]))
        return shuffle[::-1] if shuffle == right else shuffle

    def solution(self, task_key: str) -> list[int]:
        """The right order, in the numbers of the task's texts."""
        dealt = self.dealt(task_key)
        return sorted(range(len(dealt)), key=dealt.__getitem__)


def find_exercises(connection: Connection, *conditions: ColumnElement[bool]) -> list[Exercise]:
    return [
        Exercise(
            row.id,
            Kind(row.kind),
            Role(row.role),
            row.title,
            row.language,
            tuple(row.texts),
            tuple(row.grades),
            row.explanation,
            row.retired_at is not None,
        )
        for row in connection.execute(select(exercises).where(*conditions).order_by("id"))
    ]


def list_exercises(study: Study, owner: Person) -> list[Exercise]:
    with study.reading() as connection:
        require(connection, owner, Role.OWNER)
        return find_exercises(connection, exercises.c.retired_at.is_(None))


def add_exercise(
    study: Study,
    owner: Person,
    kind: Kind,
    role: Role,
    sentences: str,
    *,
    title: str = "",
    grades: Sequence[str] = (),
    explanation: str = "",
) -> None:
    """`sentences` come one a line, or as a paragraph."""
    topic = pasted_topic(sentences)
    texts = topic.texts(topic.sentence_ids)
    grades = [known_grade(grade) for grade in grades] if role is Role.JUDGE else []
    if role is Role.JUDGE and not grades:
        raise InputError("Choose the grades that are right for this text.")
    if kind is Kind.CHECK and set(grades) == set(GRADES):
        raise InputError("Nobody can fail a check for which every grade is right.")
    if role is Role.ANNOTATOR and repeated(texts):
        raise InputError("Two of the sentences are the same, so there is no one right order.")
    with study.writing() as connection:
        require(connection, owner, Role.OWNER)
        connection.execute(
            exercises.insert().values(
                kind=kind,
                role=role,
                title=title.strip(),
                language=topic.language,
                texts=texts,
                grades=grades,
                explanation=explanation.strip() if kind is Kind.PRACTICE else "",
            )
        )


def retire_exercise(study: Study, owner: Person, exercise_id: int) -> None:
    """It is handed out no more. Its answers stay, but a failure at it flags nobody."""
    with study.writing() as connection:
        require(connection, owner, Role.OWNER)
        connection.execute(exercises.update().filter_by(id=exercise_id).values(retired_at=now()))
        release(connection, tasks.c.exercise_id == exercise_id)
