"""Grades that people gave outside the app, each to a system's ordering of a topic.

They answer the paper's question. They get a closed round of their own, so that only the
systems that they name are credited.
"""

import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, true

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.judgements.keyed_grades import KeyedGrade
from sentorder.formats.judgements.score_table import GivenGrade
from sentorder.grouping import grouped
from sentorder.orderers import HUMAN
from sentorder.questions import PAPERS_QUESTION
from sentorder.store.current import latest_answers
from sentorder.store.db.database import Database
from sentorder.store.db.schema import (
    grades,
    now,
    orderings,
    outputs,
    roles,
    round_entries,
    round_grades,
    rounds,
)
from sentorder.store.kinds import GRADING
from sentorder.store.people.accounts import person_from_file
from sentorder.store.topics import topic_ids, withdrawn_topics
from sentorder.store.work.entries import Entry, current_entries, freeze
from sentorder.store.work.slots import recount
from sentorder.wording import counted, listed

_OURS = grades.c.question_id == PAPERS_QUESTION.id


class ImportedGrades(NamedTuple):
    """A grade counts once, however many systems have its ordering."""

    added: int = 0
    corrected: int = 0
    round: int | None = None

    def __str__(self) -> str:
        if not any(self):
            return "The study already had all of these grades."
        text = f"Imported {counted(self.added, 'grade')}"
        text += f", as round {self.round}." if self.round else "."
        return text + f" Corrected {counted(self.corrected, 'grade')}." * bool(self.corrected)


def import_grades(db: Database, given: Sequence[GivenGrade]) -> ImportedGrades:
    """All or none. A repeat adds nothing, and another grade by the same judge supersedes."""
    with db.writing() as connection:
        said, entries = _matched(connection, given)
        done = store_grades(connection, said, PAPERS_QUESTION.id)
        round_id = _place(connection, entries)
        recount(connection, true())
    return done._replace(round=round_id)


def store_grades(
    connection: Connection,
    said: Mapping[tuple[int, int], GivenGrade | KeyedGrade],
    question_id: int,
) -> ImportedGrades:
    """`said` is by judge and ordering."""
    latest = select(grades).filter_by(question_id=question_id)
    latest = latest.where(grades.c.id.in_(latest_answers(grades, *GRADING.subject)))
    had = {(row.person_id, row.ordering_id): row for row in connection.execute(latest)}
    new = [
        {"person_id": judge, "ordering_id": ordering, "key": secrets.token_hex(16)}
        | {"grade": row.grade, "comment": row.comment, "question_id": question_id}
        for (judge, ordering), row in said.items()
        if not (old := had.get((judge, ordering)))
        or (old.grade, old.comment) != (row.grade, row.comment or old.comment)
    ]
    if new:
        connection.execute(grades.insert(), new)
    added = len(said.keys() - had.keys())
    return ImportedGrades(added, len(new) - added)


