"""What a person's browser is told: their tasks, each of texts and a random key.

No method, score, sentence id or other person's answer is in any of it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from sentorder.questions import PAPERS_QUESTION, Question
from sentorder.store.current import count
from sentorder.store.db.database import Database
from sentorder.store.db.schema import exercises, items, orderings, tasks, topics
from sentorder.store.kinds import TASK_KINDS, TaskKind, kinds_for
from sentorder.store.people.entrance import Entrance, entrance_of
from sentorder.store.people.open_links import engagement, mark_finished
from sentorder.store.people.protocol import Protocol
from sentorder.store.people.roles import Person
from sentorder.store.questions import stored_question
from sentorder.store.topics import stored_topic
from sentorder.store.work.allocation import Allocation
from sentorder.store.work.answers import TaskRow, given_answer, is_hidden, own_task
from sentorder.store.work.exercises import Purpose, exercise_of
from sentorder.store.work.slots import TaskState
from sentorder.text.analysis import Analysis, Place
from sentorder.topic import Document, Topic, digest

_ENDED = (
    select(
        *tasks.c["key", "exercise_id", "ended_at", "browser"], orderings.c.topic_id, topics.c.digest
    )
    .outerjoin_from(tasks, orderings)
    .outerjoin(topics)
    .outerjoin(exercises, exercises.c.id == tasks.c.exercise_id)
    .where(tasks.c.person_id == bindparam("person"), tasks.c.kind == bindparam("kind"))
    .where(tasks.c.state == TaskState.ENDED, exercises.c.purpose.is_distinct_from(Purpose.PRACTICE))
    .order_by(tasks.c.ended_at.desc())
    .limit(bindparam("most"))
)


@dataclass(frozen=True)
class Sources:
    """`key` lets a browser say that it has them already."""

    key: str
    documents: tuple[Document, ...] = field(hash=False)


_sources_by_topic: dict[str, Sources | None] = {}


@dataclass(frozen=True)
class Task:
    """`places` says where in `sources` each text stands, if known. Hidden sources are None.

    `answer` is what the person `decided` before. Only practice has `feedback`, with its solution.
    `orders` are those to be ranked, in the numbers of `texts`.
    """

    key: str
    title: str
    language: str
    texts: tuple[str, ...]
    places: tuple[Place | None, ...]
    sources: Sources | None
    answer: Mapping[str, Any] | None = None
    feedback: Mapping[str, Any] | None = None
    decided: datetime | None = None
    question: Question = PAPERS_QUESTION
    orders: tuple[tuple[int, ...], ...] = ()


class Earlier(NamedTuple):
    key: str
    label: str


@dataclass(frozen=True)
class Workload:
    """`done` and `total` take in the checks, or the count would give them away.

    `consent` is a text still to be agreed to, and until then there are no tasks. Nor are there
    while the `entrance` is owed.
    """

    done: int = 0
    total: int = 0
    tasks: tuple[Task, ...] = ()
    earlier: tuple[Earlier, ...] = ()  # latest first
    guidelines: str = ""
    consent: str = ""
    pool_is_dry: bool = False
    next_kind: TaskKind | None = None  # other work that waits for them
    completion_code: str = ""
    for_prolific: bool = False
    only_skipped: bool = False
    entrance: Entrance | None = None
    reads_none: bool = False

    @property
    def task(self) -> Task | None:
        return self.tasks[0] if self.tasks else None


def earlier_task(db: Database, connection: Connection, share: Allocation, key: str) -> Task | None:
    """One of the person's own ended tasks, with their answer, for correcting."""
    row = own_task(connection, share.person, key)
    if row is None or (row.kind, row.state) != (share.kind.name, TaskState.ENDED):
        return None
    if is_hidden(row, share.person):
        return None
    shown = _shown(db, connection, row, share.protocol)
    return replace(shown, answer=given_answer(connection, row), decided=row.decided_at)


