"""Rounds. One freezes the orderings that it covers and its question; judges get the open ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select, union

from sentorder.errors import InputError
from sentorder.experiment.spread import spread_orders
from sentorder.grouping import grouped
from sentorder.measures.base import Ids
from sentorder.questions import PAPERS_QUESTION, Question, Use
from sentorder.store.current import current_outputs, judged_orderings
from sentorder.store.db.database import Database
from sentorder.store.db.schema import now, orderings, outputs, round_entries, rounds, topics
from sentorder.store.orderings import ordering_ids
from sentorder.store.questions import all_questions, store_question
from sentorder.store.topics import study_corpus, topic_ids
from sentorder.store.work.entries import (
    GRADABLE,
    Entry,
    current_entries,
    freeze,
    with_one_reference,
)
from sentorder.store.work.offers import offer_orderings
from sentorder.store.work.round_grades import carry_grades
from sentorder.store.work.round_plan import Load, RoundPlan, evenly, load_with
from sentorder.topic import Topic
from sentorder.wording import counted


@dataclass(frozen=True)
class Round:
    """The sets hold the ids of the rows that it covers. `spread` counts orderings."""

    id: int
    opened: datetime
    closed: datetime | None
    systems: tuple[str, ...]
    orderings: frozenset[int]
    outputs: frozenset[int]
    references: frozenset[int]
    question: Question = PAPERS_QUESTION
    spread: int = 0

    @property
    def makers(self) -> list[str]:
        spread = [f"spread ({self.spread:,})"] * bool(self.spread)
        return [*self.systems, *["the references"] * bool(self.references), *spread]

    def __str__(self) -> str:
        size = counted(len(self.orderings), "ordering")
        state = "closed" if self.closed else "open"
        asked = f". {self.question.title}: {self.question}" * (self.question != PAPERS_QUESTION)
        return f"Round {self.id} ({state}): {size} by {', '.join(self.makers)}{asked}"


def all_rounds(connection: Connection) -> list[Round]:
    query = select(round_entries, outputs.c.method).outerjoin(outputs).order_by(round_entries.c.id)
    entries = grouped((entry.round_id, entry) for entry in connection.execute(query))
    questions = all_questions(connection)
    return [
        Round(
            row.id,
            row.created_at,
            row.closed_at,
            tuple(dict.fromkeys(entry.method for entry in entries[row.id] if entry.output_id)),
            frozenset(entry.ordering_id for entry in entries[row.id]),
            frozenset(entry.output_id for entry in entries[row.id] if entry.output_id),
            frozenset(entry.reference_id for entry in entries[row.id] if entry.reference_id),
            questions[row.question_id],
            sum(not (entry.output_id or entry.reference_id) for entry in entries[row.id]),
        )
        for row in connection.execute(select(rounds).order_by("id")).all()
    ]


def open_round(db: Database, plan: RoundPlan, *, close_others: bool = False) -> Round:
    """Freeze the systems' latest orderings, and the references to their topics."""
    spread = _spread(db, plan) if plan.spread else []  # first, as it is too slow to hold the lock
    with db.writing() as connection:
        entries, why = plan.entries(connection)
        ids = topic_ids(connection)
        made = ordering_ids(connection, [(ids[t], order) for t, order in spread if t in ids])
        entries += [Entry(topic, ordering) for (topic, _), ordering in made.items()]
        if not entries:
            advice = why or "Choose a method that has orderings."
            raise InputError(f"that leaves nothing to {plan.question.noun}. {advice}")
        if close_others:
            connection.execute(rounds.update().filter_by(closed_at=None).values(closed_at=now()))
        _open(connection, entries, store_question(connection, plan.asked))
        return all_rounds(connection)[-1]


def _open(connection: Connection, entries: Sequence[Entry], question: Question) -> None:
    carry_grades(connection, freeze(connection, entries, question.id))
    offer_orderings(connection)


def _to_spread(db: Database, plan: RoundPlan) -> list[tuple[Topic, list[Ids]]]:
    """The round's topics that have references."""
    corpus, ids = study_corpus(db).unpooled("human"), db.read(topic_ids)
    given = {
        ids[topic.id]: (topic, references)
        for topic in corpus.topics
        if len(topic.sentences) > 1 and (references := corpus.reference_orders(topic))
    }
    if not given:
        raise InputError("spread orderings are made from references, and the study has none")
    own = {entry.topic_id for entry in db.read(plan.entries)[0]} or evenly(list(given), plan.topics)
    return [found for number, found in given.items() if number in own]