def _matched(
    connection: Connection, given: Sequence[GivenGrade]
) -> tuple[dict[tuple[int, int], GivenGrade], list[tuple[int, Entry]]]:
    """Each row by its judge and ordering; and each judge with what they were shown."""
    topics, judges, log = topic_ids(connection), {}, Log()
    withdrawn = withdrawn_topics(connection)
    systems = set(connection.scalars(select(outputs.c.method).distinct()))
    entries = current_entries(connection, systems, False) + current_entries(connection, (), True)
    made = grouped(((entry.topic_id, entry.method or HUMAN), entry) for entry in entries)
    ids = {row.id: row.sentence_ids for row in connection.execute(select(orderings))}
    query = select(grades.c.person_id, *outputs.c["topic_id", "method", "ordering_id"]).where(_OURS)
    rows = connection.execute(query.join(outputs, outputs.c.ordering_id == grades.c.ordering_id))
    graded = grouped((row[:3], row.ordering_id) for row in rows)
    said: dict[tuple[int, int], GivenGrade] = {}
    shown = []
    for row in given:
        with log.going_on(row.place):
            if row.topic not in topics:
                raise InputError(f"the study has no topic {row.topic!r}")
            if row.topic in withdrawn:
                raise InputError(f"{row.topic!r} is withdrawn; restore it, or leave its rows out")
            if row.system not in (known := [*sorted(systems), HUMAN]):
                raise InputError(f"the study has no system {row.system!r}, only {listed(known)}")
            own = made[topics[row.topic], row.system]
            found = {e.ordering_id: e for e in own if row.order in ((), tuple(ids[e.ordering_id]))}
            whose = f"of {row.topic!r} by {row.system!r}"
            if len(found) != 1:
                which = "with this order" if row.order else "now, and a grade needs one"
                raise InputError(f"the study has {counted(len(found), 'ordering')} {whose} {which}")
            ((ordering, entry),) = found.items()
            if (who := (row.judge, row.by_model)) not in judges:
                judges[who] = judge_called(connection, row.judge, by_model=row.by_model)
            earlier = graded[judges[who], entry.topic_id, row.system]
            if earlier and ordering not in earlier and not row.order:
                raise InputError(
                    f"{row.judge!r} graded an earlier ordering {whose}; if this grade is of "
                    "the new one, say so in a column 'order'"
                )
            first = said.setdefault((judges[who], ordering), row)
            if first.grade != row.grade:
                raise InputError(
                    f"{row.judge!r} gave this very ordering another grade, under {first.system!r} "
                    f"({first.place}); a study takes one, and 'analyze' takes the table as it is"
                )
            shown.append((judges[who], entry))
    log.raise_problems()
    return said, shown


def judge_called(connection: Connection, name: str, *, by_model: bool) -> int:
    person = person_from_file(connection, name, by_model=by_model)
    if GRADING.role not in person.roles:
        connection.execute(roles.insert().values(person_id=person.id, role=GRADING.role))
    return person.id


def _place(connection: Connection, shown: Sequence[tuple[int, Entry]]) -> int | None:
    """Gives these grades their rounds, and returns the new one, if any system lacked its credit."""
    credits = (
        select(grades.c.person_id, *round_entries.c["output_id", "reference_id"])
        .join_from(grades, round_grades)
        .join(round_entries, round_entries.c.round_id == round_grades.c.round_id)
        .where(
            round_entries.c.ordering_id == grades.c.ordering_id, round_grades.c.given_there, _OURS
        )
    )
    had = set(map(tuple, connection.execute(credits)))
    due = [(judge, e) for judge, e in shown if (judge, e.output_id, e.reference_id) not in had]
    round_id = freeze(connection, dict.fromkeys(e for _, e in due), closed=now()) if due else None
    there: dict[tuple[int, int], list[int]] = {(j, e.ordering_id): [] for j, e in shown}
    there |= {(judge, entry.ordering_id): [round_id or 0] for judge, entry in due}
    join_rounds(connection, there, PAPERS_QUESTION.id)
    return round_id


def join_rounds(
    connection: Connection, there: Mapping[tuple[int, int], Collection[int]], question_id: int
) -> None:
    """`there` has the rounds in which each judge graded each ordering."""
    who_and_what, asked = grades.c["person_id", "ordering_id"], grades.c.question_id == question_id
    # Open rounds take them as they do earlier grades, since they fill those rounds' slots.
    live = (
        select(*round_entries.c["ordering_id", "round_id"])
        .join(rounds)
        .filter_by(closed_at=None, question_id=question_id)
    )
    covering = grouped((row.ordering_id, row.round_id) for row in connection.execute(live))
    belongs = {
        (judge, ordering): dict.fromkeys(covering[ordering], False) | dict.fromkeys(own, True)
        for (judge, ordering), own in there.items()
    }
    placed = connection.execute(
        select(*who_and_what, round_grades).join(round_grades).where(asked)
    ).all()
    for row in placed:
        belongs.get((row.person_id, row.ordering_id), {})[row.round_id] = row.given_there
    known = {(row.grade_id, row.round_id) for row in placed}
    ours = select(grades.c.id, *who_and_what).where(asked)
    if rows := [
        {"grade_id": grade, "round_id": number, "given_there": anew}
        for grade, judge, ordering in connection.execute(ours).all()
        for number, anew in belongs.get((judge, ordering), {}).items()
        if (grade, number) not in known
    ]:
        connection.execute(round_grades.insert(), rows)
