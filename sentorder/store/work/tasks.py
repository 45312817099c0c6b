"""What a person's browser is told: their tasks, each of texts and a random key.

No method, score, sentence id or other person's answer is in any of it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam

from sentorder.errors import StorageError
from sentorder.store.current import count
from sentorder.store.db.database import Study
from sentorder.store.db.schema import exercises, items, orderings, tasks
from sentorder.store.people.open_links import engagement
from sentorder.store.people.protocol import Protocol, stored_protocol
from sentorder.store.people.roles import Person, Role, require
from sentorder.store.topics import stored_topic
from sentorder.store.work.allocation import Allocation
from sentorder.store.work.answers import TASK_ROWS, TaskRow, given_answer, own_task
from sentorder.store.work.exercises import Kind, find_exercises
from sentorder.store.work.slots import TaskState
from sentorder.text.analysis import Analysis, Place
from sentorder.topic import Document, Topic, digest

# How far back a person can go to correct an answer.
_RECALLED = {Role.ANNOTATOR: 300, Role.JUDGE: 30}
_OF_ROLE = TASK_ROWS.where(tasks.c.role == bindparam("role"))
_HELD = _OF_ROLE.where(tasks.c.state == TaskState.HELD).order_by(tasks.c.id)
_ENDED = (
    _OF_ROLE.with_only_columns(*tasks.c["key", "exercise_id"], orderings.c.topic_id)
    .outerjoin(exercises, exercises.c.id == tasks.c.exercise_id)
    .where(tasks.c.state == TaskState.ENDED, exercises.c.kind.is_distinct_from(Kind.PRACTICE))
    .order_by(tasks.c.ended_at.desc())
    .limit(bindparam("most"))
)


class Sources(NamedTuple):
    """`key` lets a browser say that it has them already."""

    key: str
    documents: tuple[Document, ...]


@dataclass(frozen=True)
class Task:
    """`places` says where in `sources` each text stands, if known. Hidden sources are None.

    `answer` is what the person said before. Only practice has a `feedback`, which holds its answer.
    """

    key: str
    title: str
    language: str
    texts: tuple[str, ...]
    places: tuple[Place | None, ...]
    sources: Sources | None
    answer: Mapping[str, Any] | None = None
    feedback: Mapping[str, Any] | None = None


class Earlier(NamedTuple):
    key: str
    label: str


@dataclass(frozen=True)
class Workload:
    """`done` and `total` take in the checks, or the count would give them away.

    `consent` is a text still to be agreed to, and until then there are no tasks.
    """

    done: int = 0
    total: int = 0
    tasks: tuple[Task, ...] = ()
    earlier: tuple[Earlier, ...] = ()  # latest first
    guidelines: str = ""
    consent: str = ""
    pool_is_dry: bool = False
    other_role_waits: bool = False
    completion_code: str = ""
    for_prolific: bool = False
    stalled_by: StorageError | None = None  # more is due, but could not be handed out

    @property
    def task(self) -> Task | None:
        return self.tasks[0] if self.tasks else None


def next_task(study: Study, person: Person, role: Role, *, answered: bool = False) -> Workload:
    """The same tasks until they are answered, also across reloads, tabs and restarts.

    Saying that the person has just `answered` spares the check whether another is due.
    """
    if not answered:
        with study.reading() as connection:
            share = _share(connection, person, role)
            if share.awaits_consent or not share.is_stale():
                return _workload(study, connection, share)
    try:
        with study.writing() as connection:
            share = _share(connection, person, role)
            if not share.awaits_consent:
                share.top_up(study)
    except StorageError as error:
        with study.reading() as connection:
            work = _workload(study, connection, share := _share(connection, person, role))
            return replace(work, stalled_by=error, completion_code="") if share.is_stale() else work
    with study.reading() as connection:  # so that the next writer need not wait for this
        return _workload(study, connection, Allocation(connection, person, role, share.protocol))


def earlier_task(study: Study, person: Person, role: Role, key: str) -> Task | None:
    """One of the person's own ended tasks, with their answer, for correcting."""
    with study.reading() as connection:
        require(connection, person, role)
        row = own_task(connection, person, key)
        if row is None or (row.role, row.state) != (role, TaskState.ENDED):
            return None
        shown = _shown(study, connection, row, stored_protocol(connection))
        return replace(shown, answer=given_answer(connection, row))