def _spread(db: Database, plan: RoundPlan) -> list[tuple[str, Ids]]:
    """None that a round has, or that a system made."""
    used = union(select(round_entries.c.ordering_id), select(outputs.c.ordering_id))
    query = select(topics.c.name, orderings.c.sentence_ids).join(topics)
    with db.reading() as connection:
        rows = connection.execute(query.where(orderings.c.id.in_(used)))
        taken = grouped((topic, tuple(order)) for topic, order in rows)
    return [
        (topic.id, order)
        for topic, references in _to_spread(db, plan)
        for order in spread_orders(topic, references, plan.spread, taken[topic.id])
    ]


def round_load(db: Database, plan: RoundPlan, *, close_others: bool = False) -> Load:
    """What the judges would have to do, were it opened."""
    unmade = plan.spread and plan.spread * len(_to_spread(db, plan))
    with db.reading() as connection:
        entries, why = plan.entries(connection)
        load = load_with(connection, entries, plan.asked, unmade, alone=close_others)
    return load._replace(left_out=why)


def run_load(connection: Connection, systems: Collection[str], *, one_reference: bool) -> Load:
    """At most, if a run of these systems opens its round."""
    question = _usual_question(connection)
    had = {(o.method, o.topic_id) for o in connection.execute(current_outputs())}
    gradable = connection.scalars(GRADABLE).all()
    unmade = sum((system, topic) not in had for system in systems for topic in gradable)
    entries = current_entries(connection, systems, False) + current_entries(connection, (), True)
    entries = with_one_reference(connection, entries) if one_reference else entries
    return load_with(connection, entries, question, unmade)._replace(is_bound=True)


def _usual_question(connection: Connection) -> Question:
    """That of the latest round of grading that counts."""
    asked = (found.question for found in reversed(all_rounds(connection)))
    return next((q for q in asked if q.use is Use.RESULTS and not q.ranks), PAPERS_QUESTION)


def open_round_after_run(
    connection: Connection, systems: Collection[str], *, one_reference: bool = False
) -> bool:
    """A round of what is neither graded nor before the judges; False if there is no such.

    Earlier rounds go on, but for those that this one replaces before any grade was given.
    """
    question, due = _usual_question(connection), current_entries(connection, systems, True)
    due = with_one_reference(connection, due) if one_reference else due
    graded = {ordering for ordering, asked in judged_orderings(connection) if asked == question.id}
    query = select(*round_entries.c["round_id", "ordering_id", "reference_id"], outputs.c.method)
    query = query.outerjoin(outputs).join(rounds, rounds.c.id == round_entries.c.round_id)
    earlier = connection.execute(query.where(rounds.c.question_id == question.id)).all()

    def beyond(going_on: Collection[Round]) -> set[Entry]:
        ids = {found.id for found in going_on}
        had = {_as_judged(e) for e in earlier if e.round_id in ids or e.ordering_id in graded}
        return {entry for entry in due if _as_judged(entry) not in had}

    live = [old for old in all_rounds(connection) if not old.closed and old.question == question]
    if not beyond(live):
        return False
    replaced = [
        old.id
        for old in live
        if set(old.systems) <= set(systems) and not (old.spread or old.orderings & graded)
    ]
    new = beyond([old for old in live if old.id not in replaced])
    ordered = {entry.topic_id for entry in new if entry.output_id}
    entries = [e for e in due if e in new or (e.reference_id and e.topic_id in ordered)]
    connection.execute(rounds.update().where(rounds.c.id.in_(replaced)).values(closed_at=now()))
    _open(connection, entries, question)
    return True


def set_round_open(db: Database, round_id: int, *, is_open: bool) -> None:
    """Closing deletes nothing, and a grade that is on its way is still stored."""
    with db.writing() as connection:
        if round_id not in set(connection.scalars(select(rounds.c.id))):
            raise InputError(f"the study has no round {round_id}")
        change = rounds.update().filter_by(id=round_id)
        connection.execute(change.values(closed_at=None if is_open else now()))
        offer_orderings(connection)


def _as_judged(entry: Any) -> tuple[int, str | None, int | None]:
    """A method that arrives at an ordering again has nothing new for the judges."""
    return entry.ordering_id, entry.method, entry.reference_id