def workload(db: Database, connection: Connection, share: Allocation) -> Workload:
    """The same tasks until they are answered, also across reloads, tabs and restarts."""
    person, kind, protocol = share.person, share.kind, share.protocol
    entrance = entrance_of(connection, person, protocol, share.study_languages)
    if share.awaits_consent or (entrance and entrance.is_owed):
        came, guidelines = engagement(connection, person, kind.role), protocol.work(kind).guidelines
        paid, consent = bool(came and came.for_prolific), protocol.consent * share.awaits_consent
        return Workload(
            guidelines=guidelines, consent=consent, for_prolific=paid, entrance=entrance
        )
    share.top_up(db)
    progress = share.progress()
    checks = share.checks(more_to_come=progress.total > progress.done)
    work = Workload(
        progress.done + checks.done,
        progress.total + checks.total,
        tuple(_shown(db, connection, row, protocol) for row in share.held()),
        _earlier(db, connection, person, kind),
        protocol.work(kind).guidelines,
        entrance=entrance,
        reads_none=bool(share.study_languages and not share.languages),
    )
    if work.tasks:
        return work
    others = (other for other in kinds_for(person.roles) if other is not kind)
    loads = {other: Allocation(connection, person, other, protocol).progress() for other in others}
    waiting = [other for other, load in loads.items() if load.total > load.done]
    readable = items.c.language.in_(share.languages)
    offered = count(connection, items, items.c.kind == kind.name, items.c.open, readable)
    work = replace(
        work, pool_is_dry=bool(offered and (protocol.work(kind).pool or person.exclusion))
    )
    if came := engagement(connection, person, kind.role):
        waiting = [other for other in waiting if other.role in came.roles]
        work = replace(work, for_prolific=came.for_prolific, only_skipped=came.only_skipped)
        if came.earned and not waiting:
            mark_finished(connection, came)
            work = replace(work, completion_code=came.completion_code)
    return replace(work, next_kind=waiting[0] if waiting else None)


def _earlier(
    db: Database, connection: Connection, person: Person, kind: TaskKind
) -> tuple[Earlier, ...]:
    def label(row: TaskRow) -> str:
        if not kind.rearranges:  # then they step back, and need no list
            return ""
        if row.exercise_id:
            exercise = exercise_of(connection, row.exercise_id)
            return exercise.title or min(exercise.texts)
        topic = stored_topic(db, connection, row.topic_id, row.digest)
        return topic.title or min(sentence.text for sentence in topic.sentences)

    asked = {"person": person.id, "kind": kind.name, "most": kind.recalled}
    rows = connection.execute(_ENDED, asked).all()
    return tuple(Earlier(row.key, label(row)) for row in rows if not is_hidden(row, person))


def _sources(topic: Topic, key: str) -> Sources | None:
    """`key` is the topic's digest, which is quicker to look up than the topic."""
    if key not in _sources_by_topic:
        documents = Analysis(topic).documents
        name = digest([topic.language, documents])[:16]
        _sources_by_topic[key] = Sources(name, documents) if documents else None
    return _sources_by_topic[key]


def _shown(db: Database, connection: Connection, row: TaskRow, protocol: Protocol) -> Task:
    kind, question = TASK_KINDS[row.kind], stored_question(connection, row.question_id)
    if row.exercise_id:
        return replace(_exercise_shown(connection, row), question=question)
    topic = stored_topic(db, connection, row.topic_id, row.digest)
    sources = _sources(topic, row.digest) if protocol.work(kind).sources else None
    numbers = {document.id: n for n, document in enumerate(sources.documents if sources else ())}
    places = {
        s.id: Place(numbers[s.document], s.index)
        for s in topic.sentences
        # Places would let a judge tell which ordering is the chronological one.
        if kind.rearranges and s.document in numbers and s.index is not None
    }
    ids = row.sentence_ids
    texts, placed = tuple(topic.texts(ids)), tuple(map(places.get, ids))
    task = Task(row.key, topic.title, topic.language, texts, placed, sources, question=question)
    return replace(task, orders=_orders(connection, row)) if row.lineup else task


def _orders(connection: Connection, row: TaskRow) -> tuple[tuple[int, ...], ...]:
    shown = [ordering for ordering, _ in row.lineup]
    query = select(*orderings.c["id", "sentence_ids"]).where(orderings.c.id.in_(shown))
    ids = {found.id: found.sentence_ids for found in connection.execute(query)}
    return tuple(tuple(map(row.sentence_ids.index, ids[number])) for number in shown)


def _exercise_shown(connection: Connection, row: TaskRow) -> Task:
    exercise = exercise_of(connection, row.exercise_id)
    texts = tuple(exercise.texts[number] for number in exercise.dealt(row.key))
    task = Task(row.key, exercise.title, exercise.language, texts, (None,) * len(texts), None)
    if exercise.kind.compares:
        task = replace(task, orders=(numbers := tuple(range(len(texts))), numbers[::-1]))
    if exercise.purpose is Purpose.CHECK:
        return task
    solved = "ranks" if exercise.kind.compares else "order"
    right = {"grades": exercise.grades, solved: exercise.solution(row.key)}
    return replace(task, feedback={**right, "explanation": exercise.explanation})
