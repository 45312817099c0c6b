"""What the systems made of the topics: storing it, importing it, and reading back why."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from sentorder.experiment.given import given_outcomes, given_signature
from sentorder.experiment.outcome import Outcome, trace_from_json, trace_to_json
from sentorder.formats.io.log import Choices
from sentorder.formats.sources import Given
from sentorder.store.current import current_outputs
from sentorder.store.db.backend import Encoded
from sentorder.store.db.database import Database
from sentorder.store.db.schema import orderings, outputs, runs, topics
from sentorder.store.orderings import ordering_ids
from sentorder.store.runs.keeping import judged_outputs
from sentorder.store.runs.state import IMPORTED, Status, refuse_clashing_names
from sentorder.store.topics import stored_corpus, topic_ids
from sentorder.store.work.rounds import Round, all_rounds, open_round_after_run
from sentorder.wording import counted


class ImportedOrderings(NamedTuple):
    """Of those that were `replaced`, some may have been `graded`."""

    added: int = 0
    systems: tuple[str, ...] = ()
    replaced: int = 0
    graded: int = 0
    notes: Sequence[str] = ()
    round: Round | None = None

    def __str__(self) -> str:
        if not self.added:
            return "The study already had all of these orderings."
        text = (
            f"Imported {counted(self.added, 'ordering')} by {counted(len(self.systems), 'system')}."
        )
        if self.replaced:
            text += (
                f" Replaced {counted(self.replaced, 'ordering')}, {self.graded:,} of them graded."
            )
        return "\n".join([text, *self.notes])


def with_traces(outcomes: Sequence[Outcome]) -> list[tuple[Outcome, Encoded]]:
    return [(outcome, Encoded(trace_to_json(outcome))) for outcome in outcomes]


def store_outcomes(
    connection: Connection, run_id: int, traced: Sequence[tuple[Outcome, Encoded]]
) -> None:
    ids = topic_ids(connection)
    made = ordering_ids(connection, [(ids[o.topic], tuple(o.order)) for o, _ in traced if o.order])
    rows = [
        {
            "run_id": run_id,
            "method": outcome.method,
            "topic_id": ids[outcome.topic],
            "ordering_id": outcome.order and made[ids[outcome.topic], tuple(outcome.order)],
            "failure": outcome.failure,
            "notes": outcome.notes,
            "trace": trace,
        }
        for outcome, trace in traced
    ]
    if rows:
        connection.execute(outputs.insert(), rows)


def traced_outcomes(db: Database, topic: str) -> list[Outcome]:
    """Each system's current outcome for one topic, with its steps and edges."""
    return db.read(_current, topics.c.name == topic)


def settings_behind(connection: Connection, topic: str, method: str) -> dict[str, Any]:
    """Those with which the system made its current outcome for the topic."""
    query = (
        select(runs.c.plan)
        .select_from(outputs.join(runs).join(topics, topics.c.id == outputs.c.topic_id))
        .where(topics.c.name == topic, outputs.c.method == method)
        .order_by(outputs.c.id.desc())
    )
    described = (connection.scalar(query) or {}).get("methods")  # in format 2, only the names
    return dict(described[method]["settings"]) if isinstance(described, dict) else {}


def import_orderings(
    db: Database, files: Given, choices: Choices = Choices(), *, open_round: bool = True
) -> ImportedOrderings:
    """Store files of other systems' orderings as a run, all or none.

    They replace a system's orderings of the same topics, graded or not, and it keeps the rest.
    """
    with db.writing() as connection:
        corpus = stored_corpus(db, connection, withdrawn_too=True)
        given, notes = given_outcomes(files, corpus.topics, choices)
        systems = list(dict.fromkeys(outcome.method for outcome in given))
        had = {(o.method, o.topic): o for o in _current(connection, outputs.c.method.in_(systems))}
        new = [outcome for outcome in given if had.get((outcome.method, outcome.topic)) != outcome]
        if not new:
            return ImportedOrderings()
        refuse_clashing_names(connection, dict.fromkeys(systems, IMPORTED))
        replaced = had.keys() & {(outcome.method, outcome.topic) for outcome in new}
        judged = judged_outputs(connection)
        graded = sum(judged[place].graded for place in replaced & judged.keys())
        run = runs.insert().values(
            status=Status.FINISHED,
            methods=systems,
            seed="0",
            signature=given_signature(new),
            plan={},
        )
        run_id = connection.execute(run.returning(runs.c.id)).scalar_one()
        store_outcomes(connection, run_id, with_traces(new))
        opened = open_round and open_round_after_run(connection, systems)
        found = all_rounds(connection)[-1] if opened else None
    return ImportedOrderings(len(new), tuple(systems), len(replaced), graded, notes, found)


def _current(connection: Connection, condition: ColumnElement[bool]) -> list[Outcome]:
    query = (
        current_outputs()
        .add_columns(outputs.c.trace, topics.c.name, orderings.c.sentence_ids)
        .join(topics, topics.c.id == outputs.c.topic_id)
        .outerjoin(orderings, orderings.c.id == outputs.c.ordering_id)
        .where(condition)
        .order_by(outputs.c.id)
    )
    return [
        Outcome(
            row.name,
            row.method,
            row.sentence_ids and tuple(row.sentence_ids),
            row.failure,
            tuple(row.notes),
            *trace_from_json(row.trace),
        )
        for row in connection.execute(query)
    ]
