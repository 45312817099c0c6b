"""Practice items and attention checks. Their answers are stored apart, and so never count."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, select

from sentorder.errors import InputError
from sentorder.formats.readers.pasted import pasted_topic
from sentorder.store.db.database import Database
from sentorder.store.db.schema import exercises, now, tasks
from sentorder.store.kinds import TASK_KINDS, TaskKind
from sentorder.store.questions import all_questions
from sentorder.store.work.slots import release
from sentorder.topic import digest, repeated


class Purpose(StrEnum):
    PRACTICE = "practice"
    CHECK = "check"


@dataclass(frozen=True)
class Exercise:
    """`texts` are as shown if they are to be graded, and else in the right order. `grades` pass.

    To be ranked, they stand beside their reverse.
    """

    id: int
    purpose: Purpose
    kind: TaskKind
    title: str
    language: str
    texts: tuple[str, ...]
    grades: tuple[str, ...]
    explanation: str
    retired: bool

    def dealt(self, task_key: str) -> list[int]:
        """The texts' numbers as a task shows them. A list to order never starts out right."""
        right = list(range(len(self.texts)))
        if self.kind.compares:
            return right[::-1] if int(digest(task_key), 16) % 2 else right
        if not self.kind.rearranges:
            return right
        shuffle = sorted(right, key=lambda number: digest([task_key, number]))
        return shuffle[::-1] if shuffle == right else shuffle

    def solution(self, task_key: str) -> list[int]:
        """The right order, in the numbers of the task's texts; or the right ranks."""
        dealt = self.dealt(task_key)
        if self.kind.compares:
            return [2, 1] if dealt[0] else [1, 2]
        return sorted(range(len(dealt)), key=dealt.__getitem__)


def find_exercises(connection: Connection, *conditions: ColumnElement[bool]) -> list[Exercise]:
    return [
        Exercise(
            row.id,
            Purpose(row.purpose),
            TASK_KINDS[row.kind],
            row.title,
            row.language,
            tuple(row.texts),
            tuple(row.grades),
            row.explanation,
            row.retired_at is not None,
        )
        for row in connection.execute(select(exercises).where(*conditions).order_by("id"))
    ]


def exercise_of(connection: Connection, exercise_id: int) -> Exercise:
    return find_exercises(connection, exercises.c.id == exercise_id)[0]


def add_exercise(
    db: Database,
    purpose: Purpose,
    kind: TaskKind,
    sentences: str,
    *,
    title: str = "",
    grades: Sequence[str] = (),
    explanation: str = "",
) -> None:
    """`sentences` come one a line, or as a paragraph. It is for every scale with these `grades`."""
    topic = pasted_topic(sentences)
    texts = topic.texts(topic.sentence_ids)
    grades = [grade.strip() for grade in grades] if kind.has_levels else []
    if kind.has_levels and not grades:
        raise InputError("Choose the grades that are right for this text.")
    if not kind.has_levels and repeated(texts):
        raise InputError("Two of the sentences are the same, so there is no one right order.")
    with db.writing() as connection:
        scales = (q.scores.keys() for q in all_questions(connection).values() if not q.ranks)
        if purpose is Purpose.CHECK and set(grades) in map(set, scales):
            raise InputError("Nobody can fail a check for which every grade is right.")
        live = find_exercises(connection, exercises.c.retired_at.is_(None))
        if any((e.purpose, e.kind, e.texts) == (purpose, kind, tuple(texts)) for e in live):
            raise InputError("The study has this one already; to change it, remove it first.")
        connection.execute(
            exercises.insert().values(
                purpose=purpose,
                kind=kind.name,
                title=title.strip(),
                language=topic.language,
                texts=texts,
                grades=grades,
                explanation=explanation.strip() if purpose is Purpose.PRACTICE else "",
            )
        )


def retire_exercise(db: Database, exercise_id: int) -> None:
    """It is handed out no more. Its answers stay, but a failure at it flags nobody."""
    with db.writing() as connection:
        connection.execute(exercises.update().filter_by(id=exercise_id).values(retired_at=now()))
        release(connection, tasks.c.exercise_id == exercise_id)