def _share(connection: Connection, person: Person, role: Role) -> Allocation:
    require(connection, person, role)
    return Allocation(connection, person, role, stored_protocol(connection))


def _workload(study: Study, connection: Connection, share: Allocation) -> Workload:
    person, role, protocol = share.person, share.role, share.protocol
    if share.awaits_consent:
        return Workload(guidelines=protocol.work(role).guidelines, consent=protocol.consent)
    progress = share.progress()
    checks = share.checks(more_to_come=progress.total > progress.done)
    held = connection.execute(_HELD, {"person": person.id, "role": role}).all()
    work = Workload(
        progress.done + checks.done,
        progress.total + checks.total,
        tuple(_shown(study, connection, row, protocol) for row in held),
        _earlier(study, connection, person, role),
        protocol.work(role).guidelines,
    )
    if held:
        return work
    others = {
        r: Allocation(connection, person, r, protocol) for r in person.roles - {role, Role.OWNER}
    }
    waiting = {r for r, other in others.items() if other.progress().total > other.done}
    offered = count(connection, items, items.c.role == role, items.c.open)
    dry = bool(offered) and (protocol.work(role).pool or share.excluded)
    work = replace(work, pool_is_dry=dry, other_role_waits=bool(waiting))
    if (came := engagement(connection, person, role)) is None:
        return work
    unfinished = bool(waiting & came.roles)
    code = came.completion_code if came.begun and not unfinished else ""
    return replace(
        work, other_role_waits=unfinished, completion_code=code, for_prolific=came.for_prolific
    )


def _earlier(
    study: Study, connection: Connection, person: Person, role: Role
) -> tuple[Earlier, ...]:
    def label(row: TaskRow) -> str:
        if role is Role.JUDGE:  # who steps back, and needs no list
            return ""
        if row.exercise_id:
            (exercise,) = find_exercises(connection, exercises.c.id == row.exercise_id)
            return exercise.title or min(exercise.texts)
        topic = stored_topic(study, connection, row.topic_id)
        return topic.title or min(sentence.text for sentence in topic.sentences)

    asked = {"person": person.id, "role": role, "most": _RECALLED[role]}
    return tuple(Earlier(row.key, label(row)) for row in connection.execute(_ENDED, asked).all())


@lru_cache(maxsize=256)
def _sources(topic: Topic) -> Sources | None:
    documents = Analysis(topic).documents
    return Sources(digest([topic.language, documents])[:16], documents) if documents else None


def _shown(study: Study, connection: Connection, row: TaskRow, protocol: Protocol) -> Task:
    role = Role(row.role)
    if row.exercise_id:
        return _exercise_shown(connection, row)
    topic = stored_topic(study, connection, row.topic_id)
    sources = _sources(topic) if protocol.work(role).sources else None
    numbers = {document.id: n for n, document in enumerate(sources.documents if sources else ())}
    places = {
        s.id: Place(numbers[s.document], s.index)
        for s in topic.sentences
        # Places would let a judge tell which ordering is the chronological one.
        if role is Role.ANNOTATOR and s.document in numbers and s.index is not None
    }
    ids = row.sentence_ids
    texts, placed = tuple(topic.texts(ids)), tuple(map(places.get, ids))
    return Task(row.key, topic.title, topic.language, texts, placed, sources)


def _exercise_shown(connection: Connection, row: TaskRow) -> Task:
    (exercise,) = find_exercises(connection, exercises.c.id == row.exercise_id)
    texts = tuple(exercise.texts[number] for number in exercise.dealt(row.key))
    task = Task(row.key, exercise.title, exercise.language, texts, (None,) * len(texts), None)
    if exercise.kind is Kind.CHECK:
        return task
    right = {"grades": exercise.grades, "order": exercise.solution(row.key)}
    return replace(task, feedback={**right, "explanation": exercise.explanation})
