"""A round that is yet to be opened: what it would hold, and what it would ask of the judges."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import NamedTuple

from sqlalchemy import Connection, select

from sentorder.errors import InputError
from sentorder.grouping import grouped
from sentorder.orderers import HUMAN
from sentorder.questions import PAPERS_QUESTION, RANKED_COUNTS, Question
from sentorder.store.db.schema import grades, items, outputs
from sentorder.store.kinds import GRADING
from sentorder.store.people.protocol import stored_protocol
from sentorder.store.questions import all_questions, as_stored
from sentorder.store.work.entries import Entry, current_entries, with_one_reference
from sentorder.store.work.offers import FOR_JUDGES
from sentorder.wording import counted, listed

MOST_SPREAD = 20
ASSUMED_SECONDS, _FEWEST_TIMED, _LATEST_TIMED = 60, 10, 2000


class Load(NamedTuple):
    """Of the judges' open work, with `added` texts more. `each` is the most for one judge."""

    added: int
    each: int
    in_all: int | None  # in a pool
    seconds: float
    is_measured: bool
    left_out: str = ""
    is_bound: bool = False  # before a run, whose orderings may coincide or be kept

    def __str__(self) -> str:
        def minutes(texts: int) -> str:
            return counted(max(1, round(texts * self.seconds / 60)), "minute")

        pace = "this study’s median" if self.is_measured else "assumed"
        pooled = f" The pool then has {minutes(self.in_all)} of work." if self.in_all else ""
        adds = "adds at most" if self.is_bound and self.added else "adds"
        return (
            f"That {adds} {counted(self.added, 'text')}. A judge then has up to "
            f"{counted(self.each, 'text')}, about {minutes(self.each)} at {self.seconds:.0f} s a "
            f"text ({pace}).{pooled} {self.left_out}"
        ).strip()


@dataclass(frozen=True)
class RoundPlan:
    """`spread` orderings are added for each topic. `topics` is the most that it takes."""

    systems: Sequence[str]
    references: bool = True
    question: Question = PAPERS_QUESTION
    spread: int = 0
    topics: int | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.spread <= MOST_SPREAD:
            raise InputError(
                f"a topic takes 0 to {MOST_SPREAD} spread orderings, not {self.spread}"
            )
        if self.topics is not None and self.topics < 1:
            raise InputError("a round takes at least one topic")
        if self.question.ranks and self.spread:
            raise InputError("spread orderings are for a scale; a ranking compares systems")
        if self.question.ranks and len(self.asked.systems) not in RANKED_COUNTS:
            raise InputError(
                "a ranking takes two to five systems, with the reference as one, and this has "
                f"{len(self.asked.systems)}"
            )

    @property
    def asked(self) -> Question:
        """Ranks among other systems mean something else, so those are part of the question."""
        ranked = tuple(sorted({*self.systems, *[HUMAN] * self.references}))
        return replace(self.question, systems=ranked) if self.question.ranks else self.question

    def entries(self, connection: Connection) -> tuple[list[Entry], str]:
        """Without the spread ones; and which topics are left out."""
        known = set(connection.scalars(select(outputs.c.method).distinct()))
        if unknown := [system for system in self.systems if system not in known]:
            raise InputError(f"the study has no orderings by {listed(unknown)}; run it first")
        found, why = current_entries(connection, self.systems, self.references), ""
        if self.question.ranks:
            found, why = self._lineups(connection, with_one_reference(connection, found))
        kept = evenly(sorted({entry.topic_id for entry in found}), self.topics)
        return [entry for entry in found if entry.topic_id in kept], why

    def _lineups(self, connection: Connection, found: list[Entry]) -> tuple[list[Entry], str]:
        before = as_stored(connection, self.asked)
        earlier = select(items.c.topic_id).filter_by(question_id=before.id) if before else None
        had = set(connection.scalars(earlier)) if earlier is not None else set()

        def why_not(topic: int, own: list[Entry]) -> str:
            if topic in had:
                return "an earlier round asks this of"
            if len(own) < len(self.asked.systems):
                return "a system has no ordering of"
            return "all have the same order of" * (len({e.ordering_id for e in own}) < 2)

        by_topic = grouped((entry.topic_id, entry) for entry in found)
        sorted_out = grouped((why_not(topic, own), own) for topic, own in by_topic.items())
        kept = [entry for own in sorted_out.pop("", []) for entry in own]
        told = "; ".join(f"{why} {counted(len(own), 'topic')}" for why, own in sorted_out.items())
        return kept, f"Left out, as {told}." * bool(told)


def evenly(topics: Sequence[int], most: int | None) -> set[int]:
    """From all over the study, as neighbouring topics tend to be alike."""
    number = min(most or len(topics), len(topics))
    return {topics[step * len(topics) // number] for step in range(number)}


def load_with(
    connection: Connection,
    entries: Collection[Entry],
    question: Question,
    unmade: int = 0,
    *,
    alone: bool = False,
) -> Load:
    """If these, and some that are `unmade` as yet, went before the judges too, or `alone`."""
    offered = select(*items.c["question_id", "ordering_id"]).where(items.c.open, FOR_JUDGES)
    going_on, questions = (
        [] if alone else connection.execute(offered).all(),
        all_questions(connection),
    )
    there = {item.ordering_id for item in going_on if questions[item.question_id] == question}
    added = unmade + len({entry.ordering_id for entry in entries} - there)
    texts = added + sum(len(questions[item.question_id].systems) or 1 for item in going_on)
    work, at_once = stored_protocol(connection).work(GRADING), len(question.systems) or 1
    latest = select(grades.c.seconds).where(grades.c.seconds > 0).order_by(grades.c.id.desc())
    timed = connection.scalars(latest.limit(_LATEST_TIMED)).all()
    is_measured = len(timed) >= _FEWEST_TIMED
    each = min(texts, work.most_each * at_once if work.most_each else texts)
    seconds = median(timed) if is_measured else ASSUMED_SECONDS
    return Load(added, each, texts * work.target if work.pool else None, seconds, is_measured)
